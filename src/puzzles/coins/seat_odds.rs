//! The write-up's bet: a player chooses a seat, and then the coins are shuffled.

use serde::Serialize;

use super::{Coverage, Row, RowError};
use crate::Seed;
use crate::game::{Seat, Winner};

/// The results of optimal play over the permutations of a row.
#[derive(Clone, Debug, Serialize)]
pub struct SeatOdds {
    /// The permutations that were solved.
    #[serde(flatten)]
    pub coverage: Coverage,
    /// The count of those that the first player wins.
    pub first_wins: usize,
    /// The count of those that are drawn.
    pub draws: usize,
    /// The count of those that the second player wins.
    pub second_wins: usize,
    /// The seat that wins more often, or the first on a tie.
    pub seat: Seat,
    /// A permutation that `seat` loses or, if there is none, draws.
    #[serde(rename = "fails_on")]
    pub counterexample: Option<Row>,
}

/// The permutations that have one result.
#[derive(Default)]
struct Tally {
    count: usize,
    example: Option<Row>,
}

/// Solves every permutation of `row`, or above nine coins a sample that `seed` determines.
///
/// # Errors
/// If `row` has more than [`MAX_PERMUTED_COINS`](super::MAX_PERMUTED_COINS) coins.
pub fn compute_seat_odds(row: &Row, seed: Seed) -> Result<SeatOdds, RowError> {
    let coverage = Coverage::from_row(row)?;
    let mut first_wins = Tally::default();
    let mut draws = Tally::default();
    let mut second_wins = Tally::default();
    for permutation in coverage.iter_permutations(row, seed) {
        let tally = match permutation.row.solve().winner {
            Winner::First => &mut first_wins,
            Winner::Draw => &mut draws,
            Winner::Second => &mut second_wins,
        };
        tally.count += 1;
        tally.example.get_or_insert(permutation.row);
    }

    let seat = if first_wins.count >= second_wins.count { Seat::First } else { Seat::Second };
    let lost_permutation = match seat {
        Seat::First => second_wins.example,
        Seat::Second => first_wins.example,
    };
    Ok(SeatOdds {
        coverage,
        first_wins: first_wins.count,
        draws: draws.count,
        second_wins: second_wins.count,
        seat,
        counterexample: lost_permutation.or(draws.example),
    })
}
