//! The permutations of a row: all of them, or a seeded sample.

use itertools::{Either, Itertools};
use serde::Serialize;

use super::{Row, RowError};
use crate::Seed;

/// The max coin count of [`compare`](super::compare) and
/// [`compute_seat_odds`](super::compute_seat_odds).
pub const MAX_PERMUTED_COINS: usize = 100_000;
/// Nine coins have 362,880 permutations.
const MAX_EXHAUSTIVE_COIN_COUNT: usize = 9;
/// The coins in all permutations of a sample, which keeps a comparison to about a second.
const SAMPLE_COIN_BUDGET: usize = 1_000_000;
const MAX_SAMPLE_SIZE: usize = 50_000;

/// The permutations that some statistics cover.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct Coverage {
    /// The length of the row.
    #[serde(rename = "count")]
    pub coin_count: usize,
    /// The count of permutations.
    #[serde(rename = "orders")]
    pub permutation_count: usize,
    /// Whether they are a random sample, as they are above nine coins.
    #[serde(rename = "sampled")]
    pub is_sample: bool,
}

pub(super) struct Permutation {
    pub row: Row,
    pub index: u32,
}

/// Derives the seed of the permutation at `index`, and of the games on it.
pub(super) fn derive_permutation_seed(seed: Seed, index: u32) -> Seed {
    seed.derive_seed(index.to_le_bytes())
}

impl Coverage {
    pub(super) fn from_row(row: &Row) -> Result<Self, RowError> {
        let coin_count = row.coins().len();
        if coin_count > MAX_PERMUTED_COINS {
            return Err(RowError::TooManyCoins { max_coin_count: MAX_PERMUTED_COINS, coin_count });
        }
        let is_sample = coin_count > MAX_EXHAUSTIVE_COIN_COUNT;
        let permutation_count = if is_sample {
            (SAMPLE_COIN_BUDGET / coin_count).min(MAX_SAMPLE_SIZE)
        } else {
            (1..=coin_count).product()
        };
        Ok(Self { coin_count, permutation_count, is_sample })
    }

    pub(super) fn iter_permutations(
        self,
        row: &Row,
        seed: Seed,
    ) -> impl Iterator<Item = Permutation> + Send {
        let indexes = 0..self.permutation_count as u32;
        if self.is_sample {
            Either::Left(indexes.map(move |index| {
                let row = row.clone().shuffled(derive_permutation_seed(seed, index));
                Permutation { row, index }
            }))
        } else {
            let rows = row.coins().iter().copied().permutations(self.coin_count).map(Row);
            Either::Right(rows.zip(indexes).map(|(row, index)| Permutation { row, index }))
        }
    }
}
