//! Solve the whole game first, then look each move up.
//!
//! Optimal play without the formula, for O(pile) work before the first move.

use super::Player;
use crate::stones::Position;
use crate::stones::styles::table::WinTable;

pub fn create_player(initial_position: &Position) -> Player {
    let table = WinTable::new(*initial_position);
    Box::new(move |position| table.find_winning_takes(position).next().unwrap_or(1))
}
