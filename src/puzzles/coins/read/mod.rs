//! Reading a row from text.
//!
//! `parser` is the specification, with its rules in `preamble`, `tokens`, `amount` and `layout`.
//! `fast` only speeds it up.

mod amount;
mod error;
mod fast;
mod layout;
mod parser;
mod preamble;
mod tokens;

use std::io::Read;
use std::str::FromStr;

pub use self::error::{ReadError, SyntaxErrorKind};
use self::fast::Options;
pub use self::tokens::Separator;
use super::fast_fusion::Valley;
use super::{Coin, Row, Solution, Unit};

/// Whether the first value is the coin count.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Layout {
    /// It is the count if it is alone on its line, above a line of several values. If it starts a
    /// column and could be the count, that is an error.
    #[default]
    Detect,
    /// It is the count.
    Counted,
    /// It is a coin.
    Uncounted,
}

/// The result of reading a row.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Reading<T> {
    /// The row, or its solution.
    pub value: T,
    /// The coin count.
    pub count: usize,
    /// The notation of the coins.
    pub unit: Unit,
    /// The lines that were skipped as titles.
    pub title_lines: Vec<String>,
}

/// Reads a row in UTF-8, or in UTF-16 with a byte-order mark. docs/coin-rows.md has the grammar.
///
/// # Errors
/// If `reader` fails, the text is invalid or ambiguous, or the row exceeds a limit of [`Row`].
pub fn read(reader: impl Read + Send, layout: Layout) -> Result<Reading<Row>, ReadError> {
    read_with_limit(reader, layout, Row::MAX_COINS)
}

/// As [`read`], but stops as soon as the row has more than `max_coin_count` coins.
///
/// # Errors
/// As [`read`].
pub fn read_with_limit(
    mut reader: impl Read + Send,
    layout: Layout,
    max_coin_count: usize,
) -> Result<Reading<Row>, ReadError> {
    fast::read_into::<Vec<Coin>>(&mut reader, Options::new(layout, max_coin_count))
}

/// Solves a row while reading it, and keeps only the coins that can still affect the result.
///
/// # Errors
/// As [`read`].
pub fn read_and_solve(
    mut reader: impl Read + Send,
    layout: Layout,
) -> Result<Reading<Solution>, ReadError> {
    fast::read_into::<Valley>(&mut reader, Options::new(layout, Row::MAX_COINS))
}

impl FromStr for Row {
    type Err = ReadError;

    fn from_str(text: &str) -> Result<Self, ReadError> {
        Ok(read(text.as_bytes(), Layout::Detect)?.value)
    }
}
