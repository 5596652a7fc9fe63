//! Reuse whole blocks of lines.
//!
//! `successor` spends its time formatting the same suffixes again. The suffixes
//! that can follow a prefix depend only on its last digit, so cache a block of
//! formatted lines for each last digit. For the next prefix, overwrite only the
//! columns that changed, and write the block in one call. A line then costs about
//! one store. This is the default: any length, any base, constant memory.

use std::f64::consts::PI;
use std::io::{self, Write};

use super::successor::{self, SuccessorCursor};
use crate::stepping::base_two;
use crate::stepping::columns::overwrite_line_starts;
use crate::stepping::split::FixedLengthRange;

/// Large enough to amortize a system call, and small enough that all blocks stay in cache.
const BLOCK_BYTES: usize = 64 * 1024;

pub fn write_numbers(range: &FixedLengthRange, writer: &mut dyn Write) -> io::Result<()> {
    if range.base.get() == 2 {
        return base_two::write_numbers(range, writer);
    }
    let suffix_length = compute_suffix_length(range);
    let prefixes = range.truncate_to_prefixes(range.first.len() - suffix_length);
    let mut cursor = SuccessorCursor::new(&prefixes);
    let mut blocks = vec![Vec::new(); range.base.get().into()];
    let mut line_start = Vec::new();

    while let Some(prefix) = cursor.advance() {
        if prefix == prefixes.first || prefix == prefixes.last {
            // A bound may exclude some suffixes of this prefix.
            successor::write_numbers(&range.restrict_to_prefix(prefix), writer)?;
            continue;
        }
        let block = &mut blocks[usize::from(prefix[prefix.len() - 1])];
        if block.is_empty() {
            successor::write_numbers(&range.restrict_to_prefix(prefix), block)?;
        } else {
            line_start.clear();
            range.append_line_start(prefix, &mut line_start);
            let line_length = line_start.len() + suffix_length + range.delimiters.suffix.len();
            overwrite_line_starts(block, line_length, &line_start);
        }
        writer.write_all(block)?;
    }
    Ok(())
}

/// Computes the suffix length at which the lines of one prefix fill a block.
fn compute_suffix_length(range: &FixedLengthRange) -> usize {
    // Each digit multiplies the count of walks on a path of b nodes by 2 cos(pi / (b + 1)).
    let growth_factor = 2.0 * (PI / f64::from(range.base.get() + 1)).cos();
    let line_count = BLOCK_BYTES / (range.first.len() + 1);
    ((line_count as f64).log(growth_factor) as usize).min(range.first.len() / 2)
}
