//! The two destinations of the coins that are read: a row, and a solution.

use std::collections::TryReserveError;

use crate::coins::fast_fusion::{Block, Valley};
use crate::coins::{Coin, Row, Solution};

/// Receives a row as a sequence of batches.
pub trait CoinSink: Default {
    type Batch: Send;
    type Output;

    /// Does the work that is independent of other batches, on any thread. It may overwrite `coins`.
    fn build_batch(coins: &mut [Coin]) -> Self::Batch;
    fn append_batch(&mut self, batch: Self::Batch) -> Result<(), TryReserveError>;
    fn finish(self, row_sum: Coin) -> Self::Output;
}

impl CoinSink for Vec<Coin> {
    type Batch = Self;
    type Output = Row;

    fn build_batch(coins: &mut [Coin]) -> Self {
        coins.to_vec()
    }

    fn append_batch(&mut self, batch: Self) -> Result<(), TryReserveError> {
        self.try_reserve(batch.len())?;
        self.extend(batch);
        Ok(())
    }

    fn finish(self, _row_sum: Coin) -> Row {
        Row(self)
    }
}

impl CoinSink for Valley {
    type Batch = Block;
    type Output = Solution;

    fn build_batch(coins: &mut [Coin]) -> Block {
        Block::from_unfused_coins(coins)
    }

    fn append_batch(&mut self, batch: Block) -> Result<(), TryReserveError> {
        self.append_block(batch);
        Ok(())
    }

    fn finish(self, row_sum: Coin) -> Solution {
        Solution::from_margin(row_sum, self.compute_margin())
    }
}
