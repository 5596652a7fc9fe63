//! Runs the shared cases against the learner's exercise.

#[path = "../../challenges/stepping/exercise.rs"]
mod exercise;
#[path = "../common/exercise.rs"]
mod runner;

use weekly_challenge::stepping::Stepping;

fn main() -> std::process::ExitCode {
    runner::run_exercise::<Stepping, _>(|case| exercise::stepping_numbers(case.get(0), case.get(1)))
}
