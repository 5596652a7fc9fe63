//! The results of a contest: points, ranks and disqualifications.

use std::cmp::Reverse;
use std::io::{self, Write};

use itertools::Itertools;
use serde::Serialize;

use super::entry::Entry;
use super::game_log::GameLog;
use super::pairing::{GAMES_PER_ROUND, PairingStats};
use super::{BlunderStats, Contest, EntryLog, EntrySource, Fault, Field, SkippedPath};
use crate::Seed;

const WIN_POINTS: u64 = 3;
const LOSS_POINTS: u64 = 1;

/// The finished games of one pair of entry indexes.
pub(super) struct PairingResult {
    pub pair: [usize; 2],
    pub stats: PairingStats,
}

/// What the schedule collects. It holds no game of a disqualified entry.
pub(super) struct Tally {
    pub pairings: Vec<PairingResult>,
    pub log: GameLog,
    /// By entry index.
    pub faults: Vec<Option<Fault>>,
    /// By entry index.
    pub entry_logs: Vec<EntryLog>,
}

impl Tally {
    fn count_games(&self) -> u64 {
        self.pairings.iter().map(|pairing| pairing.stats.game_count).sum()
    }
}

/// The results of a finished contest.
#[derive(Debug, Serialize)]
pub struct Results {
    /// The seed that reproduces it.
    pub seed: Seed,
    /// The count of deals.
    pub rounds: u64,
    /// The count of games between ranked entries.
    pub games: u64,
    /// The count of moves in those games.
    pub moves: u64,
    /// The ranked entries, from the most points to the fewest.
    pub standings: Vec<Standing>,
    /// The entries that had a fault.
    pub disqualified: Vec<Disqualified>,
    /// The files in a directory of entries that were not entered.
    pub skipped: Vec<SkippedPath>,
    /// Each entry's stderr, in the order of the field, if the contest kept it.
    #[serde(skip)]
    pub entry_logs: Vec<EntryLog>,
    #[serde(skip)]
    log: GameLog,
}

/// One row of the standings.
#[derive(Clone, Debug, Default, Serialize)]
pub struct Standing {
    /// Starts at 1. Entries with equal points share a rank.
    pub rank: usize,
    /// The entry's name.
    pub name: String,
    /// The code that it runs, or `None` for a built-in strategy.
    pub source: Option<EntrySource>,
    /// 3 for each win and 1 for each loss.
    pub points: u64,
    /// The count of games won.
    pub wins: u64,
    /// The count of games lost.
    pub losses: u64,
    /// The count of moves that turned a won position into a lost one.
    pub blunders: u64,
    /// The count of illegal responses that were replaced by the nearest legal take.
    pub clamped: u64,
    /// Its wins against each entry, in the order of the standings. `None` against itself.
    pub wins_against: Vec<Option<u64>>,
    /// Its blunders, by the stones that remained.
    #[serde(flatten)]
    pub blunder_stats: BlunderStats,
}

/// An entry whose games do not count.
#[derive(Clone, Debug, Serialize)]
pub struct Disqualified {
    /// The entry's name.
    pub name: String,
    /// The code that it runs, or `None` for a built-in strategy.
    pub source: Option<EntrySource>,
    /// Its first fault.
    #[serde(flatten)]
    pub fault: Fault,
}

impl Results {
    pub(super) fn new(contest: &Contest, field: &Field, tally: Tally) -> Self {
        let mut disqualified = Vec::new();
        for (entry, fault) in field.entries.iter().zip(&tally.faults) {
            if let Some(fault) = fault.clone() {
                let name = entry.unique_name.clone();
                disqualified.push(Disqualified { name, source: entry.source.clone(), fault });
            }
        }
        let totals = sum_pairings(&field.entries, &tally.pairings);
        Self {
            seed: contest.seed,
            rounds: contest.rounds,
            games: tally.count_games(),
            moves: tally.pairings.iter().map(|pairing| pairing.stats.move_count).sum(),
            standings: rank_entries(&totals, &tally.faults),
            disqualified,
            skipped: field.skipped_paths.clone(),
            entry_logs: tally.entry_logs,
            log: tally.log,
        }
    }

    /// Lists the name and the source of each external entry, ranked or disqualified.
    pub fn list_sources(&self) -> Vec<(&str, &EntrySource)> {
        let ranked = self.standings.iter().map(|entry| (&entry.name, &entry.source));
        let disqualified = self.disqualified.iter().map(|entry| (&entry.name, &entry.source));
        let entries = ranked.chain(disqualified);
        entries.filter_map(|(name, source)| Some((name.as_str(), source.as_ref()?))).collect()
    }

    /// Returns the count of games between any two ranked entries.
    pub fn count_games_per_pair(&self) -> u64 {
        self.rounds * GAMES_PER_ROUND
    }

    /// Writes a line of JSON for each game between ranked entries, if the contest kept its log.
    ///
    /// # Errors
    /// If `writer` or the log's temporary file fails.
    pub fn write_log(&mut self, writer: &mut dyn Write) -> io::Result<()> {
        self.log.write_records(writer)
    }
}

/// Returns an unranked standing for each entry. It and its `wins_against` are by entry index.
fn sum_pairings(entries: &[Entry], pairings: &[PairingResult]) -> Vec<Standing> {
    let create_standing = |entry: &Entry| Standing {
        name: entry.unique_name.clone(),
        source: entry.source.clone(),
        wins_against: vec![None; entries.len()],
        ..Standing::default()
    };
    let mut totals = entries.iter().map(create_standing).collect_vec();
    for PairingResult { pair, stats } in pairings {
        for (index_in_pair, entry_stats) in stats.entry_stats.iter().enumerate() {
            let loss_count = stats.game_count - entry_stats.win_count;
            let standing = &mut totals[pair[index_in_pair]];
            standing.points += WIN_POINTS * entry_stats.win_count + LOSS_POINTS * loss_count;
            standing.wins += entry_stats.win_count;
            standing.losses += loss_count;
            standing.blunders += entry_stats.blunder_stats.total().blunders;
            standing.clamped += entry_stats.clamped_count;
            standing.wins_against[pair[1 - index_in_pair]] = Some(entry_stats.win_count);
            standing.blunder_stats.merge_stats(&entry_stats.blunder_stats);
        }
    }
    totals
}

/// Sorts the entries that have no fault by their points.
fn rank_entries(totals: &[Standing], faults: &[Option<Fault>]) -> Vec<Standing> {
    let mut ranked_indexes = faults.iter().positions(Option::is_none).collect_vec();
    ranked_indexes.sort_by_key(|&index| Reverse(totals[index].points));

    let mut standings = Vec::new();
    for &entry_index in &ranked_indexes {
        let total = &totals[entry_index];
        let higher_count =
            ranked_indexes.partition_point(|&index| totals[index].points > total.points);
        let wins_against = ranked_indexes.iter().map(|&index| total.wins_against[index]).collect();
        standings.push(Standing { rank: higher_count + 1, wins_against, ..total.clone() });
    }
    standings
}

/// What an interrupted contest had finished. Disqualified entries' games are not counted.
#[derive(Debug)]
pub struct PartialResults {
    /// The count of games that were played to their end.
    pub finished_game_count: u64,
    /// The count of games in the whole contest.
    pub scheduled_game_count: u64,
    /// As [`Results::entry_logs`].
    pub entry_logs: Vec<EntryLog>,
    log: GameLog,
}

impl PartialResults {
    pub(super) fn new(contest: &Contest, tally: Tally) -> Self {
        let entry_count = tally.faults.iter().filter(|fault| fault.is_none()).count() as u64;
        let pair_count = entry_count * entry_count.saturating_sub(1) / 2;
        Self {
            finished_game_count: tally.count_games(),
            scheduled_game_count: contest.rounds.saturating_mul(pair_count * GAMES_PER_ROUND),
            entry_logs: tally.entry_logs,
            log: tally.log,
        }
    }

    /// Writes a line of JSON for each finished game, if the contest kept its log.
    ///
    /// # Errors
    /// If `writer` or the log's temporary file fails.
    pub fn write_log(&mut self, writer: &mut dyn Write) -> io::Result<()> {
        self.log.write_records(writer)
    }
}
