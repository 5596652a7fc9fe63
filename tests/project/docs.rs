//! Each command in the docs prints what they show, and each link has a target.
//!
//! In a `console` block, `$ ` starts a command and a line of `...` matches any lines. Times differ
//! between runs, so a line is compared only up to its first time.

#![cfg(unix)]

use std::os::unix::fs::symlink;
use std::path::PathBuf;
use std::process::{Command, Stdio};

use itertools::Itertools;
use regex::Regex;

use crate::common::{TestDirectory, get_binary_path, require_program, require_sandbox};
use crate::{extract_captures, find_files, read_file, resolve_path};

/// Merges stderr into stdout, and makes `cargo run --bin NAME` run the binary that is already built.
const SHELL_PRELUDE: &str = r#"exec 2>&1
cargo() { name=$3; shift 3; [ "$1" = -- ] && shift; "$name" "$@"; }"#;

fn list_markdown_files() -> Vec<PathBuf> {
    let root_files = ["README.md", "CHANGELOG.md", "CONTRIBUTING.md"].map(resolve_path).to_vec();
    [root_files, find_files("docs", "md"), find_files("challenges", "md")].concat()
}

/// Removes spacing, times, and the note that a debug build adds to them.
fn normalize_output(text: &str) -> Vec<String> {
    let time_regex = Regex::new(r"[0-9]+\.[0-9](ns|µs|ms|s).*").unwrap();
    let lines =
        text.lines().filter(|line| !line.trim().is_empty() && !line.contains("debug build"));
    lines.map(|line| time_regex.replace(line, "TIME").split_whitespace().join(" ")).collect()
}

fn matches_expected_lines(expected: &[String], actual: &[String]) -> bool {
    match expected {
        [] => actual.is_empty(),
        [line, rest @ ..] if line == "..." => (0..=actual.len())
            .any(|skipped_count| matches_expected_lines(rest, &actual[skipped_count..])),
        [line, rest @ ..] => {
            actual.first() == Some(line) && matches_expected_lines(rest, &actual[1..])
        }
    }
}

fn run_shell_command(command_line: &str, directory: &TestDirectory) -> String {
    let path = format!("{}:{}", get_binary_path("").display(), std::env::var("PATH").unwrap());
    let output = Command::new("sh")
        .args(["-c", &format!("{SHELL_PRELUDE}\n{command_line}")])
        .current_dir(directory.get_path())
        .env("PATH", path)
        .env_remove("CLICOLOR_FORCE")
        .stdin(Stdio::null())
        .output()
        .unwrap();
    String::from_utf8(output.stdout).unwrap()
}

fn can_run_command(command_line: &str) -> bool {
    if command_line.contains("stones tournament") || command_line.contains("stones verify") {
        return require_sandbox() && require_program("python3");
    }
    let needs_python = command_line.contains(".py") || command_line.contains("python3");
    !needs_python || require_program("python3")
}

#[test]
fn every_command_prints_what_the_docs_show() {
    let mut mismatches = Vec::new();
    for page in list_markdown_files() {
        let directory = TestDirectory::new();
        symlink(resolve_path("challenges"), directory.join_path("challenges")).unwrap();
        let blocks = extract_captures("```console(\n.*?)\n```", &read_file(&page));
        for example in blocks.iter().flat_map(|block| block.split("\n$ ").skip(1)) {
            let (command_line, expected) = example.split_once('\n').unwrap_or((example, ""));
            if !can_run_command(command_line) {
                continue;
            }
            let actual = run_shell_command(command_line, &directory);
            if !matches_expected_lines(&normalize_output(expected), &normalize_output(&actual)) {
                mismatches.push(format!("{}\n$ {command_line}\n{actual}", page.display()));
            }
        }
    }
    assert!(mismatches.is_empty(), "actual outputs that differ:\n\n{}", mismatches.join("\n"));
}

#[test]
fn all_link_targets_exist() {
    let mut broken_links = Vec::new();
    for page in list_markdown_files() {
        for link in extract_captures(r"\]\(([^):]+)\)", &read_file(&page)) {
            let (file, anchor) = link.split_once('#').unwrap_or((&link, ""));
            let target = if file.is_empty() { page.clone() } else { page.with_file_name(file) };
            if !target.exists() || !(anchor.is_empty() || has_heading(&read_file(target), anchor)) {
                broken_links.push(format!("{}: {link}", page.display()));
            }
        }
    }
    assert!(broken_links.is_empty(), "{broken_links:#?}");
}

fn has_heading(markdown: &str, anchor: &str) -> bool {
    extract_captures("\n#+ (.*?)\n", markdown).iter().any(|heading| {
        let is_punctuation =
            |character: char| !character.is_alphanumeric() && !" -_".contains(character);
        heading.to_lowercase().replace(is_punctuation, "").replace(' ', "-") == anchor
    })
}

#[test]
fn all_named_tests_and_benchmarks_exist() {
    let manifest = read_file("Cargo.toml");
    // The walk through a new task names tests that do not exist yet.
    for page in list_markdown_files().iter().filter(|page| !page.ends_with("CONTRIBUTING.md")) {
        for name in extract_captures(r"--(?:test|bench) ([a-z_-]+)[\s`]", &read_file(page)) {
            let is_directory = resolve_path(format!("tests/{name}/main.rs")).exists();
            let is_target = manifest.contains(&format!("name = {name:?}"));
            assert!(is_directory || is_target, "{}: {name}", page.display());
        }
    }
}
