//! Go straight to the next one.
//!
//! `queue` must start from 1 and store every number. Instead, increment the
//! digits in place: find the last digit that can increase and still be adjacent
//! to the one before it, increase it, and minimize the digits after it. That is
//! amortized O(1) per number, stores one number, and can start anywhere, for any
//! length and base.

use std::io::{self, Write};

use crate::stepping::rule::{find_invalid_pair, iter_adjacent_digits};
use crate::stepping::split::FixedLengthRange;

pub fn write_numbers(range: &FixedLengthRange, writer: &mut dyn Write) -> io::Result<()> {
    let mut cursor = SuccessorCursor::new(range);
    let mut line = Vec::new();
    while let Some(digits) = cursor.advance() {
        line.clear();
        range.append_line(digits, &mut line);
        writer.write_all(&line)?;
    }
    Ok(())
}

/// Visits the stepping numbers of a range in ascending order.
pub struct SuccessorCursor {
    digits: Vec<u8>,
    upper_bound: Vec<u8>,
    radix: u8,
    /// The last index that the next step may increase. `None` while `digits` is a stepping number
    /// that has not been returned yet.
    increment_index: Option<usize>,
}

impl SuccessorCursor {
    pub fn new(range: &FixedLengthRange) -> Self {
        Self {
            digits: range.first.clone(),
            upper_bound: range.last.clone(),
            radix: range.base.get(),
            increment_index: find_invalid_pair(&range.first).map(|pair_index| pair_index + 1),
        }
    }

    pub fn advance(&mut self) -> Option<&[u8]> {
        if let Some(mut index) = self.increment_index {
            let mut digit = loop {
                match self.find_higher_digit(index) {
                    Some(digit) => break digit,
                    None if index == 0 => return None,
                    None => index -= 1,
                }
            };
            for element in &mut self.digits[index..] {
                *element = digit;
                digit = digit.abs_diff(1); // One lower, or 1 after 0.
            }
        }
        self.increment_index = Some(self.digits.len() - 1);
        (self.digits <= self.upper_bound).then_some(&self.digits)
    }

    /// Finds the lowest valid digit at `index` that exceeds the current one.
    fn find_higher_digit(&self, index: usize) -> Option<u8> {
        let current_digit = self.digits[index];
        if index == 0 {
            return (current_digit + 1..self.radix).next();
        }
        iter_adjacent_digits(self.digits[index - 1], self.radix)
            .find(|&digit| digit > current_digit)
    }
}
