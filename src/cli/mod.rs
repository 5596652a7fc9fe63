//! What the binaries share: subcommands, options, output and exit codes. Not part of the API.

mod args;
mod common;
mod compare;
pub mod contest;
mod input;
pub mod interactive;
mod json;
mod output;
mod output_file;
mod parameters;
mod progress;
mod standard;
mod styles;
mod table;
mod value_parsers;
mod verify;

use std::ffi::OsString;
use std::io::{self, Write};
use std::process::ExitCode;

use anyhow::Result;
use clap::Parser;

pub use self::args::{SeedArgs, StyleArgs, build_hidden_args};
pub use self::common::CommonCommand;
pub use self::compare::print_timings;
pub use self::input::read_text;
pub use self::json::Seeded;
pub use self::output::{LINE_WIDTH, Output, TextStyle, print_diagnostic, print_title_note};
pub use self::progress::Progress;
pub use self::standard::run;
pub use self::styles::{format_game_header, format_seed_suffix};
pub use self::table::{Column, Table};
pub use self::value_parsers::{build_integer_parser, build_style_parser, parse_timeout};
pub use self::verify::{VerifyArgs, WithArgs};
pub use crate::text::*;

/// The result of a command that ran to its end.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CommandStatus {
    Success,
    /// `check` or `verify` has a negative result.
    CheckFailed,
    /// `verify` could not reach a verdict.
    Unchecked,
}

impl From<bool> for CommandStatus {
    fn from(has_passed: bool) -> Self {
        if has_passed { Self::Success } else { Self::CheckFailed }
    }
}

type RunCommand<Args> = fn(Args, &mut Output) -> Result<CommandStatus>;

/// The `main` of a binary that defines its own subcommands. Its arguments may be negative numbers
/// in any notation, such as `-1e3` or `-50p`.
pub fn run_binary<Args: Parser>(run_command: RunCommand<Args>) -> ExitCode {
    run_with_argv(args::escape_negative_values::<Args>(std::env::args_os().collect()), run_command)
}

fn run_with_argv<Args: Parser>(argv: Vec<OsString>, run_command: RunCommand<Args>) -> ExitCode {
    match parse_and_run(argv, run_command) {
        Ok(CommandStatus::Success) => ExitCode::SUCCESS,
        Ok(CommandStatus::CheckFailed) => ExitCode::from(1),
        Ok(CommandStatus::Unchecked) => ExitCode::from(2),
        Err(error) if is_broken_pipe(&error) => ExitCode::SUCCESS,
        Err(error) => {
            print_diagnostic(&format!("error: {error:#}"));
            ExitCode::from(2)
        }
    }
}

fn parse_and_run<Args: Parser>(
    argv: Vec<OsString>,
    run_command: RunCommand<Args>,
) -> Result<CommandStatus> {
    let Some(invocation) = args::parse_args(argv)? else { return Ok(CommandStatus::Success) };
    let mut output = Output::from_stdout(invocation.is_json)?;
    let status = run_command(invocation.args, &mut output)?;
    output.flush()?;
    Ok(status)
}

/// An error from stdout is the only I/O error that has no context around it.
fn is_broken_pipe(error: &anyhow::Error) -> bool {
    let outermost = error.chain().next().and_then(|cause| cause.downcast_ref::<io::Error>());
    outermost.is_some_and(|error| error.kind() == io::ErrorKind::BrokenPipe)
}
