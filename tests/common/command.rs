//! Running the binaries as a user would.

use std::path::{Path, PathBuf};
use std::time::Duration;

use assert_cmd::Command;

/// Splits `command_line` as a shell would: `build_command("stepping count 1 5")`.
pub fn build_command(command_line: &str) -> Command {
    let argv = shlex::split(command_line).unwrap();
    let mut command = Command::new(get_binary_path(&argv[0]));
    command.args(&argv[1..]).env_remove("CLICOLOR_FORCE").timeout(Duration::from_secs(300));
    command
}

pub fn get_binary_path(name: &str) -> PathBuf {
    let file_name = format!("{name}{}", std::env::consts::EXE_SUFFIX);
    Path::new(env!("CARGO_BIN_EXE_stepping")).with_file_name(file_name)
}

/// Each method runs the command and asserts its exit code. A failure prints the command line.
pub trait CommandAssertions {
    /// Returns stdout.
    fn assert_exit_code(&mut self, expected_code: i32) -> String;

    /// Asserts exit code 2, an empty stdout, and `expected_message` within stderr.
    fn assert_usage_error(&mut self, expected_message: &str);

    /// Asserts exit code 0, and returns stdout.
    #[track_caller]
    fn capture_stdout(&mut self) -> String {
        self.assert_exit_code(0)
    }

    /// Asserts exit code 0, and parses stdout.
    #[track_caller]
    fn capture_json(&mut self) -> serde_json::Value {
        serde_json::from_str(&self.capture_stdout()).unwrap()
    }
}

impl CommandAssertions for Command {
    #[track_caller]
    fn assert_exit_code(&mut self, expected_code: i32) -> String {
        String::from_utf8(self.assert().code(expected_code).get_output().stdout.clone()).unwrap()
    }

    #[track_caller]
    fn assert_usage_error(&mut self, expected_message: &str) {
        let result = self.assert().code(2).stdout("");
        let stderr = String::from_utf8_lossy(&result.get_output().stderr);
        assert!(stderr.contains(expected_message), "expected {expected_message:?} in:\n{result}");
    }
}
