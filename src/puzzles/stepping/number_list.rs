//! Parsing a list of numbers, as it is piped, pasted or saved from a spreadsheet.

use crate::text::{format_thousands, quote_text};
use crate::{Base, Number, ParseNumberError};

const MAX_NUMBER_COUNT: usize = 10_000_000;
/// The length of the text does not bound this, since `1e9999` has 10,000 digits.
const MAX_DIGIT_COUNT: usize = 100_000_000;

/// The numbers of a text.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct NumberList {
    /// The lines of words before the first number.
    pub title_lines: Vec<String>,
    /// The numbers, in order.
    pub numbers: Vec<Number>,
}

/// The error of [`NumberList::parse`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum NumberListError {
    /// A token is not an integer.
    #[error("line {line_number}: {error}")]
    InvalidNumber {
        /// The line, from 1.
        line_number: usize,
        /// The cause.
        error: ParseNumberError,
    },
    /// The commas of a token could separate thousands or numbers.
    #[error(
        "line {line_number}: ambiguous token {}: remove the commas for one number, or put a \
         space after each for several",
        quote_text(token)
    )]
    AmbiguousComma {
        /// The line, from 1.
        line_number: usize,
        /// The token.
        token: String,
    },
    /// The list has too many numbers, or too many digits in all.
    #[error(
        "line {line_number}: the list exceeds the limit of {} numbers or {} digits",
        format_thousands(MAX_NUMBER_COUNT),
        format_thousands(MAX_DIGIT_COUNT)
    )]
    TooLong {
        /// The line, from 1.
        line_number: usize,
    },
    /// The text has no numbers.
    #[error("there are no numbers")]
    Empty,
}

impl NumberList {
    /// Parses numbers that whitespace, commas or semicolons separate. Quotes and square brackets
    /// are ignored.
    ///
    /// # Errors
    /// If there are no numbers or too many, or a token after the title is invalid or ambiguous.
    pub fn parse(text: &str, base: Base) -> Result<Self, NumberListError> {
        let mut list = Self::default();
        let mut digit_count = 0;
        for (line_number, line) in (1..).zip(text.lines()) {
            if list.numbers.is_empty() && is_title(line, base) {
                list.title_lines.push(line.to_owned());
                continue;
            }
            for token in split_tokens(line) {
                if token.contains(',') && Number::parse(token, base).is_ok() {
                    let token = token.to_owned();
                    return Err(NumberListError::AmbiguousComma { line_number, token });
                }
                for text in split_at_commas(token) {
                    let number = Number::parse(text, base)
                        .map_err(|error| NumberListError::InvalidNumber { line_number, error })?;
                    digit_count += number.digits().len();
                    list.numbers.push(number);
                    if list.numbers.len() > MAX_NUMBER_COUNT || digit_count > MAX_DIGIT_COUNT {
                        return Err(NumberListError::TooLong { line_number });
                    }
                }
            }
        }
        if list.numbers.is_empty() {
            return Err(NumberListError::Empty);
        }
        Ok(list)
    }
}

/// Above base 10, a line of letters may be numbers.
fn is_title(line: &str, base: Base) -> bool {
    let mut words = split_tokens(line).flat_map(split_at_commas);
    !line.contains(char::is_numeric) && words.any(|word| Number::parse(word, base).is_err())
}

fn split_tokens(line: &str) -> impl Iterator<Item = &str> {
    let is_separator = |character: char| character.is_whitespace() || ";[]\"'".contains(character);
    line.split(is_separator).map(|token| token.trim_matches(','))
}

fn split_at_commas(token: &str) -> impl Iterator<Item = &str> {
    token.split(',').filter(|text| !text.is_empty())
}

#[cfg(test)]
mod tests {
    use std::assert_matches;

    use super::NumberListError::*;
    use super::*;

    #[test]
    fn parses_each_layout() {
        for text in [
            "12 345 6",
            "12\r\n\r\n345\r\n6\r\n",
            "12,345,6",
            "12; 345;6",
            "[12, 345, 6]",
            r#"["12","345","6"]"#,
            "My numbers\n12\n345\n6",
        ] {
            let numbers = NumberList::parse(text, Base::TEN).unwrap().numbers;
            assert_eq!(numbers, [12, 345, 6].map(Number::from), "{text:?}");
        }
    }

    #[test]
    fn rejects_empty_invalid_and_ambiguous_lists() {
        let parse = |text| NumberList::parse(text, Base::TEN);
        assert_matches!(parse("\n"), Err(Empty));
        assert_matches!(parse("12\nthree"), Err(InvalidNumber { line_number: 2, .. }));
        assert_matches!(parse("12x\n3"), Err(InvalidNumber { line_number: 1, .. }));
        assert_matches!(parse("121,123"), Err(AmbiguousComma { line_number: 1, .. }));
    }

    #[test]
    fn rejects_short_text_that_expands_to_too_many_digits() {
        let error = NumberList::parse(&"1e9999\n".repeat(20_000), Base::TEN).err();
        assert_eq!(error, Some(TooLong { line_number: 10_001 }));
    }
}
