//! A finished game and a solution as plain data, for JSON or any other renderer.

use serde::{Serialize, Serializer};

use super::{Coin, End, Position, Row, Solution, Strategy, play};
use crate::Seed;
use crate::game::{Record, Seat, Winner};
use crate::style::Style;

/// One move of a game.
#[derive(Clone, Copy, Debug, Serialize)]
pub struct Take {
    /// The player who moved.
    pub seat: Seat,
    /// The end that the coin was taken from.
    pub end: End,
    /// The coin.
    pub coin: Coin,
    /// Both totals after the move, in turn order, counted from the start of the record.
    #[serde(skip)]
    pub totals: [Coin; 2],
}

impl Record<Position<'_>> {
    /// Replays the game, and yields each move with its coin.
    pub fn iter_takes(&self) -> impl Iterator<Item = Take> {
        let mut totals = [0; 2];
        self.turns().map(move |turn| {
            let coin = turn.position.coin(turn.choice);
            totals[turn.seat.to_index()] += coin;
            Take { seat: turn.seat, end: turn.choice, coin, totals }
        })
    }
}

/// A sequence of [`Take`], which is never held in memory since it may have millions of elements.
impl Serialize for Record<Position<'_>> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.iter_takes())
    }
}

/// A game between two strategies, beside the optimal result.
#[derive(Clone, Debug, Serialize)]
pub struct GameReport<'a> {
    /// The coin count.
    pub count: usize,
    /// The row.
    pub coins: &'a Row,
    /// The names of the strategies, in turn order.
    pub strategies: [String; 2],
    /// The moves.
    pub moves: Record<Position<'a>>,
    /// The first player's total.
    pub first: Coin,
    /// The second player's total.
    pub second: Coin,
    /// The result.
    pub winner: Option<Winner>,
    /// The totals under optimal play.
    pub best: Solution,
}

impl<'a> GameReport<'a> {
    /// Calls [`play`], and solves `row`.
    pub fn play_game(row: &'a Row, strategies: [&Style<Strategy>; 2], seed: Seed) -> Self {
        let record = play(row, strategies, seed);
        let [first, second] = record.totals();
        Self {
            count: row.coins().len(),
            coins: row,
            strategies: strategies.map(Style::name),
            first,
            second,
            winner: record.winner(),
            moves: record,
            best: row.solve(),
        }
    }
}

/// A solution, with an optimal game if one was requested.
#[derive(Clone, Debug, Serialize)]
pub struct SolutionReport<'a> {
    /// The coin count.
    pub count: usize,
    /// The totals under optimal play.
    #[serde(flatten)]
    pub solution: Solution,
    /// The result of [`Row::best_line`].
    #[serde(skip_serializing_if = "Option::is_none")]
    pub moves: Option<Record<Position<'a>>>,
}
