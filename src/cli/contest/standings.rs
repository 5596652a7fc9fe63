//! Printing the results of a contest.

use std::io::{self, Write};

use anyhow::Result;

use super::cross_table::print_cross_table;
use crate::cli::output::LINE_WIDTH;
use crate::cli::table::COLUMN_GAP;
use crate::cli::{Column, Output, Table, TextStyle, escape_control_characters};
use crate::contest::standings_table::{EntryColumn, LEGEND, format_summary, list_columns};
use crate::contest::{Disqualified, EntrySource, Fault, Results, SkippedPath, hint};

pub fn print_results(results: &Results, output: &mut Output) -> Result<()> {
    output.print_report(results, |output| {
        output.print_paragraph(format_summary(results))?;
        if !results.standings.is_empty() {
            writeln!(output)?;
            print_entry_table(list_columns(&results.standings), &results.standings, output)?;
            writeln!(output)?;
            output.print_paragraph(LEGEND)?;
        }
        if results.standings.len() > 1 {
            print_cross_table(results, output)?;
        }
        print_disqualified(&results.disqualified, output)?;
        print_sources(results.list_sources(), output)?;
        print_skipped(&results.skipped, output)
    })
}

/// The first text column holds the names, which are never shortened. If they do not fit, they go
/// last, where they displace no other cell.
pub fn print_entry_table<Row>(
    mut columns: Vec<EntryColumn<Row>>,
    rows: &[Row],
    output: &mut Output,
) -> io::Result<()> {
    let table_width: usize = columns.iter().map(|column| measure_width(column, rows)).sum();
    if table_width - COLUMN_GAP > LINE_WIDTH
        && let Some(name_index) = columns.iter().position(|column| !column.is_numeric)
    {
        columns[name_index..].rotate_left(1);
    }

    let mut table = Table::new(columns.iter().map(|column| {
        let create_column = if column.is_numeric { Column::new_numeric } else { Column::new_text };
        create_column(column.heading)
    }));
    for row in rows {
        table.add_row(columns.iter().map(|column| (column.format_cell)(row)));
    }
    table.print_to(output)
}

/// Includes the gap after the column.
fn measure_width<Row>(column: &EntryColumn<Row>, rows: &[Row]) -> usize {
    let cell_widths = rows.iter().map(column.format_cell).map(|cell| cell.chars().count());
    cell_widths.fold(column.heading.len(), usize::max) + COLUMN_GAP
}

fn print_disqualified(entries: &[Disqualified], output: &mut Output) -> io::Result<()> {
    if !entries.is_empty() {
        output.print_heading("Disqualified (their games do not count)")?;
    }
    for Disqualified { name, fault, .. } in entries {
        print_named_fault(name, fault, output)?;
    }
    Ok(())
}

pub fn print_named_fault(name: &str, fault: &Fault, output: &mut Output) -> io::Result<()> {
    writeln!(output, "\n{name}: {}", output.apply_style(TextStyle::Failure, fault.reason))?;
    print_fault(fault, output)
}

pub fn print_fault(fault: &Fault, output: &mut Output) -> io::Result<()> {
    for line in fault.detail.lines() {
        output.print_paragraph(format_args!("  {}", escape_control_characters(line)))?;
    }
    if let Some(hint) = fault.hint {
        let is_clampable = hint == hint::ZERO_TAKE;
        let remedy = if is_clampable { " `tournament --clamp` lets it play as it is." } else { "" };
        output.print_paragraph(format_args!("  {hint}{remedy}"))?;
    }
    output.print_excerpt(&fault.stderr)
}

/// Prints the source of each entry whose name does not identify it.
pub fn print_sources(
    mut sources: Vec<(&str, &EntrySource)>,
    output: &mut Output,
) -> io::Result<()> {
    sources.retain(|(name, source)| !source.is_identified_by(name));
    if !sources.is_empty() {
        output.print_heading("Sources")?;
    }
    for (name, source) in sources {
        output.print_paragraph(format_args!("  {name}: {source}"))?;
    }
    Ok(())
}

pub fn print_skipped(skipped_paths: &[SkippedPath], output: &mut Output) -> io::Result<()> {
    if !skipped_paths.is_empty() {
        output.print_heading("Skipped")?;
    }
    for SkippedPath { path, reason } in skipped_paths {
        output.print_paragraph(format_args!("  {path}: {}", escape_control_characters(reason)))?;
    }
    Ok(())
}
