//! Running a program once for each input.

use std::time::{Duration, Instant};

use super::{InputForm, Observation, RunError};
use crate::process::{ChildProcess, Program, Termination};
use crate::puzzle::Arguments;
use crate::runner::{Language, Launcher, Stopwatch};
use crate::value::Type;
use crate::verify::{Problem, VerifyError};

const MAX_STDOUT_BYTES: usize = 1 << 20;
const SAMPLE_SIZE: usize = 64;
const SLOW_STARTUP_SAMPLE_SIZE: usize = 16;

#[derive(Clone)]
pub struct ProgramInvocation {
    pub program: Program,
    pub input_form: InputForm,
    pub output_type: Type,
    /// Unknown for a command or an executable.
    pub language: Option<Language>,
    /// Keeps a compiled program's build directory in place.
    pub _launcher: Option<Launcher>,
}

impl ProgramInvocation {
    /// A program starts once for each case, so it runs only this many of the generated inputs. The
    /// count depends on no measurement, so that a seed reproduces a run.
    pub fn get_sample_size(&self) -> usize {
        match self.language {
            Some(Language::Raku | Language::Java | Language::Jar) => SLOW_STARTUP_SAMPLE_SIZE,
            _ => SAMPLE_SIZE,
        }
    }

    pub fn run_program(
        &self,
        arguments: &Arguments,
        timeout: Duration,
    ) -> Result<Observation, VerifyError> {
        let mut program = self.program.clone();
        program.argv.extend(self.input_form.build_argv(arguments).into_iter().map(Into::into));
        let start_time = Instant::now();
        let mut child = ChildProcess::spawn_unsandboxed(&program)?;
        child.write_stdin(self.input_form.build_stdin(arguments).as_bytes());
        let termination = wait_for_exit(&mut child, timeout)?;

        let stderr = child.take_stderr().get_tail();
        let stdout = String::from_utf8_lossy(child.get_stdout());
        let stdout = anstream::adapter::strip_str(&stdout).to_string();
        let mut observation =
            Observation { stdout, stderr, elapsed: start_time.elapsed(), ..Observation::default() };
        let problem = match termination {
            Termination::Exited(status) if status.success() => None,
            Termination::Exited(status)
                if status.code() == Some(1) && self.is_negative_result(&observation) =>
            {
                None
            }
            Termination::Exited(_) | Termination::LimitExceeded(_) => Some(Problem::Crash),
            Termination::TimedOut(_) => Some(Problem::Timeout),
            Termination::OutputLimitExceeded(_) => Some(Problem::TooMuchOutput),
        };
        observation.error =
            problem.map(|problem| RunError { problem, description: termination.to_string() });
        Ok(observation)
    }

    /// Like `grep` and `test`, a program may exit with status 1 for an empty list or for false.
    fn is_negative_result(&self, observation: &Observation) -> bool {
        let has_output = !observation.stdout.trim().is_empty();
        observation.stderr.is_empty()
            && match self.output_type {
                Type::List(_) => !has_output,
                Type::Boolean => has_output,
                Type::Integer | Type::String => false,
            }
    }
}

fn wait_for_exit(child: &mut ChildProcess, timeout: Duration) -> Result<Termination, VerifyError> {
    let mut stopwatch = Stopwatch::start(timeout);
    while let Some(wait_time) = stopwatch.compute_wait_time(child) {
        match child.wait_for_exit(wait_time, MAX_STDOUT_BYTES)? {
            Termination::TimedOut(_) => {}
            termination => return Ok(termination),
        }
    }
    Ok(Termination::TimedOut(timeout))
}
