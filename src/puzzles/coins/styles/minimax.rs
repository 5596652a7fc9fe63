//! Try both ends, and recurse.
//!
//! After a move the opponent is the first player on a shorter row, so the margin
//! is the coin taken minus the opponent's margin on the rest. This is the
//! definition of optimal play. O(2^n): choose it to check another solver on short
//! rows.

use crate::coins::Coin;

pub fn compute_margin(row: &[Coin]) -> Coin {
    let Some(last_index) = row.len().checked_sub(1) else { return 0 };
    let left_margin = row[0] - compute_margin(&row[1..]);
    let right_margin = row[last_index] - compute_margin(&row[..last_index]);
    left_margin.max(right_margin)
}
