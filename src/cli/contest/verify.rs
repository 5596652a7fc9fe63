//! The `verify` subcommand of `stones`.

use std::ffi::OsString;
use std::io::{self, Write};
use std::time::Duration;

use anyhow::{Result, bail};
use serde::Serialize;

use super::entry_args::{EntryArgs, add_remedy};
use super::standings::{
    print_entry_table, print_fault, print_named_fault, print_skipped, print_sources,
};
use crate::Seed;
use crate::cli::{
    CommandStatus, Output, Progress, Seeded, TextStyle, format_alternatives, format_count,
};
use crate::contest::standings_table::EntryColumn;
use crate::contest::{self, Assessment, Blunder, EntryConfig, EntrySource, Field, SkippedPath};
use crate::process::interrupt;
use crate::verify::Verdict;

#[derive(clap::Args)]
pub struct VerifyEntriesArgs {
    /// An entry or a directory of entries, as for `tournament`
    #[arg(value_name = "ENTRY", required = true)]
    entries: Vec<OsString>,
    #[command(flatten)]
    entry_args: EntryArgs,
}

#[derive(Serialize)]
struct EntryReport {
    verdict: Verdict,
    legal: bool,
    perfect: bool,
    /// Always false: a slow entry plays the same games as a fast one.
    sampled: bool,
    source: Option<EntrySource>,
    #[serde(flatten)]
    assessment: Assessment,
}

impl EntryReport {
    fn new(assessment: Assessment, source: Option<EntrySource>) -> Self {
        Self {
            verdict: assessment.get_verdict(),
            legal: assessment.is_legal(),
            perfect: assessment.is_perfect(),
            sampled: false,
            source,
            assessment,
        }
    }
}

#[derive(Serialize)]
struct FieldReport {
    verdict: Verdict,
    entries: Vec<EntryReport>,
    skipped: Vec<SkippedPath>,
}

impl FieldReport {
    fn list_sources(&self) -> Vec<(&str, &EntrySource)> {
        let entries = self.entries.iter();
        entries
            .filter_map(|entry| Some((&*entry.assessment.name, entry.source.as_ref()?)))
            .collect()
    }
}

/// The JSON for a field of one entry has that entry's keys at its top level.
#[derive(Serialize)]
struct SingleEntryReport<'a> {
    #[serde(flatten)]
    entry: &'a EntryReport,
    skipped: &'a [SkippedPath],
}

impl VerifyEntriesArgs {
    pub fn run(&self, seed: Seed, output: &mut Output) -> Result<CommandStatus> {
        let config = self.entry_args.build_entry_config();
        let report = self.verify_field(config, seed)?;
        if let [entry] = &report.entries[..] {
            let json = SingleEntryReport { entry, skipped: &report.skipped };
            output.print_report(&Seeded { report: json, seed: Some(seed) }, |output| {
                print_entry(&entry.assessment, config.game_time, seed, output)?;
                print_sources(report.list_sources(), output)?;
                print_skipped(&report.skipped, output)
            })?;
        } else {
            output.print_report(&Seeded { report: &report, seed: Some(seed) }, |output| {
                print_table(&report.entries, seed, output)?;
                print_sources(report.list_sources(), output)?;
                print_skipped(&report.skipped, output)
            })?;
        }
        Ok(report.verdict.into())
    }

    fn verify_field(&self, config: EntryConfig, seed: Seed) -> Result<FieldReport> {
        let _signal_guard = interrupt::defer_signals()?;
        let field =
            Progress::run_task("Loading", |_| Field::gather_with_config(&self.entries, &config))
                .map_err(add_remedy)?;
        if field.entries.is_empty() {
            print_skipped(&field.skipped_paths, &mut Output::from_stderr())?;
            bail!("verify needs at least 1 entry, got 0");
        }

        let assessments = Progress::run_task("Verifying", |progress| {
            contest::verify_entries(&field, config, seed, &|finished_count, total_count| {
                progress.set_position(finished_count, total_count);
            })
        });
        let mut entries = Vec::new();
        for (assessment, entry) in assessments.map_err(add_remedy)?.into_iter().zip(&field.entries)
        {
            entries.push(EntryReport::new(assessment, entry.source.clone()));
        }
        let verdict = Verdict::combine(entries.iter().map(|entry| entry.verdict));
        Ok(FieldReport { verdict, entries, skipped: field.skipped_paths.clone() })
    }
}

fn print_entry(
    assessment: &Assessment,
    game_time: Duration,
    seed: Seed,
    output: &mut Output,
) -> io::Result<()> {
    let games = format_count(assessment.games, "game");
    let moves = format_count(assessment.positions, "move");
    let name = &assessment.name;
    output.print_paragraph(format_args!("{name}: {games} and {moves} (seed {seed})."))?;

    if assessment.get_verdict() == Verdict::Unchecked
        && let Some(fault) = &assessment.fault
    {
        writeln!(output, "Unchecked: {}", fault.reason)?;
        return print_fault(fault, output);
    }
    writeln!(output, "Legal: {}", format_boolean(assessment.is_legal(), output))?;
    if let Some(fault) = &assessment.fault {
        writeln!(output, "  {}", fault.reason)?;
        print_fault(fault, output)?;
    }
    writeln!(output, "Perfect: {}", format_boolean(assessment.is_perfect(), output))?;
    // An illegal entry has played too few games for its blunder to be the smallest.
    if !assessment.is_legal() {
        return Ok(());
    }
    if let Some(blunder) = &assessment.blunder {
        print_blunder(blunder, output)?;
    }
    if let Some(duration) = assessment.game_seconds.map(format_seconds) {
        writeln!(output, "Time for a game: {duration} of {game_time:?}")?;
    }
    if !assessment.stderr.is_empty() {
        writeln!(output, "The end of its stderr:")?;
    }
    output.print_excerpt(&assessment.stderr)
}

fn format_boolean(value: bool, output: &Output) -> String {
    if value {
        output.apply_style(TextStyle::Success, "yes")
    } else {
        output.apply_style(TextStyle::Failure, "no")
    }
}

fn print_blunder(blunder: &Blunder, output: &mut Output) -> io::Result<()> {
    let Blunder { position, take, winning_takes } = blunder;
    let winning_takes = format_alternatives(winning_takes);
    output.print_paragraph(format_args!("  It took {take} where {winning_takes} wins, {position}."))
}

fn print_table(entries: &[EntryReport], seed: Seed, output: &mut Output) -> io::Result<()> {
    output.print_paragraph(format_args!("{} entries (seed {seed}).", entries.len()))?;
    writeln!(output)?;
    let columns: Vec<EntryColumn<EntryReport>> = vec![
        EntryColumn::new_text("Entry", |entry| entry.assessment.name.clone()),
        EntryColumn::new_text("Verdict", |entry| entry.verdict.to_string()),
        EntryColumn::new_text("Fault or smallest blunder", summarize_failure),
        EntryColumn::new_numeric("Game time", |entry| {
            entry.assessment.game_seconds.map_or_default(format_seconds)
        }),
    ];
    print_entry_table(columns, entries, output)?;

    for EntryReport { assessment, .. } in entries {
        if let Some(fault) = &assessment.fault {
            print_named_fault(&assessment.name, fault, output)?;
        }
    }
    Ok(())
}

fn format_seconds(seconds: f64) -> String {
    format!("{:.1?}", Duration::from_secs_f64(seconds))
}

fn summarize_failure(entry: &EntryReport) -> String {
    match (&entry.assessment.fault, &entry.assessment.blunder) {
        (Some(fault), _) => fault.reason.to_string(),
        (None, Some(Blunder { position, take, .. })) => {
            let max_take = position.rules().max_take;
            format!("took {take} at remaining={} max={max_take}", position.remaining())
        }
        (None, None) => String::new(),
    }
}
