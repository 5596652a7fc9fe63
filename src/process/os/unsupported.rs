//! Replaces `unix.rs` on other systems, where no process group, and so no child, can be created.

use std::fs::Metadata;
use std::io::{self, ErrorKind};
use std::path::Path;
use std::process::{ChildStderr, ChildStdin, ChildStdout, Command, ExitStatus};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicUsize};
use std::time::Duration;

use super::ProcessError;
use super::pipes::ReadyPipes;

pub struct ProcessGroup(!);

impl ProcessGroup {
    pub fn new() -> Result<Self, ProcessError> {
        Err(ProcessError::UnsupportedPlatform)
    }

    pub fn get_id(&self) -> u32 {
        self.0
    }

    pub fn add_command(&self, _command: &mut Command) {}

    pub fn set_paused(&self, _is_paused: bool) {}

    pub fn kill(&self) {}
}

pub fn set_nonblocking<Pipe>(_pipe: &Pipe) -> io::Result<()> {
    Err(ErrorKind::Unsupported.into())
}

pub fn count_unread_bytes<Pipe>(_pipe: &Pipe) -> io::Result<u64> {
    Err(ErrorKind::Unsupported.into())
}

pub fn wait_for_pipes(
    _stdin: Option<&ChildStdin>,
    _stdout: Option<&ChildStdout>,
    _stderr: Option<&ChildStderr>,
    _timeout: Duration,
) -> ReadyPipes {
    ReadyPipes { stdin: false, stdout: false, stderr: false }
}

pub fn get_file_size_limit() -> Option<u64> {
    None
}

/// Does nothing, since an executable has its own stack size.
///
/// # Errors
/// Never.
pub fn raise_stack_limit(_bytes: u64) -> io::Result<()> {
    Ok(())
}

pub fn has_exceeded_file_size_limit(_status: ExitStatus) -> bool {
    false
}

pub fn get_allocated_bytes(metadata: &Metadata) -> u64 {
    metadata.len()
}

pub fn grant_owner_access(_directory: &Path) -> io::Result<()> {
    Ok(())
}

/// Signals keep their default action, since there are no children to kill first.
pub fn install_signal_handlers(
    _pending_signal: &Arc<AtomicUsize>,
    _uses_default_action: &Arc<AtomicBool>,
) -> io::Result<()> {
    Ok(())
}

pub fn terminate_by_signal(_signal: i32) {}
