//! The lexical grammar: tokens, and the gaps of separator characters between them.

use std::fmt;

use super::amount::measure_grouped_pounds;

/// A longer token is an error, so no rule needs more lookahead than this.
pub const MAX_TOKEN_BYTES: usize = 100;
pub const SEPARATOR_CHARACTERS: [char; 6] = [' ', '\t', '\r', '\n', ',', ';'];
/// Each opening quote, with its closing quote.
pub const QUOTES: [[&str; 2]; 4] = [["\"", "\""], ["'", "'"], ["“", "”"], ["‘", "’"]];

pub fn is_separator(byte: u8) -> bool {
    SEPARATOR_CHARACTERS.contains(&char::from(byte))
}

/// Counts each LF, CRLF and CR in `text`.
pub fn count_line_endings(text: &[u8]) -> usize {
    let mut gap = Gap::default();
    for &byte in text {
        gap.push_byte(byte);
    }
    gap.line_ending_count
}

/// Returns the longest prefix of `bytes` that is valid UTF-8.
pub fn decode_prefix(bytes: &[u8]) -> &str {
    match str::from_utf8(bytes) {
        Ok(text) => text,
        Err(error) => decode_prefix(&bytes[..error.valid_up_to()]),
    }
}

/// Returns the length of the token that starts `text`. It ends at a separator or at
/// `closing_bracket`, unless that is inside quotes or inside an amount such as `£1,500.00`.
pub fn measure_token(text: &[u8], closing_bracket: Option<&str>) -> usize {
    let text = &text[..text.len().min(MAX_TOKEN_BYTES + 1)];
    let mut length = 0;
    if !text[0].is_ascii_digit() {
        let prefix = decode_prefix(text);
        length = measure_quoted(prefix).or_else(|| measure_grouped_pounds(prefix)).unwrap_or(0);
    }
    while length < text.len()
        && !is_separator(text[length])
        && !closing_bracket.is_some_and(|bracket| text[length..].starts_with(bracket.as_bytes()))
    {
        length += 1;
    }
    length
}

/// Returns the length of the quoted text that starts `text`, with its quotes.
pub fn measure_quoted(text: &str) -> Option<usize> {
    let [opening, closing] = QUOTES.into_iter().find(|[opening, _]| text.starts_with(opening))?;
    let (content, _) = text[opening.len()..].split_once(closing)?;
    let is_one_line = !content.contains(['\r', '\n']);
    is_one_line.then_some(opening.len() + content.len() + closing.len())
}

/// Removes the quotes around `token`, and any padding such as a no-break space.
pub fn unquote_token(token: &str) -> &str {
    let token = token.trim();
    let content = QUOTES
        .into_iter()
        .find_map(|[opening, closing]| token.strip_prefix(opening)?.strip_suffix(closing));
    content.map_or(token, str::trim)
}

/// What separates two coins.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Separator {
    /// `1 5`
    Space,
    /// A tab, with optional spaces.
    Tab,
    /// `1,5`
    Comma,
    /// `1, 5`
    CommaAndSpace,
    /// One comma at the end of a line, which continues the row on the next line.
    TrailingComma,
    /// `1;5`, with optional spaces.
    Semicolon,
    /// Any other line ending.
    Newline,
}

impl Separator {
    /// Returns the separator's shortest text.
    pub(super) fn get_symbol(self) -> &'static str {
        match self {
            Self::Space => " ",
            Self::Tab => "\t",
            Self::Comma => ",",
            Self::CommaAndSpace => ", ",
            Self::TrailingComma => ",\n",
            Self::Semicolon => ";",
            Self::Newline => "\n",
        }
    }
}

impl fmt::Display for Separator {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.pad(match self {
            Self::Space => "a space",
            Self::Tab => "a tab",
            Self::Comma => "a comma",
            Self::CommaAndSpace => "a comma and a space",
            Self::TrailingComma => "a comma and a newline",
            Self::Semicolon => "a semicolon",
            Self::Newline => "a newline",
        })
    }
}

/// A summary of the separator characters since the last value.
#[derive(Default)]
pub struct Gap {
    pub length: usize,
    pub last_byte: u8,
    pub line_ending_count: usize,
    /// Of the commas before the first line ending.
    comma_count: usize,
    has_semicolon: bool,
    has_tab: bool,
    has_space: bool,
}

impl Gap {
    pub fn push_byte(&mut self, byte: u8) {
        match byte {
            b'\n' if self.last_byte == b'\r' => {}
            b'\n' | b'\r' => self.line_ending_count += 1,
            b',' if self.line_ending_count == 0 => self.comma_count += 1,
            b';' => self.has_semicolon = true,
            b'\t' => self.has_tab = true,
            b' ' => self.has_space = true,
            _ => {}
        }
        self.length += 1;
        self.last_byte = byte;
    }

    /// A repeated separator is an empty cell, which is not a coin.
    pub fn to_separator(&self) -> Separator {
        if self.line_ending_count > 0 {
            if self.comma_count == 1 { Separator::TrailingComma } else { Separator::Newline }
        } else if self.has_semicolon {
            Separator::Semicolon
        } else if self.comma_count > 0 {
            if self.has_space || self.has_tab { Separator::CommaAndSpace } else { Separator::Comma }
        } else if self.has_tab {
            Separator::Tab
        } else {
            Separator::Space
        }
    }
}
