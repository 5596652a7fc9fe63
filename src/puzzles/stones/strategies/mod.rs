//! The table of strategies.

mod dudeney;
mod endgame;
mod greedy;
mod optimal;
mod parity;
mod random;
mod table;

use super::{Position, PositionError};
use crate::Seed;
use crate::game::{self, Record, Seat};
use crate::style::{Style, style};

type Player = game::Player<'static, Position>;

/// A way to play Stones. It creates a player from the initial position, which should be
/// [`playable`](Position::playable).
pub type Strategy = game::Strategy<Position, Player>;

/// Every strategy, from the simplest to the strongest.
pub static STRATEGIES: &[Style<Strategy>] = &[
    style!(random, Strategy::Random(random::create_player)),
    style!(greedy, Strategy::Deterministic(greedy::create_player)),
    style!(parity, Strategy::Deterministic(parity::create_player)),
    style!(dudeney, Strategy::Deterministic(dudeney::create_player)),
    style!(endgame, Strategy::Random(endgame::create_player)),
    style!(table, Strategy::Deterministic(table::create_player)),
    *OPTIMAL_STRATEGY,
];

/// The strategy that never blunders.
pub const OPTIMAL_STRATEGY: &Style<Strategy> =
    &style!(optimal, Strategy::Deterministic(optimal::create_player));

/// Plays one game between `strategies`, which are in turn order.
///
/// # Errors
/// If the pile exceeds [`Position::MAX_PLAYED`].
pub fn play(
    initial_position: Position,
    strategies: [&Style<Strategy>; 2],
    seed: Seed,
) -> Result<Record<Position>, PositionError> {
    let position = initial_position.playable()?;
    let players = Seat::ALL.map(|seat| strategies[seat.to_index()].player(position, seat, seed));
    Ok(game::play(position, players))
}
