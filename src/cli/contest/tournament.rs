//! The `tournament` subcommand.

use std::ffi::OsString;

use anyhow::Result;

use super::entry_args::{EntryArgs, add_remedy};
use super::output_files::{OutputArgs, OutputFiles};
use super::standings::print_results;
use crate::Seed;
use crate::cli::{self, Output, Progress};
use crate::contest::{Contest, ContestError, EntryConfig, Field, Results};
use crate::process::{Interrupted, interrupt};

#[derive(clap::Args)]
pub struct TournamentArgs {
    /// A strategy, a source file, FILE:FUNCTION, a program, an archive, cmd:COMMAND or a directory
    /// of entries. NAME=ENTRY sets its name [default: every strategy]
    #[arg(value_name = "ENTRY")]
    entries: Vec<OsString>,
    /// The count of deals. Every pair plays each deal from both seats
    #[arg(long, value_name = "N", default_value = "1")]
    #[arg(value_parser = cli::build_integer_parser(1..=1_000_000))]
    rounds: u64,
    /// How many pairs play in parallel [default: the core count]
    #[arg(long, value_name = "N", value_parser = cli::build_integer_parser(1..=100_000))]
    jobs: Option<u64>,
    #[command(flatten)]
    output_args: OutputArgs,
    /// Replace an illegal number with the nearest legal take, and count how often
    #[arg(long)]
    clamp: bool,
    #[command(flatten)]
    entry_args: EntryArgs,
}

impl TournamentArgs {
    pub fn run(&self, seed: Seed, output: &mut Output) -> Result<()> {
        let mut files = OutputFiles::new(&self.output_args)?;
        let contest = Contest {
            seed,
            rounds: self.rounds,
            jobs: self.jobs.map_or(usize::MAX, |job_count| job_count as usize),
            keeps_log: files.has_log(),
            keeps_entry_logs: files.has_entry_logs(),
            entry_config: EntryConfig { clamp: self.clamp, ..self.entry_args.build_entry_config() },
        };

        let signal_guard = interrupt::defer_signals()?;
        let field = self.load_field(&contest)?;
        files.prepare_for_field(&field)?;
        let command = self.build_reproduction_command(&contest, &field)?;
        let mut results = play_contest(&contest, &field, &files)?;
        let write_result = files.write_results(&mut results, &command);
        // Printing may block, so it is done with the temporary files removed and Ctrl-C enabled.
        drop(field);
        drop(signal_guard);

        // The standings are printed even if a file could not be written.
        let print_result = if files.is_report_on_stdout() && !output.is_json() {
            print_results(&results, &mut Output::from_stderr())
        } else {
            print_results(&results, output)
        };
        write_result.and(print_result)
    }

    fn load_field(&self, contest: &Contest) -> Result<Field> {
        let result = Progress::run_task("Loading", |_| {
            Field::gather_with_config(&self.entries, &contest.entry_config)
        });
        if interrupt::is_pending() {
            print_interruption("interrupted while loading the entries", contest.seed);
            return Err(Interrupted.into());
        }
        let field = result.map_err(add_remedy)?;
        // Printed before the first game, so that the organiser can stop a long contest, and so that
        // the notes precede an error about too few entries.
        for skipped in &field.skipped_paths {
            cli::print_diagnostic(&format!("note: skipped {}: {}", skipped.path, skipped.reason));
        }
        Ok(field)
    }

    /// Includes only the options that affect the results, and no absolute path.
    fn build_reproduction_command(&self, contest: &Contest, field: &Field) -> Result<String> {
        let mut argv = vec!["stones".to_owned(), "tournament".to_owned()];
        for argument in &self.entries {
            let argument = field.redact_paths(&argument.to_string_lossy());
            argv.push(if argument.starts_with('-') { format!("./{argument}") } else { argument });
        }
        let mut command = shlex::try_join(argv.iter().map(String::as_str))?;

        let config = contest.entry_config;
        let default_config = EntryConfig::default();
        command += &format!(" --seed {}", contest.seed);
        if contest.rounds != 1 {
            command += &format!(" --rounds {}", contest.rounds);
        }
        if config.clamp {
            command += " --clamp";
        }
        if config.game_time != default_config.game_time {
            command += &format!(" --game-time {}", config.game_time.as_secs_f64());
        }
        if config.memory != default_config.memory {
            command += &format!(" --memory {}", config.memory);
        }
        if config.is_trusted {
            command += " --trust-entries";
        }
        Ok(command)
    }
}

fn play_contest(contest: &Contest, field: &Field, files: &OutputFiles) -> Result<Results> {
    let result = Progress::run_task("Playing", |progress| {
        contest.run(field, |finished_count, total_count| {
            progress.set_position(finished_count, total_count);
        })
    });
    let mut error = match result {
        Ok(results) => return Ok(results),
        Err(error) => error,
    };
    // The pending signal ends the process before `main` could print an error.
    let message = error.to_string();
    if let ContestError::Interrupted(partial_results) = &mut error {
        print_interruption(&message, contest.seed);
        if let Err(write_error) = files.write_partial_results(partial_results) {
            cli::print_diagnostic(&format!("error: {write_error:#}"));
        }
    }
    Err(add_remedy(error))
}

fn print_interruption(message: &str, seed: Seed) {
    cli::print_diagnostic(&format!("{message} (seed {seed})"));
}
