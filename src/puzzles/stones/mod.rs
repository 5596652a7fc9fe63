//! Stones: two players in turn take 1 to n stones from an odd pile, and whoever ends with an odd
//! number wins.
//!
//! ```
//! use weekly_challenge::stones::{Position, Rules};
//!
//! let position = Position::new(15, Rules::default())?;
//! assert!(position.mover_wins());
//! assert_eq!(position.winning_takes(), [2]);
//! # anyhow::Ok(())
//! ```

mod cases;
mod compare;
mod replay;
mod rules;
mod strategies;
mod styles;
mod verification;

pub use compare::{Accuracy, Comparison, compare};
pub use replay::{ReplayError, replay};
pub use rules::{CONTEST_MAX_TAKES, CONTEST_PILES, Goal, Position, PositionError, Rules, Stones};
pub use strategies::{OPTIMAL_STRATEGY, STRATEGIES, Strategy, play};
pub use styles::{SOLVERS, Solver};

use crate::game::Game;
use crate::puzzle::{Arguments, Case, InputError, Parameter, Puzzle};
use crate::style::Style;
use crate::value::Type;

/// The task of a contest entry: choose a take that keeps a forced win, if there is one.
pub struct StonesGame;

impl Puzzle for StonesGame {
    type Input = Position;
    type Output = Stones;
    type Solver = Solver;

    const NAME: &str = "stones";
    const SUMMARY: &str =
        "Play Stones: take 1 to n stones in turn from an odd pile; an odd count at the end wins";
    const PARAMETERS: &[Parameter] = &[
        Parameter::new("mine", Type::Integer, "The stone count of the player to move"),
        Parameter::new("theirs", Type::Integer, "The opponent's stone count"),
        Parameter::new("remaining", Type::Integer, "The stones in the pile"),
        Parameter::new("max", Type::Integer, "The max take of one turn"),
    ];
    const STYLES: &[Style<Solver>] = SOLVERS;
    const CASES: &[Case] = cases::CASES;

    fn parse_input(arguments: &Arguments) -> Result<Position, InputError> {
        let mine = arguments.get_argument::<Self, _>(0)?;
        let theirs = arguments.get_argument::<Self, _>(1)?;
        let remaining = arguments.get_argument::<Self, _>(2)?;
        let rules = Rules { max_take: arguments.get_argument::<Self, _>(3)?, goal: Goal::Odd };
        Position::from_counts(mine, theirs, remaining, rules).map_err(InputError::from_error)
    }

    /// A position may have two winning takes, and in a lost position every legal take is correct.
    fn accepts_output(position: &Position, _expected: &Stones, take: &Stones) -> bool {
        position.allows(*take) && !position.is_blunder(*take)
    }
}
