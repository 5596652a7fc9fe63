//! One row of the table of walk counts.

use std::iter::{self, Sum};
use std::ops::{AddAssign, Range};

/// An unsigned integer type: `BigUint`, or `u128` where the counts are known to fit.
pub trait Count: Clone + From<u8> + for<'a> AddAssign<&'a Self> + for<'a> Sum<&'a Self> {}

impl Count for u128 {}
impl Count for num_bigint::BigUint {}

/// A count of walks for each digit. A digit and its complement (0 and 9, 1 and 8, ...) have equal
/// counts, so they share one element, which halves the additions.
#[derive(Clone, Debug, PartialEq)]
pub struct WalkCounts<C> {
    radix: u8,
    pub elements: Vec<C>,
}

impl<C: Count> WalkCounts<C> {
    pub fn new(radix: u8, initial_count: u8) -> Self {
        Self { radix, elements: vec![initial_count.into(); radix.div_ceil(2).into()] }
    }

    /// One walk, and its complement, for each digit from 1 up to but excluding `end_digit`.
    pub fn from_leading_digits(radix: u8, end_digit: u8) -> Self {
        let mut counts = Self::new(radix, 0);
        for digit in 1..end_digit {
            counts.add_walk_and_complement(digit);
        }
        counts
    }

    pub fn add_counts(&mut self, other: &Self) {
        for (count, other_count) in self.elements.iter_mut().zip(&other.elements) {
            *count += other_count;
        }
    }

    pub fn get_count(&self, digit: u8) -> &C {
        &self.elements[self.get_index(digit)]
    }

    fn get_index(&self, digit: u8) -> usize {
        digit.min(self.radix - 1 - digit).into()
    }

    pub fn sum_counts(&self, digits: Range<u8>) -> C {
        digits.map(|digit| self.get_count(digit)).sum()
    }

    /// Adds one walk that ends at `digit`, and its complement to keep the counts symmetric.
    pub fn add_walk_and_complement(&mut self, digit: u8) {
        let is_own_complement = 2 * digit + 1 == self.radix;
        let index = self.get_index(digit);
        self.elements[index] += &C::from(if is_own_complement { 2 } else { 1 });
    }

    /// Sets the counts to those one step after `previous`, reusing their memory.
    pub fn assign_next(&mut self, previous: &Self) {
        for (digit, count) in (0..).zip(&mut self.elements) {
            count.clone_from(previous.get_count(digit + 1));
            if digit > 0 {
                *count += previous.get_count(digit - 1);
            }
        }
    }

    /// Yields these counts, and then the counts after each further step.
    pub fn iter_steps(self) -> impl Iterator<Item = Self> {
        iter::successors(Some(self), |counts| {
            let mut next_counts = counts.clone();
            next_counts.assign_next(counts);
            Some(next_counts)
        })
    }
}
