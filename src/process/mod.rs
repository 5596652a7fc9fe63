//! Child processes that cannot hang or outlive this process, and a sandbox for untrusted ones.
//!
//! A [`Program`] describes what to run, and a [`ChildProcess`] runs it: either to completion, or
//! as a server of line requests. docs/sandbox.md lists the guarantees of the sandbox.

mod affinity;
mod captured_stderr;
mod child_process;
mod error;
pub mod interrupt;
#[cfg_attr(
    not(all(
        target_os = "linux",
        target_endian = "little",
        target_pointer_width = "64",
        any(target_arch = "x86_64", target_arch = "aarch64", target_arch = "riscv64"),
    )),
    path = "isolation/unsupported.rs"
)]
mod isolation;
mod monitor;
#[cfg_attr(unix, path = "os/unix.rs")]
#[cfg_attr(not(unix), path = "os/unsupported.rs")]
mod os;
mod pipes;
mod program;
mod sandbox;
mod temp_directory;
mod termination;
#[cfg(all(test, unix))]
mod tests;
mod usage;
mod yield_policy;

use std::time::Duration;

pub use affinity::CpuAffinity;
pub use captured_stderr::CapturedStderr;
pub use child_process::{ChildProcess, Response};
pub use error::{ProcessError, SandboxUnavailable};
pub use interrupt::Interrupted;
pub use isolation::list_system_paths;
pub use os::raise_stack_limit;
pub use program::Program;
pub use sandbox::SandboxConfig;
pub use temp_directory::TempDirectory;
pub use termination::{ResourceLimit, Termination};
pub use usage::GroupUsage;

/// The longest wait between two checks for a pending signal or a cancellation.
pub const POLL_INTERVAL: Duration = Duration::from_millis(50);
