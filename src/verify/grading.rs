//! Comparing what a solution did on one case with the expected output.

use itertools::Itertools;

use super::inputs::TestCase;
use super::invocation::{Invocation, Observation};
use super::output::{Output, Reader, Reading};
use super::{Failure, Problem};
use crate::puzzle::{Diagnosis, Specification, Trial};
use crate::text::truncate_text;
use crate::value::Value;

const MAX_PRINTED_LENGTH: usize = 400;

/// Decides whether an observation is the expected output.
#[derive(Clone)]
pub struct Grader {
    pub specification: Specification,
    pub reader: Reader,
}

/// The result of one case.
#[derive(Clone)]
pub struct Outcome {
    pub case: TestCase,
    pub observation: Observation,
    pub reading: Reading,
    /// `None` if the case passed.
    pub problem: Option<Problem>,
    /// Whether a failure is certainly the solution's, and not the reader's.
    pub is_conclusive: bool,
}

impl Grader {
    pub fn grade_observation(&self, case: &TestCase, observation: &Observation) -> Outcome {
        let output = Output::new(observation, &self.specification);
        let reading = self.read_answer(case, &output);
        let problem = match &reading {
            _ if observation.error.is_some() => observation.get_problem(),
            Reading::NoAnswer => Some(Problem::NoAnswer),
            _ if self.is_correct(case, &reading) => None,
            _ => Some(Problem::WrongAnswer),
        };
        let is_conclusive = match (problem, &reading) {
            (None | Some(Problem::NoAnswer), _) => false,
            (_, Reading::Answer(actual)) => {
                let missing_values = subtract_elements(&case.expected, actual);
                !self.reader.may_have_overlooked(&missing_values, &output, &case.arguments)
            }
            _ => true,
        };
        Outcome {
            case: case.clone(),
            observation: observation.clone(),
            reading,
            problem,
            is_conclusive,
        }
    }

    pub fn read_answer(&self, case: &TestCase, output: &Output) -> Reading {
        let mut reading = self.reader.read_answer(output, &case.arguments);
        if self.specification.ignores_order
            && let Reading::Answer(Value::List(elements)) = &mut reading
        {
            elements.sort();
        }
        reading
    }

    pub fn is_correct(&self, case: &TestCase, reading: &Reading) -> bool {
        let Reading::Answer(actual) = reading else { return false };
        *actual == case.expected
            || (self.specification.ignores_order && has_same_elements(&case.expected, actual))
            || (self.specification.accepts_output)(&build_trial(case, actual))
    }

    /// Returns the known mistake that explains every answer, if at least one answer is wrong.
    pub fn diagnose_failure(&self, outcomes: &[Outcome]) -> Option<Diagnosis> {
        let mut trials = Vec::new();
        let mut has_wrong_answer = false;
        for outcome in outcomes {
            if let Reading::Answer(actual) = &outcome.reading {
                trials.push(build_trial(&outcome.case, actual));
                has_wrong_answer |= outcome.problem.is_some();
            }
        }
        if has_wrong_answer { (self.specification.diagnose_failure)(&trials) } else { None }
    }
}

fn build_trial(case: &TestCase, actual: &Value) -> Trial {
    Trial {
        arguments: case.arguments.clone(),
        expected: case.expected.clone(),
        actual: actual.clone(),
    }
}

fn has_same_elements(expected: &Value, actual: &Value) -> bool {
    get_elements(expected).iter().sorted().eq(get_elements(actual).iter().sorted())
}

/// Treats a scalar as a list of one element.
pub fn get_elements(value: &Value) -> &[Value] {
    match value {
        Value::List(elements) => elements,
        _ => std::slice::from_ref(value),
    }
}

/// Returns the multiset difference, in the order of `minuend`.
fn subtract_elements(minuend: &Value, subtrahend: &Value) -> Vec<Value> {
    let mut counts = get_elements(subtrahend).iter().counts();
    let mut difference = Vec::new();
    for element in get_elements(minuend) {
        match counts.get_mut(element) {
            Some(count @ 1..) => *count -= 1,
            _ => difference.push(element.clone()),
        }
    }
    difference
}

/// Counts the expected elements in a list. One that is also an argument could be an echo, so it
/// does not count.
pub fn count_found_elements(case: &TestCase, reading: &Reading) -> usize {
    let Reading::Answer(actual @ Value::List(_)) = reading else { return 0 };
    let count_elements = |elements: &[Value]| {
        elements.iter().filter(|element| !case.arguments.0.contains(element)).count()
    };
    count_elements(get_elements(&case.expected))
        - count_elements(&subtract_elements(&case.expected, actual))
}

impl Outcome {
    /// Returns whether the answer has the expected elements, in any order.
    pub fn is_reordering(&self) -> bool {
        let Reading::Answer(actual) = &self.reading else { return false };
        self.observation.error.is_none() && has_same_elements(&self.case.expected, actual)
    }

    pub fn build_failure(&self, invocation: &Invocation) -> Option<Failure> {
        let Observation { stdout, stderr, error, .. } = &self.observation;
        let expected = &self.case.expected;
        let given = match (error, &self.reading) {
            (Some(error), _) => format!("no answer: it {}", error.description),
            (None, Reading::Answer(actual)) => format_output(actual),
            (None, Reading::WrongType(text)) => text.clone(),
            (None, Reading::NoAnswer) => "no answer".to_owned(),
        };
        let mut missing = Vec::new();
        let mut extra = Vec::new();
        if let Reading::Answer(actual @ Value::List(_)) = &self.reading {
            missing = subtract_elements(expected, actual);
            extra = subtract_elements(actual, expected);
        }
        let printed = truncate_text(stdout, MAX_PRINTED_LENGTH).split_whitespace().join(" ");
        let has_more_output = !given.starts_with(printed.trim_suffix("..."));
        Some(Failure {
            problem: self.problem?,
            input: invocation.format_input(&self.case.arguments),
            expected: format_output(expected),
            given,
            missing,
            extra,
            printed: has_more_output.then_some(printed),
            stderr: stderr.clone(),
        })
    }
}

fn format_output(value: &Value) -> String {
    match value {
        Value::List(elements) if elements.is_empty() => "nothing".to_owned(),
        _ => get_elements(value).iter().join(" "),
    }
}
