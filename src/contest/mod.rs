//! The Stones contest: a round robin of built-in strategies and external programs.
//!
//! ```
//! use weekly_challenge::Seed;
//! use weekly_challenge::contest::{Contest, Field};
//!
//! let field = Field::gather(&["greedy", "optimal", "random"])?;
//! let results = Contest::new(Seed(1997)).run(&field, |_finished_count, _total_count| ())?;
//! assert_eq!(results.games, 6);
//! assert_eq!(results.standings[0].name, "optimal");
//! # anyhow::Ok(())
//! ```

mod blunder_stats;
mod config;
mod contestant;
mod deal;
mod entry;
mod entry_log;
mod error;
mod external_player;
mod fault;
mod field;
mod game_log;
mod pairing;
mod report;
mod results;
mod schedule;
pub(crate) mod standings_table;
mod verification;

pub use blunder_stats::{BlunderBucket, BlunderStats};
pub use config::{Contest, EntryConfig};
pub use entry::{EntrySource, FieldError, SkippedPath};
pub use entry_log::EntryLog;
pub use error::ContestError;
pub(crate) use fault::hint;
pub use fault::{Fault, Reason};
pub use field::Field;
pub use results::{Disqualified, PartialResults, Results, Standing};
pub use verification::{Assessment, Blunder, verify_entries};
