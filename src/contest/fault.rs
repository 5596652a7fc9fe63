//! The faults for which an entry is disqualified.

use std::fmt;

use serde::{Serialize, Serializer};

use crate::stones::Position;

/// Why an entry is disqualified.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reason {
    /// Its response was not an integer in the legal range.
    IllegalMove,
    /// It exceeded its game time.
    Timeout,
    /// It exited, or was killed for exceeding a resource limit.
    Crash,
    /// It did not load, or exited before it read its first request.
    FailedToStart,
}

impl fmt::Display for Reason {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.pad(match self {
            Self::IllegalMove => "illegal-move",
            Self::Timeout => "timeout",
            Self::Crash => "crash",
            Self::FailedToStart => "failed-to-start",
        })
    }
}

impl Serialize for Reason {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

/// What an entry did wrong, and in which position.
#[derive(Clone, Debug, Serialize)]
pub struct Fault {
    /// The kind of fault.
    pub reason: Reason,
    /// A sentence that describes the fault and the position.
    pub detail: String,
    /// The position of the request, unless the entry failed to start.
    pub position: Option<Position>,
    /// The start of the response, if it was an illegal move.
    pub answer: Option<String>,
    /// The likely cause, for a common mistake.
    pub hint: Option<&'static str>,
    /// The end of the entry's stderr. It may contain control characters.
    pub stderr: String,
}

impl Fault {
    /// `description` completes a sentence that starts with "It".
    pub(super) fn new(
        reason: Reason,
        description: impl fmt::Display,
        position: Option<Position>,
    ) -> Self {
        let detail = match position {
            Some(position) => format!("It {description}, {position}."),
            None => format!("It {description}."),
        };
        Self { reason, detail, position, answer: None, hint: None, stderr: String::new() }
    }

    pub(super) fn from_load_error(cause: &str) -> Self {
        Self::new(Reason::FailedToStart, format_args!("did not load: {cause}"), None)
    }
}

/// Hints for the common causes of a fault.
pub(crate) mod hint {
    pub const ZERO_TAKE: &str = "A take must be at least 1. `int rand($max)`, as in the article's \
        sample, returns 0 to max - 1: add 1.";
    pub const TAKE_EXCEEDS_REMAINING: &str = "The fourth argument (the maximum take) does not \
        decrease when fewer stones remain: limit the take to the third argument too.";
    pub const MISSING_RETURN_VALUE: &str =
        "The function must return its take. Printed output is not a response.";
    pub const UNEXPECTED_OUTPUT: &str =
        "A response is one line with one integer. Write any other output to stderr.";
    pub const MISSING_FLUSH: &str = "The response arrived only after stdin was closed: respond to \
        each request as it is read, and flush stdout.";
    pub const MISSING_NEWLINE: &str = "End each response with a newline.";
    pub const MISSING_MODULE: &str = "An entry of one file cannot read the files beside it. If the \
        module is part of the entry, put both files in a subdirectory or an archive.";
    pub const MISSING_READ_LOOP: &str =
        "A program must read a request, write a response, and repeat until stdin is closed.";
}
