//! Generating pairs of decimals that are equal, or nearly so.
//!
//! Two independent random decimals are almost never equal, so the second of a random pair is the
//! first in another notation, sometimes with one digit changed.

use itertools::{Itertools, iproduct};
use rand::RngExt;

use super::{MAX_PART_DIGITS, build_arguments};
use crate::Seed;
use crate::puzzle::Arguments;

const RANDOM_PAIR_COUNT: usize = 3000;

/// The parts of a decimal as it is written. Unlike a parsed one, it may have no repetend.
#[derive(Clone)]
struct Parts {
    integer: u32,
    prefix: String,
    repetend: String,
}

pub fn generate_inputs(seed: Seed) -> Vec<Arguments> {
    let short_decimals = list_short_decimals();
    let mut pairs = iproduct!(short_decimals.clone(), short_decimals).collect_vec();
    pairs.extend(list_carry_pairs());
    let mut rng = seed.create_rng();
    for _ in 0..RANDOM_PAIR_COUNT {
        pairs.push(generate_pair(&mut rng));
    }
    pairs.sort_by_key(|(first, second)| first.len() + second.len());
    pairs.iter().unique().map(|(first, second)| build_arguments(first, second)).collect()
}

/// Lists the decimals below 2 whose other parts are empty, `0`, `1` or `9`.
fn list_short_decimals() -> Vec<String> {
    let parts = ["", "0", "1", "9"];
    let mut decimals = vec!["0".to_owned(), "1".to_owned()];
    for (integer, prefix, repetend) in iproduct!(0..=1, parts, parts) {
        let parts = Parts { integer, prefix: prefix.to_owned(), repetend: repetend.to_owned() };
        decimals.push(parts.format_decimal());
    }
    decimals
}

/// Lists pairs such as `0.01` and `0.00(9)`, for each digit at each index of the prefix. Rounding
/// errors show on only some of them, which random pairs often miss.
fn list_carry_pairs() -> Vec<(String, String)> {
    let mut pairs = Vec::new();
    for (integer, width, digit) in iproduct!(0..=1, 1..=MAX_PART_DIGITS, 1..=9) {
        let mut parts =
            Parts { integer, prefix: format!("{digit:0width$}"), repetend: String::new() };
        let terminating_decimal = parts.format_decimal();
        parts.end_in_nines();
        pairs.push((terminating_decimal, parts.format_decimal()));
    }
    pairs
}

fn generate_pair(rng: &mut impl RngExt) -> (String, String) {
    let integer_digit_count = rng.random_range(0..=MAX_PART_DIGITS as u32);
    let original = Parts {
        integer: rng.random_range(0..10u32.pow(integer_digit_count)),
        prefix: generate_digits(rng),
        repetend: generate_digits(rng),
    };
    let first = original.clone().rewrite_notation(rng);
    let mut second = original.rewrite_notation(rng);
    if rng.random() {
        second.change_value(rng);
    }
    (first.format_decimal(), second.format_decimal())
}

fn generate_digits(rng: &mut impl RngExt) -> String {
    let digit_count = rng.random_range(0..=MAX_PART_DIGITS);
    (0..digit_count).map(|_| rng.random_range('0'..='9')).collect()
}

impl Parts {
    fn format_decimal(&self) -> String {
        let Self { integer, prefix, repetend } = self;
        if repetend.is_empty() {
            format!("{integer}.{prefix}")
        } else {
            format!("{integer}.{prefix}({repetend})")
        }
    }

    /// Returns another notation for the same value, whose parts are still within the limit.
    fn rewrite_notation(mut self, rng: &mut impl RngExt) -> Self {
        if self.repetend.is_empty() {
            match rng.random_range(0..3) {
                0 => return self,
                1 => self.repetend.push('0'),
                _ => self.end_in_nines(),
            }
        }
        while self.prefix.len() < MAX_PART_DIGITS && rng.random() {
            let digit = self.repetend.remove(0);
            self.prefix.push(digit);
            self.repetend.push(digit);
        }
        let repeat_count = rng.random_range(1..=MAX_PART_DIGITS / self.repetend.len());
        self.repetend = self.repetend.repeat(repeat_count);
        self
    }

    /// Rewrites a terminating decimal such as `1.50` as `1.49(9)`. Zero has no such notation.
    fn end_in_nines(&mut self) {
        let width = self.prefix.len();
        let scale = 10u32.pow(width as u32);
        let scaled_value = self.integer * scale + self.prefix.parse().unwrap_or(0);
        let Some(predecessor) = scaled_value.checked_sub(1) else { return self.repetend.push('0') };
        self.integer = predecessor / scale;
        if width > 0 {
            self.prefix = format!("{:0width$}", predecessor % scale);
        }
        self.repetend.push('9');
    }

    fn change_value(&mut self, rng: &mut impl RngExt) {
        match rng.random_range(0..5) {
            0 => self.integer += 1,
            1 => self.prefix.push_str(&std::mem::take(&mut self.repetend)),
            2 => self.prefix.insert(0, '0'),
            3 => self.repetend.push(rng.random_range('0'..='9')),
            _ => {
                self.repetend.pop();
                self.repetend.push(rng.random_range('0'..='9'));
            }
        }
    }
}
