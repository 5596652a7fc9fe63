//! Timing a user's function inside its host, as one more row of a comparison.

use std::fs;
use std::path::Path;
use std::time::{Duration, Instant};

use super::inputs::TestCase;
use super::invocation::{FunctionInvocation, Invocation};
use super::probe::{Fit, Probe, ProbeResult};
use super::{Cause, Verifier, VerifyError};
use crate::puzzle::Arguments;
use crate::runner::RunnerError;
use crate::style::Timing;
use crate::text::truncate_text;

/// A sample repeats a fast function for about this long, which is far above the clock's resolution.
const TARGET_SAMPLE_DURATION: Duration = Duration::from_millis(5);
const MAX_REPETITION_COUNT: u64 = 1000;
const SAMPLE_COUNT: usize = 9;
/// A slow function gets fewer samples.
const MAX_DURATION: Duration = Duration::from_millis(500);
const MAX_OUTPUT_LENGTH: usize = 40;

impl Verifier {
    /// Checks that a function of the file at `path` agrees with the default style on the examples
    /// and on `arguments`, and then times it on `arguments`. The row is skipped if the function
    /// times out, or if it fails and `arguments` are beyond the task's range.
    ///
    /// # Errors
    /// If the file has no function that fits the examples, or if that function disagrees.
    pub fn time_function(
        &self,
        path: &Path,
        function_name: Option<&str>,
        arguments: &Arguments,
    ) -> Result<Timing, VerifyError> {
        let fit = self.find_function(path, function_name)?;
        let Invocation::Function(function) = &*fit.invocation else {
            unreachable!("only functions were probed")
        };
        let specification = &fit.get_grader().specification;
        let case = TestCase::new(specification, arguments.clone())
            .ok_or_else(|| VerifyError::InvalidArguments(arguments.to_string()))?;

        let file_name = path.file_name().unwrap_or_default().display();
        let name = format!("{file_name}:{}", function.get_function().name);
        let mut timing = Timing::new(name, "Your function", count_code_lines(path)?);
        let outcome = fit.run_case(&case, self.timeout)?;
        match outcome.build_failure(&fit.invocation) {
            None => {
                let first_elapsed = outcome.observation.elapsed;
                timing.record_samples(self.collect_samples(function, arguments, first_elapsed)?);
            }
            Some(_)
                if let Some(error) = &outcome.observation.error
                    && outcome.observation.was_stopped() =>
            {
                timing.skipped = Some(format!("it {}", error.description));
            }
            Some(failure)
                if fit.is_allowed_rejection(&outcome)
                    || !(specification.is_in_range)(arguments) =>
            {
                let given = truncate_text(&failure.given, MAX_OUTPUT_LENGTH);
                timing.skipped = Some(format!(
                    "it disagrees on this input, which the task does not require, and gives {given}"
                ));
            }
            Some(failure) => return Err(VerifyError::Disagreement(Box::new(failure))),
        }
        Ok(timing)
    }

    fn find_function(
        &self,
        path: &Path,
        function_name: Option<&str>,
    ) -> Result<Box<Fit>, VerifyError> {
        let mut probe = Probe::new(self);
        probe.try_functions(path, function_name)?;
        let fit = match probe.into_result() {
            ProbeResult::Fit(fit) => fit,
            ProbeResult::NoFit(report) => {
                return Err(VerifyError::NoFunction(report.cause.unwrap_or(Cause::NoFit)));
            }
        };
        let outcomes =
            fit.calibration.outcomes.iter().filter(|outcome| !fit.is_allowed_rejection(outcome));
        let failure = outcomes.filter_map(|outcome| outcome.build_failure(&fit.invocation)).next();
        match failure {
            Some(failure) => Err(VerifyError::Disagreement(Box::new(failure))),
            None => Ok(fit),
        }
    }

    /// Returns the seconds per call of each sample.
    fn collect_samples(
        &self,
        function: &FunctionInvocation,
        arguments: &Arguments,
        first_elapsed: Duration,
    ) -> Result<Vec<f64>, VerifyError> {
        let repetition_count = TARGET_SAMPLE_DURATION.div_duration_f64(first_elapsed) as u64;
        let repetition_count = repetition_count.clamp(1, MAX_REPETITION_COUNT);
        let start_time = Instant::now();
        let mut samples = vec![first_elapsed.as_secs_f64()];
        while samples.len() < SAMPLE_COUNT && first_elapsed + start_time.elapsed() < MAX_DURATION {
            let observation = function.call_function(arguments, repetition_count, self.timeout)?;
            if observation.error.is_some() {
                break;
            }
            samples.push(observation.elapsed.as_secs_f64() / repetition_count as f64);
        }
        Ok(samples)
    }
}

/// Counts the lines that are neither blank nor a line comment.
fn count_code_lines(path: &Path) -> Result<usize, RunnerError> {
    let source = fs::read(path).map_err(RunnerError::from_io("read", path))?;
    let is_code =
        |line: &&str| !(line.is_empty() || line.starts_with('#') || line.starts_with("//"));
    Ok(String::from_utf8_lossy(&source).lines().map(str::trim).filter(is_code).count())
}
