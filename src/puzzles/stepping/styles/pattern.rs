//! One regex finds a bad pair.
//!
//! `overlap` collects every pair and then subtracts. Invert the test: each digit
//! has at most two valid successors, so list the invalid pairs and let the regex
//! engine search for any. One pass and no arithmetic; the same pattern works in
//! `grep -vE`.

use std::sync::LazyLock;

use regex::Regex;

const INVALID_PAIR: &str = "0[^1]|1[^02]|2[^13]|3[^24]|4[^35]|5[^46]|6[^57]|7[^68]|8[^79]|9[^8]";

static INVALID_PAIR_REGEX: LazyLock<Regex> = LazyLock::new(|| Regex::new(INVALID_PAIR).unwrap());

pub fn is_stepping(number: u64) -> bool {
    !INVALID_PAIR_REGEX.is_match(&number.to_string())
}
