//! The dialogue of a game against a person.

use anyhow::Result;
use weekly_challenge::Seed;
use weekly_challenge::cli::interactive::{self, Computer, GamePresenter, OpponentArgs};
use weekly_challenge::cli::{Output, format_alternatives, format_count};
use weekly_challenge::game::Record;
use weekly_challenge::stones::{Position, STRATEGIES, Stones};

pub fn play_interactively(
    position: Position,
    opponent_args: &OpponentArgs,
    seed: Seed,
    output: &mut Output,
) -> Result<()> {
    let strategy = opponent_args.find_strategy(STRATEGIES)?;
    let seat = opponent_args.get_computer_seat();
    let computer =
        strategy.map(|strategy| Computer { seat, player: strategy.player(position, seat, seed) });
    let is_random = strategy.is_some_and(|strategy| strategy.is_random());
    interactive::play_game(&StonesPresenter, position, computer, is_random.then_some(seed), output)
}

struct StonesPresenter;

impl GamePresenter for StonesPresenter {
    type Game = Position;
    type Score = Stones;

    fn format_position(&self, position: Position) -> String {
        let [mine, theirs] = position.get_counts();
        let goal = position.rules().goal;
        let pile = format_count(position.remaining(), "stone");
        format!("{pile} left. You have {mine} to their {theirs}, and an {goal} number wins.")
    }

    fn format_legal_moves(&self, position: Position) -> String {
        position.format_legal_takes()
    }

    fn parse_move(&self, token: &str) -> Option<Stones> {
        token.parse().ok()
    }

    fn format_move(&self, _position: Position, take: Stones) -> String {
        take.to_string()
    }

    fn format_hint(&self, position: Position) -> String {
        match position.winning_takes().as_slice() {
            [] => "No take wins against best play. Take 1, and hope for a blunder.".to_owned(),
            takes => format!("Take {}.", format_alternatives(takes)),
        }
    }

    fn describe_mistake(&self, position: Position, take: Stones) -> Option<String> {
        let winning_takes = format_alternatives(&position.winning_takes());
        position
            .is_blunder(take)
            .then(|| format!("gave away a won game: {winning_takes} was right"))
    }

    fn get_scores(&self, record: &Record<Position>) -> [Stones; 2] {
        record.get_counts()
    }

    fn format_score(&self, count: Stones) -> String {
        count.to_string()
    }
}
