//! The errors that stop a contest. An entry's own error is a [`Fault`](super::Fault) instead.

use std::io;

use super::{FieldError, PartialResults};
use crate::process::ProcessError;
use crate::text::format_thousands;

/// Why a contest or a verification has no result.
#[derive(Debug, thiserror::Error)]
pub enum ContestError {
    /// The field has no pair of entries.
    #[error("a contest needs at least 2 entries, got {entry_count}")]
    TooFewEntries {
        /// The size of the field.
        entry_count: usize,
    },
    /// The field cannot be run safely.
    #[error(transparent)]
    Field(#[from] FieldError),
    /// The system could not start a process. That counts against no entry.
    #[error(transparent)]
    Process(#[from] ProcessError),
    /// The temporary file that buffers the game log could not be written.
    #[error("cannot buffer the game log in {}", std::env::temp_dir().display())]
    LogBuffer(#[source] io::Error),
    /// A signal stopped the contest.
    #[error(
        "interrupted after {} of {} games",
        format_thousands(.0.finished_game_count),
        format_thousands(.0.scheduled_game_count)
    )]
    Interrupted(Box<PartialResults>),
}
