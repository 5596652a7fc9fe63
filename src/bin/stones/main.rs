//! `stones`: play and solve the game, and run its contest.

mod args;
mod play;
mod render;

use std::process::ExitCode;

use anyhow::{Context, Result, ensure};
use args::{Args, Command};
use weekly_challenge::cli::{self, CommandStatus, Output, Progress};
use weekly_challenge::puzzle::Puzzle;
use weekly_challenge::stones::{self, Goal, Position, STRATEGIES, Stones, StonesGame};
use weekly_challenge::style::Style;

fn main() -> ExitCode {
    cli::run_binary(run_command)
}

fn run_command(args: Args, output: &mut Output) -> Result<CommandStatus> {
    let seed = args.seed_args.get_or_generate_seed();
    let rules = args.rules_args.build_rules();
    match args.command {
        None => {
            let strategies = [args.first, args.second];
            let record =
                stones::play(Position::new(args.game_args.pile, rules)?, strategies, seed)?;
            let seed = strategies.iter().any(|strategy| strategy.is_random()).then_some(seed);
            render::print_game(&record, Some(strategies.map(Style::name)), seed, output)?;
        }
        Some(Command::Replay { pile, takes }) => {
            let record = stones::replay(Position::new(pile, rules)?, &parse_takes(&takes)?)?;
            render::print_game(&record, None, None, output)?;
        }
        Some(Command::Solve { game_args, mine, theirs, style_args }) => {
            let position = Position::from_counts(mine, theirs, game_args.pile, rules)?;
            let takes = Progress::run_task("Solving", |_| position.solve_with(style_args.style))?;
            render::print_solution(position, &takes, output)?;
        }
        Some(Command::Play { game_args, opponent_args }) => {
            let position = Position::new(game_args.pile, rules)?.playable()?;
            play::play_interactively(position, &opponent_args, seed, output)?;
        }
        Some(Command::Compare { game_args, with_args }) => {
            ensure!(
                with_args.is_empty() || rules.goal == Goal::Odd,
                "--with requires the odd goal, as in the contest"
            );
            let position = Position::new(game_args.pile, rules)?;
            let mut comparison =
                Progress::run_task("Comparing", |_| stones::compare(position, seed))?;
            comparison.styles.extend(
                with_args.time_functions(&StonesGame::SPECIFICATION, || position.to_arguments())?,
            );
            render::print_comparison(&comparison, position, seed, output)?;
        }
        Some(Command::Tournament(tournament_args)) => {
            args.rules_args.reject_custom_rules()?;
            tournament_args.run(seed, output)?;
        }
        Some(Command::Verify(verify_args)) => {
            args.rules_args.reject_custom_rules()?;
            return verify_args.run(seed, output);
        }
        Some(Command::Common(command)) => {
            command.run_with_strategies::<Args, _>(STRATEGIES, output)?
        }
    }
    Ok(CommandStatus::Success)
}

/// Takes may be pasted from JSON or a log: `[2, 3, 1]`.
fn parse_takes(arguments: &[String]) -> Result<Vec<Stones>> {
    let tokens = arguments.iter().flat_map(|argument| argument.split([' ', ',', '[', ']']));
    let mut takes = Vec::new();
    for token in tokens.filter(|token| !token.is_empty()) {
        let context =
            || format!("move {}: invalid take {}", takes.len() + 1, cli::quote_text(token));
        takes.push(args::build_count_parser(0)(token).with_context(context)?);
    }
    Ok(takes)
}
