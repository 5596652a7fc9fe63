//! Reduce to a canonical form.
//!
//! A number has many spellings, and three rules leave one: shorten the repetend
//! to its period, replace repeating nines with a carry, and move the end of the
//! prefix into the repetend. Then compare strings. O(n). Choose it when you need
//! a key for each number, to hash or to deduplicate.

use std::iter;

use crate::rational_numbers::Decimal;

#[derive(PartialEq)]
struct CanonicalForm {
    integer_part: Vec<u8>,
    prefix: Vec<u8>,
    repetend: Vec<u8>,
}

pub fn are_equal([left, right]: &[Decimal; 2]) -> bool {
    build_canonical_form(left) == build_canonical_form(right)
}

fn build_canonical_form(decimal: &Decimal) -> CanonicalForm {
    // 0.(1212) becomes 0.(12).
    let mut repetend = decimal.repetend.as_bytes()[..find_period(&decimal.repetend)].to_vec();

    // 0.19(9) becomes 0.20(0). The extra leading zero can receive a carry.
    let mut digits = format!("0{}{}", decimal.integer_part, decimal.prefix).into_bytes();
    if repetend == b"9" {
        let carry_index = digits.iter().rposition(|&digit| digit != b'9').expect("0 leads");
        digits[carry_index] += 1;
        digits[carry_index + 1..].fill(b'0');
        repetend[0] = b'0';
    }
    let mut prefix = digits.split_off(1 + decimal.integer_part.len());

    // 0.12(32) becomes 0.1(23).
    let backward_pairs = iter::zip(prefix.iter().rev(), repetend.iter().rev().cycle());
    let overlap_length = backward_pairs.take_while(|(left, right)| left == right).count();
    prefix.truncate(prefix.len() - overlap_length);
    let rotation = overlap_length % repetend.len();
    repetend.rotate_right(rotation);

    let zero_count = digits.iter().take_while(|&&digit| digit == b'0').count();
    CanonicalForm { integer_part: digits.split_off(zero_count), prefix, repetend }
}

/// The period is the smallest rotation that maps `text` to itself, and every rotation is a
/// substring of `text` doubled. In Perl, the regex `^(.+?)\1*$` finds it, but not in linear time.
fn find_period(text: &str) -> usize {
    1 + text.repeat(2)[1..].find(text).expect("the second copy matches")
}
