//! A running program. No method blocks for longer than its timeout.

use std::mem;
use std::process::{Child, Command, Stdio};
use std::sync::Arc;
use std::time::{Duration, Instant};

use super::interrupt::{self, Interrupted};
use super::monitor::ResourceMonitor;
use super::os::ProcessGroup;
use super::pipes::Pipes;
use super::usage::UsageReader;
use super::{
    CapturedStderr, GroupUsage, POLL_INTERVAL, ProcessError, Program, SandboxConfig, TempDirectory,
    Termination, sandbox,
};

/// Once stdout is closed, no pipe signals the exit of the process, so it is polled this often.
const EXIT_POLL_INTERVAL: Duration = Duration::from_micros(200);

/// The result of [`ChildProcess::read_line`].
#[derive(Debug, PartialEq, Eq)]
pub enum Response {
    /// A line, without its newline.
    Line(Vec<u8>),
    /// No line arrived. After a timeout or an output limit, the process is still running.
    Terminated(Termination),
}

/// A process and its descendants, all of which are killed on drop.
pub struct ChildProcess {
    process: Child,
    pipes: Pipes,
    is_paused: bool,
    /// Set when the process has exited and its remaining output has been read.
    termination: Option<Termination>,
    monitor: Option<ResourceMonitor>,
    group: Arc<ProcessGroup>,
    /// Declared last, so that it is removed after everything that uses it has stopped.
    temp_directory: Option<TempDirectory>,
}

impl ChildProcess {
    /// Starts `program` with the environment and the permissions of this process.
    ///
    /// # Errors
    /// If argv is empty, or if the executable cannot be started.
    pub fn spawn_unsandboxed(program: &Program) -> Result<Self, ProcessError> {
        let (executable, arguments) =
            program.argv.split_first().ok_or(ProcessError::EmptyCommand)?;
        let group = ProcessGroup::new()?;
        let mut command = Command::new(executable);
        command.args(arguments);
        configure_command(&mut command, program, &group);
        let process = command
            .spawn()
            .map_err(|source| ProcessError::Spawn { program: executable.into(), source })?;
        Self::new(process, group)
    }

    /// Starts `program` in a sandbox. An executable that cannot be started is reported later, as
    /// exit status 126 or 127 with a message on stderr.
    ///
    /// # Errors
    /// If argv is empty, or if the sandbox cannot be set up.
    pub fn spawn_sandboxed(program: &Program, config: SandboxConfig) -> Result<Self, ProcessError> {
        if program.argv.is_empty() {
            return Err(ProcessError::EmptyCommand);
        }
        let temp_directory = TempDirectory::new()?;
        let group = ProcessGroup::new()?;
        let mut writable_paths = vec![temp_directory.get_path().to_owned()];
        writable_paths.extend(program.output_directory.clone());

        let mut command = sandbox::build_command(program, config, temp_directory.get_path())?;
        configure_command(&mut command, program, &group);
        let process = sandbox::spawn(command, program, config, &group, &writable_paths)?;

        let mut child = Self::new(process, group)?;
        child.temp_directory = Some(temp_directory);
        child.monitor =
            Some(ResourceMonitor::start(Arc::clone(&child.group), config, writable_paths)?);
        child.write_stdin(sandbox::START_LINE);
        Ok(child)
    }

    fn new(mut process: Child, group: ProcessGroup) -> Result<Self, ProcessError> {
        let pipes = Pipes::take_from(&mut process)
            .map_err(ProcessError::from_operation("configure the pipes of a child process"))?;
        Ok(Self {
            process,
            pipes,
            is_paused: false,
            termination: None,
            monitor: None,
            group: Arc::new(group),
            temp_directory: None,
        })
    }

    /// Sends `bytes` without blocking. What the pipe cannot hold is sent while output is read.
    pub fn write_stdin(&mut self, bytes: &[u8]) {
        self.pipes.write_stdin(bytes);
    }

    /// Closes stdin once all input has been sent.
    pub fn close_stdin(&mut self) {
        self.pipes.close_stdin();
    }

    /// Returns whether some input is waiting for space in the pipe.
    pub fn is_stdin_full(&self) -> bool {
        self.pipes.is_stdin_full()
    }

    /// Returns whether the process has read all its input.
    pub fn is_stdin_drained(&self) -> bool {
        self.pipes.is_stdin_drained()
    }

    /// Waits for a line of at most `max_bytes`. After a timeout, it may be called again.
    ///
    /// # Errors
    /// If a deferred signal is pending.
    pub fn read_line(
        &mut self,
        timeout: Duration,
        max_bytes: usize,
    ) -> Result<Response, Interrupted> {
        if self.get_stdout().is_empty() {
            self.pipes.read_immediate_output();
        }
        let find_newline =
            |stdout: &[u8]| memchr::memchr(b'\n', stdout).filter(|&index| index <= max_bytes);
        match self.wait_until(timeout, max_bytes, &find_newline)? {
            Ok(newline_index) => {
                let line = self.pipes.stdout_buffer[..newline_index].to_vec();
                self.pipes.stdout_buffer.drain(..=newline_index);
                Ok(Response::Line(line))
            }
            Err(termination) => Ok(Response::Terminated(termination)),
        }
    }

    /// Closes stdin, and collects output until the process exits, `timeout` expires or stdout
    /// exceeds `max_stdout_bytes`. After a timeout, it may be called again.
    ///
    /// # Errors
    /// If a deferred signal is pending.
    pub fn wait_for_exit(
        &mut self,
        timeout: Duration,
        max_stdout_bytes: usize,
    ) -> Result<Termination, Interrupted> {
        self.close_stdin();
        let Err(termination) = self.wait_until::<!>(timeout, max_stdout_bytes, &|_| None)?;
        Ok(termination)
    }

    /// Returns the output that has been read, and not consumed by [`Self::read_line`].
    pub fn get_stdout(&self) -> &[u8] {
        &self.pipes.stdout_buffer
    }

    /// Returns all that was written to stderr so far.
    pub fn read_stderr(&mut self) -> &CapturedStderr {
        self.pipes.drain_output();
        &self.pipes.captured_stderr
    }

    /// Returns all that was written to stderr since the previous call.
    pub fn take_stderr(&mut self) -> CapturedStderr {
        self.pipes.drain_output();
        mem::take(&mut self.pipes.captured_stderr)
    }

    /// Returns the current usage of the process and its descendants, if the system reports it.
    /// After a timeout, it tells a slow program from a busy machine.
    pub fn measure_usage(&self) -> Option<GroupUsage> {
        UsageReader::new(self.group.get_id()).read_usage().ok()
    }

    /// Stops or resumes the process and its descendants.
    pub fn set_paused(&mut self, is_paused: bool) {
        if self.is_paused != is_paused {
            self.is_paused = is_paused;
            self.group.set_paused(is_paused);
        }
    }

    /// Reads output until `find` returns a value for the stdout buffer.
    fn wait_until<T>(
        &mut self,
        timeout: Duration,
        max_stdout_bytes: usize,
        find: &dyn Fn(&[u8]) -> Option<T>,
    ) -> Result<Result<T, Termination>, Interrupted> {
        let mut start_time = None;
        let mut has_timed_out = false;
        loop {
            if let Some(value) = find(self.get_stdout()) {
                return Ok(Ok(value));
            }
            interrupt::ensure_not_interrupted()?;
            if self.get_stdout().len() > max_stdout_bytes {
                return Ok(Err(Termination::OutputLimitExceeded(max_stdout_bytes)));
            }
            if let Some(termination) = &self.termination {
                return Ok(Err(termination.clone()));
            }
            if has_timed_out {
                return Ok(Err(Termination::TimedOut(timeout)));
            }
            // One last poll follows the deadline, in case this process was the one delayed.
            let elapsed_time = start_time.get_or_insert_with(Instant::now).elapsed();
            let remaining_time = timeout.saturating_sub(elapsed_time);
            has_timed_out = remaining_time.is_zero();
            self.poll(remaining_time);
        }
    }

    fn poll(&mut self, timeout: Duration) {
        let interval = if self.pipes.is_stdout_open() { POLL_INTERVAL } else { EXIT_POLL_INTERVAL };
        let has_new_output = self.pipes.transfer(timeout.min(interval));
        if !has_new_output && let Ok(Some(status)) = self.process.try_wait() {
            self.group.kill();
            self.pipes.drain_output();
            let limit = self.monitor.as_ref().and_then(|monitor| monitor.explain_exit(status));
            self.termination =
                Some(limit.map_or(Termination::Exited(status), Termination::LimitExceeded));
        }
    }
}

impl Drop for ChildProcess {
    fn drop(&mut self) {
        self.group.kill();
        // An unsandboxed process may have left the group. Both calls are no-ops after an exit.
        let _ = self.process.kill();
        let _ = self.process.wait();
    }
}

fn configure_command(command: &mut Command, program: &Program, group: &ProcessGroup) {
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    command.envs(program.environment.iter().cloned());
    if let Some(directory) = &program.working_directory {
        command.current_dir(directory);
    }
    group.add_command(command);
}
