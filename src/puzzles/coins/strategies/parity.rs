//! Take the even or the odd indexes, whichever sum to more.
//!
//! On a row of even length, one end has an even index and the other an odd one.
//! After taking the even one, both ends are odd, so the opponent must uncover
//! another even one. The mover can thus have either half, and never loses. On a
//! row of odd length there is no such choice, and this plays as `greedy` does.

use super::{Player, greedy};
use crate::coins::{End, Row};

pub fn create_player(row: &Row) -> Player {
    // prefix_sums[i]: the even-index coins minus the odd-index coins, among the first i.
    let mut prefix_sums = vec![0; row.coins().len() + 1];
    for (index, &coin) in row.coins().iter().enumerate() {
        prefix_sums[index + 1] =
            prefix_sums[index] + if index.is_multiple_of(2) { coin } else { -coin };
    }
    Box::new(move |position| {
        let indexes = position.get_index_range();
        if !indexes.len().is_multiple_of(2) {
            return greedy::choose_larger_end(position);
        }
        let even_margin = prefix_sums[indexes.end] - prefix_sums[indexes.start];
        let left_margin = if indexes.start.is_multiple_of(2) { even_margin } else { -even_margin };
        if left_margin >= 0 { End::Left } else { End::Right }
    })
}
