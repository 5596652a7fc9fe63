//! Integers of up to 10,000 digits in any base, stored as their digits.

mod parse;

use std::cmp::Ordering;
use std::fmt;
use std::str::FromStr;

use num_bigint::{BigInt, BigUint, Sign};

pub use parse::{NumberErrorKind, ParseNumberError};

/// A number base from 2 to 36.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Base(u8);

/// The error of [`Base::new`], with the rejected value.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the base must be from 2 to 36, got {0}")]
pub struct BaseError(pub u8);

impl Base {
    /// Decimal.
    pub const TEN: Self = Self(10);

    /// Creates a base.
    ///
    /// # Errors
    /// If `radix` is not from 2 to 36.
    pub fn new(radix: u8) -> Result<Self, BaseError> {
        if (2..=36).contains(&radix) { Ok(Self(radix)) } else { Err(BaseError(radix)) }
    }

    /// Returns the radix, which is the count of distinct digits.
    pub fn get(self) -> u8 {
        self.0
    }
}

/// An integer, stored as its digits in one base.
///
/// ```
/// use weekly_challenge::{Base, Number};
///
/// assert_eq!("1,000".parse::<Number>()?, "1e3".parse()?);
/// assert_eq!(Number::parse("-FF", Base::new(16)?)?.to_string(), "-ff");
/// # anyhow::Ok(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Number {
    is_negative: bool,
    digits: Vec<u8>,
    base: Base,
}

impl Number {
    /// The max digit count of a number.
    pub const MAX_DIGITS: usize = 10_000;

    /// Removes leading zeros from `digits`, which must not be empty, and the sign from zero.
    pub(crate) fn new(is_negative: bool, mut digits: Vec<u8>, base: Base) -> Self {
        let zero_count = digits.iter().take_while(|&&digit| digit == 0).count();
        let is_zero = zero_count == digits.len();
        digits.drain(..zero_count.min(digits.len() - 1));
        Self { is_negative: is_negative && !is_zero, digits, base }
    }

    /// Parses `-5`, `+5`, `007` and `1_000`; in base 10 also `1,000`, `1.5e3` and `10^18`.
    ///
    /// # Errors
    /// If `text` is not an integer in `base`, or has more than [`Number::MAX_DIGITS`] digits.
    pub fn parse(text: &str, base: Base) -> Result<Self, ParseNumberError> {
        let text = text.trim();
        parse::parse_number(text, base)
            .map_err(|kind| ParseNumberError { text: text.to_owned(), kind })
    }

    /// Returns the digit values, most significant first.
    pub fn digits(&self) -> &[u8] {
        &self.digits
    }

    /// Returns the base of the digits.
    pub fn base(&self) -> Base {
        self.base
    }

    /// Returns whether the number is below zero.
    pub fn is_negative(&self) -> bool {
        self.is_negative
    }

    /// Computes the absolute value.
    pub fn magnitude(&self) -> BigUint {
        convert_digits(&self.digits, self.base)
    }

    /// Converts to a signed integer, for arithmetic.
    pub fn to_bigint(&self) -> BigInt {
        let sign = if self.is_negative { Sign::Minus } else { Sign::Plus };
        BigInt::from_biguint(sign, self.magnitude())
    }

    /// Compares two numbers of the same base by value.
    pub(crate) fn compare_value(&self, other: &Self) -> Ordering {
        let by_length = self.digits.len().cmp(&other.digits.len());
        let by_magnitude = by_length.then_with(|| self.digits.cmp(&other.digits));
        let by_sign = other.is_negative.cmp(&self.is_negative);
        by_sign.then(if self.is_negative { by_magnitude.reverse() } else { by_magnitude })
    }
}

impl From<i64> for Number {
    fn from(integer: i64) -> Self {
        let digits = BigUint::from(integer.unsigned_abs()).to_radix_be(10);
        Self::new(integer < 0, digits, Base::TEN)
    }
}

impl FromStr for Number {
    type Err = ParseNumberError;

    fn from_str(text: &str) -> Result<Self, ParseNumberError> {
        Self::parse(text, Base::TEN)
    }
}

impl fmt::Display for Number {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let text: String =
            self.digits.iter().map(|&digit| char::from(encode_digit(digit))).collect();
        formatter.pad_integral(!self.is_negative, "", &text)
    }
}

/// Returns the ASCII character of a digit value.
pub(crate) fn encode_digit(digit: u8) -> u8 {
    digit + if digit < 10 { b'0' } else { b'a' - 10 }
}

fn convert_digits(digits: &[u8], base: Base) -> BigUint {
    BigUint::from_radix_be(digits, base.0.into()).expect("every digit is below the radix")
}
