//! The schedule: a qualifying round, and then a round robin of every pair.
//!
//! Pairings run in parallel, but their outcomes are accepted in schedule order, so the results do
//! not depend on the thread count or on timing.

use std::sync::OnceLock;
use std::sync::atomic::{AtomicBool, Ordering};

use itertools::Itertools;

use super::entry::{Entry, EntryKind};
use super::game_log::GameLog;
use super::pairing::{PairingFault, PairingOutcome, Stage, play_pairing};
use super::results::{PairingResult, Tally};
use super::{Contest, ContestError, EntryLog, Fault, Field, PartialResults, Results};
use crate::parallel;
use crate::process::{CpuAffinity, interrupt};
use crate::stones::{OPTIMAL_STRATEGY, Stones};

impl Contest {
    /// Plays the contest. `report_progress` receives the counts of finished and of all pairings.
    ///
    /// # Errors
    /// If `field` has fewer than two entries or cannot be sandboxed, a process or the log buffer
    /// cannot be created, or a signal interrupts the contest. An entry's fault is not an error: it
    /// is listed in [`Results::disqualified`].
    pub fn run(
        &self,
        field: &Field,
        report_progress: impl Fn(usize, usize),
    ) -> Result<Results, ContestError> {
        run_contest(self, field, &report_progress)
    }
}

fn run_contest(
    contest: &Contest,
    field: &Field,
    report_progress: &dyn Fn(usize, usize),
) -> Result<Results, ContestError> {
    let entry_count = field.entries.len();
    if entry_count < 2 {
        return Err(ContestError::TooFewEntries { entry_count });
    }
    field.check_isolation(contest.entry_config.build_sandbox())?;

    let scheduler = Scheduler::new(contest, field);
    let mut entry_logs = field.entries.iter().map(EntryLog::new).collect_vec();
    report_progress(0, entry_count * (entry_count - 1) / 2);
    let qualifying_moves = scheduler.run_qualifying_round(&mut entry_logs)?;
    let pairs = list_pairs(&field.entries, &qualifying_moves);
    let tally = scheduler.run_round_robin(&pairs, entry_logs, report_progress)?;

    if interrupt::is_pending() {
        let partial_results = PartialResults::new(contest, tally);
        return Err(ContestError::Interrupted(Box::new(partial_results)));
    }
    Ok(Results::new(contest, field, tally))
}

/// Lists every pair of entry indexes. The first of a pair has the first seat in the first game.
///
/// One process plays all of an entry's games in a pairing, so a random entry's moves depend on the
/// order of those games. That order must be the same against two opponents that play alike, or they
/// would not tie. So it is decided by the entries' qualifying moves, and not by their names.
fn list_pairs(entries: &[Entry], qualifying_moves: &[Vec<Stones>]) -> Vec<[usize; 2]> {
    let mut pairs: Vec<[usize; 2]> = (0..entries.len()).array_combinations().collect();
    for pair in &mut pairs {
        if !pair.iter().all(|&entry_index| is_built_in(&entries[entry_index])) {
            pair.sort_by_key(|&entry_index| &qualifying_moves[entry_index]);
        }
    }
    pairs
}

/// A built-in strategy has no faults, and keeps no state between games.
fn is_built_in(entry: &Entry) -> bool {
    matches!(entry.kind, EntryKind::BuiltIn(_))
}

/// The state that the worker threads share.
struct Scheduler<'a> {
    contest: &'a Contest,
    entries: &'a [Entry],
    /// Each entry's first fault in schedule order.
    faults: Vec<OnceLock<Fault>>,
    has_error: AtomicBool,
    /// A request is fastest when the referee and both entries share one core.
    affinity: Option<CpuAffinity>,
}

impl<'a> Scheduler<'a> {
    fn new(contest: &'a Contest, field: &'a Field) -> Self {
        Self {
            contest,
            entries: &field.entries,
            faults: vec![OnceLock::new(); field.entries.len()],
            has_error: AtomicBool::new(false),
            affinity: field.has_external_entries().then(CpuAffinity::from_current_thread),
        }
    }

    /// Plays each entry against the optimal strategy on the first deal, for no points. Returns
    /// each entry's moves, unless all entries are built in.
    fn run_qualifying_round(
        &self,
        entry_logs: &mut [EntryLog],
    ) -> Result<Vec<Vec<Stones>>, ContestError> {
        let mut moves = vec![Vec::new(); self.entries.len()];
        if self.entries.iter().all(is_built_in) {
            return Ok(moves);
        }

        let opponent = Entry::from_strategy(OPTIMAL_STRATEGY);
        let play_entry = |index: usize| {
            let pair = [&self.entries[index], &opponent];
            play_pairing(self.contest, Stage::Qualifying, pair, &|| self.is_stopping())
        };
        self.run_pairings(self.entries.len(), &play_entry, &mut |index, outcome| {
            entry_logs[index].append_stderr("qualifying round", &outcome.stderr[0]);
            if let Some(PairingFault { fault, .. }) = outcome.fault {
                self.disqualify_entry(index, *fault);
            }
            moves[index] = outcome.qualifying_moves;
            Ok(())
        })?;
        Ok(moves)
    }

    fn run_round_robin(
        self,
        pairs: &[[usize; 2]],
        mut entry_logs: Vec<EntryLog>,
        report_progress: &dyn Fn(usize, usize),
    ) -> Result<Tally, ContestError> {
        let play_pair = |pair_index: usize| {
            let pair = pairs[pair_index];
            let is_cancelled = || self.is_stopping() || self.has_disqualified_entry(pair);
            let entries = pair.map(|index| &self.entries[index]);
            play_pairing(self.contest, Stage::RoundRobin, entries, &is_cancelled)
        };

        let mut pairings = Vec::new();
        let mut log = GameLog::default();
        self.run_pairings(pairs.len(), &play_pair, &mut |pair_index, outcome| {
            report_progress(pair_index + 1, pairs.len());
            let pair = pairs[pair_index];
            // On one thread, this pairing would not have started.
            if self.has_disqualified_entry(pair) {
                return Ok(());
            }
            self.append_entry_logs(pair, &outcome, &mut entry_logs);
            if let Some(PairingFault { index_in_pair, fault }) = outcome.fault {
                self.disqualify_entry(pair[index_in_pair], *fault);
                return Ok(());
            }
            if let Some(spool) = outcome.log {
                log.append_pairing(pair, spool).map_err(ContestError::LogBuffer)?;
            }
            pairings.push(PairingResult { pair, stats: outcome.stats });
            Ok(())
        })?;

        pairings.retain(|pairing| !self.has_disqualified_entry(pairing.pair));
        log.retain_pairs(|pair| !self.has_disqualified_entry(pair));
        Ok(Tally {
            faults: self.faults.into_iter().map(OnceLock::into_inner).collect(),
            pairings,
            log,
            entry_logs,
        })
    }

    /// Calls `play` for each index below `pairing_count` in parallel, and `accept` in index order.
    fn run_pairings(
        &self,
        pairing_count: usize,
        play: &(dyn Fn(usize) -> Result<PairingOutcome, ContestError> + Sync),
        accept: &mut dyn FnMut(usize, PairingOutcome) -> Result<(), ContestError>,
    ) -> Result<(), ContestError> {
        let indexes = (0..pairing_count).take_while(|_| !self.is_stopping());
        let thread_count = self.contest.jobs.clamp(1, parallel::get_core_count());
        let run_job = |index, thread_index| {
            if let Some(affinity) = &self.affinity {
                affinity.pin_thread(thread_index);
            }
            (index, play(index))
        };
        parallel::map_in_order(indexes, thread_count, run_job, |(index, outcome)| {
            let result = outcome.and_then(|outcome| accept(index, outcome));
            self.has_error.store(result.is_err(), Ordering::Relaxed);
            result
        })
    }

    fn append_entry_logs(&self, pair: [usize; 2], outcome: &PairingOutcome, logs: &mut [EntryLog]) {
        for (index_in_pair, stderr) in outcome.stderr.iter().enumerate() {
            let opponent_name = &self.entries[pair[1 - index_in_pair]].unique_name;
            logs[pair[index_in_pair]].append_stderr(&format!("against {opponent_name}"), stderr);
        }
    }

    fn disqualify_entry(&self, entry_index: usize, fault: Fault) {
        self.faults[entry_index].get_or_init(|| self.entries[entry_index].redact_fault(fault));
    }

    fn has_disqualified_entry(&self, pair: [usize; 2]) -> bool {
        pair.iter().any(|&entry_index| self.faults[entry_index].get().is_some())
    }

    fn is_stopping(&self) -> bool {
        self.has_error.load(Ordering::Relaxed) || interrupt::is_pending()
    }
}
