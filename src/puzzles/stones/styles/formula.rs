//! Read the period off the table.
//!
//! Each row of `table` follows from the n rows before it, so the rows must
//! eventually repeat: every n + 2 stones if n is even, and every 2n + 2 if it is
//! odd. A period has at most four piles that are safe to leave, so one division
//! solves any position. O(1), and the default.

use crate::game::Game;
use crate::stones::{Position, Stones};

pub fn compute_period(max_take: Stones) -> Stones {
    if max_take.is_multiple_of(2) { max_take + 2 } else { 2 * max_take + 2 }
}

/// The piles to leave, modulo the period. `meets_goal` is about the count after the move.
pub fn list_safe_remainders(max_take: Stones, meets_goal: bool) -> [Stones; 2] {
    if meets_goal { [0, 1] } else { [max_take + 1, max_take + 1 + max_take % 2] }
}

/// The player to move wins unless the opponent has just left a safe pile.
pub fn is_winning(position: Position) -> bool {
    let Position { theirs, remaining, rules, .. } = position;
    let safe_remainders = list_safe_remainders(rules.max_take, rules.goal.is_met_by(theirs));
    let remainder = remaining % compute_period(rules.max_take);
    // Unlike `&&`, `&` needs no branch, which would be unpredictable here.
    (remainder != safe_remainders[0]) & (remainder != safe_remainders[1])
}

pub fn find_winning_takes(position: Position) -> impl Iterator<Item = Stones> {
    let Position { mine, remaining, rules, .. } = position;
    let period = compute_period(rules.max_take);
    let remainder = remaining % period;

    // A take moves stones from the pile to my count, so their sum keeps its parity. Hence my
    // count meets the goal exactly when the pile that I leave has this parity.
    let goal_parity = if rules.goal.is_met_by(mine + remaining) { 0 } else { 1 };
    let target_meeting_goal = Some(goal_parity);
    let target_missing_goal = list_safe_remainders(rules.max_take, false)
        .into_iter()
        .find(|target| target % 2 != goal_parity);

    let compute_take = move |target| {
        if remainder > target { remainder - target } else { remainder + period - target }
    };
    [target_meeting_goal, target_missing_goal]
        .into_iter()
        .flatten()
        .map(compute_take)
        .filter(move |&take| position.allows(take))
}
