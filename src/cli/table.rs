//! Text tables.

use std::io::{self, Write};

use comfy_table::{CellAlignment, ColumnConstraint, ContentArrangement};

use super::output::LINE_WIDTH;
use super::{Output, TextStyle};

/// The spaces between two columns.
pub(super) const COLUMN_GAP: usize = 2;
const MIN_WRAPPED_WIDTH: u16 = 20;

pub struct Column {
    heading: String,
    alignment: CellAlignment,
    can_wrap: bool,
}

impl Column {
    /// Left-aligned, and never wrapped.
    pub fn new_text(heading: impl Into<String>) -> Self {
        Self { heading: heading.into(), alignment: CellAlignment::Left, can_wrap: false }
    }

    /// Right-aligned, and never wrapped.
    pub fn new_numeric(heading: impl Into<String>) -> Self {
        Self { alignment: CellAlignment::Right, ..Self::new_text(heading) }
    }

    /// Left-aligned, and wrapped so that the table fits the line width.
    pub fn new_wrapping(heading: impl Into<String>) -> Self {
        Self { can_wrap: true, ..Self::new_text(heading) }
    }
}

pub struct Table(comfy_table::Table);

impl Table {
    pub fn new(columns: impl IntoIterator<Item = Column>) -> Self {
        let columns: Vec<Column> = columns.into_iter().collect();
        let mut table = comfy_table::Table::new();
        table.load_style(comfy_table::presets::NOTHING);
        table.set_content_arrangement(ContentArrangement::Dynamic);
        // The gap after the last column is trimmed.
        table.set_width((LINE_WIDTH + COLUMN_GAP) as u16);
        table.set_header(columns.iter().map(|column| &column.heading));
        for (table_column, column) in table.column_iter_mut().zip(&columns) {
            table_column.set_padding((0, COLUMN_GAP as u16));
            table_column.set_cell_alignment(column.alignment);
            table_column.set_constraint(if column.can_wrap {
                ColumnConstraint::LowerBoundary(comfy_table::Width::Fixed(MIN_WRAPPED_WIDTH))
            } else {
                ColumnConstraint::ContentWidth
            });
        }
        Self(table)
    }

    pub fn add_row(&mut self, cells: impl IntoIterator<Item = String>) {
        self.0.add_row(cells);
    }

    pub fn print_to(&self, output: &mut Output) -> io::Result<()> {
        let text = self.0.trim_fmt();
        let (headings, rows) = text.split_once('\n').unwrap_or((&text, ""));
        writeln!(output, "{}\n{rows}", output.apply_style(TextStyle::Heading, headings))
    }
}
