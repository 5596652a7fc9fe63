//! Verifying a user's solution to any puzzle, in any language.
//!
//! ```no_run
//! use weekly_challenge::Seed;
//! use weekly_challenge::puzzle::Puzzle;
//! use weekly_challenge::stepping::Stepping;
//! use weekly_challenge::verify::{Solution, Verifier};
//!
//! let verifier = Verifier::new(Stepping::SPECIFICATION, Seed(1));
//! let report = verifier.verify_solution(&Solution::from_file("ch-1.pl"))?;
//! if let Some(failure) = report.failure {
//!     println!("on {}: expected {}, got {}", failure.input, failure.expected, failure.given);
//! }
//! # anyhow::Ok(())
//! ```
//!
//! Verification has two phases. `probe` tries each function of a file, or each input form of a
//! program, on the examples, and `calibration` finds which part of the output is the answer. `check`
//! then runs the best fit on the generated inputs, and `minimize` finds the smallest failure.

mod benchmark;
mod calibration;
mod check;
mod error;
mod grading;
mod inputs;
mod invocation;
mod minimize;
mod output;
mod probe;
mod report;

use std::convert::Infallible;
use std::ffi::OsString;
use std::fmt;
use std::path::PathBuf;
use std::time::{Duration, Instant};

use itertools::Itertools;

pub use self::error::VerifyError;
use self::probe::ProbeResult;
pub use self::report::{Cause, ExtraResult, Failure, Problem, Report, Verdict};
use crate::puzzle::{Interface, Judge, Specification};
use crate::runner::Runner;
use crate::{Seed, parallel};

/// A user's solution. It runs with the permissions of this process, outside any sandbox.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Solution {
    /// A source file or an executable.
    File {
        /// The file.
        path: PathBuf,
        /// The function to call. By default it is the one that best fits the examples, and if none
        /// fits, the file runs as a program.
        function_name: Option<String>,
    },
    /// The argv of a program. It may contain placeholders, such as `--from={low}`.
    Command(Vec<OsString>),
}

impl Solution {
    /// Creates a solution from a file, without naming a function.
    pub fn from_file(path: impl Into<PathBuf>) -> Self {
        Self::File { path: path.into(), function_name: None }
    }
}

impl fmt::Display for Solution {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::File { path, .. } => path.display().fmt(formatter),
            Self::Command(argv) => argv.iter().map(|arg| arg.display()).format(" ").fmt(formatter),
        }
    }
}

/// Verifies solutions against one specification.
#[derive(Debug)]
pub struct Verifier {
    /// The time that one case may take. Time spent waiting for a core does not count.
    pub timeout: Duration,
    specification: Specification,
    /// Set if a judge prescribes how the input is passed.
    interface: Option<Interface>,
    seed: Seed,
    runner: Runner,
}

impl Verifier {
    /// Creates a verifier with a timeout of 3 seconds. `seed` determines the random inputs.
    pub fn new(specification: Specification, seed: Seed) -> Self {
        let timeout = Duration::from_secs(3);
        Self { timeout, specification, interface: None, seed, runner: Runner::default() }
    }

    /// Creates a verifier that applies the constraints, the interface and the output of `judge`.
    pub fn from_judge(judge: &Judge, seed: Seed) -> Self {
        Self { interface: Some(judge.interface), ..Self::new(judge.specification, seed) }
    }

    /// Returns the timeout of a run that cannot make the verdict wrong: an extra, or the first
    /// call of a function that may be a helper.
    fn get_short_timeout(&self) -> Duration {
        self.timeout / 5
    }

    /// Verifies one solution. One that does not compile or load is [`Verdict::Unchecked`].
    ///
    /// # Errors
    /// If the file, its interpreter, the named function or the command does not exist.
    pub fn verify_solution(&self, solution: &Solution) -> Result<Report, VerifyError> {
        let start_time = Instant::now();
        let mut report = match self.probe_solution(solution)? {
            ProbeResult::Fit(fit) => self.check_fit(&fit)?,
            ProbeResult::NoFit(report) => *report,
        };
        report.solution = solution.to_string();
        report.seconds = start_time.elapsed().as_secs_f64();
        Ok(report)
    }

    /// Verifies `solutions` in parallel, and calls `report_progress` with the count that is done.
    /// A solution that causes an error is [`Verdict::Unchecked`].
    pub fn verify_solutions(
        &self,
        solutions: &[Solution],
        report_progress: &dyn Fn(usize),
    ) -> Vec<Report> {
        let verify_job = |solution: &Solution, _thread_index| {
            self.verify_solution(solution).unwrap_or_else(|error| Report {
                solution: solution.to_string(),
                ..Report::from_cause(Cause::CannotStart(error.to_string()))
            })
        };
        let mut reports = Vec::new();
        let thread_count = parallel::get_core_count();
        let Ok(()) = parallel::map_in_order(solutions.iter(), thread_count, verify_job, |report| {
            reports.push(report);
            report_progress(reports.len());
            Ok::<_, Infallible>(())
        });
        reports
    }
}
