//! Runs the shared cases against the learner's exercise.

#[path = "../../challenges/lucky-winner/exercise.rs"]
mod exercise;
#[path = "../common/exercise.rs"]
mod runner;

use weekly_challenge::coins::LuckyWinner;

fn main() -> std::process::ExitCode {
    runner::run_exercise::<LuckyWinner, _>(|case| {
        exercise::first_players_total(&case.get::<Vec<_>>(0))
    })
}
