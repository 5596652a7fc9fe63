//! Finding the n-th stepping number from the table of walk counts.

use num_bigint::BigUint;

use super::walks::WalkCounts;
use crate::stepping::SingleDigits;
use crate::stepping::rule::iter_adjacent_digits;
use crate::text::{format_thousands, quote_text};
use crate::{Base, Number};

/// The digits need the table's rows in reverse. Storing only one row in this many, and recomputing
/// the others, saves 100 MB at the digit limit.
const CHECKPOINT_INTERVAL: usize = 100;

/// The error of [`nth`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum NthError {
    /// `n` is 0.
    #[error("n must be at least 1, got 0")]
    Zero,
    /// The result for this `n` has more than [`Number::MAX_DIGITS`] digits.
    #[error(
        "the result for n = {} exceeds the limit of {} digits",
        quote_text(&.0.to_string()),
        format_thousands(Number::MAX_DIGITS)
    )]
    TooManyDigits(BigUint),
}

/// Finds the `n`-th positive stepping number, counting from 1.
///
/// ```
/// use weekly_challenge::Base;
/// use weekly_challenge::stepping::{SingleDigits, nth};
///
/// assert_eq!(nth(&18u8.into(), Base::TEN, SingleDigits::Excluded)?, 101.into());
/// # anyhow::Ok(())
/// ```
///
/// # Errors
/// If `n` is 0, or the result has too many digits.
pub fn nth(n: &BigUint, base: Base, single_digits: SingleDigits) -> Result<Number, NthError> {
    if *n == BigUint::ZERO {
        return Err(NthError::Zero);
    }
    let radix = base.get();
    // The count of stepping numbers before the result that have not been skipped yet.
    let mut rank = n - 1u8;
    if single_digits == SingleDigits::Excluded {
        rank += radix - 1;
    }

    // Skip all the shorter numbers. Row k counts the walks of k steps from each digit.
    let mut checkpoints = Vec::new();
    let mut length = 0;
    for row in WalkCounts::<BigUint>::new(radix, 1).iter_steps() {
        if length == Number::MAX_DIGITS {
            return Err(NthError::TooManyDigits(n.clone()));
        }
        let count = row.sum_counts(1..radix);
        if length.is_multiple_of(CHECKPOINT_INTERVAL) {
            checkpoints.push(row);
        }
        length += 1;
        if rank < count {
            break;
        }
        rank -= count;
    }

    let mut digits = Vec::with_capacity(length);
    for (checkpoint_index, checkpoint) in checkpoints.into_iter().enumerate().rev() {
        let row_count = CHECKPOINT_INTERVAL.min(length - checkpoint_index * CHECKPOINT_INTERVAL);
        let rows: Vec<_> = checkpoint.iter_steps().take(row_count).collect();
        for row in rows.iter().rev() {
            let digit = match digits.last() {
                Some(&previous) => {
                    select_digit(iter_adjacent_digits(previous, radix), row, &mut rank)
                }
                None => select_digit(1..radix, row, &mut rank),
            };
            digits.push(digit);
        }
    }
    Ok(Number::new(false, digits, base))
}

/// Skips each candidate whose walks all precede the result, subtracting their count from `rank`.
fn select_digit(
    candidates: impl Iterator<Item = u8>,
    row: &WalkCounts<BigUint>,
    rank: &mut BigUint,
) -> u8 {
    for digit in candidates {
        if *rank < *row.get_count(digit) {
            return digit;
        }
        *rank -= row.get_count(digit);
    }
    unreachable!("the rank is below the sum of the candidates' counts")
}
