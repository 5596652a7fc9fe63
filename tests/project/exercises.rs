//! What a learner sees when an exercise fails.

#[path = "../common/exercise.rs"]
mod runner;

use std::thread;
use std::time::Duration;

use runner::{CallExercise, run_steps};
use weekly_challenge::coins::{LuckyWinner, Row};

use crate::common::{assert_contains, assert_snapshot};

const LONG_TIMEOUT: Duration = Duration::from_secs(60);

/// Returns the report of a Lucky Winner exercise, after asserting whether it passed.
#[track_caller]
fn run_exercise(
    call: CallExercise<i64>,
    filter: &str,
    timeout: Duration,
    should_pass: bool,
) -> String {
    let mut report = Vec::new();
    let has_passed = run_steps::<LuckyWinner, _>(call, filter, timeout, &mut report).unwrap();
    let report = String::from_utf8(report).unwrap();
    assert_eq!(has_passed, should_pass, "{report}");
    report
}

#[test]
fn correct_solution_passes_every_step() {
    let solve: CallExercise<i64> = |case| Row::new(case.get(0)).unwrap().solve().first;
    assert_contains(&run_exercise(solve, "", LONG_TIMEOUT, true), "14 passed, 0 failed");
}

#[test]
fn wrong_result_stops_at_first_failing_step_with_its_hint() {
    let report = run_exercise(|case| case.get::<Vec<i64>>(0)[0], "", LONG_TIMEOUT, false);
    assert_snapshot("project/failed_exercise", &report);
}

#[test]
fn panic_is_reported_with_the_hint() {
    let report = run_exercise(|_| panic!("index out of bounds"), "", LONG_TIMEOUT, false);
    assert_contains(&report, "a panic (see above)\n\nHint: Return the first player's total.");
}

#[test]
fn endless_function_is_reported_with_the_hint() {
    let never_return: CallExercise<i64> = |_| loop {
        thread::park();
    };
    let report = run_exercise(never_return, "", Duration::from_millis(1), false);
    assert_contains(&report, "no result within 1ms\n\nHint: Return the first player's total.");
}

#[test]
fn filter_selects_one_step() {
    let report = run_exercise(|_| 7, "step_02", LONG_TIMEOUT, true);
    assert_eq!(report, "step_02_takes_from_left_end ... ok\n\n1 passed, 0 failed\n");
    assert_contains(&run_exercise(|_| 7, "step_99", LONG_TIMEOUT, false), "no step name contains");
}
