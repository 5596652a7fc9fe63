//! The table of styles, in the order that one would discover them.

mod arithmetic;
mod blocks;
mod overlap;
mod pattern;
mod queue;
mod string;
pub(super) mod successor;
mod three_digits;

use std::io::{self, Write};
use std::ops::RangeInclusive;

use num_bigint::BigInt;

use super::split::{Delimiters, FixedLengthRange};
use super::{Order, Range};
use crate::puzzle::{Limit, Solver};
use crate::style::{Style, style};

/// Every way to list stepping numbers, from simplest to fastest.
pub const STYLES: &[Style<Method>] = &[
    style!(three_digits, Method::from_three_digit_predicate(three_digits::is_stepping)),
    style!(arithmetic, Method::from_predicate(arithmetic::is_stepping)),
    style!(string, Method::from_predicate(string::is_stepping)),
    style!(overlap, Method::from_predicate(overlap::is_stepping)),
    style!(pattern, Method::from_predicate(pattern::is_stepping)),
    style!(queue, Method::from_generator(queue::list_numbers)),
    style!(successor, Method::from_stream(successor::write_numbers)),
    style!(blocks, Method::from_stream(blocks::write_numbers)),
];

/// How a style finds stepping numbers. [`Range::write`] runs one.
#[derive(Clone, Copy, Debug)]
pub struct Method {
    pub(super) algorithm: Algorithm,
    limits: &'static [Limit<Range>],
}

#[derive(Clone, Copy, Debug)]
pub(super) enum Algorithm {
    /// Tests one magnitude. It is called for every number in the range.
    Predicate(fn(u64) -> bool),
    /// Builds the complete ascending list of magnitudes.
    Generator(fn(RangeInclusive<u64>) -> Vec<u64>),
    /// Writes the numbers of one length, for any length and base.
    Stream(fn(&FixedLengthRange, &mut dyn Write) -> io::Result<()>),
}

impl Method {
    const fn from_three_digit_predicate(is_stepping: fn(u64) -> bool) -> Self {
        Self { algorithm: Algorithm::Predicate(is_stepping), limits: THREE_DIGIT_LIMITS }
    }

    const fn from_predicate(is_stepping: fn(u64) -> bool) -> Self {
        let limits = &[DECIMAL_LIMIT, U64_LIMIT, CANDIDATE_LIMIT];
        Self { algorithm: Algorithm::Predicate(is_stepping), limits }
    }

    const fn from_generator(list_numbers: fn(RangeInclusive<u64>) -> Vec<u64>) -> Self {
        Self { algorithm: Algorithm::Generator(list_numbers), limits: &[DECIMAL_LIMIT, U64_LIMIT] }
    }

    const fn from_stream(write: fn(&FixedLengthRange, &mut dyn Write) -> io::Result<()>) -> Self {
        Self { algorithm: Algorithm::Stream(write), limits: &[] }
    }
}

impl Solver<Range, Vec<BigInt>> for Method {
    fn solve(&self, range: &Range) -> Vec<BigInt> {
        let mut text = Vec::new();
        range
            .write_delimited(self, Order::Ascending, Delimiters::LINES, &mut text)
            .expect("writing to a vector cannot fail");
        let radix = range.low.base().get().into();
        let lines = text.split(|&byte| byte == b'\n').filter(|line| !line.is_empty());
        lines.map(|line| BigInt::parse_bytes(line, radix).expect("a line is a number")).collect()
    }

    fn get_limits(&self) -> &[Limit<Range>] {
        self.limits
    }
}

const DECIMAL_LIMIT: Limit<Range> = Limit {
    quantity: "the base",
    measure: |range| range.low.base().get().into(),
    allowed: 10..=10,
};
/// Every number of 19 digits fits in `u64`.
const U64_LIMIT: Limit<Range> =
    Limit { quantity: "the digit count", measure: count_max_digits, allowed: 1..=19 };
const CANDIDATE_LIMIT: Limit<Range> = Limit {
    quantity: "the count of numbers to test",
    measure: count_candidates,
    allowed: 0..=1_000_000_000,
};
const THREE_DIGIT_LIMITS: &[Limit<Range>] = &[
    DECIMAL_LIMIT,
    Limit { quantity: "the digit count", measure: count_max_digits, allowed: 3..=3 },
    Limit { quantity: "the digit count", measure: count_min_digits, allowed: 3..=3 },
];

pub(super) fn count_max_digits(range: &Range) -> u64 {
    range.low.digits().len().max(range.high.digits().len()) as u64
}

fn count_min_digits(range: &Range) -> u64 {
    let contains_zero = range.low.is_negative() != range.high.is_negative();
    if contains_zero { 1 } else { range.low.digits().len().min(range.high.digits().len()) as u64 }
}

/// Counts the numbers that a predicate must test. The range must be within [`U64_LIMIT`].
pub(super) fn count_candidates(range: &Range) -> u64 {
    let mut count: u64 = 0;
    for side in range.split_by_sign(Order::Ascending) {
        let magnitudes = side.to_u64_range();
        count = count.saturating_add(magnitudes.end() - magnitudes.start() + 1);
    }
    count
}
