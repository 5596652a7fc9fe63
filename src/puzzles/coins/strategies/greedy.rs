//! Take the larger end.
//!
//! On a tie, take the right end. It ignores the coin that its move uncovers: on
//! 2 9 1 1 it takes the 2, and the opponent takes the 9.

use super::Player;
use crate::coins::{End, Position, Row};

pub fn create_player(_row: &Row) -> Player {
    Box::new(choose_larger_end)
}

pub fn choose_larger_end(position: Position) -> End {
    if position.coin(End::Left) > position.coin(End::Right) { End::Left } else { End::Right }
}
