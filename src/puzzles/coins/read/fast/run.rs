//! Finding a run: values that the reference parser would accept without any change of state.
//!
//! A *field* is a gap and the token after it. In a run, every token has one unit and a meaning that
//! does not depend on its neighbours. Every gap is one *delimiter*, except that a wrapped row also
//! has one *line break*. The parser reads the first fields and the last itself. If it accepts those,
//! it would accept the repetitions between them.

use std::ops::Range;

use super::decoder::Decoder;
use super::template::WINDOW_BYTES;
use super::token_ends::find_token_ends;
use crate::coins::read::amount::{is_digits, parse_amount};
use crate::coins::read::layout::{HEAD_LINE_COUNT, MAX_EXCERPT_VALUES};
use crate::coins::read::tokens::{MAX_TOKEN_BYTES, count_line_endings, is_separator};
use crate::coins::{Coin, Unit};

/// After this many fields, a line's excerpt is complete and a column's head lines have ended.
const LEADING_FIELD_COUNT: usize = MAX_EXCERPT_VALUES + 2;

pub struct Run<'a> {
    pub byte_range: Range<usize>,
    pub coins: &'a mut [Coin],
    pub line_ending_count: usize,
}

/// Holds buffers that are reused from chunk to chunk.
#[derive(Default)]
pub struct RunScanner {
    token_ends: Vec<u32>,
    coins: Vec<Coin>,
    decoder: Option<Decoder>,
}

/// The line breaks of a wrapped row.
#[derive(Default)]
struct LineBreaks<'a> {
    gap: &'a [u8],
    field_indexes: Vec<usize>,
}

impl RunScanner {
    pub fn find_run(&mut self, text: &[u8]) -> Option<Run<'_>> {
        let token_ends = find_token_ends(text, &mut self.token_ends);
        // A template needs a full window of text before the end of its token.
        let token_ends =
            &token_ends[token_ends.partition_point(|&end| end < WINDOW_BYTES as u32)..];
        let field_count = token_ends.len().checked_sub(1)?;
        if field_count <= LEADING_FIELD_COUNT {
            return None;
        }
        let get_field =
            |index: usize| &text[token_ends[index] as usize..token_ends[index + 1] as usize];

        // Of two consecutive gaps, at most one is a line break.
        let (first_gap, first_token) = split_field(get_field(0));
        let is_multiline = count_line_endings(first_gap) > 0;
        let delimiter = if is_multiline { split_field(get_field(1)).0 } else { first_gap };
        let unit = parse_amount(str::from_utf8(first_token).ok()?).ok()?.unit;
        self.decoder.take_if(|decoder| decoder.delimiter != delimiter || decoder.unit != unit);
        let decoder = self.decoder.get_or_insert_with(|| Decoder::new(delimiter, unit));
        let is_signed = memchr::memchr(b'-', text).is_some();

        if self.coins.len() < field_count {
            self.coins.resize(field_count, 0);
        }
        let coins = &mut self.coins[..field_count];
        let mut line_breaks = LineBreaks::default();
        let mut index = 0;
        loop {
            index +=
                decoder.decode_fields(text, is_signed, &token_ends[index..], &mut coins[index..]);
            if index == field_count {
                break;
            }
            let (gap, token) = split_field(get_field(index));
            let Some(coin) = parse_context_free_token(token, unit) else { break };
            if gap != delimiter && !line_breaks.try_insert(gap, index, delimiter) {
                break;
            }
            coins[index] = coin;
            index += 1;
        }

        let (fields, line_ending_count) = match line_breaks.field_indexes.as_slice() {
            // Whole lines of a wrapped row.
            indexes if let Some([first, .., last]) = indexes.get(HEAD_LINE_COUNT + 1..) => {
                let line_count = indexes.len() - (HEAD_LINE_COUNT + 2);
                (*first..*last, line_count * count_line_endings(line_breaks.gap))
            }
            // Part of one line, or of a column.
            indexes => {
                let start = indexes.last().unwrap_or(&0) + LEADING_FIELD_COUNT;
                let fields = start..index.saturating_sub(1);
                (fields.clone(), fields.len() * count_line_endings(delimiter))
            }
        };
        if fields.is_empty() {
            return None;
        }
        let byte_range = token_ends[fields.start] as usize..token_ends[fields.end] as usize;
        Some(Run { byte_range, coins: &mut coins[fields], line_ending_count })
    }
}

impl<'a> LineBreaks<'a> {
    /// Returns whether `gap` ends a line of several values, as every earlier line break did.
    fn try_insert(&mut self, gap: &'a [u8], field_index: usize, delimiter: &[u8]) -> bool {
        let is_line_break = match self.field_indexes.last() {
            Some(last_index) => gap == self.gap && field_index > last_index + 1,
            None => count_line_endings(gap) > 0 && count_line_endings(delimiter) == 0,
        };
        if is_line_break {
            self.gap = gap;
            self.field_indexes.push(field_index);
        }
        is_line_break
    }
}

/// Splits `field` into its gap and its token.
fn split_field(field: &[u8]) -> (&[u8], &[u8]) {
    field.split_at(field.iter().take_while(|&&byte| is_separator(byte)).count())
}

/// Parses a token that matches no template. Returns `None` if a rule of the parser could depend on
/// the token's neighbours, as it does for a leading zero, a bare decimal or a change of unit.
fn parse_context_free_token(token: &[u8], unit: Unit) -> Option<Coin> {
    let token = str::from_utf8(token).ok().filter(|token| token.len() <= MAX_TOKEN_BYTES)?;
    let amount = parse_amount(token).ok().filter(|amount| amount.unit == unit)?;
    let has_leading_zero = matches!(token.as_bytes(), [b'0', b'0'..=b'9', ..]);
    let is_integer = is_digits(token.trim_prefix(['-', '+']));
    (!has_leading_zero && (is_integer || unit == Unit::Sterling)).then_some(amount.coin)
}
