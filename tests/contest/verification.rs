//! `stones verify`: it judges an entry by real games, as the contest does.

#![cfg(unix)]

use serde_json::{Value, json};

use crate::common::{
    CommandAssertions, TestDirectory, assert_contains, assert_snapshot, build_command,
    get_trust_flag,
};

const EXIT_RIGHT: i32 = 0;
const EXIT_WRONG: i32 = 1;
const EXIT_UNCHECKED: i32 = 2;

/// Perl source that every entry in this file may call.
const FIND_BEST_TAKE: &str = "sub find_best_take {
    my ($mine, undef, $remaining, $max) = @_;
    my $period = $max % 2 ? 2 * $max + 2 : $max + 2;
    for my $take (1 .. ($max < $remaining ? $max : $remaining)) {
        my $remainder = ($remaining - $take) % $period;
        return $take if ($mine + $take) % 2
            ? $remainder <= 1
            : $remainder == $max + 1 || $remainder == $max + 1 + $max % 2;
    }
    return 1;
}";

/// Verifies the Perl sub that has `body`, and returns the JSON.
#[track_caller]
fn verify_sub(body: &str, expected_exit_code: i32) -> Value {
    let source = format!("{FIND_BEST_TAKE} sub take_entry {{ {body} }}");
    let directory = TestDirectory::new().with_file("entry.pl", source);
    let stdout = run_verify(&directory, "entry.pl:take_entry --json", expected_exit_code);
    serde_json::from_str(&stdout).unwrap()
}

#[track_caller]
fn run_verify(directory: &TestDirectory, arguments: &str, expected_exit_code: i32) -> String {
    let command = format!("stones verify {arguments} --seed 1 {}", get_trust_flag());
    directory.build_command(&command).assert_exit_code(expected_exit_code)
}

#[test]
fn accepts_legal_and_perfect_entry() {
    let report = build_command("stones verify optimal --json").capture_json();
    assert_eq!(report["verdict"], "right");
    assert_eq!([&report["legal"], &report["perfect"]], [true, true]);
}

#[test]
fn reports_smallest_blunder() {
    let stdout = build_command("stones verify greedy --seed 1 --json").assert_exit_code(EXIT_WRONG);
    let report: Value = serde_json::from_str(&stdout).unwrap();
    assert_eq!(report["verdict"], "wrong");
    assert_eq!([&report["legal"], &report["perfect"]], [true, false]);
    assert_eq!(report["slip"]["position"]["remaining"], 2);
    assert_eq!(report["slip"]["given"], 2);
    assert_eq!(report["slip"]["winning_takes"], json!([1]));
}

#[test]
fn reports_illegal_move() {
    let report = verify_sub("$_[3]", EXIT_WRONG);
    assert_eq!(report["legal"], false);
    assert_eq!(report["fault"]["reason"], "illegal-move");
}

#[test]
fn does_not_judge_entry_that_fails_to_load() {
    let report = verify_sub("syntax error (", EXIT_UNCHECKED);
    assert_eq!(report["verdict"], "unchecked");
    assert_eq!(report["fault"]["reason"], "failed-to-start");
}

#[test]
fn finds_illegal_move_in_lost_position() {
    let report = verify_sub("$_[2] == 1 && $_[0] % 2 ? 0 : find_best_take(@_)", EXIT_WRONG);
    assert_eq!(report["fault"]["reason"], "illegal-move");
}

#[test]
fn finds_fault_at_single_pile_and_max_take() {
    let report = verify_sub("$_[2] == 7777 && $_[3] == 9 ? 0 : find_best_take(@_)", EXIT_WRONG);
    assert_eq!(report["fault"]["position"]["remaining"], 7777);
}

#[test]
fn finds_cache_whose_key_omits_max_take() {
    let report = verify_sub("$cache{$_[0] % 2, $_[2]} //= find_best_take(@_)", EXIT_WRONG);
    assert_eq!(report["fault"]["reason"], "illegal-move");
}

#[test]
fn finds_max_take_that_is_updated_only_in_first_seat() {
    let body = "$max = $_[3] if $_[0] + $_[1] == 0; find_best_take(@_[0 .. 2], $max // $_[3])";
    assert_eq!(verify_sub(body, EXIT_WRONG)["fault"]["reason"], "illegal-move");
}

#[test]
fn finds_table_that_is_sized_for_first_deal() {
    let body = "$size //= $_[2] + 100; $_[2] <= $size ? find_best_take(@_) : undef";
    assert_eq!(verify_sub(body, EXIT_WRONG)["fault"]["reason"], "illegal-move");
}

#[test]
fn accepts_entry_that_tracks_its_own_count_and_requires_pile_of_contest_size() {
    let body = "my $pile = $_[0] + $_[1] + $_[2];
        die if $pile < 1001 || $pile > 10001;
        $count = 0 if $_[0] == 0;
        my $take = find_best_take($count, @_[1 .. 3]);
        $count += $take;
        return $take;";
    let report = verify_sub(body, EXIT_RIGHT);
    assert_eq!(report["verdict"], "right");
    assert!(report["game_seconds"].is_f64(), "{report}");
}

#[test]
fn gives_slow_entry_same_result_as_fast_entry_that_plays_alike() {
    let source = "sub take_slow {
        select undef, undef, undef, 0.3 unless $has_slept++;
        return $_[2] < $_[3] ? $_[2] : $_[3];
    }";
    let directory = TestDirectory::new().with_file("slow.pl", source);
    let stdout = run_verify(&directory, "slow.pl greedy --json", EXIT_WRONG);
    let entries = &serde_json::from_str::<Value>(&stdout).unwrap()["entries"];
    for key in ["games", "positions", "slip"] {
        assert_eq!(entries[0][key], entries[1][key], "{key}");
    }
}

#[test]
fn shows_end_of_stderr() {
    let source = r#"print STDERR "table built\n"; sub take_one { 1 }"#;
    let directory = TestDirectory::new().with_file("one.pl", source);
    assert_contains(&run_verify(&directory, "one.pl", EXIT_WRONG), "| table built");
}

#[test]
fn prints_one_table_for_several_entries() {
    let stdout =
        build_command("stones verify optimal greedy --seed 1").assert_exit_code(EXIT_WRONG);
    assert_snapshot("contest/verify_table", &stdout);
}

#[test]
fn exits_with_worst_verdict_of_several_entries() {
    let directory = TestDirectory::new().with_file("broken.pl", "sub take_broken {");
    for (entries, expected_verdict, expected_exit_code) in [
        ("optimal table", "right", EXIT_RIGHT),
        ("optimal broken.pl", "unchecked", EXIT_UNCHECKED),
        ("greedy broken.pl", "wrong", EXIT_WRONG),
    ] {
        let stdout = run_verify(&directory, &format!("{entries} --json"), expected_exit_code);
        let report: Value = serde_json::from_str(&stdout).unwrap();
        assert_eq!(report["verdict"], expected_verdict, "{entries}");
        assert_eq!(report["entries"].as_array().unwrap().len(), 2, "{entries}");
    }
}

#[test]
fn rejects_directory_without_entries() {
    let directory = TestDirectory::new().with_file("entries/notes.txt", "");
    directory.build_command("stones verify entries").assert_usage_error("at least 1 entry, got 0");
}
