//! Evaluating a Perl expression as a contest entry.

use std::ops::RangeInclusive;

use serde_json::Value;

use crate::common::{CommandAssertions, TestDirectory, require_sandbox};

/// The versions that the sandbox distinguishes. One above the kernel's behaves as the kernel's.
pub const ABI_VERSIONS: RangeInclusive<u32> = 1..=6;

#[derive(Clone, Copy, Debug)]
pub enum Isolation {
    Trusted,
    Sandboxed { abi: u32 },
}

/// Runs `stones tournament ARGUMENTS`, and returns its JSON.
#[track_caller]
pub fn run_tournament(directory: &TestDirectory, arguments: &str, isolation: Isolation) -> Value {
    let mut command =
        directory.build_command(&format!("stones tournament --seed 7 --json {arguments}"));
    match isolation {
        Isolation::Trusted => command.arg("--trust-entries"),
        Isolation::Sandboxed { abi } => command.env("STONES_MAX_LANDLOCK_ABI", abi.to_string()),
    };
    command.capture_json()
}

/// Returns whether `expression` is true. In it, `$directory` is the path of `directory`.
#[track_caller]
pub fn evaluate_expression(
    directory: &TestDirectory,
    expression: &str,
    isolation: Isolation,
) -> bool {
    let source = format!(
        r#"use Fcntl; use Socket; my $directory = '{}'; die +({expression}) ? "true\n" : "false\n""#,
        directory.get_path().display()
    );
    std::fs::write(directory.join_path("probe.pl"), source).unwrap();
    let results = run_tournament(directory, "'cmd:perl probe.pl' greedy", isolation);
    match results["disqualified"][0]["stderr"].as_str() {
        Some("true") => true,
        Some("false") => false,
        _ => panic!("cannot evaluate `{expression}` with {isolation:?}: {results}"),
    }
}

/// Asserts that `expression` is false in the sandbox, and that the sandbox is the reason.
#[track_caller]
pub fn assert_denied(directory: &TestDirectory, expression: &str) {
    if require_sandbox() {
        assert_result_in_sandbox(directory, expression, false);
        assert!(
            evaluate_expression(directory, expression, Isolation::Trusted),
            "`{expression}` always fails"
        );
    }
}

/// Asserts that `expression` is true in the sandbox.
#[track_caller]
pub fn assert_allowed(directory: &TestDirectory, expression: &str) {
    if require_sandbox() {
        assert_result_in_sandbox(directory, expression, true);
    }
}

#[track_caller]
fn assert_result_in_sandbox(directory: &TestDirectory, expression: &str, expected: bool) {
    for abi in ABI_VERSIONS {
        let actual = evaluate_expression(directory, expression, Isolation::Sandboxed { abi });
        assert_eq!(actual, expected, "`{expression}` at ABI {abi}");
    }
}
