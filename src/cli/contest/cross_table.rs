//! Printing the result of each pair: as counts if they fit the line, or else as one symbol each.

use std::cmp::Ordering;
use std::io;
use std::ops::Range;

use crate::cli::output::LINE_WIDTH;
use crate::cli::table::COLUMN_GAP;
use crate::cli::{Column, Output, Table, format_thousands};
use crate::contest::{Results, Standing};

const MAX_NAME_WIDTH: usize = 19;
/// The width of the row number and the name, with the gap between them.
const LABEL_WIDTH: usize = 3 + COLUMN_GAP + MAX_NAME_WIDTH;
const SYMBOLS_PER_GROUP: usize = 5;
const SYMBOLS_PER_LINE: usize =
    (LINE_WIDTH - LABEL_WIDTH) / (COLUMN_GAP + SYMBOLS_PER_GROUP) * SYMBOLS_PER_GROUP;

pub fn print_cross_table(results: &Results, output: &mut Output) -> io::Result<()> {
    let standings = &results.standings;
    let game_count = results.count_games_per_pair();
    let cell_width = game_count.max(standings.len() as u64).to_string().len();
    if LABEL_WIDTH + standings.len() * (COLUMN_GAP + cell_width) <= LINE_WIDTH {
        let game_count = format_thousands(game_count);
        output.print_heading(format_args!(
            "Games won by the row against the column, out of {game_count}"
        ))?;
        return print_counts(standings, output);
    }

    output.print_heading("The row won more (+), as many (=) or fewer (-) games than the column")?;
    for start in (0..standings.len()).step_by(SYMBOLS_PER_LINE) {
        let columns = start..standings.len().min(start + SYMBOLS_PER_LINE);
        print_symbols(standings, columns, game_count, output)?;
    }
    Ok(())
}

fn print_counts(standings: &[Standing], output: &mut Output) -> io::Result<()> {
    let headers = (1..=standings.len()).map(|number| Column::new_numeric(number.to_string()));
    let format_cell = |wins: &Option<u64>| wins.map_or("-".to_owned(), |wins| wins.to_string());
    let format_row = |standing: &Standing| standing.wins_against.iter().map(format_cell).collect();
    print_rows(standings, headers.collect(), &format_row, output)
}

/// Each group of symbols is headed by the number of its first column.
fn print_symbols(
    standings: &[Standing],
    columns: Range<usize>,
    game_count: u64,
    output: &mut Output,
) -> io::Result<()> {
    let group_starts = columns.clone().step_by(SYMBOLS_PER_GROUP);
    let headers = group_starts.map(|index| Column::new_text((index + 1).to_string()));
    let format_group =
        |group: &[Option<u64>]| group.iter().map(|&wins| get_symbol(wins, game_count)).collect();
    let format_row = |standing: &Standing| {
        standing.wins_against[columns.clone()].chunks(SYMBOLS_PER_GROUP).map(format_group).collect()
    };
    print_rows(standings, headers.collect(), &format_row, output)
}

fn get_symbol(win_count: Option<u64>, game_count: u64) -> char {
    match win_count.map(|win_count| win_count.cmp(&(game_count - win_count))) {
        Some(Ordering::Greater) => '+',
        Some(Ordering::Equal) => '=',
        Some(Ordering::Less) => '-',
        None => '.',
    }
}

fn print_rows(
    standings: &[Standing],
    headers: Vec<Column>,
    format_row: &dyn Fn(&Standing) -> Vec<String>,
    output: &mut Output,
) -> io::Result<()> {
    let label_headers = [Column::new_numeric(""), Column::new_text("")];
    let mut table = Table::new(label_headers.into_iter().chain(headers));
    for (index, standing) in standings.iter().enumerate() {
        let label = [(index + 1).to_string(), shorten_name(&standing.name)];
        table.add_row(label.into_iter().chain(format_row(standing)));
    }
    table.print_to(output)
}

/// Removes the middle of a long name, because similar names may differ at either end.
fn shorten_name(name: &str) -> String {
    const KEPT_PER_END: usize = (MAX_NAME_WIDTH - "...".len()) / 2;
    let characters: Vec<char> = name.chars().collect();
    if characters.len() <= MAX_NAME_WIDTH {
        return name.to_owned();
    }
    let start = String::from_iter(&characters[..KEPT_PER_END]);
    let end = String::from_iter(&characters[characters.len() - KEPT_PER_END..]);
    format!("{start}...{end}")
}
