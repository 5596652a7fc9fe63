//! Play an optimal move in every position.
//!
//! If both players keep taking from one end, the mover's margin is the alternating
//! sum of those coins. For each start, find the shortest even `prefix_length` whose
//! alternating sum is positive, and `min_odd_sum`, the mover's lowest margin if the
//! opponent stops before that. Among the ends whose prefix fits in the remaining
//! row, take the one with the larger `min_odd_sum`. O(n) set-up, and O(1) a move.

use super::Player;
use crate::coins::{Coin, End, Row};

#[derive(Clone, Copy)]
struct Prefix {
    prefix_length: usize,
    /// The alternating sum of all `prefix_length` coins.
    alternating_sum: Coin,
    min_odd_sum: Coin,
}

/// No even prefix has a positive alternating sum.
const NO_PREFIX: Prefix = Prefix { prefix_length: usize::MAX, alternating_sum: 0, min_odd_sum: 0 };

pub fn create_player(row: &Row) -> Player {
    let coins = row.coins();
    let coin_count = coins.len();
    let left_prefixes = compute_prefixes(coin_count, |index| coins[index]);
    let right_prefixes = compute_prefixes(coin_count, |index| coins[coin_count - 1 - index]);
    Box::new(move |position| {
        let indexes = position.get_index_range();
        let left_score = left_prefixes[indexes.start].get_score(indexes.len());
        let right_score = right_prefixes[coin_count - indexes.end].get_score(indexes.len());
        if left_score >= right_score { End::Left } else { End::Right }
    })
}

impl Prefix {
    /// `None` is less than any score.
    fn get_score(self, remaining_count: usize) -> Option<Coin> {
        (self.prefix_length <= remaining_count).then_some(self.min_odd_sum)
    }

    fn concatenate(self, next: Self) -> Self {
        Self {
            prefix_length: self.prefix_length.saturating_add(next.prefix_length),
            alternating_sum: self.alternating_sum + next.alternating_sum,
            min_odd_sum: self.min_odd_sum.min(self.alternating_sum + next.min_odd_sum),
        }
    }
}

/// Computes the prefix of each start index, in one backward pass.
fn compute_prefixes(coin_count: usize, get_coin: impl Fn(usize) -> Coin) -> Vec<Prefix> {
    let mut prefixes = vec![NO_PREFIX; coin_count + 1];
    for start in (0..coin_count - 1).rev() {
        let mut prefix = Prefix {
            prefix_length: 2,
            alternating_sum: get_coin(start) - get_coin(start + 1),
            min_odd_sum: get_coin(start),
        };
        // Pointer jumping: extend by whole prefixes that are already computed.
        while prefix.alternating_sum <= 0 && prefix.prefix_length <= coin_count {
            prefix = prefix.concatenate(prefixes[start + prefix.prefix_length]);
        }
        prefixes[start] = if prefix.prefix_length <= coin_count { prefix } else { NO_PREFIX };
    }
    prefixes
}
