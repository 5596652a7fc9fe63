//! Playing every strategy against every other, over the permutations of a row.

use std::cmp::Ordering;

use itertools::{Itertools, iproduct};
use serde::Serialize;

use super::permutations::{Permutation, derive_permutation_seed};
use super::{Coin, Coverage, LuckyWinner, Row, RowError, STRATEGIES, Strategy, play};
use crate::puzzle::{DisagreementError, Puzzle};
use crate::style::{Style, Timing};
use crate::{Seed, parallel};

/// About how many coins one job of a thread has.
const COINS_PER_BATCH: usize = 8192;

/// The result of [`compare`].
#[derive(Clone, Debug, Serialize)]
pub struct Comparison {
    /// The permutations that each pair of strategies played.
    #[serde(flatten)]
    pub coverage: Coverage,
    /// Ordered by the first strategy, and then by the second.
    pub matchups: Vec<Matchup>,
    /// One for each strategy that took less than the optimal total on some permutation.
    #[serde(rename = "shortfalls")]
    pub worst_cases: Vec<WorstCase>,
    /// The solvers' times on the row that was passed in.
    pub styles: Vec<Timing>,
}

/// The results of one strategy that moves first against another.
#[derive(Clone, Debug, Default, Serialize)]
pub struct Matchup {
    /// The strategy that moved first.
    pub first: String,
    /// The strategy that moved second.
    pub second: String,
    /// The count of permutations that the first player won.
    pub wins: usize,
    /// The count of permutations that were drawn.
    pub draws: usize,
    /// The count of permutations that the first player lost.
    pub losses: usize,
    /// The sum of the first player's totals.
    pub first_total: i128,
}

/// The permutation on which a strategy, moving first against the strongest, is furthest below the
/// optimal total.
#[derive(Clone, Debug, Serialize)]
pub struct WorstCase {
    /// The strategy's name.
    pub strategy: String,
    /// The permutation.
    pub coins: Row,
    /// The strategy's total.
    #[serde(rename = "took")]
    pub actual_total: Coin,
    /// The first player's total under optimal play.
    #[serde(rename = "best")]
    pub optimal_total: Coin,
}

/// The error of [`compare`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum CompareError {
    /// The row is too long.
    #[error(transparent)]
    Row(#[from] RowError),
    /// A solver has a bug.
    #[error(transparent)]
    Disagreement(#[from] DisagreementError),
}

/// The games of all pairs of strategies on one permutation.
struct Round {
    row: Row,
    optimal_total: Coin,
    /// The totals of each game, in the order of [`iter_pairs`].
    totals: Vec<[Coin; 2]>,
}

/// Plays every pair of strategies on every permutation of `row`, or above nine coins on a sample.
/// `report_progress` receives the count of finished permutations, and the count of all.
///
/// # Errors
/// If `row` has more than [`MAX_PERMUTED_COINS`](super::MAX_PERMUTED_COINS) coins, or two solvers
/// return different totals.
pub fn compare(
    row: &Row,
    seed: Seed,
    report_progress: impl Fn(usize, usize),
) -> Result<Comparison, CompareError> {
    let coverage = Coverage::from_row(row)?;
    let styles = LuckyWinner::compare_styles(row)?;
    let mut matchups = iter_pairs().map(Matchup::new).collect_vec();
    let mut worst_cases = vec![None; STRATEGIES.len()];
    let mut finished_count = 0;

    let batch_size = COINS_PER_BATCH.div_ceil(coverage.coin_count);
    let batches = coverage.iter_permutations(row, seed).batching(|permutations| {
        Some(permutations.take(batch_size).collect_vec()).filter(|batch| !batch.is_empty())
    });
    let Ok(()) = parallel::map_in_order(
        batches,
        parallel::get_core_count(),
        |batch, _| batch.into_iter().map(|permutation| play_round(permutation, seed)).collect_vec(),
        |rounds| {
            for round in &rounds {
                record_round(round, &mut matchups, &mut worst_cases);
            }
            finished_count += rounds.len();
            report_progress(finished_count, coverage.permutation_count);
            Ok::<_, !>(())
        },
    );

    let worst_cases = worst_cases.into_iter().flatten().collect();
    Ok(Comparison { coverage, matchups, worst_cases, styles })
}

fn iter_pairs() -> impl Iterator<Item = [&'static Style<Strategy>; 2]> {
    iproduct!(STRATEGIES, STRATEGIES).map(<[_; 2]>::from)
}

fn play_round(Permutation { row, index }: Permutation, seed: Seed) -> Round {
    let seed = derive_permutation_seed(seed, index);
    let totals = iter_pairs().map(|pair| play(&row, pair, seed).totals()).collect();
    Round { optimal_total: row.solve().first, row, totals }
}

/// `worst_cases` has one element for each strategy.
fn record_round(round: &Round, matchups: &mut [Matchup], worst_cases: &mut [Option<WorstCase>]) {
    for (matchup, &totals) in matchups.iter_mut().zip(&round.totals) {
        matchup.record_game(totals);
    }
    for (index, games) in round.totals.chunks(STRATEGIES.len()).enumerate() {
        // The last opponent is the strongest.
        let [actual_total, _] = games[games.len() - 1];
        let max_loss = worst_cases[index].as_ref().map_or(0, WorstCase::compute_loss);
        if round.optimal_total - actual_total > max_loss {
            worst_cases[index] = Some(WorstCase {
                strategy: STRATEGIES[index].name(),
                coins: round.row.clone(),
                actual_total,
                optimal_total: round.optimal_total,
            });
        }
    }
}

impl Matchup {
    fn new([first, second]: [&Style<Strategy>; 2]) -> Self {
        Self { first: first.name(), second: second.name(), ..Self::default() }
    }

    fn record_game(&mut self, [first_total, second_total]: [Coin; 2]) {
        self.first_total += i128::from(first_total);
        match first_total.cmp(&second_total) {
            Ordering::Greater => self.wins += 1,
            Ordering::Equal => self.draws += 1,
            Ordering::Less => self.losses += 1,
        }
    }
}

impl WorstCase {
    fn compute_loss(&self) -> Coin {
        self.optimal_total - self.actual_total
    }
}
