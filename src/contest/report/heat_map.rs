//! The report's table of wins for each pair, coloured by the share of games won.

use std::ops::Range;

use super::EntryName;
use crate::contest::Results;
use crate::text::format_thousands;

/// Up to this many entries, the cells are large.
const MAX_SMALL_FIELD_ENTRIES: usize = 12;
/// The digits that fit across a printed page, beside the names.
const MAX_DIGITS_PER_ROW: usize = 80;
const WIN_COLOR: &str = "29 111 184";
const LOSS_COLOR: &str = "240 140 40";
const MAX_OPACITY: f64 = 0.5;

markup::define! {
    HeatMap<'a>(results: &'a Results) {
        h2 { "Who beat whom" }
        p {
            "Games won by the row against the column, out of "
            @format_thousands(results.count_games_per_pair())
            ". Blue is more than half, and orange is less."
        }
        @for columns in split_columns(results) {
            div.scroll { @HeatMapTable { results, columns } }
        }
    }

    HeatMapTable<'a>(results: &'a Results, columns: Range<usize>) {
        @let standings = &results.standings;
        @let size_class = if standings.len() <= MAX_SMALL_FIELD_ENTRIES { "small" } else { "large" };
        table[class = format!("heat-map {size_class}-field")] {
            thead {
                tr {
                    th.name {}
                    @for index in columns.clone() {
                        th[scope = "col", title = &standings[index].name] { @{index + 1} }
                    }
                }
            }
            tbody {
                @for (index, standing) in standings.iter().enumerate() {
                    tr {
                        th.name[scope = "row"] {
                            div {
                                @EntryName { name: &standing.name }
                                b { @{index + 1} }
                            }
                        }
                        @for &win_count in &standing.wins_against[columns.clone()] {
                            @Cell { win_count, game_count: results.count_games_per_pair() }
                        }
                    }
                }
            }
        }
    }

    Cell(win_count: Option<u64>, game_count: u64) {
        @if let Some(win_count) = *win_count {
            td[style = format_cell_style(win_count, *game_count)] { @win_count }
        } else {
            td {}
        }
    }
}

/// Splits the column indexes into tables that each fit a printed page.
fn split_columns(results: &Results) -> Vec<Range<usize>> {
    let entry_count = results.standings.len();
    let max_cell_value = results.count_games_per_pair().max(entry_count as u64);
    let max_column_count = MAX_DIGITS_PER_ROW / max_cell_value.to_string().len();
    let column_count = entry_count.div_ceil(entry_count.div_ceil(max_column_count));
    let starts = (0..entry_count).step_by(column_count);
    starts.map(|start| start..entry_count.min(start + column_count)).collect()
}

/// The opacity grows with the distance from an even result. The table's grey shows through.
fn format_cell_style(win_count: u64, game_count: u64) -> String {
    let loss_count = game_count - win_count;
    let color = if win_count > loss_count { WIN_COLOR } else { LOSS_COLOR };
    let opacity = MAX_OPACITY * win_count.abs_diff(loss_count) as f64 / game_count.max(1) as f64;
    format!("background:rgb({color}/{opacity:.2})")
}
