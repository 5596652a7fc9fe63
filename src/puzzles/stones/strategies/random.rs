//! Take any legal number.
//!
//! The article's sample entry without its bug: `int rand($max)` returns 0 to
//! max - 1, and a take of 0 is illegal.

use rand::RngExt;

use super::Player;
use crate::Seed;
use crate::stones::Position;

pub fn create_player(_initial_position: &Position, seed: Seed) -> Player {
    let mut rng = seed.create_rng();
    Box::new(move |position| rng.random_range(1..=position.get_max_legal_take()))
}
