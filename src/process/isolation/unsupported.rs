//! Replaces `mod.rs` on operating systems and architectures for which there is no sandbox.

use std::path::{Path, PathBuf};
use std::process::{Child, Command};

use super::{ProcessError, SandboxUnavailable};

const CAUSE: SandboxUnavailable = if cfg!(target_os = "linux") {
    SandboxUnavailable::Architecture
} else {
    SandboxUnavailable::OperatingSystem
};

pub fn list_system_paths() -> Vec<PathBuf> {
    Vec::new()
}

pub fn check_support(_temp_directory: &Path) -> Result<(), ProcessError> {
    Err(CAUSE.into())
}

pub fn spawn_isolated(
    _command: Command,
    _group_id: u32,
    _readable_paths: &[PathBuf],
    _writable_paths: &[PathBuf],
) -> Result<Child, ProcessError> {
    Err(CAUSE.into())
}

pub fn spawn_trusted(mut command: Command, _group_id: u32) -> Result<Child, ProcessError> {
    command.spawn().map_err(ProcessError::from_operation("start /bin/sh"))
}
