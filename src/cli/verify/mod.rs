//! The `verify` subcommand, and the `--with` option of `compare`.

mod judge;
mod render;
mod solutions;

use std::ffi::OsString;
use std::time::Duration;

use anyhow::{Context, Result};
use serde::Serialize;

use self::judge::JudgeArgs;
use self::solutions::{FileArgument, parse_command};
use super::{CommandStatus, Output, Progress, parse_timeout, quote_text};
use crate::Seed;
use crate::process::{interrupt, raise_stack_limit};
use crate::puzzle::{Arguments, Judge, Puzzle, Specification};
use crate::style::Timing;
use crate::verify::{Report, Solution, Verdict, Verifier, VerifyError};

/// Solutions for a judge rely on its large stack, for deep recursion or a local table.
const JUDGE_STACK_BYTES: u64 = 512 << 20;

impl From<Verdict> for CommandStatus {
    fn from(verdict: Verdict) -> Self {
        match verdict {
            Verdict::Right => Self::Success,
            Verdict::Unchecked => Self::Unchecked,
            Verdict::Wrong => Self::CheckFailed,
        }
    }
}

#[derive(clap::Args)]
#[group(skip)]
pub struct VerifyArgs<P: Puzzle> {
    #[command(flatten)]
    solution_args: SolutionArgs,
    #[command(flatten)]
    judge_args: JudgeArgs<P>,
}

#[derive(clap::Args)]
#[group(skip)]
struct SolutionArgs {
    /// Source files or executables. Without FUNCTION, the function that fits the examples is
    /// called, and if none fits, the file runs as a program
    #[arg(value_name = "FILE[:FUNCTION]", required_unless_present = "command")]
    files: Vec<OsString>,
    /// The time that one case may take
    #[arg(long, value_name = "SECONDS", default_value = "3", value_parser = parse_timeout)]
    time_limit: Duration,
    /// A program to run for each case. `{NAME}` in it stands for the argument of that name
    #[arg(last = true, conflicts_with = "files")]
    command: Vec<OsString>,
}

impl<P: Puzzle> VerifyArgs<P> {
    pub fn run(&self, seed: Seed, output: &mut Output) -> Result<CommandStatus> {
        self.run_with_specification(&P::SPECIFICATION, seed, output)
    }

    /// Uses `specification` unless a judge is selected.
    pub fn run_with_specification(
        &self,
        specification: &Specification,
        seed: Seed,
        output: &mut Output,
    ) -> Result<CommandStatus> {
        self.solution_args.run(specification, self.judge_args.judge, seed, output)
    }
}

/// A report with the keys that only the command line knows.
#[derive(Serialize)]
struct JsonReport<'a> {
    #[serde(flatten)]
    report: &'a Report,
    right: bool,
    /// The cause and its remedy as text, if the verdict is unchecked.
    message: Option<String>,
    seed: Seed,
}

#[derive(Serialize)]
struct JsonSummary<'a> {
    verdict: Verdict,
    right: bool,
    solutions: Vec<JsonReport<'a>>,
    seed: Seed,
}

impl<'a> JsonReport<'a> {
    fn new(report: &'a Report, seed: Seed) -> Self {
        let message = report.cause.as_ref().map(render::explain_cause);
        Self { report, right: report.verdict == Verdict::Right, message, seed }
    }
}

impl SolutionArgs {
    fn run(
        &self,
        specification: &Specification,
        judge: Option<&Judge>,
        seed: Seed,
        output: &mut Output,
    ) -> Result<CommandStatus> {
        let solutions = self.parse_solutions()?;
        let mut verifier = match judge {
            Some(judge) => {
                raise_stack_limit(JUDGE_STACK_BYTES).context("cannot raise the stack limit")?;
                Verifier::from_judge(judge, seed)
            }
            None => Verifier::new(*specification, seed),
        };
        verifier.timeout = self.time_limit;

        if let [solution] = &solutions[..] {
            let report = run_interruptibly("Verifying", |_| verifier.verify_solution(solution))?;
            let print_text = |output: &mut Output| render::print_report(&report, seed, output);
            output.print_report(&JsonReport::new(&report, seed), print_text)?;
            return Ok(report.verdict.into());
        }
        let reports = run_interruptibly("Verifying", |progress| {
            let report_progress = |done_count| progress.set_position(done_count, solutions.len());
            Ok(verifier.verify_solutions(&solutions, &report_progress))
        })?;
        let verdict = Verdict::combine(reports.iter().map(|report| report.verdict));
        let solutions = reports.iter().map(|report| JsonReport::new(report, seed)).collect();
        let summary = JsonSummary { verdict, right: verdict == Verdict::Right, solutions, seed };
        output.print_report(&summary, |output| render::print_table(&reports, seed, output))?;
        Ok(verdict.into())
    }

    fn parse_solutions(&self) -> Result<Vec<Solution>> {
        if !self.command.is_empty() {
            return Ok(vec![Solution::Command(parse_command(&self.command)?)]);
        }
        let mut solutions = Vec::new();
        for argument in &self.files {
            let FileArgument { path, function_name } = FileArgument::parse(argument)?;
            solutions.push(Solution::File { path, function_name });
        }
        Ok(solutions)
    }
}

/// Defers a termination signal until `task` has removed its temporary files.
fn run_interruptibly<T>(
    label: &'static str,
    task: impl FnOnce(&Progress) -> Result<T, VerifyError>,
) -> Result<T> {
    let _signal_guard = interrupt::defer_signals()?;
    Progress::run_task(label, task).map_err(solutions::add_remedy)
}

#[derive(clap::Args)]
#[group(skip)]
pub struct WithArgs {
    /// Time your own function too, without its start-up; repeatable
    #[arg(long = "with", value_name = "FILE[:FUNCTION]")]
    with_files: Vec<OsString>,
}

impl WithArgs {
    pub fn is_empty(&self) -> bool {
        self.with_files.is_empty()
    }

    /// Returns one row for each function, timed on the result of `build_arguments`. That is called
    /// only if there is a function.
    pub fn time_functions(
        &self,
        specification: &Specification,
        build_arguments: impl FnOnce() -> Arguments,
    ) -> Result<Vec<Timing>> {
        if self.is_empty() {
            return Ok(Vec::new());
        }
        let arguments = build_arguments();
        // Nothing is generated, so the seed is irrelevant.
        let verifier = Verifier::new(*specification, Seed(0));
        let mut timings = Vec::new();
        for argument in &self.with_files {
            let FileArgument { path, function_name } = FileArgument::parse(argument)?;
            let time_function =
                |_: &Progress| verifier.time_function(&path, function_name.as_deref(), &arguments);
            let context = || format!("--with {}", quote_text(&argument.to_string_lossy()));
            timings.push(run_interruptibly("Timing", time_function).with_context(context)?);
        }
        Ok(timings)
    }
}
