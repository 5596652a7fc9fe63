//! Rows of coins in several shapes, as text.

use itertools::Itertools;
use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

pub const SHAPES: [&str; 9] = [
    "random",
    "small",
    "signed",
    "rising",
    "falling",
    "alternating",
    "equal",
    "sterling",
    "priced",
];
const STERLING_COINS: [&str; 5] = ["£1", "£2", "£1.50", "50p", "5p"];

/// Each of the [`SHAPES`] has its own distribution of values, and its own separator.
pub fn generate_row_text(shape: &str, coin_count: usize) -> String {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(52);
    let mut sample = |max: i64| rng.random_range(1..=max);
    let mut indexes = 0..coin_count as i64;
    match shape {
        "random" => format!("{coin_count}\n{}\n", indexes.map(|_| sample(1_000_000_000)).join(" ")),
        "small" => indexes.map(|_| sample(1000)).join("\n"),
        "signed" => indexes.map(|_| sample(2_000_000_000) - 1_000_000_000).join(","),
        "rising" => indexes.join("\n"),
        "falling" => indexes.rev().map(|index| index + 7).join("\r\n"),
        "alternating" => indexes.map(|index| index % 2 * 1000).join(" "),
        "equal" => indexes.map(|_| 777).join(", "),
        "sterling" => indexes.map(|_| STERLING_COINS[sample(5) as usize - 1]).join(", "),
        "priced" => indexes.map(|_| format!("£{}.{:02}", sample(500), sample(99))).join("\n"),
        _ => panic!("unknown shape {shape:?}"),
    }
}
