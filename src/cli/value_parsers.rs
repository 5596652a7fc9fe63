//! clap value parsers for integers, timeouts and style names.

use std::ops::RangeInclusive;
use std::time::Duration;

use anyhow::{Result, bail};
use clap::builder::{PossibleValuesParser, TypedValueParser};

use super::format_thousands;
use crate::Number;
use crate::style::{self, Style};

/// Parses an integer in `range`, in any notation of [`Number`].
pub fn build_integer_parser(range: RangeInclusive<u64>) -> impl Fn(&str) -> Result<u64> + Clone {
    move |text| {
        // clap's message already quotes the text.
        let number: Number = text.parse().map_err(|error: crate::ParseNumberError| error.kind)?;
        match u64::try_from(number.to_bigint()) {
            Ok(integer) if range.contains(&integer) => Ok(integer),
            _ => {
                let min = format_thousands(range.start());
                bail!("must be from {min} to {}", format_thousands(range.end()))
            }
        }
    }
}

pub fn parse_timeout(text: &str) -> Result<Duration> {
    match text.trim().trim_suffix('s').parse() {
        Ok(seconds @ 0.001..=86_400.0) => Ok(Duration::from_secs_f64(seconds)),
        _ => bail!("must be a number of seconds from 0.001 to 86400"),
    }
}

/// Parses the name of one of `styles`. The names appear in help pages and completions.
pub fn build_style_parser<T: Sync>(
    styles: &'static [Style<T>],
) -> impl TypedValueParser<Value = &'static Style<T>> {
    PossibleValuesParser::new(styles.iter().map(Style::name))
        .try_map(move |name| style::find(styles, &name))
}
