//! Take as many as allowed.
//!
//! That is a good start in most taking games, but here only the parity counts.

use super::Player;
use crate::stones::Position;

pub fn create_player(_initial_position: &Position) -> Player {
    Box::new(Position::get_max_legal_take)
}
