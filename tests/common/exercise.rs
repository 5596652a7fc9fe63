//! Running a learner's exercise: the cases in order, up to the first that fails.

#![allow(dead_code, reason = "each exercise uses some of the accessors")]

use std::io::{self, Write};
use std::process::ExitCode;
use std::sync::mpsc::{self, RecvTimeoutError};
use std::thread;
use std::time::Duration;

use weekly_challenge::puzzle::{Arguments, Case, Puzzle};
use weekly_challenge::value::{Convert, Value};

const CASE_TIMEOUT: Duration = Duration::from_secs(10);
/// Enough for a recursion that is as deep as a contest pile.
const STACK_BYTES: usize = 256 << 20;

/// Calls the learner's function with the arguments of a case.
pub type CallExercise<Output> = fn(&CaseArguments) -> Output;

pub struct CaseArguments(Arguments);

impl CaseArguments {
    pub fn get<T: Convert>(&self, index: usize) -> T {
        T::from_value(&self.0.0[index]).expect("the argument fits the exercise's parameter")
    }

    pub fn get_text(&self, index: usize) -> &str {
        let Value::String(text) = &self.0.0[index] else {
            panic!("argument {index} is not a string")
        };
        text
    }
}

/// The `main` of `cargo test --test my-NAME [-- FILTER]`.
pub fn run_exercise<P: Puzzle, Output: Convert + 'static>(call: CallExercise<Output>) -> ExitCode {
    let filter = std::env::args().skip(1).find(|arg| !arg.starts_with('-')).unwrap_or_default();
    let has_passed = run_steps::<P, Output>(call, &filter, CASE_TIMEOUT, &mut io::stdout());
    if has_passed.expect("stdout is writable") { ExitCode::SUCCESS } else { ExitCode::FAILURE }
}

/// Runs each step whose name contains `filter`, and returns whether all of them passed.
pub fn run_steps<P: Puzzle, Output: Convert + 'static>(
    call: CallExercise<Output>,
    filter: &str,
    timeout: Duration,
    report: &mut impl Write,
) -> io::Result<bool> {
    let mut passed_count = 0;
    for (step_number, case) in (1..).zip(P::CASES.iter().chain(P::EXTRA_CASES)) {
        let step_name = format!("step_{step_number:02}_{}", case.name);
        if !step_name.contains(filter) {
            continue;
        }
        // Printed first, so that it also precedes the message of a stack overflow.
        write!(report, "{step_name} ... ")?;
        report.flush()?;
        if let Some(actual) = find_failure::<P, Output>(call, case, timeout) {
            writeln!(report, "FAILED\n")?;
            writeln!(report, "  arguments  {}", case.parse_arguments::<P>())?;
            writeln!(report, "  expected   {}", case.parse_expected::<P>().to_value())?;
            writeln!(report, "  actual     {actual}\n\nHint: {}\n", case.hint)?;
            writeln!(report, "{passed_count} passed, 1 failed")?;
            return Ok(false);
        }
        writeln!(report, "ok")?;
        passed_count += 1;
    }
    if passed_count == 0 {
        writeln!(report, "no step name contains {filter:?}")?;
        return Ok(false);
    }
    writeln!(report, "\n{passed_count} passed, 0 failed")?;
    Ok(true)
}

/// Describes what the function did instead of returning a correct output.
fn find_failure<P: Puzzle, Output: Convert + 'static>(
    call: CallExercise<Output>,
    case: &Case,
    timeout: Duration,
) -> Option<String> {
    let arguments = CaseArguments(case.parse_arguments::<P>());
    let (sender, receiver) = mpsc::channel::<Value>();
    let builder = thread::Builder::new().name("exercise".to_owned()).stack_size(STACK_BYTES);
    let run_case = move || sender.send(call(&arguments).to_value());
    builder.spawn(run_case).expect("a thread can be spawned");

    let value = match receiver.recv_timeout(timeout) {
        Ok(value) => value,
        Err(RecvTimeoutError::Disconnected) => return Some("a panic (see above)".to_owned()),
        Err(RecvTimeoutError::Timeout) => return Some(format!("no result within {timeout:?}")),
    };
    let input = case.parse_input::<P>();
    match P::Output::from_value(&value) {
        Some(actual) if P::accepts_output(&input, &case.parse_expected::<P>(), &actual) => None,
        _ => Some(value.to_string()),
    }
}
