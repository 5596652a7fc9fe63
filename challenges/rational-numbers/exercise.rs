//! Your turn: fill in the function, and run `cargo test --test my-rational-numbers`.

/// Returns whether two decimals are equal. Digits in parentheses repeat: `0.1(6)` is 0.1666...
pub fn solve_rational_numbers(a: &str, b: &str) -> bool {
    todo!("compare {a} with {b}")
}
