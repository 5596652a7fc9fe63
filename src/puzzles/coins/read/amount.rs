//! The grammar of one amount.

use super::SyntaxErrorKind::{self, AmbiguousAmount, Fraction, InvalidAmount, Overflow};
use crate::coins::{Coin, Unit};
use crate::{Number, NumberErrorKind};

const SIGNS: [char; 3] = ['-', '−', '+'];
/// A comma, a space, a no-break space and a narrow no-break space.
const THOUSANDS_SEPARATORS: [char; 4] = [',', ' ', '\u{a0}', '\u{202f}'];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Amount {
    pub coin: Coin,
    pub unit: Unit,
}

/// Parses `£1.50`, `50p` or `50`, with an optional sign.
pub fn parse_amount(text: &str) -> Result<Amount, SyntaxErrorKind> {
    // Spreadsheets put the sign after the pound sign.
    let signed_text = text.trim_prefix('£');
    let unsigned_text = signed_text.trim_prefix(SIGNS);
    let mut amount = if text.starts_with('£') {
        Amount { coin: parse_pounds(unsigned_text)?, unit: Unit::Sterling }
    } else if let Some(pounds) = unsigned_text.strip_prefix('£') {
        Amount { coin: parse_pounds(pounds)?, unit: Unit::Sterling }
    } else if let Some(pence) = unsigned_text.strip_suffix(['p', 'P']) {
        Amount { coin: parse_digits(pence)?, unit: Unit::Sterling }
    } else {
        Amount { coin: parse_number(unsigned_text)?, unit: Unit::Plain }
    };
    if signed_text.starts_with(['-', '−']) {
        amount.coin = -amount.coin;
    }
    Ok(amount)
}

fn parse_pounds(text: &str) -> Result<Coin, SyntaxErrorKind> {
    let (integer_part, fraction) = text.split_once('.').unwrap_or((text, "0"));
    let pounds = if has_digit_groups(integer_part, &[',']) {
        parse_digits(&integer_part.replace(',', ""))?
    } else {
        parse_digits(integer_part)?
    };
    let pence = match (parse_digits(fraction)?, fraction.len()) {
        (tenths, 1) => 10 * tenths,
        (hundredths, 2) => hundredths,
        _ => return Err(Fraction),
    };
    pounds.checked_mul(100).and_then(|total| total.checked_add(pence)).ok_or(Overflow)
}

/// Parses an integer in any notation of [`Number`], such as `100.0` or `1.00E+02`.
fn parse_number(text: &str) -> Result<Coin, SyntaxErrorKind> {
    if is_digits(text) || could_be_one_number(text) || text.starts_with(SIGNS) {
        return parse_digits(text);
    }
    match text.parse::<Number>() {
        Ok(number) => number.to_bigint().try_into().map_err(|_| Overflow),
        Err(error) => Err(match error.kind {
            NumberErrorKind::Fraction => Fraction,
            NumberErrorKind::AmbiguousPoint => AmbiguousAmount,
            NumberErrorKind::TooManyDigits => Overflow,
            _ => InvalidAmount,
        }),
    }
}

fn parse_digits(text: &str) -> Result<Coin, SyntaxErrorKind> {
    if is_digits(text) {
        text.parse().map_err(|_| Overflow)
    } else if could_be_one_number(text) {
        Err(AmbiguousAmount)
    } else {
        Err(InvalidAmount)
    }
}

pub fn is_digits(text: &str) -> bool {
    !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit())
}

/// Returns whether `text` is like `1,500,000`, with any of `separators`.
fn has_digit_groups(text: &str, separators: &[char]) -> bool {
    let Some((first_group, other_groups)) = text.split_once(separators) else { return false };
    is_digits(first_group)
        && first_group.len() <= 3
        && other_groups.split(separators).all(|group| is_digits(group) && group.len() == 3)
}

/// Returns whether `text` could be one number with thousands separators or a decimal comma.
pub fn could_be_one_number(text: &str) -> bool {
    let text = text.trim_prefix(SIGNS);
    has_digit_groups(text, &THOUSANDS_SEPARATORS)
        || text.split_once(',').is_some_and(|(left, right)| is_digits(left) && is_digits(right))
}

/// Returns the length of an amount such as `£1,500.00` at the start of `text`. Only between a pound
/// sign and a decimal point is a comma part of an unquoted amount.
pub fn measure_grouped_pounds(text: &str) -> Option<usize> {
    let number = text.trim_prefix(SIGNS).strip_prefix('£')?.trim_prefix(SIGNS);
    let suffix = number.trim_start_matches(|character| matches!(character, '0'..='9' | ','));
    let integer_part = &number[..number.len() - suffix.len()];
    let is_grouped = suffix.starts_with('.') && has_digit_groups(integer_part, &[',']);
    is_grouped.then_some(text.len() - suffix.len())
}

/// Returns whether two values with only `separator` between them could be one amount.
pub fn could_be_one_amount(left: &str, separator: u8, right: &str) -> bool {
    let suffix = right.trim_start_matches(|character: char| character.is_ascii_digit());
    let digit_count = right.len() - suffix.len();
    let is_continuation = match separator {
        b',' => digit_count > 0,
        b' ' => digit_count == 3,
        _ => false,
    };
    if !is_continuation || !left.ends_with(|character: char| character.is_ascii_digit()) {
        return false;
    }
    // As in `1,000`.
    let has_leading_zero = digit_count > 1 && right.starts_with('0');
    // As in `£1,50`.
    let continues_pounds = left.contains('£') && !suffix.starts_with(['p', 'P']);
    // As in `1,500.00`.
    let continues_integer = digit_count == 3 && suffix.starts_with('.') && !left.contains('.');
    has_leading_zero || continues_pounds || continues_integer
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn parses_each_notation() {
        for (text, coin, unit) in [
            ("50", 50, Unit::Plain),
            ("+07", 7, Unit::Plain),
            ("−3", -3, Unit::Plain),
            ("100.0", 100, Unit::Plain),
            ("1.00E+02", 100, Unit::Plain),
            ("1,500.00", 1500, Unit::Plain),
            ("50p", 50, Unit::Sterling),
            ("-50P", -50, Unit::Sterling),
            ("£1", 100, Unit::Sterling),
            ("£0.5", 50, Unit::Sterling),
            ("-£1.50", -150, Unit::Sterling),
            ("£-2", -200, Unit::Sterling),
            ("£1,500.00", 150_000, Unit::Sterling),
        ] {
            assert_eq!(parse_amount(text), Ok(Amount { coin, unit }), "{text}");
        }
    }

    #[test]
    fn rejects_each_invalid_form_with_its_cause() {
        for (text, expected) in [
            ("-", InvalidAmount),
            ("--5", InvalidAmount),
            ("-£-5", InvalidAmount),
            ("£5p", InvalidAmount),
            ("5q", InvalidAmount),
            ("１００", InvalidAmount),
            ("0.5", Fraction),
            ("£1.505", Fraction),
            ("1.000", AmbiguousAmount),
            ("1,500", AmbiguousAmount),
            ("£1,50", AmbiguousAmount),
            ("1\u{a0}500", AmbiguousAmount),
            ("9223372036854775808", Overflow),
            ("£92233720368547758.08", Overflow),
            ("1e19", Overflow),
        ] {
            assert_eq!(parse_amount(text), Err(expected), "{text}");
        }
    }
}
