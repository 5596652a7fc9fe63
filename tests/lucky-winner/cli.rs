//! The `lucky-winner` binary.

use serde_json::json;

use crate::common::{CommandAssertions, assert_contains, assert_snapshot, build_command};

#[test]
fn default_game_shuffles_task_row_by_seed() {
    let stdout = build_command("lucky-winner --seed 52").capture_stdout();
    assert_snapshot("lucky-winner/seeded_game", &stdout);
}

#[test]
fn printed_seed_reproduces_game() {
    let game = build_command("lucky-winner --first random --json").capture_json();
    let command_line = format!("lucky-winner --first random --json --seed {}", game["seed"]);
    assert_eq!(build_command(&command_line).capture_json(), game);
}

#[test]
fn game_keeps_order_of_arguments_unless_shuffled() {
    let game = build_command("lucky-winner 1 -5p £2 --first Greedy --json").capture_json();
    assert_eq!(game["coins"], json!([1, -5, 200]));
    assert_eq!(game["moves"][0], json!({ "seat": "first", "end": "right", "coin": 200 }));
    assert_eq!(game["first"], 195);
    assert_eq!(game["winner"], "first");

    let game = build_command("lucky-winner 1 2 3 4 5 6 --shuffle --seed 1 --json").capture_json();
    assert_ne!(game["coins"], json!([1, 2, 3, 4, 5, 6]));
}

#[test]
fn game_wraps_long_row_at_80_columns() {
    let stdout = build_command("lucky-winner").args(["£1.50"; 20]).capture_stdout();
    let expected = format!("20 coins:{}\n£1.50{}\n", " £1.50".repeat(11), " £1.50".repeat(8));
    assert!(stdout.starts_with(&expected), "{stdout}");
}

#[test]
fn solve_prints_same_totals_in_every_style() {
    let expected =
        json!({ "count": 4, "first": 234, "second": 12, "margin": 222, "winner": "first" });
    for style in ["minimax", "table", "fusion"] {
        let command_line = format!("lucky-winner solve 1 5 233 7 --json --style {style}");
        assert_eq!(build_command(&command_line).capture_json(), expected, "{style}");
    }
}

#[test]
fn solve_prints_optimal_moves() {
    let mut command = build_command("lucky-winner solve £1, 50p, 1p, 10p, 5p, 20p, £2, 2p --moves");
    assert_snapshot("lucky-winner/best_line", &command.capture_stdout());
}

#[test]
fn notes_skipped_title_only_if_it_has_a_digit() {
    let mut command = build_command("lucky-winner solve");
    command.write_stdin("GBP 5\n10\n20\n").assert().stderr("note: skipped the title 'GBP 5'\n");
    command.write_stdin("price\n10\n20\n").assert().stderr("");
}

#[test]
fn reads_row_from_stdin_or_file() {
    let mut command = build_command("lucky-winner solve --json");
    assert_eq!(command.write_stdin("4\n4 5 1 3\n").capture_json()["first"], 8);

    let mut command = build_command("lucky-winner --file - --json");
    assert_eq!(command.write_stdin("4\n4 5 1 3\n").capture_json()["count"], 4);

    let mut command =
        build_command("lucky-winner solve --json --file challenges/lucky-winner/task.txt");
    assert_eq!(command.capture_json()["first"], 306);
}

#[test]
fn arguments_follow_the_grammar_of_a_file() {
    let mut command = build_command("lucky-winner solve --json nums = [1,5,233,7]");
    assert_eq!(command.capture_json()["first"], 234);
    build_command("lucky-winner solve 1,500 2").assert_usage_error("one kind of separator");
}

#[test]
fn ambiguous_count_requires_counted_or_uncounted() {
    let mut command = build_command("lucky-winner solve");
    command.write_stdin("1\n10\n").assert_usage_error("add --counted or --uncounted");

    let mut command = build_command("lucky-winner solve --counted --json");
    assert_eq!(command.write_stdin("1\n10\n").capture_json()["margin"], 10);

    let mut command = build_command("lucky-winner solve --uncounted --json");
    assert_eq!(command.write_stdin("1\n10\n").capture_json()["margin"], 9);
}

#[test]
fn play_prints_hints_retries_invalid_input_and_lists_mistakes() {
    let mut command = build_command("lucky-winner play 1 5 233 7");
    let stdout = command.write_stdin("h\nx\nRight\nl\n").capture_stdout();
    assert_snapshot("lucky-winner/dialogue", &stdout);
}

#[test]
fn play_stops_on_quit_or_end_of_input() {
    for input in ["q\n", ""] {
        let mut command = build_command("lucky-winner play --go-second");
        assert_contains(&command.write_stdin(input).capture_stdout(), "left unfinished");
    }
}

#[test]
fn play_supports_two_people() {
    let mut command = build_command("lucky-winner play 3 3 --against human --json");
    assert_eq!(command.write_stdin("l\nr\n").capture_json()["winner"], "draw");
}

#[test]
fn compare_plays_every_pair_on_every_permutation() {
    let stdout =
        build_command("lucky-winner compare £1 50p 20p 20p 10p 5p --seed 1").capture_stdout();
    let (statistics, _timings) = stdout.split_once("3 styles agree").unwrap();
    assert_snapshot("lucky-winner/comparison", statistics);

    let report = build_command("lucky-winner compare 1 2 --json").capture_json();
    let matchup = json!({
        "first": "greedy", "second": "greedy", "wins": 2, "draws": 0, "losses": 0, "first_total": 4
    });
    assert_eq!(report["orders"], 2);
    assert!(report["matchups"].as_array().unwrap().contains(&matchup), "{report}");
}

#[test]
fn hustle_prints_favoured_seat_and_counterexample() {
    assert_contains(&build_command("lucky-winner hustle").capture_stdout(), "The bet cannot fail.");
    let stdout = build_command("lucky-winner hustle £1 50p 10p 5p 20p £2 2p").capture_stdout();
    assert_snapshot("lucky-winner/hustle", &stdout);
}

#[test]
fn hustle_samples_permutations_above_nine_coins() {
    let stdout =
        build_command("lucky-winner hustle 1 2 3 4 5 6 7 8 9 10 --seed 7").capture_stdout();
    assert_contains(&stdout, "a random sample of 50,000 orders. Seed 7.");
}

#[test]
fn styles_prints_source_of_strategy() {
    let source = include_str!("../../src/puzzles/coins/strategies/greedy.rs");
    assert_eq!(build_command("lucky-winner styles greedy").capture_stdout(), source);
}

#[test]
fn json_has_string_for_integer_beyond_53_bits() {
    let coin = "9007199254740993";
    for (arguments, pointer, expected) in [
        ("--first greedy", "/coins/0", coin),
        ("--first greedy", "/moves/0/coin", coin),
        ("--first greedy", "/best/first", coin),
        ("--shuffle --seed 9007199254740993", "/seed", coin),
        ("solve", "/first", coin),
        ("solve --moves", "/moves/0/coin", coin),
        ("play", "/first", coin),
        ("compare", "/matchups/24/first_total", "18014398509481986"),
        ("hustle 0", "/fails_on/1", coin),
    ] {
        let mut command = build_command(&format!("lucky-winner {arguments} {coin} 1 --json"));
        let report = command.write_stdin("l\n").capture_json();
        assert_eq!(report.pointer(pointer), Some(&json!(expected)), "{arguments}: {report}");
    }
}

#[test]
fn each_command_stops_reading_at_its_coin_limit() {
    for (arguments, expected_message) in [
        ("solve --style minimax", "at most 32, got at least 33"),
        ("solve --style table", "at most 200,000, got at least 200,001"),
        ("compare --file -", "at most 100,000, got at least 100,001"),
        ("hustle --file -", "at most 100,000, got at least 100,001"),
    ] {
        let mut command = build_command(&format!("lucky-winner {arguments}"));
        command.write_stdin("1\n".repeat(300_000)).assert_usage_error(expected_message);
    }
    build_command("lucky-winner play").args(["1"; 1001]).assert_usage_error("at most 1,000");
}

#[test]
fn rejects_invalid_input_with_its_cause() {
    for (arguments, expected_message) in [
        ("1 5q", "'5q': not a coin"),
        ("solve", "no coins"),
        ("solve 1,000", "'1,000': ambiguous amount"),
        ("solve --counted 3 5 1", "'3': read as the coin count, but the row has 2 coins"),
        ("solve --counted --uncounted 1 5", "cannot be used with"),
        ("solve --file missing.txt", "missing.txt"),
        ("solve Cargo.toml", "use --file"),
        ("--first clever", "random, greedy"),
        ("play --against clever", "`human` or a strategy"),
        ("play --file -", "--file must not be '-'"),
    ] {
        build_command(&format!("lucky-winner {arguments}")).assert_usage_error(expected_message);
    }
}
