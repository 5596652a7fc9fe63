//! A validated repeating decimal.

use std::str::FromStr;

use crate::text::format_thousands;

/// A non-negative decimal such as `12.34(56)`, as three strings of ASCII digits.
#[derive(Clone, Debug)]
pub struct Decimal {
    /// `12`. It may be empty, or have leading zeros.
    pub(super) integer_part: String,
    /// `34`, the digits between the point and the repetend. It may be empty.
    pub(super) prefix: String,
    /// `56`, the repeating digits. It is `0` for a terminating decimal.
    pub(super) repetend: String,
}

/// The error of parsing a [`Decimal`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum ParseDecimalError {
    /// The text does not follow the grammar.
    #[error("expected {expected} at position {position}, got {}", describe_character(*actual))]
    Syntax {
        /// The position in the text, from 1.
        position: usize,
        /// What the grammar allows there.
        expected: &'static str,
        /// The character there, or `None` at the end of the text.
        actual: Option<char>,
    },
    /// One of the three parts exceeds [`Decimal::MAX_PART_DIGITS`].
    #[error(
        "the part at position {position} must have at most {} digits, got {}",
        format_thousands(Decimal::MAX_PART_DIGITS),
        format_thousands(digit_count)
    )]
    PartTooLong {
        /// The position of its first digit, from 1.
        position: usize,
        /// Its length.
        digit_count: usize,
    },
}

fn describe_character(character: Option<char>) -> String {
    character.map_or("the end".to_owned(), |character| format!("{character:?}"))
}

impl Decimal {
    /// The max digit count of each of the three parts.
    pub const MAX_PART_DIGITS: usize = 10_000_000;

    pub(super) fn count_digits(&self) -> usize {
        self.integer_part.len() + self.prefix.len() + self.repetend.len()
    }
}

impl FromStr for Decimal {
    type Err = ParseDecimalError;

    /// Parses `DIGITS`, `DIGITS.DIGITS` or `DIGITS.DIGITS(DIGITS)`. Either side of the point may
    /// be empty, but not both.
    fn from_str(text: &str) -> Result<Self, ParseDecimalError> {
        let mut scanner = Scanner { text, index: 0 };
        let integer_part = scanner.read_digits()?;
        let mut prefix = "";
        let mut repetend = "";
        let mut expected = "a digit or '.'";
        if scanner.skip_character('.') {
            prefix = scanner.read_digits()?;
            expected = "a digit or '('";
            if scanner.skip_character('(') {
                repetend = scanner.read_repetend()?;
                expected = "the end";
            }
        }
        let has_no_digits = integer_part.is_empty() && prefix.is_empty() && repetend.is_empty();
        if has_no_digits || scanner.index < text.len() {
            return Err(scanner.build_error(expected));
        }
        Ok(Self {
            integer_part: integer_part.to_owned(),
            prefix: prefix.to_owned(),
            repetend: if repetend.is_empty() { "0" } else { repetend }.to_owned(),
        })
    }
}

/// It consumes only ASCII, so `index` counts both bytes and characters.
struct Scanner<'a> {
    text: &'a str,
    index: usize,
}

impl<'a> Scanner<'a> {
    fn read_digits(&mut self) -> Result<&'a str, ParseDecimalError> {
        let rest = &self.text[self.index..];
        let digit_count = rest.bytes().take_while(u8::is_ascii_digit).count();
        if digit_count > Decimal::MAX_PART_DIGITS {
            return Err(ParseDecimalError::PartTooLong { position: self.index + 1, digit_count });
        }
        self.index += digit_count;
        Ok(&rest[..digit_count])
    }

    /// Reads the digits after `(`, and the `)`.
    fn read_repetend(&mut self) -> Result<&'a str, ParseDecimalError> {
        let digits = self.read_digits()?;
        if digits.is_empty() {
            return Err(self.build_error("a digit"));
        }
        if !self.skip_character(')') {
            return Err(self.build_error("a digit or ')'"));
        }
        Ok(digits)
    }

    fn skip_character(&mut self, character: char) -> bool {
        let is_next = self.text[self.index..].starts_with(character);
        if is_next {
            self.index += 1;
        }
        is_next
    }

    fn build_error(&self, expected: &'static str) -> ParseDecimalError {
        let actual = self.text[self.index..].chars().next();
        ParseDecimalError::Syntax { position: self.index + 1, expected, actual }
    }
}

#[cfg(test)]
mod tests {
    use std::assert_matches;

    use super::*;

    #[test]
    fn splits_each_form_into_three_parts() {
        for (text, expected) in [
            ("13", ["13", "", "0"]),
            ("13.", ["13", "", "0"]),
            ("0.50", ["0", "50", "0"]),
            (".5", ["", "5", "0"]),
            ("0.(9)", ["0", "", "9"]),
            ("12.34(56)", ["12", "34", "56"]),
        ] {
            let Decimal { integer_part, prefix, repetend } = text.parse().unwrap();
            assert_eq!([integer_part, prefix, repetend], expected, "{text}");
        }
    }

    #[test]
    fn reports_position_of_syntax_error() {
        for (text, expected_position, expected_character) in [
            ("", 1, None),
            (".", 2, None),
            ("-1", 1, Some('-')),
            ("0,5", 2, Some(',')),
            ("1(3)", 2, Some('(')),
            ("1.2.3", 4, Some('.')),
            ("0.()", 4, Some(')')),
            ("0.(3", 5, None),
            ("0.(3)4", 6, Some('4')),
            ("0.３", 3, Some('３')),
        ] {
            assert_matches!(
                text.parse::<Decimal>(),
                Err(ParseDecimalError::Syntax { position, actual, .. })
                    if position == expected_position && actual == expected_character,
                "{text:?}"
            );
        }
    }

    #[test]
    fn rejects_part_beyond_the_limit() {
        let text = format!("0.{}", "1".repeat(Decimal::MAX_PART_DIGITS + 1));
        assert_matches!(
            text.parse::<Decimal>(),
            Err(ParseDecimalError::PartTooLong { position: 3, .. })
        );
    }
}
