//! The `stones` binary, apart from the contest.

use serde_json::json;

use crate::common::{CommandAssertions, assert_snapshot, build_command};

#[test]
fn seed_reproduces_a_game() {
    assert_snapshot("stones/seeded_game", &build_command("stones --seed 1997").capture_stdout());
}

#[test]
fn even_goal_changes_the_winner() {
    let game =
        build_command("stones 7 --first greedy --second greedy --goal even --json").capture_json();
    assert_eq!(game["takes"], json!([3, 3, 1]));
    assert_eq!([&game["first"], &game["second"]], [4, 3]);
    assert_eq!(game["winner"], "first");
}

#[test]
fn replay_marks_blunders() {
    assert_snapshot(
        "stones/replay",
        &build_command("stones replay 15 3 3 2 2 3 2").capture_stdout(),
    );
}

#[test]
fn replay_accepts_unfinished_game_pasted_from_json() {
    let game = build_command("stones replay 15 [2, 3, 1] --json").capture_json();
    assert_eq!(game["takes"], json!([2, 3, 1]));
    assert_eq!(game["winner"], json!(null));
}

#[test]
fn solve_prints_winning_takes_and_rule() {
    let stdout = build_command("stones solve 10 --mine 2 --theirs 3").capture_stdout();
    assert_snapshot("stones/solution", &stdout);
}

#[test]
fn solve_finds_both_winning_takes_in_every_style() {
    for style in ["search", "table", "formula"] {
        let command_line = format!("stones solve 45 --max-take 2 --json --style {style}");
        let solution = build_command(&command_line).capture_json();
        assert_eq!(solution["winning_takes"], json!([1, 2]), "style {style}");
    }
}

#[test]
fn json_writes_takes_and_seeds_beyond_53_bits_as_strings() {
    let solution =
        build_command("stones solve 999,999,999,999,999,997 --max-take 1e18 --json").capture_json();
    assert_eq!(solution["winning_takes"], json!(["999999999999999997"]));
    let game = build_command("stones --seed 9007199254740993 --json").capture_json();
    assert_eq!(game["seed"], "9007199254740993");
}

#[test]
fn play_prints_hints_retries_invalid_input_and_lists_mistakes() {
    let stdout = build_command("stones play 7").write_stdin("h\n4\n1\n1\n1\n").capture_stdout();
    assert_snapshot("stones/dialogue", &stdout);
}

#[test]
fn compare_reports_accuracy_for_each_max_take() {
    let stdout = build_command("stones compare --seed 1").capture_stdout();
    assert_snapshot("stones/comparison", &stdout[stdout.find("How often").unwrap()..]);
}

#[test]
fn styles_prints_solver_and_strategy_that_share_a_name() {
    let source = build_command("stones styles table").capture_stdout();
    assert!(source.starts_with(include_str!("../../src/puzzles/stones/styles/table.rs")));
    assert!(source.ends_with(include_str!("../../src/puzzles/stones/strategies/table.rs")));
}

#[test]
fn contest_help_omits_the_options_that_it_rejects() {
    let help = build_command("stones tournament --help").capture_stdout();
    assert!(!help.contains("--goal") && !help.contains("--max-take"), "{help}");
}

#[test]
fn contest_rejects_goal_and_max_take_options() {
    build_command("stones tournament --goal even").assert_usage_error("--goal must be odd");
    build_command("stones --max-take 4 tournament").assert_usage_error("--max-take is not allowed");
}

#[test]
fn unknown_subcommand_error_lists_subcommands() {
    build_command("stones slove 15")
        .assert_usage_error("'slove' is not one of the subcommands replay, solve");
}

#[test]
fn rejects_invalid_input_with_message() {
    for (command_line, expected_message) in [
        ("stones 14", "the total stone count must be odd, got 14"),
        ("stones solve 10 --mine 2", "the total stone count must be odd, got 12"),
        ("stones -5", "'-5' for '[PILE]': must be from 1 to"),
        ("stones 7.5", "'7.5' for '[PILE]': it has a fractional part"),
        ("stones --max-take 0", "'0' for '--max-take <N>': must be from 1 to"),
        ("stones --first clever", "possible values: random, greedy"),
        ("stones 1000003", "must be at most 1,000,001, got 1,000,003"),
        ("stones solve 9999 --style search", "the pile must be at most 2,001, got 9,999"),
        ("stones replay 15 2 4", "move 2 must take 1 to 3, got 4"),
        ("stones replay 15 2 x", "move 2: invalid take 'x'"),
        ("stones replay 3 3 1", "move 2 takes 1, but the game is over"),
    ] {
        build_command(command_line).assert_usage_error(expected_message);
    }
}
