//! Printing the results of `compare` and `hustle`.

use std::io::{self, Write};

use anyhow::Result;
use weekly_challenge::Seed;
use weekly_challenge::cli::{self, Column, Output, Seeded, Table, format_count, format_percentage};
use weekly_challenge::coins::{
    Comparison, Coverage, Matchup, STRATEGIES, SeatOdds, Unit, WorstCase,
};
use weekly_challenge::style::Style;

use crate::render::{format_result, print_coins};

const MAX_ROW_CHARACTERS: usize = 400;

pub fn print_comparison(
    comparison: &Comparison,
    unit: Unit,
    seed: Seed,
    output: &mut Output,
) -> Result<()> {
    output.print_report(&Seeded { report: comparison, seed: Some(seed) }, |output| {
        output.print_paragraph(format_coverage(comparison.coverage, Some(seed)))?;
        print_matchup_tables(comparison, unit, output)?;
        print_worst_cases(&comparison.worst_cases, unit, output)?;
        writeln!(output)?;
        cli::print_timings(&comparison.styles, "the row as given", output)
    })
}

fn print_matchup_tables(
    comparison: &Comparison,
    unit: Unit,
    output: &mut Output,
) -> io::Result<()> {
    let matchups = &comparison.matchups;
    let game_count = comparison.coverage.permutation_count;
    output.print_heading("How often the first player (left) beats the second (top)")?;
    print_matchups(matchups, |matchup| format_percentage(matchup.wins, game_count), output)?;
    if matchups.iter().any(|matchup| matchup.draws > 0) {
        output.print_heading("How often they draw")?;
        print_matchups(matchups, |matchup| format_percentage(matchup.draws, game_count), output)?;
    }
    output.print_heading("What the first player takes on average")?;
    print_matchups(matchups, |matchup| unit.format_mean(matchup.first_total, game_count), output)
}

fn print_matchups(
    matchups: &[Matchup],
    format_cell: impl Fn(&Matchup) -> String,
    output: &mut Output,
) -> io::Result<()> {
    let columns = STRATEGIES.iter().map(|strategy| Column::new_numeric(strategy.name()));
    let mut table = Table::new([Column::new_text("")].into_iter().chain(columns));
    for row in matchups.chunks(STRATEGIES.len()) {
        table.add_row([row[0].first.clone()].into_iter().chain(row.iter().map(&format_cell)));
    }
    table.print_to(output)
}

fn print_worst_cases(worst_cases: &[WorstCase], unit: Unit, output: &mut Output) -> io::Result<()> {
    output.print_heading("The worst case of each, moving first against optimal")?;
    for name in STRATEGIES.iter().map(Style::name) {
        let worst_case = worst_cases.iter().find(|worst_case| worst_case.strategy == name);
        output.print_paragraph(format!("{name:8} {}", format_worst_case(worst_case, unit)))?;
    }
    Ok(())
}

fn format_worst_case(worst_case: Option<&WorstCase>, unit: Unit) -> String {
    let Some(worst_case) = worst_case else { return "optimal in all of these orders".to_owned() };
    let actual_total = unit.format_amount(worst_case.actual_total);
    let optimal_total = unit.format_amount(worst_case.optimal_total);
    let row =
        cli::truncate_text(&unit.format_amounts(worst_case.coins.coins()), MAX_ROW_CHARACTERS);
    format!("{actual_total} instead of {optimal_total}, on {row}")
}

pub fn print_seat_odds(odds: &SeatOdds, unit: Unit, seed: Seed, output: &mut Output) -> Result<()> {
    let seed = odds.coverage.is_sample.then_some(seed);
    output.print_report(&Seeded { report: odds, seed }, |output| {
        output.print_paragraph(format_coverage(odds.coverage, seed) + "\n")?;
        print_odds_table(odds, output)?;
        print_recommended_seat(odds, unit, output)
    })
}

fn print_odds_table(odds: &SeatOdds, output: &mut Output) -> io::Result<()> {
    let mut table = Table::new([
        Column::new_text("Under best play"),
        Column::new_numeric("Orders"),
        Column::new_numeric("Share"),
    ]);
    let counts = [odds.first_wins, odds.draws, odds.second_wins];
    for (result, count) in ["first wins", "draw", "second wins"].into_iter().zip(counts) {
        let percentage = format_percentage(count, odds.coverage.permutation_count);
        table.add_row([result.to_owned(), cli::format_thousands(count), percentage]);
    }
    table.print_to(output)
}

fn print_recommended_seat(odds: &SeatOdds, unit: Unit, output: &mut Output) -> io::Result<()> {
    output.print_heading(format!("Take the {} seat.", odds.seat))?;
    match &odds.counterexample {
        None if odds.coverage.is_sample => {
            writeln!(output, "The bet failed in none of these orders.")
        }
        None => writeln!(output, "The bet cannot fail."),
        Some(row) => {
            print_coins("The bet fails on".to_owned(), row.coins(), unit, output)?;
            let solution = row.solve();
            output.print_paragraph(format_result(solution.first, solution.second, unit))
        }
    }
}

fn format_coverage(coverage: Coverage, seed: Option<Seed>) -> String {
    let coins = format_count(coverage.coin_count, "coin");
    let extent = if coverage.is_sample { "a random sample of" } else { "all" };
    let permutations = format_count(coverage.permutation_count, "order");
    format!("{coins}, in {extent} {permutations}.{}", cli::format_seed_suffix(seed))
}
