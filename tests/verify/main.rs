//! `verify` and `compare --with`, on right and wrong solutions.

#![cfg(unix)]

#[path = "../common/mod.rs"]
mod common;

mod compare_with;
mod diagnoses;
mod functions;
mod input_forms;
mod judges;
mod outputs;
mod reports;
mod sources;
mod specifications;
mod unchecked;

use serde_json::Value as Json;

use common::TestDirectory;

/// Writes `source` to the file `name`, runs `command_line` beside it, and returns the JSON report.
#[track_caller]
fn verify_file(command_line: &str, name: &str, source: &str) -> Json {
    let directory = TestDirectory::new().with_file(name, source);
    let command_line = command_line.replacen(" verify", " verify --json --seed 1", 1);
    let output = directory.build_command(&command_line).output().unwrap();
    let report: Json = serde_json::from_slice(&output.stdout)
        .unwrap_or_else(|_| panic!("{command_line}: {}", String::from_utf8_lossy(&output.stderr)));
    let expected_code =
        ["right", "wrong", "unchecked"].iter().position(|verdict| report["verdict"] == *verdict);
    assert_eq!(output.status.code(), expected_code.map(|code| code as i32), "{report}");
    report
}

/// Like [`verify_file`], for the file `a.pl`.
#[track_caller]
fn verify_perl(command_line: &str, source: &str) -> Json {
    verify_file(command_line, "a.pl", source)
}
