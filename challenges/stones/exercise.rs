//! Your turn: fill in the function, and run `cargo test --test my-stones`.

/// Chooses how many stones to take: from 1 to `max`, and at most `remaining`. An odd count at the
/// end wins. These are the four arguments of a contest entry.
pub fn take(mine: u64, theirs: u64, remaining: u64, max: u64) -> u64 {
    todo!("take up to {max} of {remaining} stones, with {mine} against {theirs}")
}
