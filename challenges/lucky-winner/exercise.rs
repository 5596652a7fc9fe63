//! Your turn: fill in the function, and run `cargo test --test my-lucky-winner`.

/// Computes the first player's total when both players play optimally.
pub fn first_players_total(row: &[i64]) -> i64 {
    todo!("solve a row of {} coins", row.len())
}
