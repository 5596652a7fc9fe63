//! The rules of Stones, and a position in a game.

use std::cmp::Ordering;
use std::fmt;
use std::ops::RangeInclusive;

use serde::Serialize;

use crate::game::{Game, Record};
use crate::text::format_thousands;

/// A count of stones.
pub type Stones = u64;

/// The piles of the contest are the odd numbers in this range.
pub const CONTEST_PILES: RangeInclusive<Stones> = 1001..=10_001;
/// The contest's values of n, the max take of one turn.
pub const CONTEST_MAX_TAKES: RangeInclusive<Stones> = 3..=9;

/// The parity of the winner's final count.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Goal {
    /// An even count wins, as in Kordemsky's variant.
    Even,
    /// An odd count wins, as in Dudeney's game and the contest.
    Odd,
}

impl Goal {
    /// Returns whether `count` would win if the game ended now.
    pub fn is_met_by(self, count: Stones) -> bool {
        count.is_multiple_of(2) == (self == Self::Even)
    }
}

impl fmt::Display for Goal {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.pad(match self {
            Self::Even => "even",
            Self::Odd => "odd",
        })
    }
}

/// The parameters of one game. By default the max take is 3, and an odd count wins.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct Rules {
    /// The max take of one turn, which the article calls n.
    pub max_take: Stones,
    /// The parity that wins.
    pub goal: Goal,
}

impl Default for Rules {
    fn default() -> Self {
        Self { max_take: 3, goal: Goal::Odd }
    }
}

/// Why some counts are not a valid position.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum PositionError {
    /// The pile or the max take is 0.
    #[error("{parameter} must be at least 1, got 0")]
    Zero {
        /// The name of the count.
        parameter: &'static str,
    },
    /// A count exceeds [`Position::MAX_STONES`].
    #[error(
        "{parameter} must be at most {}, got {}",
        format_thousands(Position::MAX_STONES),
        format_thousands(count)
    )]
    TooLarge {
        /// The name of the count.
        parameter: &'static str,
        /// Its value.
        count: Stones,
    },
    /// The counts have an even sum, so both players or neither would win.
    #[error("the total stone count must be odd, got {}", format_thousands(total))]
    EvenTotal {
        /// The sum of both players' counts and the pile.
        total: Stones,
    },
    /// The pile exceeds [`Position::MAX_PLAYED`].
    #[error(
        "the pile of a game that is played move by move must be at most {}, got {}",
        format_thousands(Position::MAX_PLAYED),
        format_thousands(pile)
    )]
    TooLargeToPlay {
        /// The stones in the pile.
        pile: Stones,
    },
}

/// A position from the perspective of the player to move: the four arguments of a contest entry,
/// and the goal.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct Position {
    pub(crate) mine: Stones,
    pub(crate) theirs: Stones,
    pub(crate) remaining: Stones,
    #[serde(flatten)]
    pub(crate) rules: Rules,
}

impl Position {
    /// The max of every count in a position, so that no sum overflows.
    pub const MAX_STONES: Stones = 4_000_000_000_000_000_000;
    /// The largest pile that is played move by move.
    pub const MAX_PLAYED: Stones = 1_000_001;

    /// Creates the initial position of a game.
    ///
    /// # Errors
    /// As [`Position::from_counts`].
    pub fn new(pile: Stones, rules: Rules) -> Result<Self, PositionError> {
        Self::from_counts(0, 0, pile, rules)
    }

    /// Creates a position in which the player to move has taken `mine` stones, and the opponent
    /// `theirs`.
    ///
    /// # Errors
    /// If the total is even, `remaining` or the max take is 0, or a count is too large.
    pub fn from_counts(
        mine: Stones,
        theirs: Stones,
        remaining: Stones,
        rules: Rules,
    ) -> Result<Self, PositionError> {
        check_max("mine", mine)?;
        check_max("theirs", theirs)?;
        check_max("remaining", remaining)?;
        check_max("max_take", rules.max_take)?;
        if remaining == 0 {
            return Err(PositionError::Zero { parameter: "remaining" });
        }
        if rules.max_take == 0 {
            return Err(PositionError::Zero { parameter: "max_take" });
        }
        let total = mine + theirs + remaining;
        if total.is_multiple_of(2) {
            return Err(PositionError::EvenTotal { total });
        }
        Ok(Self { mine, theirs, remaining, rules })
    }

    /// Returns the count of the player to move, and then the opponent's.
    pub fn get_counts(self) -> [Stones; 2] {
        [self.mine, self.theirs]
    }

    /// Returns the count of stones in the pile.
    pub fn remaining(self) -> Stones {
        self.remaining
    }

    /// Returns the rules of the game.
    pub fn rules(self) -> Rules {
        self.rules
    }

    /// Returns the max take, or the pile if that is smaller.
    pub fn get_max_legal_take(self) -> Stones {
        self.rules.max_take.min(self.remaining)
    }

    /// Formats the range of legal takes: `1 to 3`, or `1`.
    pub fn format_legal_takes(self) -> String {
        match self.get_max_legal_take() {
            1 => "1".to_owned(),
            max => format!("1 to {max}"),
        }
    }

    /// Returns the position if it is small enough to play move by move.
    ///
    /// # Errors
    /// If the pile exceeds [`Position::MAX_PLAYED`].
    pub fn playable(self) -> Result<Self, PositionError> {
        if self.remaining > Self::MAX_PLAYED {
            return Err(PositionError::TooLargeToPlay { pile: self.remaining });
        }
        Ok(self)
    }
}

fn check_max(parameter: &'static str, count: Stones) -> Result<(), PositionError> {
    if count > Position::MAX_STONES {
        return Err(PositionError::TooLarge { parameter, count });
    }
    Ok(())
}

impl fmt::Display for Position {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let Self { mine, theirs, remaining, rules: Rules { max_take, .. } } = self;
        write!(formatter, "mine={mine} theirs={theirs} remaining={remaining} max={max_take}")
    }
}

impl Game for Position {
    type Move = Stones;

    fn moves(self) -> impl Iterator<Item = Stones> {
        1..self.get_max_legal_take() + 1
    }

    fn allows(self, take: Stones) -> bool {
        (1..=self.get_max_legal_take()).contains(&take)
    }

    fn after(self, take: Stones) -> Self {
        Self {
            mine: self.theirs,
            theirs: self.mine + take,
            remaining: self.remaining - take,
            rules: self.rules,
        }
    }

    fn outcome(self) -> Option<Ordering> {
        if self.remaining > 0 {
            return None;
        }
        // The total is odd, so exactly one count meets the goal.
        Some(if self.rules.goal.is_met_by(self.mine) { Ordering::Greater } else { Ordering::Less })
    }
}

impl Record<Position> {
    /// Returns the first player's count, and then the second player's.
    pub fn get_counts(&self) -> [Stones; 2] {
        let position = self.get_current_position();
        self.get_current_seat().arrange(position.mine, position.theirs)
    }
}
