//! The limits and the environment of a sandboxed program.

use std::env;
use std::path::{Path, PathBuf};
use std::process::{Child, Command};

use bytesize::ByteSize;

use super::os::{self, ProcessGroup};
use super::usage::UsageReader;
use super::{ProcessError, Program, TempDirectory, isolation};

/// The directories on the PATH of a sandboxed program.
const SEARCH_DIRECTORIES: [&str; 3] = ["/usr/local/bin", "/usr/bin", "/bin"];

/// The unit of `ulimit -f`.
const BLOCK_BYTES: u64 = 512;

/// Sets the resource limits before the program starts, which safe Rust cannot do between `fork`
/// and `exec`. `$1` is the file size limit, and the program's argv follows.
///
/// It first waits for [`START_LINE`], so that the program cannot run before its isolation is
/// complete, or while the thread that spawned it, and shares its sandbox, is alive.
const LAUNCH_SCRIPT: &str = r#"read line && ulimit -c 0 && ulimit -f "$1" && shift && exec "$@""#;
pub(super) const START_LINE: &[u8] = b"\n";

/// The limits on a sandboxed process and its descendants together.
#[derive(Clone, Copy, Debug)]
pub struct SandboxConfig {
    /// Resident memory. Address space that is only reserved does not count.
    pub max_memory: ByteSize,
    /// The size of the files in the temporary directory and the output directory.
    pub max_disk_usage: ByteSize,
    /// Threads do not count.
    pub max_process_count: usize,
    /// Whether access to files, sockets and other processes is restricted. The limits and the
    /// environment apply in either case.
    pub is_enforced: bool,
}

impl Default for SandboxConfig {
    fn default() -> Self {
        Self {
            max_memory: ByteSize::gib(2),
            max_disk_usage: ByteSize::mib(64),
            max_process_count: 64,
            is_enforced: true,
        }
    }
}

impl SandboxConfig {
    /// Checks that this system can enforce the configuration.
    ///
    /// # Errors
    /// Returns [`ProcessError::SandboxUnavailable`] if access cannot be restricted, and another
    /// variant if the limits cannot be monitored.
    pub fn check_support(self) -> Result<(), ProcessError> {
        let group = ProcessGroup::new()?;
        UsageReader::new(group.get_id())
            .read_usage()
            .map_err(ProcessError::from_operation("measure the memory usage of processes"))?;
        if self.is_enforced {
            isolation::check_support(TempDirectory::new()?.get_path())?;
        }
        Ok(())
    }
}

/// Builds the command that runs `program` with resource limits and a minimal environment.
pub(super) fn build_command(
    program: &Program,
    config: SandboxConfig,
    temp_directory: &Path,
) -> Result<Command, ProcessError> {
    // A limit can only be lowered.
    let inherited_limit = os::get_file_size_limit().unwrap_or(u64::MAX);
    let max_file_blocks = config.max_disk_usage.as_u64().min(inherited_limit) / BLOCK_BYTES;

    let interpreter_directory = program.interpreter_directory.as_deref();
    let search_path =
        env::join_paths(interpreter_directory.into_iter().chain(SEARCH_DIRECTORIES.map(Path::new)))
            .map_err(ProcessError::from_operation("add the interpreter's directory to PATH"))?;

    let mut command = Command::new("/bin/sh");
    command.args(["-c", LAUNCH_SCRIPT, "sh", &max_file_blocks.to_string()]).args(&program.argv);
    command.current_dir(temp_directory).env_clear();
    command.env("PATH", search_path).env("LANG", "C.UTF-8");
    command.env("HOME", temp_directory).env("TMPDIR", temp_directory);
    Ok(command)
}

pub(super) fn spawn(
    command: Command,
    program: &Program,
    config: SandboxConfig,
    group: &ProcessGroup,
    writable_paths: &[PathBuf],
) -> Result<Child, ProcessError> {
    if config.is_enforced {
        isolation::spawn_isolated(command, group.get_id(), &program.readable_paths, writable_paths)
    } else {
        isolation::spawn_trusted(command, group.get_id())
    }
}
