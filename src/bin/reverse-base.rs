//! `reverse-base`: convert a digit string in a base from 2 to 64 to an integer.

fn main() -> std::process::ExitCode {
    weekly_challenge::cli::run::<weekly_challenge::reverse_base::ReverseBase>()
}
