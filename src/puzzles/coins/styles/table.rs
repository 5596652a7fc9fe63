//! Solve each subarray once.
//!
//! `minimax` solves the same subarray many times, although there are only n^2 / 2
//! of them. Work up from single coins instead: the subarrays of one length depend
//! only on those that are one shorter, so one row of the table is enough.
//! O(n^2) time and O(n) memory; the solution that most online judges expect.

use crate::coins::Coin;

pub fn compute_margin(row: &[Coin]) -> Coin {
    // margins[start] is for the subarray of the current length that begins at `start`.
    let mut margins = vec![0; row.len() + 1];
    for length in 1..=row.len() {
        for (start, (left, right)) in row.iter().zip(&row[length - 1..]).enumerate() {
            margins[start] = Coin::max(left - margins[start + 1], right - margins[start]);
        }
    }
    margins[0]
}
