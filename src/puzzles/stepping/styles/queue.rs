//! Grow the numbers breadth first.
//!
//! The styles so far test every number, and below 10^18 only one in a trillion
//! passes. Generate them instead: a stepping number is a shorter one followed by
//! a digit adjacent to its last. A queue yields them in ascending order. Time and
//! memory are proportional to the count of stepping numbers up to the upper
//! bound, however narrow the range is.

use std::collections::VecDeque;
use std::ops::RangeInclusive;

pub fn list_numbers(range: RangeInclusive<u64>) -> Vec<u64> {
    let mut numbers = Vec::new();
    let mut queue = VecDeque::from_iter(0..=9);
    while let Some(number) = queue.pop_front() {
        if range.contains(&number) {
            numbers.push(number);
        }
        // Zero is not extended, since a number has no leading zero.
        if (1..=range.end() / 10).contains(&number) {
            let last_digit = number % 10;
            if last_digit > 0 {
                queue.push_back(number * 10 + last_digit - 1);
            }
            if last_digit < 9 {
                queue.push_back(number * 10 + last_digit + 1);
            }
        }
    }
    numbers
}
