//! Runs the shared cases against the learner's exercise.

#[path = "../../challenges/rational-numbers/exercise.rs"]
mod exercise;
#[path = "../common/exercise.rs"]
mod runner;

fn main() -> std::process::ExitCode {
    runner::run_exercise::<weekly_challenge::rational_numbers::RationalNumbers, _>(|case| {
        exercise::solve_rational_numbers(case.get_text(0), case.get_text(1))
    })
}
