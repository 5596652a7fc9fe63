//! The timing table of `compare`.

use std::io::{self, Write};
use std::time::Duration;

use super::{Column, Output, Table, format_count, format_thousands};
use crate::style::Timing;

/// The resolution of the timer, which keeps every ratio finite.
const MIN_SECONDS: f64 = 1e-9;

/// Prints how many solutions agree on the input that `subject` describes, and their times.
pub fn print_timings(timings: &[Timing], subject: &str, output: &mut Output) -> io::Result<()> {
    let medians: Vec<f64> = timings.iter().filter_map(|timing| timing.seconds).collect();
    output.print_paragraph(match medians.len() {
        0 => format!("No style can be timed on {subject}."),
        1 => format!("Only one style can be timed on {subject}."),
        count => format!("{} agree on {subject}.", format_count(count, "style")),
    })?;
    writeln!(output)?;

    let fastest_seconds = medians.into_iter().fold(f64::INFINITY, f64::min).max(MIN_SECONDS);
    let mut table = Table::new([
        Column::new_text("Style"),
        Column::new_wrapping("Idea"),
        Column::new_numeric("Lines"),
        Column::new_numeric("Median"),
        Column::new_numeric("Spread"),
        Column::new_numeric("Ratio"),
    ]);
    for timing in timings {
        let mut cells = vec![timing.name.clone(), timing.idea.to_owned(), timing.lines.to_string()];
        cells.extend(format_measurements(timing, fastest_seconds));
        table.add_row(cells);
    }
    table.print_to(output)?;

    let mut notes = Vec::new();
    for timing in timings {
        if let Some(reason) = &timing.skipped {
            notes.push(format!("Skipped {}: {reason}.", timing.name));
        }
    }
    if cfg!(debug_assertions) {
        notes.push("This is a debug build: use `cargo run --release` for fair times.".to_owned());
    }
    if !notes.is_empty() {
        writeln!(output)?;
    }
    notes.iter().try_for_each(|note| output.print_paragraph(note))
}

/// Formats the median, the spread as a percentage of it, and its ratio to the fastest.
fn format_measurements(timing: &Timing, fastest_seconds: f64) -> [String; 3] {
    let Some(seconds) = timing.seconds else {
        return ["skipped".to_owned(), String::new(), String::new()];
    };
    let seconds = seconds.max(MIN_SECONDS);
    let spread = match timing.spread_seconds {
        Some(spread_seconds) => format!("±{:.0}%", 100.0 * spread_seconds / seconds),
        None => "1 run".to_owned(),
    };
    let ratio = seconds / fastest_seconds;
    let ratio = if ratio < 100.0 { format!("{ratio:.1}") } else { format_thousands(ratio.round()) };
    [format!("{:.1?}", Duration::from_secs_f64(seconds)), spread, format!("{ratio}x")]
}
