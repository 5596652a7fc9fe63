//! The `fusion` style, tuned. Fusing a peak keeps the margin of any row that contains it, so peaks
//! can be fused in any order, and in separate parts of a row.

mod valley;

use std::hint::select_unpredictable;

pub use self::valley::{Block, Valley};
use super::Coin;
use super::styles::fusion;

/// On fewer coins, a branchless pass costs more than it saves.
const MIN_BRANCHLESS_COIN_COUNT: usize = 64;
/// This many coins fit in the cache of one core.
const COINS_PER_BATCH: usize = 16 * 1024;

/// Returns the same as [`fusion::compute_margin`].
pub fn compute_margin(row: &[Coin]) -> Coin {
    let mut coins = Vec::with_capacity(row.len().min(COINS_PER_BATCH));
    for batch in row.chunks(COINS_PER_BATCH) {
        let start = coins.len();
        coins.extend_from_slice(batch);
        let length = fuse_peaks(&mut coins[start..]).len();
        coins.truncate(start + length);
    }
    let valley = if row.len() > COINS_PER_BATCH { fuse_peaks(&mut coins) } else { &coins };
    fusion::compute_greedy_margin(valley.iter().copied())
}

/// Fuses every peak in place, and returns the prefix of `coins` that holds the valley.
fn fuse_peaks(mut coins: &mut [Coin]) -> &[Coin] {
    let is_long = coins.len() > MIN_BRANCHLESS_COIN_COUNT;
    if is_long && !coins.array_windows().any(|&[left, middle, right]| is_peak(left, middle, right))
    {
        return coins;
    }
    while coins.len() > MIN_BRANCHLESS_COIN_COUNT {
        let old_length = coins.len();
        let new_length = fuse_without_branches(coins);
        coins = &mut coins[..new_length];
        if old_length - new_length < old_length / 16 {
            break;
        }
    }

    // `coins[..length]` is the stack of `fusion::push_and_fuse`.
    let mut length = 0;
    for index in 0..coins.len() {
        let mut coin = coins[index];
        while let [.., left, middle] = coins[..length]
            && is_peak(left, middle, coin)
        {
            coin += left - middle;
            length -= 2;
        }
        coins[length] = coin;
        length += 1;
    }
    &coins[..length]
}

fn is_peak(left: Coin, middle: Coin, right: Coin) -> bool {
    middle >= left.max(right)
}

/// Fuses at most one peak in each group of four coins, and returns the new length. Unlike the stack,
/// it has no branch that random coins would make the processor mispredict.
fn fuse_without_branches(coins: &mut [Coin]) -> usize {
    let mut length = 0;
    let mut start = 0;
    while let Some(&[first, second, third, fourth]) = coins[start..].first_chunk() {
        // Only the larger of the two inner coins needs to be tested.
        let is_second_larger = second >= third;
        let neighbour = select_unpredictable(is_second_larger, first, fourth);
        let has_peak = second.max(third) >= neighbour;
        let fused_first = first - (second - third).max(0);
        let fused_last = fourth + (second - third).min(0);
        coins[length..length + 4].copy_from_slice(&[
            select_unpredictable(has_peak, fused_first, first),
            select_unpredictable(has_peak, fused_last, second),
            third,
            fourth,
        ]);
        length += select_unpredictable(has_peak, 2, 4);
        start += 4;
    }
    coins.copy_within(start.., length);
    length + coins.len() - start
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::test_runner::RngSeed;

    use super::*;

    /// Sorted segments make long valleys, small values make ties, and large ones make wide blocks.
    fn generate_segment() -> impl Strategy<Value = Vec<Coin>> {
        let magnitudes = prop::sample::select(&[2, 1000, 1 << 40][..]);
        let coins = magnitudes.prop_flat_map(|max: Coin| prop::collection::vec(-max..=max, 0..300));
        (coins, any::<bool>(), any::<bool>()).prop_map(|(mut coins, is_sorted, is_reversed)| {
            if is_sorted {
                coins.sort_unstable();
            }
            if is_reversed {
                coins.reverse();
            }
            coins
        })
    }

    proptest! {
        #![proptest_config(ProptestConfig {
            failure_persistence: None,
            rng_seed: RngSeed::Fixed(52),
            ..ProptestConfig::default()
        })]

        #[test]
        fn agrees_with_plain_fusion(
            segments in prop::collection::vec(generate_segment(), 1..6),
            block_length in 1..400usize,
        ) {
            let mut row = segments.concat();
            let expected = fusion::compute_margin(&row);
            prop_assert_eq!(compute_margin(&row), expected);

            let mut valley = Valley::default();
            for coins in row.chunks_mut(block_length) {
                valley.append_block(Block::from_unfused_coins(coins));
            }
            prop_assert_eq!(valley.compute_margin(), expected);
        }
    }

    #[test]
    fn agrees_with_plain_fusion_on_several_batches() {
        let row: Vec<Coin> = (0..50_000).map(|index| index * index % 9973).collect();
        assert_eq!(compute_margin(&row), fusion::compute_margin(&row));
    }
}
