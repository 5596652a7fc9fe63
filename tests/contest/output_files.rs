//! `--log`, `--report` and `--entry-logs`: where they write, and what they never overwrite.

#![cfg(unix)]

use std::fs;
use std::os::unix::fs::symlink;

use assert_cmd::Command;
use itertools::Itertools;
use serde_json::Value;

use crate::common::{
    CommandAssertions, TestDirectory, assert_contains, build_command, get_binary_path,
    get_trust_flag,
};

const TAKE_ONE_PROGRAM: &str = r#"$| = 1; print "1\n" while <STDIN>;"#;

/// Runs a shell script in which `stones` is the binary under test.
#[track_caller]
fn run_shell(directory: &TestDirectory, script: &str) -> String {
    let script = format!(r#"stones() {{ "$STONES" "$@"; }}; {script}"#);
    let mut shell = Command::new("sh");
    shell.args(["-c", &script]).env("STONES", get_binary_path("stones"));
    shell.current_dir(directory.get_path()).capture_stdout()
}

fn count_log_records(text: &str) -> usize {
    let values = text.lines().filter_map(|line| serde_json::from_str::<Value>(line).ok());
    values.filter(|value| value["takes"].is_array()).count()
}

#[test]
fn rejects_unwritable_paths_before_first_game() {
    for (options, expected_message) in [
        ("--log no/such/directory", "--log: cannot write 'no/such/directory'"),
        ("--log missing/", "--log: cannot write 'missing/'"),
        ("--log /dev/fd/99", "--log: cannot write '/dev/fd/99'"),
        ("--report src", "--report: cannot write 'src'"),
        ("--entry-logs Cargo.toml", "--entry-logs: cannot create the directory 'Cargo.toml'"),
        ("--log same --report ./same", "the same file"),
    ] {
        build_command(&format!("stones tournament --rounds 1e6 {options}"))
            .assert_usage_error(expected_message);
    }
}

#[test]
fn preserves_existing_log_when_run_fails() {
    let directory = TestDirectory::new().with_file("games.jsonl", "previous");
    directory
        .build_command("stones tournament greedy --log games.jsonl")
        .assert_usage_error("at least 2 entries");
    assert_eq!(directory.read_file("games.jsonl"), "previous");
}

#[test]
fn writes_through_symbolic_link() {
    let directory = TestDirectory::new();
    symlink("games.jsonl", directory.join_path("latest")).unwrap();
    directory.run_tournament("greedy table --log latest");
    assert_eq!(count_log_records(&directory.read_file("games.jsonl")), 2);
}

#[test]
fn does_not_overwrite_entry_when_log_name_is_omitted() {
    let directory = TestDirectory::new().with_file("smith.pl", "sub take_smith { 1 }");
    directory
        .build_command("stones tournament --log smith.pl greedy table")
        .assert_usage_error("'smith.pl' looks like an entry");
    assert_eq!(directory.read_file("smith.pl"), "sub take_smith { 1 }");
}

#[test]
fn does_not_overwrite_file_that_entry_uses() {
    let directory = TestDirectory::new().with_file("greedy.log", TAKE_ONE_PROGRAM);
    symlink("greedy.log", directory.join_path("symbolic")).unwrap();
    for name in ["hard", "games.partial"] {
        fs::hard_link(directory.join_path("greedy.log"), directory.join_path(name)).unwrap();
    }
    for option in
        ["--report greedy.log", "--log symbolic", "--log hard", "--log games", "--entry-logs ."]
    {
        let command = format!("stones tournament 'cmd:perl greedy.log' greedy {option}");
        directory
            .build_command(&format!("{command} {}", get_trust_flag()))
            .assert_usage_error("is used by an entry");
        assert_eq!(directory.read_file("greedy.log"), TAKE_ONE_PROGRAM, "{option}");
    }
}

#[test]
fn writes_log_to_stdout_before_standings() {
    for path in ["-", "/dev/stdout", "/dev/fd/1", "output"] {
        let script = format!("stones tournament greedy table --log {path} >output; cat output");
        let output = run_shell(&TestDirectory::new(), &script);
        assert_eq!(count_log_records(&output), 2, "--log {path}");
        assert_contains(output.lines().nth(2).unwrap(), "1 round: 2 games");
    }
}

#[test]
fn appends_log_to_inherited_descriptor() {
    for options in ["--log /dev/stderr 2>>output", "--log /dev/fd/7 7>>output"] {
        let directory = TestDirectory::new().with_file("output", "previous\n");
        run_shell(&directory, &format!("stones tournament greedy table {options}"));
        let output = directory.read_file("output");
        assert!(output.starts_with("previous\n"), "{options}");
        assert_eq!(count_log_records(&output), 2, "{options}");
    }
}

#[test]
fn writes_only_html_to_stdout_for_report() {
    let stdout = build_command("stones tournament greedy table --report -").capture_stdout();
    assert!(stdout.starts_with("<!DOCTYPE html>") && stdout.ends_with("</html>\n"), "{stdout}");
}

#[test]
fn keeps_stderr_of_each_entry_under_heading_for_each_opponent() {
    let directory = TestDirectory::new()
        .with_file("smith.pl", r#"print STDERR "loaded\n"; sub take_smith { 1 }"#)
        .with_file("jones.pl", r#"sub take_jones { die "no move\n" }"#);
    directory.run_tournament("smith.pl jones.pl greedy --entry-logs logs");
    assert_eq!(
        directory.read_file("logs/take_smith.log"),
        "==> qualifying round <==\nloaded\n==> against greedy <==\nloaded\n"
    );
    assert_contains(&directory.read_file("logs/take_jones.log"), "no move");
}

#[test]
fn truncates_entry_log_at_1_mib() {
    let source = "print STDERR 'x' x 3e6; sub take_noisy { 1 }";
    let directory = TestDirectory::new().with_file("noisy.pl", source);
    directory.run_tournament("noisy.pl greedy --entry-logs logs");
    let log = directory.read_file("logs/take_noisy.log");
    let (content, last_line) = log.trim_end().rsplit_once('\n').unwrap();
    assert_eq!(content.len(), 1 << 20);
    assert_eq!(last_line, "==> 4,951,449 bytes omitted <==");
}

#[test]
fn keeps_entry_logs_inside_their_directory() {
    let directory = TestDirectory::new()
        .with_file("bots/one", TAKE_ONE_PROGRAM)
        .with_file("notes.txt", "notes");
    fs::create_dir(directory.join_path("logs")).unwrap();
    symlink("../notes.txt", directory.join_path("logs/greedy.log")).unwrap();
    directory.run_tournament("'cmd:perl bots/one' greedy --entry-logs logs");

    let files = fs::read_dir(directory.join_path("logs")).unwrap();
    let file_names = files.map(|file| file.unwrap().file_name()).sorted().collect_vec();
    assert_eq!(file_names, ["greedy.log", "perl_bots_one.log"]);
    assert_eq!(directory.read_file("notes.txt"), "notes");
}

#[test]
fn entry_log_does_not_overwrite_skipped_file() {
    let directory =
        TestDirectory::new().with_file("in/a.pl", TAKE_ONE_PROGRAM).with_file("in/a.log", "notes");
    directory
        .build_command(&format!("stones tournament in greedy --entry-logs in {}", get_trust_flag()))
        .assert_usage_error("'in/a.log' is in a directory of entries");
    assert_eq!(directory.read_file("in/a.log"), "notes");
}

#[test]
fn keeps_finished_games_in_partial_log_when_interrupted() {
    // Outside the sandbox, the entry can send SIGTERM to the contest in its fourth game.
    let source = "my $game_count;
        sub take_signal {
            if ($_[0] == 0 && ++$game_count == 4) { kill 'TERM', getppid; sleep 60 }
            return 1;
        }";
    let directory =
        TestDirectory::new().with_file("signal.pl", source).with_file("games.jsonl", "previous");
    let command = "stones tournament signal.pl greedy --trust-entries --rounds 5 --seed 7";
    let mut command = directory.build_command(&format!("{command} --log games.jsonl"));
    let result = command.assert().interrupted().stdout("");

    let stderr = String::from_utf8_lossy(&result.get_output().stderr);
    assert_contains(&stderr, "interrupted after 3 of 10 games (seed 7)");
    assert_eq!(count_log_records(&directory.read_file("games.jsonl.partial")), 3);
    assert_eq!(directory.read_file("games.jsonl"), "previous");
}
