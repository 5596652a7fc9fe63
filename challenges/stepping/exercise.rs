//! Your turn: fill in the function, and run `cargo test --test my-stepping`.

/// Lists the stepping numbers from `low` to `high`, in ascending order.
pub fn stepping_numbers(low: i64, high: i64) -> Vec<i64> {
    todo!("list the stepping numbers from {low} to {high}")
}
