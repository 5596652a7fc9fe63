//! Rebuilding a game from its takes.

use super::{Position, Stones};
use crate::game::{self, Game, Record};

/// The error of [`replay`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum ReplayError {
    /// A take is not legal in its position.
    #[error("move {move_number} must take {}, got {take}", position.format_legal_takes())]
    IllegalTake {
        /// The number of the move, from 1.
        move_number: usize,
        /// Its take.
        take: Stones,
        /// The position before it.
        position: Position,
    },
    /// A take follows the end of the game.
    #[error("move {move_number} takes {take}, but the game is over")]
    GameOver {
        /// The number of the move, from 1.
        move_number: usize,
        /// Its take.
        take: Stones,
    },
}

/// Plays `takes` from `initial_position`. They need not finish the game.
///
/// # Errors
/// If a take is illegal, or follows the end of the game.
pub fn replay(
    initial_position: Position,
    takes: &[Stones],
) -> Result<Record<Position>, ReplayError> {
    let mut pending_takes = takes.iter().copied();
    let (record, _) = game::referee(initial_position, |_, position| match pending_takes.next() {
        Some(take) if position.allows(take) => Ok(take),
        _ => Err(()),
    });

    let move_count = record.moves().len();
    let Some(&take) = takes.get(move_count) else { return Ok(record) };
    let move_number = move_count + 1;
    let position = record.get_current_position();
    if position.remaining == 0 {
        return Err(ReplayError::GameOver { move_number, take });
    }
    Err(ReplayError::IllegalTake { move_number, take, position })
}
