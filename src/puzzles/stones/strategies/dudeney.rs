//! Follow the article's rule for fifteen stones.
//!
//! With an odd count, leave 1, 8 or 9; with an even count, leave 4, 5 or 12.
//! That repeats every 8 stones, so it extends to any pile. It is optimal when
//! the max take is 3, and for no other max take.

use super::Player;
use crate::game::Game;
use crate::stones::{Position, Stones};

pub fn create_player(_initial_position: &Position) -> Player {
    Box::new(|position| position.moves().find(|&take| is_safe(position, take)).unwrap_or(1))
}

fn is_safe(position: Position, take: Stones) -> bool {
    let meets_goal = position.rules.goal.is_met_by(position.mine + take);
    match (position.remaining - take) % 8 {
        0 | 1 => meets_goal,
        4 | 5 => !meets_goal,
        _ => false,
    }
}
