//! The ways in which published solutions have misread Stepping Numbers.

use itertools::Itertools;
use num_bigint::BigInt;

use crate::puzzle::Mistake;
use crate::stepping::{Range, Stepping};

pub const MISTAKES: &[Mistake<Stepping>] = &[
    Mistake {
        name: "bounds left out",
        advice: "LOW and HIGH both belong to the range.",
        explains: |range, actual| matches_rule(range, actual, |steps| steps.iter().all(is_step)),
    },
    Mistake {
        name: "upward only",
        advice: "A step may go down too, as in 654, or down and then up, as in 101.",
        explains: |range, actual| matches_rule(range, actual, |steps| steps == [1, 1]),
    },
    Mistake {
        name: "one direction only",
        advice: "Each pair of digits is checked independently, so 656 is a stepping number.",
        explains: |range, actual| {
            matches_rule(range, actual, |steps| steps == [1, 1] || steps == [-1, -1])
                || matches_digit_rule(range, actual, is_monotonic_without_zero)
        },
    },
    Mistake {
        name: "9 next to 0",
        advice: "The digits do not wrap around: 890 is not a stepping number.",
        explains: |range, actual| {
            matches_rule(range, actual, |steps| {
                steps.iter().all(|step| matches!(step.abs(), 1 | 9))
            })
        },
    },
    Mistake {
        name: "equal digits",
        advice: "Adjacent digits must differ by exactly 1, not by at most 1.",
        explains: |range, actual| {
            matches_rule(range, actual, |steps| steps.iter().all(|step| step.abs() <= 1))
        },
    },
    Mistake {
        name: "one pair is enough",
        advice: "Every pair of adjacent digits must differ by 1, the first and the last alike.",
        explains: |range, actual| {
            matches_rule(range, actual, |steps| steps.iter().any(is_step))
                || matches_rule(range, actual, |steps| steps.first().is_some_and(is_step))
                || matches_rule(range, actual, |steps| steps.last().is_some_and(is_step))
        },
    },
    Mistake {
        name: "the digit 0 lost",
        advice: "0 is adjacent to 1, as in 101 and 210. Does a condition treat the digit 0 as false?",
        explains: |range, actual| {
            matches_digit_rule(range, actual, |digits| {
                !digits.contains(&0) && compute_steps(digits).iter().all(is_step)
            })
        },
    },
];

fn is_step(difference: &i8) -> bool {
    difference.abs() == 1
}

fn is_monotonic_without_zero(digits: &[i8]) -> bool {
    !digits.contains(&0) && matches!(compute_steps(digits)[..], [1, 1] | [-1, -1])
}

fn compute_steps(digits: &[i8]) -> Vec<i8> {
    digits.array_windows().map(|[left, right]| right - left).collect()
}

/// Like [`matches_digit_rule`], for a rule on the differences between adjacent digits.
fn matches_rule(range: &Range, actual: &[BigInt], accepts_steps: fn(&[i8]) -> bool) -> bool {
    matches_digit_rule(range, actual, |digits| accepts_steps(&compute_steps(digits)))
}

/// Returns whether `actual` lists the numbers in `range` that `accepts_digits` accepts. A bound may
/// be missing, because many solutions make that mistake as well as another.
fn matches_digit_rule(
    range: &Range,
    actual: &[BigInt],
    accepts_digits: impl Fn(&[i8]) -> bool,
) -> bool {
    let [Ok(low), Ok(high)] = range.bounds().map(|bound| u16::try_from(bound.to_bigint())) else {
        return false;
    };
    let is_required =
        |number: u16| (number != low && number != high) || actual.contains(&number.into());
    let accepted = (low..=high).filter(|&number| {
        let digits =
            number.to_string().bytes().map(|byte| (byte - b'0').cast_signed()).collect_vec();
        accepts_digits(&digits) && is_required(number)
    });
    accepted.map(BigInt::from).eq(actual.iter().cloned())
}
