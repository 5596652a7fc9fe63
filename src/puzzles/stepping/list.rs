//! Listing a range with any style.

use std::io::{self, Write};
use std::iter;
use std::ops::RangeInclusive;

use itertools::Either;

use super::split::{Delimiters, MagnitudeRange};
use super::styles::successor::SuccessorCursor;
use super::styles::{Algorithm, Method};
use super::{Order, Range, Stepping};
use crate::Number;
use crate::puzzle::{LimitError, Puzzle};
use crate::style::Style;

/// The error of [`Range::write`].
#[derive(Debug, thiserror::Error)]
pub enum WriteError {
    /// The style does not support the range. Nothing was written.
    #[error(transparent)]
    Limit(#[from] LimitError),
    /// The writer failed.
    #[error(transparent)]
    Io(#[from] io::Error),
}

impl Range {
    /// Yields the stepping numbers in the range, computing each on demand.
    ///
    /// ```
    /// use weekly_challenge::stepping::{Order, Range};
    ///
    /// let range = Range::new("0".parse()?, "1e30".parse()?)?;
    /// let largest = range.iter(Order::Descending).next().unwrap();
    /// assert_eq!(largest.to_string(), "98".repeat(15));
    /// # anyhow::Ok(())
    /// ```
    pub fn iter(&self, order: Order) -> impl Iterator<Item = Number> + use<> {
        let sides = self.split_by_sign(order).into_iter();
        sides.flat_map(|side| side.split_by_length(Delimiters::LINES)).flat_map(|range| {
            let mut cursor = SuccessorCursor::new(&range);
            iter::from_fn(move || cursor.advance().map(|digits| range.build_number(digits)))
        })
    }

    /// Writes the stepping numbers in the range, one per line. With `blocks` this is the fast path.
    ///
    /// ```
    /// use weekly_challenge::stepping::{Order, Range, STYLES};
    /// use weekly_challenge::style;
    ///
    /// let mut text = Vec::new();
    /// Range::between(-15, 15).write(style::find(STYLES, "blocks")?, Order::Ascending, &mut text)?;
    /// assert_eq!(text, b"-12\n-10\n10\n12\n");
    /// # anyhow::Ok(())
    /// ```
    ///
    /// # Errors
    /// If the range exceeds a limit of `style`, or `writer` fails.
    pub fn write(
        &self,
        style: &Style<Method>,
        order: Order,
        writer: &mut dyn Write,
    ) -> Result<(), WriteError> {
        Stepping::check_limits(style, self)?;
        Ok(self.write_delimited(&style.implementation, order, Delimiters::LINES, writer)?)
    }

    /// Writes the stepping numbers in the range as a JSON array of strings.
    ///
    /// # Errors
    /// As [`Range::write`].
    pub fn write_json(
        &self,
        style: &Style<Method>,
        order: Order,
        writer: &mut dyn Write,
    ) -> Result<(), WriteError> {
        Stepping::check_limits(style, self)?;
        writer.write_all(b"[")?;
        let elements = &mut FirstByteSkipper { writer, has_skipped: false };
        self.write_delimited(&style.implementation, order, Delimiters::JSON_ELEMENTS, elements)?;
        Ok(writer.write_all(b"]\n")?)
    }

    /// The range must be within the limits of `method`.
    pub(super) fn write_delimited(
        &self,
        method: &Method,
        order: Order,
        delimiters: Delimiters,
        writer: &mut dyn Write,
    ) -> io::Result<()> {
        for side in self.split_by_sign(order) {
            match method.algorithm {
                Algorithm::Predicate(is_stepping) => {
                    let magnitudes = side.to_u64_range().filter(|&number| is_stepping(number));
                    side.write_magnitudes(magnitudes, delimiters, writer)?;
                }
                Algorithm::Generator(list_numbers) => {
                    let magnitudes = list_numbers(side.to_u64_range()).into_iter();
                    side.write_magnitudes(magnitudes, delimiters, writer)?;
                }
                Algorithm::Stream(write_numbers) => {
                    for range in side.split_by_length(delimiters) {
                        write_numbers(&range, writer)?;
                    }
                }
            }
        }
        Ok(())
    }
}

impl MagnitudeRange {
    /// Panics unless the digit count is within the limit of the styles that use `u64`.
    pub fn to_u64_range(&self) -> RangeInclusive<u64> {
        let to_u64 = |bound: &Number| bound.magnitude().try_into().expect("the limit was checked");
        to_u64(&self.min)..=to_u64(&self.max)
    }

    fn write_magnitudes(
        &self,
        ascending: impl DoubleEndedIterator<Item = u64>,
        delimiters: Delimiters,
        writer: &mut dyn Write,
    ) -> io::Result<()> {
        let Delimiters { prefix, suffix } = delimiters;
        let sign = if self.is_negative { "-" } else { "" };
        let mut magnitudes = if self.is_descending {
            Either::Left(ascending.rev())
        } else {
            Either::Right(ascending)
        };
        magnitudes.try_for_each(|magnitude| write!(writer, "{prefix}{sign}{magnitude}{suffix}"))
    }
}

/// Drops the comma before the first JSON element, so that all elements can have one width.
struct FirstByteSkipper<'a> {
    writer: &'a mut dyn Write,
    has_skipped: bool,
}

impl Write for FirstByteSkipper<'_> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        if !self.has_skipped && !bytes.is_empty() {
            self.has_skipped = true;
            return Ok(1);
        }
        self.writer.write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        self.writer.flush()
    }
}
