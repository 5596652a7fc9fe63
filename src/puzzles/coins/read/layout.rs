//! The grammar of the whole row: its separator, its lines, and whether it starts with a count.

use std::mem;

use super::amount::{could_be_one_number, is_digits};
use super::preamble::Header;
use super::tokens::unquote_token;
use super::{Layout, ReadError, Separator, SyntaxErrorKind};
use crate::coins::Coin;

/// A count and a table are recognized from this many lines.
pub const HEAD_LINE_COUNT: usize = 3;
/// The text of a [`Line`] has at most this many values.
pub const MAX_EXCERPT_VALUES: usize = 6;

/// A line that has at least one value.
#[derive(Default)]
pub struct Line {
    pub number: usize,
    pub value_count: usize,
    first_value: Coin,
    /// An excerpt, for error messages.
    text: String,
}

impl Line {
    fn build_error(&self, kind: SyntaxErrorKind) -> ReadError {
        kind.into_error(self.number, &self.text)
    }
}

/// One value of the row, in its context.
pub struct ParsedValue<'a> {
    pub coin: Coin,
    pub line_number: usize,
    pub token: &'a str,
    pub previous_token: &'a str,
    /// What is between the two tokens.
    pub separator: Separator,
}

impl ParsedValue<'_> {
    pub fn format_pair(&self) -> String {
        [self.previous_token, self.separator.get_symbol(), self.token].concat()
    }
}

/// The separator that the whole row must have, and the two values that established it.
struct RowSeparator {
    separator: Separator,
    first_pair: String,
}

/// Checks each value against the layout of the values before it.
#[derive(Default)]
pub struct LayoutChecker {
    layout: Layout,
    pub value_count: usize,
    pub current_line: Line,
    /// The first [`HEAD_LINE_COUNT`] lines that have ended.
    head_lines: Vec<Line>,
    row_separator: Option<RowSeparator>,
    first_token: String,
    /// The first value is an unsigned integer, and a newline follows it.
    is_first_value_separate: bool,
    /// Whether the first value is the coin count. It does not change after the third value.
    pub has_count: bool,
}

impl LayoutChecker {
    pub fn new(layout: Layout) -> Self {
        Self { layout, has_count: layout == Layout::Counted, ..Self::default() }
    }

    pub fn push_value(&mut self, value: &ParsedValue) -> Result<(), ReadError> {
        let is_same_line = value.line_number == self.current_line.number;
        // The separator after a value that may be a count is not the row's separator.
        match self.value_count {
            0 => self.first_token = value.token.to_owned(),
            1 if self.has_count => {}
            1 if value.separator == Separator::Newline && self.is_first_value_unsigned() => {
                self.is_first_value_separate = true;
            }
            _ => self.check_separator(value)?,
        }
        if self.value_count == 2 && self.is_first_value_separate && is_same_line {
            self.has_count = self.layout == Layout::Detect;
        }
        self.value_count += 1;

        if !is_same_line {
            self.end_line();
            self.current_line.number = value.line_number;
            self.current_line.first_value = value.coin;
        }
        let line = &mut self.current_line;
        match line.value_count {
            0 => line.text.push_str(value.token),
            1..MAX_EXCERPT_VALUES => line.text.extend([value.separator.get_symbol(), value.token]),
            MAX_EXCERPT_VALUES => line.text.push_str("..."),
            _ => {}
        }
        line.value_count += 1;
        Ok(())
    }

    fn is_first_value_unsigned(&self) -> bool {
        is_digits(unquote_token(&self.first_token))
    }

    fn end_line(&mut self) {
        if self.current_line.value_count > 0 && self.head_lines.len() < HEAD_LINE_COUNT {
            self.head_lines.push(mem::take(&mut self.current_line));
        }
        self.current_line.value_count = 0;
        self.current_line.text.clear();
    }

    /// A row has one kind of separator.
    fn check_separator(&mut self, value: &ParsedValue) -> Result<(), ReadError> {
        use Separator::{Comma, CommaAndSpace, Newline, Space, TrailingComma};

        let ends_wide_line = value.separator == Newline && self.current_line.value_count > 1;
        let expected = self.row_separator.as_ref().map(|row_separator| row_separator.separator);
        match (expected, value.separator) {
            // A row with spaces may wrap. With another separator, each line is a table's row.
            (Some(Space) | None, _) if ends_wide_line => {}
            (Some(_), _) if ends_wide_line => {
                return Err(self.current_line.build_error(SyntaxErrorKind::Table));
            }
            (None, separator) | (Some(TrailingComma), separator @ (Comma | CommaAndSpace)) => {
                let first_pair = value.format_pair();
                self.row_separator = Some(RowSeparator { separator, first_pair });
            }
            (Some(Comma | CommaAndSpace), TrailingComma) => {}
            (Some(expected), actual) if actual == expected => {}
            (Some(expected), actual) => {
                let first_pair = self.row_separator.take().map_or_default(|row| row.first_pair);
                let kind = SyntaxErrorKind::MixedSeparators { first_pair, expected, actual };
                return Err(kind.into_error(value.line_number, &value.format_pair()));
            }
        }
        Ok(())
    }

    /// Applies the rules that need the whole row, which has at least one value.
    pub fn finish(&mut self, header: Option<&Header>) -> Result<(), ReadError> {
        self.end_line();
        self.check_count()?;
        if let Some(header) = header {
            self.check_header(header)?;
        }
        if self.has_index_column() {
            return Err(self.head_lines[0].build_error(SyntaxErrorKind::IndexColumn));
        }
        if self.could_be_grouped_column() {
            return Err(self.head_lines[0].build_error(SyntaxErrorKind::AmbiguousAmount));
        }
        Ok(())
    }

    /// Two consecutive integers are often a coincidence, unless they start at 0 or 1.
    fn has_index_column(&self) -> bool {
        let lines = self.head_lines.as_slice();
        let is_consecutive = |[line, next_line]: &[Line; 2]| {
            next_line.first_value.checked_sub(line.first_value) == Some(1)
        };
        let has_enough_lines = match lines {
            [_] => false,
            [first_line, _] => matches!(first_line.first_value, 0 | 1),
            _ => true,
        };
        has_enough_lines
            && lines.iter().all(|line| line.value_count == 2)
            && lines.array_windows().all(is_consecutive)
    }

    /// Returns whether a wrapped row could be a column such as `2 500` and `1 200`. Values that all
    /// have three digits are a row.
    fn could_be_grouped_column(&self) -> bool {
        let lines = self.head_lines.as_slice();
        let could_be_one_value =
            |line: &Line| line.value_count == 1 || could_be_one_number(&line.text);
        lines.len() > 1
            && lines[0].value_count == 2
            && !lines[0].text.contains(',')
            && lines.iter().all(could_be_one_value)
            && lines.iter().any(|line| (-99..=99).contains(&line.first_value))
    }

    fn check_count(&self) -> Result<(), ReadError> {
        let first_line = &self.head_lines[0];
        let coin_count = self.value_count - 1;
        let is_count_correct =
            self.is_first_value_unsigned() && first_line.first_value == coin_count as Coin;

        // A column whose second value has a thousands separator resembles a count above a row.
        if self.is_first_value_separate
            && !is_count_correct
            && could_be_one_number(&self.head_lines[1].text)
        {
            return Err(self.head_lines[1].build_error(SyntaxErrorKind::AmbiguousAmount));
        }
        let starts_column = first_line.value_count == 1 && coin_count > 0;
        let kind = if self.has_count && !is_count_correct {
            SyntaxErrorKind::CountMismatch { coin_count }
        } else if !self.has_count
            && is_count_correct
            && starts_column
            && self.layout == Layout::Detect
        {
            SyntaxErrorKind::AmbiguousCount
        } else {
            return Ok(());
        };
        Err(kind.into_error(first_line.number, &self.first_token))
    }

    fn check_header(&self, header: &Header) -> Result<(), ReadError> {
        let lines = self.head_lines.as_slice();
        if header.could_be_value && !self.has_count && lines[0].value_count == 1 {
            return Err(
                SyntaxErrorKind::AmbiguousTitle.into_error(header.line_number, &header.text)
            );
        }
        let is_table = match lines {
            // One column name above `1,50` names one amount.
            [line] if header.count_cells() == 1 && line.value_count == 2 => {
                if line.text.contains(',') && could_be_one_number(&line.text) {
                    return Err(line.build_error(SyntaxErrorKind::AmbiguousAmount));
                }
                false
            }
            [_] => false,
            _ if header.count_cells() > 1 => lines.iter().any(|line| line.value_count > 1),
            _ => {
                let word_count = header.count_words();
                word_count > 1 && lines.iter().all(|line| line.value_count == word_count)
            }
        };
        if is_table {
            return Err(SyntaxErrorKind::TableHeader.into_error(header.line_number, &header.text));
        }
        Ok(())
    }
}
