//! The grammar of what may precede the first value: title lines, a label and opening brackets.

use itertools::Itertools;

use super::amount::{could_be_one_number, parse_amount};
use super::tokens::{QUOTES, SEPARATOR_CHARACTERS};
use super::tokens::{count_line_endings, decode_prefix, measure_quoted, unquote_token};
use super::{ReadError, SyntaxErrorKind};
use crate::coins::Unit;

/// The preamble must be within this many bytes of the start.
pub const MAX_PREAMBLE_BYTES: usize = 256 * 1024;
const LINE_ENDINGS: [char; 2] = ['\r', '\n'];
const CELL_DELIMITERS: [char; 3] = [',', ';', '\t'];
/// Each opening bracket, with its closing bracket.
const BRACKETS: [[&str; 2]; 8] = [
    ["[", "]"],
    ["(", ")"],
    ["{", "}"],
    ["qw(", ")"],
    ["qw[", "]"],
    ["qw{", "}"],
    ["qw/", "/"],
    ["vec![", "]"],
];
/// How programs and spreadsheets write a missing value, without punctuation.
const MISSING_VALUES: [&str; 8] = ["nan", "inf", "infinity", "na", "null", "none", "nil", "undef"];

#[derive(Default)]
pub struct Preamble {
    pub length: usize,
    pub line_ending_count: usize,
    pub title_lines: Vec<String>,
    /// The last title line.
    pub header: Option<Header>,
    pub has_label: bool,
    /// The innermost is last.
    pub closing_brackets: Vec<&'static str>,
}

pub struct Header {
    pub line_number: usize,
    pub text: String,
    /// It has an amount in sterling, as `Coin 50p` does, or it has a number and follows another
    /// title, as `about 100` would under a column name.
    pub could_be_value: bool,
}

impl Header {
    /// Counts the non-empty cells between commas, semicolons and tabs.
    pub fn count_cells(&self) -> usize {
        self.text.split(CELL_DELIMITERS).filter(|cell| !unquote_token(cell).is_empty()).count()
    }

    pub fn count_words(&self) -> usize {
        self.text.split_whitespace().count()
    }
}

pub fn parse_preamble(bytes: &[u8]) -> Result<Preamble, ReadError> {
    let text = decode_prefix(&bytes[..bytes.len().min(MAX_PREAMBLE_BYTES)]);
    let mut preamble = Preamble::default();
    let mut rest = text;
    for line in text.split_inclusive(LINE_ENDINGS) {
        if let Some(label_length) = measure_label(line) {
            preamble.has_label = true;
            rest = &rest[label_length..];
            break;
        }
        if line.ends_with(LINE_ENDINGS) && is_title(line) {
            let could_be_value = split_words(line).any(is_sterling)
                || (preamble.header.is_some() && split_words(line).any(is_numeric));
            preamble.title_lines.push(line.trim().to_owned());
            preamble.header = Some(Header {
                line_number: 1 + preamble.line_ending_count,
                text: line.trim().to_owned(),
                could_be_value,
            });
        } else if !is_blank(line) && !is_underline(line) {
            break;
        }
        rest = &rest[line.len()..];
        // `split_inclusive` also splits within a CRLF, which is one line ending.
        let is_within_crlf = line.ends_with('\r') && rest.starts_with('\n');
        if !is_within_crlf {
            preamble.line_ending_count += 1;
        }
    }

    while let Some([opening, closing]) = find_opening_bracket(rest.trim_start()) {
        preamble.closing_brackets.push(closing);
        rest = &rest.trim_start()[opening.len()..];
    }
    preamble.length = text.len() - rest.len();
    preamble.line_ending_count = count_line_endings(&bytes[..preamble.length]);

    // A title that ends at an invalid byte would otherwise be reported as an invalid amount.
    let has_invalid_byte = text.len() < bytes.len().min(MAX_PREAMBLE_BYTES - char::MAX_LEN_UTF8);
    if has_invalid_byte && !rest.contains(LINE_ENDINGS) && is_title(rest) {
        return Err(SyntaxErrorKind::InvalidUtf8.into_error(1 + preamble.line_ending_count, rest));
    }
    Ok(preamble)
}

/// Splits `text` at separators, quotes and brackets.
fn split_words(text: &str) -> impl Iterator<Item = &str> {
    let is_boundary = |character| {
        SEPARATOR_CHARACTERS.contains(&character) || "\"'“”‘’[](){}".contains(character)
    };
    text.split(is_boundary).filter(|word| !word.trim().is_empty())
}

/// Includes an amount that is rejected for its value, such as `0.5`.
fn is_numeric(word: &str) -> bool {
    parse_amount(word) != Err(SyntaxErrorKind::InvalidAmount)
}

fn is_sterling(word: &str) -> bool {
    parse_amount(word).is_ok_and(|amount| amount.unit == Unit::Sterling)
}

/// Includes a spreadsheet's empty row.
fn is_blank(line: &str) -> bool {
    line.split(SEPARATOR_CHARACTERS).all(|cell| unquote_token(cell).is_empty())
}

fn is_underline(line: &str) -> bool {
    let line = line.trim();
    line.len() >= 3 && line.chars().all(|character| matches!(character, '-' | '=' | '*' | '#'))
}

/// A title starts with a word. It may mention a number, as `Round 1` does, but holds no data.
fn is_title(line: &str) -> bool {
    let first_character = line.chars().find(|character| character.is_alphanumeric());
    first_character.is_some_and(char::is_alphabetic)
        && !split_words(line).next().is_some_and(is_missing_value)
        && !line.split(CELL_DELIMITERS).map(unquote_token).any(is_numeric)
        && !split_words(line).map(is_numeric).tuple_windows().any(|(left, right)| left && right)
}

fn is_missing_value(word: &str) -> bool {
    let is_spreadsheet_error = word.starts_with('#') && word.ends_with(['!', '?']);
    let letters = word.replace(|character: char| !character.is_alphanumeric(), "");
    is_spreadsheet_error || MISSING_VALUES.contains(&letters.to_lowercase().as_str())
}

/// Returns the length of a label such as `Input: nums =`, if `line` starts with one.
fn measure_label(line: &str) -> Option<usize> {
    for (index, _) in line.match_indices(['=', ':']) {
        let label = &line[..index];
        let rest = &line[index + 1..];
        let is_digit = |character: char| character.is_ascii_digit();
        let is_time_of_day = label.ends_with(is_digit) && rest.starts_with(is_digit);
        if !is_time_of_day && starts_row(rest) {
            return is_title(label).then_some(index + 1);
        }
    }
    None
}

fn starts_row(text: &str) -> bool {
    let text = text.trim_start();
    let content = BRACKETS.iter().find_map(|[opening, _]| text.strip_prefix(opening));
    match split_words(content.unwrap_or(text)).next() {
        Some(word) => is_numeric(word.trim_suffix('/')),
        None => content.is_some(),
    }
}

/// Quotes act as brackets if they enclose several values, as in `"1 5 233"`.
fn find_opening_bracket(text: &str) -> Option<[&'static str; 2]> {
    let is_opening = |[opening, _]: &[&str; 2]| text.starts_with(opening);
    if let Some(length) = measure_quoted(text) {
        let content = unquote_token(&text[..length]);
        let is_row = split_words(content).nth(1).is_some()
            && !is_numeric(content)
            && !could_be_one_number(content);
        return QUOTES.into_iter().find(is_opening).filter(|_| is_row);
    }
    BRACKETS.into_iter().find(is_opening)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn recognizes_titles() {
        for line in
            ["price", "Round 1", "coin1,coin2", "\"Value (£)\",,", "# coins", "Date: 2020-03-16"]
        {
            assert!(is_title(line), "{line}");
        }
    }

    #[test]
    fn does_not_mistake_data_for_a_title() {
        for line in ["-", "£-", "$5", "5q", "１００", "NaN", "#N/A", "#REF!", "a,5", "coins 1 5"]
        {
            assert!(!is_title(line), "{line}");
        }
    }
}
