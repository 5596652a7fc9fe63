//! Parsing an integer as people type it.

use super::{Base, Number, convert_digits};
use crate::text::{format_thousands, quote_text};

const MINUS_SIGNS: [char; 2] = ['-', '−'];

/// The error of [`Number::parse`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("invalid integer {}: {kind}", quote_text(text))]
pub struct ParseNumberError {
    /// The rejected text.
    pub text: String,
    /// The cause.
    pub kind: NumberErrorKind,
}

/// The cause of a [`ParseNumberError`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum NumberErrorKind {
    /// The text, or its exponent, has no digits.
    #[error("digits are missing")]
    MissingDigits,
    /// A character is not a digit in the base.
    #[error("{character:?} is not a digit in base {radix}")]
    InvalidDigit {
        /// The character.
        character: char,
        /// The base's radix.
        radix: u8,
    },
    /// The value is not an integer.
    #[error("it has a fractional part")]
    Fraction,
    /// As in `1.000`, the point could be a decimal point or a thousands separator.
    #[error("the point could be a decimal point or a thousands separator; remove it")]
    AmbiguousPoint,
    /// A comma is not between groups of three digits.
    #[error("a thousands separator must precede three digits, as in 1,000")]
    MisplacedComma,
    /// The value has more than [`Number::MAX_DIGITS`] digits.
    #[error("it exceeds the limit of {} digits", format_thousands(Number::MAX_DIGITS))]
    TooManyDigits,
}

pub fn parse_number(text: &str, base: Base) -> Result<Number, NumberErrorKind> {
    let unsigned_text = strip_sign(text);
    let digits = match base {
        Base::TEN => parse_decimal(unsigned_text)?,
        _ => parse_digits(unsigned_text, base)?,
    };
    let number = Number::new(text.starts_with(MINUS_SIGNS), digits, base);
    check_digit_count(number.digits.len() as u64)?;
    Ok(number)
}

fn strip_sign(text: &str) -> &str {
    text.strip_prefix('+').unwrap_or(text.trim_prefix(MINUS_SIGNS))
}

fn check_digit_count(digit_count: u64) -> Result<(), NumberErrorKind> {
    if digit_count > Number::MAX_DIGITS as u64 {
        return Err(NumberErrorKind::TooManyDigits);
    }
    Ok(())
}

fn parse_digits(text: &str, base: Base) -> Result<Vec<u8>, NumberErrorKind> {
    let radix = base.get();
    let mut digits = Vec::with_capacity(text.len());
    for character in text.chars().filter(|&character| character != '_') {
        match character.to_digit(radix.into()) {
            Some(digit) => digits.push(digit as u8),
            None => return Err(NumberErrorKind::InvalidDigit { character, radix }),
        }
    }
    if digits.is_empty() {
        return Err(NumberErrorKind::MissingDigits);
    }
    Ok(digits)
}

fn parse_decimal(text: &str) -> Result<Vec<u8>, NumberErrorKind> {
    if !text.starts_with(|character: char| character.is_ascii_digit()) {
        return parse_digits(text, Base::TEN);
    }
    if let Some((power_base, exponent)) = text.split_once('^') {
        return compute_power(&parse_grouped_digits(power_base)?, parse_exponent(exponent)?);
    }
    if let Some((mantissa, exponent)) = text.split_once(['e', 'E']) {
        return parse_scaled(mantissa, parse_exponent(exponent)?);
    }
    if let Some((integer_part, fraction)) = text.split_once('.')
        && integer_part.len() <= 3
        && fraction.len() == 3
    {
        return Err(NumberErrorKind::AmbiguousPoint);
    }
    parse_scaled(text, 0)
}

/// An exponent beyond 32 bits saturates, which changes no result.
fn parse_exponent(text: &str) -> Result<i64, NumberErrorKind> {
    let magnitude = convert_digits(&parse_digits(strip_sign(text), Base::TEN)?, Base::TEN);
    let magnitude = i64::from(u32::try_from(magnitude).unwrap_or(u32::MAX));
    Ok(if text.starts_with(MINUS_SIGNS) { -magnitude } else { magnitude })
}

fn compute_power(base_digits: &[u8], exponent: i64) -> Result<Vec<u8>, NumberErrorKind> {
    let exponent = u32::try_from(exponent).map_err(|_| NumberErrorKind::Fraction)?;
    let power_base = convert_digits(base_digits, Base::TEN);
    // Check a lower bound of the digit count first, so that a huge power is never computed.
    let min_bit_count = power_base.bits().saturating_sub(1) * u64::from(exponent);
    check_digit_count(min_bit_count / 4)?;
    Ok(power_base.pow(exponent).to_radix_be(10))
}

/// Returns the digits of `mantissa` times 10 to the power of `exponent`.
fn parse_scaled(mantissa: &str, exponent: i64) -> Result<Vec<u8>, NumberErrorKind> {
    let (integer_part, fraction) = mantissa.split_once('.').unwrap_or((mantissa, "0"));
    let mut digits = parse_grouped_digits(integer_part)?;
    let fraction_digits = parse_digits(fraction, Base::TEN)?;
    digits.extend(&fraction_digits);

    if digits.iter().all(|&digit| digit == 0) {
        return Ok(digits);
    }
    let shift = exponent - fraction_digits.len() as i64;
    if shift >= 0 {
        check_digit_count(shift.unsigned_abs())?;
        digits.resize(digits.len() + shift as usize, 0);
        return Ok(digits);
    }
    let integer_length = (digits.len() as i64 + shift).max(0) as usize;
    if digits[integer_length..].iter().any(|&digit| digit != 0) {
        return Err(NumberErrorKind::Fraction);
    }
    digits.truncate(integer_length);
    Ok(digits)
}

fn parse_grouped_digits(text: &str) -> Result<Vec<u8>, NumberErrorKind> {
    let digits = parse_digits(&text.replace(',', ""), Base::TEN)?;
    if let Some((first_group, other_groups)) = text.split_once(',')
        && (first_group.len() > 3 || other_groups.split(',').any(|group| group.len() != 3))
    {
        return Err(NumberErrorKind::MisplacedComma);
    }
    Ok(digits)
}

#[cfg(test)]
mod tests {
    use super::NumberErrorKind::*;
    use super::*;

    #[test]
    fn parses_each_notation() {
        for (text, expected) in [
            ("+5", "5"),
            ("007", "7"),
            ("-0", "0"),
            ("−5", "-5"),
            ("1_000", "1000"),
            ("-1,000", "-1000"),
            ("100.0", "100"),
            ("1,500.00", "1500"),
            ("2e3", "2000"),
            ("1.5e3", "1500"),
            ("1.00E+02", "100"),
            ("1500e-2", "15"),
            ("0e-5", "0"),
            ("0e99999", "0"),
            ("2^10", "1024"),
            ("-10^2", "-100"),
        ] {
            assert_eq!(parse_number(text, Base::TEN).unwrap().to_string(), expected, "{text}");
        }
    }

    #[test]
    fn rejects_each_invalid_form_with_its_cause() {
        for (text, expected) in [
            ("", MissingDigits),
            ("1e", MissingDigits),
            ("12x", InvalidDigit { character: 'x', radix: 10 }),
            ("+-5", InvalidDigit { character: '-', radix: 10 }),
            ("12.5", Fraction),
            ("1.55e1", Fraction),
            ("1e-3", Fraction),
            ("2^-1", Fraction),
            ("1.000", AmbiguousPoint),
            ("1,00", MisplacedComma),
            ("1e10000", TooManyDigits),
            ("10^10000", TooManyDigits),
            ("9^99999999999", TooManyDigits),
            ("1e99999999999", TooManyDigits),
        ] {
            assert_eq!(parse_number(text, Base::TEN), Err(expected), "{text}");
        }
    }

    #[test]
    fn accepts_exactly_max_digits() {
        for text in ["1e9999", "10^9999", &"1".repeat(10_000)] {
            assert_eq!(parse_number(text, Base::TEN).unwrap().digits.len(), 10_000, "{text:.9}");
        }
        assert_eq!(parse_number(&"1".repeat(10_001), Base::TEN), Err(TooManyDigits));
    }
}
