//! The ways in which a child process stops producing output.

use std::fmt;
use std::process::ExitStatus;
use std::time::Duration;

use bytesize::ByteSize;

/// Why a wait for a child process ended. It displays as a verb phrase: "timed out after 3s".
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Termination {
    /// The process exited, or was killed by a signal.
    Exited(ExitStatus),
    /// This timeout expired.
    TimedOut(Duration),
    /// The process wrote more than this number of bytes to stdout.
    OutputLimitExceeded(usize),
    /// The process group was killed for exceeding a limit of its sandbox.
    LimitExceeded(ResourceLimit),
}

impl Termination {
    pub fn is_success(&self) -> bool {
        matches!(self, Self::Exited(status) if status.success())
    }
}

impl fmt::Display for Termination {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Exited(status) => write!(formatter, "exited ({status})"),
            Self::TimedOut(timeout) => write!(formatter, "timed out after {timeout:?}"),
            Self::OutputLimitExceeded(max_bytes) => {
                write!(formatter, "exceeded the output limit of {}", ByteSize(*max_bytes as u64))
            }
            Self::LimitExceeded(limit) => limit.fmt(formatter),
        }
    }
}

/// A limit of the sandbox, with its configured value.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum ResourceLimit {
    Memory(ByteSize),
    DiskUsage(ByteSize),
    ProcessCount(usize),
    /// The limits could not be checked, because of this error.
    Unmeasurable(String),
}

impl fmt::Display for ResourceLimit {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Memory(size) => write!(formatter, "exceeded the memory limit of {size}"),
            Self::DiskUsage(size) => write!(formatter, "exceeded the disk limit of {size}"),
            Self::ProcessCount(count) => {
                write!(formatter, "exceeded the limit of {count} processes")
            }
            Self::Unmeasurable(error) => {
                write!(formatter, "was killed because its resource usage is unknown ({error})")
            }
        }
    }
}
