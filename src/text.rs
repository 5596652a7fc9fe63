//! Formatting values, and untrusted text, for messages and tables.

use std::fmt::Display;

use itertools::Itertools;

/// The max length of a value that is quoted in an error message.
const MAX_QUOTED_CHARACTERS: usize = 40;

/// Replaces each character that could control a terminal with its escape sequence.
pub fn escape_control_characters(text: &str) -> String {
    let mut escaped = String::new();
    for character in text.chars() {
        if is_control_character(character) {
            escaped.extend(character.escape_default());
        } else {
            escaped.push(character);
        }
    }
    escaped
}

/// Returns whether `character` is a control code, or overrides the text direction.
pub fn is_control_character(character: char) -> bool {
    character.is_control() || matches!(character, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

/// Keeps the first `max_characters` characters of `text`, and appends `...` if it had more.
pub fn truncate_text(text: &str, max_characters: usize) -> String {
    match text.char_indices().nth(max_characters) {
        Some((byte_index, _)) => format!("{}...", &text[..byte_index]),
        None => text.to_owned(),
    }
}

/// Truncates, escapes and quotes `text` for an error message.
pub fn quote_text(text: &str) -> String {
    format!("'{}'", escape_control_characters(&truncate_text(text, MAX_QUOTED_CHARACTERS)))
}

/// Formats a non-negative integer with thousands separators: `40,320`.
pub fn format_thousands(count: impl Display) -> String {
    let digits = count.to_string().into_bytes();
    digits.rchunks(3).rev().map(String::from_utf8_lossy).join(",")
}

/// Formats a count with its noun: `1 coin`, `8 coins`.
pub fn format_count(count: impl Display, noun: &str) -> String {
    match format_thousands(count).as_str() {
        "1" => format!("1 {noun}"),
        count => format!("{count} {noun}s"),
    }
}

/// Formats `part / total` to one decimal. Rounding never produces `0%` or `100%`.
pub fn format_percentage(part: usize, total: usize) -> String {
    if part == 0 {
        return "0%".to_owned();
    }
    if part == total {
        return "100%".to_owned();
    }
    let percentage = 100.0 * part as f64 / total as f64;
    format!("{:.1}%", percentage.clamp(0.1, 99.9))
}

/// Formats `2`, or `2 or 3`.
pub fn format_alternatives(values: &[impl Display]) -> String {
    values.iter().join(" or ")
}
