//! Choosing the reader and the kind of output that best fit a solution's results on the examples.

use itertools::Itertools;

use super::grading::{Grader, Outcome, count_found_elements, get_elements};
use super::inputs::TestCase;
use super::invocation::{Invocation, Observation};
use super::output::{Output, Reading, list_readers};
use crate::puzzle::Specification;
use crate::value::{Type, Value};

/// Fewer expected elements than this could be a coincidence, such as an echo of the arguments.
const MIN_FOUND_ELEMENT_COUNT: usize = 5;

/// How one invocation of a solution fares on the examples.
pub struct Calibration {
    pub grader: Grader,
    pub outcomes: Vec<Outcome>,
}

impl Calibration {
    /// Calibrates for `specification`, and then for each of its alternatives.
    pub fn list_all(
        specification: &Specification,
        examples: &[TestCase],
        observations: &[Observation],
    ) -> Vec<Self> {
        let mut calibrations = vec![Self::new(specification, examples, observations)];
        for alternative in specification.alternatives {
            let build_case =
                |example: &TestCase| TestCase::new(alternative, example.arguments.clone());
            if let Some(cases) = examples.iter().map(build_case).collect::<Option<Vec<_>>>() {
                calibrations.push(Self::new(alternative, &cases, observations));
            }
        }
        calibrations
    }

    /// Chooses the reader that finds the most elements of a list, and then passes the most cases.
    pub fn new(
        specification: &Specification,
        cases: &[TestCase],
        observations: &[Observation],
    ) -> Self {
        let outputs =
            observations.iter().map(|observation| Output::new(observation, specification));
        let outputs = outputs.collect_vec();
        let compute_score = |grader: &Grader| {
            let mut found_count = 0;
            let mut pass_count = 0;
            for (case, output) in cases.iter().zip(&outputs) {
                let reading = grader.read_answer(case, output);
                found_count += count_found_elements(case, &reading);
                pass_count += usize::from(grader.is_correct(case, &reading));
            }
            (found_count, pass_count)
        };
        let graders = list_readers(&outputs, has_pair_outputs(cases))
            .into_iter()
            .map(|reader| Grader { specification: *specification, reader });
        // `max_by_key` returns the last maximum, and the first reader is the strictest.
        let grader = graders.rev().max_by_key(compute_score).expect("there is always a reader");
        Self::from_grader(grader, cases, observations)
    }

    pub fn from_grader(grader: Grader, cases: &[TestCase], observations: &[Observation]) -> Self {
        let pairs = cases.iter().zip(observations);
        let outcomes = pairs.map(|(case, observation)| grader.grade_observation(case, observation));
        Self { outcomes: outcomes.collect(), grader }
    }

    pub fn count_passes(&self) -> usize {
        self.outcomes.iter().filter(|outcome| outcome.problem.is_none()).count()
    }

    pub fn is_perfect(&self) -> bool {
        self.count_passes() == self.outcomes.len()
    }

    pub fn count_distinct_answers(&self) -> usize {
        let readings = self.outcomes.iter().map(|outcome| &outcome.reading);
        readings.filter(|reading| matches!(reading, Reading::Answer(_))).unique().count()
    }

    /// Returns whether this is evidently an attempt at the task, rather than a helper function or a
    /// program that misreads the input form.
    pub fn is_plausible(&self, invocation: &Invocation) -> bool {
        if self.is_perfect() {
            return true;
        }
        if self.count_distinct_answers() < 2 {
            return false;
        }
        let example_count = self.outcomes.len();
        let passes_most = match self.grader.specification.output_type {
            // A guess passes half of the examples.
            Type::Boolean => 3 * self.count_passes() >= 2 * example_count,
            _ => 2 * self.count_passes() > example_count,
        };
        let answers_all =
            self.outcomes.iter().all(|outcome| matches!(outcome.reading, Reading::Answer(_)));
        // A helper function may return a superset of the answer, but a program has no reason to.
        let is_program = matches!(invocation, Invocation::Program(_));
        passes_most
            || (answers_all && self.grader.diagnose_failure(&self.outcomes).is_some())
            || (is_program && self.has_similar_lists())
    }

    /// Returns whether the lists have most of the expected elements, or mostly expected elements.
    fn has_similar_lists(&self) -> bool {
        let cases = self.outcomes.iter().map(|outcome| outcome.case.clone()).collect_vec();
        let mut expected_count = 0;
        let mut actual_count = 0;
        let mut found_count = 0;
        for Outcome { case, reading, .. } in &self.outcomes {
            if let Reading::Answer(Value::List(elements)) = reading {
                expected_count += get_elements(&case.expected).len();
                actual_count += elements.len();
                found_count += count_found_elements(case, reading);
            }
        }
        !has_pair_outputs(&cases)
            && found_count >= MIN_FOUND_ELEMENT_COUNT
            && 2 * found_count > expected_count.min(actual_count)
    }
}

fn has_pair_outputs(cases: &[TestCase]) -> bool {
    cases.iter().all(|case| get_elements(&case.expected).len() == 2)
}
