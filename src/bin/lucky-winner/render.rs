//! Printing a game and a solution.

use std::fmt::NumBuffer;
use std::io::{self, Write};

use anyhow::Result;
use weekly_challenge::Seed;
use weekly_challenge::cli::{self, Output, Seeded};
use weekly_challenge::coins::{Coin, End, GameReport, Position, Reading, Solution};
use weekly_challenge::coins::{SolutionReport, Unit};
use weekly_challenge::game::{Record, Seat};

pub fn print_game(
    report: &GameReport,
    unit: Unit,
    seed: Option<Seed>,
    output: &mut Output,
) -> Result<()> {
    output.print_report(&Seeded { report, seed }, |output| {
        let label = format!("{}:", cli::format_count(report.count, "coin"));
        print_coins(label, report.coins.coins(), unit, output)?;
        output.print_paragraph(cli::format_game_header(&report.strategies, seed))?;
        print_transcript(&report.moves, unit, output)?;
        output.print_heading(format_result(report.first, report.second, unit))?;
        let first = unit.format_amount(report.best.first);
        let second = unit.format_amount(report.best.second);
        output.print_paragraph(format!(
            "Best play gives the first player {first} and the second {second}."
        ))
    })
}

pub fn print_solution<T>(
    solution: Solution,
    &Reading { count, unit, .. }: &Reading<T>,
    moves: Option<Record<Position>>,
    output: &mut Output,
) -> Result<()> {
    let report = SolutionReport { count, solution, moves };
    output.print_report(&report, |output| {
        writeln!(output, "Coins   {}", cli::format_thousands(count))?;
        writeln!(output, "First   {}", unit.format_amount(solution.first))?;
        writeln!(output, "Second  {}", unit.format_amount(solution.second))?;
        writeln!(output, "Margin  {}", unit.format_amount(solution.margin))?;
        let winner = solution.winner.seat().map_or("draw".to_owned(), |seat| seat.to_string());
        writeln!(output, "Winner  {winner}")?;
        if let Some(record) = &report.moves {
            print_transcript(record, unit, output)?;
        }
        Ok(())
    })
}

/// Formats `The first player wins, £3.06 to 82p.`
pub fn format_result(first: Coin, second: Coin, unit: Unit) -> String {
    let max_total = unit.format_amount(first.max(second));
    if first == second {
        return format!("A draw, at {max_total} each.");
    }
    let seat = if first > second { Seat::First } else { Seat::Second };
    format!("The {seat} player wins, {max_total} to {}.", unit.format_amount(first.min(second)))
}

/// Wraps the row itself, since `print_paragraph` would hold millions of amounts in memory.
pub fn print_coins(
    label: String,
    coins: &[Coin],
    unit: Unit,
    output: &mut Output,
) -> io::Result<()> {
    let mut line = label;
    for &coin in coins {
        let old_length = line.len();
        line.push(' ');
        unit.append_amount(coin, &mut line);
        if line.len() > cli::LINE_WIDTH && line.chars().count() > cli::LINE_WIDTH {
            writeln!(output, "{}", &line[..old_length])?;
            line.drain(..=old_length);
        }
    }
    writeln!(output, "{line}")
}

/// Pads the cells itself, since `write!` would take three times as long on millions of moves.
fn print_transcript(record: &Record<Position>, unit: Unit, output: &mut Output) -> io::Result<()> {
    let magnitude_sum: Coin =
        record.get_initial_position().coins().iter().map(|coin| coin.abs()).sum();
    let width = (unit.format_amount(-magnitude_sum).len() + 2).max(8);
    let number_width = record.moves().len().to_string().len().max("Move".len());
    output.print_heading(format!(
        "{:>number_width$}  Player  End  {:>width$}{:>width$}{:>width$}",
        "Move", "Coin", "First", "Second"
    ))?;

    let padding = " ".repeat(width.max(number_width));
    let mut number_buffer = NumBuffer::new();
    let mut cell = String::new();
    let mut line = String::new();
    for (move_number, take) in (1usize..).zip(record.iter_takes()) {
        let number = move_number.format_into(&mut number_buffer);
        line.clear();
        line.extend([&padding[..number_width - number.len()], number]);
        line.push_str(if take.seat == Seat::First { "  first   " } else { "  second  " });
        line.push_str(if take.end == End::Left { "left " } else { "right" });
        for amount in [take.coin, take.totals[0], take.totals[1]] {
            cell.clear();
            unit.append_amount(amount, &mut cell);
            // A pound sign is two bytes in one column.
            let column_count = cell.len() - usize::from(!cell.is_ascii());
            line.extend([&padding[..width - column_count], &cell]);
        }
        line.push('\n');
        output.write_all(line.as_bytes())?;
    }
    Ok(())
}
