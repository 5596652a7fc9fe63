//! Merge pairs of digits.
//!
//! Two digits in base b are one digit in base b^2: 12 34 in base 100 is 1234.
//! Merge every pair, square the base, and repeat until one digit remains. Now
//! both factors of each product are equally long, which lets the big-integer
//! library use Karatsuba and Toom-Cook multiplication: about O(n^1.5) in total.
//! This is the default.

use num_bigint::BigUint;

use crate::reverse_base::Numeral;

/// 64^10 is 2^60, so this many digits fit in `u64` in every base.
const CHUNK_LENGTH: usize = 10;

pub fn convert_numeral(numeral: &Numeral) -> BigUint {
    // Least significant first, so that an unpaired digit is the leading one.
    let chunks = numeral.digits.rchunks(CHUNK_LENGTH);
    let mut digits: Vec<BigUint> = chunks.map(|chunk| convert_chunk(chunk, numeral.base)).collect();
    let mut base = BigUint::from(numeral.base).pow(CHUNK_LENGTH as u32);
    while digits.len() > 1 {
        digits = digits.chunks(2).map(|pair| merge_pair(pair, &base)).collect();
        // The last square would be the largest product, and unused.
        if digits.len() > 1 {
            base = &base * &base;
        }
    }
    digits.remove(0)
}

fn convert_chunk(digits: &[u8], base: u8) -> BigUint {
    digits.iter().fold(0, |value, &digit| value * u64::from(base) + u64::from(digit)).into()
}

fn merge_pair(pair: &[BigUint], base: &BigUint) -> BigUint {
    match pair {
        [low, high] => high * base + low,
        _ => pair[0].clone(),
    }
}
