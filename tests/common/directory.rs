//! A temporary working directory for commands.

use std::fs;
use std::path::{Path, PathBuf};

use assert_cmd::Command;

use super::{CommandAssertions, build_command, get_trust_flag};

pub struct TestDirectory(tempfile::TempDir);

impl TestDirectory {
    pub fn new() -> Self {
        Self(tempfile::tempdir().unwrap())
    }

    pub fn get_path(&self) -> &Path {
        self.0.path()
    }

    pub fn join_path(&self, name: &str) -> PathBuf {
        self.get_path().join(name)
    }

    /// Writes a file, and creates its parent directories.
    pub fn with_file(self, name: &str, content: impl AsRef<[u8]>) -> Self {
        let path = self.join_path(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, content).unwrap();
        self
    }

    /// Writes a file that has execute permission.
    #[cfg(unix)]
    pub fn with_executable(self, name: &str, content: impl AsRef<[u8]>) -> Self {
        use std::os::unix::fs::PermissionsExt;

        let directory = self.with_file(name, content);
        fs::set_permissions(directory.join_path(name), fs::Permissions::from_mode(0o755)).unwrap();
        directory
    }

    pub fn read_file(&self, name: &str) -> String {
        fs::read_to_string(self.join_path(name)).unwrap()
    }

    pub fn build_command(&self, command_line: &str) -> Command {
        let mut command = build_command(command_line);
        command.current_dir(self.get_path());
        command
    }

    /// Runs `script` in this directory, and asserts that it succeeds.
    #[track_caller]
    pub fn run_shell_script(&self, script: &str) {
        Command::new("sh").args(["-ec", script]).current_dir(self.get_path()).assert().success();
    }

    /// Runs `stones tournament ARGUMENTS --seed 7 --json`, in the sandbox where there is one.
    #[track_caller]
    pub fn run_tournament(&self, arguments: &str) -> serde_json::Value {
        let trust_flag = get_trust_flag();
        self.build_command(&format!("stones tournament --seed 7 --json {trust_flag} {arguments}"))
            .capture_json()
    }
}
