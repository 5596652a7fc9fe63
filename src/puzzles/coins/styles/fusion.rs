//! Fuse peaks, then be greedy.
//!
//! Where a coin m is at least as large as its neighbours x and y, the player who
//! takes one neighbour loses m and then gets the other. So the three act as one
//! coin of value x - m + y. With every peak fused the row is a valley: it falls
//! and then rises, and the larger end is always optimal. O(n), and the default.

use crate::coins::Coin;

pub fn compute_margin(row: &[Coin]) -> Coin {
    let mut valley = Vec::new();
    for &coin in row {
        push_and_fuse(&mut valley, coin);
    }
    compute_greedy_margin(valley.into_iter())
}

/// Appends `coin` to a row that has no peak, and fuses each peak that results.
pub fn push_and_fuse(valley: &mut Vec<Coin>, mut coin: Coin) {
    while let [.., left, peak] = valley[..]
        && left <= peak
        && peak >= coin
    {
        coin += left - peak;
        valley.truncate(valley.len() - 2);
    }
    valley.push(coin);
}

/// Computes the first player's margin when both players take the larger end.
pub fn compute_greedy_margin(mut row: impl DoubleEndedIterator<Item = Coin>) -> Coin {
    let mut margin = 0;
    let mut sign = 1;
    let mut left = row.next();
    let mut right = row.next_back();
    // `None` is less than any coin.
    while let Some(coin) = left.max(right) {
        margin += sign * coin;
        sign = -sign;
        if left > right {
            left = row.next();
        } else {
            right = row.next_back();
        }
    }
    margin
}
