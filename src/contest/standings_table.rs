//! The text of the standings, which the terminal and the HTML report share.

use super::{Results, Standing};
use crate::text::{format_count, format_percentage, format_thousands};

pub const LEGEND: &str = "A win is 3 points and a loss 1. A blunder turns a won position into a \
    lost one, and the rate is out of all won positions. An entry is perfect from the pile at and \
    below which it made none.";

/// A column of a table that has a `Row` for each entry.
pub struct EntryColumn<Row> {
    pub heading: &'static str,
    pub is_numeric: bool,
    pub format_cell: fn(&Row) -> String,
}

impl<Row> EntryColumn<Row> {
    pub fn new_text(heading: &'static str, format_cell: fn(&Row) -> String) -> Self {
        Self { heading, is_numeric: false, format_cell }
    }

    pub fn new_numeric(heading: &'static str, format_cell: fn(&Row) -> String) -> Self {
        Self { heading, is_numeric: true, format_cell }
    }
}

pub fn list_columns(standings: &[Standing]) -> Vec<EntryColumn<Standing>> {
    let new_numeric = EntryColumn::<Standing>::new_numeric;
    let mut columns = vec![
        new_numeric("Rank", |standing| standing.rank.to_string()),
        EntryColumn::new_text("Entry", |standing| standing.name.clone()),
        new_numeric("Points", |standing| format_thousands(standing.points)),
        new_numeric("Won", |standing| format_thousands(standing.wins)),
        new_numeric("Lost", |standing| format_thousands(standing.losses)),
        new_numeric("Blunders", |standing| format_thousands(standing.blunders)),
        new_numeric("Rate", format_blunder_rate),
        new_numeric("Perfect from", format_perfect_pile),
    ];
    if standings.iter().any(|standing| standing.clamped > 0) {
        columns.push(new_numeric("Clamped", |standing| format_thousands(standing.clamped)));
    }
    columns
}

/// Formats the size of the contest, and its seed.
pub fn format_summary(results: &Results) -> String {
    let rounds = format_count(results.rounds, "round");
    let games = format_count(results.games, "game");
    let moves = format_count(results.moves, "move");
    format!("{rounds}: {games} and {moves}. Seed {}.", results.seed)
}

fn format_blunder_rate(standing: &Standing) -> String {
    let total = standing.blunder_stats.total();
    format_percentage(total.blunders as usize, total.chances as usize)
}

/// Formats the pile at and below which the entry made no blunder.
fn format_perfect_pile(standing: &Standing) -> String {
    match standing.blunder_stats.nearest_blunder {
        Some(pile) => format!("{} left", pile - 1),
        None if standing.blunder_stats.total().chances == 0 => "untested".to_owned(),
        None => "the start".to_owned(),
    }
}
