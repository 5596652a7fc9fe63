//! The inputs on which a user's solution to Lucky Winner is verified, and its kinds of output.

mod judges;
mod mistakes;
mod sterling;

use std::iter;
use std::ops::RangeInclusive;

use itertools::Itertools;
use rand::RngExt;

pub use self::judges::JUDGES;
use self::mistakes::diagnose_failure;
use super::{Coin, LuckyWinner, Row};
use crate::Seed;
use crate::puzzle::{Arguments, Extra, Puzzle, Specification};
use crate::value::{Convert, Type, Value};

/// Plain recursion solves a row of this length at once.
const MAX_ROW_LENGTH: usize = 12;
const COIN_RANGE: RangeInclusive<Coin> = 1..=1000;
const RANDOM_ROWS_PER_LENGTH: usize = 20;

/// Accepts whichever [`Answer`] fits a solution best.
pub const SPECIFICATION: Specification =
    Specification { alternatives: &[MARGIN, BOTH, DETECTED_WINS], ..FIRST };

const FIRST: Specification = Specification {
    output_description: Some("the first player's total"),
    accepts_output: |trial| trial.actual == trial.expected,
    generate_inputs: Some(generate_inputs),
    generate_extras,
    is_in_range: |arguments| has_row_within(arguments, MAX_ROW_LENGTH, COIN_RANGE),
    // The task's row has an even length, and some solutions require one.
    is_optional: |arguments| get_row(arguments).len() % 2 == 1,
    diagnose_failure: |trials| diagnose_failure(Answer::First, trials),
    notation: Some(sterling::NOTATION),
    ..Specification::from_puzzle::<LuckyWinner>()
};

const MARGIN: Specification = Specification {
    output_description: Some("the first player's margin"),
    solve: |arguments| Answer::Margin.solve(arguments),
    diagnose_failure: |trials| diagnose_failure(Answer::Margin, trials),
    ..FIRST
};

const BOTH: Specification = Specification {
    output_description: Some("both totals"),
    output_type: Type::List(&Type::Integer),
    solve: |arguments| Answer::Both.solve(arguments),
    diagnose_failure: |trials| diagnose_failure(Answer::Both, trials),
    ..FIRST
};

const WINS: Specification = Specification {
    output_description: Some("whether the first player wins or draws"),
    output_type: Type::Boolean,
    solve: |arguments| Answer::Wins.solve(arguments),
    diagnose_failure: |trials| diagnose_failure(Answer::Wins, trials),
    ..FIRST
};

/// Unless the user has chosen this kind of output, a solution need not count a draw as a win.
const DETECTED_WINS: Specification = Specification {
    is_optional: |arguments| (WINS.is_optional)(arguments) || is_draw(arguments),
    ..WINS
};

/// What a solution to Lucky Winner outputs.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Answer {
    /// The first player's total.
    First,
    /// The first player's total minus the second player's.
    Margin,
    /// Both totals.
    Both,
    /// Whether the first player gets at least half.
    Wins,
}

impl Answer {
    /// Every kind of output.
    pub const ALL: [Self; 4] = [Self::First, Self::Margin, Self::Both, Self::Wins];

    /// Returns the name of the variant in lower case.
    pub fn get_name(self) -> String {
        format!("{self:?}").to_lowercase()
    }

    /// Returns the specification that accepts only this kind of output.
    pub fn get_specification(self) -> &'static Specification {
        match self {
            Self::First => &FIRST,
            Self::Margin => &MARGIN,
            Self::Both => &BOTH,
            Self::Wins => &WINS,
        }
    }

    fn solve(self, arguments: &Arguments) -> Option<Value> {
        let first_total = LuckyWinner::solve(&LuckyWinner::parse_input(arguments).ok()?);
        Some(self.build_output(first_total, &get_row(arguments)))
    }

    fn build_output(self, first_total: Coin, row: &[Coin]) -> Value {
        let second_total = row.iter().sum::<Coin>() - first_total;
        match self {
            Self::First => first_total.to_value(),
            Self::Margin => (first_total - second_total).to_value(),
            Self::Both => vec![first_total, second_total].to_value(),
            Self::Wins => (first_total >= second_total).to_value(),
        }
    }
}

impl Row {
    /// Converts the row to the arguments of a solution's function.
    pub fn to_arguments(&self) -> Arguments {
        build_arguments(self.coins().to_vec())
    }
}

fn build_arguments(row: Vec<Coin>) -> Arguments {
    Arguments(vec![row.to_value()])
}

fn get_row(arguments: &Arguments) -> Vec<Coin> {
    Vec::from_value(&arguments.0[0]).expect("every generated row is a list of coins")
}

fn is_draw(arguments: &Arguments) -> bool {
    Answer::Margin.solve(arguments) == Some(Coin::to_value(&0))
}

fn has_row_within(arguments: &Arguments, max_length: usize, coins: RangeInclusive<Coin>) -> bool {
    let row = get_row(arguments);
    row.len() <= max_length && row.iter().all(|coin| coins.contains(coin))
}

fn generate_inputs(seed: Seed) -> Vec<Arguments> {
    let mut rows = list_all_rows(1..=5, 1..=4);
    rows.extend(list_all_rows(6..=6, 1..=3));
    let mut rng = seed.create_rng();
    for length in 3..=MAX_ROW_LENGTH {
        for max_coin in [9, 200].repeat(RANDOM_ROWS_PER_LENGTH / 2) {
            rows.push(generate_row(length, 1..=max_coin, &mut rng));
        }
    }
    sort_rows(rows)
}

fn list_all_rows(lengths: RangeInclusive<usize>, coins: RangeInclusive<Coin>) -> Vec<Vec<Coin>> {
    let list_rows = |length| iter::repeat_n(coins.clone(), length).multi_cartesian_product();
    lengths.flat_map(list_rows).collect()
}

fn generate_row(length: usize, coins: RangeInclusive<Coin>, rng: &mut impl RngExt) -> Vec<Coin> {
    (0..length).map(|_| rng.random_range(coins.clone())).collect()
}

/// Sorts by length, and then by the sum of the magnitudes.
fn sort_rows(mut rows: Vec<Vec<Coin>>) -> Vec<Arguments> {
    rows.sort_by_cached_key(|row| (row.len(), row.iter().map(|coin| coin.abs()).sum::<Coin>()));
    rows.into_iter().map(build_arguments).collect()
}

fn generate_extras(seed: Seed) -> Vec<Extra> {
    let mut rng = seed.create_rng();
    let long_rows = [60, 200].map(|length| generate_row(length, COIN_RANGE, &mut rng));
    let build_extra = |name, rows: &[Vec<Coin>]| Extra::new(name, sort_rows(rows.to_vec()));
    vec![
        build_extra("coins of value 0", &[vec![0, 0], vec![3, 6, 4, 0, 2, 0]]),
        build_extra("negative coins", &[vec![-1, -2], vec![-1, -9, -2, 4, -7, -3]]),
        build_extra("totals past 32 bits", &[vec![1_000_000_000; 10]]),
        build_extra("long rows", &long_rows),
    ]
}
