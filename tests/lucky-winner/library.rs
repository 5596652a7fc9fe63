//! Lucky Winner through the library: the solvers, the strategies, the write-up's claims, and then
//! properties.

use std::assert_matches;

use itertools::Itertools;
use proptest::prelude::*;
use weekly_challenge::coins::{self, Coin, End, LuckyWinner, Position, Row, RowError};
use weekly_challenge::coins::{SOLVERS, STRATEGIES};
use weekly_challenge::game::{Game, Player, Seat, Winner};
use weekly_challenge::puzzle::{LimitError, Puzzle};
use weekly_challenge::{Seed, style};

fn build_row(coins: &[Coin]) -> Row {
    Row::new(coins.to_vec()).unwrap()
}

fn create_player<'a>(strategy_name: &str, row: &'a Row) -> Player<'a, Position<'a>> {
    style::find(STRATEGIES, strategy_name).unwrap().player(row, Seat::First, Seed(0))
}

fn choose_first_move(strategy_name: &str, coins: &[Coin]) -> End {
    let row = build_row(coins);
    create_player(strategy_name, &row)(row.get_initial_position())
}

fn play_greedy_game(row: &Row) -> [Coin; 2] {
    coins::play(row, [style::find(STRATEGIES, "greedy").unwrap(); 2], Seed(0)).totals()
}

fn iter_task_permutations() -> impl Iterator<Item = Row> {
    let coins = Row::of_the_task().coins().to_vec();
    coins.into_iter().permutations(8).map(|permutation| build_row(&permutation))
}

/// Computes the min total of a strategy that moves first, over all replies of the opponent.
fn compute_worst_case_total(strategy_name: &str, coins: &[Coin]) -> Coin {
    let Ok(row) = Row::new(coins.to_vec()) else { return 0 };
    let end = choose_first_move(strategy_name, coins);
    let next_position = row.get_initial_position().after(end);
    let remaining_totals = next_position
        .moves()
        .map(|reply| compute_worst_case_total(strategy_name, next_position.after(reply).coins()));
    row.get_initial_position().coin(end) + remaining_totals.min().unwrap_or(0)
}

#[test]
fn solves_samples_of_online_judges() {
    let cses_1097 = build_row(&[4, 5, 1, 3]).solve();
    assert_eq!(cses_1097.first, 8);
    let ioi_1996 = build_row(&[4, 7, 2, 9, 5, 2]).solve();
    assert_eq!([ioi_1996.first, ioi_1996.second], [18, 11]);
}

#[test]
fn rejects_empty_row() {
    assert_eq!(Row::new(Vec::new()), Err(RowError::Empty));
}

#[test]
fn magnitude_sum_is_limited_to_i64_max() {
    let row = build_row(&[Coin::MAX / 2, -(Coin::MAX / 2), 1]);
    assert_eq!(row.solve().first, 0);
    for strategy in STRATEGIES {
        let [first, second] = coins::play(&row, [strategy; 2], Seed(0)).totals();
        assert_eq!(first + second, 1, "{}", strategy.name());
    }
    assert_matches!(Row::new(vec![Coin::MAX, -1]), Err(RowError::SumOverflow { .. }));
}

#[test]
fn slow_solver_rejects_long_row() {
    let minimax = style::find(SOLVERS, "minimax").unwrap();
    assert_matches!(build_row(&[1; 33]).solve_with(minimax), Err(LimitError { value: 33, .. }));
}

#[test]
fn comparison_skips_solver_that_takes_over_a_second() {
    let timings = LuckyWinner::compare_styles(&build_row(&[1; 30])).unwrap();
    let skipped = timings.iter().filter(|timing| timing.skipped.is_some());
    assert_eq!(skipped.map(|timing| &timing.name).collect_vec(), ["minimax"]);
}

#[test]
fn seat_odds_reject_long_row() {
    let row = build_row(&vec![1; coins::MAX_PERMUTED_COINS + 1]);
    assert_matches!(coins::compute_seat_odds(&row, Seed(0)), Err(RowError::TooManyCoins { .. }));
}

#[test]
fn greedy_chooses_larger_end_or_right_on_tie() {
    assert_eq!(choose_first_move("greedy", &[2, 9, 1, 1]), End::Left);
    assert_eq!(choose_first_move("greedy", &[2, 9, 2]), End::Right);
}

#[test]
fn hustler_chooses_largest_coin_or_side_with_more_coins() {
    assert_eq!(choose_first_move("hustler", &[9, 1, 2, 9]), End::Left);
    assert_eq!(choose_first_move("hustler", &[1, 2, 9, 8]), End::Left);
    assert_eq!(choose_first_move("hustler", &[8, 9, 1]), End::Right);
}

#[test]
fn parity_chooses_larger_index_parity_sum_or_is_greedy_on_odd_row() {
    assert_eq!(choose_first_move("parity", &[2, 9, 1, 1]), End::Right);
    assert_eq!(choose_first_move("parity", &[1, 1, 2, 2]), End::Left);
    assert_eq!(choose_first_move("parity", &[1, 9, 2]), End::Right);
}

#[test]
fn greedy_loses_task_row_to_greedy_but_wins_25_200_permutations() {
    assert_eq!(play_greedy_game(&Row::of_the_task()), [132, 256]);
    let totals = iter_task_permutations().map(|row| play_greedy_game(&row));
    assert_eq!(totals.filter(|[first, second]| first > second).count(), 25_200);
}

#[test]
fn player_who_takes_two_pound_coin_wins() {
    let random = style::find(STRATEGIES, "random").unwrap();
    for (seed, row) in (0..).zip(iter_task_permutations()) {
        let record = coins::play(&row, [random; 2], Seed(seed));
        let take = record.iter_takes().find(|take| take.coin == 200).unwrap();
        assert_eq!(record.winner().unwrap().seat(), Some(take.seat), "{row:?}");
    }
}

#[test]
fn optimal_first_player_gets_208p_to_370p_on_every_permutation() {
    let totals = iter_task_permutations().map(|row| row.solve().first).collect_vec();
    assert_eq!(totals.iter().minmax().into_option(), Some((&208, &370)));
    let mean = totals.iter().sum::<Coin>() as f64 / totals.len() as f64;
    assert_eq!(format!("{mean:.2}"), "295.84");
}

#[test]
fn hustler_never_loses_but_is_suboptimal_on_20_956_permutations() {
    let mut suboptimal_count = 0;
    for row in iter_task_permutations() {
        let total = compute_worst_case_total("hustler", row.coins());
        assert!(total >= 200, "{row:?}: {total}");
        suboptimal_count += usize::from(total < row.solve().first);
    }
    assert_eq!(suboptimal_count, 20_956);
    assert_eq!(compute_worst_case_total("hustler", &[100, 10, 200, 5, 20, 1, 50, 2]), 223);
}

/// The write-up claims that the second player always wins.
#[test]
fn first_player_wins_odd_row_if_largest_coin_is_at_an_end() {
    let row = build_row(&[200, 100, 50, 20, 10, 5, 2]);
    assert_eq!(row.solve().winner, Winner::First);
    let odds = coins::compute_seat_odds(&row, Seed(0)).unwrap();
    assert_eq!(odds.seat, Seat::Second);
    assert_eq!([odds.first_wins, odds.coverage.permutation_count], [1440, 5040]);
}

/// Small values produce ties, where a linear-time algorithm is most likely to be incorrect.
fn generate_row() -> impl Strategy<Value = Row> {
    let generate_coins = |max: Coin| prop::collection::vec(-max..=max, 1..40);
    prop_oneof![generate_coins(2), generate_coins(1000)].prop_map(|coins| build_row(&coins))
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 2000, ..crate::common::build_proptest_config() })]

    #[test]
    fn parity_never_loses_even_row(pairs in prop::collection::vec([-9..=9i64, -9..=9], 1..6)) {
        let coins = pairs.concat();
        prop_assert!(2 * compute_worst_case_total("parity", &coins) >= coins.iter().sum());
    }

    #[test]
    fn fusion_agrees_with_table(row in generate_row()) {
        let table = style::find(SOLVERS, "table").unwrap();
        prop_assert_eq!(row.solve(), row.solve_with(table).unwrap());
    }

    #[test]
    fn optimal_move_has_zero_loss_in_any_position(row in generate_row(), move_bits: u64) {
        let mut choose_end = create_player("optimal", &row);
        let mut position = row.get_initial_position();
        for move_index in 0..row.coins().len() {
            prop_assert_eq!(position.compute_move_loss(choose_end(position)), 0);
            let is_left = move_bits >> move_index & 1 == 0;
            position = position.after(if is_left { End::Left } else { End::Right });
        }
    }
}
