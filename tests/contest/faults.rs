//! Faulty entries: each is disqualified for the correct reason, and affects no other entry.

#![cfg(unix)]

use itertools::Itertools;
use proptest::prelude::*;
use serde_json::Value;

use crate::common::{
    CommandAssertions, TestDirectory, assert_contains, build_proptest_config, get_trust_flag,
};

/// The mistake in the article's sample entry.
const ZERO_TAKE_ENTRY: &str = "sub take_bad { int rand($_[3] < $_[2] ? $_[3] : $_[2]) }";

/// A Perl function, which the host calls for each move.
const FUNCTION: &str = "bad.pl";
/// A Perl program, which reads requests and writes responses itself.
const PROGRAM: &str = "'cmd:perl bad.pl'";

/// Writes `source` to bad.pl, runs `stones tournament ARGUMENTS greedy`, and returns the fault.
#[track_caller]
fn assert_fault(arguments: &str, source: &str, expected_reason: &str) -> Value {
    let directory = TestDirectory::new().with_file("bad.pl", source);
    let results = directory.run_tournament(&format!("{arguments} greedy"));
    assert_eq!(results["disqualified"][0]["reason"], expected_reason, "`{source}`: {results}");
    results["disqualified"][0].clone()
}

#[track_caller]
fn assert_field_contains(fault: &Value, key: &str, expected: &str) {
    let actual = fault[key].as_str().unwrap_or_default();
    assert!(actual.contains(expected), "expected {expected:?} in {key:?} of {fault}");
}

#[test]
fn response_outside_legal_range_is_illegal() {
    for (expression, expected_answer) in
        [("10", "10"), ("-1", "-1"), ("1.5", "1.5"), ("'two'", "two"), ("()", "undef")]
    {
        let source = format!("sub take_bad {{ return {expression} }}");
        let fault = assert_fault(FUNCTION, &source, "illegal-move");
        assert_eq!(fault["answer"], expected_answer, "`{source}`");
        assert_field_contains(&fault, "detail", "where it may take 1 to");
    }
}

#[test]
fn accepts_legal_take_in_any_notation() {
    for response in ["1", " 1 ", r"1\r", "+1", "1.0", "1e0"] {
        let source = format!(r#"$| = 1; print "{response}\n" while <STDIN>"#);
        let directory = TestDirectory::new().with_file("good.pl", source);
        let results = directory.run_tournament("'cmd:perl good.pl' greedy");
        assert_eq!(results["games"], 2, "{response:?}: {results}");
    }
}

#[test]
fn common_illegal_moves_have_hints() {
    for (source, expected_hint) in [
        (ZERO_TAKE_ENTRY, "int rand($max)"),
        ("sub take_bad { $_[2] < $_[3] ? $_[3] : 1 }", "fewer stones remain"),
        ("sub take_bad { print 1; return }", "must return its take"),
        ("sub take_bad { 'I take 1' }", "one line with one integer"),
    ] {
        let fault = assert_fault("bad.pl --rounds 10", source, "illegal-move");
        assert_field_contains(&fault, "hint", expected_hint);
    }
}

#[test]
fn clamp_corrects_and_counts_illegal_moves() {
    let directory = TestDirectory::new().with_file("bad.pl", ZERO_TAKE_ENTRY);
    let results = directory.run_tournament("bad.pl optimal --clamp");
    assert!(results["standings"][1]["clamped"].as_u64().unwrap() > 0, "{results}");
}

#[test]
fn syntax_error_fails_to_start() {
    let fault = assert_fault(FUNCTION, "sub take_bad { if }", "failed-to-start");
    assert_contains(&fault.to_string(), "syntax error at bad.pl");
}

#[test]
fn missing_command_fails_to_start() {
    let fault = assert_fault("cmd:no-such-program", "", "failed-to-start");
    assert_field_contains(&fault, "detail", "PATH");
}

#[test]
fn exit_before_first_request_fails_to_start() {
    let fault = assert_fault(PROGRAM, "exit 3", "failed-to-start");
    assert_field_contains(&fault, "detail", "(exit status: 3) before reading its first request");
}

#[test]
fn crash_fault_includes_stderr() {
    let fault = assert_fault(FUNCTION, "sub take_bad { die 'no move' }", "crash");
    assert_field_contains(&fault, "stderr", "no move at bad.pl");
}

#[test]
fn exit_during_game_is_crash() {
    assert_fault(FUNCTION, "sub take_bad { exit if $_[2] < 500; 1 }", "crash");
}

#[test]
fn exit_after_one_response_has_hint() {
    let fault = assert_fault(PROGRAM, r#"<STDIN>; print "1\n""#, "crash");
    assert_field_contains(&fault, "hint", "until stdin is closed");
}

#[test]
fn time_limit_applies_per_game() {
    let source = "sub take_bad { select undef, undef, undef, 0.01; 1 }";
    let fault = assert_fault("bad.pl --game-time 0.3", source, "timeout");
    assert_field_contains(&fault, "detail", "time limit of 300ms per game");
}

#[test]
fn timeout_has_hint_only_if_response_is_incomplete() {
    let arguments = format!("{PROGRAM} --game-time 1");

    let fault = assert_fault(&arguments, r#"print "1\n" while <STDIN>"#, "timeout");
    assert_field_contains(&fault, "hint", "flush");

    let fault = assert_fault(&arguments, "$| = 1; print 1 while <STDIN>", "timeout");
    assert_field_contains(&fault, "hint", "newline");

    let fault = assert_fault(&arguments, "sleep 60", "timeout");
    assert_eq!(fault["hint"], Value::Null);
}

#[test]
fn extra_output_line_is_illegal() {
    let fault = assert_fault(PROGRAM, r#"$| = 1; print "1\n1\n" while <STDIN>"#, "illegal-move");
    assert_field_contains(&fault, "detail", "more than one line");
}

#[test]
fn entry_that_never_reads_does_not_block_tournament() {
    let arguments = format!("{PROGRAM} --rounds 20");
    let fault = assert_fault(&arguments, r#"print "1\n" while 1"#, "timeout");
    assert_field_contains(&fault, "detail", "stdin pipe is full");
}

#[test]
fn unbounded_output_is_truncated() {
    let fault = assert_fault(PROGRAM, "print 1 while 1", "illegal-move");
    assert!(fault.to_string().len() < 1000, "{fault}");

    let arguments = format!("{PROGRAM} --game-time 0.3");
    let fault = assert_fault(&arguments, "print STDERR 'x' x 999 while 1", "timeout");
    assert!(fault.to_string().len() < 3000, "{fault}");
}

#[test]
fn disqualified_entry_does_not_affect_other_results() {
    // It crashes after an opening take of 1, so it finishes its games against `greedy`.
    let source = "sub a_late { die if $_[0] == 0 && $_[1] == 1; 1 }";
    let directory = TestDirectory::new().with_file("late.pl", source);
    let with_entry = directory.run_tournament("greedy parity table late.pl --rounds 5 --log with");
    let without_entry = directory.run_tournament("greedy parity table --rounds 5 --log without");

    assert_eq!(with_entry["disqualified"][0]["name"], "a_late");
    assert_eq!(with_entry["standings"], without_entry["standings"]);
    assert_eq!(with_entry["moves"], without_entry["moves"]);
    assert_eq!(directory.read_file("with"), directory.read_file("without"));
}

#[test]
fn names_and_stderr_are_escaped_in_terminal_and_report() {
    let directory = TestDirectory::new()
        .with_file("<b>\x1b[2J.pl", "")
        .with_file("x.pl", r#"sub take_x { die "\e[31m<script>" }"#);
    let command_line =
        format!("stones tournament . greedy --report page.html {}", get_trust_flag());
    let stdout = directory.build_command(&command_line).capture_stdout();
    let page = directory.read_file("page.html");

    assert_contains(&stdout, r"\u{1b}[31m<script>");
    assert!(!stdout.contains('\x1b'), "{stdout}");
    for markup in ["[31m<script>", "<b>\\u{1b}", "\x1b"] {
        assert!(!page.contains(markup), "{markup:?} is not escaped in:\n{page}");
    }
    assert_contains(&page, r"\u{1b}[31m&");
}

/// Generates short byte strings and long numbers that are not a legal take in any position.
fn generate_illegal_response() -> impl Strategy<Value = Vec<u8>> {
    let pattern = r"(?-u)[^\n]{0,6}|[-+ ]?[0-9]{2,25}(\.[0-9])?|-?(inf|NaN)";
    prop::string::bytes_regex(pattern).unwrap().prop_filter("a legal take", |response| {
        let number = String::from_utf8_lossy(response).trim().parse();
        !number.is_ok_and(|take: f64| (1.0..=9.0).contains(&take))
    })
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 40, ..build_proptest_config() })]

    #[test]
    fn any_other_response_is_illegal(response in generate_illegal_response()) {
        let bytes = response.iter().join(", ");
        let source = format!("$| = 1; print pack 'C*', ({bytes}), 10 while <STDIN>");
        assert_fault(PROGRAM, &source, "illegal-move");
    }
}
