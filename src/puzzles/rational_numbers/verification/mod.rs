//! The inputs on which a user's solution to Rational Numbers is verified.

mod generator;
mod mistakes;

use super::RationalNumbers;
use crate::Seed;
use crate::puzzle::shrink_arguments;
use crate::puzzle::{Arguments, Extra, Interface, Judge, Specification, find_mistake};
use crate::value::{Convert, Value};

/// LeetCode's limit on each of the three parts of a decimal.
const MAX_PART_DIGITS: usize = 4;
/// The longest example of the task has 6 digits.
const MAX_TOTAL_DIGITS: usize = 7;

pub const SPECIFICATION: Specification = Specification {
    generate_inputs: Some(generator::generate_inputs),
    generate_extras,
    is_in_range: |arguments| all_decimals(arguments, is_task_decimal),
    shrink_input,
    diagnose_failure: |trials| find_mistake(mistakes::MISTAKES, trials),
    ..Specification::from_puzzle::<RationalNumbers>()
};

pub const JUDGES: &[Judge] = &[Judge {
    name: "leetcode-972",
    summary: "Equal Rational Numbers: parts of up to 4 digits, and the point is optional",
    interface: Interface::Function("isRationalEqual"),
    specification: Specification {
        generate_extras: |_| Vec::new(),
        is_in_range: |arguments| all_decimals(arguments, is_leetcode_decimal),
        ..SPECIFICATION
    },
}];

fn build_arguments(first: &str, second: &str) -> Arguments {
    Arguments(vec![first.to_owned().to_value(), second.to_owned().to_value()])
}

fn all_decimals(arguments: &Arguments, predicate: fn(&str) -> bool) -> bool {
    arguments.0.iter().all(|value| matches!(value, Value::String(text) if predicate(text)))
}

fn is_leetcode_decimal(text: &str) -> bool {
    let has_integer_part = text.starts_with(|character: char| character.is_ascii_digit());
    let has_leading_zero = matches!(text.as_bytes(), [b'0', b'0'..=b'9', ..]);
    let has_short_parts = text.split(['.', '(', ')']).all(|part| part.len() <= MAX_PART_DIGITS);
    has_integer_part && !has_leading_zero && has_short_parts
}

/// Every example of the task has a point, even `13.`.
fn is_task_decimal(text: &str) -> bool {
    let digit_count = text.bytes().filter(u8::is_ascii_digit).count();
    is_leetcode_decimal(text) && text.contains('.') && digit_count <= MAX_TOTAL_DIGITS
}

fn generate_extras(_seed: Seed) -> Vec<Extra> {
    let many_ones = "1".repeat(20);
    vec![
        Extra::new(
            "integers without a point",
            [build_arguments("1", "2"), build_arguments("1", "1."), build_arguments("9.(9)", "10")],
        ),
        Extra::new(
            "long parts",
            [
                build_arguments("0.(0100101001001)", "0.(01001010)"),
                build_arguments("0.(1)", &format!("0.{many_ones}(2)")),
                build_arguments("0.(1)", &format!("0.{many_ones}({many_ones})")),
            ],
        ),
    ]
}

/// Shrinking one decimal at a time would make an equal pair unequal, so each digit is also
/// replaced in both at once.
fn shrink_input(arguments: &Arguments) -> Vec<Arguments> {
    let mut candidates = shrink_arguments(arguments);
    if let [Value::String(first), Value::String(second)] = &arguments.0[..] {
        for digit in ('2'..='9').filter(|&digit| first.contains(digit) || second.contains(digit)) {
            for smaller_digit in ["0", "1"] {
                let [first, second] =
                    [first, second].map(|text| text.replace(digit, smaller_digit));
                candidates.push(build_arguments(&first, &second));
            }
        }
    }
    candidates
}
