//! A histogram of an entry's blunders, by the stones that remained.

use std::ops::RangeInclusive;

use serde::Serialize;

use crate::game::{Game, Record};
use crate::stones::{CONTEST_PILES, Position, Stones};

const BUCKET_COUNT: usize = CONTEST_PILES.end().ilog2() as usize + 1;

/// An entry's moves in the won positions of one range of piles.
#[derive(Clone, Copy, Debug, Default, Serialize)]
pub struct BlunderBucket {
    /// The count of its moves in won positions.
    pub chances: u64,
    /// How many of those moves left the opponent a won position.
    pub blunders: u64,
}

impl BlunderBucket {
    fn merge_bucket(self, other: Self) -> Self {
        Self { chances: self.chances + other.chances, blunders: self.blunders + other.blunders }
    }
}

/// An entry's blunders, by the stones that remained.
#[derive(Clone, Debug, Default, Serialize)]
pub struct BlunderStats {
    /// The bucket at index k covers the piles from 2^k to 2^(k+1) - 1.
    #[serde(rename = "bands")]
    pub buckets: [BlunderBucket; BUCKET_COUNT],
    /// The smallest pile at which the entry blundered.
    pub nearest_blunder: Option<Stones>,
}

impl BlunderStats {
    /// Returns the sum of all buckets.
    pub fn total(&self) -> BlunderBucket {
        self.buckets.into_iter().fold(BlunderBucket::default(), BlunderBucket::merge_bucket)
    }

    pub(super) fn get_bucket_piles(bucket_index: usize) -> RangeInclusive<Stones> {
        let min_pile = 1 << bucket_index;
        min_pile..=(2 * min_pile - 1).min(*CONTEST_PILES.end())
    }

    /// Returns the stats of both players of a game, in turn order.
    pub(super) fn from_game(record: &Record<Position>) -> [Self; 2] {
        let mut stats_by_seat = [Self::default(), Self::default()];
        // This is `Position::is_blunder`, except that each position is solved once, not twice.
        let mut mover_wins = record.get_initial_position().mover_wins();
        for turn in record.turns() {
            let opponent_wins = turn.position.after(turn.choice).mover_wins();
            // `&` needs no branch, which a random entry would make unpredictable.
            let is_blunder = mover_wins & opponent_wins;
            let pile = turn.position.remaining();

            let stats = &mut stats_by_seat[turn.seat.to_index()];
            let bucket = &mut stats.buckets[pile.ilog2() as usize];
            bucket.chances += u64::from(mover_wins);
            bucket.blunders += u64::from(is_blunder);
            stats.nearest_blunder = if is_blunder { Some(pile) } else { stats.nearest_blunder };
            mover_wins = opponent_wins;
        }
        stats_by_seat
    }

    pub(super) fn merge_stats(&mut self, other: &Self) {
        for (bucket, other_bucket) in self.buckets.iter_mut().zip(other.buckets) {
            *bucket = bucket.merge_bucket(other_bucket);
        }
        self.nearest_blunder =
            [self.nearest_blunder, other.nearest_blunder].into_iter().flatten().min();
    }
}
