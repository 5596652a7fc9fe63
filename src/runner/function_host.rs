//! The client of a host process, which has loaded a file and calls its functions.

use std::time::Duration;

use serde::de::DeserializeOwned;

use super::compile::remove_directory;
use super::protocol::{CallResponse, EXIT_MESSAGE, LoadResponse, RESPONSE_MARKER, encode_request};
use super::{Call, CallError, CallResult, Function, Launcher, RunnerError, Stopwatch};
use crate::process::{ChildProcess, Response, Termination};

/// Low enough to stop a prompt that repeats at the end of stdin within a few seconds.
const MAX_LOAD_OUTPUT_BYTES: usize = 1 << 20;
const MAX_CALL_OUTPUT_BYTES: usize = 32 << 20;

/// A running host. Its process is killed on drop.
pub struct FunctionHost {
    /// In source order.
    pub functions: Vec<Function>,
    /// The exception or the exit that ended the top level early. The functions can still be
    /// called, but variables that they use may be uninitialized.
    pub load_error: Option<String>,
    connection: Connection,
    /// Keeps the host's files in place.
    _launcher: Launcher,
}

impl FunctionHost {
    /// Starts the host that `launcher` describes, and waits for it to load its file.
    ///
    /// # Errors
    ///
    /// Fails if the file does not compile, or its top level does not end within `load_timeout`.
    pub fn start(launcher: &Launcher, load_timeout: Duration) -> Result<Self, RunnerError> {
        let mut connection = Connection { child: launcher.spawn()?, printed: Vec::new() };
        let message = match connection.read_response(load_timeout, MAX_LOAD_OUTPUT_BYTES) {
            Ok(LoadResponse { failure: Some(failure), .. }) => failure,
            Ok(LoadResponse { functions, load_error, .. }) => {
                connection.printed.clear();
                let load_error = load_error.map(|message| message.trim().to_owned());
                return Ok(Self { functions, load_error, connection, _launcher: launcher.clone() });
            }
            Err(CallError::Timeout(timeout)) => return Err(RunnerError::LoadTimeout(timeout)),
            Err(CallError::Interrupted) => return Err(RunnerError::Interrupted),
            Err(CallError::Terminated { cause, stderr }) => {
                format!("the top level {cause}\n{stderr}")
            }
            Err(error @ CallError::OutputLimit) => format!("the top level {error}"),
        };
        let message = remove_directory(message.trim(), Some(launcher.get_build_directory()));
        Err(RunnerError::LoadFailed { message })
    }

    /// Returns whether the top level threw an exception, rather than finishing or calling `exit`.
    pub fn has_load_exception(&self) -> bool {
        self.load_error.as_ref().is_some_and(|message| !message.contains(EXIT_MESSAGE))
    }

    /// Calls a function. An exception in the function is part of the result.
    ///
    /// # Errors
    ///
    /// Fails if the host ends, times out or prints too much. It must then be started again.
    pub fn call(&mut self, call: &Call) -> Result<CallResult, CallError> {
        self.connection.child.write_stdin(encode_request(call).as_bytes());
        let response: CallResponse =
            self.connection.read_response(call.timeout, MAX_CALL_OUTPUT_BYTES)?;
        let returned = match response.exception {
            Some(message) => Err(message.trim().to_owned()),
            None => Ok(response.returned),
        };
        let stdout = String::from_utf8_lossy(&self.connection.printed).into_owned();
        self.connection.printed.clear();
        Ok(CallResult { returned, stdout, elapsed: Duration::from_nanos(response.nanoseconds) })
    }
}

struct Connection {
    child: ChildProcess,
    /// What the file's code has printed since the previous response.
    printed: Vec<u8>,
}

impl Connection {
    fn read_response<T: DeserializeOwned>(
        &mut self,
        timeout: Duration,
        max_bytes: usize,
    ) -> Result<T, CallError> {
        let json = self.read_marked_line(timeout, max_bytes)?;
        serde_json::from_str(&String::from_utf8_lossy(&json))
            .map_err(|error| self.build_error(format!("sent an invalid response ({error})")))
    }

    fn read_marked_line(
        &mut self,
        timeout: Duration,
        max_bytes: usize,
    ) -> Result<Vec<u8>, CallError> {
        let mut stopwatch = Stopwatch::start(timeout);
        while self.printed.len() <= max_bytes {
            let wait_time =
                stopwatch.compute_wait_time(&self.child).ok_or(CallError::Timeout(timeout))?;
            match self.child.read_line(wait_time, max_bytes)? {
                Response::Line(line) if line.starts_with(RESPONSE_MARKER) => {
                    // The newline before the marker is the host's.
                    self.printed.pop();
                    return Ok(line[RESPONSE_MARKER.len()..].to_vec());
                }
                Response::Line(line) => {
                    self.printed.extend(line);
                    self.printed.push(b'\n');
                }
                Response::Terminated(Termination::TimedOut(_)) => {}
                Response::Terminated(Termination::OutputLimitExceeded(_)) => break,
                Response::Terminated(termination) => {
                    return Err(self.build_error(termination.to_string()));
                }
            }
        }
        Err(CallError::OutputLimit)
    }

    fn build_error(&mut self, cause: String) -> CallError {
        CallError::Terminated { cause, stderr: self.child.take_stderr().get_tail() }
    }
}
