//! The results as one HTML page, with no scripts and no external resources.
//!
//! The `markup` templates escape every string, except the style sheet.

mod blunder_chart;
mod heat_map;

use std::io::{self, Write};

use itertools::Itertools;

use self::blunder_chart::BlunderChart;
use self::heat_map::HeatMap;
use super::standings_table::{LEGEND, format_summary, list_columns};
use super::{Disqualified, EntrySource, Results, SkippedPath, Standing};
use crate::text::escape_control_characters;

const STYLE_SHEET: &str = include_str!("style.css");
const CONTENT_SECURITY_POLICY: &str = "default-src 'none'; style-src 'unsafe-inline'";
/// The characters after which a name may wrap.
const WORD_SEPARATORS: [char; 3] = ['_', '/', '.'];

impl Results {
    /// Writes a page for the contestants. It shows `command` as the way to reproduce the contest.
    ///
    /// # Errors
    /// If `writer` fails.
    pub fn write_report(&self, command: &str, writer: &mut dyn Write) -> io::Result<()> {
        writeln!(writer, "{}", Page { results: self, command })
    }
}

markup::define! {
    Page<'a>(results: &'a Results, command: &'a str) {
        @markup::doctype()
        html[lang = "en"] {
            head {
                meta[charset = "utf-8"];
                meta[name = "viewport", content = "width=device-width, initial-scale=1"];
                meta["http-equiv" = "Content-Security-Policy", content = CONTENT_SECURITY_POLICY];
                title { "Stones contest" }
                style { @markup::raw(STYLE_SHEET) }
            }
            body {
                h1 { "Stones contest" }
                p { @format_summary(results) }
                @if !results.standings.is_empty() {
                    @StandingsSection { standings: &results.standings }
                }
                @if results.standings.len() > 1 {
                    @HeatMap { results }
                    @BlunderSection { standings: &results.standings }
                }
                @if !results.disqualified.is_empty() {
                    @DisqualifiedSection { entries: &results.disqualified }
                }
                @let sources = results.list_sources();
                @if !sources.is_empty() {
                    @SourcesSection { sources: &sources }
                }
                @if !results.skipped.is_empty() {
                    @SkippedSection { skipped_paths: &results.skipped }
                }
                h2 { "To reproduce this contest" }
                pre { @escape_lines(command) }
            }
        }
    }

    StandingsSection<'a>(standings: &'a [Standing]) {
        @let columns = list_columns(standings);
        h2 { "Standings" }
        p { @LEGEND }
        div.scroll {
            table.standings {
                thead {
                    tr {
                        @for column in &columns {
                            th[class = column.is_numeric.then_some("number")] { @column.heading }
                        }
                    }
                }
                tbody {
                    @for standing in *standings {
                        tr {
                            @for column in &columns {
                                @let cell = (column.format_cell)(standing);
                                @if column.is_numeric {
                                    td.number { @cell }
                                } else {
                                    td { @EntryName { name: &cell } }
                                }
                            }
                        }
                    }
                }
            }
        }
    }

    BlunderSection<'a>(standings: &'a [Standing]) {
        h2 { "Blunders through the game" }
        p { "The blunder rate in won positions, by the stones remaining." }
        div.charts {
            @for standing in *standings { @BlunderChart { standing } }
        }
    }

    DisqualifiedSection<'a>(entries: &'a [Disqualified]) {
        h2 { "Disqualified" }
        p { "Their games do not count." }
        @for Disqualified { name, fault, .. } in *entries {
            section.fault {
                h3 { @WrappingName { name } ": " @fault.reason.to_string() }
                p { @escape_lines(&fault.detail) " " @fault.hint }
                @if !fault.stderr.is_empty() {
                    pre { @escape_lines(&fault.stderr) }
                }
            }
        }
    }

    SourcesSection<'a>(sources: &'a [(&'a str, &'a EntrySource)]) {
        h2 { "Sources" }
        p { "The file and the function that each entry runs." }
        ul {
            @for (name, source) in *sources {
                li { b { @WrappingName { name } } ": " @WrappingName { name: &source.to_string() } }
            }
        }
    }

    SkippedSection<'a>(skipped_paths: &'a [SkippedPath]) {
        h2 { "Skipped" }
        p { "These files were not entered." }
        ul {
            @for SkippedPath { path, reason } in *skipped_paths {
                li { b { @WrappingName { name: path } } ": " @escape_lines(reason) }
            }
        }
    }

    EntryName<'a>(name: &'a str) {
        span.entry[title = name] { @WrappingName { name } }
    }

    WrappingName<'a>(name: &'a str) {
        @for (index, word) in name.split_inclusive(WORD_SEPARATORS).enumerate() {
            @if index > 0 { wbr; }
            @word
        }
    }
}

/// Escapes the control characters other than newlines, which HTML escaping leaves as they are.
fn escape_lines(text: &str) -> String {
    text.lines().map(|line| escape_control_characters(&line.replace('\t', "    "))).join("\n")
}
