//! Try every take, and memoize.
//!
//! A take wins if it leaves the opponent without a winning take: the definition
//! of the game's value. Alone, that search is exponential. But a position depends
//! only on the pile and the parity of my count, since the odd total determines
//! the opponent's parity. Memoizing on those takes O(pile * n) and a deep stack.

use std::collections::HashMap;

use crate::game::Game;
use crate::stones::{Position, Stones};

#[derive(PartialEq, Eq, Hash)]
struct MemoKey {
    remaining: Stones,
    own_parity: Stones,
}

pub fn find_winning_takes(position: Position) -> Vec<Stones> {
    let mut memo = HashMap::new();
    position.moves().filter(|&take| !is_winning(position.after(take), &mut memo)).collect()
}

fn is_winning(position: Position, memo: &mut HashMap<MemoKey, bool>) -> bool {
    let key = MemoKey { remaining: position.remaining, own_parity: position.mine % 2 };
    if let Some(&result) = memo.get(&key) {
        return result;
    }
    let result = match position.outcome() {
        Some(outcome) => outcome.is_gt(),
        None => position.moves().any(|take| !is_winning(position.after(take), memo)),
    };
    memo.insert(key, result);
    result
}
