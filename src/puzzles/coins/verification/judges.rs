//! The online judges' versions of Lucky Winner.

use std::ops::RangeInclusive;

use super::{FIRST, MARGIN, WINS};
use super::{generate_row, get_row, has_row_within, list_all_rows, sort_rows};
use crate::Seed;
use crate::coins::Coin;
use crate::puzzle::{Arguments, Interface, Judge, Specification};

const COUNT_AND_ROW: Interface = Interface::Stdin("{row:count}\n{row}\n");
/// Each length up to this one is tried several times. Longer rows double in length.
const MAX_DENSE_LENGTH: usize = 20;

pub const JUDGES: &[Judge] = &[
    Judge {
        name: "leetcode-486",
        summary: "Predict the Winner: whether the first player wins or draws, for up to 20 coins",
        interface: Interface::Function("predictTheWinner"),
        specification: Specification {
            generate_inputs: Some(|seed| LEETCODE_486.generate_inputs(seed)),
            is_in_range: |arguments| LEETCODE_486.allows_input(arguments),
            ..remove_allowances(WINS)
        },
    },
    Judge {
        name: "leetcode-877",
        summary: "Stone Game: whether the first player wins, for an even count up to 500 and an odd sum",
        interface: Interface::Function("stoneGame"),
        specification: Specification {
            list_examples: || sort_rows(vec![vec![5, 3, 4, 5], vec![3, 7, 2, 3]]),
            generate_inputs: Some(generate_stone_game_inputs),
            is_in_range: is_stone_game_input,
            ..remove_allowances(WINS)
        },
    },
    Judge {
        name: "atcoder-dp-l",
        summary: "Deque: the first player's margin, for up to 3,000 coins up to 1e9",
        interface: COUNT_AND_ROW,
        specification: Specification {
            generate_inputs: Some(|seed| ATCODER_DP_L.generate_inputs(seed)),
            is_in_range: |arguments| ATCODER_DP_L.allows_input(arguments),
            ..remove_allowances(MARGIN)
        },
    },
    Judge {
        name: "cses-1097",
        summary: "Removal Game: the first player's total, for up to 5,000 coins from -1e9 to 1e9",
        interface: COUNT_AND_ROW,
        specification: Specification {
            generate_inputs: Some(|seed| CSES_1097.generate_inputs(seed)),
            is_in_range: |arguments| CSES_1097.allows_input(arguments),
            ..remove_allowances(FIRST)
        },
    },
];

struct Constraints {
    max_length: usize,
    coins: RangeInclusive<Coin>,
}

const LEETCODE_486: Constraints = Constraints { max_length: 20, coins: 0..=10_000_000 };
const LEETCODE_877: Constraints = Constraints { max_length: 500, coins: 1..=500 };
const ATCODER_DP_L: Constraints = Constraints { max_length: 3000, coins: 1..=1_000_000_000 };
const CSES_1097: Constraints =
    Constraints { max_length: 5000, coins: -1_000_000_000..=1_000_000_000 };

/// A judge requires every input within its constraints, and only plain integers.
const fn remove_allowances(specification: Specification) -> Specification {
    Specification {
        generate_extras: |_| Vec::new(),
        is_optional: |_| false,
        notation: None,
        ..specification
    }
}

impl Constraints {
    fn allows_input(&self, arguments: &Arguments) -> bool {
        has_row_within(arguments, self.max_length, self.coins.clone())
    }

    fn generate_inputs(&self, seed: Seed) -> Vec<Arguments> {
        sort_rows(self.generate_rows(seed))
    }

    fn generate_rows(&self, seed: Seed) -> Vec<Vec<Coin>> {
        let min_small_coin = (*self.coins.start()).max(-1);
        let mut rows = list_all_rows(1..=5, min_small_coin..=min_small_coin + 3);
        let mut rng = seed.create_rng();
        for length in 1..=MAX_DENSE_LENGTH {
            rows.push(generate_row(length, min_small_coin..=9, &mut rng));
            rows.push(generate_row(length, self.coins.clone(), &mut rng));
        }
        let mut length = 2 * MAX_DENSE_LENGTH;
        while length < self.max_length {
            rows.push(generate_row(length, self.coins.clone(), &mut rng));
            length *= 2;
        }
        rows.push(generate_row(self.max_length, self.coins.clone(), &mut rng));
        // Alternating extremes give the largest margin and the largest total.
        let extremes = [*self.coins.end(), *self.coins.start()];
        rows.push(extremes.repeat(self.max_length / 2));
        rows
    }
}

fn generate_stone_game_inputs(seed: Seed) -> Vec<Arguments> {
    let mut rows = LEETCODE_877.generate_rows(seed);
    for row in &mut rows {
        if !has_odd_sum(row) {
            row[0] += if row[0] == 1 { 1 } else { -1 };
        }
    }
    sort_rows(rows)
}

fn is_stone_game_input(arguments: &Arguments) -> bool {
    let row = get_row(arguments);
    LEETCODE_877.allows_input(arguments) && row.len().is_multiple_of(2) && has_odd_sum(&row)
}

fn has_odd_sum(row: &[Coin]) -> bool {
    row.iter().sum::<Coin>() % 2 == 1
}
