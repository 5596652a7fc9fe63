//! Running a solution on one input: as a function in a host, or as a program.

mod function;
mod input_form;
mod program;

use std::time::Duration;

pub use self::function::{FunctionInvocation, Host};
pub use self::input_form::{InputForm, list_input_forms, list_option_names};
pub use self::program::ProgramInvocation;
use super::{Problem, VerifyError};
use crate::parallel;
use crate::puzzle::Arguments;

/// A solution, together with one way of passing an input to it.
pub enum Invocation {
    Function(FunctionInvocation),
    Program(Box<ProgramInvocation>),
}

/// What a solution did on one input.
#[derive(Clone, Debug, Default)]
pub struct Observation {
    /// The result of a function.
    pub returned: Option<serde_json::Value>,
    pub stdout: String,
    pub stderr: String,
    /// The time inside a function, or the whole time of a program.
    pub elapsed: Duration,
    pub error: Option<RunError>,
}

/// What prevented a run from producing an output.
#[derive(Clone, Debug)]
pub struct RunError {
    pub problem: Problem,
    /// A verb phrase: "timed out after 3s".
    pub description: String,
}

impl Observation {
    fn from_error(problem: Problem, description: String) -> Self {
        Self { error: Some(RunError { problem, description }), ..Self::default() }
    }

    pub fn get_problem(&self) -> Option<Problem> {
        self.error.as_ref().map(|error| error.problem)
    }

    /// Returns whether the run had to be stopped. Such a run is too slow to repeat many times.
    pub fn was_stopped(&self) -> bool {
        matches!(self.get_problem(), Some(Problem::Timeout | Problem::TooMuchOutput))
    }

    pub fn has_same_output(&self, other: &Self) -> bool {
        self.returned == other.returned && self.stdout == other.stdout
    }
}

impl Invocation {
    pub fn run_input(
        &self,
        arguments: &Arguments,
        timeout: Duration,
    ) -> Result<Observation, VerifyError> {
        match self {
            Self::Function(function) => function.call_function(arguments, 1, timeout),
            Self::Program(program) => program.run_program(arguments, timeout),
        }
    }

    /// Runs `inputs` in order, up to and including the first run that has to be stopped.
    pub fn run_inputs<'a>(
        &self,
        inputs: impl Iterator<Item = &'a Arguments> + Send,
        timeout: Duration,
    ) -> Result<Vec<Observation>, VerifyError> {
        let mut observations = Vec::new();
        let mut record_result = |result: Result<Observation, VerifyError>| {
            let observation = result.map_err(Stop::Error)?;
            let was_stopped = observation.was_stopped();
            observations.push(observation);
            if was_stopped { Err(Stop::StoppedRun) } else { Ok(()) }
        };
        let run_job = |arguments, _thread_index| self.run_input(arguments, timeout);
        let result = match self {
            // One host serves one call at a time.
            Self::Function(_) => inputs.map(|input| run_job(input, 0)).try_for_each(record_result),
            Self::Program(_) => {
                let thread_count = parallel::get_core_count();
                parallel::map_in_order(inputs, thread_count, run_job, &mut record_result)
            }
        };
        match result {
            Ok(()) | Err(Stop::StoppedRun) => Ok(observations),
            Err(Stop::Error(error)) => Err(error),
        }
    }

    /// Makes the next run independent of all earlier ones.
    pub fn reset_state(&self) {
        if let Self::Function(function) = self {
            function.host.stop_process();
        }
    }

    /// Formats `arguments` as the solution receives them.
    pub fn format_input(&self, arguments: &Arguments) -> String {
        match self {
            Self::Function(function) => function.convert_arguments(arguments).to_string(),
            Self::Program(program) => program.input_form.format_input(arguments),
        }
    }

    pub fn get_function_name(&self) -> Option<String> {
        match self {
            Self::Function(function) => Some(function.get_function().name.clone()),
            Self::Program(_) => None,
        }
    }

    pub fn describe_input_form(&self) -> Option<String> {
        match self {
            Self::Function(_) => None,
            Self::Program(program) => Some(program.input_form.to_string()),
        }
    }
}

enum Stop {
    StoppedRun,
    Error(VerifyError),
}
