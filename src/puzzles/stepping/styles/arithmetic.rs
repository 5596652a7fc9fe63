//! Peel digits off with / and %.
//!
//! The comparison from `three-digits` in a loop: check the last two digits, drop
//! one, and repeat. Four numbers in five fail the first check, so this is the
//! fastest way to test one number. It must still test every number in the range.

pub fn is_stepping(mut number: u64) -> bool {
    while number >= 10 {
        let last_digit = number % 10;
        number /= 10;
        if last_digit.abs_diff(number % 10) != 1 {
            return false;
        }
    }
    true
}
