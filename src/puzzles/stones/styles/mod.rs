//! The table of solvers. Each finds every take that wins.

pub(super) mod formula;
pub(super) mod search;
pub(super) mod table;

use super::{Position, Rules, Stones, StonesGame};
use crate::game::Game;
use crate::puzzle::{self, Limit, LimitError, Puzzle};
use crate::style::{Style, style};

/// A way to find the winning takes. [`Position::solve_with`] runs one.
#[derive(Clone, Copy, Debug)]
pub struct Solver {
    pub(super) find_winning_takes: fn(Position) -> Vec<Stones>,
    limits: &'static [Limit<Position>],
}

/// Every way to solve a position, from simplest to fastest.
pub const SOLVERS: &[Style<Solver>] = &[
    style!(
        search,
        Solver { find_winning_takes: search::find_winning_takes, limits: SEARCH_LIMITS }
    ),
    style!(table, Solver { find_winning_takes: table::find_winning_takes, limits: TABLE_LIMITS }),
    style!(formula, Solver { find_winning_takes: Position::winning_takes, limits: &[] }),
];

/// The recursion is as deep as the pile.
const SEARCH_LIMITS: &[Limit<Position>] = &[limit_pile(2001)];
/// The table has two bytes for each stone.
const TABLE_LIMITS: &[Limit<Position>] = &[limit_pile(100_000_001)];

const fn limit_pile(max_pile: Stones) -> Limit<Position> {
    Limit { quantity: "the pile", measure: |position| position.remaining, allowed: 1..=max_pile }
}

impl puzzle::Solver<Position, Stones> for Solver {
    /// Chooses the smallest winning take, or 1 in a lost position.
    fn solve(&self, position: &Position) -> Stones {
        (self.find_winning_takes)(*position).first().copied().unwrap_or(1)
    }

    fn get_limits(&self) -> &[Limit<Position>] {
        self.limits
    }
}

impl Position {
    /// Returns whether the player to move can force a win, in constant time.
    pub fn mover_wins(self) -> bool {
        formula::is_winning(self)
    }

    /// Lists every take that keeps a forced win, in ascending order and in constant time.
    pub fn winning_takes(self) -> Vec<Stones> {
        let mut takes: Vec<Stones> = formula::find_winning_takes(self).collect();
        takes.sort_unstable();
        takes
    }

    /// Returns whether the legal `take` turns a won position into a lost one.
    pub fn is_blunder(self, take: Stones) -> bool {
        self.mover_wins() && self.after(take).mover_wins()
    }

    /// Lists the winning takes with one of the [`SOLVERS`].
    ///
    /// # Errors
    /// If the pile exceeds the solver's limit.
    pub fn solve_with(self, solver: &Style<Solver>) -> Result<Vec<Stones>, LimitError> {
        StonesGame::check_limits(solver, &self)?;
        Ok((solver.implementation.find_winning_takes)(self))
    }
}

impl Rules {
    /// Returns the count of stones after which the safe piles repeat.
    pub fn period(self) -> Stones {
        formula::compute_period(self.max_take)
    }

    /// Lists the piles, modulo the period, that a player may safely leave when their count after
    /// the move is `count`.
    pub fn list_safe_remainders(self, count: Stones) -> Vec<Stones> {
        let meets_goal = self.goal.is_met_by(count);
        let mut remainders = formula::list_safe_remainders(self.max_take, meets_goal).to_vec();
        remainders.dedup();
        remainders
    }
}
