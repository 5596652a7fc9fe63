//! Splitting a range by sign and by length, so that no style handles signs or direction.
//!
//! A [`Range`] splits at zero into [`MagnitudeRange`]s, and each of those splits into
//! [`FixedLengthRange`]s. A fixed-length range always counts upwards. To list downwards, every
//! digit is complemented (0 for 9, 1 for 8, ...), which reverses the order and preserves each step.

use super::{Order, Range, SingleDigits};
use crate::number::encode_digit;
use crate::{Base, Number};

/// The text before and after each number of a listing.
#[derive(Clone, Copy)]
pub struct Delimiters {
    pub prefix: &'static str,
    pub suffix: &'static str,
}

impl Delimiters {
    pub const LINES: Self = Self { prefix: "", suffix: "\n" };
    pub const JSON_ELEMENTS: Self = Self { prefix: ",\"", suffix: "\"" };
}

impl Range {
    /// Returns the non-empty sides of zero, in listing order.
    pub(super) fn split_by_sign(&self, order: Order) -> Vec<MagnitudeRange> {
        let mut sides = Vec::new();
        if self.low.is_negative() {
            let min_digits = if self.high.is_negative() { self.high.digits() } else { &[1] };
            sides.extend(self.build_side(true, min_digits, self.low.digits(), order));
        }
        if !self.high.is_negative() {
            let min_digits = if self.low.is_negative() { &[0] } else { self.low.digits() };
            sides.extend(self.build_side(false, min_digits, self.high.digits(), order));
        }
        if order == Order::Descending {
            sides.reverse();
        }
        sides
    }

    fn build_side(
        &self,
        is_negative: bool,
        mut min_digits: &[u8],
        max_digits: &[u8],
        order: Order,
    ) -> Option<MagnitudeRange> {
        if min_digits.len() == 1 && self.single_digits == SingleDigits::Excluded {
            min_digits = &[1, 0];
        }
        let min = Number::new(false, min_digits.to_vec(), self.low.base());
        let max = Number::new(false, max_digits.to_vec(), self.low.base());
        if min.compare_value(&max).is_gt() {
            return None;
        }
        let is_descending = is_negative == (order == Order::Ascending);
        Some(MagnitudeRange { min, max, is_negative, is_descending })
    }
}

/// The part of a range on one side of zero, as magnitudes.
pub struct MagnitudeRange {
    pub min: Number,
    pub max: Number,
    pub is_negative: bool,
    /// Whether the listing goes from `max` to `min`.
    pub is_descending: bool,
}

impl MagnitudeRange {
    /// Yields one range for each digit count, in listing order.
    pub fn split_by_length(self, delimiters: Delimiters) -> impl Iterator<Item = FixedLengthRange> {
        let min_length = self.min.digits().len();
        let max_length = self.max.digits().len();
        (0..=max_length - min_length).map(move |index| {
            let length = if self.is_descending { max_length - index } else { min_length + index };
            self.restrict_to_length(length, delimiters)
        })
    }

    fn restrict_to_length(&self, length: usize, delimiters: Delimiters) -> FixedLengthRange {
        let base = self.min.base();
        let max_digit = base.get() - 1;
        let mut first = self.min.digits().to_vec();
        if first.len() < length {
            first = vec![0; length];
            first[0] = 1;
        }
        let mut last = match self.max.digits() {
            digits if digits.len() == length => digits.to_vec(),
            _ => vec![max_digit; length],
        };
        if self.is_descending {
            std::mem::swap(&mut first, &mut last);
            for digits in [&mut first, &mut last] {
                for digit in digits {
                    *digit = max_digit - *digit;
                }
            }
        }
        let is_negative = self.is_negative;
        let is_complemented = self.is_descending;
        FixedLengthRange { first, last, base, delimiters, is_negative, is_complemented }
    }
}

/// The digit strings of one length from `first` up to `last`, and how to print them.
#[derive(Clone)]
pub struct FixedLengthRange {
    pub first: Vec<u8>,
    pub last: Vec<u8>,
    pub base: Base,
    pub delimiters: Delimiters,
    is_negative: bool,
    is_complemented: bool,
}

impl FixedLengthRange {
    /// Appends the line of the number that has `digits`.
    pub fn append_line(&self, digits: &[u8], text: &mut Vec<u8>) {
        self.append_line_start(digits, text);
        text.extend(self.delimiters.suffix.as_bytes());
    }

    /// Appends the text that the lines of all numbers beginning with `prefix` have in common.
    pub fn append_line_start(&self, prefix: &[u8], text: &mut Vec<u8>) {
        text.extend(self.delimiters.prefix.as_bytes());
        if self.is_negative {
            text.push(b'-');
        }
        text.extend(self.encode_digits(prefix));
    }

    /// Yields the ASCII characters that `digits` are printed as.
    pub fn encode_digits(&self, digits: &[u8]) -> impl Iterator<Item = u8> {
        self.restore_digits(digits).map(encode_digit)
    }

    pub fn build_number(&self, digits: &[u8]) -> Number {
        Number::new(self.is_negative, self.restore_digits(digits).collect(), self.base)
    }

    /// Undoes the complement of a descending range.
    fn restore_digits(&self, digits: &[u8]) -> impl Iterator<Item = u8> {
        let origin = if self.is_complemented { self.base.get() - 1 } else { 0 };
        digits.iter().map(move |digit| digit.abs_diff(origin))
    }

    /// Returns the range of this range's prefixes of `length` digits.
    pub fn truncate_to_prefixes(&self, length: usize) -> Self {
        Self { first: self.first[..length].to_vec(), last: self.last[..length].to_vec(), ..*self }
    }

    /// Returns the part of this range that begins with `prefix`.
    pub fn restrict_to_prefix(&self, prefix: &[u8]) -> Self {
        let pad_prefix = |digit| [prefix, &vec![digit; self.first.len() - prefix.len()]].concat();
        let first = pad_prefix(0).max(self.first.clone());
        let last = pad_prefix(self.base.get() - 1).min(self.last.clone());
        Self { first, last, ..*self }
    }
}
