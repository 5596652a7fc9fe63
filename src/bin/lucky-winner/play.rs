//! The dialogue of a game against a person.

use std::marker::PhantomData;

use anyhow::{Result, ensure};
use weekly_challenge::Seed;
use weekly_challenge::cli::interactive::{self, Computer, GamePresenter, OpponentArgs};
use weekly_challenge::cli::{self, Output};
use weekly_challenge::coins::{Coin, End, Position, Reading, STRATEGIES, Unit};
use weekly_challenge::game::Record;

use crate::input::RowArgs;

/// The row is printed on every turn.
const MAX_COIN_COUNT: usize = 1000;

pub fn play_interactively(
    row_args: &RowArgs,
    opponent_args: &OpponentArgs,
    seed: Seed,
    output: &mut Output,
) -> Result<()> {
    ensure!(!row_args.is_stdin(), "--file must not be '-': play reads moves from standard input");
    let strategy = opponent_args.find_strategy(STRATEGIES)?;
    let Reading { value: row, unit, .. } = row_args.build_row(MAX_COIN_COUNT, seed)?;
    let seat = opponent_args.get_computer_seat();
    let computer =
        strategy.map(|strategy| Computer { seat, player: strategy.player(&row, seat, seed) });
    let is_random = row_args.is_random() || strategy.is_some_and(|strategy| strategy.is_random());
    let presenter = LuckyWinnerPresenter { unit, game: PhantomData };
    let position = row.get_initial_position();
    interactive::play_game(&presenter, position, computer, is_random.then_some(seed), output)
}

struct LuckyWinnerPresenter<'a> {
    unit: Unit,
    game: PhantomData<Position<'a>>,
}

impl<'a> GamePresenter for LuckyWinnerPresenter<'a> {
    type Game = Position<'a>;
    type Score = Coin;

    fn format_position(&self, position: Position) -> String {
        let [own_total, opponent_total] =
            position.get_totals().map(|total| self.format_score(total));
        let count = cli::format_count(position.coins().len(), "coin");
        let coins = self.unit.format_amounts(position.coins());
        format!("{count}: {coins}\nYou have {own_total} to their {opponent_total}.")
    }

    fn format_legal_moves(&self, _position: Position) -> String {
        "l or r".to_owned()
    }

    fn parse_move(&self, token: &str) -> Option<End> {
        match token {
            "l" | "left" => Some(End::Left),
            "r" | "right" => Some(End::Right),
            _ => None,
        }
    }

    fn format_move(&self, position: Position, end: End) -> String {
        format!("{} from the {end}", self.format_score(position.coin(end)))
    }

    fn format_hint(&self, position: Position) -> String {
        let left_loss = position.compute_move_loss(End::Left);
        let right_loss = position.compute_move_loss(End::Right);
        // At least one move is optimal, and has no loss.
        let loss = left_loss.max(right_loss);
        if loss == 0 {
            return "Both ends are equally good.".to_owned();
        }
        let end = if left_loss == 0 { End::Left } else { End::Right };
        let optimal_move = self.format_move(position, end);
        format!("Take {optimal_move}: the other end gives away {}.", self.format_score(loss))
    }

    fn describe_mistake(&self, position: Position, end: End) -> Option<String> {
        let loss = position.compute_move_loss(end);
        (loss > 0).then(|| format!("gave away {}", self.format_score(loss)))
    }

    fn get_scores(&self, record: &Record<Position>) -> [Coin; 2] {
        record.totals()
    }

    fn format_score(&self, total: Coin) -> String {
        self.unit.format_amount(total)
    }
}
