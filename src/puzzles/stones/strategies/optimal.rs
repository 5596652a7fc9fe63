//! Leave a safe pile, by the formula.
//!
//! Optimal play with no precomputation. When no take wins it takes one stone,
//! which makes the game long and gives the opponent the most chances to blunder.

use super::Player;
use crate::stones::Position;
use crate::stones::styles::formula;

pub fn create_player(_initial_position: &Position) -> Player {
    Box::new(|position| formula::find_winning_takes(position).next().unwrap_or(1))
}
