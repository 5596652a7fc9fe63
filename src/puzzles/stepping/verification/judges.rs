//! LeetCode's two versions of Stepping Numbers. Both count single digits.

use num_bigint::{BigInt, BigUint};
use rand::RngExt;

use super::{build_arguments, generate_narrow_ranges, generate_random_ranges, get_bounds};
use crate::puzzle::{Arguments, Diagnosis, Interface, Judge, Parameter, Specification, Trial};
use crate::stepping::{Order, Range, SingleDigits, Stepping};
use crate::value::{Convert, Type, Value};
use crate::{Number, Seed};

const MAX_LISTED_BOUND: i64 = 2_000_000_000;
const MAX_COUNTED_DIGITS: usize = 100;
const MODULUS: u32 = 1_000_000_007;

const BASE_SPECIFICATION: Specification = Specification {
    accepts_output: |trial| trial.actual == trial.expected,
    generate_extras: |_| Vec::new(),
    ..Specification::from_puzzle::<Stepping>()
};

pub const JUDGES: &[Judge] = &[
    Judge {
        name: "leetcode-1215",
        summary: "Stepping Numbers: the sorted list, for bounds from 0 to 2e9",
        interface: Interface::Function("countSteppingNumbers"),
        specification: Specification {
            solve: list_numbers,
            list_examples: || [0..=21, 10..=15, 300..=500].map(build_list_arguments).into(),
            generate_inputs: Some(generate_list_inputs),
            is_in_range: is_list_input,
            shrink_input: super::shrink_input,
            diagnose_failure: diagnose_list,
            ..BASE_SPECIFICATION
        },
    },
    Judge {
        name: "leetcode-2801",
        summary: "Count Stepping Numbers in Range: modulo 1e9 + 7, for strings of up to 100 digits",
        interface: Interface::Function("countSteppingNumbers"),
        specification: Specification {
            parameters: &[
                Parameter::new("low", Type::String, "The lower bound, inclusive"),
                Parameter::new("high", Type::String, "The upper bound, inclusive"),
            ],
            output_type: Type::Integer,
            solve: count_numbers,
            list_examples: list_count_examples,
            generate_inputs: Some(generate_count_inputs),
            is_in_range: is_count_input,
            diagnose_failure: diagnose_count,
            ..BASE_SPECIFICATION
        },
    },
];

fn build_list_arguments(bounds: std::ops::RangeInclusive<i64>) -> Arguments {
    build_arguments(*bounds.start(), *bounds.end())
}

fn list_numbers(arguments: &Arguments) -> Option<Value> {
    let (low, high) = get_bounds(arguments)?.into_inner();
    let range = Range::between(low, high).with(SingleDigits::Included);
    let numbers = range.iter(Order::Ascending).map(|number| Value::Integer(number.to_bigint()));
    Some(Value::List(numbers.collect()))
}

fn generate_list_inputs(seed: Seed) -> Vec<Arguments> {
    let mut inputs = generate_narrow_ranges(0..=130, 0..=3);
    inputs.extend(generate_random_ranges(0..=10_000, seed));
    inputs.extend(generate_random_ranges(0..=MAX_LISTED_BOUND, seed));
    inputs.push(build_arguments(0, MAX_LISTED_BOUND));
    inputs
}

fn is_list_input(arguments: &Arguments) -> bool {
    get_bounds(arguments).is_some_and(|bounds| {
        !bounds.is_empty() && *bounds.start() >= 0 && *bounds.end() <= MAX_LISTED_BOUND
    })
}

fn diagnose_list(trials: &[Trial]) -> Option<Diagnosis> {
    let omits_single_digits = |trial: &Trial| {
        let Value::List(expected) = &trial.expected else { return false };
        let is_kept = |number: &&Value| **number > 9i64.to_value();
        trial.actual == Value::List(expected.iter().filter(is_kept).cloned().collect())
    };
    trials.iter().all(omits_single_digits).then_some(Diagnosis {
        name: "single digits left out",
        advice: "For this judge, 0 to 9 are stepping numbers.",
    })
}

fn build_count_arguments(low: impl ToString, high: impl ToString) -> Arguments {
    Arguments(vec![low.to_string().to_value(), high.to_string().to_value()])
}

fn list_count_examples() -> Vec<Arguments> {
    let examples = [[1, 11], [90, 101], [300, 500], [100, 999]];
    examples.map(|[low, high]| build_count_arguments(low, high)).into()
}

fn count_numbers(arguments: &Arguments) -> Option<Value> {
    let low: Number = String::from_value(&arguments.0[0])?.parse().ok()?;
    let high: Number = String::from_value(&arguments.0[1])?.parse().ok()?;
    let count: BigUint = Range::new(low, high).ok()?.with(SingleDigits::Included).count();
    Some((count % MODULUS).to_value())
}

fn generate_count_inputs(seed: Seed) -> Vec<Arguments> {
    let mut inputs = Vec::new();
    for high in 1..=25 {
        inputs.extend((1..=high).map(|low| build_count_arguments(low, high)));
    }
    let mut rng = seed.create_rng();
    for digit_count in 2..=MAX_COUNTED_DIGITS {
        let low_digit_count = rng.random_range(1..=digit_count);
        let low = generate_bound(low_digit_count, &mut rng);
        let high = generate_bound(digit_count, &mut rng);
        inputs.push(build_count_arguments((&low).min(&high), (&low).max(&high)));
    }
    inputs.push(build_count_arguments(1, "9".repeat(MAX_COUNTED_DIGITS)));
    inputs
}

/// Most adjacent digits differ by 1, because a count depends only on the bound's stepping prefix.
fn generate_bound(digit_count: usize, rng: &mut impl RngExt) -> BigUint {
    let mut digit: u8 = rng.random_range(1..=9);
    let mut bound = BigUint::from(digit);
    for _ in 1..digit_count {
        digit = if rng.random_ratio(1, 10) {
            rng.random_range(0..=9)
        } else if digit == 9 || (digit > 0 && rng.random()) {
            digit - 1
        } else {
            digit + 1
        };
        bound = bound * 10u8 + digit;
    }
    bound
}

fn is_count_input(arguments: &Arguments) -> bool {
    let parse_bound = |value| {
        let text = String::from_value(value)?;
        let is_allowed = !text.starts_with('0') && text.len() <= MAX_COUNTED_DIGITS;
        text.parse::<BigUint>().ok().filter(|_| is_allowed)
    };
    match (parse_bound(&arguments.0[0]), parse_bound(&arguments.0[1])) {
        (Some(low), Some(high)) => low <= high,
        _ => false,
    }
}

fn diagnose_count(trials: &[Trial]) -> Option<Diagnosis> {
    let is_congruent = |trial: &Trial| match (&trial.actual, &trial.expected) {
        (Value::Integer(actual), Value::Integer(expected)) => {
            (actual - expected) % MODULUS == BigInt::ZERO
        }
        _ => false,
    };
    trials.iter().all(is_congruent).then_some(Diagnosis {
        name: "result not reduced",
        advice: "Reduce the result modulo 1e9 + 7 after the last subtraction, which can be negative.",
    })
}
