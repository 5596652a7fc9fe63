//! The table of solvers. Each computes the first player's margin under optimal play.

pub(super) mod fusion;
mod minimax;
mod table;

use serde::Serialize;

use super::{Coin, End, LuckyWinner, Position, Row, fast_fusion};
use crate::game::{Game, Winner};
use crate::puzzle::{self, Limit, LimitError, Puzzle};
use crate::style::{Style, style};

/// A way to compute the first player's margin. [`Row::solve_with`] runs one.
#[derive(Clone, Copy, Debug)]
pub struct Solver {
    compute_margin: fn(&[Coin]) -> Coin,
    /// At its limit a solver takes about 20 seconds.
    limits: &'static [Limit<Row>],
    /// On this many coins it takes about a second, and a comparison skips it on more.
    pub(super) max_compared_coin_count: usize,
    /// Whether it can solve a row while reading it.
    is_streaming: bool,
}

/// Every way to solve a row, from simplest to fastest.
pub const SOLVERS: &[Style<Solver>] = &[
    style!(
        minimax,
        Solver {
            compute_margin: minimax::compute_margin,
            limits: &[limit_coin_count(32)],
            max_compared_coin_count: 27,
            is_streaming: false,
        }
    ),
    style!(
        table,
        Solver {
            compute_margin: table::compute_margin,
            limits: &[limit_coin_count(200_000)],
            max_compared_coin_count: 45_000,
            is_streaming: false,
        }
    ),
    // fusion.rs has the plain algorithm, which `styles` shows. What runs is its tuned version.
    style!(
        fusion,
        Solver {
            compute_margin: fast_fusion::compute_margin,
            limits: &[],
            max_compared_coin_count: Row::MAX_COINS,
            is_streaming: true,
        }
    ),
];

const fn limit_coin_count(max: u64) -> Limit<Row> {
    Limit { quantity: "the coin count", measure: |row| row.coins().len() as u64, allowed: 1..=max }
}

impl puzzle::Solver<Row, Coin> for Solver {
    fn solve(&self, row: &Row) -> Coin {
        Solution::from_coins(row.coins(), self.compute_margin).first
    }

    fn get_limits(&self) -> &[Limit<Row>] {
        self.limits
    }
}

impl Style<Solver> {
    /// Returns the length of the longest row that the solver supports.
    pub fn get_max_coin_count(&self) -> usize {
        let limit = self.implementation.limits.first();
        limit.map_or(Row::MAX_COINS, |limit| *limit.allowed.end() as usize)
    }

    /// Returns whether this is the solver that [`read_and_solve`](super::read_and_solve) runs.
    pub fn is_streaming(&self) -> bool {
        self.implementation.is_streaming
    }
}

/// The totals when both players play optimally.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct Solution {
    /// The first player's total.
    pub first: Coin,
    /// The second player's total.
    pub second: Coin,
    /// The first total minus the second.
    pub margin: Coin,
    /// The player with the larger total.
    pub winner: Winner,
}

impl Solution {
    pub(super) fn from_margin(row_sum: Coin, margin: Coin) -> Self {
        let first = row_sum.midpoint(margin);
        let winner = Winner::from_ordering(margin.cmp(&0));
        Self { first, second: row_sum - first, margin, winner }
    }

    fn from_coins(coins: &[Coin], compute_margin: fn(&[Coin]) -> Coin) -> Self {
        Self::from_margin(coins.iter().sum(), compute_margin(coins))
    }
}

impl Row {
    /// Solves the row in linear time.
    pub fn solve(&self) -> Solution {
        Solution::from_coins(self.coins(), fast_fusion::compute_margin)
    }

    /// Solves the row with one of the [`SOLVERS`].
    ///
    /// # Errors
    /// If the coin count exceeds the solver's limit.
    pub fn solve_with(&self, solver: &Style<Solver>) -> Result<Solution, LimitError> {
        LuckyWinner::check_limits(solver, self)?;
        Ok(Solution::from_coins(self.coins(), solver.implementation.compute_margin))
    }
}

impl Position<'_> {
    /// Computes how much the mover's guaranteed total falls by taking from `end`. It is 0 for an
    /// optimal move.
    pub fn compute_move_loss(self, end: End) -> Coin {
        let before = Solution::from_coins(self.coins(), fusion::compute_margin);
        let after = Solution::from_coins(self.after(end).coins(), fusion::compute_margin);
        before.first - (self.coin(end) + after.second)
    }
}
