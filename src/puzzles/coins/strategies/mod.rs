//! The table of strategies.

mod greedy;
mod hustler;
mod optimal;
mod parity;
mod random;

use super::{End, Position, Row};
use crate::Seed;
use crate::game::{self, Record, Seat};
use crate::style::{Style, style};

type Player = Box<dyn FnMut(Position) -> End>;

/// A way to play Lucky Winner. It creates a player from the row.
pub type Strategy = game::Strategy<Row, Player>;

/// Every strategy, from the weakest to the strongest.
pub static STRATEGIES: &[Style<Strategy>] = &[
    style!(random, Strategy::Random(random::create_player)),
    style!(greedy, Strategy::Deterministic(greedy::create_player)),
    style!(parity, Strategy::Deterministic(parity::create_player)),
    style!(hustler, Strategy::Deterministic(hustler::create_player)),
    *OPTIMAL_STRATEGY,
];

/// The strategy that plays an optimal move in every position.
pub const OPTIMAL_STRATEGY: &Style<Strategy> =
    &style!(optimal, Strategy::Deterministic(optimal::create_player));

impl Row {
    /// Plays a game in which every move is optimal.
    pub fn best_line(&self) -> Record<Position<'_>> {
        // One player serves both seats, which halves the set-up.
        let mut choose_end = optimal::create_player(self);
        let request_move = |_, position| Ok::<_, !>(choose_end(position));
        let (record, Ok(())) = game::referee(self.get_initial_position(), request_move);
        record
    }
}

/// Plays one game between `strategies`, which are in turn order.
pub fn play<'a>(
    row: &'a Row,
    strategies: [&Style<Strategy>; 2],
    seed: Seed,
) -> Record<Position<'a>> {
    let create_player = |seat: Seat| -> game::Player<'a, Position<'a>> {
        strategies[seat.to_index()].player(row, seat, seed)
    };
    game::play(row.get_initial_position(), Seat::ALL.map(create_player))
}
