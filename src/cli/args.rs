//! Parsing the command line, and the options that several binaries have.

use std::cell::LazyCell;
use std::ffi::OsString;

use anyhow::{Result, bail};
use clap::parser::ValueSource;
use clap::{Arg, ArgAction, ArgMatches, CommandFactory, Parser};
use itertools::Itertools;

use super::output::LINE_WIDTH;
use super::{build_integer_parser, build_style_parser, quote_text};
use crate::Seed;
use crate::puzzle::Puzzle;
use crate::style::Style;

pub(super) struct Invocation<Args> {
    pub args: Args,
    pub is_json: bool,
}

/// Adds `--json` and `--version` to a binary's own command line.
pub(super) fn build_command<Args: CommandFactory>() -> clap::Command {
    let json_flag = Arg::new("json")
        .long("json")
        .global(true)
        .action(ArgAction::SetTrue)
        .help("Print one JSON value instead of text")
        .display_order(100);
    Args::command().arg(json_flag).version(env!("CARGO_PKG_VERSION")).max_term_width(LINE_WIDTH)
}

/// Returns `None` after printing the help page or the version.
pub(super) fn parse_args<Args: Parser>(argv: Vec<OsString>) -> Result<Option<Invocation<Args>>> {
    let mut command = build_command::<Args>();
    let matches = match command.try_get_matches_from_mut(&argv) {
        Ok(matches) => matches,
        Err(error) if error.use_stderr() => {
            // Remove the space that `escape_negative_values` added.
            let message = error.render().to_string().replace("' -", "'-");
            let subcommand_note = format_unknown_subcommand(&command, &argv).unwrap_or_default();
            bail!("{subcommand_note}{}", message.trim_prefix("error: ").trim_end())
        }
        Err(help) => {
            help.print()?;
            return Ok(None);
        }
    };
    reject_args_before_subcommand(&command, &matches)?;
    let args = Args::from_arg_matches(&matches)?;
    Ok(Some(Invocation { args, is_json: matches.get_flag("json") }))
}

/// clap would accept `--file row.txt solve`, and the subcommand would ignore the file.
fn reject_args_before_subcommand(command: &clap::Command, matches: &ArgMatches) -> Result<()> {
    let Some(subcommand) = matches.subcommand_name() else { return Ok(()) };
    for arg in command.get_arguments().filter(|arg| !arg.is_global_set()) {
        let id = arg.get_id().as_str();
        let is_present = matches.ids().any(|present_id| present_id == id);
        if is_present && matches.value_source(id) == Some(ValueSource::CommandLine) {
            bail!("{arg} precedes '{subcommand}': put the subcommand first, then its arguments");
        }
    }
    Ok(())
}

/// clap parses a misspelled subcommand as a value, and then reports the argument after it.
fn format_unknown_subcommand(command: &clap::Command, argv: &[OsString]) -> Option<String> {
    let token = argv.get(1)?.to_str()?;
    let is_word = token.len() > 2 && token.chars().all(char::is_alphabetic);
    if !is_word || command.find_subcommand(token).is_some() {
        return None;
    }
    let names = command.get_subcommands().map(clap::Command::get_name).join(", ");
    Some(format!("{} is not one of the subcommands {names}\n", quote_text(token)))
}

/// clap parses `-1_000` and `-50p` as short options. As the value of an option, such a token is
/// attached with `=`. As a positional value it gets a leading space, which the parsers of numbers
/// and coins trim.
pub(super) fn escape_negative_values<Args: CommandFactory>(argv: Vec<OsString>) -> Vec<OsString> {
    // Above base 10 a negative number may begin with a letter, as `-ff` does.
    let has_base_option = argv.iter().any(|arg| arg.as_encoded_bytes().starts_with(b"--base"));
    let command = LazyCell::new(Args::command);
    let mut escaped_argv: Vec<OsString> = Vec::new();
    let mut is_verbatim = false;
    for arg in argv {
        is_verbatim |= arg == "--";
        let is_negative_value = match arg.as_encoded_bytes() {
            [b'-', b'-', ..] | b"-h" | b"-V" => false,
            [b'-', second_byte, ..] => has_base_option || !second_byte.is_ascii_alphabetic(),
            _ => false,
        };
        if is_verbatim || !is_negative_value {
            escaped_argv.push(arg);
        } else if let Some(option) = escaped_argv.last_mut()
            && let Some(name) = option.to_str().and_then(|text| text.strip_prefix("--"))
            && has_option_with_value(&command, name)
        {
            option.push("=");
            option.push(arg);
        } else {
            escaped_argv.push(OsString::from_iter([" ".as_ref(), arg.as_os_str()]));
        }
    }
    escaped_argv
}

fn has_option_with_value(command: &clap::Command, name: &str) -> bool {
    let is_match = |arg: &Arg| arg.get_long() == Some(name) && arg.get_action().takes_values();
    command.get_arguments().any(is_match)
        || command.get_subcommands().any(|subcommand| has_option_with_value(subcommand, name))
}

/// Copies the global options of `Args` as hidden ones. A subcommand that rejects those options
/// adds the copies, which shadow them in its help page.
pub fn build_hidden_args<Args: clap::Args>() -> Vec<Arg> {
    let command = Args::augment_args(clap::Command::default());
    command.get_arguments().map(|arg| arg.clone().hide(true)).collect()
}

#[derive(clap::Args)]
pub struct SeedArgs {
    /// Reproduce a run: the same seed gives the same random choices
    #[arg(long, global = true, value_name = "N", display_order = 99)]
    #[arg(value_parser = build_integer_parser(0..=u64::MAX))]
    seed: Option<u64>,
}

impl SeedArgs {
    pub fn get_or_generate_seed(&self) -> Seed {
        self.seed.map_or_else(Seed::fresh, Seed)
    }
}

#[derive(clap::Args)]
pub struct StyleArgs<P: Puzzle> {
    /// The style to solve with; see `styles`
    #[arg(long, value_name = "NAME", ignore_case = true)]
    #[arg(default_value = P::get_default_style().name())]
    #[arg(value_parser = build_style_parser(P::STYLES))]
    pub style: &'static Style<P::Solver>,
}
