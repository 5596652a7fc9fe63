//! `rational-numbers`: decide whether two repeating decimals are equal.

fn main() -> std::process::ExitCode {
    weekly_challenge::cli::run::<weekly_challenge::rational_numbers::RationalNumbers>()
}
