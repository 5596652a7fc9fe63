//! The mistakes that published solutions to Lucky Winner make.

use std::collections::VecDeque;

use super::{Answer, get_row};
use crate::coins::Coin;
use crate::puzzle::{Diagnosis, Trial};

const ALWAYS_WINS: Diagnosis = Diagnosis {
    name: "the first player always wins",
    advice: "That holds for a row of even length, but not for one of odd length.",
};
const GREEDY: Diagnosis = Diagnosis {
    name: "greedy",
    advice: "Taking the larger end may uncover a still larger coin. Try both ends.",
};
const PARITY_RULE: Diagnosis = Diagnosis {
    name: "the parity rule",
    advice: "The sum of the odd or the even indexes is only a lower bound, on a row of even length.",
};
const OVERFLOW: Diagnosis =
    Diagnosis { name: "32-bit overflow", advice: "A total can exceed 2^31. Use 64-bit integers." };

pub fn diagnose_failure(answer: Answer, trials: &[Trial]) -> Option<Diagnosis> {
    let matches_model = |compute_first_total: fn(&[Coin]) -> Coin| {
        trials.iter().all(|trial| {
            let row = get_row(&trial.arguments);
            trial.actual == answer.build_output(compute_first_total(&row), &row)
        })
    };
    if answer == Answer::Wins && matches_model(|row| row.iter().sum()) {
        Some(ALWAYS_WINS)
    } else if matches_model(|row| play_greedily(row, Coin::ge))
        || matches_model(|row| play_greedily(row, Coin::gt))
    {
        Some(GREEDY)
    } else if matches_model(sum_larger_parity) {
        Some(PARITY_RULE)
    } else if trials.iter().all(|trial| trial.actual == trial.expected || exceeds_32_bits(trial)) {
        Some(OVERFLOW)
    } else {
        None
    }
}

/// Computes the first player's total if both players take the left coin whenever
/// `prefers_left(left, right)`.
fn play_greedily(row: &[Coin], prefers_left: fn(&Coin, &Coin) -> bool) -> Coin {
    let mut remaining = VecDeque::from(row.to_vec());
    let mut taken = Vec::new();
    while let (Some(left), Some(right)) = (remaining.front(), remaining.back()) {
        let takes_left = prefers_left(left, right);
        taken.extend(if takes_left { remaining.pop_front() } else { remaining.pop_back() });
    }
    taken.iter().step_by(2).sum()
}

fn sum_larger_parity(row: &[Coin]) -> Coin {
    let even_index_sum: Coin = row.iter().step_by(2).sum();
    even_index_sum.max(row.iter().sum::<Coin>() - even_index_sum)
}

fn exceeds_32_bits(trial: &Trial) -> bool {
    get_row(&trial.arguments).iter().map(|coin| coin.abs()).sum::<Coin>() > i32::MAX.into()
}
