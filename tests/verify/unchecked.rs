//! Solutions on which the evidence is inconclusive.

use crate::sources::{
    READ_COUNTED_ROW, ROW_SOLVER, STEPPING_RULE, build_row_program, build_rule_program,
};
use crate::verify_perl;

#[test]
fn reports_cause_when_nothing_fits() {
    for (source, cause) in [
        ("use No::Such::Module;", "does-not-load"),
        ("die 'no configuration'", "always-fails"),
        ("print 'Left or right? ' x 9 until <STDIN> =~ /^[lr]/", "does-not-end"),
        ("print 'Player 1 wins ', 1000 + int rand 1e9", "nondeterministic"),
        ("print 306", "ignores-input"),
        ("sub count_coins { scalar @_ }", "no-fit"),
    ] {
        let report = verify_perl("lucky-winner verify a.pl", source);
        assert_eq!(
            [&report["verdict"], &report["cause"]["kind"]],
            ["unchecked", cause],
            "{source}"
        );
    }
}

#[test]
fn recognizes_right_output_for_hard_coded_input() {
    let source = format!("@ARGV = (100, 999); {}", build_rule_program(STEPPING_RULE));
    let report = verify_perl("stepping verify a.pl", &source);
    assert_eq!(report["cause"]["kind"], "solves-only-default-input");
}

#[test]
fn does_not_blame_function_for_stale_cache() {
    let source = format!("{ROW_SOLVER} sub solve {{ $cache{{sum @_}} //= $solve_row->(@_) }}");
    assert_eq!(
        verify_perl("lucky-winner verify a.pl", &source)["cause"]["kind"],
        "nondeterministic"
    );
}

#[test]
fn does_not_blame_function_for_uninitialized_variable() {
    let source = format!("{ROW_SOLVER} exit; $unit = 1; sub solve {{ $unit * $solve_row->(@_) }}");
    let report = verify_perl("lucky-winner verify a.pl:solve", &source);
    assert_eq!(report["cause"]["kind"], "top-level-ended-early");
}

#[test]
fn does_not_blame_program_for_answer_in_unexpected_position() {
    let expression = r#"@row == 12 ? "0 $first 0" : $first"#;
    let report =
        verify_perl("lucky-winner verify a.pl", &build_row_program(READ_COUNTED_ROW, expression));
    assert_eq!(report["cause"]["kind"], "ambiguous-output");
}

#[test]
fn allows_error_on_odd_rows_but_not_wrong_answer() {
    for (statement, verdict) in [("die", "right"), ("return 0", "unchecked")] {
        let source =
            format!("{ROW_SOLVER} sub solve {{ {statement} if @_ % 2; $solve_row->(@_) }}");
        assert_eq!(
            verify_perl("lucky-winner verify a.pl:solve", &source)["verdict"],
            verdict,
            "{statement}"
        );
    }
}

#[test]
fn does_not_blame_unrelated_predicate() {
    let report = verify_perl("lucky-winner verify a.pl", "sub is_uneven { !!($_[0] != $_[-1]) }");
    assert_eq!([&report["verdict"], &report["cause"]["kind"]], ["unchecked", "no-fit"]);
}
