//! The errors of preparing a file and of calling its functions.

use std::io;
use std::path::{Path, PathBuf};
use std::time::Duration;

use super::Language;
use crate::process::{Interrupted, ProcessError};

/// Why a file could not be compiled or loaded.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum RunnerError {
    /// An interpreter or a compiler is not installed, or does not run.
    #[error("{language} requires `{program}`, and there is no working `{program}` on the PATH")]
    ToolchainNotFound {
        /// The language of the file.
        language: Language,
        /// The command that was searched for.
        program: &'static str,
    },
    /// Neither the extension nor the shebang line names a language.
    #[error("cannot detect the language of '{}' by its extension or shebang line", path.display())]
    UnknownLanguage {
        /// The file.
        path: PathBuf,
    },
    /// Files of this language run only as programs.
    #[error("{language} files run only as programs: their functions cannot be called")]
    NoFunctionHost {
        /// The language of the file.
        language: Language,
    },
    /// The compiler rejected the file.
    #[error("compilation failed: {message}")]
    CompileFailed {
        /// The compiler's first error.
        message: String,
    },
    /// The compiler did not finish within this timeout.
    #[error("compilation timed out after {0:?}")]
    CompileTimeout(Duration),
    /// The interpreter rejected the file, as for a syntax error or a missing module.
    #[error("loading failed: {message}")]
    LoadFailed {
        /// The interpreter's message.
        message: String,
    },
    /// The top level of the file did not finish within this timeout.
    #[error("loading timed out after {0:?}")]
    LoadTimeout(Duration),
    /// A termination signal is pending.
    #[error("interrupted")]
    Interrupted,
    /// A file could not be read or written.
    #[error("cannot {operation} '{}'", path.display())]
    Io {
        /// What was attempted, as a verb.
        operation: &'static str,
        /// The file.
        path: PathBuf,
        /// The error of the system call.
        source: io::Error,
    },
    /// A process could not be started.
    #[error(transparent)]
    Process(#[from] ProcessError),
}

impl RunnerError {
    /// Returns an argument for `map_err` that builds a [`RunnerError::Io`].
    pub(crate) fn from_io(operation: &'static str, path: &Path) -> impl FnOnce(io::Error) -> Self {
        move |source| Self::Io { operation, path: path.to_owned(), source }
    }
}

impl From<Interrupted> for RunnerError {
    fn from(_: Interrupted) -> Self {
        Self::Interrupted
    }
}

/// Why a call had no result. The host cannot be used afterwards.
#[derive(Debug, thiserror::Error)]
pub enum CallError {
    /// The function did not return within this timeout.
    #[error("timed out after {0:?}")]
    Timeout(Duration),
    /// The host process ended, or sent an invalid response.
    #[error("{cause}")]
    Terminated {
        /// What the host did, as a verb phrase.
        cause: String,
        /// The end of its stderr.
        stderr: String,
    },
    /// The function printed or returned too much.
    #[error("exceeded the output limit")]
    OutputLimit,
    /// A termination signal is pending.
    #[error("interrupted")]
    Interrupted,
}

impl From<Interrupted> for CallError {
    fn from(_: Interrupted) -> Self {
        Self::Interrupted
    }
}
