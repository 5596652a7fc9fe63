//! Sum digits times powers.
//!
//! The definition of positional notation: the digit k positions from the right
//! is worth base^k. Each power is the previous one times the base, so none is
//! computed from scratch, or in floating point. O(n^2), since each of n steps
//! works on an integer of up to n digits. Choose it to explain what a base is.

use num_bigint::BigUint;

use crate::reverse_base::Numeral;

pub fn convert_numeral(numeral: &Numeral) -> BigUint {
    let mut sum = BigUint::ZERO;
    let mut power = BigUint::from(1u8);
    for &digit in numeral.digits.iter().rev() {
        sum += &power * digit;
        power *= numeral.base;
    }
    sum
}
