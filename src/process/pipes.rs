//! Buffered, non-blocking I/O on the three standard streams of a child process.

use std::collections::VecDeque;
use std::io::{self, ErrorKind, Read, Write};
use std::process::{Child, ChildStderr, ChildStdin, ChildStdout};
use std::time::Duration;

use super::yield_policy::YieldPolicy;
use super::{CapturedStderr, os};

/// The default capacity of a pipe on Linux.
const READ_BUFFER_BYTES: usize = 64 << 10;

/// Which pipes can be used without blocking.
pub struct ReadyPipes {
    pub stdin: bool,
    pub stdout: bool,
    pub stderr: bool,
}

/// The parent's ends of the pipes. Each becomes `None` when it is closed.
pub struct Pipes {
    stdin: Option<ChildStdin>,
    stdout: Option<ChildStdout>,
    stderr: Option<ChildStderr>,
    /// Input that has not fitted into the stdin pipe yet.
    stdin_queue: VecDeque<u8>,
    closes_stdin_after_queue: bool,
    read_buffer: Box<[u8]>,
    yield_policy: YieldPolicy,
    /// Output that has been read, and not yet consumed.
    pub stdout_buffer: Vec<u8>,
    pub captured_stderr: CapturedStderr,
}

impl Pipes {
    pub fn take_from(process: &mut Child) -> io::Result<Self> {
        if let Some(stdin) = &process.stdin {
            os::set_nonblocking(stdin)?;
        }
        if let Some(stdout) = &process.stdout {
            os::set_nonblocking(stdout)?;
        }
        Ok(Self {
            stdin: process.stdin.take(),
            stdout: process.stdout.take(),
            stderr: process.stderr.take(),
            stdin_queue: VecDeque::new(),
            closes_stdin_after_queue: false,
            read_buffer: vec![0; READ_BUFFER_BYTES].into(),
            yield_policy: YieldPolicy::new(),
            stdout_buffer: Vec::new(),
            captured_stderr: CapturedStderr::default(),
        })
    }

    pub fn write_stdin(&mut self, bytes: &[u8]) {
        self.stdin_queue.extend(bytes);
        self.flush_stdin_queue();
    }

    pub fn close_stdin(&mut self) {
        self.closes_stdin_after_queue = true;
        self.flush_stdin_queue();
    }

    pub fn is_stdin_full(&self) -> bool {
        !self.stdin_queue.is_empty()
    }

    pub fn is_stdin_drained(&self) -> bool {
        let Some(stdin) = &self.stdin else { return false };
        !self.is_stdin_full() && matches!(os::count_unread_bytes(stdin), Ok(0))
    }

    pub fn is_stdout_open(&self) -> bool {
        self.stdout.is_some()
    }

    /// Waits up to `timeout` for a pipe to become ready, and then transfers one chunk on each
    /// ready pipe. Returns whether stdout had data.
    pub fn transfer(&mut self, timeout: Duration) -> bool {
        let stdin = self.stdin.as_ref().filter(|_| self.is_stdin_full());
        let ready = os::wait_for_pipes(stdin, self.stdout.as_ref(), self.stderr.as_ref(), timeout);
        if ready.stdin {
            self.flush_stdin_queue();
        }
        if ready.stderr {
            self.captured_stderr.append(read_chunk(&mut self.stderr, &mut self.read_buffer));
        }
        if !ready.stdout {
            return false;
        }
        let chunk = read_chunk(&mut self.stdout, &mut self.read_buffer);
        self.stdout_buffer.extend_from_slice(chunk);
        !chunk.is_empty()
    }

    /// Lets the child run, and reads the output that it writes at once, if any.
    pub fn read_immediate_output(&mut self) {
        self.yield_policy.yield_and_read(|| {
            let chunk = read_chunk(&mut self.stdout, &mut self.read_buffer);
            self.stdout_buffer.extend_from_slice(chunk);
            !chunk.is_empty()
        });
    }

    /// Reads what the output pipes hold now. A process that keeps writing cannot prolong this.
    pub fn drain_output(&mut self) {
        let stdout_bytes = self.stdout.as_ref().and_then(|pipe| os::count_unread_bytes(pipe).ok());
        let stderr_bytes = self.stderr.as_ref().and_then(|pipe| os::count_unread_bytes(pipe).ok());
        let max_bytes = stdout_bytes.max(stderr_bytes).unwrap_or(0);
        for _ in 0..max_bytes.div_ceil(READ_BUFFER_BYTES as u64) {
            self.transfer(Duration::ZERO);
        }
    }

    fn flush_stdin_queue(&mut self) {
        while let Some(stdin) = &mut self.stdin
            && !self.stdin_queue.is_empty()
        {
            match stdin.write(self.stdin_queue.as_slices().0) {
                Ok(length) => drop(self.stdin_queue.drain(..length)),
                Err(error) if error.kind() == ErrorKind::WouldBlock => return,
                // EPIPE: the child has closed stdin. Its output or its exit status reports why.
                Err(_) => self.stdin = None,
            }
        }
        self.stdin_queue.clear();
        if self.closes_stdin_after_queue {
            self.stdin = None;
        }
    }
}

/// Reads once from a pipe, and closes the pipe at the end of its data.
fn read_chunk<'a>(pipe: &mut Option<impl Read>, buffer: &'a mut [u8]) -> &'a [u8] {
    match pipe.as_mut().map(|pipe| pipe.read(buffer)) {
        Some(Ok(length @ 1..)) => return &buffer[..length],
        Some(Err(error))
            if matches!(error.kind(), ErrorKind::Interrupted | ErrorKind::WouldBlock) => {}
        _ => *pipe = None,
    }
    &[]
}
