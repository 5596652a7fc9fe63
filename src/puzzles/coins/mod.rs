//! Lucky Winner: two players in turn take a coin from either end of a row, and the larger total
//! wins.
//!
//! ```
//! use weekly_challenge::coins::{self, Row, STRATEGIES};
//! use weekly_challenge::{Seed, style};
//!
//! let row: Row = "£1, 50p, 1p, 10p, 5p, 20p, £2, 2p".parse()?;
//! assert_eq!((row.solve().first, row.solve().second), (306, 82));
//!
//! let greedy = style::find(STRATEGIES, "greedy")?;
//! let game = coins::play(&row, [greedy, greedy], Seed(1));
//! assert_eq!(game.totals(), [132, 256]);
//! # anyhow::Ok(())
//! ```

mod cases;
mod compare;
mod fast_fusion;
mod money;
mod permutations;
mod read;
mod report;
mod rules;
mod seat_odds;
mod strategies;
mod styles;
mod verification;

pub use compare::{CompareError, Comparison, Matchup, WorstCase, compare};
pub use money::{Coin, Unit};
pub use permutations::{Coverage, MAX_PERMUTED_COINS};
pub use read::{Layout, ReadError, Reading, Separator, SyntaxErrorKind};
pub use read::{read, read_and_solve, read_with_limit};
pub use report::{GameReport, SolutionReport, Take};
pub use rules::{End, Position, Row, RowError};
pub use seat_odds::{SeatOdds, compute_seat_odds};
pub use strategies::{OPTIMAL_STRATEGY, STRATEGIES, Strategy, play};
pub use styles::{SOLVERS, Solution, Solver};
pub use verification::Answer;

use crate::puzzle::{Arguments, Case, InputError, Judge, Parameter, Puzzle, Specification};
use crate::style::Style;
use crate::text::format_count;
use crate::value::Type;

/// The task as a function: the first player's total under optimal play.
pub struct LuckyWinner;

impl Puzzle for LuckyWinner {
    type Input = Row;
    type Output = Coin;
    type Solver = Solver;

    const NAME: &str = "lucky-winner";
    const SUMMARY: &str =
        "Play Lucky Winner: take coins in turn from the ends of a row; the larger total wins";
    const PARAMETERS: &[Parameter] =
        &[Parameter::new("row", Type::List(&Type::Integer), "The coins, from left to right")];
    const STYLES: &[Style<Solver>] = SOLVERS;
    const CASES: &[Case] = cases::CASES;
    const EXTRA_CASES: &[Case] = cases::EXTRA_CASES;
    const SPECIFICATION: Specification = verification::SPECIFICATION;
    const JUDGES: &[Judge] = verification::JUDGES;

    fn parse_input(arguments: &Arguments) -> Result<Row, InputError> {
        Row::new(arguments.get_argument::<Self, _>(0)?).map_err(InputError::from_error)
    }

    fn find_skip_reason(style: &Style<Solver>, row: &Row) -> Option<String> {
        let max_count = style.implementation.max_compared_coin_count;
        let is_too_slow = row.coins().len() > max_count;
        is_too_slow
            .then(|| format!("it takes over a second above {}", format_count(max_count, "coin")))
    }
}
