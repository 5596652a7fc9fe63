//! Finding how a program reads its input.

use crate::common::{CommandAssertions, build_command};
use crate::sources::{
    STEPPING_RULE, build_row_program, build_rule_program, build_stepping_program,
};
use crate::verify_perl;

#[test]
fn finds_how_bounds_are_read() {
    for (read, expected_form) in [
        ("($low, $high) = @ARGV", "arguments: {low} {high}"),
        ("($low, $high) = split ' ', <STDIN>", "stdin: {low} {high}"),
        ("print 'From? '; chomp(($low, $high) = <STDIN>)", r"stdin: {low}\n{high}"),
        (
            r#"($low, $high) = "@ARGV" =~ /--from=(\d+) --to=(\d+)/ or die 'usage: --from=N --to=N'"#,
            "arguments: --from={low} --to={high}",
        ),
    ] {
        let source = build_stepping_program(read, STEPPING_RULE, "print qq(@numbers)");
        let report = verify_perl("stepping verify -- perl a.pl", &source);
        assert_eq!([&report["verdict"], &report["input_form"]], ["right", expected_form], "{read}");
    }
}

#[test]
fn finds_how_row_is_read() {
    for (read, expected_form) in [
        ("@row = split ' ', <STDIN>", "stdin: {row}"),
        ("(undef, @row) = map split, <STDIN>", r"stdin: {row:count}\n{row}"),
        ("@row = split /,/, shift", "arguments: {row:commas}"),
        (
            r"@row = map /^£([\d.]+)/ ? sprintf('%.0f', 100 * $1) : /^(\d+)p/ ? $1 : die, @ARGV",
            "arguments: {row}, in pounds and pence",
        ),
    ] {
        let report = verify_perl("lucky-winner verify a.pl", &build_row_program(read, "$first"));
        assert_eq!([&report["verdict"], &report["input_form"]], ["right", expected_form], "{read}");
    }
}

#[test]
fn fills_placeholders_in_command() {
    let source = build_stepping_program(
        "($high, $low) = split /:/, shift",
        STEPPING_RULE,
        "print qq(@numbers)",
    );
    assert_eq!(
        verify_perl("stepping verify -- perl a.pl {high}:{low}", &source)["verdict"],
        "right"
    );
}

#[test]
fn runs_quoted_command() {
    for command in ["'perl a.pl'", "'cd . && perl a.pl'"] {
        let report = verify_perl(
            &format!("stepping verify -- {command}"),
            &build_rule_program(STEPPING_RULE),
        );
        assert_eq!(report["verdict"], "right", "{command}");
    }
}

#[test]
fn allows_first_run_to_exceed_timeout() {
    let source = format!("sleep 2 if mkdir 'built'; {}", build_rule_program(STEPPING_RULE));
    assert_eq!(
        verify_perl("stepping verify --time-limit 1 -- perl a.pl", &source)["verdict"],
        "right"
    );
}

#[test]
fn rejects_missing_command_or_file() {
    build_command("stepping verify -- ./missing").assert_usage_error("cannot start './missing'");
    build_command("stepping verify missing.pl").assert_usage_error("'missing.pl' does not exist");
}
