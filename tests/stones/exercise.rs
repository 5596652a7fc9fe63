//! Runs the shared cases against the learner's exercise.

#[path = "../../challenges/stones/exercise.rs"]
mod exercise;
#[path = "../common/exercise.rs"]
mod runner;

use weekly_challenge::stones::StonesGame;

fn main() -> std::process::ExitCode {
    runner::run_exercise::<StonesGame, _>(|case| {
        exercise::take(case.get(0), case.get(1), case.get(2), case.get(3))
    })
}
