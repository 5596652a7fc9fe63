//! The rules of the round robin: deals, points, fairness and reproducibility.

use std::assert_matches;

use itertools::Itertools;
use serde_json::Value;
use weekly_challenge::Seed;
use weekly_challenge::contest::{Contest, ContestError, Field};

use crate::common::{
    CommandAssertions, TestDirectory, assert_snapshot, build_command, get_trust_flag,
};

#[derive(Debug, PartialEq)]
struct LoggedContest {
    results: Value,
    games: Vec<Value>,
}

#[track_caller]
fn run_logged_contest(arguments: &str) -> LoggedContest {
    let directory = TestDirectory::new();
    let results = directory.run_tournament(&format!("{arguments} --log games.jsonl"));
    let log = directory.read_file("games.jsonl");
    let games = log.lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    LoggedContest { results, games }
}

fn list_column<'a>(results: &'a Value, key: &str) -> Vec<&'a Value> {
    results["standings"].as_array().unwrap().iter().map(|standing| &standing[key]).collect()
}

fn find_standing<'a>(results: &'a Value, name: &str) -> &'a Value {
    let mut standings = results["standings"].as_array().unwrap().iter();
    standings.find(|standing| standing["name"] == name).unwrap()
}

fn get_deal(game: &Value) -> [u64; 2] {
    ["stones", "max_take"].map(|key| game[key].as_u64().unwrap())
}

#[test]
fn plays_every_strategy_by_default() {
    let stdout = build_command("stones tournament --seed 1997").capture_stdout();
    assert_snapshot("contest/strategies", &stdout);
}

#[test]
fn deals_odd_piles_from_1001_to_10001_and_max_takes_from_3_to_9() {
    for game in run_logged_contest("greedy random --rounds 100").games {
        let [pile, max_take] = get_deal(&game);
        assert!(pile % 2 == 1 && (1001..=10_001).contains(&pile), "pile {pile}");
        assert!((3..=9).contains(&max_take), "max take {max_take}");
    }
}

#[test]
fn awards_game_to_odd_count() {
    for game in run_logged_contest("greedy random --rounds 10").games {
        let takes: Vec<u64> = serde_json::from_value(game["takes"].clone()).unwrap();
        let first_count: u64 = takes.iter().step_by(2).sum();
        let winning_seat = if first_count % 2 == 1 { "first" } else { "second" };
        assert_eq!(game["stones"], takes.iter().sum::<u64>(), "{game}");
        assert_eq!(game["winner"], game[winning_seat], "{game}");
    }
}

#[test]
fn plays_each_deal_from_both_seats() {
    let contest = run_logged_contest("--rounds 2");
    assert_eq!(contest.results["games"], 84);
    assert_eq!(contest.games.len(), 84);
    for (game, rematch) in contest.games.iter().tuples() {
        assert_eq!(get_deal(game), get_deal(rematch));
        assert_eq!([&game["first"], &game["second"]], [&rematch["second"], &rematch["first"]]);
    }
}

#[test]
fn gives_every_pair_same_deals() {
    let deals = run_logged_contest("--rounds 3").games.iter().map(get_deal).collect_vec();
    assert!(deals.chunks(6).all_equal(), "{deals:?}");
    assert_eq!(deals.iter().unique().count(), 3);
}

#[test]
fn scores_3_for_win_and_1_for_loss_and_shares_rank_on_equal_points() {
    let results = run_logged_contest("table optimal random").results;
    assert_eq!(list_column(&results, "points"), [10, 10, 4]);
    assert_eq!(list_column(&results, "rank"), [1, 1, 3]);
}

#[test]
fn counts_same_blunders_as_replay() {
    let contest = run_logged_contest("optimal random");
    let mut expected_count = 0;
    for game in &contest.games {
        let [pile, max_take] = get_deal(game);
        let command =
            format!("stones replay {pile} {} --max-take {max_take} --json", game["takes"]);
        expected_count +=
            build_command(&command).capture_json()["blunders"].as_array().unwrap().len();
    }
    assert_eq!(list_column(&contest.results, "blunders"), [0, expected_count]);
}

#[test]
fn ignores_entry_order_and_job_count() {
    assert_eq!(
        run_logged_contest("random endgame parity --jobs 1"),
        run_logged_contest("parity random endgame --jobs 8")
    );
}

#[test]
fn keeps_games_of_pair_when_entry_is_added() {
    let pair_games = run_logged_contest("random endgame").games;
    let all_games = run_logged_contest("random endgame greedy").games;
    assert_eq!(pair_games.len(), 2);
    assert!(pair_games.iter().all(|game| all_games.contains(game)));
}

#[test]
fn ranks_both_entries_that_have_same_name() {
    let results = run_logged_contest("optimal optimal").results;
    assert_eq!(list_column(&results, "name"), ["optimal", "optimal #2"]);
}

#[test]
fn ties_perfect_strategies_for_every_seed() {
    for seed in 0..20 {
        let results =
            build_command(&format!("stones tournament --json --seed {seed}")).capture_json();
        let points = ["optimal", "table"].map(|name| &find_standing(&results, name)["points"]);
        assert_eq!(points[0], points[1], "seed {seed}");
    }
}

/// `take_dice` sorts between its two opponents, and draws from one random stream in all its games.
#[test]
#[cfg(unix)]
fn ties_entries_that_play_alike_against_random_program() {
    let greedy_body = "{ $_[2] < $_[3] ? $_[2] : $_[3] }";
    let directory = TestDirectory::new()
        .with_file("entries/a.pl", format!("sub take_a {greedy_body}"))
        .with_file("entries/dice.pl", include_str!("../../challenges/stones/entries/dice.pl"))
        .with_file("entries/z.pl", format!("sub take_z {greedy_body}"));
    let results = directory.run_tournament("entries greedy random --rounds 3");
    for key in ["points", "blunders", "bands"] {
        let expected = &find_standing(&results, "greedy")[key];
        for name in ["take_a", "take_z"] {
            assert_eq!(&find_standing(&results, name)[key], expected, "{key} of {name}");
        }
    }
}

#[test]
#[cfg(unix)]
fn disqualifies_for_fault_in_qualifying_round() {
    let directory = TestDirectory::new().with_file("zero.pl", "sub take_zero { 0 }");
    let command = format!("stones tournament zero.pl greedy table --seed 7 {}", get_trust_flag());
    assert_snapshot("contest/disqualified", &directory.build_command(&command).capture_stdout());
}

#[test]
fn fits_cross_table_of_40_entries_in_80_columns() {
    let entries = "greedy random endgame optimal ".repeat(10);
    let stdout = build_command(&format!("stones tournament {entries} --seed 7")).capture_stdout();
    assert!(stdout.lines().all(|line| line.len() <= 80), "{stdout}");
    let last_row = stdout.lines().last().unwrap();
    assert_eq!(last_row.matches(['+', '=', '-', '.']).count(), 40, "{last_row}");
}

#[test]
#[cfg(unix)]
fn prints_long_names_in_full_in_last_column() {
    let source = "sub take_a_name_that_is_too_long_for_the_second_column { 1 }";
    let directory = TestDirectory::new().with_file("long.pl", source);
    let command = format!("stones tournament long.pl greedy --seed 7 {}", get_trust_flag());
    assert_snapshot("contest/long_name", &directory.build_command(&command).capture_stdout());
}

#[test]
fn rejects_field_of_one_entry() {
    let field = Field::gather(&["greedy"]).unwrap();
    let result = Contest::new(Seed(1)).run(&field, |_, _| ());
    assert_matches!(result, Err(ContestError::TooFewEntries { entry_count: 1 }));
}

#[test]
fn rejects_invalid_arguments() {
    for (arguments, expected_message) in [
        ("greedy", "at least 2 entries, got 1"),
        ("greedy nobody.pl", "nobody.pl"),
        ("--rounds 0", "must be from 1 to 1,000,000"),
        ("--goal even", "--goal must be odd"),
        ("--memory 512", "include its unit"),
    ] {
        build_command(&format!("stones tournament {arguments}"))
            .assert_usage_error(expected_message);
    }
}
