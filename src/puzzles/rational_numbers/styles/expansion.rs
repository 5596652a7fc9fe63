//! Compare enough digits.
//!
//! Once both prefixes end, the digits have periods p and q, and two such
//! sequences that agree on p + q digits agree forever (Fine and Wilf's theorem).
//! Different digits can still be equal numbers, in one way only: d999... and
//! (d+1)000... O(n) time with no allocation, and the default.

use std::iter;

use crate::rational_numbers::Decimal;

pub fn are_equal([left, right]: &[Decimal; 2]) -> bool {
    let integer_length = left.integer_part.len().max(right.integer_part.len());
    let prefix_length = left.prefix.len().max(right.prefix.len());
    let sufficient_length =
        integer_length + prefix_length + left.repetend.len() + right.repetend.len();

    let mut pairs =
        iter::zip(iter_digits(left, integer_length), iter_digits(right, integer_length));
    let first_mismatch = pairs.by_ref().take(sufficient_length).find(|(left, right)| left != right);
    let equal_tail = match first_mismatch {
        None => return true,
        Some((left, right)) if left + 1 == right => (b'9', b'0'),
        Some((left, right)) if left == right + 1 => (b'0', b'9'),
        Some(_) => return false,
    };
    pairs.take(sufficient_length).all(|pair| pair == equal_tail)
}

/// Yields the infinite expansion, with the integer part padded to `integer_length` digits.
fn iter_digits(decimal: &Decimal, integer_length: usize) -> impl Iterator<Item = u8> {
    iter::repeat_n(b'0', integer_length - decimal.integer_part.len())
        .chain(decimal.integer_part.bytes())
        .chain(decimal.prefix.bytes())
        .chain(decimal.repetend.bytes().cycle())
}
