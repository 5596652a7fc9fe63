//! Your turn: fill in the function, and run `cargo test --test my-reverse-base`.

/// Converts `num`, whose digits are 0-9, A-Z, a-z, + and / in that order, from `base`.
pub fn solve_reverse_base(num: &str, base: i64) -> u128 {
    todo!("convert {num} from base {base}")
}
