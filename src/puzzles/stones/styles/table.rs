//! Work up from the empty pile.
//!
//! The same two results for each pile as `search` memoizes, but computed in
//! order, with no recursion. There is no loop over takes either: I win if a pile
//! that the opponent loses is within one take, so only the nearest such pile
//! matters. O(pile) time and memory for any n.

use crate::game::Game;
use crate::stones::{Position, Stones};

/// Whether the player to move wins, indexed by the pile and then by the parity of their count.
pub struct WinTable(Vec<[bool; 2]>);

impl WinTable {
    /// Solves every pile up to that of `position`.
    pub fn new(position: Position) -> Self {
        let rules = position.rules;
        let mut rows = Vec::with_capacity(position.remaining as usize + 1);
        let mut row = [rules.goal.is_met_by(0), rules.goal.is_met_by(1)];
        // For each parity of the opponent's count, the largest pile from which one take leaves
        // the opponent a lost position.
        let mut max_winning_pile = [0; 2];
        for pile in 0..=position.remaining {
            rows.push(row);
            for parity in 0..2 {
                if !row[parity] {
                    max_winning_pile[parity] = pile + rules.max_take;
                }
            }
            let next_pile = pile + 1;
            let wins_against_even = max_winning_pile[0] >= next_pile;
            let wins_against_odd = max_winning_pile[1] >= next_pile;
            // The total is odd, so the two counts have equal parity exactly when the pile is odd.
            row = if next_pile.is_multiple_of(2) {
                [wins_against_odd, wins_against_even]
            } else {
                [wins_against_even, wins_against_odd]
            };
        }
        Self(rows)
    }

    pub fn find_winning_takes(&self, position: Position) -> impl Iterator<Item = Stones> {
        position.moves().filter(move |&take| !self.is_winning(position.after(take)))
    }

    fn is_winning(&self, position: Position) -> bool {
        self.0[position.remaining as usize][(position.mine % 2) as usize]
    }
}

pub fn find_winning_takes(position: Position) -> Vec<Stones> {
    WinTable::new(position).find_winning_takes(position).collect()
}
