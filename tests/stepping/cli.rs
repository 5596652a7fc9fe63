//! The `stepping` binary.

use serde_json::json;

use crate::common::{CommandAssertions, assert_contains, assert_snapshot, build_command};

#[test]
fn prints_one_number_per_line() {
    build_command("stepping 300 350").assert().success().stdout("321\n323\n343\n345\n").stderr("");
}

#[test]
fn lists_three_digit_numbers_by_default() {
    assert_snapshot(
        "stepping/numbers_of_three_digits",
        &build_command("stepping").capture_stdout(),
    );
}

#[test]
fn prints_nothing_for_a_range_without_stepping_numbers() {
    build_command("stepping 13 20").assert().success().stdout("");
}

#[test]
fn supports_descending_and_single_digits_flags() {
    build_command("stepping -1 1 --descending --single-digits")
        .assert()
        .success()
        .stdout("1\n0\n-1\n");
}

#[test]
fn accepts_both_bounds_in_one_argument() {
    build_command("stepping 300..330").assert().success().stdout("321\n323\n");
    build_command("stepping -12..=10").assert().success().stdout("-12\n-10\n10\n");
    build_command("stepping count 1e2..1e3").assert().success().stdout("32\n");
}

#[test]
fn accepts_each_notation_of_a_bound() {
    for bound in ["1_000", "1,000", "+1000", "001000", "1e3", "0.1E+4", "10^3"] {
        build_command(&format!("stepping {bound} 1011")).assert().success().stdout("1010\n");
    }
    for bound in ["-1_000", "-1,000", "-1e3", "-10^3"] {
        build_command(&format!("stepping {bound} -1011")).assert().success().stdout("-1010\n");
    }
    build_command("stepping 1.5e3 2.11e3").assert().success().stdout("2101\n");
}

#[test]
fn base_applies_to_bounds_and_results_but_not_to_counts() {
    build_command("stepping --base 16 -Ff -eE").assert().success().stdout("-fe\n-ef\n");
    build_command("stepping count 0 ff --base 16").assert().success().stdout("29\n");
    build_command("stepping --base 16 nth 29").assert().success().stdout("fe\n");
}

#[test]
fn count_and_nth_print_one_line() {
    build_command("stepping count 0 1e24 --single-digits").assert().success().stdout("57111764\n");
    build_command("stepping nth 1").assert().success().stdout("10\n");
    build_command("stepping nth 54 --single-digits").assert().success().stdout("876\n");
}

#[test]
fn check_explains_each_number_and_exits_1_if_any_is_not_stepping() {
    build_command("stepping check 456").assert().success().stdout("456 is stepping: +1 +1\n");
    let stdout = build_command("stepping check 656 -129 890 7").assert_exit_code(1);
    assert_snapshot("stepping/check", &stdout);
}

#[test]
fn check_reads_stdin_without_arguments() {
    build_command("stepping check")
        .write_stdin("\u{feff}Numbers\r\n12\r\n\r\n21, 45\r\n")
        .assert()
        .success()
        .stdout("12 is stepping: +1\n21 is stepping: -1\n45 is stepping: +1\n")
        .stderr("note: skipped the title 'Numbers'\n");
}

#[test]
fn styles_lists_the_ideas_or_prints_one_source_file() {
    let list = build_command("stepping styles").capture_stdout();
    assert_contains(&list, "Grow the numbers breadth first.");
    let source = include_str!("../../src/puzzles/stepping/styles/three_digits.rs");
    build_command("stepping styles three-digits").assert().success().stdout(source);
}

#[test]
fn compare_reports_median_and_spread() {
    let report = build_command("stepping compare 100 999 --json").capture_json();
    let timing = &report["styles"][0];
    assert!(timing["seconds"].is_f64() && timing["spread_seconds"].is_f64(), "{timing}");
}

#[test]
fn compare_gives_the_reason_for_each_skipped_style() {
    let stdout = build_command("stepping compare 0 1e50").capture_stdout();
    assert_contains(&stdout, "Skipped queue: the digit count must be at most 19, got 51.");
    assert_contains(&stdout, "Skipped blocks: it would take over 3 seconds.");
}

#[test]
fn json_writes_numbers_and_counts_as_strings() {
    for (command_line, expected) in [
        ("stepping --json -10 12", json!(["-10", "10", "12"])),
        ("stepping --json 10 12 --style string", json!(["10", "12"])),
        ("stepping --json 0 111 --base 2", json!(["10", "101"])),
        ("stepping --json 13 20", json!([])),
        ("stepping --json count 100 999", json!({ "count": "32" })),
    ] {
        assert_eq!(build_command(command_line).capture_json(), expected, "{command_line}");
    }
}

#[test]
fn lists_narrow_range_with_large_bounds() {
    let prefix = "45".repeat(2499);
    let stdout = build_command(&format!("stepping {prefix}00 {prefix}50")).capture_stdout();
    assert_eq!(stdout, format!("{prefix}43\n{prefix}45\n"));
}

#[test]
fn rejects_invalid_input_with_message() {
    for (command_line, expected_message) in [
        ("stepping 300", "HIGH is missing after LOW '300'"),
        ("stepping 12.5 99", "LOW: invalid integer '12.5': it has a fractional part"),
        ("stepping 1 abc", "HIGH: invalid integer 'abc'"),
        ("stepping -x 5", "unexpected argument '-x'"),
        ("stepping --base 8 1 19", "'9' is not a digit in base 8"),
        ("stepping --base 37 1 2", "'37' for '--base <B>': must be from 2 to 36"),
        ("stepping 0 1e999999999", "limit of 10,000 digits"),
        ("stepping nth 0", "n must be at least 1, got 0"),
        ("stepping nth -4", "n must be at least 1, got -4"),
        ("stepping nth 10001 --base 2 --single-digits", "limit of 10,000 digits"),
        ("stepping check", "standard input: there are no numbers"),
        ("stepping --style quick", "possible values: three-digits, arithmetic"),
        ("stepping 1 2 count", "put the subcommand first"),
    ] {
        build_command(command_line).assert_usage_error(expected_message);
    }
}

#[test]
fn unsupported_range_error_names_limit_value_and_default_style() {
    for (arguments, requirement) in [
        ("three-digits 10 500", "the digit count must be 3, got 2"),
        ("three-digits -500 500", "the digit count must be 3, got 1"),
        ("queue 0 1e19", "the digit count must be at most 19, got 20"),
        ("string --base 7", "the base must be 10, got 7"),
        ("string 0 1e10", "must be at most 1,000,000,000, got 9,999,999,991"),
    ] {
        build_command(&format!("stepping --style {arguments}"))
            .assert_usage_error(&format!("{requirement}; the default style 'blocks'"));
    }
}
