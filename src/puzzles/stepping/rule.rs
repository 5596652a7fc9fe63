//! The definition of a stepping number.

use serde::Serialize;

use crate::Number;

/// Whether -9 to 9, which have no pair of digits, count as stepping numbers.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum SingleDigits {
    /// They do not, as in the write-up of the challenge.
    #[default]
    Excluded,
    /// They do, as in OEIS A033075 and LeetCode 1215.
    Included,
}

/// The result of [`check`].
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Check {
    /// Whether the number is a stepping number.
    pub stepping: bool,
    /// Each digit minus the previous one.
    pub differences: Vec<i8>,
    /// The index of the first difference that is neither 1 nor -1.
    pub first_misstep: Option<usize>,
}

/// Checks whether `number` is a stepping number, ignoring its sign.
///
/// ```
/// use weekly_challenge::stepping::{SingleDigits, check};
///
/// let verdict = check(&129.into(), SingleDigits::Excluded);
/// assert_eq!(verdict.differences, [1, 7]);
/// assert_eq!(verdict.first_misstep, Some(1));
/// ```
pub fn check(number: &Number, single_digits: SingleDigits) -> Check {
    let digits = number.digits();
    let is_long_enough = digits.len() > 1 || single_digits == SingleDigits::Included;
    let invalid_pair_index = find_invalid_pair(digits);
    let pairs = digits.array_windows();
    Check {
        stepping: is_long_enough && invalid_pair_index.is_none(),
        differences: pairs.map(|[left, right]| right.cast_signed() - left.cast_signed()).collect(),
        first_misstep: invalid_pair_index,
    }
}

/// Returns the index of the first pair of digits that do not differ by 1.
pub(super) fn find_invalid_pair(digits: &[u8]) -> Option<usize> {
    digits.array_windows().position(|[left, right]| left.abs_diff(*right) != 1)
}

/// Yields the digits that may follow `digit`, in ascending order.
pub(super) fn iter_adjacent_digits(digit: u8, radix: u8) -> impl Iterator<Item = u8> {
    [digit.wrapping_sub(1), digit + 1].into_iter().filter(move |&next_digit| next_digit < radix)
}
