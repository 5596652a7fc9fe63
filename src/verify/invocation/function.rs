//! Calling a function of a file that a host process has loaded.

use std::sync::{Arc, Mutex, MutexGuard};
use std::time::Duration;

use super::Observation;
use crate::process::Interrupted;
use crate::puzzle::{Arguments, Specification};
use crate::runner::{Call, CallError, CallResult, Function, FunctionHost};
use crate::runner::{Language, Launcher, RunnerError};
use crate::value::{Convert, Type, Value};
use crate::verify::{Problem, VerifyError};

/// A loaded file. Its process is restarted after a crash or a timeout.
pub struct Host {
    pub functions: Vec<Function>,
    /// The exception or the exit that ended the top level early.
    pub load_error: Option<String>,
    language: Language,
    launcher: Launcher,
    load_timeout: Duration,
    process: Mutex<Option<FunctionHost>>,
}

impl Host {
    pub fn start(
        launcher: Launcher,
        language: Language,
        load_timeout: Duration,
    ) -> Result<Arc<Self>, RunnerError> {
        let process = FunctionHost::start(&launcher, load_timeout)?;
        let functions = process.functions.clone();
        let load_error = process.load_error.clone();
        let process = Mutex::new(Some(process));
        Ok(Arc::new(Self { functions, load_error, language, launcher, load_timeout, process }))
    }

    pub fn stop_process(&self) {
        *self.lock_process() = None;
    }

    fn lock_process(&self) -> MutexGuard<'_, Option<FunctionHost>> {
        self.process.lock().expect("no thread panics during a call")
    }
}

/// The order and the shape in which a function takes the task's arguments.
#[derive(Clone, Copy)]
enum Convention {
    AsDeclared,
    /// `f(1, 2)` in place of `f([1, 2])`.
    FlattenedLists,
    /// `f([1, 2], 2)`, as in C.
    LengthAfterList,
    Reversed,
}

pub struct FunctionInvocation {
    pub host: Arc<Host>,
    function_index: usize,
    convention: Convention,
    /// Whether a Perl sub is called in list context.
    expects_list: bool,
}

impl FunctionInvocation {
    /// Lists the ways to call one function that its parameter count allows, the commonest first.
    pub fn list_all(
        host: &Arc<Host>,
        function_index: usize,
        specification: &Specification,
    ) -> Vec<Self> {
        let contexts: &[bool] = match specification.output_type {
            Type::List(_) => &[true],
            _ if host.language == Language::Perl => &[false, true],
            _ => &[false],
        };
        let mut invocations = Vec::new();
        for convention in list_conventions(&host.functions[function_index], specification) {
            for &expects_list in contexts {
                let host = Arc::clone(host);
                invocations.push(Self { host, function_index, convention, expects_list });
            }
        }
        invocations
    }

    pub fn get_function(&self) -> &Function {
        &self.host.functions[self.function_index]
    }

    pub fn convert_arguments(&self, arguments: &Arguments) -> Arguments {
        let mut values = Vec::new();
        for argument in &arguments.0 {
            match (self.convention, argument) {
                (Convention::FlattenedLists, Value::List(elements)) => {
                    values.extend_from_slice(elements);
                }
                (Convention::LengthAfterList, Value::List(elements)) => {
                    values.extend([argument.clone(), (elements.len() as u64).to_value()]);
                }
                (Convention::Reversed, _) => values.insert(0, argument.clone()),
                _ => values.push(argument.clone()),
            }
        }
        Arguments(values)
    }

    pub fn call_function(
        &self,
        arguments: &Arguments,
        repetition_count: u64,
        timeout: Duration,
    ) -> Result<Observation, VerifyError> {
        let mut slot = self.host.lock_process();
        let mut process = match slot.take() {
            Some(process) => process,
            None => FunctionHost::start(&self.host.launcher, self.host.load_timeout)?,
        };
        let result = process.call(&Call {
            function_index: self.function_index,
            arguments: &self.convert_arguments(arguments).0,
            expects_list: self.expects_list,
            repetition_count,
            timeout,
        });
        if result.is_ok() {
            *slot = Some(process);
        }
        Ok(build_observation(result)?)
    }
}

fn list_conventions(function: &Function, specification: &Specification) -> Vec<Convention> {
    let parameters = specification.parameters;
    let list_count =
        parameters.iter().filter(|parameter| matches!(parameter.value_type, Type::List(_))).count();
    let accepts_declared_count = function.accepts_argument_count(parameters.len());

    let mut conventions = Vec::new();
    if accepts_declared_count {
        conventions.push(Convention::AsDeclared);
    }
    if list_count == 1 && function.max_parameter_count.is_none() {
        conventions.push(Convention::FlattenedLists);
    }
    if list_count > 0 && function.accepts_argument_count(parameters.len() + list_count) {
        conventions.push(Convention::LengthAfterList);
    }
    // With parameters of one type, reversed arguments could make a wrong function seem right.
    if let [first, second] = parameters
        && first.value_type != second.value_type
        && accepts_declared_count
    {
        conventions.push(Convention::Reversed);
    }
    conventions
}

fn build_observation(result: Result<CallResult, CallError>) -> Result<Observation, Interrupted> {
    Ok(match result {
        Ok(CallResult { returned: Ok(returned), stdout, elapsed }) => {
            Observation { returned: Some(returned), stdout, elapsed, ..Observation::default() }
        }
        Ok(CallResult { returned: Err(stderr), stdout, .. }) => {
            let description = "threw an exception".to_owned();
            Observation { stdout, stderr, ..Observation::from_error(Problem::Crash, description) }
        }
        Err(CallError::Terminated { cause, stderr }) => {
            Observation { stderr, ..Observation::from_error(Problem::Crash, cause) }
        }
        Err(error @ CallError::Timeout(_)) => {
            Observation::from_error(Problem::Timeout, error.to_string())
        }
        Err(error @ CallError::OutputLimit) => {
            Observation::from_error(Problem::TooMuchOutput, error.to_string())
        }
        Err(CallError::Interrupted) => return Err(Interrupted),
    })
}
