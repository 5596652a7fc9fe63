//! A row of coins, and a position in a game on it.

use std::cmp::Ordering;
use std::fmt;
use std::ops::{Add, Range};

use rand::seq::SliceRandom;
use serde::Serialize;

use super::Coin;
use crate::Seed;
use crate::game::{Game, Record};
use crate::text::format_thousands;

/// At least one coin, within limits that keep every sum of coins from overflowing.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Row(pub(super) Vec<Coin>);

/// Why some coins are not a valid row, or not one that an operation supports.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum RowError {
    /// There are no coins.
    #[error("the row has no coins")]
    Empty,
    /// The coin count exceeds [`Row::MAX_COINS`], or the limit of the operation.
    #[error(
        "the coin count must be at most {}, got at least {}",
        format_thousands(max_coin_count),
        format_thousands(coin_count)
    )]
    TooManyCoins {
        /// The limit.
        max_coin_count: usize,
        /// The coins that were counted. Reading stops at the first coin beyond the limit.
        coin_count: usize,
    },
    /// The magnitudes of the coins sum to more than [`Coin::MAX`].
    #[error(
        "the magnitudes of the coins must sum to at most {}, got at least {}",
        format_thousands(Coin::MAX),
        format_thousands(magnitude_sum)
    )]
    SumOverflow {
        /// The sum for the coins that were counted.
        magnitude_sum: u128,
    },
}

impl Row {
    /// The max coin count of a row.
    pub const MAX_COINS: usize = 200_000_000;

    /// Creates a row.
    ///
    /// # Errors
    /// If there are no coins, more than [`Row::MAX_COINS`], or their magnitudes sum to more than
    /// [`Coin::MAX`].
    pub fn new(coins: Vec<Coin>) -> Result<Self, RowError> {
        RowTotals::from_coins(&coins).check_limits(Self::MAX_COINS)?;
        Ok(Self(coins))
    }

    /// Creates the task's row: one of each British coin.
    pub fn of_the_task() -> Self {
        Self(vec![100, 50, 1, 10, 5, 20, 200, 2])
    }

    /// Returns the coins, from left to right.
    pub fn coins(&self) -> &[Coin] {
        &self.0
    }

    /// Returns a random permutation of the row.
    pub fn shuffled(mut self, seed: Seed) -> Self {
        self.0.shuffle(&mut seed.create_rng());
        self
    }

    /// Returns the position before the first move.
    pub fn get_initial_position(&self) -> Position<'_> {
        Position { coins: &self.0, start_index: 0, own_total: 0, opponent_total: 0 }
    }
}

/// The quantities that the limits of a row apply to.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct RowTotals {
    pub coin_count: usize,
    /// Wraps only if [`RowTotals::check_limits`] fails.
    pub sum: Coin,
    pub magnitude_sum: u128,
}

impl RowTotals {
    pub fn from_coins(coins: &[Coin]) -> Self {
        let mut totals = Self { coin_count: coins.len(), ..Self::default() };
        for coin in coins {
            totals.sum = totals.sum.wrapping_add(*coin);
            totals.magnitude_sum += u128::from(coin.unsigned_abs());
        }
        totals
    }

    pub fn check_limits(self, max_coin_count: usize) -> Result<(), RowError> {
        let Self { coin_count, magnitude_sum, .. } = self;
        if coin_count == 0 {
            return Err(RowError::Empty);
        }
        if coin_count > max_coin_count {
            return Err(RowError::TooManyCoins { max_coin_count, coin_count });
        }
        if Coin::try_from(magnitude_sum).is_err() {
            return Err(RowError::SumOverflow { magnitude_sum });
        }
        Ok(())
    }
}

impl Add for RowTotals {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self {
            coin_count: self.coin_count + other.coin_count,
            sum: self.sum.wrapping_add(other.sum),
            magnitude_sum: self.magnitude_sum + other.magnitude_sum,
        }
    }
}

/// The end of the row that a coin is taken from.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum End {
    /// The first coin.
    Left,
    /// The last coin.
    Right,
}

impl fmt::Display for End {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.pad(match self {
            Self::Left => "left",
            Self::Right => "right",
        })
    }
}

/// A position from the perspective of the player to move.
#[derive(Clone, Copy, Debug)]
pub struct Position<'a> {
    coins: &'a [Coin],
    /// The index in the whole row of the first remaining coin.
    start_index: usize,
    own_total: Coin,
    opponent_total: Coin,
}

impl<'a> Position<'a> {
    /// Returns the remaining coins.
    pub fn coins(self) -> &'a [Coin] {
        self.coins
    }

    /// Returns the coin at `end`.
    ///
    /// # Panics
    /// If the game has ended.
    #[inline]
    pub fn coin(self, end: End) -> Coin {
        match end {
            End::Left => self.coins[0],
            End::Right => self.coins[self.coins.len() - 1],
        }
    }

    /// Returns the total of the player to move, and then the opponent's.
    pub fn get_totals(self) -> [Coin; 2] {
        [self.own_total, self.opponent_total]
    }

    /// Returns the indexes in the whole row of the remaining coins.
    pub(super) fn get_index_range(self) -> Range<usize> {
        self.start_index..self.start_index + self.coins.len()
    }
}

impl Game for Position<'_> {
    type Move = End;

    fn moves(self) -> impl Iterator<Item = End> {
        [End::Left, End::Right].into_iter().filter(move |_| !self.coins.is_empty())
    }

    #[inline]
    fn after(self, end: End) -> Self {
        let offset = usize::from(end == End::Left);
        Self {
            coins: &self.coins[offset..][..self.coins.len() - 1],
            start_index: self.start_index + offset,
            own_total: self.opponent_total,
            opponent_total: self.own_total + self.coin(end),
        }
    }

    #[inline]
    fn outcome(self) -> Option<Ordering> {
        self.coins.is_empty().then(|| self.own_total.cmp(&self.opponent_total))
    }
}

impl Record<Position<'_>> {
    /// Returns the first player's total, and then the second player's.
    pub fn totals(&self) -> [Coin; 2] {
        let position = self.get_current_position();
        self.get_current_seat().arrange(position.own_total, position.opponent_total)
    }
}
