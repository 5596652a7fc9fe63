//! The mistakes that published solutions to Rational Numbers make. Each reports some equal decimals
//! as unequal.

use itertools::iproduct;

use crate::puzzle::{Mistake, Puzzle};
use crate::rational_numbers::{Decimal, RationalNumbers};

pub const MISTAKES: &[Mistake<RationalNumbers>] = &[
    Mistake {
        name: "repeating nines",
        advice: "0.(9) equals 1, and 0.09(9) equals 0.1. The carry can reach the integer part.",
        explains: |pair, actual| is_correct_unless(pair, *actual, has_repeating_nines),
    },
    Mistake {
        name: "trailing zeros",
        advice: "0.1, 0.10 and 0.1(0) are equal.",
        explains: |pair, actual| is_correct_unless(pair, *actual, has_only_repeating_zeros),
    },
    Mistake {
        name: "repeating nines and trailing zeros",
        advice: "A terminating decimal has several notations: 0.1, 0.10, 0.1(0) and 0.0(9).",
        explains: |pair, actual| {
            is_correct_unless(pair, *actual, |pair| {
                has_repeating_nines(pair) || has_only_repeating_zeros(pair)
            })
        },
    },
    Mistake {
        name: "floating point",
        advice: "Two notations of one value can round differently. Compare fractions of integers.",
        explains: |pair, actual| is_correct_unless(pair, *actual, can_round_differently),
    },
];

/// Returns whether `actual` is correct, or is `false` for a pair on which the mistake has an effect.
fn is_correct_unless(
    pair: &[Decimal; 2],
    actual: bool,
    is_affected: fn(&[Decimal; 2]) -> bool,
) -> bool {
    actual == RationalNumbers::solve(pair) || (!actual && is_affected(pair))
}

fn has_repeating_nines(pair: &[Decimal; 2]) -> bool {
    pair.iter().any(|decimal| decimal.repetend.bytes().all(|digit| digit == b'9'))
}

fn has_only_repeating_zeros(pair: &[Decimal; 2]) -> bool {
    pair.iter().all(|decimal| decimal.repetend.bytes().all(|digit| digit == b'0'))
}

fn can_round_differently([first, second]: &[Decimal; 2]) -> bool {
    iproduct!(list_approximations(first), list_approximations(second)).any(|(a, b)| a != b)
}

/// Converts to a float in both usual ways: by summing the parts, and by parsing an expansion.
fn list_approximations(decimal: &Decimal) -> [f64; 2] {
    let Decimal { integer_part, prefix, repetend } = decimal;
    let parse_digits = |digits: &str| digits.parse::<f64>().unwrap_or(0.0);
    let scale = 10f64.powi(prefix.len() as i32);
    let repeating_value = parse_digits(repetend) / parse_digits(&"9".repeat(repetend.len()));
    [
        parse_digits(integer_part) + parse_digits(prefix) / scale + repeating_value / scale,
        parse_digits(&format!("{integer_part}.{prefix}{}", repetend.repeat(20))),
    ]
}
