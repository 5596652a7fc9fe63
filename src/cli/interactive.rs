//! A game against a person: prompts, hints and the review of their moves.

use std::io::{self, BufRead, IsTerminal, Read, Write};

use anyhow::{Context, Result};
use serde::Serialize;

use super::{Output, TextStyle, escape_control_characters, quote_text};
use crate::Seed;
use crate::game::{self, Game, Player, Record, Seat, Winner};
use crate::style::{self, Style};

/// A longer line cannot be a move, so its remainder is discarded.
const MAX_LINE_BYTES: u64 = 1024;

/// The text of one game's dialogue.
pub trait GamePresenter {
    type Game: Game<Move: Serialize>;
    type Score: Serialize + Copy;

    /// Formats what the player to move needs to know.
    fn format_position(&self, position: Self::Game) -> String;
    /// Formats the tokens that are legal moves: `l or r`.
    fn format_legal_moves(&self, position: Self::Game) -> String;
    /// `token` is in lower case.
    fn parse_move(&self, token: &str) -> Option<MoveOf<Self>>;
    /// Formats what a move takes: `50p from the left`.
    fn format_move(&self, position: Self::Game, choice: MoveOf<Self>) -> String;
    fn format_hint(&self, position: Self::Game) -> String;
    /// Describes what a move lost, or returns `None` if it was optimal.
    fn describe_mistake(&self, position: Self::Game, choice: MoveOf<Self>) -> Option<String>;
    /// Returns the scores in turn order.
    fn get_scores(&self, record: &Record<Self::Game>) -> [Self::Score; 2];
    fn format_score(&self, score: Self::Score) -> String;
}

pub type MoveOf<Presenter> = <<Presenter as GamePresenter>::Game as Game>::Move;

#[derive(clap::Args)]
pub struct OpponentArgs {
    /// The strategy to play against (see `styles`), or `human` for two people
    #[arg(long, value_name = "STRATEGY", default_value = "optimal")]
    against: String,
    /// Let the opponent move first
    #[arg(long)]
    go_second: bool,
}

impl OpponentArgs {
    /// Returns the computer's strategy, or `None` if two people play.
    pub fn find_strategy<'a, T>(&self, strategies: &'a [Style<T>]) -> Result<Option<&'a Style<T>>> {
        if self.against.trim().eq_ignore_ascii_case("human") {
            return Ok(None);
        }
        let strategy = style::find(strategies, &self.against);
        Ok(Some(strategy.context("--against must be `human` or a strategy")?))
    }

    pub fn get_computer_seat(&self) -> Seat {
        if self.go_second { Seat::First } else { Seat::Second }
    }
}

pub struct Computer<'a, G: Game> {
    pub seat: Seat,
    pub player: Player<'a, G>,
}

#[derive(Debug, thiserror::Error)]
enum PromptError {
    #[error("the player quit")]
    Quit,
    #[error(transparent)]
    Io(#[from] io::Error),
}

#[derive(Serialize)]
struct GameSummary<'a, Move, Score> {
    moves: &'a [Move],
    first: Score,
    second: Score,
    winner: Option<Winner>,
    mistakes: Vec<String>,
    seed: Option<Seed>,
}

/// Plays a game against `computer`, or between two people, and then reviews it. Under `--json` the
/// dialogue goes to stderr.
pub fn play_game<Presenter: GamePresenter>(
    presenter: &Presenter,
    initial_position: Presenter::Game,
    mut computer: Option<Computer<'_, Presenter::Game>>,
    seed: Option<Seed>,
    output: &mut Output,
) -> Result<()> {
    let mut stderr_output = Output::from_stderr();
    let mut dialogue = Dialogue {
        presenter,
        computer_seat: computer.as_ref().map(|computer| computer.seat),
        output: if output.is_json() { &mut stderr_output } else { output },
    };
    if let Some(seed) = seed {
        dialogue.output.print_paragraph(format_args!("Seed {seed}."))?;
    }

    let (record, result) = game::referee(initial_position, |seat, position| {
        let choice = match &mut computer {
            Some(computer) if computer.seat == seat => (computer.player)(position),
            _ => dialogue.prompt_move(seat, position)?,
        };
        let description = dialogue.format_turn(seat, position, choice);
        dialogue.output.print_paragraph(format_args!("{description}."))?;
        Ok(choice)
    });
    if let Err(PromptError::Io(error)) = result {
        return Err(error.into());
    }

    let mistakes = dialogue.list_mistakes(&record);
    dialogue.print_review(&record, &mistakes)?;
    let [first, second] = presenter.get_scores(&record);
    let summary = GameSummary {
        moves: record.moves(),
        first,
        second,
        winner: record.winner(),
        mistakes,
        seed,
    };
    output.print_report(&summary, |_| Ok(()))
}

struct Dialogue<'a, Presenter> {
    presenter: &'a Presenter,
    computer_seat: Option<Seat>,
    output: &'a mut Output,
}

impl<Presenter: GamePresenter> Dialogue<'_, Presenter> {
    fn format_player(&self, seat: Seat) -> String {
        match self.computer_seat {
            Some(computer_seat) if computer_seat == seat => "The computer".to_owned(),
            Some(_) => "You".to_owned(),
            None => format!("The {seat} player"),
        }
    }

    fn format_turn(
        &self,
        seat: Seat,
        position: Presenter::Game,
        choice: MoveOf<Presenter>,
    ) -> String {
        let player = self.format_player(seat);
        format!("{player} took {}", self.presenter.format_move(position, choice))
    }

    /// Prompts until the player enters a legal move or quits.
    fn prompt_move(
        &mut self,
        seat: Seat,
        position: Presenter::Game,
    ) -> Result<MoveOf<Presenter>, PromptError> {
        let prompt = match self.computer_seat {
            Some(_) => "Your move".to_owned(),
            None => format!("{}'s move", self.format_player(seat)),
        };
        let legal_moves = self.presenter.format_legal_moves(position);
        writeln!(self.output)?;
        self.output.print_paragraph(self.presenter.format_position(position))?;
        loop {
            write!(self.output, "{prompt} ({legal_moves}, h for a hint, q to quit): ")?;
            self.output.flush()?;
            let Some(line) = read_input_line()? else {
                writeln!(self.output)?;
                return Err(PromptError::Quit);
            };
            let token = line.trim_prefix('\u{feff}').trim();
            if !io::stdin().is_terminal() {
                writeln!(self.output, "{}", escape_control_characters(token))?;
            }
            let lowercase_token = token.to_lowercase();
            if let Some(choice) = self.presenter.parse_move(&lowercase_token)
                && position.allows(choice)
            {
                return Ok(choice);
            }
            let message = match lowercase_token.as_str() {
                "" => continue,
                "q" | "quit" => return Err(PromptError::Quit),
                "h" | "hint" | "?" => self.presenter.format_hint(position),
                _ => format!("{} is not a legal move.", quote_text(token)),
            };
            self.output.print_paragraph(message)?;
        }
    }

    fn list_mistakes(&self, record: &Record<Presenter::Game>) -> Vec<String> {
        let mut mistakes = Vec::new();
        for (move_number, turn) in (1..).zip(record.turns()) {
            if Some(turn.seat) != self.computer_seat
                && let Some(loss) = self.presenter.describe_mistake(turn.position, turn.choice)
            {
                let description = self.format_turn(turn.seat, turn.position, turn.choice);
                mistakes.push(format!("Move {move_number}: {description}, which {loss}."));
            }
        }
        mistakes
    }

    fn print_review(
        &mut self,
        record: &Record<Presenter::Game>,
        mistakes: &[String],
    ) -> io::Result<()> {
        let [first, second] =
            self.presenter.get_scores(record).map(|score| self.presenter.format_score(score));
        let result = match record.winner() {
            None => "The game was left unfinished.".to_owned(),
            Some(winner) if let Some(seat) = winner.seat() => {
                let [winning_score, losing_score] = seat.arrange(first, second);
                format!("{} won, {winning_score} to {losing_score}.", self.format_player(seat))
            }
            Some(_) => format!("A draw, at {first} each."),
        };
        self.output.print_heading(result)?;

        let has_human_move = record.turns().any(|turn| Some(turn.seat) != self.computer_seat);
        if has_human_move && mistakes.is_empty() {
            let message =
                self.output.apply_style(TextStyle::Success, "No move gave anything away.");
            self.output.print_paragraph(message)?;
        }
        mistakes.iter().try_for_each(|mistake| self.output.print_paragraph(mistake))
    }
}

/// Returns `None` at the end of the input.
fn read_input_line() -> io::Result<Option<String>> {
    let mut stdin = io::stdin().lock();
    let mut line = Vec::new();
    stdin.by_ref().take(MAX_LINE_BYTES).read_until(b'\n', &mut line)?;
    if line.len() as u64 == MAX_LINE_BYTES && !line.ends_with(b"\n") {
        stdin.skip_until(b'\n')?;
    }
    Ok((!line.is_empty()).then(|| String::from_utf8_lossy(&line).into_owned()))
}
