//! Slide a window over the text.
//!
//! The rule is about how a number is written, so write it down and look at each
//! pair of characters. ASCII keeps the digits in order, which makes bytes as
//! good as values. Slower than `arithmetic`, since every number becomes a
//! string, but it reads like the rule. Choose it when clarity matters most.

use itertools::Itertools;

pub fn is_stepping(number: u64) -> bool {
    number.to_string().bytes().tuple_windows().all(|(left, right)| left.abs_diff(right) == 1)
}
