//! The smallest failure of a wrong solution, and the name of its mistake.

use crate::sources::{READ_COUNTED_ROW, ROW_SOLVER, STEPPING_RULE};
use crate::sources::{build_row_program, build_rule_program, build_stepping_function};
use crate::verify_perl;

#[test]
fn diagnoses_stepping_mistakes_with_smallest_input() {
    for (rule, name, input) in [
        ("$b - $a == 1 && $c - $b == 1", "upward only", "100 101"),
        ("abs($a - $b) == 1 && $a - $b == $b - $c", "one direction only", "100 101"),
        ("abs($a - $b) =~ /[19]/ && abs($b - $c) =~ /[19]/", "9 next to 0", "108 109"),
        ("abs($a - $b) <= 1 && abs($b - $c) <= 1", "equal digits", "100 101"),
        ("abs($a - $b) == 1", "one pair is enough", "100 101"),
        (&format!("$b && $c && {STEPPING_RULE}"), "the digit 0 lost", "100 101"),
        (&format!("$_ < $high && {STEPPING_RULE}"), "bounds left out", "100 101"),
    ] {
        let report = verify_perl("stepping verify a.pl", &build_rule_program(rule));
        assert_eq!([&report["diagnoses"][0]["name"], &report["failure"]["input"]], [name, input]);
    }
}

#[test]
fn diagnoses_program_that_solves_only_task_input() {
    let source =
        format!("@ARGV = (100, 999); {}", build_rule_program("$b - $a == 1 && $c - $b == 1"));
    assert_eq!(verify_perl("stepping verify a.pl", &source)["diagnoses"][0]["name"], "upward only");
}

#[test]
fn diagnoses_coin_mistakes() {
    for (body, name) in [
        ("my $t; $t += ++$turn % 2 * ($_[0] >= $_[-1] ? shift : pop) while @_; $t", "greedy"),
        ("my @sums; $sums[$_ % 2] += $_[$_] for 0 .. $#_; max @sums", "the parity rule"),
    ] {
        let source = format!("use List::Util 'max'; sub solve {{ local $turn; {body} }}");
        assert_eq!(verify_perl("lucky-winner verify a.pl", &source)["diagnoses"][0]["name"], name);
    }
}

#[test]
fn diagnoses_ignored_letter_case() {
    let source =
        "sub convert { my $total = 0; my $digits = join '', 0 .. 9, 'A' .. 'Z', 'a' .. 'z', '+/';
        $total = $total * $_[1] + index $digits, uc for split //, $_[0]; $total }";
    let report = verify_perl("reverse-base verify a.pl", source);
    assert_eq!(report["diagnoses"][0]["name"], "letter case ignored");
    assert_eq!(report["failure"]["input"], r#""a", 37"#);
}

#[test]
fn finds_single_wrong_number() {
    let source = build_stepping_function(&format!("$_ == 555 || {STEPPING_RULE}"));
    assert_eq!(verify_perl("stepping verify a.pl", &source)["failure"]["input"], "554, 555");
}

#[test]
fn finds_rounding_error_at_carry() {
    let source = r"sub expand { substr $_[0] =~ s/\((.*)\)/$1 x 20/er, 0, 20 }
        sub is_equal { expand($_[0]) == expand($_[1]) }";
    assert_eq!(verify_perl("rational-numbers verify a.pl", source)["verdict"], "wrong");
}

#[test]
fn shrinks_failure_on_long_row() {
    let source = format!("{ROW_SOLVER} sub solve {{ $solve_row->(@_) + (@_ > 8) }}");
    let report = verify_perl("lucky-winner verify a.pl", &source);
    assert_eq!(report["failure"]["input"], "1, 1, 1, 1, 1, 1, 1, 1, 1");
}

#[test]
fn reports_crash_timeout_and_output_limit() {
    for (statement, problem) in
        [("die", "crash"), ("sleep 600", "timeout"), ("print 'x' x 99 while 1", "too-much-output")]
    {
        let source = build_row_program(
            READ_COUNTED_ROW,
            &format!("if (@row == 12) {{ {statement} }} $first"),
        );
        let report = verify_perl("lucky-winner verify --time-limit 1 a.pl", &source);
        assert_eq!([&report["verdict"], &report["failure"]["problem"]], ["wrong", problem]);
    }
}
