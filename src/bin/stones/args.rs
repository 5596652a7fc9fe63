//! The command line.

use anyhow::{Result, ensure};
use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::{Parser, Subcommand};
use weekly_challenge::cli::interactive::OpponentArgs;
use weekly_challenge::cli::{self, CommonCommand, SeedArgs, StyleArgs, WithArgs, contest};
use weekly_challenge::puzzle::Puzzle;
use weekly_challenge::stones::{Goal, Position, Rules, STRATEGIES, Stones, StonesGame, Strategy};
use weekly_challenge::style::Style;

#[derive(Parser)]
#[command(name = StonesGame::NAME, about = StonesGame::SUMMARY)]
#[command(after_help = "Example: stones 21 --max-take 4 --second endgame")]
pub struct Args {
    #[command(subcommand)]
    pub command: Option<Command>,
    #[command(flatten)]
    pub game_args: GameArgs,
    /// The strategy that moves first
    #[arg(long, value_name = "STRATEGY", default_value = "optimal", ignore_case = true)]
    #[arg(value_parser = cli::build_style_parser(STRATEGIES))]
    pub first: &'static Style<Strategy>,
    /// The strategy that moves second
    #[arg(long, value_name = "STRATEGY", default_value = "random", ignore_case = true)]
    #[arg(value_parser = cli::build_style_parser(STRATEGIES))]
    pub second: &'static Style<Strategy>,
    #[command(flatten)]
    pub rules_args: RulesArgs,
    #[command(flatten)]
    pub seed_args: SeedArgs,
}

#[derive(Subcommand)]
pub enum Command {
    /// Show a game from its takes, and mark each blunder
    #[command(after_help = "Example: stones replay 15 2 3 1 2 3 2 1 1")]
    Replay {
        /// The stones in the pile at the start
        #[arg(value_parser = build_count_parser(1))]
        pile: Stones,
        /// The take of each move
        #[arg(value_name = "TAKE", required = true)]
        takes: Vec<String>,
    },
    /// Show who wins, with which takes, and by what rule
    #[command(after_help = "Example: stones solve 10 --mine 2 --theirs 3")]
    Solve {
        #[command(flatten)]
        game_args: GameArgs,
        /// The stone count of the player to move; PILE is then what remains
        #[arg(long, value_name = "N", default_value = "0", value_parser = build_count_parser(0))]
        mine: Stones,
        /// The opponent's stone count
        #[arg(long, value_name = "N", default_value = "0", value_parser = build_count_parser(0))]
        theirs: Stones,
        #[command(flatten)]
        style_args: StyleArgs<StonesGame>,
    },
    /// Play against the computer, with hints and a review
    #[command(after_help = "Example: stones play 21 --against endgame --go-second")]
    Play {
        #[command(flatten)]
        game_args: GameArgs,
        #[command(flatten)]
        opponent_args: OpponentArgs,
    },
    /// Time the solvers on a pile, and measure each strategy's accuracy
    #[command(after_help = "Example: stones compare 1001")]
    Compare {
        #[command(flatten)]
        game_args: GameArgs,
        #[command(flatten)]
        with_args: WithArgs,
    },
    /// Run the contest: every entry plays every other
    #[command(after_help = "Example: stones tournament submissions/ optimal --report results.html")]
    #[command(args = cli::build_hidden_args::<RulesArgs>())]
    Tournament(contest::TournamentArgs),
    /// Check that contest entries are legal and perfect
    #[command(after_help = "Example: stones verify smith.pl")]
    #[command(args = cli::build_hidden_args::<RulesArgs>())]
    Verify(contest::VerifyEntriesArgs),
    #[command(flatten)]
    Common(CommonCommand<StonesGame>),
}

#[derive(clap::Args)]
pub struct GameArgs {
    /// The stones in the pile
    #[arg(default_value = "15", value_parser = build_count_parser(1))]
    pub pile: Stones,
}

#[derive(clap::Args)]
pub struct RulesArgs {
    /// The max take of one turn [default: 3]
    #[arg(long, global = true, value_name = "N", display_order = 97)]
    #[arg(value_parser = build_count_parser(1))]
    max_take: Option<Stones>,
    /// The parity of the winner's final count
    #[arg(long, global = true, default_value = "odd", ignore_case = true, display_order = 98)]
    #[arg(value_parser = PossibleValuesParser::new(["odd", "even"]).map(parse_goal))]
    goal: Goal,
}

impl RulesArgs {
    pub fn build_rules(&self) -> Rules {
        Rules { goal: self.goal, max_take: self.max_take.unwrap_or(Rules::default().max_take) }
    }

    /// The contest has its own rules, and must not appear to follow these.
    pub fn reject_custom_rules(&self) -> Result<()> {
        ensure!(self.goal == Goal::Odd, "--goal must be odd in the contest, got {}", self.goal);
        ensure!(self.max_take.is_none(), "--max-take is not allowed: each deal has its own");
        Ok(())
    }
}

fn parse_goal(name: String) -> Goal {
    if name.eq_ignore_ascii_case("even") { Goal::Even } else { Goal::Odd }
}

pub fn build_count_parser(min: Stones) -> impl Fn(&str) -> Result<Stones> + Clone {
    cli::build_integer_parser(min..=Position::MAX_STONES)
}
