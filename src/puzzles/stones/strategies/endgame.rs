//! Play at random until few remain, then search.
//!
//! Some 1997 entries also played well only at the end. That beats a random
//! opponent, but an optimal one has a forced win long before the search begins.

use super::{Player, random};
use crate::Seed;
use crate::stones::styles::search;
use crate::stones::{Position, Stones};

const MAX_SEARCHED_PILE: Stones = 15;

pub fn create_player(initial_position: &Position, seed: Seed) -> Player {
    let mut choose_random_take = random::create_player(initial_position, seed);
    Box::new(move |position| {
        if position.remaining > MAX_SEARCHED_PILE {
            return choose_random_take(position);
        }
        search::find_winning_takes(position).first().copied().unwrap_or(1)
    })
}
