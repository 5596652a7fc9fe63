//! An opponent that maximizes coverage: it moves to the positions that the entry has not played.
//!
//! For one max take, the winning takes depend only on the pile and on the parity of the mover's
//! count, so those two values identify a position here.

use rand::RngExt;
use rand::rngs::Xoshiro256PlusPlus;

use crate::Seed;
use crate::game::Game;
use crate::stones::{CONTEST_PILES, Position, Stones};

pub struct CoveringOpponent {
    /// The count of the entry's moves, by pile and then by parity.
    visit_counts: Vec<[u32; 2]>,
    /// At larger piles, the opponent keeps a won position even if that covers nothing new.
    max_exploration_pile: Stones,
    rng: Xoshiro256PlusPlus,
}

/// The opponent chooses the take with the least cost. The fields are compared in order.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct MoveCost {
    ends_game: bool,
    loses_too_early: bool,
    position_visit_count: u32,
    /// A perfect entry never returns from a won position to a lost one, so lost ones come first.
    entry_wins: bool,
    pile_visit_count: u32,
}

impl CoveringOpponent {
    pub fn new(seed: Seed) -> Self {
        let pile_count = *CONTEST_PILES.end() as usize + 1;
        Self {
            visit_counts: vec![[0; 2]; pile_count],
            max_exploration_pile: Stones::MAX,
            rng: seed.create_rng(),
        }
    }

    pub fn play_perfectly_above(&mut self, pile: Stones) {
        self.max_exploration_pile = pile;
    }

    pub fn choose_take(&mut self, position: Position) -> Stones {
        let max_take = position.get_max_legal_take();
        // Ties go to the first candidate, so the candidates start at a random take.
        let first_take = self.rng.random_range(1..=max_take);
        let takes = (first_take..=max_take).chain(1..first_take);
        takes.min_by_key(|&take| self.compute_cost(position, take)).unwrap_or(first_take)
    }

    fn compute_cost(&self, position: Position, take: Stones) -> MoveCost {
        let next_position = position.after(take);
        let visit_counts = self.visit_counts[next_position.remaining() as usize];
        let entry_wins = next_position.mover_wins();
        MoveCost {
            ends_game: next_position.remaining() == 0,
            loses_too_early: entry_wins && position.remaining() > self.max_exploration_pile,
            position_visit_count: visit_counts[get_parity(next_position)],
            entry_wins,
            pile_visit_count: visit_counts.iter().sum(),
        }
    }

    pub fn record_visit(&mut self, position: Position) {
        self.visit_counts[position.remaining() as usize][get_parity(position)] += 1;
    }

    pub fn count_visited_positions(&self) -> usize {
        self.visit_counts.as_flattened().iter().filter(|&&count| count > 0).count()
    }

    /// Prepares for another max take.
    pub fn reset_coverage(&mut self) {
        self.max_exploration_pile = Stones::MAX;
        self.visit_counts.fill([0; 2]);
    }
}

fn get_parity(position: Position) -> usize {
    let [mover_count, _] = position.get_counts();
    (mover_count % 2) as usize
}
