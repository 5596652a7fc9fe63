//! Writing JSON that every parser reads exactly.

use std::io::{self, Write};

use serde::Serialize;
use serde_json::ser::{CompactFormatter, Formatter, Serializer};

use crate::Seed;

/// The largest magnitude that a parser which uses doubles reads exactly (RFC 7493, section 2.2).
const MAX_SAFE_INTEGER: u64 = (1 << 53) - 1;

/// A report with one more key: the seed that reproduces it, or null if nothing in it is random.
#[derive(Serialize)]
pub struct Seeded<Report> {
    #[serde(flatten)]
    pub report: Report,
    pub seed: Option<Seed>,
}

/// Writes `value` on one line. An integer beyond the safe range becomes a string.
pub(super) fn write_json(value: &impl Serialize, writer: &mut impl Write) -> io::Result<()> {
    value.serialize(&mut Serializer::with_formatter(&mut *writer, SafeIntegerFormatter))?;
    writeln!(writer)
}

struct SafeIntegerFormatter;

impl Formatter for SafeIntegerFormatter {
    fn write_i128<W: ?Sized + Write>(&mut self, writer: &mut W, integer: i128) -> io::Result<()> {
        if integer.unsigned_abs() <= MAX_SAFE_INTEGER.into() {
            CompactFormatter.write_i64(writer, integer as i64)
        } else {
            write!(writer, "\"{integer}\"")
        }
    }

    fn write_u128<W: ?Sized + Write>(&mut self, writer: &mut W, integer: u128) -> io::Result<()> {
        match i128::try_from(integer) {
            Ok(integer) => self.write_i128(writer, integer),
            Err(_) => write!(writer, "\"{integer}\""),
        }
    }

    fn write_i64<W: ?Sized + Write>(&mut self, writer: &mut W, integer: i64) -> io::Result<()> {
        self.write_i128(writer, integer.into())
    }

    fn write_u64<W: ?Sized + Write>(&mut self, writer: &mut W, integer: u64) -> io::Result<()> {
        self.write_i128(writer, integer.into())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn format_json(value: impl Serialize) -> String {
        let mut bytes = Vec::new();
        write_json(&value, &mut bytes).unwrap();
        String::from_utf8(bytes).unwrap().trim_end().to_owned()
    }

    #[test]
    fn writes_safe_integers_as_numbers() {
        assert_eq!(format_json((1u64 << 53) - 1), "9007199254740991");
        assert_eq!(format_json(1 - (1i64 << 53)), "-9007199254740991");
    }

    #[test]
    fn writes_larger_integers_as_strings() {
        assert_eq!(format_json(1u64 << 53), r#""9007199254740992""#);
        assert_eq!(format_json(-(1i64 << 53)), r#""-9007199254740992""#);
        assert_eq!(format_json(i128::MIN), format!(r#""{}""#, i128::MIN));
        assert_eq!(format_json(u128::MAX), format!(r#""{}""#, u128::MAX));
    }
}
