//! What all two-player games share: positions, strategies, the game loop and its record.

use std::borrow::Borrow;
use std::cmp::Ordering;
use std::fmt;

use serde::Serialize;

use crate::Seed;
use crate::style::Style;

/// A position in a two-player game, from the perspective of the player to move.
pub trait Game: Copy {
    /// What a player chooses on a turn.
    type Move: Copy + PartialEq;

    /// Lists the legal moves.
    fn moves(self) -> impl Iterator<Item = Self::Move>;

    /// Returns whether `choice` is a legal move.
    fn allows(self, choice: Self::Move) -> bool {
        self.moves().any(|legal_move| legal_move == choice)
    }

    /// Applies a legal move, and returns the new position from the opponent's perspective.
    fn after(self, choice: Self::Move) -> Self;

    /// Compares the result of the player to move with the opponent's. `None` until the game ends.
    fn outcome(self) -> Option<Ordering>;
}

/// Chooses a move in each position of one game. It may keep state between moves.
pub type Player<'a, G> = Box<dyn FnMut(G) -> <G as Game>::Move + 'a>;

/// A function that creates a player from the `Setup` of one game, such as its row of coins.
pub enum Strategy<Setup, P> {
    /// Its moves depend only on the game.
    Deterministic(fn(&Setup) -> P),
    /// Its moves also depend on a seed.
    Random(fn(&Setup, Seed) -> P),
}

// A derive would also require each trait of `Setup` and `P`, although neither is stored.
impl<Setup, P> fmt::Debug for Strategy<Setup, P> {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(match self {
            Self::Deterministic(_) => "Deterministic",
            Self::Random(_) => "Random",
        })
    }
}

impl<Setup, P> Copy for Strategy<Setup, P> {}

impl<Setup, P> Clone for Strategy<Setup, P> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<Setup, P> Style<Strategy<Setup, P>> {
    /// Returns whether the strategy's moves depend on the seed.
    pub fn is_random(&self) -> bool {
        matches!(self.implementation, Strategy::Random(_))
    }

    /// Creates a player for one game. Each seat derives its own seed from `seed`.
    pub fn player(&self, setup: impl Borrow<Setup>, seat: Seat, seed: Seed) -> P {
        match self.implementation {
            Strategy::Deterministic(create_player) => create_player(setup.borrow()),
            Strategy::Random(create_player) => {
                create_player(setup.borrow(), seed.derive_seed([seat.to_index() as u8]))
            }
        }
    }
}

/// Identifies a player by turn order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Seat {
    /// The player who makes the first move.
    First,
    /// The player who makes the second move.
    Second,
}

impl Seat {
    /// Both seats, in turn order.
    pub const ALL: [Self; 2] = [Self::First, Self::Second];

    /// Returns the opponent's seat.
    pub fn other(self) -> Self {
        match self {
            Self::First => Self::Second,
            Self::Second => Self::First,
        }
    }

    /// Returns this seat's index in a pair that is in turn order.
    pub fn to_index(self) -> usize {
        match self {
            Self::First => 0,
            Self::Second => 1,
        }
    }

    /// Puts this seat's value and its opponent's value in turn order.
    pub fn arrange<T>(self, own_value: T, opponent_value: T) -> [T; 2] {
        match self {
            Self::First => [own_value, opponent_value],
            Self::Second => [opponent_value, own_value],
        }
    }
}

impl fmt::Display for Seat {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.pad(match self {
            Self::First => "first",
            Self::Second => "second",
        })
    }
}

/// The result of a finished game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Winner {
    /// The first player won.
    First,
    /// Neither player won.
    Draw,
    /// The second player won.
    Second,
}

impl Winner {
    /// Returns the winning seat, or `None` for a draw.
    pub fn seat(self) -> Option<Seat> {
        match self {
            Self::First => Some(Seat::First),
            Self::Draw => None,
            Self::Second => Some(Seat::Second),
        }
    }

    /// `ordering` compares the first player's result with the second player's.
    pub(crate) fn from_ordering(ordering: Ordering) -> Self {
        match ordering {
            Ordering::Greater => Self::First,
            Ordering::Equal => Self::Draw,
            Ordering::Less => Self::Second,
        }
    }
}

/// The moves of one game, which may be unfinished.
#[derive(Clone, Debug)]
pub struct Record<G: Game> {
    initial_position: G,
    moves: Vec<G::Move>,
    current_position: G,
}

/// One move of a [`Record`].
#[derive(Clone, Copy, Debug)]
pub struct Turn<G: Game> {
    /// The player who moved.
    pub seat: Seat,
    /// The position before the move.
    pub position: G,
    /// The move.
    pub choice: G::Move,
}

impl<G: Game> Record<G> {
    /// Returns the position before the first move.
    pub fn get_initial_position(&self) -> G {
        self.initial_position
    }

    /// Returns the position after the last move.
    pub fn get_current_position(&self) -> G {
        self.current_position
    }

    /// Returns the seat that is to move in the current position.
    pub fn get_current_seat(&self) -> Seat {
        if self.moves.len().is_multiple_of(2) { Seat::First } else { Seat::Second }
    }

    /// Returns the moves in order.
    pub fn moves(&self) -> &[G::Move] {
        &self.moves
    }

    /// Returns the winner, or `None` if the game is unfinished.
    pub fn winner(&self) -> Option<Winner> {
        let ordering = self.current_position.outcome()?;
        Some(match self.get_current_seat() {
            Seat::First => Winner::from_ordering(ordering),
            Seat::Second => Winner::from_ordering(ordering.reverse()),
        })
    }

    /// Replays the game, and yields each turn.
    pub fn turns(&self) -> impl Iterator<Item = Turn<G>> {
        let mut seat = Seat::First;
        let mut position = self.initial_position;
        self.moves.iter().map(move |&choice| {
            let turn = Turn { seat, position, choice };
            seat = seat.other();
            position = position.after(choice);
            turn
        })
    }
}

/// The game loop: calls `request_move` for each turn, until the game ends or it returns an error.
/// Returns the moves so far, and that error.
///
/// # Panics
/// If `request_move` returns an illegal move. The caller validates a person's or a program's move.
pub fn referee<G: Game, Error>(
    initial_position: G,
    mut request_move: impl FnMut(Seat, G) -> Result<G::Move, Error>,
) -> (Record<G>, Result<(), Error>) {
    let mut seat = Seat::First;
    let mut position = initial_position;
    let mut moves = Vec::new();
    let result = loop {
        if position.outcome().is_some() {
            break Ok(());
        }
        let choice = match request_move(seat, position) {
            Ok(choice) => choice,
            Err(error) => break Err(error),
        };
        assert!(position.allows(choice), "the {seat} player made an illegal move");
        moves.push(choice);
        seat = seat.other();
        position = position.after(choice);
    };
    (Record { initial_position, moves, current_position: position }, result)
}

/// Plays a complete game between `players`, which are in turn order.
pub fn play<G: Game>(initial_position: G, mut players: [Player<'_, G>; 2]) -> Record<G> {
    let request_move = |seat: Seat, position| Ok::<_, !>(players[seat.to_index()](position));
    let (record, Ok(())) = referee(initial_position, request_move);
    record
}
