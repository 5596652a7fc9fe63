//! The complete command line of a puzzle that needs no subcommands of its own.

use std::io::{self, IsTerminal, Write};
use std::process::ExitCode;

use anyhow::Result;
use clap::{Parser, Subcommand};
use itertools::Itertools;
use serde_json::json;

use super::parameters::ParameterArgs;
use super::{
    CommandStatus, CommonCommand, Output, Progress, SeedArgs, StyleArgs, VerifyArgs, WithArgs,
};
use super::{escape_control_characters, print_timings, truncate_text};
use crate::puzzle::{Arguments, Puzzle};
use crate::value::{Convert, Value};

const MAX_SUBJECT_ARGUMENT_LENGTH: usize = 24;

#[derive(Parser)]
#[command(name = P::NAME, about = P::SUMMARY, after_help = format_example::<P>(""))]
struct Args<P: Puzzle> {
    #[command(subcommand)]
    command: Option<Command<P>>,
    #[command(flatten)]
    parameter_args: ParameterArgs<P>,
    #[command(flatten)]
    style_args: StyleArgs<P>,
}

#[derive(Subcommand)]
enum Command<P: Puzzle> {
    /// Check that the styles agree, and time them; without arguments, on a representative input
    #[command(after_help = format_example::<P>(" compare"))]
    Compare {
        #[command(flatten)]
        parameter_args: ParameterArgs<P>,
        #[command(flatten)]
        with_args: WithArgs,
    },
    /// Check your own solution; exit 1 if it is wrong, or 2 if it cannot be checked
    #[command(after_help = format!("Example: {} verify solution.pl", P::NAME))]
    Verify {
        #[command(flatten)]
        verify_args: VerifyArgs<P>,
        #[command(flatten)]
        seed_args: SeedArgs,
    },
    #[command(flatten)]
    Common(CommonCommand<P>),
}

/// The `main` of puzzle `P`.
pub fn run<P: Puzzle>() -> ExitCode {
    super::run_with_argv(std::env::args_os().collect(), run_command::<P>)
}

fn run_command<P: Puzzle>(args: Args<P>, output: &mut Output) -> Result<CommandStatus> {
    match args.command {
        None => {
            let input = P::parse_input(&args.parameter_args.parse_arguments()?)?;
            let style = args.style_args.style;
            let result = Progress::run_task("Solving", |_| P::solve_with_style(style, &input))?;
            print_result(&result.to_value(), output)?;
        }
        Some(Command::Compare { parameter_args, with_args }) => {
            let arguments = if parameter_args.is_empty() {
                P::build_benchmark_arguments()
            } else {
                parameter_args.parse_arguments()?
            };
            compare_styles::<P>(&arguments, &with_args, output)?;
        }
        Some(Command::Verify { verify_args, seed_args }) => {
            return verify_args.run(seed_args.get_or_generate_seed(), output);
        }
        Some(Command::Common(command)) => command.run::<Args<P>>(output)?,
    }
    Ok(CommandStatus::Success)
}

fn print_result(result: &Value, output: &mut Output) -> Result<()> {
    #[derive(serde::Serialize)]
    struct Report<'a> {
        result: &'a Value,
    }
    output.print_report(&Report { result }, |output| match result {
        Value::String(text) if io::stdout().is_terminal() => {
            writeln!(output, "{}", text.split('\n').map(escape_control_characters).join("\n"))
        }
        Value::String(text) => writeln!(output, "{text}"),
        _ => writeln!(output, "{result}"),
    })
}

fn compare_styles<P: Puzzle>(
    arguments: &Arguments,
    with_args: &WithArgs,
    output: &mut Output,
) -> Result<()> {
    let input = P::parse_input(arguments)?;
    let mut timings = Progress::run_task("Comparing", |_| P::compare_styles(&input))?;
    timings.extend(with_args.time_functions(&P::SPECIFICATION, || arguments.clone())?);
    output.print_report(&json!({ "styles": timings }), |output| {
        print_timings(&timings, &arguments.0.iter().map(describe_argument).join(", "), output)
    })
}

fn describe_argument(argument: &Value) -> String {
    match argument {
        Value::String(text) if text.len() > MAX_SUBJECT_ARGUMENT_LENGTH => {
            super::format_count(text.chars().count(), "character")
        }
        _ => truncate_text(&argument.to_string(), MAX_SUBJECT_ARGUMENT_LENGTH),
    }
}

/// Formats the first case as a command line.
fn format_example<P: Puzzle>(subcommand: &str) -> String {
    let mut example = format!("Example: {}{subcommand}", P::NAME);
    for argument in P::CASES[0].parse_arguments::<P>().0 {
        let token = match argument {
            Value::String(text) => text,
            _ => argument.to_string(),
        };
        example += &format!(" {}", shlex::try_quote(&token).unwrap_or_default());
    }
    example
}
