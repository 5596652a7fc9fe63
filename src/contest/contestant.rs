//! An entry in play: one interface over built-in strategies and external programs.

use std::time::Duration;

use super::EntryConfig;
use super::entry::{Entry, EntryKind};
use super::external_player::{ExternalPlayer, MoveError};
use super::fault::Fault;
use crate::Seed;
use crate::game::{self, Player, Record, Seat};
use crate::process::{CapturedStderr, ProcessError, Program};
use crate::stones::{Position, Stones};

/// Why a game was not played to its end.
pub enum AbortReason {
    /// The entry to move is disqualified.
    Fault(Box<Fault>),
    /// The result is no longer needed.
    Cancelled,
    /// The entry's process could not be started.
    SpawnFailed(Box<ProcessError>),
}

impl From<MoveError> for AbortReason {
    fn from(error: MoveError) -> Self {
        match error {
            MoveError::Fault(fault) => Self::Fault(fault),
            MoveError::Cancelled => Self::Cancelled,
        }
    }
}

/// An entry's state during a series of games, which an external entry plays in one process.
pub struct Contestant<'a> {
    entry: &'a Entry,
    config: EntryConfig,
    seed: Seed,
    built_in_player: Option<Player<'static, Position>>,
    /// Spawned at its first move, so that its start-up counts toward its own game time.
    external_player: Option<ExternalPlayer>,
}

impl<'a> Contestant<'a> {
    /// The entry's seed does not depend on its opponent, so a random entry plays the same games
    /// against all opponents that play alike.
    pub fn new(entry: &'a Entry, config: EntryConfig, contest_seed: Seed) -> Self {
        let seed = contest_seed.derive_seed("entry").derive_seed(&entry.name);
        Self { entry, config, seed, built_in_player: None, external_player: None }
    }

    /// Prepares for a new game, and resets the game time.
    pub fn start_game(&mut self, deal: Position, seat: Seat, round_index: u64) {
        if let EntryKind::BuiltIn(strategy) = self.entry.kind {
            let round_seed = self.seed.derive_seed(round_index.to_le_bytes());
            self.built_in_player = Some(strategy.player(deal, seat, round_seed));
        }
        self.take_elapsed_time();
    }

    /// Returns a legal take. `is_cancelled` is polled while an external entry computes it.
    #[inline]
    pub fn request_move(
        &mut self,
        position: Position,
        opponent: Option<&mut Contestant>,
        is_cancelled: &dyn Fn() -> bool,
    ) -> Result<Stones, AbortReason> {
        match &mut self.built_in_player {
            Some(player) => Ok(player(position)),
            None => self.request_external_move(position, opponent, is_cancelled),
        }
    }

    fn request_external_move(
        &mut self,
        position: Position,
        opponent: Option<&mut Contestant>,
        is_cancelled: &dyn Fn() -> bool,
    ) -> Result<Stones, AbortReason> {
        let player = match (&mut self.external_player, &self.entry.kind) {
            (Some(player), _) => player,
            (None, EntryKind::External(program)) => self.spawn_player(program)?,
            (None, EntryKind::LoadFailed(cause)) => {
                return Err(AbortReason::Fault(Box::new(Fault::from_load_error(cause))));
            }
            (None, EntryKind::BuiltIn(_)) => unreachable!("start_game creates a built-in player"),
        };
        let opponent = opponent.and_then(|opponent| opponent.external_player.as_mut());
        Ok(player.request_move(position, opponent, is_cancelled)?)
    }

    fn spawn_player(&mut self, program: &Program) -> Result<&mut ExternalPlayer, AbortReason> {
        let EntryConfig { game_time, clamp, .. } = self.config;
        let sandbox = self.config.build_sandbox();
        match ExternalPlayer::spawn(program, sandbox, game_time, clamp, self.seed) {
            Ok(player) => Ok(self.external_player.insert(player)),
            Err(ProcessError::Interrupted(_)) => Err(AbortReason::Cancelled),
            Err(error) => Err(AbortReason::SpawnFailed(Box::new(error))),
        }
    }

    /// Returns the game time that an external entry has used, and resets it.
    pub fn take_elapsed_time(&mut self) -> Option<Duration> {
        self.external_player.as_mut().map(ExternalPlayer::take_elapsed_time)
    }

    /// Returns how many illegal responses were replaced by the nearest legal take.
    pub fn get_clamped_count(&self) -> u64 {
        self.external_player.as_ref().map_or(0, ExternalPlayer::get_clamped_count)
    }

    pub fn take_stderr(&mut self) -> CapturedStderr {
        self.external_player.as_mut().map_or_default(ExternalPlayer::take_stderr)
    }
}

/// Plays one game between two contestants, which are in turn order. If it is aborted, the current
/// seat of the record is the one whose move was requested.
pub fn play_game(
    [first, second]: [&mut Contestant; 2],
    deal: Position,
    round_index: u64,
    is_cancelled: &dyn Fn() -> bool,
) -> (Record<Position>, Result<(), AbortReason>) {
    first.start_game(deal, Seat::First, round_index);
    second.start_game(deal, Seat::Second, round_index);
    game::referee(deal, |seat, position| match seat {
        Seat::First => first.request_move(position, Some(second), is_cancelled),
        Seat::Second => second.request_move(position, Some(first), is_cancelled),
    })
}
