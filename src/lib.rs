//! Puzzles from the Perl Weekly Challenge, each solved in several styles.
//!
//! Each puzzle has a module, and implements [`puzzle::Puzzle`].
//!
//! | Module | What it holds |
//! |---|---|
//! | [`stepping`] | Stepping Numbers: list, count, find the n-th, check |
//! | [`coins`] | Lucky Winner: read a row, solve it, play it |
//! | [`stones`] | Stones: solve a position, play a game |
//! | [`reverse_base`], [`rational_numbers`] | The tasks of week 386 |
//! | [`contest`] | A round robin of Stones strategies and external programs |
//! | [`verify`] | Verifying a user's solution to any puzzle |
//! | [`puzzle`], [`value`] | The trait of a puzzle, and its dynamically typed arguments |
//! | [`game`] | What two-player games share: positions, strategies and the game loop |
//! | [`style`] | A named implementation, with its source text |
//!
//! # Stepping Numbers
//!
//! Every digit differs from the next by exactly 1.
//!
//! ```
//! use weekly_challenge::stepping::{Order, Range};
//!
//! let first = Range::between(300, 500).iter(Order::Ascending).next();
//! assert_eq!(first, Some(321.into()));
//!
//! let range = Range::new("0".parse()?, "1e100".parse()?)?;
//! assert_eq!(range.count().to_string(), "186278626472155847085563342612");
//! # anyhow::Ok(())
//! ```
//!
//! # Lucky Winner
//!
//! Two players in turn take a coin from either end of a row, and the larger total wins.
//!
//! ```
//! use weekly_challenge::coins::{End, Row};
//!
//! let row: Row = "1 5 233 7".parse()?;
//! assert_eq!(row.solve().first, 234);
//! assert_eq!(row.best_line().moves()[0], End::Left);
//! # anyhow::Ok(())
//! ```
//!
//! # Stones
//!
//! Two players in turn take 1 to n stones from an odd pile, and whoever ends with an odd number
//! wins.
//!
//! ```
//! use weekly_challenge::stones::{Position, Rules};
//!
//! let position = Position::new(10_001, Rules { max_take: 9, ..Rules::default() })?;
//! assert_eq!(position.winning_takes(), [1]);
//! assert!(position.is_blunder(9));
//! # anyhow::Ok(())
//! ```

#[doc(hidden)]
#[allow(missing_docs)]
pub mod cli;
pub mod contest;
pub mod game;
mod number;
mod parallel;
mod process;
pub mod puzzle;
mod puzzles;
mod runner;
mod seed;
pub mod style;
mod text;
mod timing;
pub mod value;
pub mod verify;

pub use number::{Base, BaseError, Number, NumberErrorKind, ParseNumberError};
pub use process::{Interrupted, ProcessError, SandboxUnavailable};
pub use puzzles::*;
pub use runner::{Language, RunnerError};
pub use seed::Seed;
