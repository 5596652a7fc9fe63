//! Finding the smallest input on which a solution fails.

use std::collections::HashSet;
use std::time::{Duration, Instant};

use super::grading::Outcome;
use super::inputs::TestCase;
use super::invocation::Invocation;
use super::probe::Fit;
use super::{Verifier, VerifyError};

/// Each of the two searches returns its best result so far after this long.
const SEARCH_TIMEOUT: Duration = Duration::from_secs(4);
const BATCH_SIZE: usize = 8;

impl Verifier {
    /// `generated_cases` are in order of size.
    pub(super) fn minimize_failure(
        &self,
        fit: &Fit,
        failure: &Outcome,
        generated_cases: &[TestCase],
    ) -> Result<Outcome, VerifyError> {
        // Each smaller input could take the whole timeout.
        if failure.observation.was_stopped() {
            return Ok(failure.clone());
        }
        // A function has already run every generated case, and a program only a sample.
        let earlier_failure = match *fit.invocation {
            Invocation::Program(_) => self.find_earlier_failure(fit, failure, generated_cases)?,
            Invocation::Function(_) => None,
        };
        self.shrink_failure(fit, earlier_failure.unwrap_or_else(|| failure.clone()))
    }

    fn find_earlier_failure(
        &self,
        fit: &Fit,
        failure: &Outcome,
        generated_cases: &[TestCase],
    ) -> Result<Option<Outcome>, VerifyError> {
        let index =
            generated_cases.iter().position(|case| case.arguments == failure.case.arguments);
        let start_time = Instant::now();
        for batch in generated_cases[..index.unwrap_or(0)].chunks(BATCH_SIZE) {
            let mut outcomes = fit.run_cases(batch, self.timeout)?.into_iter();
            let earlier_failure =
                outcomes.find(|outcome| is_similar_failure(fit, outcome, failure));
            if earlier_failure.is_some() || start_time.elapsed() > SEARCH_TIMEOUT {
                return Ok(earlier_failure);
            }
        }
        Ok(None)
    }

    fn shrink_failure(&self, fit: &Fit, mut smallest: Outcome) -> Result<Outcome, VerifyError> {
        let specification = &fit.get_grader().specification;
        let start_time = Instant::now();
        let mut tried_inputs = HashSet::new();
        let mut candidates = (specification.shrink_input)(&smallest.case.arguments).into_iter();
        while let Some(arguments) = candidates.next()
            && start_time.elapsed() < SEARCH_TIMEOUT
        {
            if tried_inputs.insert(arguments.clone())
                && let Some(case) = TestCase::new_in_range(specification, arguments)
            {
                let outcome = fit.run_case(&case, self.timeout)?;
                if is_similar_failure(fit, &outcome, &smallest) {
                    candidates = (specification.shrink_input)(&case.arguments).into_iter();
                    smallest = outcome;
                }
            }
        }
        Ok(smallest)
    }
}

fn is_similar_failure(fit: &Fit, outcome: &Outcome, failure: &Outcome) -> bool {
    outcome.problem == failure.problem && fit.is_conclusive_failure(outcome)
}
