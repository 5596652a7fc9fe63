//! A validated digit string.

use crate::text::format_thousands;

/// The digits of base 64, in order of value. A smaller base uses a prefix of them.
pub(super) const ALPHABET: &str =
    "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz+/";

/// A non-empty sequence of digits, each below the base.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Numeral {
    /// The digit values, most significant first.
    pub(super) digits: Vec<u8>,
    pub(super) base: u8,
}

/// The error of [`Numeral::parse`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum NumeralError {
    /// The base is not from 2 to 64.
    #[error("base must be from 2 to 64, got {0}")]
    InvalidBase(i64),
    /// The text is empty.
    #[error("num must have at least one digit, got ''")]
    Empty,
    /// The text has this many characters, which exceeds [`Numeral::MAX_DIGITS`].
    #[error(
        "num must have at most {} digits, got {}",
        format_thousands(Numeral::MAX_DIGITS),
        format_thousands(.0)
    )]
    TooLong(usize),
    /// A character is not a digit of the base.
    #[error(
        "num: {character:?} at position {position} is not a digit in base {base}, which has {}",
        describe_digits(*base)
    )]
    InvalidDigit {
        /// The character.
        character: char,
        /// Its position in the text, from 1.
        position: usize,
        /// The base.
        base: u8,
    },
}

impl Numeral {
    /// The max digit count of a numeral.
    pub const MAX_DIGITS: usize = 1_000_000;

    /// Parses `text` in `base`. Letter case matters: `A` is 10, and `a` is 36.
    ///
    /// # Errors
    /// If `base` is not from 2 to 64, or `text` is empty, too long or has an invalid digit.
    pub fn parse(text: &str, base: i64) -> Result<Self, NumeralError> {
        let Ok(base @ 2..=64) = u8::try_from(base) else {
            return Err(NumeralError::InvalidBase(base));
        };
        match text.chars().count() {
            0 => return Err(NumeralError::Empty),
            length if length > Self::MAX_DIGITS => return Err(NumeralError::TooLong(length)),
            _ => {}
        }

        let valid_digits = &ALPHABET[..base.into()];
        let mut digits = Vec::with_capacity(text.len());
        for (position, character) in (1..).zip(text.chars()) {
            match valid_digits.find(character) {
                Some(value) => digits.push(value as u8),
                None => return Err(NumeralError::InvalidDigit { character, position, base }),
            }
        }
        Ok(Self { digits, base })
    }
}

fn describe_digits(base: u8) -> String {
    let last_digit = char::from(ALPHABET.as_bytes()[usize::from(base) - 1]);
    match base {
        ..=10 => format!("0-{last_digit}"),
        11..=36 => format!("0-9 and upper-case A-{last_digit}"),
        37..=62 => format!("0-9, A-Z and a-{last_digit}"),
        63 => "0-9, A-Z, a-z and +".to_owned(),
        _ => "0-9, A-Z, a-z, + and /".to_owned(),
    }
}

#[cfg(test)]
mod tests {
    use super::NumeralError::*;
    use super::*;

    #[test]
    fn parses_each_range_of_the_alphabet() {
        assert_eq!(Numeral::parse("09AZaz+/", 64).unwrap().digits, [0, 9, 10, 35, 36, 61, 62, 63]);
    }

    #[test]
    fn rejects_each_invalid_form_with_its_cause() {
        for (text, base, expected) in [
            ("0", 1, InvalidBase(1)),
            ("0", 65, InvalidBase(65)),
            ("0", 258, InvalidBase(258)),
            ("", 10, Empty),
            ("128", 8, InvalidDigit { character: '8', position: 3, base: 8 }),
            ("Ff", 16, InvalidDigit { character: 'f', position: 2, base: 16 }),
            ("-1", 64, InvalidDigit { character: '-', position: 1, base: 64 }),
            ("1é", 64, InvalidDigit { character: 'é', position: 2, base: 64 }),
            (&"1".repeat(1_000_001), 2, TooLong(1_000_001)),
        ] {
            assert_eq!(Numeral::parse(text, base), Err(expected), "{text:.9} in base {base}");
        }
    }
}
