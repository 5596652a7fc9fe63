//! The organiser's errors, which stop a contest, and an entry's own, which only disqualify it.

use std::error::Error;
use std::fmt::Display;
use std::path::{Path, PathBuf};
use std::{io, iter};

use itertools::Itertools;

use super::archive::ExtractionError;
use super::format::FormatError;
use super::function::SelectionError;
use crate::process::{Interrupted, ProcessError};
use crate::runner::RunnerError;
use crate::text::{escape_control_characters, truncate_text};

const MAX_NAME_LIST_CHARACTERS: usize = 200;

/// Why the entries of a contest could not be gathered.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum FieldError {
    /// An argument is not a path, a command or a built-in strategy.
    #[error("entry '{argument}' is not a file, directory or built-in strategy ({strategy_names})")]
    NotFound {
        /// The argument.
        argument: String,
        /// The names of the built-in strategies, separated by commas.
        strategy_names: String,
    },
    /// An argument names a file that cannot be an entry.
    #[error("entry '{}': {reason}", path.display())]
    UnsupportedFile {
        /// The file.
        path: PathBuf,
        /// Why it cannot be an entry.
        reason: String,
    },
    /// The command after `cmd:` is empty, or has an unclosed quote.
    #[error("entry 'cmd:{0}' must have a command, with every quote closed")]
    InvalidCommand(String),
    /// The arguments name more entries than a contest takes.
    #[error("the entry count must be at most {max_count}, got {count}")]
    TooManyEntries {
        /// The number of entries.
        count: usize,
        /// The limit.
        max_count: usize,
    },
    /// An entry's interpreter or compiler is not installed.
    #[error("cannot run entry '{}'", path.display())]
    ToolchainNotFound {
        /// The entry.
        path: PathBuf,
        /// A [`RunnerError::ToolchainNotFound`].
        source: RunnerError,
    },
    /// An entry is in a directory that the sandbox lets other entries read.
    #[error(
        "entry '{}' is in '{}', which other entries can read: move it elsewhere",
        path.display(),
        directory.display()
    )]
    NotIsolated {
        /// The entry.
        path: PathBuf,
        /// The readable directory.
        directory: PathBuf,
    },
    /// A directory of entries could not be read.
    #[error("cannot read '{}'", path.display())]
    Io {
        /// The path.
        path: PathBuf,
        /// The error of the system call.
        source: io::Error,
    },
    /// The sandbox is unavailable, a process could not be started, or a signal is pending.
    #[error(transparent)]
    Process(#[from] ProcessError),
}

impl FieldError {
    /// Returns an argument for `map_err` that builds a [`FieldError::Io`].
    pub(crate) fn from_io(path: &Path) -> impl FnOnce(io::Error) -> Self {
        move |source| Self::Io { path: path.to_owned(), source }
    }
}

/// Why one entry could not be loaded.
#[derive(Debug, thiserror::Error)]
pub enum LoadError {
    #[error(transparent)]
    Runner(#[from] RunnerError),
    #[error(transparent)]
    Format(#[from] FormatError),
    #[error("cannot extract its files")]
    Extraction(#[from] ExtractionError),
    #[error(transparent)]
    Selection(#[from] SelectionError),
    #[error("it contains no source file in a supported language, no executable and no Perl sub")]
    NoEntryFile,
    #[error(
        "several of its files could be the entry ({0}): name one of them `main` and move it to \
         the top level, or enter them separately"
    )]
    AmbiguousEntryFile(String),
    #[error("none of its files ({0}) reads stdin or defines a function of four parameters")]
    NoPlayableFile(String),
    #[error("{path}")]
    SelectedFile { path: String, source: Box<LoadError> },
    #[error("an archive inside a submission is not extracted")]
    NestedArchive,
    #[error("it defines no sub or function outside a class, and it does not read stdin")]
    NeitherFunctionNorProgram,
    #[error("it is a program, so the function {0} cannot be selected")]
    NoFunctionHost(String),
    #[error("the shebang line ends in CRLF; convert the file to LF")]
    CrlfShebang,
    #[error("there is no working `{0}` on the PATH")]
    CommandNotFound(String),
}

impl From<ProcessError> for LoadError {
    fn from(error: ProcessError) -> Self {
        Self::Runner(error.into())
    }
}

impl From<Interrupted> for LoadError {
    fn from(error: Interrupted) -> Self {
        Self::Runner(error.into())
    }
}

impl LoadError {
    /// Returns whether the cause is in the entry, rather than in the organiser's system.
    pub fn is_entry_fault(&self) -> bool {
        use RunnerError::{Interrupted, Process, ToolchainNotFound};

        !matches!(self, Self::Runner(ToolchainNotFound { .. } | Interrupted | Process(_)))
    }

    /// Names the file of a submission that caused the error, unless the error is the organiser's.
    pub fn add_file_path(self, path: &Path) -> Self {
        if !self.is_entry_fault() {
            return self;
        }
        let path = escape_control_characters(&path.to_string_lossy());
        Self::SelectedFile { path, source: Box::new(self) }
    }

    /// Returns the message with its sources if [`Self::is_entry_fault`], and otherwise fails.
    pub fn into_entry_fault(self, path: Option<&Path>) -> Result<String, FieldError> {
        match self {
            Self::Runner(source @ RunnerError::ToolchainNotFound { .. }) => {
                let path = path.map(Path::to_owned).unwrap_or_default();
                Err(FieldError::ToolchainNotFound { path, source })
            }
            Self::Runner(RunnerError::Interrupted) => Err(ProcessError::from(Interrupted).into()),
            Self::Runner(RunnerError::Process(error)) => Err(error.into()),
            _ => {
                Ok(iter::successors(Some(&self as &dyn Error), |&error| error.source()).join(": "))
            }
        }
    }
}

/// Formats the names of an entry's files or functions for an error message.
pub fn format_name_list(names: impl IntoIterator<Item = impl Display>) -> String {
    let text = names.into_iter().join(", ");
    escape_control_characters(&truncate_text(&text, MAX_NAME_LIST_CHARACTERS))
}
