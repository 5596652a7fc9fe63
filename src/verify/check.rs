//! Running the best fit on the generated inputs, and reaching a verdict.

use std::time::Duration;

use super::grading::{Grader, Outcome};
use super::inputs::{TestCase, generate_cases, sample_cases};
use super::invocation::Invocation;
use super::probe::Fit;
use super::{Cause, ExtraResult, Problem, Report, Verdict, Verifier, VerifyError};
use crate::value::{Type, Value};

/// The cases that run between two checks for a crash.
const BATCH_SIZE: usize = 32;
/// A predicate that is unrelated to the task scores about 0.5.
const MIN_BALANCED_ACCURACY: f64 = 0.6;

impl Fit {
    pub fn get_grader(&self) -> &Grader {
        &self.calibration.grader
    }

    pub fn run_case(&self, case: &TestCase, timeout: Duration) -> Result<Outcome, VerifyError> {
        let observation = self.invocation.run_input(&case.arguments, timeout)?;
        Ok(self.get_grader().grade_observation(case, &observation))
    }

    /// Runs `cases` in order, up to and including the first run that has to be stopped.
    pub fn run_cases(
        &self,
        cases: &[TestCase],
        timeout: Duration,
    ) -> Result<Vec<Outcome>, VerifyError> {
        let inputs = cases.iter().map(|case| &case.arguments);
        let observations = self.invocation.run_inputs(inputs, timeout)?;
        let pairs = cases.iter().zip(&observations);
        Ok(pairs
            .map(|(case, observation)| self.get_grader().grade_observation(case, observation))
            .collect())
    }

    /// Any predicate can pass most examples by chance. An attempt at the task does better than
    /// chance on the generated cases too.
    fn may_be_coincidence(&self, outcomes: &[Outcome]) -> bool {
        let compute_pass_rate = |expected: bool| {
            let has_expected =
                |outcome: &&Outcome| outcome.case.expected == Value::Boolean(expected);
            let cases = outcomes.iter().filter(has_expected);
            let pass_count = cases.clone().filter(|outcome| outcome.problem.is_none()).count();
            pass_count as f64 / cases.count().max(1) as f64
        };
        self.get_grader().specification.output_type == Type::Boolean
            && !self.is_certain
            && !self.calibration.is_perfect()
            && compute_pass_rate(true).midpoint(compute_pass_rate(false)) < MIN_BALANCED_ACCURACY
    }

    fn build_unchecked_report(&self, cause: Cause, failure: &Outcome) -> Report {
        Report { failure: failure.build_failure(&self.invocation), ..Report::from_cause(cause) }
    }

    pub fn is_failure(&self, outcome: &Outcome) -> bool {
        outcome.problem.is_some() && !self.is_allowed_rejection(outcome)
    }

    pub fn is_conclusive_failure(&self, outcome: &Outcome) -> bool {
        self.is_failure(outcome) && outcome.is_conclusive
    }

    /// Returns whether the solution rejected an input that the task lets it reject.
    pub fn is_allowed_rejection(&self, outcome: &Outcome) -> bool {
        matches!(outcome.problem, Some(Problem::Crash | Problem::NoAnswer))
            && (self.get_grader().specification.is_optional)(&outcome.case.arguments)
    }
}

impl Verifier {
    pub(super) fn check_fit(&self, fit: &Fit) -> Result<Report, VerifyError> {
        let specification = &fit.get_grader().specification;
        let generated_cases = generate_cases(specification, self.seed);
        let selected_cases = match &*fit.invocation {
            Invocation::Function(_) => &generated_cases,
            Invocation::Program(program) => {
                &sample_cases(&generated_cases, program.get_sample_size(), self.seed)
            }
        };
        let mut outcomes = self.run_until_crash(fit, selected_cases)?;
        outcomes.extend_from_slice(&fit.calibration.outcomes);

        // Without a generator, only the examples are known to be within the task's range.
        let has_generator = specification.generate_inputs.is_some();
        let in_range_outcomes = if has_generator { &outcomes } else { &fit.calibration.outcomes };
        let mut failures =
            in_range_outcomes.iter().filter(|outcome| fit.is_conclusive_failure(outcome));
        let required_failure =
            failures.clone().find(|outcome| !(specification.is_optional)(&outcome.case.arguments));

        let mut report = match required_failure {
            Some(failure) if fit.may_be_coincidence(&outcomes) => {
                fit.build_unchecked_report(Cause::NoFit, failure)
            }
            Some(failure) if !has_generator && failures.clone().all(Outcome::is_reordering) => {
                fit.build_unchecked_report(Cause::DiffersOnlyInOrder, failure)
            }
            Some(failure) if self.is_reproducible(fit, failure)? => {
                let first_failure = failures.next().unwrap_or(failure);
                let smallest = if has_generator {
                    &self.minimize_failure(fit, first_failure, &generated_cases)?
                } else {
                    first_failure
                };
                Report {
                    failure: smallest.build_failure(&fit.invocation),
                    ..Report::new(Verdict::Wrong)
                }
            }
            Some(failure) => fit.build_unchecked_report(Cause::Nondeterministic, failure),
            None => match outcomes.iter().find(|outcome| fit.is_failure(outcome)) {
                Some(failure) if failure.is_conclusive => {
                    fit.build_unchecked_report(Cause::FailsOptionalInput, failure)
                }
                Some(failure) => fit.build_unchecked_report(Cause::AmbiguousOutput, failure),
                None => Report {
                    extras: self.run_extras(fit, &outcomes)?,
                    ..Report::new(Verdict::Right)
                },
            },
        };
        if report.failure.as_ref().is_some_and(|failure| failure.problem == Problem::WrongAnswer) {
            report.diagnoses.extend(fit.get_grader().diagnose_failure(&outcomes));
        }
        Ok(Report {
            function: fit.invocation.get_function_name(),
            input_form: fit.invocation.describe_input_form(),
            answer: specification.output_description,
            cases: outcomes.len(),
            examples_only: !has_generator,
            ..report
        })
    }

    /// Wrong answers all help the diagnosis, but one crash or timeout is enough.
    fn run_until_crash(&self, fit: &Fit, cases: &[TestCase]) -> Result<Vec<Outcome>, VerifyError> {
        let is_fatal = |outcome: &Outcome| {
            outcome.observation.error.is_some() && !fit.is_allowed_rejection(outcome)
        };
        let mut outcomes = Vec::new();
        for batch in cases.chunks(BATCH_SIZE) {
            for outcome in fit.run_cases(batch, self.timeout)? {
                let is_last = is_fatal(&outcome);
                outcomes.push(outcome);
                if is_last {
                    return Ok(outcomes);
                }
            }
        }
        Ok(outcomes)
    }

    /// Repeats a failed case in a new process. A function that keeps a cache between calls may be
    /// right on its first call, which is all that its author intended.
    fn is_reproducible(&self, fit: &Fit, outcome: &Outcome) -> Result<bool, VerifyError> {
        let is_program = matches!(*fit.invocation, Invocation::Program(_));
        if is_program && outcome.observation.was_stopped() {
            return Ok(true);
        }
        fit.invocation.reset_state();
        let repeated = fit.run_case(&outcome.case, self.timeout)?;
        Ok(repeated.problem == outcome.problem && repeated.reading == outcome.reading)
    }

    /// The optional inputs that were rejected among `outcomes` are reported as one more extra.
    fn run_extras(&self, fit: &Fit, outcomes: &[Outcome]) -> Result<Vec<ExtraResult>, VerifyError> {
        let specification = &fit.get_grader().specification;
        let example_outcomes = fit.calibration.outcomes.iter();
        let startup_time =
            example_outcomes.map(|outcome| outcome.observation.elapsed).min().unwrap_or_default();
        let timeout = self.get_short_timeout().max(2 * startup_time).min(self.timeout);

        let mut results = Vec::new();
        for extra in (specification.generate_extras)(self.seed) {
            let mut failure = None;
            for case in
                extra.inputs.into_iter().filter_map(|input| TestCase::new(specification, input))
            {
                if failure.is_none() {
                    failure = fit.run_case(&case, timeout)?.build_failure(&fit.invocation);
                }
            }
            results.push(ExtraResult { name: extra.name, failure });
        }
        if let Some(rejection) = outcomes.iter().find(|outcome| fit.is_allowed_rejection(outcome)) {
            let failure = rejection.build_failure(&fit.invocation);
            results.push(ExtraResult { name: "optional inputs".to_owned(), failure });
        }
        Ok(results)
    }
}
