//! Comparing the solvers' speed and the strategies' accuracy.

use serde::Serialize;

use super::{CONTEST_MAX_TAKES, CONTEST_PILES, Position, Rules, SOLVERS, STRATEGIES};
use super::{Stones, StonesGame, Strategy};
use crate::Seed;
use crate::game::Seat;
use crate::puzzle::{DisagreementError, Puzzle};
use crate::style::{Style, Timing};
use crate::timing;

/// The solvers are also compared on every position with a pile and a max take up to this.
const MAX_EXHAUSTIVE_COUNT: Stones = 15;

/// The result of [`compare`].
#[derive(Clone, Debug, Serialize)]
pub struct Comparison {
    /// The solvers agree on every position whose pile and max take are at most this.
    pub agree_up_to: Stones,
    /// The solvers' times on the position that was passed in.
    pub styles: Vec<Timing>,
    /// Ordered by strategy, and then by max take.
    pub strategies: Vec<Accuracy>,
}

/// How a strategy plays for one max take, over every pile up to the contest's largest.
#[derive(Clone, Debug, Serialize)]
pub struct Accuracy {
    /// The strategy's name.
    pub name: String,
    /// The max take of one turn.
    pub max_take: Stones,
    /// The count of positions that have a winning take.
    pub winnable: usize,
    /// The count of those in which the strategy chose one.
    pub found: usize,
}

/// Checks that the solvers agree, times them on `position`, and measures each strategy's accuracy.
///
/// # Errors
/// If two solvers return different takes.
pub fn compare(position: Position, seed: Seed) -> Result<Comparison, DisagreementError> {
    for max_take in 1..=MAX_EXHAUSTIVE_COUNT {
        check_agreement(Rules { max_take, ..position.rules })?;
    }
    let styles = timing::compare_styles(
        SOLVERS,
        |solver| StonesGame::find_skip_reason(solver, &position),
        |solver| (solver.implementation.find_winning_takes)(position),
        PartialEq::eq,
    )?;

    let mut strategies = Vec::new();
    for strategy in STRATEGIES {
        for max_take in CONTEST_MAX_TAKES {
            strategies.push(measure_accuracy(strategy, Rules { max_take, ..position.rules }, seed));
        }
    }
    Ok(Comparison { agree_up_to: MAX_EXHAUSTIVE_COUNT, styles, strategies })
}

fn check_agreement(rules: Rules) -> Result<(), DisagreementError> {
    for position in iter_positions(MAX_EXHAUSTIVE_COUNT, rules) {
        for [first, second] in SOLVERS.array_windows() {
            if position.solve_with(first) != position.solve_with(second) {
                let first_style = first.name();
                return Err(DisagreementError { first_style, second_style: second.name() });
            }
        }
    }
    Ok(())
}

fn measure_accuracy(strategy: &Style<Strategy>, rules: Rules, seed: Seed) -> Accuracy {
    let max_pile = *CONTEST_PILES.end();
    let initial_position = Position { mine: 0, theirs: 0, remaining: max_pile, rules };
    let mut choose_take = strategy.player(initial_position, Seat::First, seed);

    let mut winnable = 0;
    let mut found = 0;
    for position in iter_positions(max_pile, rules).filter(|position| position.mover_wins()) {
        winnable += 1;
        if !position.is_blunder(choose_take(position)) {
            found += 1;
        }
    }
    Accuracy { name: strategy.name(), max_take: rules.max_take, winnable, found }
}

/// Yields two positions for each pile: one for each parity of the mover's count.
fn iter_positions(max_pile: Stones, rules: Rules) -> impl Iterator<Item = Position> {
    (1..=max_pile).flat_map(move |remaining| {
        [0, 1].map(|mine| Position { mine, theirs: (mine + remaining + 1) % 2, remaining, rules })
    })
}
