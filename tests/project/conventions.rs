//! What holds for every command of every binary.

use std::process::{Command, Output, Stdio};

use crate::common::{
    CommandAssertions, TestDirectory, assert_contains, build_command, get_binary_path,
};
use crate::extract_captures;
use crate::layout::list_puzzles;

const LINE_WIDTH: usize = 80;

/// One of each kind of output.
const COMMAND_LINES: &[&str] = &[
    "stepping 0 1e9",
    "stepping count 1 99",
    "stepping nth 5",
    "stepping check 12",
    "stepping styles",
    "stepping styles queue",
    "stepping compare 1 99",
    "lucky-winner",
    "lucky-winner solve 1 2",
    "lucky-winner solve 1 2 --moves",
    "lucky-winner play",
    "lucky-winner compare 1 2",
    "lucky-winner hustle 1 2",
    "lucky-winner styles",
    "stones 10001",
    "stones replay 3 3",
    "stones solve",
    "stones play",
    "stones compare",
    "stones tournament",
    "stones verify optimal",
    "stones styles",
    "reverse-base 755 8",
    "reverse-base compare 755 8",
    "rational-numbers 1 2",
    "rational-numbers compare 1 2",
];

fn run_with_stdout(command_line: &str, stdout: impl Into<Stdio>) -> Output {
    let argv: Vec<&str> = command_line.split(' ').collect();
    Command::new(get_binary_path(argv[0])).args(&argv[1..]).stdout(stdout).output().unwrap()
}

#[track_caller]
fn assert_fits_line_width(text: &str, command_line: &str) {
    assert!(text.lines().all(|line| line.chars().count() <= LINE_WIDTH), "{command_line}:\n{text}");
}

#[test]
fn every_help_page_has_an_example_and_fits_the_line_width() {
    for puzzle in list_puzzles() {
        let main_help = build_command(&format!("{} --help", puzzle.binary)).capture_stdout();
        let command_list = extract_captures("Commands:(.*?)\n  help", &main_help).remove(0);
        let subcommands = extract_captures("\n  ([a-z]+)", &command_list);
        for subcommand in subcommands.iter().map(String::as_str).chain([""]) {
            let command_line = format!("{} {subcommand} --help", puzzle.binary);
            let help = build_command(&command_line).capture_stdout();
            assert_contains(&help, "Example: ");
            assert_fits_line_width(&help, &command_line);
        }
    }
}

#[test]
fn every_binary_prints_its_version() {
    for puzzle in list_puzzles() {
        let version = build_command(&format!("{} --version", puzzle.binary)).capture_stdout();
        assert_contains(&version, env!("CARGO_PKG_VERSION"));
    }
}

#[test]
fn completions_list_the_style_names() {
    for puzzle in list_puzzles() {
        let styles = build_command(&format!("{} styles --json", puzzle.binary)).capture_json();
        let script = build_command(&format!("{} completions bash", puzzle.binary)).capture_stdout();
        assert_contains(&script, styles[0]["name"].as_str().unwrap());
    }
}

#[test]
fn option_value_may_begin_with_a_dash_and_a_digit() {
    let directory = TestDirectory::new().with_file("-1.txt", "5 7");
    let solution =
        directory.build_command("lucky-winner solve --json --file -1.txt").capture_json();
    assert_eq!(solution["first"], 7);
    directory.build_command("stones tournament greedy table --log -2.jsonl").assert().success();
    assert_eq!(directory.read_file("-2.jsonl").lines().count(), 2);
}

#[test]
fn json_output_is_exactly_one_value() {
    for command_line in COMMAND_LINES {
        let value = build_command(&format!("{command_line} --json")).capture_json();
        assert!(value.is_object() || value.is_array(), "{command_line}");
    }
}

#[test]
fn text_fits_the_line_width_and_has_no_color_when_redirected() {
    // Source code has the line width of rustfmt.
    for command_line in COMMAND_LINES.iter().filter(|line| !line.ends_with("styles queue")) {
        let text = build_command(command_line).capture_stdout();
        assert_fits_line_width(&text, command_line);
        assert!(!text.contains('\x1b'), "{command_line}:\n{text}");
    }
}

#[test]
fn broken_pipe_exits_zero_without_stderr() {
    for command_line in [COMMAND_LINES, &["stepping 0 1e100", "stones completions zsh"]].concat() {
        let (_, closed_pipe) = std::io::pipe().unwrap();
        let output = run_with_stdout(command_line, closed_pipe);
        assert!(output.status.success() && output.stderr.is_empty(), "{command_line}: {output:?}");
    }
}

#[test]
#[cfg(target_os = "linux")]
fn full_disk_is_an_error() {
    for command_line in [COMMAND_LINES, &["stones --json", "stones --help"]].concat() {
        let output = run_with_stdout(command_line, std::fs::File::create("/dev/full").unwrap());
        assert_eq!(output.status.code(), Some(2), "{command_line}");
        assert_contains(&String::from_utf8_lossy(&output.stderr), "No space left");
    }
}
