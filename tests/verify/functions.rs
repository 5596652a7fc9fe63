//! Finding and calling a function of a file.

use crate::common::{CommandAssertions, TestDirectory, require_program};
use crate::sources::{ROW_SOLVER, STEPPING_RULE, build_rule_program, build_stepping_function};
use crate::{verify_file, verify_perl};

/// Defines `list_range`, which is wrong, and `list_numbers`, which is right.
fn build_two_functions() -> String {
    format!("sub list_range {{ $_[0] .. $_[1] }} {}", build_stepping_function(STEPPING_RULE))
}

#[test]
fn selects_function_that_fits_examples() {
    let report = verify_perl("stepping verify a.pl", &build_two_functions());
    assert_eq!([&report["verdict"], &report["function"]], ["right", "list_numbers"]);
}

#[test]
fn calls_named_function_even_if_another_fits() {
    let report = verify_perl("stepping verify a.pl:list_range", &build_two_functions());
    assert_eq!([&report["verdict"], &report["function"]], ["wrong", "list_range"]);
}

#[test]
fn rejects_unknown_function() {
    let directory = TestDirectory::new().with_file("a.pl", "sub solve { 1 }");
    directory.build_command("stepping verify a.pl:slove").assert_usage_error("no function 'slove'");
}

#[test]
fn runs_file_as_program_if_no_function_fits() {
    let source = format!("sub is_odd {{ $_[0] % 2 }} {}", build_rule_program(STEPPING_RULE));
    let report = verify_perl("stepping verify a.pl", &source);
    assert_eq!([&report["verdict"], &report["input_form"]], ["right", "arguments: {low} {high}"]);
}

#[test]
fn allows_top_level_to_test_die_or_exit() {
    for top_level in ["use Test::More; ok 1; done_testing", "die 'usage' unless @ARGV", "exit"] {
        let source = format!("{top_level}; {}", build_stepping_function(STEPPING_RULE));
        assert_eq!(verify_perl("stepping verify a.pl", &source)["verdict"], "right", "{top_level}");
    }
}

#[test]
fn accepts_each_way_to_take_a_row_and_give_an_answer() {
    for body in [
        "$solve_row->(@_)",
        "$solve_row->(@{$_[0]})",
        "($solve_row->(@_), 'an explanation')",
        r#"print "Input: @_\nOutput: ", $solve_row->(@_), "\n""#,
    ] {
        let report = verify_perl(
            "lucky-winner verify a.pl",
            &format!("{ROW_SOLVER} sub solve {{ {body} }}"),
        );
        assert_eq!([&report["verdict"], &report["function"]], ["right", "solve"], "{body}");
    }
}

#[test]
fn verifies_function_in_each_language() {
    for (program, name, source) in [
        (
            "python3",
            "a.py",
            "def list_numbers(low, high):
                return [n for n in range(low, high + 1)
                        if abs(n // 100 - n // 10 % 10) == abs(n // 10 % 10 - n % 10) == 1]",
        ),
        (
            "node",
            "a.js",
            "const listNumbers = (low, high) => Array.from({length: high - low + 1}, (_, i) => low + i)
                .filter(n => [...`${n}`].every((d, i, ds) => !i || Math.abs(d - ds[i - 1]) == 1));",
        ),
        (
            "raku",
            "a.raku",
            "sub list-numbers(Int $low, Int $high) {
                ($low..$high).grep: { abs($_ div 100 - $_ div 10 % 10) == abs($_ div 10 % 10 - $_ % 10) == 1 }
            }",
        ),
        (
            "rustc",
            "a.rs",
            "pub fn list_numbers(low: i32, high: i32) -> Vec<i32> {
                let is_step = |a: i32, b: i32| (a % 10).abs_diff(b % 10) == 1;
                (low..=high).filter(|n| is_step(n / 100, n / 10) && is_step(n / 10, *n)).collect()
            }",
        ),
    ] {
        if require_program(program) {
            let report = verify_file(&format!("stepping verify {name}"), name, source);
            assert_eq!(report["verdict"], "right", "{report}");
        }
    }
}

#[test]
fn names_missing_interpreter() {
    let directory = TestDirectory::new().with_file("a.py", "");
    let mut command = directory.build_command("stepping verify a.py");
    command.env("PATH", directory.join_path("empty")).assert_usage_error("`python3`");
}
