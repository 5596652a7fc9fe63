//! The inputs on which a user's solution to Stepping Numbers is verified.

mod judges;
mod mistakes;

use std::ops::RangeInclusive;

use rand::RngExt;

pub use self::judges::JUDGES;
use super::{Range, Stepping};
use crate::Seed;
use crate::puzzle::{Arguments, Case, Extra, Puzzle, Specification, find_mistake};
use crate::value::Convert;

const TASK_RANGE: RangeInclusive<i64> = 100..=999;
const MAX_EXHAUSTIVE_WIDTH: i64 = 3;
const RANDOM_INPUT_COUNT: usize = 40;

pub const SPECIFICATION: Specification = Specification {
    ignores_order: true,
    list_examples,
    generate_inputs: Some(generate_inputs),
    generate_extras,
    is_in_range,
    shrink_input,
    diagnose_failure: |trials| find_mistake(mistakes::MISTAKES, trials),
    build_default_input: Some(build_task_arguments),
    ..Specification::from_puzzle::<Stepping>()
};

impl Range {
    /// Converts the bounds to the arguments of a solution's function.
    pub fn to_arguments(&self) -> Arguments {
        Arguments(self.bounds().map(|bound| bound.to_bigint().to_value()).into())
    }
}

fn build_arguments(low: i64, high: i64) -> Arguments {
    Arguments(vec![low.to_value(), high.to_value()])
}

fn build_task_arguments() -> Arguments {
    build_arguments(*TASK_RANGE.start(), *TASK_RANGE.end())
}

fn get_bounds(arguments: &Arguments) -> Option<RangeInclusive<i64>> {
    Some(i64::from_value(&arguments.0[0])?..=i64::from_value(&arguments.0[1])?)
}

fn list_examples() -> Vec<Arguments> {
    let cases = Stepping::CASES.iter().map(Case::parse_arguments::<Stepping>);
    cases.chain([build_task_arguments()]).collect()
}

fn generate_inputs(seed: Seed) -> Vec<Arguments> {
    let mut inputs = generate_narrow_ranges(TASK_RANGE, 1..=MAX_EXHAUSTIVE_WIDTH);
    inputs.extend(generate_random_ranges(TASK_RANGE, seed));
    inputs.push(build_task_arguments());
    inputs
}

/// Lists every range within `limits` for which `high - low` is one of `widths`.
fn generate_narrow_ranges(
    limits: RangeInclusive<i64>,
    widths: RangeInclusive<i64>,
) -> Vec<Arguments> {
    let mut inputs = Vec::new();
    for width in widths {
        for low in *limits.start()..=limits.end() - width {
            inputs.push(build_arguments(low, low + width));
        }
    }
    inputs
}

/// Generates ranges within `limits`, the narrowest first.
fn generate_random_ranges(limits: RangeInclusive<i64>, seed: Seed) -> Vec<Arguments> {
    let mut rng = seed.create_rng();
    let mut ranges = Vec::new();
    for _ in 0..RANDOM_INPUT_COUNT {
        let low = rng.random_range(limits.clone());
        ranges.push(low..=rng.random_range(low..=*limits.end()));
    }
    ranges.sort_by_key(|range| range.end() - range.start());
    ranges.iter().map(|range| build_arguments(*range.start(), *range.end())).collect()
}

fn generate_extras(_seed: Seed) -> Vec<Extra> {
    vec![
        Extra::new("equal bounds", [build_arguments(121, 121), build_arguments(122, 122)]),
        Extra::new("reversed bounds", [build_arguments(500, 300)]),
        Extra::new("longer numbers", [build_arguments(1000, 12_345)]),
        Extra::new("negatives", [build_arguments(-350, -300)]),
    ]
}

fn is_in_range(arguments: &Arguments) -> bool {
    get_bounds(arguments).is_some_and(|bounds| {
        let (low, high) = bounds.into_inner();
        low < high && TASK_RANGE.contains(&low) && TASK_RANGE.contains(&high)
    })
}

/// Moves either bound inward: by half of the width, then by a quarter and so on.
fn shrink_input(arguments: &Arguments) -> Vec<Arguments> {
    let Some(bounds) = get_bounds(arguments) else { return Vec::new() };
    let (low, high) = bounds.into_inner();
    let mut candidates = Vec::new();
    let mut step = (high - low + 1) / 2;
    while step > 0 {
        candidates.push(build_arguments(low, high - step));
        candidates.push(build_arguments(low + step, high));
        step /= 2;
    }
    candidates
}
