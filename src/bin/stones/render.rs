//! Printing a game, a solution and a comparison.

use std::io::{self, Write};

use anyhow::Result;
use itertools::Itertools;
use serde::Serialize;
use serde_json::json;
use weekly_challenge::Seed;
use weekly_challenge::cli::{self, Column, Output, Seeded, Table, TextStyle, format_alternatives};
use weekly_challenge::game::{Game, Record, Winner};
use weekly_challenge::stones::{Accuracy, CONTEST_MAX_TAKES, Comparison, Position, Rules, Stones};

#[derive(Serialize)]
struct GameReport<'a> {
    stones: Stones,
    #[serde(flatten)]
    rules: Rules,
    strategies: Option<[String; 2]>,
    takes: &'a [Stones],
    /// Move numbers, from 1.
    blunders: Vec<usize>,
    first: Stones,
    second: Stones,
    winner: Option<Winner>,
    seed: Option<Seed>,
}

pub fn print_game(
    record: &Record<Position>,
    strategies: Option<[String; 2]>,
    seed: Option<Seed>,
    output: &mut Output,
) -> Result<()> {
    let initial_position = record.get_initial_position();
    let [first, second] = record.get_counts();
    let blunder_indexes = record.turns().positions(|turn| turn.position.is_blunder(turn.choice));
    let report = GameReport {
        stones: initial_position.remaining(),
        rules: initial_position.rules(),
        strategies,
        takes: record.moves(),
        blunders: blunder_indexes.map(|index| index + 1).collect(),
        first,
        second,
        winner: record.winner(),
        seed,
    };
    output.print_report(&report, |output| {
        output.print_paragraph(format_rules(initial_position))?;
        if let Some(names) = &report.strategies {
            output.print_paragraph(cli::format_game_header(names, seed))?;
        }
        print_transcript(record, output)?;
        output.print_heading(format_result(record))
    })
}

fn format_result(record: &Record<Position>) -> String {
    let Some(seat) = record.winner().and_then(Winner::seat) else {
        return format!(
            "The game is not over: the {} player is to move.",
            record.get_current_seat()
        );
    };
    let counts = record.get_counts();
    let winning_count = counts[seat.to_index()];
    let losing_count = counts[seat.other().to_index()];
    format!("The {seat} player wins, {winning_count} to {losing_count}.")
}

fn format_rules(position: Position) -> String {
    let Rules { max_take, goal } = position.rules();
    let pile = cli::format_count(position.remaining(), "stone");
    format!("{pile}, up to {} a turn, and an {goal} number wins.", cli::format_thousands(max_take))
}

fn print_transcript(record: &Record<Position>, output: &mut Output) -> io::Result<()> {
    let pile = record.get_initial_position().remaining();
    let width = pile.to_string().len().max("Remaining".len());
    output.print_heading(format!(
        "{:>width$} {:>width$}  {:>width$}  Move",
        "First", "Second", "Remaining"
    ))?;
    writeln!(output, "{:>width$} {:>width$}  {pile:>width$}", 0, 0)?;
    for turn in record.turns() {
        let next_position = turn.position.after(turn.choice);
        let [opponent_count, own_count] = next_position.get_counts();
        let [first, second] = turn.seat.arrange(own_count, opponent_count);
        write!(output, "{first:>width$} {second:>width$}  {:>width$}", next_position.remaining())?;
        write!(output, "  {} takes {}", turn.seat, turn.choice)?;
        if turn.position.is_blunder(turn.choice) {
            let note =
                format!("blunder: {} wins", format_alternatives(&turn.position.winning_takes()));
            write!(output, "  {}", output.apply_style(TextStyle::Failure, note))?;
        }
        writeln!(output)?;
    }
    Ok(())
}

pub fn print_solution(position: Position, takes: &[Stones], output: &mut Output) -> Result<()> {
    let rules = position.rules();
    let report = json!({
        "position": position,
        "mover_wins": !takes.is_empty(),
        "winning_takes": takes,
        "rule": {
            "period": rules.period(),
            "holding_odd": rules.list_safe_remainders(1),
            "holding_even": rules.list_safe_remainders(0),
        },
    });
    output.print_report(&report, |output| {
        print_position(position, output)?;
        output.print_heading(match takes {
            [] => "The player to move loses, whatever they take.".to_owned(),
            _ => format!("The player to move wins, by taking {}.", format_alternatives(takes)),
        })?;
        print_safe_piles(rules, output)
    })
}

fn print_position(position: Position, output: &mut Output) -> io::Result<()> {
    output.print_paragraph(format_rules(position))?;
    let [mine, theirs] = position.get_counts();
    if mine + theirs > 0 {
        output
            .print_paragraph(format!("The player to move holds {mine}, and the other {theirs}."))?;
    }
    Ok(())
}

fn print_safe_piles(rules: Rules, output: &mut Output) -> io::Result<()> {
    let period = rules.period();
    writeln!(output, "\nThe rule, counting the stones that you have just taken:")?;
    for (parity, count) in [("odd", 1), ("even", 0)] {
        let piles = format_alternatives(&rules.list_safe_remainders(count));
        output.print_paragraph(format!(
            "  holding an {parity} number, leave {piles}, plus any multiple of {period}"
        ))?;
    }
    Ok(())
}

pub fn print_comparison(
    comparison: &Comparison,
    position: Position,
    seed: Seed,
    output: &mut Output,
) -> Result<()> {
    output.print_report(&Seeded { report: comparison, seed: Some(seed) }, |output| {
        let subject = format!("a pile of {}", cli::format_thousands(position.remaining()));
        cli::print_timings(&comparison.styles, &subject, output)?;
        let max = comparison.agree_up_to;
        writeln!(output, "\nEvery position with a pile and an n of up to {max} was checked too.")?;
        print_accuracies(&comparison.strategies, seed, output)
    })
}

fn print_accuracies(accuracies: &[Accuracy], seed: Seed, output: &mut Output) -> io::Result<()> {
    output.print_heading(format!("How often each strategy finds a winning move (seed {seed})"))?;
    let columns = CONTEST_MAX_TAKES.map(|max_take| Column::new_numeric(format!("n = {max_take}")));
    let mut table = Table::new([Column::new_text("Strategy")].into_iter().chain(columns));
    for row in accuracies.chunk_by(|left, right| left.name == right.name) {
        let mut cells = vec![row[0].name.clone()];
        for accuracy in row {
            cells.push(cli::format_percentage(accuracy.found, accuracy.winnable));
        }
        table.add_row(cells);
    }
    table.print_to(output)
}
