//! The `rational-numbers` binary.

use crate::common::{CommandAssertions, assert_contains, assert_snapshot, build_command};

#[test]
fn prints_true_or_false_and_exits_zero() {
    build_command("rational-numbers '0.(9)' 1").assert().success().stdout("true\n");
    build_command("rational-numbers '0.(3)' 0.3").assert().success().stdout("false\n");
}

#[test]
fn reads_decimals_too_long_for_a_command_line_from_stdin() {
    let digits = "142857".repeat(50_000);
    let text = format!("0.({digits})\n0.{digits}(142857)\n");
    assert_eq!(
        build_command("rational-numbers --file -").write_stdin(text).capture_stdout(),
        "true\n"
    );
}

#[test]
fn syntax_error_names_parameter_and_position() {
    build_command("rational-numbers 1 '0.(3'").assert_usage_error(
        "invalid value '0.(3' for parameter 'b': expected a digit or ')' at position 5, got the end",
    );
    build_command("rational-numbers -1 1").assert_usage_error("at position 1, got '-'");
}

#[test]
fn compare_without_arguments_uses_long_decimals() {
    assert_contains(&build_command("rational-numbers compare").capture_stdout(), "3 styles agree");
}

#[test]
fn styles_lists_each_idea() {
    let stdout = build_command("rational-numbers styles").capture_stdout();
    assert_snapshot("rational-numbers/styles", &stdout);
}
