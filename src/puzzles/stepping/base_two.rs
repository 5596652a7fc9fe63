//! Listing in base 2, tuned. Each length has one stepping number, 1010..., so `blocks` has no block
//! to reuse, and the digit-by-digit loops of `successor` would dominate.

use std::io::{self, Write};

use super::split::FixedLengthRange;

pub fn write_numbers(range: &FixedLengthRange, writer: &mut dyn Write) -> io::Result<()> {
    let length = range.first.len();
    // Only a single digit has two candidates: otherwise the range fixes the leading digit.
    for leading_digit in range.first[0]..=range.last[0] {
        let pair = [leading_digit, 1 - leading_digit];
        let digits = repeat_pair(&pair, length);
        if range.first <= digits && digits <= range.last {
            let mut line_start = Vec::new();
            range.append_line_start(&[], &mut line_start);
            let text = repeat_pair(&Vec::from_iter(range.encode_digits(&pair)), length);
            writer.write_all(&[&line_start, &text, range.delimiters.suffix.as_bytes()].concat())?;
        }
    }
    Ok(())
}

/// `repeat` copies blocks of doubling size, which is far faster than a loop over bytes.
fn repeat_pair(pair: &[u8], length: usize) -> Vec<u8> {
    let mut bytes = pair.repeat(length.div_ceil(2));
    bytes.truncate(length);
    bytes
}
