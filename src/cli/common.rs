//! The subcommands that are identical in every binary.

use std::io::Write;
use std::marker::PhantomData;

use anyhow::Result;
use clap::{CommandFactory, Subcommand};

use super::Output;
use super::args::build_command;
use super::styles::StyleList;
use crate::puzzle::Puzzle;
use crate::style::Style;

#[derive(Subcommand)]
pub enum CommonCommand<P: Puzzle> {
    /// List the styles, or print the source of one
    #[command(after_help = format!("Example: {} styles {}", P::NAME, P::get_default_style().name()))]
    Styles {
        /// The style or strategy to print
        name: Option<String>,
        #[arg(skip)]
        puzzle: PhantomData<P>,
    },
    /// Print a completion script for a shell
    #[command(after_help = format!("Example: {} completions bash", P::NAME))]
    Completions {
        /// The shell to generate it for
        #[arg(ignore_case = true)]
        shell: clap_complete::Shell,
    },
}

impl<P: Puzzle> CommonCommand<P> {
    /// Runs the subcommand for the binary whose command line is `Args`.
    pub fn run<Args: CommandFactory>(&self, output: &mut Output) -> Result<()> {
        self.run_with_strategies::<Args, ()>(&[], output)
    }

    /// As [`Self::run`], for a game: `styles` also lists its `strategies`.
    pub fn run_with_strategies<Args: CommandFactory, Strategy>(
        &self,
        strategies: &[Style<Strategy>],
        output: &mut Output,
    ) -> Result<()> {
        match self {
            Self::Styles { name, .. } => {
                let list = StyleList::new(P::STYLES, strategies);
                match name {
                    Some(name) => list.print_source(name, output),
                    None => list.print_summaries(output),
                }
            }
            Self::Completions { shell } => {
                // The generator panics on a write error, so it writes to memory.
                let mut script = Vec::new();
                clap_complete::generate(*shell, &mut build_command::<Args>(), P::NAME, &mut script);
                Ok(output.write_all(&script)?)
            }
        }
    }
}
