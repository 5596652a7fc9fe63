//! Match pairs that overlap.
//!
//! The write-up's Raku solution asks for every match of two digits, overlaps
//! included, so that 123 gives 12 and 23. Rust's regex crate has no such mode,
//! but starting each search one byte after the last match began does the same.
//! It is `string` with a heavier window: choose it to learn the trick, which
//! works for any pattern.

use std::iter::successors;
use std::sync::LazyLock;

use regex::Regex;

// Not `\d`, which also matches the digits of other scripts.
static PAIR_REGEX: LazyLock<Regex> = LazyLock::new(|| Regex::new("[0-9]{2}").unwrap());

pub fn is_stepping(number: u64) -> bool {
    let text = number.to_string();
    successors(PAIR_REGEX.find(&text), |pair| PAIR_REGEX.find_at(&text, pair.start() + 1))
        .map(|pair| pair.as_str().as_bytes())
        .map(|pair| pair[0].abs_diff(pair[1]))
        .all(|difference| difference == 1)
}
