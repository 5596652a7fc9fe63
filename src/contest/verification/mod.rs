//! Verifying entries before a contest: is each one legal, and is it perfect?
//!
//! An entry is judged only by complete games on piles of contest size. As in a contest, one
//! process plays many deals with different max takes.

mod opponent;
mod session;

use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering};

use itertools::{Itertools, iproduct};
use serde::Serialize;

use self::session::Session;
use super::entry::Entry;
use super::{ContestError, EntryConfig, Fault, Field, Reason};
use crate::process::{CpuAffinity, ProcessError, interrupt};
use crate::stones::{Position, Stones};
use crate::verify::Verdict;
use crate::{Seed, parallel};

/// The max takes of each session, which has its own process. They descend, so that a take from a
/// cache whose key omits the max take becomes illegal.
const SESSION_MAX_TAKES: [&[Stones]; 2] = [&[9, 7, 5, 3], &[8, 6, 4]];

/// The result of verifying one entry.
#[derive(Clone, Debug, Default, Serialize)]
pub struct Assessment {
    /// The entry's name.
    pub name: String,
    /// The count of games that it finished.
    pub games: u64,
    /// The count of its legal moves.
    pub positions: usize,
    /// Its longest time for a game, if it is an external entry and finished a game.
    pub game_seconds: Option<f64>,
    /// Its first fault, which would disqualify it from a contest.
    pub fault: Option<Fault>,
    /// Its blunder at the smallest pile.
    #[serde(rename = "slip")]
    pub blunder: Option<Blunder>,
    /// The end of its stderr. It may contain control characters.
    pub stderr: String,
}

/// A legal move that turns a won position into a lost one.
#[derive(Clone, Debug, Serialize)]
pub struct Blunder {
    /// The position before the move.
    pub position: Position,
    /// The entry's take.
    #[serde(rename = "given")]
    pub take: Stones,
    /// The takes that win.
    pub winning_takes: Vec<Stones>,
}

impl Assessment {
    /// Returns whether every move was legal and within the game time.
    pub fn is_legal(&self) -> bool {
        self.fault.is_none()
    }

    /// Returns whether the entry is legal and made no blunder.
    pub fn is_perfect(&self) -> bool {
        self.is_legal() && self.blunder.is_none()
    }

    /// Returns `Right` for a perfect entry, `Unchecked` for one that did not load, else `Wrong`.
    pub fn get_verdict(&self) -> Verdict {
        match &self.fault {
            Some(Fault { reason: Reason::FailedToStart, .. }) if self.games == 0 => {
                Verdict::Unchecked
            }
            _ if self.is_perfect() => Verdict::Right,
            _ => Verdict::Wrong,
        }
    }

    fn record_blunder(&mut self, position: Position, take: Stones) {
        let get_size = |position: Position| (position.remaining(), position.rules().max_take);
        let smallest_size = self.blunder.as_ref().map(|blunder| get_size(blunder.position));
        if smallest_size.is_none_or(|size| get_size(position) < size) {
            let winning_takes = position.winning_takes();
            self.blunder = Some(Blunder { position, take, winning_takes });
        }
    }

    fn record_game_time(&mut self, seconds: Option<f64>) {
        self.game_seconds = [self.game_seconds, seconds].into_iter().flatten().reduce(f64::max);
    }

    fn merge_session(&mut self, session: Self) {
        self.games += session.games;
        self.positions += session.positions;
        self.record_game_time(session.game_seconds);
        if let Some(blunder) = session.blunder {
            self.record_blunder(blunder.position, blunder.take);
        }
        if session.fault.is_some() || !session.stderr.is_empty() {
            self.stderr = session.stderr;
        }
        self.fault = session.fault;
    }
}

/// Verifies each entry of `field`. Except for timeouts and `game_seconds`, the assessments depend
/// only on `seed`. `report_progress` receives the counts of finished and of all steps.
///
/// # Errors
/// If the entries cannot be sandboxed, a process cannot be created, or a signal interrupts it.
pub fn verify_entries(
    field: &Field,
    config: EntryConfig,
    seed: Seed,
    report_progress: &(dyn Fn(usize, usize) + Sync),
) -> Result<Vec<Assessment>, ContestError> {
    field.check_isolation(config.build_sandbox())?;
    let entries = &field.entries;
    let affinity = CpuAffinity::from_current_thread();
    let is_stopped = entries.iter().map(|_| AtomicBool::new(false)).collect_vec();
    let step_count = entries.len() * SESSION_MAX_TAKES.concat().len();
    let finished_count = AtomicUsize::new(0);
    let finish_step =
        || report_progress(finished_count.fetch_add(1, Ordering::Relaxed) + 1, step_count);

    let run_session = |(entry_index, max_takes): (usize, &[Stones]), thread_index| {
        affinity.pin_thread(thread_index);
        let is_cancelled =
            || is_stopped[entry_index].load(Ordering::Relaxed) || interrupt::is_pending();
        let session_seed = seed.derive_seed(max_takes[0].to_le_bytes());
        let session = Session::new(&entries[entry_index], config, session_seed, &is_cancelled);
        (entry_index, session.play_games(max_takes, &finish_step))
    };

    let jobs = iproduct!(0..entries.len(), SESSION_MAX_TAKES);
    let mut assessments = entries.iter().map(create_assessment).collect_vec();
    report_progress(0, step_count);
    parallel::map_in_order(jobs, parallel::get_core_count(), run_session, |(index, session)| {
        let assessment = &mut assessments[index];
        // The sessions after a fault are cancelled at an arbitrary move, so they are ignored.
        if assessment.is_legal() {
            assessment.merge_session(session?);
            is_stopped[index].store(!assessment.is_legal(), Ordering::Relaxed);
        }
        interrupt::ensure_not_interrupted().map_err(ProcessError::from)
    })?;
    Ok(assessments)
}

fn create_assessment(entry: &Entry) -> Assessment {
    Assessment { name: entry.unique_name.clone(), ..Assessment::default() }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::stones::CONTEST_MAX_TAKES;

    #[test]
    fn sessions_cover_every_max_take_of_contest() {
        itertools::assert_equal(SESSION_MAX_TAKES.concat().into_iter().sorted(), CONTEST_MAX_TAKES);
    }
}
