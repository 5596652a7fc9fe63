//! The deals of a contest. They depend only on its seed, so every pair plays the same ones.

use rand::RngExt;

use crate::Seed;
use crate::stones::{CONTEST_MAX_TAKES, CONTEST_PILES, Goal, Position, Rules, Stones};

/// Yields the initial position of each round, without end.
pub fn generate_deals(contest_seed: Seed) -> impl Iterator<Item = Position> {
    let mut rng = contest_seed.derive_seed("deals").create_rng();
    std::iter::repeat_with(move || {
        let pile = 2 * rng.random_range(CONTEST_PILES.start() / 2..=CONTEST_PILES.end() / 2) + 1;
        create_deal(pile, rng.random_range(CONTEST_MAX_TAKES))
    })
}

pub fn create_deal(pile: Stones, max_take: Stones) -> Position {
    let rules = Rules { max_take, goal: Goal::Odd };
    Position::new(pile, rules).expect("the pile is odd, and both counts are in the contest's range")
}
