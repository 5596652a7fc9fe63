//! The text and the JSON of a report, for one solution and for several.

use crate::common::{CommandAssertions, TestDirectory, assert_contains, assert_snapshot};
use crate::sources::{STEPPING_RULE, build_rule_program, build_stepping_function};
use crate::verify_perl;

fn create_solutions() -> TestDirectory {
    TestDirectory::new()
        .with_file("right.pl", build_stepping_function(STEPPING_RULE))
        .with_file("wrong.pl", build_rule_program("abs($a - $b) <= 1 && abs($b - $c) <= 1"))
        .with_file("constant.pl", "print 'Hello'")
}

#[test]
fn prints_extras_without_failing_solution() {
    let text =
        create_solutions().build_command("stepping verify right.pl --seed 1").capture_stdout();
    assert_snapshot("verify/extras", &text);
}

#[test]
fn prints_difference_and_diagnosis() {
    let text =
        create_solutions().build_command("stepping verify wrong.pl --seed 1").assert_exit_code(1);
    assert_snapshot("verify/wrong", &text);
}

#[test]
fn prints_cause_and_remedy() {
    let text = create_solutions().build_command("stepping verify constant.pl").assert_exit_code(2);
    assert_snapshot("verify/unchecked", &text);
}

#[test]
fn keeps_json_keys() {
    let report =
        verify_perl("stepping verify a.pl", &build_rule_program("$b - $a == 1 && $c - $b == 1"));
    for key in ["verdict", "right", "cases", "failure", "diagnoses", "extras", "seed"] {
        assert!(report.get(key).is_some(), "{key}");
    }
    for key in ["problem", "input", "expected", "given", "printed", "stderr"] {
        assert!(report["failure"].get(key).is_some(), "failure.{key}");
    }
}

#[test]
fn exits_with_worst_verdict_of_several_files() {
    for (files, exit_code, totals) in [
        ("right.pl right.pl", 0, "2 right, 0 wrong, 0 unchecked"),
        ("right.pl constant.pl", 2, "1 right, 0 wrong, 1 unchecked"),
        ("constant.pl wrong.pl right.pl", 1, "1 right, 1 wrong, 1 unchecked"),
    ] {
        let text = create_solutions()
            .build_command(&format!("stepping verify {files}"))
            .assert_exit_code(exit_code);
        assert_contains(&text, totals);
    }
}
