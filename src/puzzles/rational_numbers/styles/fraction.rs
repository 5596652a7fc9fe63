//! Cross-multiply two fractions.
//!
//! A repetend of k digits is that integer over k nines: 0.(56) is 56/99. So
//! 12.34(56) is (1234 + 56/99) / 100. Two fractions are equal when their cross
//! products are, so nothing needs reducing, and 0.(9) = 9/9 needs no special case.
//! It needs big integers, and is O(n^2) to parse them. Choose it for being
//! obviously correct.

use num_bigint::BigUint;

use crate::rational_numbers::Decimal;

struct Fraction {
    numerator: BigUint,
    denominator: BigUint,
}

pub fn are_equal([left, right]: &[Decimal; 2]) -> bool {
    let left = convert_to_fraction(left);
    let right = convert_to_fraction(right);
    left.numerator * right.denominator == right.numerator * left.denominator
}

fn convert_to_fraction(decimal: &Decimal) -> Fraction {
    let leading_digits = parse_digits(&format!("0{}{}", decimal.integer_part, decimal.prefix));
    let nines = compute_power_of_ten(decimal.repetend.len()) - 1u8;
    Fraction {
        numerator: leading_digits * &nines + parse_digits(&decimal.repetend),
        denominator: nines * compute_power_of_ten(decimal.prefix.len()),
    }
}

fn parse_digits(digits: &str) -> BigUint {
    digits.parse().expect("a decimal has only digits")
}

fn compute_power_of_ten(exponent: usize) -> BigUint {
    BigUint::from(10u8).pow(exponent as u32)
}
