//! Finding the function, or the program's input form, that fits the examples.

mod functions;
mod no_fit;
mod programs;

use std::iter;
use std::sync::Arc;

use itertools::Itertools;

use super::calibration::Calibration;
use super::grading::Grader;
use super::inputs::{TestCase, list_examples};
use super::invocation::{Invocation, Observation};
use super::output::Reader;
use super::{Cause, Report, Solution, Verifier, VerifyError};
use crate::puzzle::{Interface, Specification};
use crate::runner::RunnerError;

pub enum ProbeResult {
    Fit(Box<Fit>),
    NoFit(Box<Report>),
}

/// An invocation of a solution, with the reader for its output.
pub struct Fit {
    pub invocation: Arc<Invocation>,
    pub calibration: Calibration,
    /// Whether the user or the judge chose the invocation and the kind of output.
    pub is_certain: bool,
}

/// An invocation that was tried, with its observations on the first examples.
struct Attempt {
    invocation: Arc<Invocation>,
    observations: Vec<Observation>,
}

/// The state of the search for one solution's best fit.
pub struct Probe<'a> {
    verifier: &'a Verifier,
    examples: Vec<TestCase>,
    /// A program that shows no promise on this many of the first examples is not given the rest.
    screening_count: usize,
    attempts: Vec<Attempt>,
    /// Why the file's functions could not be relied on, if they could not.
    load_cause: Option<Cause>,
    /// Whether the program printed two different outputs for one input.
    is_random: bool,
    best_fit: Option<Fit>,
}

impl Verifier {
    pub(super) fn probe_solution(&self, solution: &Solution) -> Result<ProbeResult, VerifyError> {
        let mut probe = Probe::new(self);
        match solution {
            Solution::Command(argv) => probe.try_command(argv)?,
            Solution::File { path, function_name: Some(name) } => {
                probe.try_functions(path, Some(name))?;
            }
            Solution::File { path, function_name: None } => {
                if !matches!(self.interface, Some(Interface::Stdin(_))) {
                    probe.try_functions(path, None)?;
                }
                if !probe.is_finished() {
                    probe.try_file_as_program(path)?;
                }
            }
        }
        Ok(probe.into_result())
    }
}

impl<'a> Probe<'a> {
    pub fn new(verifier: &'a Verifier) -> Self {
        let mut examples = list_examples(&verifier.specification);
        let screening_indexes = select_screening_indexes(&verifier.specification, &examples);
        let screening_count = screening_indexes.len();
        for (new_index, old_index) in screening_indexes.into_iter().enumerate() {
            examples[new_index..=old_index].rotate_right(1);
        }
        Self {
            verifier,
            examples,
            screening_count,
            attempts: Vec::new(),
            load_cause: None,
            is_random: false,
            best_fit: None,
        }
    }

    pub fn into_result(mut self) -> ProbeResult {
        match self.best_fit.take() {
            Some(fit) => ProbeResult::Fit(Box::new(fit)),
            None => ProbeResult::NoFit(Box::new(self.explain_missing_fit())),
        }
    }

    fn is_finished(&self) -> bool {
        self.best_fit.as_ref().is_some_and(|fit| fit.calibration.is_perfect())
    }

    /// Returns `error`, unless the solution's own code caused it.
    fn record_load_error(&mut self, error: RunnerError) -> Result<(), VerifyError> {
        let message = match error {
            RunnerError::CompileFailed { message } | RunnerError::LoadFailed { message } => message,
            RunnerError::CompileTimeout(_) | RunnerError::LoadTimeout(_) => error.to_string(),
            _ => return Err(error.into()),
        };
        self.load_cause.get_or_insert(Cause::DoesNotLoad(message));
        Ok(())
    }

    /// Runs the examples, and keeps `invocation` if it is the best fit so far. If the user or the
    /// judge has prescribed it, one answer of the right type makes it a fit.
    fn try_invocation(
        &mut self,
        invocation: Invocation,
        is_prescribed: bool,
    ) -> Result<(), VerifyError> {
        let invocation = Arc::new(invocation);
        let is_program = matches!(*invocation, Invocation::Program(_));
        let timeout = self.verifier.timeout;
        // A helper function may loop on arguments that it does not expect.
        let may_be_helper = !is_program && !is_prescribed;
        let first_timeout = if may_be_helper { self.verifier.get_short_timeout() } else { timeout };
        let mut inputs = self.examples.iter().map(|example| &example.arguments);
        let mut observations = invocation.run_inputs(inputs.by_ref().take(1), first_timeout)?;
        if !observations[0].was_stopped() {
            let screening_inputs = inputs.by_ref().take(self.screening_count - 1);
            observations.extend(invocation.run_inputs(screening_inputs, timeout)?);
        }
        let is_abandoned = observations.iter().any(Observation::was_stopped)
            || (is_program && !is_prescribed && !self.is_promising(&observations));
        if is_abandoned {
            self.attempts.push(Attempt { invocation, observations });
            return Ok(());
        }
        observations.extend(invocation.run_inputs(inputs, timeout)?);

        let specification = &self.verifier.specification;
        let calibrations = if is_prescribed && is_program {
            let grader = Grader { specification: *specification, reader: Reader::WholeStdout };
            vec![Calibration::from_grader(grader, &self.examples, &observations)]
        } else {
            Calibration::list_all(specification, &self.examples, &observations)
        };
        for (index, calibration) in calibrations.into_iter().enumerate() {
            let is_alternative = index > 0;
            let is_certain = is_prescribed
                && !is_alternative
                && !matches!(calibration.grader.reader, Reader::Printed { .. })
                && calibration.count_distinct_answers() > 0;
            let best_pass_count = self.best_fit.as_ref().map(|fit| fit.calibration.count_passes());
            if Some(calibration.count_passes()) > best_pass_count
                && (is_certain || calibration.is_plausible(&invocation))
            {
                self.best_fit =
                    Some(Fit { invocation: Arc::clone(&invocation), calibration, is_certain });
            }
        }
        self.attempts.push(Attempt { invocation, observations });
        Ok(())
    }
}

impl Attempt {
    fn is_program(&self) -> bool {
        matches!(*self.invocation, Invocation::Program(_))
    }

    /// Returns whether some run succeeded, and none had to be stopped.
    fn is_complete(&self) -> bool {
        self.observations.iter().any(|observation| observation.error.is_none())
            && !self.observations.iter().any(Observation::was_stopped)
    }
}

fn has_constant_output(observations: &[Observation]) -> bool {
    observations.array_windows().all(|[first, second]| first.has_same_output(second))
}

/// Selects the first example, and for each kind of output the last one whose output differs.
fn select_screening_indexes(specification: &Specification, examples: &[TestCase]) -> Vec<usize> {
    let mut indexes = vec![0];
    for specification in iter::once(specification).chain(specification.alternatives) {
        let solve = |example: &TestCase| (specification.solve)(&example.arguments);
        indexes.extend(examples.iter().rposition(|example| solve(example) != solve(&examples[0])));
    }
    indexes.into_iter().sorted().dedup().collect()
}
