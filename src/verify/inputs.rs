//! The inputs that a solution is run on, each with its expected output.

use std::collections::HashMap;
use std::panic;

use itertools::Itertools;
use rand::seq::{IndexedRandom, SliceRandom};

use crate::Seed;
use crate::puzzle::{Arguments, Specification};
use crate::value::Value;

/// A sample includes this many of the smallest inputs, and of the largest.
const SAMPLED_END_LENGTH: usize = 3;
const VARIATIONS_PER_EXAMPLE: usize = 40;

#[derive(Clone, Debug)]
pub struct TestCase {
    pub arguments: Arguments,
    pub expected: Value,
}

impl TestCase {
    /// Returns `None` if the arguments are invalid.
    pub fn new(specification: &Specification, arguments: Arguments) -> Option<Self> {
        // A new puzzle may not validate its input yet, and its solver may panic on a variation.
        let expected = panic::catch_unwind(|| (specification.solve)(&arguments)).ok()??;
        Some(Self { arguments, expected })
    }

    /// Returns `None` if the arguments are invalid, or outside the task's range.
    pub fn new_in_range(specification: &Specification, arguments: Arguments) -> Option<Self> {
        if (specification.is_in_range)(&arguments) {
            Self::new(specification, arguments)
        } else {
            None
        }
    }
}

fn build_cases(specification: &Specification, inputs: Vec<Arguments>) -> Vec<TestCase> {
    let build_case = |arguments| TestCase::new_in_range(specification, arguments);
    inputs.into_iter().unique().filter_map(build_case).collect()
}

pub fn list_examples(specification: &Specification) -> Vec<TestCase> {
    build_cases(specification, (specification.list_examples)())
}

/// Generates the cases beyond the examples, in order of size.
pub fn generate_cases(specification: &Specification, seed: Seed) -> Vec<TestCase> {
    let inputs = match specification.generate_inputs {
        Some(generate_inputs) => generate_inputs(seed),
        None => generate_variations(&(specification.list_examples)(), seed),
    };
    build_cases(specification, inputs)
}

/// Rearranges the examples without introducing new values, so that most results stay in range.
fn generate_variations(examples: &[Arguments], seed: Seed) -> Vec<Arguments> {
    let mut rng = seed.create_rng();
    let mut variations = Vec::new();
    for example in examples {
        for index in (0..example.0.len()).cycle().take(VARIATIONS_PER_EXAMPLE) {
            let other_example = examples.choose(&mut rng).unwrap_or(example);
            let mut variation = example.clone();
            variation.0[index] = match &other_example.0[index] {
                Value::List(elements) => Value::List(shuffle_copy(elements, &mut rng)),
                Value::String(text) => {
                    let characters = shuffle_copy(&text.chars().collect_vec(), &mut rng);
                    Value::String(String::from_iter(characters))
                }
                value => value.clone(),
            };
            variations.push(variation);
        }
    }
    variations.sort_by_cached_key(|arguments| arguments.to_string().len());
    variations
}

fn shuffle_copy<T: Clone>(elements: &[T], rng: &mut impl rand::Rng) -> Vec<T> {
    let mut copy = elements.to_vec();
    copy.shuffle(rng);
    copy
}

/// Samples `cases` in order, with as many different expected outputs as possible.
pub fn sample_cases(cases: &[TestCase], sample_size: usize, seed: Seed) -> Vec<TestCase> {
    let mut indexes = shuffle_copy(&(0..cases.len()).collect_vec(), &mut seed.create_rng());
    let mut output_counts: HashMap<&Value, usize> = HashMap::new();
    indexes.sort_by_cached_key(|&index| {
        if index < SAMPLED_END_LENGTH || index + SAMPLED_END_LENGTH >= cases.len() {
            return 0;
        }
        let output_count = output_counts.entry(&cases[index].expected).or_default();
        *output_count += 1;
        *output_count
    });
    indexes.into_iter().take(sample_size).sorted().map(|index| cases[index].clone()).collect()
}
