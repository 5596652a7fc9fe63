//! Explaining why no function or input form fits a solution.

use std::slice;

use itertools::Itertools;

use super::{Attempt, Probe, has_constant_output};
use crate::verify::calibration::Calibration;
use crate::verify::inputs::TestCase;
use crate::verify::invocation::Observation;
use crate::verify::{Cause, Report, Verdict};

impl Probe<'_> {
    pub(super) fn explain_missing_fit(&self) -> Report {
        let mut attempts =
            self.attempts.iter().filter(|attempt| attempt.is_program()).collect_vec();
        // A file that prints nothing as a program is a library of functions.
        let is_silent = |observation: &Observation| {
            observation.error.is_none() && observation.stdout.is_empty()
        };
        let is_library = attempts.iter().flat_map(|attempt| &attempt.observations).all(is_silent);
        if is_library && attempts.len() < self.attempts.len() {
            attempts = self.attempts.iter().filter(|attempt| !attempt.is_program()).collect();
        }
        let (completed, failed): (Vec<&Attempt>, Vec<&Attempt>) =
            attempts.iter().partition(|attempt| attempt.is_complete());
        let stopped =
            failed.iter().find(|attempt| attempt.observations.iter().any(Observation::was_stopped));

        match (&self.load_cause, stopped) {
            (Some(cause @ Cause::TopLevelEndedEarly(_)), _) => {
                return Report::from_cause(cause.clone());
            }
            (_, Some(attempt)) => return self.build_report(attempt, Cause::DoesNotEnd),
            (Some(cause), _) if completed.is_empty() || is_library => {
                return Report::from_cause(cause.clone());
            }
            _ => {}
        }
        let Some(&closest) =
            completed.iter().rev().max_by_key(|attempt| self.calibrate(attempt).count_passes())
        else {
            return match failed.first() {
                Some(attempt) => self.build_report(attempt, Cause::AlwaysFails),
                None => Report::from_cause(Cause::NoFit),
            };
        };
        if is_library {
            return self.build_report(closest, Cause::NoFit);
        }
        if completed.iter().all(|attempt| has_constant_output(&attempt.observations)) {
            return self.explain_constant_output(closest);
        }
        self.build_report(
            closest,
            if self.is_random { Cause::Nondeterministic } else { Cause::NoFit },
        )
    }

    /// A program may have the task's own input hard-coded. If a known mistake explains its output
    /// for that input, it is wrong however it reads its input.
    fn explain_constant_output(&self, attempt: &Attempt) -> Report {
        let specification = &self.verifier.specification;
        let default_input = specification.build_default_input.map(|build_input| build_input());
        let Some(case) = default_input.and_then(|input| TestCase::new(specification, input)) else {
            return self.build_report(attempt, Cause::IgnoresInput);
        };
        let calibration =
            Calibration::new(specification, slice::from_ref(&case), &attempt.observations[..1]);
        if calibration.is_perfect() {
            return Report::from_cause(Cause::SolvesOnlyDefaultInput(case.arguments.to_string()));
        }
        let outcome = &calibration.outcomes[0];
        match calibration.grader.diagnose_failure(&calibration.outcomes) {
            Some(diagnosis) if outcome.is_conclusive => Report {
                cases: 1,
                failure: outcome.build_failure(&attempt.invocation),
                diagnoses: vec![diagnosis],
                ..Report::new(Verdict::Wrong)
            },
            _ => self.build_report(attempt, Cause::IgnoresInput),
        }
    }

    fn calibrate(&self, attempt: &Attempt) -> Calibration {
        Calibration::new(&self.verifier.specification, &self.examples, &attempt.observations)
    }

    /// Reports `cause`, with the failed example that shows it best.
    fn build_report(&self, attempt: &Attempt, cause: Cause) -> Report {
        let outcomes = self.calibrate(attempt).outcomes;
        let stopped_outcome = outcomes.iter().find(|outcome| outcome.observation.was_stopped());
        let outcome = stopped_outcome.or(outcomes.iter().find(|outcome| outcome.problem.is_some()));
        Report {
            function: attempt.invocation.get_function_name(),
            input_form: attempt.invocation.describe_input_form(),
            failure: outcome.and_then(|outcome| outcome.build_failure(&attempt.invocation)),
            ..Report::from_cause(cause)
        }
    }
}
