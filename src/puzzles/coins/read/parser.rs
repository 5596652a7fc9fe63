//! The reference parser, which is the specification of a row. docs/coin-rows.md states it in prose.
//!
//! It takes the text in chunks of any size, one token at a time, and keeps a bounded state.

use std::mem;

use super::amount::{could_be_one_amount, parse_amount};
use super::layout::{LayoutChecker, ParsedValue};
use super::preamble::Preamble;
use super::tokens::{Gap, MAX_TOKEN_BYTES, is_separator, measure_token, unquote_token};
use super::{Layout, ReadError, Reading, SyntaxErrorKind};
use crate::coins::rules::RowTotals;
use crate::coins::{Coin, RowError, Unit};

/// A token is parsed only when this many bytes are available, or the text has ended.
pub const LOOKAHEAD_BYTES: usize = MAX_TOKEN_BYTES + 4;
/// Ends an endless input of separators. A spreadsheet's empty rows are far below it.
const MAX_GAP_BYTES: usize = 64 << 20;
/// Up to this many values, it is not yet known whether the first is a count.
const UNDECIDED_VALUE_COUNT: usize = 2;

/// Parses the text after a [`Preamble`].
#[derive(Default)]
pub struct Parser {
    preamble: Preamble,
    max_coin_count: usize,
    /// The text that is not yet parsed.
    lookahead: Vec<u8>,
    /// The line of the previous token, or of the end of the preamble.
    line_number: usize,
    previous_token: String,
    gap: Gap,
    closed_bracket_count: usize,
    layout_checker: LayoutChecker,
    /// The coins that the caller has not yet taken.
    coins: Vec<Coin>,
    totals: RowTotals,
    unit: Unit,
    /// The error for the first value such as `2.00`, should the row turn out to be in sterling.
    unit_error: Option<ReadError>,
}

/// Consecutive values that were parsed elsewhere.
pub struct SkippedValues {
    pub totals: RowTotals,
    pub line_ending_count: usize,
}

impl Parser {
    pub fn new(preamble: Preamble, layout: Layout, max_coin_count: usize) -> Self {
        // The first element of a list is never detected as its count.
        let is_list = !preamble.closing_brackets.is_empty();
        let layout = if is_list && layout == Layout::Detect { Layout::Uncounted } else { layout };
        Self {
            line_number: 1 + preamble.line_ending_count,
            preamble,
            max_coin_count,
            layout_checker: LayoutChecker::new(layout),
            ..Self::default()
        }
    }

    pub fn push_text(&mut self, text: &[u8]) -> Result<(), ReadError> {
        self.lookahead.extend_from_slice(text);
        self.parse_lookahead(LOOKAHEAD_BYTES)
    }

    /// Parses until at most `max_remaining_bytes` are left.
    fn parse_lookahead(&mut self, max_remaining_bytes: usize) -> Result<(), ReadError> {
        let mut text = mem::take(&mut self.lookahead);
        let mut index = 0;
        while text.len() - index > max_remaining_bytes {
            index += self.parse_next(&text[index..])?;
        }
        text.drain(..index);
        self.lookahead = text;
        Ok(())
    }

    /// Parses the separator, closing bracket or token that starts `text`, and returns its length.
    fn parse_next(&mut self, text: &[u8]) -> Result<usize, ReadError> {
        if self.gap.length > MAX_GAP_BYTES {
            let kind = SyntaxErrorKind::GapTooLong { max_bytes: MAX_GAP_BYTES };
            return Err(kind.into_error(self.line_number, &self.previous_token));
        }
        if is_separator(text[0]) {
            self.gap.push_byte(text[0]);
            return Ok(1);
        }
        let closing_bracket = self.get_closing_bracket();
        if let Some(bracket) = closing_bracket
            && text.starts_with(bracket.as_bytes())
        {
            self.closed_bracket_count += 1;
            return Ok(bracket.len());
        }

        let bytes = &text[..measure_token(text, closing_bracket)];
        let line_number = self.line_number + self.gap.line_ending_count;
        let kind = match str::from_utf8(bytes) {
            _ if bytes.len() > MAX_TOKEN_BYTES => SyntaxErrorKind::InvalidAmount,
            Err(_) => SyntaxErrorKind::InvalidUtf8,
            Ok(token) => return self.parse_token(token, line_number).map(|()| bytes.len()),
        };
        Err(kind.into_error(line_number, &String::from_utf8_lossy(bytes)))
    }

    fn get_closing_bracket(&self) -> Option<&'static str> {
        self.preamble.closing_brackets.iter().rev().nth(self.closed_bracket_count).copied()
    }

    fn parse_token(&mut self, token: &str, line_number: usize) -> Result<(), ReadError> {
        let text = unquote_token(token);
        if text.is_empty() {
            // An empty cell is part of the gap.
            self.gap.push_byte(b'"');
            return Ok(());
        }
        let is_labelled_line = self.preamble.has_label && self.preamble.closing_brackets.is_empty();
        if self.closed_bracket_count > 0 || (is_labelled_line && line_number > self.line_number) {
            return Err(SyntaxErrorKind::TextAfterRow.into_error(line_number, token));
        }

        let amount = parse_amount(text).map_err(|kind| kind.into_error(line_number, text))?;
        self.unit = self.unit.max(amount.unit);
        if amount.unit == Unit::Plain && self.unit_error.is_none() && text.contains('.') {
            self.unit_error = Some(SyntaxErrorKind::AmbiguousUnit.into_error(line_number, text));
        }

        let gap = mem::take(&mut self.gap);
        let value = ParsedValue {
            coin: amount.coin,
            line_number,
            token,
            previous_token: &self.previous_token,
            separator: gap.to_separator(),
        };
        if gap.length == 1 && could_be_one_amount(value.previous_token, gap.last_byte, token) {
            let kind = SyntaxErrorKind::AmbiguousAmount;
            return Err(kind.into_error(line_number, &value.format_pair()));
        }
        self.layout_checker.push_value(&value)?;

        self.line_number = line_number;
        token.clone_into(&mut self.previous_token);
        Ok(self.push_coin(amount.coin)?)
    }

    fn push_coin(&mut self, coin: Coin) -> Result<(), RowError> {
        self.coins.push(coin);
        self.totals = self.totals + RowTotals::from_coins(&[coin]);
        if self.layout_checker.value_count == UNDECIDED_VALUE_COUNT + 1 {
            self.remove_count();
        }
        if self.is_count_decided() { self.totals.check_limits(self.max_coin_count) } else { Ok(()) }
    }

    fn is_count_decided(&self) -> bool {
        self.layout_checker.value_count > UNDECIDED_VALUE_COUNT
    }

    fn remove_count(&mut self) {
        if self.layout_checker.has_count {
            self.coins.remove(0);
            self.totals = RowTotals::from_coins(&self.coins);
        }
    }

    /// Removes and returns the values so far that are known to be coins.
    pub fn take_coins(&mut self) -> Vec<Coin> {
        if self.is_count_decided() { mem::take(&mut self.coins) } else { Vec::new() }
    }

    /// Advances over `values`, which start at the lookahead, and discards the lookahead. They must
    /// be whole lines or part of one line, and change no state except for the counters.
    ///
    /// Returns false, and does nothing, if they exceed a limit or the lookahead is misaligned.
    pub fn try_skip_values(&mut self, values: &SkippedValues) -> bool {
        let totals = self.totals + values.totals;
        let is_aligned = self.lookahead.len() == LOOKAHEAD_BYTES && self.gap.length == 0;
        if !is_aligned || totals.check_limits(self.max_coin_count).is_err() {
            return false;
        }
        self.lookahead.clear();
        self.totals = totals;
        self.line_number += values.line_ending_count;
        self.layout_checker.value_count += values.totals.coin_count;
        self.layout_checker.current_line.number = self.line_number;
        if values.line_ending_count == 0 {
            self.layout_checker.current_line.value_count += values.totals.coin_count;
        }
        true
    }

    /// Ends the text, and returns the coins that were not taken.
    pub fn finish(mut self) -> Result<Reading<FinalCoins>, ReadError> {
        self.parse_lookahead(0)?;
        let header = self.preamble.header.take();
        if self.layout_checker.value_count == 0 {
            let Some(header) = header else { return Err(RowError::Empty.into()) };
            let kind = SyntaxErrorKind::TitleWithoutCoins;
            return Err(kind.into_error(header.line_number, &header.text));
        }
        self.check_brackets()?;
        self.layout_checker.finish(header.as_ref())?;
        if self.unit == Unit::Sterling
            && let Some(error) = self.unit_error.take()
        {
            return Err(error);
        }
        if !self.is_count_decided() {
            self.remove_count();
        }
        self.totals.check_limits(self.max_coin_count)?;
        let value = FinalCoins { coins: self.coins, row_sum: self.totals.sum };
        let title_lines = self.preamble.title_lines;
        Ok(Reading { value, count: self.totals.coin_count, unit: self.unit, title_lines })
    }

    fn check_brackets(&self) -> Result<(), ReadError> {
        let is_one_value_in_parentheses = self.preamble.closing_brackets == [")"]
            && self.layout_checker.value_count == 1
            && !self.preamble.has_label;
        let kind = match self.get_closing_bracket() {
            Some(expected) => SyntaxErrorKind::UnclosedBracket { expected },
            None if is_one_value_in_parentheses => SyntaxErrorKind::AmbiguousParentheses,
            None => return Ok(()),
        };
        Err(kind.into_error(self.line_number, &self.previous_token))
    }
}

/// What remains when the text has ended.
pub struct FinalCoins {
    pub coins: Vec<Coin>,
    /// The sum of all coins, including those that were taken or skipped.
    pub row_sum: Coin,
}
