//! The digit DP, tuned: many digits for each big-integer operation.
//!
//! A step is a linear map of the counts, so a batch of steps is one matrix. The prefixes that
//! begin within a batch are few enough to count in `u128`, and the earlier ones cross the batch in
//! one matrix product.

use num_bigint::BigUint;

use super::Bound;
use super::walks::WalkCounts;

/// A step at most doubles a count and adds 4, so the counts of one batch fit in `u128`.
const BATCH_LENGTH: usize = 120;

pub fn count_prefixes(bound: &Bound) -> WalkCounts<BigUint> {
    let length = bound.digits.len();
    let first_batch_length = length % BATCH_LENGTH;
    let mut counts = count_batch(bound, 0, first_batch_length);
    if length < BATCH_LENGTH {
        return counts;
    }

    let matrix = build_batch_matrix(bound.radix);
    for start_index in (first_batch_length..length).step_by(BATCH_LENGTH) {
        let mut next_counts = count_batch(bound, start_index, BATCH_LENGTH);
        for (count, column) in counts.elements.iter().zip(&matrix) {
            let coefficients = &column.elements;
            for (next_count, &coefficient) in next_counts.elements.iter_mut().zip(coefficients) {
                *next_count += count * coefficient;
            }
        }
        counts = next_counts;
    }
    counts
}

fn count_batch(bound: &Bound, start_index: usize, length: usize) -> WalkCounts<BigUint> {
    let narrow_counts = bound.count_prefixes::<u128>(start_index..start_index + length);
    let mut counts = WalkCounts::new(bound.radix, 0);
    counts.elements = narrow_counts.elements.into_iter().map(BigUint::from).collect();
    counts
}

/// Column `i` holds the counts that a single walk at element `i` becomes after one batch.
fn build_batch_matrix(radix: u8) -> Vec<WalkCounts<u128>> {
    let zero_counts = WalkCounts::new(radix, 0);
    let mut columns = Vec::new();
    for index in 0..zero_counts.elements.len() {
        let mut unit_vector = zero_counts.clone();
        unit_vector.elements[index] = 1;
        columns.extend(unit_vector.iter_steps().nth(BATCH_LENGTH));
    }
    columns
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::test_runner::RngSeed;

    use super::*;
    use crate::{Base, Number};

    proptest! {
        #![proptest_config(ProptestConfig {
            cases: 64,
            rng_seed: RngSeed::Fixed(52),
            ..Default::default()
        })]

        #[test]
        fn agrees_with_plain_digit_dp(
            radix in 2..=36u8,
            steps_up in prop::collection::vec(any::<bool>(), 0..400),
            tail in prop::collection::vec(any::<u8>(), 0..200),
        ) {
            // A bound that is stepping for a while exercises every branch of the DP.
            let mut digits = vec![radix - 1];
            for is_up in steps_up {
                let digit = digits[digits.len() - 1];
                digits.push(if is_up && digit + 1 < radix { digit + 1 } else { digit.abs_diff(1) });
            }
            digits.extend(tail.iter().map(|byte| byte % radix));
            let number = Number::new(false, digits, Base::new(radix).unwrap());
            let bound = Bound::new(&number);

            prop_assert_eq!(count_prefixes(&bound), bound.count_prefixes(0..bound.digits.len()));
        }
    }
}
