//! The command line.

use anyhow::{Context, Result, bail};
use clap::{Parser, Subcommand};
use weekly_challenge::cli::{self, CommonCommand, SeedArgs, StyleArgs, VerifyArgs, WithArgs};
use weekly_challenge::puzzle::Puzzle;
use weekly_challenge::stepping::{Range, SingleDigits, Stepping};
use weekly_challenge::{Base, Number};

#[derive(Parser)]
#[command(name = Stepping::NAME, about = Stepping::SUMMARY)]
#[command(after_help = "Example: stepping 300 500")]
pub struct Args {
    #[command(subcommand)]
    pub command: Option<Command>,
    #[command(flatten)]
    pub bounds_args: BoundsArgs,
    /// List in descending order
    #[arg(long)]
    pub descending: bool,
    #[command(flatten)]
    pub style_args: StyleArgs<Stepping>,
    #[command(flatten)]
    pub digit_args: DigitArgs,
}

#[derive(Subcommand)]
pub enum Command {
    /// Count the stepping numbers in a range, without listing them
    #[command(after_help = "Example: stepping count 0 1e100")]
    Count(BoundsArgs),
    /// Find the N-th positive stepping number
    #[command(after_help = "Example: stepping nth 1,000,000")]
    Nth {
        /// Its position in the list, from 1, in decimal
        n: Number,
    },
    /// Show whether numbers are stepping, and why; exit 1 if one is not
    #[command(after_help = "Example: stepping check 456 129")]
    Check {
        /// The numbers to check [default: read them from stdin]
        #[arg(value_name = "NUMBER")]
        numbers: Vec<String>,
    },
    /// Check that the styles agree on a range, and time them
    #[command(after_help = "Example: stepping compare 0 1e6")]
    Compare {
        #[command(flatten)]
        bounds_args: BoundsArgs,
        #[command(flatten)]
        with_args: WithArgs,
    },
    /// Check your own solution; exit 1 if it is wrong, or 2 if it cannot be checked
    #[command(after_help = "Example: stepping verify ch-1.pl")]
    #[command(args = cli::build_hidden_args::<DigitArgs>())]
    Verify {
        #[command(flatten)]
        verify_args: VerifyArgs<Stepping>,
        #[command(flatten)]
        seed_args: SeedArgs,
    },
    #[command(flatten)]
    Common(CommonCommand<Stepping>),
}

#[derive(clap::Args)]
pub struct BoundsArgs {
    /// One bound, inclusive, or both as LOW..HIGH [default: 100]
    low: Option<String>,
    /// The other bound, inclusive [default: 999]
    high: Option<String>,
}

#[derive(clap::Args)]
pub struct DigitArgs {
    /// Read and write numbers in this base, from 2 to 36
    #[arg(long, global = true, value_name = "B", default_value = "10", value_parser = parse_base)]
    pub base: Base,
    /// Count -9 to 9 as stepping numbers
    #[arg(long, global = true)]
    single_digits: bool,
}

fn parse_base(text: &str) -> Result<Base> {
    Ok(Base::new(cli::build_integer_parser(2..=36)(text)? as u8)?)
}

impl DigitArgs {
    pub fn get_single_digits(&self) -> SingleDigits {
        if self.single_digits { SingleDigits::Included } else { SingleDigits::Excluded }
    }

    /// A user's solution solves the task as it was set, which has neither option.
    pub fn reject_variants(&self, command_name: &str) -> Result<()> {
        if self.base != Base::TEN || self.single_digits {
            bail!("{command_name} runs the task as set: omit --base and --single-digits");
        }
        Ok(())
    }

    pub fn parse_range(&self, bounds_args: &BoundsArgs) -> Result<Range> {
        let range = match (&bounds_args.low, &bounds_args.high) {
            (None, _) => Range::from_three_digits(self.base),
            (Some(low), Some(high)) => self.parse_bounds(low, high)?,
            (Some(text), None) if let Some((low, high)) = text.split_once("..") => {
                self.parse_bounds(low, high.trim_prefix('='))?
            }
            (Some(low), None) => {
                self.parse_low(low)?;
                bail!("HIGH is missing after LOW {}", cli::quote_text(low.trim()))
            }
        };
        Ok(range.with(self.get_single_digits()))
    }

    fn parse_bounds(&self, low: &str, high: &str) -> Result<Range> {
        Ok(Range::new(self.parse_low(low)?, Number::parse(high, self.base).context("HIGH")?)?)
    }

    fn parse_low(&self, text: &str) -> Result<Number> {
        let is_word = text.starts_with(char::is_alphabetic);
        let context = if is_word { "unknown subcommand or LOW" } else { "LOW" };
        Number::parse(text, self.base).context(context)
    }
}
