//! Printing listings, checks and comparisons.

use std::fmt::Display;
use std::fs;
use std::io::Write;

use anyhow::Result;
use itertools::Itertools;
use serde::{Serialize, Serializer};
use serde_json::json;
use weekly_challenge::Number;
use weekly_challenge::cli::{self, CommandStatus, Output, Progress, TextStyle};
use weekly_challenge::stepping::{self, Check, Method, Order, Range, SingleDigits, WriteError};
use weekly_challenge::style::{Style, Timing};

const MAX_BOUND_CHARACTERS: usize = 25;

pub fn print_listing(
    range: &Range,
    style: &Style<Method>,
    order: Order,
    output: &mut Output,
) -> Result<()> {
    let write = if output.is_json() { Range::write_json } else { Range::write };
    // Anywhere but in a file, the listing itself shows the progress.
    let result = if fs::metadata("/dev/stdout").is_ok_and(|metadata| metadata.is_file()) {
        Progress::run_task("Listing", |_| write(range, style, order, output))
    } else {
        write(range, style, order, output)
    };
    match result {
        // Unwrapped, so that a broken pipe is recognized.
        Err(WriteError::Io(error)) => Err(error.into()),
        result => Ok(result?),
    }
}

/// In JSON the number is always a string, so that its type does not depend on its magnitude.
pub fn print_number(key: &str, number: impl Display, output: &mut Output) -> Result<()> {
    let text = number.to_string();
    output.print_report(&json!({ key: text }), |output| writeln!(output, "{text}"))
}

#[derive(Serialize)]
struct CheckReport {
    number: String,
    #[serde(flatten)]
    check: Check,
}

/// Builds each report only when it is printed, since there may be millions.
struct CheckReports<'a> {
    numbers: &'a [Number],
    single_digits: SingleDigits,
}

impl CheckReports<'_> {
    fn iter_reports(&self) -> impl Iterator<Item = CheckReport> {
        self.numbers.iter().map(|number| CheckReport {
            number: number.to_string(),
            check: stepping::check(number, self.single_digits),
        })
    }
}

impl Serialize for CheckReports<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.iter_reports())
    }
}

pub fn print_checks(
    numbers: &[Number],
    single_digits: SingleDigits,
    output: &mut Output,
) -> Result<CommandStatus> {
    let reports = CheckReports { numbers, single_digits };
    output.print_report(&reports, |output| {
        let success = output.apply_style(TextStyle::Success, "is stepping");
        let failure = output.apply_style(TextStyle::Failure, "is not stepping");
        for report in reports.iter_reports() {
            let verdict = if report.check.stepping { &success } else { &failure };
            writeln!(output, "{} {verdict}: {}", report.number, format_reason(&report))?;
        }
        Ok(())
    })?;
    Ok(numbers.iter().all(|number| stepping::check(number, single_digits).stepping).into())
}

fn format_reason(CheckReport { number, check }: &CheckReport) -> String {
    let differences = format!("{:+}", check.differences.iter().format(" "));
    match check.first_misstep {
        Some(index) => {
            let digits = number.trim_prefix('-').as_bytes();
            let left = char::from(digits[index]);
            let right = char::from(digits[index + 1]);
            let distance = check.differences[index].abs();
            format!("{differences} ({left} and {right} differ by {distance})")
        }
        None if !differences.is_empty() => differences,
        None if check.stepping => "a single digit".to_owned(),
        None => "a single digit, which counts only with --single-digits".to_owned(),
    }
}

pub fn print_comparison(range: &Range, timings: &[Timing], output: &mut Output) -> Result<()> {
    let [low, high] = range.bounds().map(ToString::to_string);
    let subject =
        [&low, &high].map(|bound| cli::truncate_text(bound, MAX_BOUND_CHARACTERS)).join(" to ");
    output.print_report(&json!({ "low": low, "high": high, "styles": timings }), |output| {
        cli::print_timings(timings, &subject, output)
    })
}
