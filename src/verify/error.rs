//! The errors that prevent a verification, as opposed to the failures of a solution.

use super::{Cause, Failure};
use crate::process::{Interrupted, ProcessError};
use crate::runner::RunnerError;
use crate::text::{quote_text, truncate_text};

const MAX_VALUE_LENGTH: usize = 60;

/// Why a solution could not be verified or timed.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum VerifyError {
    /// The file cannot be read, its language is unknown, or its toolchain is missing.
    #[error(transparent)]
    Runner(#[from] RunnerError),
    /// A process could not be started.
    #[error(transparent)]
    Process(#[from] ProcessError),
    /// A termination signal is pending.
    #[error(transparent)]
    Interrupted(#[from] Interrupted),
    /// The file does not define the named function.
    #[error("the file has no function {}; it defines [{}]", quote_text(name), defined_names.join(", "))]
    UnknownFunction {
        /// The name that was requested.
        name: String,
        /// The names of the file's functions.
        defined_names: Vec<String>,
    },
    /// There is no function to time.
    #[error("only a function can be timed, and {0}")]
    NoFunction(Cause),
    /// A function to be timed disagrees with the default style.
    #[error(
        "it disagrees with the styles on {}: expected {}, got {}",
        truncate_text(&.0.input, MAX_VALUE_LENGTH),
        truncate_text(&.0.expected, MAX_VALUE_LENGTH),
        truncate_text(&.0.given, MAX_VALUE_LENGTH)
    )]
    Disagreement(Box<Failure>),
    /// The arguments on which a function is to be timed are invalid for the puzzle.
    #[error("the puzzle's function does not accept the arguments {}", quote_text(.0))]
    InvalidArguments(String),
}
