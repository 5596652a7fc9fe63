//! Failures of this process or of the system, as opposed to failures of a child process.

use std::error::Error;
use std::io;
use std::path::PathBuf;

use super::Interrupted;

/// Why a program could not be run.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum ProcessError {
    /// This system cannot enforce the sandbox.
    #[error("cannot sandbox programs on this system: {0}")]
    SandboxUnavailable(SandboxUnavailable),
    /// The executable was not found, or could not be executed.
    #[error("cannot start '{}'", program.display())]
    Spawn {
        /// The first element of argv.
        program: PathBuf,
        /// The error of the system call.
        source: io::Error,
    },
    /// A termination signal is pending.
    #[error(transparent)]
    Interrupted(#[from] Interrupted),
    /// argv has no elements.
    #[error("the command is empty")]
    EmptyCommand,
    /// The operating system is not a Unix.
    #[error("running other programs requires Linux or macOS; on Windows, use WSL")]
    UnsupportedPlatform,
    /// A system call failed.
    #[error("cannot {operation}")]
    System {
        /// What was attempted, as a verb phrase.
        operation: String,
        /// The error of the system call.
        source: io::Error,
    },
}

impl ProcessError {
    /// Returns an argument for `map_err` that builds a [`ProcessError::System`].
    pub(super) fn from_operation<E>(operation: &str) -> impl FnOnce(E) -> Self
    where
        E: Into<Box<dyn Error + Send + Sync>>,
    {
        |error| Self::System { operation: operation.to_owned(), source: io::Error::other(error) }
    }
}

/// The reason that a system cannot enforce the sandbox.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum SandboxUnavailable {
    /// The operating system is not Linux.
    #[error("the sandbox requires Linux, and the operating system is {}", std::env::consts::OS)]
    OperatingSystem,
    /// There is no seccomp filter for the architecture.
    #[error(
        "the sandbox requires x86_64, aarch64 or riscv64, and the architecture is {}",
        std::env::consts::ARCH
    )]
    Architecture,
    /// The Landlock system calls do not exist, or are blocked.
    #[error(
        "Landlock is missing: it requires Linux 5.13 or later with CONFIG_SECURITY_LANDLOCK, \
         and a container must allow its system calls"
    )]
    LandlockMissing,
    /// The kernel has Landlock, but was booted without it.
    #[error("Landlock is disabled: add 'landlock' to the kernel's lsm= boot parameter")]
    LandlockDisabled,
    /// The kernel rejected a seccomp filter, with this error message.
    #[error("cannot install a seccomp filter: {0}")]
    Seccomp(String),
    /// The environment variable that caps the Landlock ABI version has this invalid value.
    #[error("STONES_MAX_LANDLOCK_ABI must be a positive integer, got {0:?}")]
    InvalidAbiCap(String),
}

impl From<SandboxUnavailable> for ProcessError {
    fn from(cause: SandboxUnavailable) -> Self {
        Self::SandboxUnavailable(cause)
    }
}
