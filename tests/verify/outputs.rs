//! Finding the answer in what a program prints.

use serde_json::{Value as Json, json};

use crate::sources::{READ_COUNTED_ROW, STEPPING_RULE, build_row_program, build_stepping_program};
use crate::verify_perl;

fn verify_printing(print: &str) -> Json {
    verify_perl(
        "stepping verify a.pl",
        &build_stepping_program("($low, $high) = @ARGV", STEPPING_RULE, print),
    )
}

#[test]
fn reads_list_in_each_usual_format() {
    for print in [
        r#"print "$_\n" for @numbers"#,
        r#"print join ',', reverse @numbers"#,
        r#"print "$_ is a stepping number.\n" for @numbers"#,
        r#"print "Stepping numbers from $low to $high: @numbers\n""#,
        r#"print "$low-$high\n@numbers\nFound ", scalar @numbers, " 3-digit numbers\n""#,
        r#"print @numbers ? "@numbers" : "None between $low and $high""#,
        r#"print "Up to $high:\n", map(++$index . ". $_\n", @numbers)"#,
        r#"print ++$index, ": $_\n" for @numbers"#,
        r#"print "@numbers\nTook ", int rand 200, " ms\n""#,
        r#"print "@numbers\n"; use Test::More; is 121, 121, 'accepts 121'; done_testing"#,
        r#"@set{@numbers} = (); print "$_: ", exists $set{$_} ? "yes\n" : "no\n" for $low .. $high"#,
        r#"print scalar @numbers, "\n@numbers""#,
        r#"print "@numbers"; exit !@numbers"#,
    ] {
        let report = verify_printing(print);
        assert_eq!(report["verdict"], "right", "{print}: {report}");
    }
}

#[test]
fn rejects_numbers_outside_range() {
    let report = verify_printing(r#"print join ' ', 0 .. 9, @numbers"#);
    assert_eq!(report["verdict"], "wrong");
    assert_eq!(report["failure"]["extra"], json!([0, 1, 2, 3, 4, 5, 6, 7, 8, 9]));
}

#[test]
fn does_not_mistake_heading_for_missing_bounds() {
    let report =
        verify_printing(r#"print "From $low to $high:\n@{[grep $_ % 2 && $_ < $high, @numbers]}""#);
    assert_eq!([&report["verdict"], &report["failure"]["given"]], ["wrong", "nothing"]);
}

#[test]
fn rejects_duplicates() {
    let report = verify_printing(r#"print "@numbers @numbers""#);
    assert_eq!(report["failure"]["extra"], json!([101]));
}

#[test]
fn detects_each_kind_of_answer() {
    for (expression, expected_answer) in [
        (r#""Of @row, player 1 gets $first in 2 ms""#, "the first player's total"),
        ("sprintf '£%.2f', $first / 100", "the first player's total"),
        ("$first - $second", "the first player's margin"),
        ("$first >= $second ? 'True' : 'False'", "whether the first player wins or draws"),
    ] {
        let report = verify_perl(
            "lucky-winner verify a.pl",
            &build_row_program(READ_COUNTED_ROW, expression),
        );
        assert_eq!(
            [&report["verdict"], &report["answer"]],
            ["right", expected_answer],
            "{expression}"
        );
    }
}

#[test]
fn requires_draw_to_count_as_win_only_on_request() {
    let source = build_row_program(READ_COUNTED_ROW, "$first > $second ? 'True' : 'False'");
    assert_eq!(verify_perl("lucky-winner verify a.pl", &source)["verdict"], "unchecked");
    assert_eq!(verify_perl("lucky-winner verify a.pl --answer wins", &source)["verdict"], "wrong");
}

#[test]
fn reads_both_totals_on_request() {
    for expression in [r#""$first $second""#, r#""I get $first, and you get $second""#] {
        let source = build_row_program(READ_COUNTED_ROW, expression);
        let report = verify_perl("lucky-winner verify --answer both -- perl a.pl", &source);
        assert_eq!(report["verdict"], "right", "{expression}");
    }
}
