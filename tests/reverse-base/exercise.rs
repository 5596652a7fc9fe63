//! Runs the shared cases against the learner's exercise.

#[path = "../../challenges/reverse-base/exercise.rs"]
mod exercise;
#[path = "../common/exercise.rs"]
mod runner;

fn main() -> std::process::ExitCode {
    runner::run_exercise::<weekly_challenge::reverse_base::ReverseBase, _>(|case| {
        exercise::solve_reverse_base(case.get_text(0), case.get(1))
    })
}
