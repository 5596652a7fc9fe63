//! The Unix system calls behind process groups, pipes and signals.

use std::fs::{self, Metadata, Permissions};
use std::io;
use std::os::fd::{AsFd, BorrowedFd};
use std::os::unix::fs::{MetadataExt, PermissionsExt};
use std::os::unix::process::{CommandExt, ExitStatusExt};
use std::path::Path;
use std::process::{Child, ChildStderr, ChildStdin, ChildStdout, Command, ExitStatus, Stdio};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicUsize};
use std::time::Duration;

use rustix::event::{PollFd, PollFlags, Timespec};
use rustix::process::{Pid, Resource, Signal};
use signal_hook::consts::{SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGXFSZ};

use super::ProcessError;
use super::pipes::ReadyPipes;

/// Blocks until stdin is closed, and then kills its own process group.
const WATCHDOG_SCRIPT: &str = "trap '' HUP INT TERM; read line; kill -s KILL 0";

/// A process group that cannot outlive this process.
///
/// Its leader is a watchdog that reads from a pipe. However this process ends, even by SIGKILL,
/// the pipe closes and the watchdog kills the group.
pub struct ProcessGroup {
    /// Reaped only on drop, so that until then no other group can have the same ID.
    watchdog: Child,
}

impl ProcessGroup {
    pub fn new() -> Result<Self, ProcessError> {
        let mut command = Command::new("/bin/sh");
        command.args(["-c", WATCHDOG_SCRIPT]).env_clear().process_group(0);
        command.stdin(Stdio::piped()).stdout(Stdio::null()).stderr(Stdio::null());
        let watchdog = command.spawn().map_err(ProcessError::from_operation("start /bin/sh"))?;
        Ok(Self { watchdog })
    }

    /// Returns the group ID, which is also the process ID of the watchdog.
    pub fn get_id(&self) -> u32 {
        self.watchdog.id()
    }

    /// Makes `command` start its process in this group.
    pub fn add_command(&self, command: &mut Command) {
        command.process_group(self.get_id().cast_signed());
    }

    pub fn set_paused(&self, is_paused: bool) {
        self.send_signal(if is_paused { Signal::STOP } else { Signal::CONT });
    }

    pub fn kill(&self) {
        self.send_signal(Signal::KILL);
    }

    fn send_signal(&self, signal: Signal) {
        // This fails only if no member is left.
        let _ = rustix::process::kill_process_group(Pid::from_child(&self.watchdog), signal);
    }
}

impl Drop for ProcessGroup {
    fn drop(&mut self) {
        self.kill();
        let _ = self.watchdog.wait();
    }
}

pub fn set_nonblocking(pipe: &impl AsFd) -> io::Result<()> {
    Ok(rustix::io::ioctl_fionbio(pipe, true)?)
}

pub fn count_unread_bytes(pipe: &impl AsFd) -> io::Result<u64> {
    Ok(rustix::io::ioctl_fionread(pipe)?)
}

/// Waits until one of the given pipes is ready, `timeout` expires, or a signal arrives.
pub fn wait_for_pipes(
    stdin: Option<&ChildStdin>,
    stdout: Option<&ChildStdout>,
    stderr: Option<&ChildStderr>,
    timeout: Duration,
) -> ReadyPipes {
    let pipes: [(Option<BorrowedFd>, PollFlags); 3] = [
        (stdin.map(AsFd::as_fd), PollFlags::OUT),
        (stdout.map(AsFd::as_fd), PollFlags::IN),
        (stderr.map(AsFd::as_fd), PollFlags::IN),
    ];
    let mut poll_fds = Vec::with_capacity(pipes.len());
    for (pipe, events) in pipes {
        poll_fds.extend(pipe.map(|pipe| PollFd::from_borrowed_fd(pipe, events)));
    }
    // After EINTR no pipe is marked as ready, and the caller polls again.
    let _ = rustix::event::poll(&mut poll_fds, Timespec::try_from(timeout).ok().as_ref());

    let mut results = poll_fds.iter().map(|poll_fd| !poll_fd.revents().is_empty());
    ReadyPipes {
        stdin: stdin.is_some() && results.next() == Some(true),
        stdout: stdout.is_some() && results.next() == Some(true),
        stderr: stderr.is_some() && results.next() == Some(true),
    }
}

/// Returns this process's file size limit in bytes, if it has one.
pub fn get_file_size_limit() -> Option<u64> {
    rustix::process::getrlimit(Resource::Fsize).current
}

/// Raises the stack limit of the processes that this one starts to `bytes`, or to the hard limit.
///
/// # Errors
/// If the system rejects the limit.
pub fn raise_stack_limit(bytes: u64) -> io::Result<()> {
    let mut limit = rustix::process::getrlimit(Resource::Stack);
    let allowed_bytes = limit.maximum.map_or(bytes, |maximum| maximum.min(bytes));
    limit.current = limit.current.map(|current| current.max(allowed_bytes));
    Ok(rustix::process::setrlimit(Resource::Stack, limit)?)
}

pub fn has_exceeded_file_size_limit(status: ExitStatus) -> bool {
    status.signal() == Some(SIGXFSZ)
}

/// Returns the bytes that a file occupies, which exceed its length after `fallocate`.
pub fn get_allocated_bytes(metadata: &Metadata) -> u64 {
    metadata.blocks().saturating_mul(512)
}

pub fn grant_owner_access(directory: &Path) -> io::Result<()> {
    fs::set_permissions(directory, Permissions::from_mode(0o700))
}

/// Makes each termination signal store its number in `pending_signal`, except while
/// `uses_default_action` is true.
pub fn install_signal_handlers(
    pending_signal: &Arc<AtomicUsize>,
    uses_default_action: &Arc<AtomicBool>,
) -> io::Result<()> {
    let mut signals = vec![SIGINT, SIGQUIT, SIGTERM];
    if !is_hangup_ignored()? {
        signals.push(SIGHUP);
    }
    for signal in signals {
        signal_hook::flag::register_conditional_default(signal, Arc::clone(uses_default_action))?;
        signal_hook::flag::register_usize(signal, Arc::clone(pending_signal), signal as usize)?;
    }
    Ok(())
}

/// Detects `nohup` without `sigaction`, which safe Rust cannot call.
fn is_hangup_ignored() -> io::Result<bool> {
    if let Some(mask) = read_ignored_signal_mask() {
        return Ok(mask & (1 << (SIGHUP - 1)) != 0);
    }
    // A child inherits an ignored signal.
    let status = Command::new("/bin/sh").args(["-c", "kill -s HUP $$"]).env_clear().status()?;
    Ok(status.success())
}

/// Returns `None` on systems other than Linux. Bit 0 stands for signal 1.
fn read_ignored_signal_mask() -> Option<u128> {
    let status = fs::read_to_string("/proc/self/status").ok()?;
    let mask = status.lines().find_map(|line| line.strip_prefix("SigIgn:"))?;
    u128::from_str_radix(mask.trim(), 16).ok()
}

/// Ends this process as if `signal` had no handler.
pub fn terminate_by_signal(signal: i32) {
    // This fails only for an unknown signal number.
    let _ = signal_hook::low_level::emulate_default_handler(signal);
}
