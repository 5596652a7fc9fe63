//! The errors of reading a row.

use std::collections::TryReserveError;
use std::io;

use super::Separator;
use crate::coins::{Coin, RowError};
use crate::text::{format_count, format_thousands, quote_text};

const AMOUNT_HINT: &str = "write one amount as 1500 or £1.50";

/// The error of [`read`](super::read).
#[derive(Debug, thiserror::Error)]
pub enum ReadError {
    /// The text is not a row, or could be more than one row.
    #[error("line {line_number}: {}: {kind}", quote_text(text))]
    Syntax {
        /// The line of `text`, from 1.
        line_number: usize,
        /// The rejected values.
        text: String,
        /// The cause.
        kind: SyntaxErrorKind,
    },
    /// The row is empty, or exceeds a limit.
    #[error(transparent)]
    Row(#[from] RowError),
    /// The coins do not fit in memory.
    #[error("the row does not fit in memory")]
    OutOfMemory(#[from] TryReserveError),
    /// The reader failed.
    #[error(transparent)]
    Io(#[from] io::Error),
}

/// The cause of a [`ReadError::Syntax`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum SyntaxErrorKind {
    /// The bytes are not UTF-8.
    #[error("invalid UTF-8; save the text as UTF-8")]
    InvalidUtf8,
    /// A value is not in any notation of an amount.
    #[error("not a coin; write £1, £1.50, 50p or 50")]
    InvalidAmount,
    /// An amount is not an integer count of pence or plain units.
    #[error("only pounds may have a fraction, of at most two decimals; write £0.50, 50p or 50")]
    Fraction,
    /// An amount does not fit in a [`Coin`].
    #[error("the magnitude of an amount must be at most {}", format_thousands(Coin::MAX))]
    Overflow,
    /// A comma, a space or a point could be a thousands separator or a decimal separator.
    #[error("ambiguous amount; {AMOUNT_HINT}, and several coins as '1, 500'")]
    AmbiguousAmount,
    /// A row in pounds and pence has a decimal without a unit.
    #[error("ambiguous unit in a row of pounds and pence; write £2.00 or 2p")]
    AmbiguousUnit,
    /// One amount is in parentheses, which in accounting means that it is negative.
    #[error("ambiguous parentheses; write a negative amount as -5")]
    AmbiguousParentheses,
    /// The title above a column has a number that could be a coin.
    #[error(
        "ambiguous line: a title, or a coin with a word before it; remove the line or the word"
    )]
    AmbiguousTitle,
    /// The row has two kinds of separator.
    #[error(
        "separated by {actual}, but {} by {expected}; a row has one kind of separator, so \
         {AMOUNT_HINT}, and give one row at a time",
        quote_text(first_pair)
    )]
    MixedSeparators {
        /// The first two values that have the row's separator between them.
        first_pair: String,
        /// The row's separator.
        expected: Separator,
        /// The other separator.
        actual: Separator,
    },
    /// The values are in several rows and several columns.
    #[error(
        "a table of several rows and columns, or amounts that contain a separator; keep one row \
         or one column, {AMOUNT_HINT}, and end each line of a wrapped row with a comma"
    )]
    Table,
    /// A header names the columns of several rows.
    #[error("the header of a table of several rows and columns; keep one row or one column")]
    TableHeader,
    /// The first of two columns holds consecutive integers.
    #[error("the first column holds line numbers; keep one row or one column")]
    IndexColumn,
    /// The text has a title and no values.
    #[error("read as a title, and no coins follow; write a coin as £1, £1.50, 50p or 50")]
    TitleWithoutCoins,
    /// A value follows the closing bracket, or the line of a labelled row.
    #[error("text after the end of the row; give one row, and no brackets around an amount")]
    TextAfterRow,
    /// The text ends inside a bracket or a quote.
    #[error("the text ends here, without the closing {}", quote_text(expected))]
    UnclosedBracket {
        /// The closing bracket.
        expected: &'static str,
    },
    /// The separators between two values exceed their limit.
    #[error("no value follows within {} bytes", format_thousands(max_bytes))]
    GapTooLong {
        /// The limit.
        max_bytes: usize,
    },
    /// The first value is a count, and differs from the number of coins.
    #[error("read as the coin count, but the row has {}", format_count(coin_count, "coin"))]
    CountMismatch {
        /// The number of values after the first.
        coin_count: usize,
    },
    /// The first value of a column equals the number of values after it.
    #[error("ambiguous first value: a coin, or the count of the values after it")]
    AmbiguousCount,
}

impl SyntaxErrorKind {
    pub(super) fn into_error(self, line_number: usize, text: &str) -> ReadError {
        ReadError::Syntax { line_number, text: text.to_owned(), kind: self }
    }
}
