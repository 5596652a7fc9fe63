//! Three digits, two comparisons.
//!
//! The task covers only 100 to 999, so name the three digits and compare them.
//! This is where the write-up starts. Nothing is shorter, and nothing is less
//! general: every later style exists to lift its limit.

pub fn is_stepping(number: u64) -> bool {
    let hundreds = number / 100;
    let tens = number / 10 % 10;
    let units = number % 10;
    hundreds.abs_diff(tens) == 1 && tens.abs_diff(units) == 1
}
