//! A bounded copy of what a child process writes to stderr.

/// The number of leading bytes that are kept.
const MAX_STDERR_HEAD_BYTES: usize = 1 << 20;
const MAX_STDERR_TAIL_BYTES: usize = 2 << 10;

/// The start of stderr, which has a compiler's first error, and its end, which explains a crash.
#[derive(Clone, Debug, Default)]
pub struct CapturedStderr {
    head: Vec<u8>,
    tail: Vec<u8>,
    total_bytes: u64,
}

impl CapturedStderr {
    /// Returns the first 1 MiB.
    pub fn get_head(&self) -> &[u8] {
        &self.head
    }

    /// Returns the last 2 KiB as text, without surrounding whitespace.
    pub fn get_tail(&self) -> String {
        String::from_utf8_lossy(&self.tail).trim().to_owned()
    }

    /// Returns the number of bytes written, including those that were not kept.
    pub fn get_total_bytes(&self) -> u64 {
        self.total_bytes
    }

    pub(super) fn append(&mut self, chunk: &[u8]) {
        self.total_bytes += chunk.len() as u64;

        let head_space = MAX_STDERR_HEAD_BYTES - self.head.len();
        self.head.extend_from_slice(&chunk[..chunk.len().min(head_space)]);

        self.tail.extend_from_slice(chunk);
        self.tail.drain(..self.tail.len().saturating_sub(MAX_STDERR_TAIL_BYTES));
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn keeps_head_and_tail_of_long_output() {
        let mut stderr = CapturedStderr::default();
        stderr.append(b"first");
        stderr.append(&vec![b'.'; MAX_STDERR_HEAD_BYTES]);
        stderr.append(b"last\n");

        assert!(stderr.get_head().starts_with(b"first."));
        assert_eq!(stderr.get_head().len(), MAX_STDERR_HEAD_BYTES);
        assert!(stderr.get_tail().ends_with(".last"));
        assert_eq!(stderr.get_tail().len(), MAX_STDERR_TAIL_BYTES - 1);
        assert_eq!(stderr.get_total_bytes(), MAX_STDERR_HEAD_BYTES as u64 + 10);
    }
}
