//! `lucky-winner`: play and solve the coin game.

mod args;
mod input;
mod play;
mod render;
mod render_statistics;

use std::process::ExitCode;

use anyhow::Result;
use args::{Args, Command};
use weekly_challenge::cli::{self, CommandStatus, Output, Progress};
use weekly_challenge::coins::{
    self, Answer, GameReport, LuckyWinner, MAX_PERMUTED_COINS, Reading, Row, STRATEGIES,
};
use weekly_challenge::puzzle::Puzzle;

fn main() -> ExitCode {
    cli::run_binary(run_command)
}

fn run_command(args: Args, output: &mut Output) -> Result<CommandStatus> {
    let seed = args.seed_args.get_or_generate_seed();
    match args.command {
        None => {
            let Reading { value: row, unit, .. } = args.row_args.build_row(Row::MAX_COINS, seed)?;
            let strategies = [args.first, args.second];
            let report =
                Progress::run_task("Playing", |_| GameReport::play_game(&row, strategies, seed));
            let is_random =
                args.row_args.is_random() || args.first.is_random() || args.second.is_random();
            render::print_game(&report, unit, is_random.then_some(seed), output)?;
        }
        Some(Command::Solve { coin_args, moves, style_args }) => {
            let style = style_args.style;
            if style.is_streaming() && !moves {
                let reading = coin_args.read_input(coins::read_and_solve)?;
                render::print_solution(reading.value, &reading, None, output)?;
            } else {
                let reading = coin_args.read_row(style.get_max_coin_count())?;
                let solution = Progress::run_task("Solving", |_| reading.value.solve_with(style))?;
                let record = moves.then(|| reading.value.best_line());
                render::print_solution(solution, &reading, record, output)?;
            }
        }
        Some(Command::Play { row_args, opponent_args }) => {
            play::play_interactively(&row_args, &opponent_args, seed, output)?;
        }
        Some(Command::Compare { coin_args, with_args }) => {
            let Reading { value: row, unit, .. } =
                coin_args.read_row_or_default(MAX_PERMUTED_COINS)?;
            let user_timings =
                with_args.time_functions(&LuckyWinner::SPECIFICATION, || row.to_arguments())?;
            let mut comparison = Progress::run_task("Comparing", |progress| {
                coins::compare(&row, seed, |finished_count, total_count| {
                    progress.set_position(finished_count, total_count)
                })
            })?;
            comparison.styles.extend(user_timings);
            render_statistics::print_comparison(&comparison, unit, seed, output)?;
        }
        Some(Command::Hustle(coin_args)) => {
            let Reading { value: row, unit, .. } =
                coin_args.read_row_or_default(MAX_PERMUTED_COINS)?;
            let odds = coins::compute_seat_odds(&row, seed)?;
            render_statistics::print_seat_odds(&odds, unit, seed, output)?;
        }
        Some(Command::Verify { answer, verify_args }) => {
            let specification =
                answer.map_or(&LuckyWinner::SPECIFICATION, Answer::get_specification);
            return verify_args.run_with_specification(specification, seed, output);
        }
        Some(Command::Common(command)) => {
            command.run_with_strategies::<Args, _>(STRATEGIES, output)?
        }
    }
    Ok(CommandStatus::Success)
}
