//! A validated pair of bounds.

use super::SingleDigits;
use crate::{Base, Number};

/// The direction of a listing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Order {
    /// The lowest number first.
    Ascending,
    /// The highest number first.
    Descending,
}

/// The integers between two inclusive bounds.
#[derive(Clone, Debug)]
pub struct Range {
    pub(super) low: Number,
    pub(super) high: Number,
    pub(super) single_digits: SingleDigits,
}

/// The error of [`Range::new`], with the base of each bound.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the bounds must have the same base, got {} and {}", .0.get(), .1.get())]
pub struct BaseMismatchError(pub Base, pub Base);

impl Range {
    /// Creates a range from its bounds, in either order.
    ///
    /// # Errors
    /// If the bounds have different bases.
    pub fn new(first_bound: Number, second_bound: Number) -> Result<Self, BaseMismatchError> {
        if first_bound.base() != second_bound.base() {
            return Err(BaseMismatchError(first_bound.base(), second_bound.base()));
        }
        let mut range =
            Self { low: first_bound, high: second_bound, single_digits: SingleDigits::default() };
        if range.low.compare_value(&range.high).is_gt() {
            std::mem::swap(&mut range.low, &mut range.high);
        }
        Ok(range)
    }

    /// Creates a decimal range from its bounds, in either order.
    pub fn between(first_bound: i64, second_bound: i64) -> Self {
        Self::new(first_bound.into(), second_bound.into()).expect("both bounds are decimal")
    }

    /// Creates the range of the task: every number that has three digits in `base`.
    pub fn from_three_digits(base: Base) -> Self {
        let low = Number::new(false, vec![1, 0, 0], base);
        let high = Number::new(false, vec![base.get() - 1; 3], base);
        Self { low, high, single_digits: SingleDigits::default() }
    }

    /// Sets whether single digits count as stepping numbers.
    pub fn with(self, single_digits: SingleDigits) -> Self {
        Self { single_digits, ..self }
    }

    /// Returns the lower bound, and then the upper bound.
    pub fn bounds(&self) -> [&Number; 2] {
        [&self.low, &self.high]
    }
}
