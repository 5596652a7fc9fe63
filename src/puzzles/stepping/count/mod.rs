//! Counting without listing.
//!
//! A stepping number is a walk on the path graph 0 - 1 - ... - 9. The count of walks that end at a
//! digit is the sum of the counts at its two adjacent digits one step earlier.

mod batched;
mod nth;
mod walks;

use std::ops;

use num_bigint::BigUint;

pub use self::nth::{NthError, nth};
use self::walks::{Count, WalkCounts};
use super::rule::{find_invalid_pair, iter_adjacent_digits};
use super::{Order, Range};
use crate::Number;

impl Range {
    /// Counts the stepping numbers in the range.
    ///
    /// ```
    /// use weekly_challenge::stepping::Range;
    ///
    /// assert_eq!(Range::between(100, 999).count(), 32u8.into());
    /// ```
    pub fn count(&self) -> BigUint {
        let mut count = BigUint::ZERO;
        for side in self.split_by_sign(Order::Ascending) {
            let is_max_stepping = find_invalid_pair(side.max.digits()).is_none();
            count += count_below(&side.max) + u8::from(is_max_stepping) - count_below(&side.min);
        }
        count
    }
}

/// Counts the stepping numbers, single digits included, from 0 up to but excluding `bound`.
fn count_below(bound: &Number) -> BigUint {
    let prefix_counts = batched::count_prefixes(&Bound::new(bound));
    let is_zero_below = bound.digits() != [0];
    // Each prefix was counted together with its complement.
    prefix_counts.sum_counts(0..bound.base().get()) / 2u8 + u8::from(is_zero_below)
}

/// An exclusive upper bound.
struct Bound<'a> {
    digits: &'a [u8],
    radix: u8,
    /// The length of the longest prefix of `digits` that is a stepping number.
    valid_prefix_length: usize,
}

impl<'a> Bound<'a> {
    fn new(number: &'a Number) -> Self {
        let digits = number.digits();
        let valid_prefix_length = find_invalid_pair(digits).map_or(digits.len(), |index| index + 1);
        Self { digits, radix: number.base().get(), valid_prefix_length }
    }

    /// The digit DP: counts, by last digit, the stepping prefixes that fall below the bound at one
    /// of the digit `indexes` and extend to the last of them.
    fn count_prefixes<C: Count>(&self, indexes: ops::Range<usize>) -> WalkCounts<C> {
        let mut counts = WalkCounts::new(self.radix, 0);
        let mut previous_counts = counts.clone();
        let leading_digit_counts = WalkCounts::from_leading_digits(self.radix, self.radix);
        for index in indexes {
            std::mem::swap(&mut counts, &mut previous_counts);
            counts.assign_next(&previous_counts);

            // Numbers that begin at this index. Unless it is the first, they are shorter than the
            // bound, and may begin with any digit but 0.
            if index == 0 {
                counts.add_counts(&WalkCounts::from_leading_digits(self.radix, self.digits[0]));
            } else {
                counts.add_counts(&leading_digit_counts);
            }
            // Numbers that equal the bound before this index, and have a lower digit here.
            if (1..=self.valid_prefix_length).contains(&index) {
                for digit in iter_adjacent_digits(self.digits[index - 1], self.radix) {
                    if digit < self.digits[index] {
                        counts.add_walk_and_complement(digit);
                    }
                }
            }
        }
        counts
    }
}
