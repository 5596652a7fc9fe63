//! A pairing: all the games between two entries.

use super::contestant::{self, AbortReason, Contestant};
use super::deal::generate_deals;
use super::entry::Entry;
use super::game_log::Spool;
use super::{BlunderStats, Contest, ContestError, Fault};
use crate::game::{Record, Winner};
use crate::process::CapturedStderr;
use crate::stones::{Position, Stones};

/// The index within the pair of the entry in each seat. Most deals favour the first seat, so each
/// deal is played with both seatings.
const SEATINGS: [[usize; 2]; 2] = [[0, 1], [1, 0]];

pub const GAMES_PER_ROUND: u64 = SEATINGS.len() as u64;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Stage {
    /// Only the first deal is played, and its moves are returned instead of being logged.
    Qualifying,
    RoundRobin,
}

/// One entry's totals in a pairing.
#[derive(Debug, Default)]
pub struct EntryStats {
    pub win_count: u64,
    pub clamped_count: u64,
    pub blunder_stats: BlunderStats,
}

/// The totals of a pairing's finished games.
#[derive(Debug, Default)]
pub struct PairingStats {
    /// In the order of the pair.
    pub entry_stats: [EntryStats; 2],
    pub game_count: u64,
    pub move_count: u64,
}

/// The fault that ended a pairing.
pub struct PairingFault {
    pub index_in_pair: usize,
    pub fault: Box<Fault>,
}

/// What a pairing produced until its last game, a fault or its cancellation.
#[derive(Default)]
pub struct PairingOutcome {
    pub stats: PairingStats,
    pub fault: Option<PairingFault>,
    /// The finished games, if the contest keeps its log.
    pub log: Option<Spool>,
    /// Each entry's stderr, if the contest keeps entry logs.
    pub stderr: [CapturedStderr; 2],
    /// The moves of both games, in the qualifying stage.
    pub qualifying_moves: Vec<Stones>,
}

pub fn play_pairing(
    contest: &Contest,
    stage: Stage,
    pair: [&Entry; 2],
    is_cancelled: &dyn Fn() -> bool,
) -> Result<PairingOutcome, ContestError> {
    let mut contestants =
        pair.map(|entry| Contestant::new(entry, contest.entry_config, contest.seed));
    let is_qualifying = stage == Stage::Qualifying;
    let round_count = if is_qualifying { 1 } else { contest.rounds };
    let log = (contest.keeps_log && !is_qualifying).then(Spool::default);
    let mut outcome = PairingOutcome { log, ..PairingOutcome::default() };

    'rounds: for (round_index, deal) in (0..round_count).zip(generate_deals(contest.seed)) {
        for seating in SEATINGS {
            if is_cancelled() {
                break 'rounds;
            }
            let players = contestants.get_disjoint_mut(seating).expect("the indexes differ");
            let (record, result) = contestant::play_game(players, deal, round_index, is_cancelled);
            match result {
                Ok(()) => outcome.add_game(&record, pair, seating)?,
                Err(AbortReason::Fault(fault)) => {
                    let index_in_pair = seating[record.get_current_seat().to_index()];
                    outcome.fault = Some(PairingFault { index_in_pair, fault });
                    break 'rounds;
                }
                Err(AbortReason::Cancelled) => break 'rounds,
                Err(AbortReason::SpawnFailed(error)) => return Err(ContestError::Process(*error)),
            }
            if is_qualifying {
                outcome.qualifying_moves.extend(record.moves());
            }
        }
    }

    for (index, contestant) in contestants.iter_mut().enumerate() {
        outcome.stats.entry_stats[index].clamped_count = contestant.get_clamped_count();
        if contest.keeps_entry_logs {
            outcome.stderr[index] = contestant.take_stderr();
        }
    }
    Ok(outcome)
}

impl PairingOutcome {
    fn add_game(
        &mut self,
        record: &Record<Position>,
        pair: [&Entry; 2],
        seating: [usize; 2],
    ) -> Result<(), ContestError> {
        let winning_seat = record.winner().and_then(Winner::seat).expect("Stones has no draws");
        let stats = &mut self.stats;
        stats.game_count += 1;
        stats.move_count += record.moves().len() as u64;
        stats.entry_stats[seating[winning_seat.to_index()]].win_count += 1;
        for (index, blunder_stats) in seating.into_iter().zip(BlunderStats::from_game(record)) {
            stats.entry_stats[index].blunder_stats.merge_stats(&blunder_stats);
        }
        if let Some(log) = &mut self.log {
            let names = seating.map(|index| pair[index].unique_name.as_str());
            log.append_game(record, names, winning_seat).map_err(ContestError::LogBuffer)?;
        }
        Ok(())
    }
}
