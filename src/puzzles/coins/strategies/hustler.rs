//! Play for the largest coin, as the write-up does.
//!
//! Take it if it is at an end. If not, take from the side that has more coins,
//! so that the opponent must uncover it. Moving first on an even row, this always
//! gets the largest coin, but the total may be far from optimal.

use std::cmp::Reverse;

use super::Player;
use crate::coins::{End, Row};

pub fn create_player(row: &Row) -> Player {
    let coins = row.coins();
    // Sorted once, so that no turn searches. The last is the leftmost of the largest coins.
    let mut target_indexes: Vec<usize> = (0..coins.len()).collect();
    target_indexes.sort_unstable_by_key(|&index| (coins[index], Reverse(index)));
    Box::new(move |position| {
        let remaining_indexes = position.get_index_range();
        while target_indexes.pop_if(|index| !remaining_indexes.contains(index)).is_some() {}
        let target_index = target_indexes[target_indexes.len() - 1];
        let left_count = target_index - remaining_indexes.start;
        let right_count = remaining_indexes.end - 1 - target_index;
        match (left_count, right_count) {
            (_, 0) => End::Right,
            (0, _) => End::Left,
            _ if left_count > right_count => End::Left,
            _ => End::Right,
        }
    })
}
