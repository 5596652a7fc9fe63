//! The command line.

use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};
use clap::{Parser, Subcommand};
use weekly_challenge::cli::interactive::OpponentArgs;
use weekly_challenge::cli::{self, CommonCommand, SeedArgs, StyleArgs, VerifyArgs, WithArgs};
use weekly_challenge::coins::{Answer, LuckyWinner, STRATEGIES, Strategy};
use weekly_challenge::puzzle::Puzzle;
use weekly_challenge::style::Style;

use crate::input::{CoinArgs, RowArgs};

#[derive(Parser)]
#[command(name = LuckyWinner::NAME, about = LuckyWinner::SUMMARY)]
#[command(after_help = "Example: lucky-winner £1 50p 1p 10p --first optimal")]
pub struct Args {
    #[command(subcommand)]
    pub command: Option<Command>,
    #[command(flatten)]
    pub row_args: RowArgs,
    /// The strategy that moves first
    #[arg(long, value_name = "STRATEGY", default_value = "hustler", ignore_case = true)]
    #[arg(value_parser = cli::build_style_parser(STRATEGIES))]
    pub first: &'static Style<Strategy>,
    /// The strategy that moves second
    #[arg(long, value_name = "STRATEGY", default_value = "greedy", ignore_case = true)]
    #[arg(value_parser = cli::build_style_parser(STRATEGIES))]
    pub second: &'static Style<Strategy>,
    #[command(flatten)]
    pub seed_args: SeedArgs,
}

#[derive(Subcommand)]
pub enum Command {
    /// Compute both totals under optimal play; without coins, read standard input
    #[command(after_help = "Example: lucky-winner solve 1 5 233 7 --moves")]
    Solve {
        #[command(flatten)]
        coin_args: CoinArgs,
        /// Also print the moves of an optimal game
        #[arg(long)]
        moves: bool,
        #[command(flatten)]
        style_args: StyleArgs<LuckyWinner>,
    },
    /// Play against the computer, with hints and a review
    #[command(after_help = "Example: lucky-winner play --against hustler --go-second")]
    Play {
        #[command(flatten)]
        row_args: RowArgs,
        #[command(flatten)]
        opponent_args: OpponentArgs,
    },
    /// Play every strategy against every other, and time the solvers
    #[command(after_help = "Example: lucky-winner compare 1 2 3 4 5 6")]
    Compare {
        #[command(flatten)]
        coin_args: CoinArgs,
        #[command(flatten)]
        with_args: WithArgs,
    },
    /// Compute how often each seat wins when the coins are shuffled
    #[command(after_help = "Example: lucky-winner hustle £2 £1 50p 20p 10p 5p 2p")]
    Hustle(CoinArgs),
    /// Check your own solution; exit 1 if it is wrong, or 2 if it cannot be checked
    #[command(after_help = "Example: lucky-winner verify ch-2.py --answer both")]
    Verify {
        /// What your solution outputs [default: the kind that fits it best]
        #[arg(long, value_name = "KIND", ignore_case = true, conflicts_with = "judge")]
        #[arg(value_parser = build_answer_parser())]
        answer: Option<Answer>,
        #[command(flatten)]
        verify_args: VerifyArgs<LuckyWinner>,
    },
    #[command(flatten)]
    Common(CommonCommand<LuckyWinner>),
}

fn build_answer_parser() -> impl TypedValueParser<Value = Answer> {
    let values = Answer::ALL.map(|answer| {
        PossibleValue::new(answer.get_name())
            .help(answer.get_specification().output_description.unwrap_or_default())
    });
    PossibleValuesParser::new(values).map(|name| {
        let has_name = |answer: &Answer| answer.get_name().eq_ignore_ascii_case(&name);
        Answer::ALL.into_iter().find(has_name).expect("clap accepts only the listed names")
    })
}
