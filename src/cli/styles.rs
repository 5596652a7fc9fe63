//! Printing styles and strategies by name.

use std::io::Write;

use anyhow::Result;
use itertools::Itertools;
use serde::Serialize;
use serde_json::json;

use super::Output;
use crate::Seed;
use crate::style::{self, Style};

/// What the `styles` subcommand prints.
pub(super) struct StyleList {
    solvers: Vec<Style<()>>,
    strategies: Vec<Style<()>>,
}

#[derive(Serialize)]
struct StyleSummary {
    name: String,
    kind: &'static str,
    idea: &'static str,
}

impl StyleList {
    pub fn new<Solver, Strategy>(
        solvers: &[Style<Solver>],
        strategies: &[Style<Strategy>],
    ) -> Self {
        Self {
            solvers: solvers.iter().map(Style::erase_implementation).collect(),
            strategies: strategies.iter().map(Style::erase_implementation).collect(),
        }
    }

    pub fn print_summaries(&self, output: &mut Output) -> Result<()> {
        let mut summaries = Vec::new();
        for (kind, styles) in [("style", &self.solvers), ("strategy", &self.strategies)] {
            for style in styles {
                summaries.push(StyleSummary { name: style.name(), kind, idea: style.idea() });
            }
        }
        let name_width = summaries.iter().map(|summary| summary.name.len()).max().unwrap_or(0);
        output.print_report(&summaries, |output| {
            for StyleSummary { name, kind, idea } in &summaries {
                writeln!(output, "{name:name_width$}  {kind:8}  {idea}")?;
            }
            Ok(())
        })
    }

    pub fn print_source(&self, name: &str, output: &mut Output) -> Result<()> {
        let styles = [self.solvers.as_slice(), &self.strategies].concat();
        let name = style::find(&styles, name)?.name();
        // A solver and a strategy may have the same name.
        let matching_styles = styles.iter().filter(|style| style.name() == name);
        let source = matching_styles.map(|style| style.source).join("\n");
        output.print_report(&json!({ "name": name, "source": source }), |output| {
            write!(output, "{source}")
        })
    }
}

/// Formats the strategies of a game, and its seed if anything in it is random.
pub fn format_game_header([first, second]: &[String; 2], seed: Option<Seed>) -> String {
    format!("First: {first}. Second: {second}.{}", format_seed_suffix(seed))
}

/// Formats ` Seed 52.` for the end of a paragraph, or nothing.
pub fn format_seed_suffix(seed: Option<Seed>) -> String {
    seed.map_or_default(|seed| format!(" Seed {seed}."))
}
