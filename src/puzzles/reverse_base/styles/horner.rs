//! Multiply, then add a digit.
//!
//! Horner's rule factors the powers out: 755 in base 8 is (7 * 8 + 5) * 8 + 5.
//! It reads from left to right and updates one integer in place, so it is several
//! times faster than `powers`. Still O(n^2), and the right choice up to 64 bits.

use num_bigint::BigUint;

use crate::reverse_base::Numeral;

pub fn convert_numeral(numeral: &Numeral) -> BigUint {
    let mut value = BigUint::ZERO;
    for &digit in &numeral.digits {
        value = value * numeral.base + digit;
    }
    value
}
