//! Requesting moves from an entry's process, and enforcing the protocol and the game time.

use std::fmt::NumBuffer;
use std::mem;
use std::time::{Duration, Instant};

use super::fault::{Fault, Reason, hint};
use crate::Seed;
use crate::game::Game;
use crate::process::{
    CapturedStderr, ChildProcess, Interrupted, POLL_INTERVAL, ProcessError, Program, Response,
    SandboxConfig, Termination,
};
use crate::stones::{Position, Stones};
use crate::text::{quote_text, truncate_text};

/// The environment variable that holds an entry's seed.
pub const SEED_VARIABLE: &str = "STONES_SEED";

const MAX_RESPONSE_BYTES: usize = 1024;
/// How much of an illegal response a fault keeps.
const MAX_REPORTED_RESPONSE_LENGTH: usize = 80;
/// The upper bound of [`ExternalPlayer::get_shared_time`].
const MAX_SHARED_TIME: Duration = Duration::from_millis(100);
/// How long an entry that has timed out gets to flush its output once stdin is closed.
const FLUSH_TIMEOUT: Duration = Duration::from_secs(1);

/// Why a request has no legal move as its result.
#[derive(Debug)]
pub enum MoveError {
    /// The entry is disqualified.
    Fault(Box<Fault>),
    /// The caller cancelled the request, or a signal is pending.
    Cancelled,
}

impl From<Interrupted> for MoveError {
    fn from(_: Interrupted) -> Self {
        Self::Cancelled
    }
}

/// An entry that runs as a sandboxed process.
pub struct ExternalPlayer {
    child: ChildProcess,
    /// The latest request, whose allocation is reused.
    request: String,
    game_time: Duration,
    clamps_takes: bool,
    has_responded: bool,
    /// The time spent waiting for responses in the current game.
    elapsed_time: Duration,
    clamped_count: u64,
}

impl ExternalPlayer {
    /// Starts `program`, with an environment that makes its random choices depend only on `seed`.
    ///
    /// # Errors
    /// If the sandbox cannot be set up. A program that cannot start is a fault of its first
    /// move.
    pub fn spawn(
        program: &Program,
        sandbox: SandboxConfig,
        game_time: Duration,
        clamps_takes: bool,
        seed: Seed,
    ) -> Result<Self, ProcessError> {
        let mut program = program.clone();
        // 31 bits fit the integer type of every language.
        program.set_variable(SEED_VARIABLE, (seed.0 >> 33).to_string());
        program.set_variable("PERL_HASH_SEED", "0");
        program.set_variable("PYTHONHASHSEED", "0");
        program.set_variable("PYTHONUNBUFFERED", "1");
        Ok(Self {
            child: ChildProcess::spawn_sandboxed(&program, sandbox)?,
            request: String::new(),
            game_time,
            clamps_takes,
            has_responded: false,
            elapsed_time: Duration::ZERO,
            clamped_count: 0,
        })
    }

    /// Returns the time that the entry has used, and resets it for the next game.
    pub fn take_elapsed_time(&mut self) -> Duration {
        mem::take(&mut self.elapsed_time)
    }

    /// Returns how many illegal numbers were replaced by the nearest legal take.
    pub fn get_clamped_count(&self) -> u64 {
        self.clamped_count
    }

    /// Returns all that the entry wrote to stderr since the previous call.
    pub fn take_stderr(&mut self) -> CapturedStderr {
        self.child.take_stderr()
    }

    /// Returns the entry's take in `position`. `is_cancelled` is polled during a long wait.
    ///
    /// # Errors
    /// If the entry has a fault, or the request is cancelled.
    pub fn request_move(
        &mut self,
        position: Position,
        opponent: Option<&mut Self>,
        is_cancelled: &dyn Fn() -> bool,
    ) -> Result<Stones, MoveError> {
        let start_time = Instant::now();
        self.send_request(position)?;
        let response = self.wait_for_response(position, start_time, opponent, is_cancelled)?;
        self.has_responded = true;
        let take = self.parse_response(&response, position)?;
        self.check_no_extra_output(position)?;
        Ok(take)
    }

    fn send_request(&mut self, position: Position) -> Result<(), MoveError> {
        let Position { mine, theirs, remaining, rules } = position;
        self.request.clear();
        for number in [mine, theirs, remaining, rules.max_take] {
            self.request.push_str(number.format_into(&mut NumBuffer::new()));
            self.request.push(' ');
        }
        self.request.pop();
        self.request.push('\n');

        self.child.set_paused(false);
        self.child.write_stdin(self.request.as_bytes());
        if self.child.is_stdin_full() {
            let description = "is not reading requests: its stdin pipe is full";
            let fault = Fault::new(Reason::Timeout, description, Some(position));
            return Err(self.attach_stderr(fault));
        }
        Ok(())
    }

    /// Returns the part of the game time during which the opponent is not paused.
    ///
    /// Both entries share a core, so a busy opponent can consume up to this much of the entry's
    /// time. Pausing it on every move would cost two more system calls and context switches.
    fn get_shared_time(&self) -> Duration {
        (self.game_time / 100).min(MAX_SHARED_TIME)
    }

    fn wait_for_response(
        &mut self,
        position: Position,
        mut start_time: Instant,
        mut opponent: Option<&mut Self>,
        is_cancelled: &dyn Fn() -> bool,
    ) -> Result<Vec<u8>, MoveError> {
        let shared_time = self.get_shared_time();
        while self.elapsed_time < self.game_time {
            let mut time_limit = self.game_time;
            if let Some(opponent) = &mut opponent {
                if self.elapsed_time < shared_time {
                    time_limit = shared_time;
                } else {
                    opponent.child.set_paused(true);
                }
            }
            let timeout = POLL_INTERVAL.min(time_limit - self.elapsed_time);
            let response = self.child.read_line(timeout, MAX_RESPONSE_BYTES)?;

            // Any time beyond the timeout is a delay of this process, not of the entry.
            let end_time = Instant::now();
            self.elapsed_time += (end_time - start_time).min(timeout);
            start_time = end_time;

            match response {
                Response::Line(line) => return Ok(line),
                _ if is_cancelled() => return Err(MoveError::Cancelled),
                Response::Terminated(Termination::TimedOut(_)) => {}
                Response::Terminated(termination) => {
                    let fault = self.build_termination_fault(&termination, position);
                    return Err(self.attach_stderr(fault));
                }
            }
        }
        Err(MoveError::Fault(Box::new(self.build_timeout_fault(position)?)))
    }

    /// Accepts any notation of a legal take, such as `3.0` from a language without integers.
    fn parse_response(&mut self, line: &[u8], position: Position) -> Result<Stones, MoveError> {
        let response = String::from_utf8_lossy(line);
        let response = response.trim();
        if let Ok(take) = response.parse()
            && position.allows(take)
        {
            return Ok(take);
        }
        if let Some(number) = parse_finite_number(response) {
            let nearest_take = (number.round() as Stones).clamp(1, position.get_max_legal_take());
            if nearest_take as f64 == number {
                return Ok(nearest_take);
            }
            if self.clamps_takes {
                self.clamped_count += 1;
                return Ok(nearest_take);
            }
        }
        Err(self.attach_stderr(build_illegal_move_fault(response, position)))
    }

    /// An extra line would be read as the next response, and lose games with no visible cause.
    fn check_no_extra_output(&mut self, position: Position) -> Result<(), MoveError> {
        if self.child.get_stdout().is_empty() || !self.child.is_stdin_drained() {
            return Ok(());
        }
        let description = "wrote more than one line for one request";
        let fault = Fault::new(Reason::IllegalMove, description, Some(position));
        Err(self.attach_stderr(Fault { hint: Some(hint::UNEXPECTED_OUTPUT), ..fault }))
    }

    fn build_timeout_fault(&mut self, position: Position) -> Result<Fault, Interrupted> {
        let description = format!("exceeded the time limit of {:?} per game", self.game_time);
        let mut fault = Fault::new(Reason::Timeout, description, Some(position));
        fault.stderr = self.child.read_stderr().get_tail();
        if !self.child.get_stdout().is_empty() {
            fault.hint = Some(hint::MISSING_NEWLINE);
        } else if !self.has_responded && self.responds_at_end_of_input()? {
            fault.hint = Some(hint::MISSING_FLUSH);
        }
        Ok(fault)
    }

    /// Detects a response that remains in the entry's output buffer, which an exit flushes.
    fn responds_at_end_of_input(&mut self) -> Result<bool, Interrupted> {
        let termination = self.child.wait_for_exit(FLUSH_TIMEOUT, MAX_RESPONSE_BYTES)?;
        Ok(matches!(termination, Termination::Exited(_)) && !self.child.get_stdout().is_empty())
    }

    fn build_termination_fault(&self, termination: &Termination, position: Position) -> Fault {
        let has_started = self.has_responded || self.child.is_stdin_drained();
        let mut fault = match termination {
            Termination::OutputLimitExceeded(_) => {
                let output =
                    String::from_utf8_lossy(&self.child.get_stdout()[..MAX_RESPONSE_BYTES]);
                let fault = build_illegal_move_fault(&output, position);
                Fault { hint: Some(hint::UNEXPECTED_OUTPUT), ..fault }
            }
            Termination::Exited(_) if !has_started => {
                let cause = format!("it {termination} before reading its first request");
                Fault::from_load_error(&cause)
            }
            _ => Fault::new(Reason::Crash, termination, Some(position)),
        };
        if termination.is_success() {
            fault.hint = Some(hint::MISSING_READ_LOOP);
        }
        fault
    }

    fn attach_stderr(&mut self, fault: Fault) -> MoveError {
        MoveError::Fault(Box::new(Fault { stderr: self.child.read_stderr().get_tail(), ..fault }))
    }
}

fn parse_finite_number(text: &str) -> Option<f64> {
    text.parse().ok().filter(|number: &f64| number.is_finite())
}

fn build_illegal_move_fault(response: &str, position: Position) -> Fault {
    let description = format!(
        "responded {} where it may take {}",
        quote_text(response),
        position.format_legal_takes()
    );
    Fault {
        answer: Some(truncate_text(response, MAX_REPORTED_RESPONSE_LENGTH)),
        hint: find_illegal_move_hint(response, position),
        ..Fault::new(Reason::IllegalMove, description, Some(position))
    }
}

fn find_illegal_move_hint(response: &str, position: Position) -> Option<&'static str> {
    match response.parse::<Stones>() {
        Ok(0) => Some(hint::ZERO_TAKE),
        Ok(take) if take <= position.rules.max_take => Some(hint::TAKE_EXCEEDS_REMAINING),
        // How Perl, Python, JavaScript and Raku print the absence of a value.
        _ if ["undef", "None", "undefined", "null", "Nil", "Any"].contains(&response) => {
            Some(hint::MISSING_RETURN_VALUE)
        }
        _ if parse_finite_number(response).is_none() => Some(hint::UNEXPECTED_OUTPUT),
        _ => None,
    }
}
