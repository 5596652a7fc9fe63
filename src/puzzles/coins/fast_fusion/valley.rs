//! The stack of the `fusion` style, compressed. A monotonic row has no peak, so all of it is kept.

use std::mem;
use std::ops::Range;

use itertools::Either;

use super::{fuse_peaks, is_peak};
use crate::coins::Coin;
use crate::coins::styles::fusion;

/// How many coins are decompressed at a time.
const UNPACKED_COIN_COUNT: usize = 64;

trait CoinIterator: DoubleEndedIterator<Item = Coin> + ExactSizeIterator {}
impl<T: DoubleEndedIterator<Item = Coin> + ExactSizeIterator> CoinIterator for T {}

/// Consecutive coins without a peak.
pub enum Block {
    /// Four bytes a coin. The limit on a row's sum puts nearly every block of a long valley here.
    Narrow {
        max: Coin,
        offsets: Vec<u32>,
    },
    Wide(Vec<Coin>),
}

impl Block {
    /// Fuses the peaks of `coins`, which it overwrites.
    pub fn from_unfused_coins(coins: &mut [Coin]) -> Self {
        Self::from_valley(fuse_peaks(coins))
    }

    fn from_valley(coins: &[Coin]) -> Self {
        let (Some(&first), Some(&last)) = (coins.first(), coins.last()) else {
            return Self::Wide(Vec::new());
        };
        // The max of a valley is at one of its ends.
        let max = first.max(last);
        let offset_bits = coins.iter().fold(0, |bits, coin| bits | (max - coin));
        if u32::try_from(offset_bits).is_err() {
            return Self::Wide(coins.to_vec());
        }
        Self::Narrow { max, offsets: coins.iter().map(|coin| (max - coin) as u32).collect() }
    }

    fn unpack_into(&self, coins: &mut Vec<Coin>) {
        coins.clear();
        match self.iter_coins() {
            Either::Left(narrow_coins) => coins.extend(narrow_coins),
            Either::Right(wide_coins) => coins.extend(wide_coins),
        }
    }

    fn iter_coins(&self) -> Either<impl CoinIterator, impl CoinIterator> {
        match self {
            Self::Narrow { max, offsets } => {
                Either::Left(offsets.iter().map(move |&offset| max - Coin::from(offset)))
            }
            Self::Wide(coins) => Either::Right(coins.iter().copied()),
        }
    }

    fn remove_coins(&mut self, indexes: Range<usize>) {
        match self {
            Self::Narrow { offsets, .. } => drop(offsets.drain(indexes)),
            Self::Wide(coins) => drop(coins.drain(indexes)),
        }
    }
}

/// A row without a peak: the coins of `blocks`, and then those of `top`.
#[derive(Default)]
pub struct Valley {
    blocks: Vec<Block>,
    top: Vec<Coin>,
}

impl Valley {
    /// Appends `block`, and fuses the peaks that form at the boundary.
    pub fn append_block(&mut self, mut block: Block) {
        let mut pushed_count = 0;
        let mut previous_coin = None;
        for coin in block.iter_coins() {
            self.push_coin(coin);
            pushed_count += 1;
            // Once two coins of the block are on top, the rest of it cannot form a peak.
            if previous_coin.is_some_and(|previous| self.top.ends_with(&[previous, coin])) {
                break;
            }
            previous_coin = Some(coin);
        }
        if pushed_count < block.iter_coins().len() {
            block.remove_coins(0..pushed_count);
            self.blocks.push(Block::from_valley(&mem::take(&mut self.top)));
            self.blocks.push(block);
        }
    }

    fn push_coin(&mut self, mut coin: Coin) {
        loop {
            while self.top.len() < 2 && self.unpack_coins() {}
            match self.top[..] {
                [.., left, middle] if is_peak(left, middle, coin) => {
                    coin += left - middle;
                    self.top.truncate(self.top.len() - 2);
                }
                _ => return self.top.push(coin),
            }
        }
    }

    /// Moves the last coins of the last block to `top`. Returns false if there is no block.
    fn unpack_coins(&mut self) -> bool {
        let Some(block) = self.blocks.last_mut() else { return false };
        let length = block.iter_coins().len();
        let start = length.saturating_sub(UNPACKED_COIN_COUNT);
        self.top.splice(0..0, block.iter_coins().rev().take(length - start).rev());
        block.remove_coins(start..length);
        if start == 0 {
            self.blocks.pop();
        }
        true
    }

    /// Plays greedily, with one block unpacked at each end.
    pub fn compute_margin(mut self) -> Coin {
        self.blocks.push(Block::Wide(self.top));
        let mut blocks = self.blocks.iter();
        let mut left_buffer = Vec::new();
        let mut right_buffer = Vec::new();
        let mut left_coins: &[Coin] = &[];
        let mut right_coins: &[Coin] = &[];
        let mut game = GreedyGame::default();
        loop {
            if left_coins.is_empty() {
                let Some(block) = blocks.next() else { break };
                block.unpack_into(&mut left_buffer);
                left_coins = &left_buffer;
            } else {
                let Some(block) = blocks.next_back() else { break };
                block.unpack_into(&mut right_buffer);
                right_coins = &right_buffer;
            }
            game = game.take_until_empty(&mut left_coins, &mut right_coins);
        }
        let remaining_coins = left_coins.iter().chain(right_coins).copied();
        let margin = fusion::compute_greedy_margin(remaining_coins) + game.mover_margin;
        if game.move_count.is_multiple_of(2) { margin } else { -margin }
    }
}

#[derive(Clone, Copy, Default)]
struct GreedyGame {
    /// The margin so far of the player to move.
    mover_margin: Coin,
    move_count: usize,
}

impl GreedyGame {
    /// Takes the larger end until one slice is empty. Each end has its own loop, whose branch is
    /// predictable when many coins in succession come from that end.
    #[inline(never)] // Inlined, its state is spilled from the registers.
    fn take_until_empty(mut self, left_coins: &mut &[Coin], right_coins: &mut &[Coin]) -> Self {
        let mut left_rest = *left_coins;
        let mut right_rest = *right_coins;
        while let Some(&right) = right_rest.last() {
            while let [left, rest @ ..] = left_rest
                && *left > right
            {
                self = self.take_coin(*left);
                left_rest = rest;
            }
            let Some(&left) = left_rest.first() else { break };
            while let [rest @ .., right] = right_rest
                && *right >= left
            {
                self = self.take_coin(*right);
                right_rest = rest;
            }
        }
        *left_coins = left_rest;
        *right_coins = right_rest;
        self
    }

    fn take_coin(self, coin: Coin) -> Self {
        Self { mover_margin: -coin - self.mover_margin, move_count: self.move_count + 1 }
    }
}
