//! `stepping`: list, count and check stepping numbers.

mod args;
mod render;

use std::process::ExitCode;

use anyhow::{Context, Result, ensure};
use args::{Args, Command};
use weekly_challenge::cli::{self, CommandStatus, Output, Progress};
use weekly_challenge::puzzle::Puzzle;
use weekly_challenge::stepping::{self, NumberList, Order, Stepping};
use weekly_challenge::{Base, Number};

fn main() -> ExitCode {
    cli::run_binary(run_command)
}

fn run_command(args: Args, output: &mut Output) -> Result<CommandStatus> {
    let digit_args = &args.digit_args;
    match args.command {
        None => {
            let range = digit_args.parse_range(&args.bounds_args)?;
            let order = if args.descending { Order::Descending } else { Order::Ascending };
            render::print_listing(&range, args.style_args.style, order, output)?;
        }
        Some(Command::Count(bounds_args)) => {
            render::print_number("count", digit_args.parse_range(&bounds_args)?.count(), output)?;
        }
        Some(Command::Nth { n }) => {
            ensure!(!n.is_negative(), "n must be at least 1, got {n}");
            let number =
                stepping::nth(&n.magnitude(), digit_args.base, digit_args.get_single_digits())?;
            render::print_number("number", number, output)?;
        }
        Some(Command::Check { numbers }) => {
            let numbers = read_numbers(&numbers, digit_args.base)?;
            return render::print_checks(&numbers, digit_args.get_single_digits(), output);
        }
        Some(Command::Compare { bounds_args, with_args }) => {
            if !with_args.is_empty() {
                digit_args.reject_variants("--with")?;
            }
            let range = digit_args.parse_range(&bounds_args)?;
            let mut timings = Progress::run_task("Comparing", |_| stepping::compare(&range))?;
            timings.extend(
                with_args.time_functions(&Stepping::SPECIFICATION, || range.to_arguments())?,
            );
            render::print_comparison(&range, &timings, output)?;
        }
        Some(Command::Verify { verify_args, seed_args }) => {
            digit_args.reject_variants("verify")?;
            return verify_args.run(seed_args.get_or_generate_seed(), output);
        }
        Some(Command::Common(command)) => command.run::<Args>(output)?,
    }
    Ok(CommandStatus::Success)
}

/// Parses `arguments`, or stdin if there are none.
fn read_numbers(arguments: &[String], base: Base) -> Result<Vec<Number>> {
    if !arguments.is_empty() && arguments != ["-"] {
        return arguments.iter().map(|text| Ok(Number::parse(text, base)?)).collect();
    }
    let list = NumberList::parse(&cli::read_text("-".as_ref())?, base).context("standard input")?;
    for line in &list.title_lines {
        cli::print_title_note(line);
    }
    Ok(list.numbers)
}
