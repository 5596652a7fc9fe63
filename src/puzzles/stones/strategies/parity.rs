//! Keep my count odd.
//!
//! Or even, if that is the goal. Its count meets the goal after every move,
//! until the opponent leaves one stone and it has to take that.

use super::Player;
use crate::stones::Position;

pub fn create_player(_initial_position: &Position) -> Player {
    Box::new(|position| {
        let take = if position.rules.goal.is_met_by(position.mine) { 2 } else { 1 };
        take.min(position.get_max_legal_take())
    })
}
