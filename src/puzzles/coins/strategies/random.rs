//! Choose an end at random.
//!
//! The baseline that any other strategy should beat.

use rand::RngExt;

use super::Player;
use crate::Seed;
use crate::coins::{End, Row};

pub fn create_player(_row: &Row, seed: Seed) -> Player {
    let mut rng = seed.create_rng();
    Box::new(move |_| if rng.random() { End::Left } else { End::Right })
}
