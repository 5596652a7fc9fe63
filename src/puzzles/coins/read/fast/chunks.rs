//! Reading a stream as chunks, into buffers that are reused.

use std::io::{self, Read};
use std::iter;
use std::sync::{Mutex, MutexGuard};

/// Reusing a buffer saves zeroing it, and the page faults of new memory.
#[derive(Default)]
pub struct BufferPool(Mutex<Vec<Vec<u8>>>);

impl BufferPool {
    /// A chunk may end anywhere, even inside a character. The last is shorter than `chunk_bytes`.
    pub fn iter_chunks(
        &self,
        mut reader: impl Read,
        chunk_bytes: usize,
    ) -> impl Iterator<Item = io::Result<Vec<u8>>> {
        let mut has_ended = false;
        iter::from_fn(move || {
            if has_ended {
                return None;
            }
            let mut buffer = self.lock_buffers().pop().unwrap_or_default();
            buffer.resize(chunk_bytes, 0);
            let result = fill_buffer(&mut reader, &mut buffer);
            has_ended = result.is_err() || buffer.len() < chunk_bytes;
            Some(result.map(|()| buffer))
        })
    }

    pub fn release_buffer(&self, buffer: Vec<u8>) {
        self.lock_buffers().push(buffer);
    }

    fn lock_buffers(&self) -> MutexGuard<'_, Vec<Vec<u8>>> {
        self.0.lock().expect("no thread panics while it holds the lock")
    }
}

/// Truncates `buffer` if the stream ends. Unlike `read_to_end`, which starts with small reads, this
/// needs one system call for a file.
fn fill_buffer(reader: &mut impl Read, buffer: &mut Vec<u8>) -> io::Result<()> {
    let mut length = 0;
    while length < buffer.len() {
        match reader.read(&mut buffer[length..]) {
            Ok(0) => buffer.truncate(length),
            Ok(byte_count) => length += byte_count,
            Err(error) if error.kind() == io::ErrorKind::Interrupted => {}
            Err(error) => return Err(error),
        }
    }
    Ok(())
}
