//! Stones through the library: errors, published facts, and then properties.

use std::assert_matches;

use itertools::iproduct;
use proptest::prelude::*;
use weekly_challenge::game::{Game, Seat, Winner};
use weekly_challenge::stones::{self, Goal, Position, PositionError, ReplayError, Rules};
use weekly_challenge::stones::{SOLVERS, STRATEGIES, Stones};
use weekly_challenge::{Seed, style};

use crate::common::build_proptest_config;

/// The article's game: the max take is 3, and an odd count wins.
fn build_position(pile: Stones) -> Position {
    Position::new(pile, Rules::default()).unwrap()
}

#[test]
fn rejects_even_total() {
    assert_eq!(Position::new(14, Rules::default()), Err(PositionError::EvenTotal { total: 14 }));
}

#[test]
fn rejects_max_take_of_zero() {
    let rules = Rules { max_take: 0, goal: Goal::Odd };
    assert_eq!(Position::new(15, rules), Err(PositionError::Zero { parameter: "max_take" }));
}

#[test]
fn sample_game_of_the_article_ends_seven_to_eight() {
    let record = stones::replay(build_position(15), &[2, 3, 1, 2, 3, 2, 1, 1]).unwrap();
    assert_eq!(record.get_counts(), [7, 8]);
    assert_eq!(record.winner(), Some(Winner::First));
}

#[test]
fn replay_rejects_illegal_and_surplus_takes() {
    assert_matches!(
        stones::replay(build_position(15), &[2, 4]),
        Err(ReplayError::IllegalTake { move_number: 2, take: 4, .. })
    );
    assert_matches!(
        stones::replay(build_position(3), &[3, 1]),
        Err(ReplayError::GameOver { move_number: 2, take: 1 })
    );
}

#[test]
fn rule_of_the_article_wins_fifteen_stones_against_every_reply() {
    fn wins_against_all_replies(position: Position) -> bool {
        if let Some(outcome) = position.outcome() {
            return outcome.is_gt();
        }
        let strategy = style::find(STRATEGIES, "dudeney").unwrap();
        let mut choose_take = strategy.player(position, Seat::First, Seed(0));
        let next_position = position.after(choose_take(position));
        match next_position.outcome() {
            Some(opponent_outcome) => opponent_outcome.is_lt(),
            None => next_position
                .moves()
                .all(|reply| wins_against_all_replies(next_position.after(reply))),
        }
    }
    assert!(wins_against_all_replies(build_position(15)));
}

#[test]
fn losing_piles_match_dudeney() {
    let losing_piles = (1..40).step_by(2).filter(|&pile| !build_position(pile).mover_wins());
    assert_eq!(Vec::from_iter(losing_piles), [5, 13, 21, 29, 37]);
}

#[test]
fn kordemskys_even_game_of_27_is_won_by_taking_two() {
    let position = Position::new(27, Rules { max_take: 4, goal: Goal::Even }).unwrap();
    assert_eq!(position.winning_takes(), [2]);
}

#[test]
fn first_seat_wins_four_contest_deals_in_five() {
    let mut deal_count = 0.0;
    let mut win_count = 0.0;
    for (pile, max_take) in iproduct!(stones::CONTEST_PILES.step_by(2), stones::CONTEST_MAX_TAKES) {
        deal_count += 1.0;
        if Position::new(pile, Rules { max_take, goal: Goal::Odd }).unwrap().mover_wins() {
            win_count += 1.0;
        }
    }
    assert_eq!(format!("{:.1}", 100.0 * win_count / deal_count), "79.6");
}

#[test]
fn dudeneys_rule_is_optimal_only_for_max_take_three() {
    let accuracies = stones::compare(build_position(15), Seed(0)).unwrap().strategies;
    for accuracy in accuracies.iter().filter(|accuracy| accuracy.name == "dudeney") {
        assert_eq!(accuracy.found == accuracy.winnable, accuracy.max_take == 3, "{accuracy:?}");
    }
    assert!(accuracies.iter().any(|accuracy| accuracy.name == "dudeney"));
}

#[test]
fn formula_agrees_with_table_for_both_goals() {
    let table = style::find(SOLVERS, "table").unwrap();
    for (goal, max_take, remaining, mine) in
        iproduct!([Goal::Odd, Goal::Even], 1..=40, 1..=200, 0..2)
    {
        let theirs = (mine + remaining + 1) % 2;
        let rules = Rules { max_take, goal };
        let position = Position::from_counts(mine, theirs, remaining, rules).unwrap();
        let expected = position.solve_with(table).unwrap();
        assert_eq!(position.winning_takes(), expected, "{position}, goal {goal}");
        assert_eq!(position.mover_wins(), !expected.is_empty(), "{position}, goal {goal}");
    }
}

#[test]
fn formula_does_not_overflow_at_the_limit() {
    let max = Position::MAX_STONES;
    let position = Position::new(max - 1, Rules { max_take: max, goal: Goal::Odd }).unwrap();
    assert_eq!(position.winning_takes(), [max - 1]);
}

prop_compose! {
    fn generate_position()(
        half_pile in 0..150u64,
        max_take in 1..=12u64,
        goal in prop::sample::select(&[Goal::Odd, Goal::Even]),
    ) -> Position {
        Position::new(2 * half_pile + 1, Rules { max_take, goal }).unwrap()
    }
}

proptest! {
    #![proptest_config(build_proptest_config())]

    /// The game loop panics on an illegal take.
    #[test]
    fn every_strategy_finishes_a_game_legally(position in generate_position(), seed: u64) {
        for strategy in STRATEGIES {
            let record = stones::play(position, [strategy; 2], Seed(seed)).unwrap();
            let total: Stones = record.get_counts().iter().sum();
            prop_assert_eq!(total, position.remaining(), "strategy {}", strategy.name());
        }
    }

    #[test]
    fn optimal_and_table_win_every_winnable_deal(position in generate_position(), seed: u64) {
        let seat = if position.mover_wins() { Seat::First } else { Seat::Second };
        for (name, opponent) in iproduct!(["optimal", "table"], STRATEGIES) {
            let strategies = seat.arrange(style::find(STRATEGIES, name).unwrap(), opponent);
            let winner = stones::play(position, strategies, Seed(seed)).unwrap().winner();
            prop_assert_eq!(winner.and_then(Winner::seat), Some(seat), "{} against {}", name, opponent.name());
        }
    }
}
