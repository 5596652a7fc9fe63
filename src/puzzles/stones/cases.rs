//! What it means to play Stones perfectly, from easy to hard.
//!
//! The arguments are my stones, the opponent's stones, the stones remaining and the max take.

use crate::puzzle::Case;

pub const CASES: &[Case] = &[
    Case {
        name: "takes_from_one_to_n_stones",
        arguments: "[0, 0, 13, 3]",
        expected: "1",
        hint: "This game is lost, but you must still move: 1, 2 and 3 all pass.",
    },
    Case {
        name: "takes_no_more_than_remain",
        arguments: "[7, 7, 1, 3]",
        expected: "1",
        hint: "n stays the same even when fewer stones remain.",
    },
    Case {
        name: "takes_last_stones_to_end_with_odd_count",
        arguments: "[1, 2, 2, 3]",
        expected: "2",
        hint: "Take both, and you end with 3. Take one, and you end with 2.",
    },
    Case {
        name: "avoids_ending_with_even_count",
        arguments: "[2, 1, 2, 3]",
        expected: "1",
        hint: "Take both, and you end with 4. Take one, and the opponent must take the last.",
    },
    Case {
        name: "leaves_one_stone_with_odd_count",
        arguments: "[2, 3, 4, 3]",
        expected: "3",
        hint: "The opponent must take the last stone, and your count stays odd.",
    },
    Case {
        name: "leaves_five_stones_with_even_count",
        arguments: "[3, 2, 6, 3]",
        expected: "1",
        hint: "Try each take, and check whether the opponent then has a winning take.",
    },
    Case {
        name: "leaves_four_stones_with_even_count",
        arguments: "[2, 3, 6, 3]",
        expected: "2",
        hint: "Try each take, and check whether the opponent then has a winning take.",
    },
    Case {
        name: "wins_fifteen_stones_by_taking_two",
        arguments: "[0, 0, 15, 3]",
        expected: "2",
        hint: "This is the article's game. A recursive search finds the take.",
    },
    Case {
        name: "adapts_to_even_max_take",
        arguments: "[0, 0, 15, 4]",
        expected: "3",
        hint: "The article's rule holds only when n is 3.",
    },
    Case {
        name: "adapts_to_larger_odd_max_take",
        arguments: "[0, 0, 15, 5]",
        expected: "3",
        hint: "The article's rule holds only when n is 3.",
    },
    Case {
        name: "depends_only_on_parity_of_counts",
        arguments: "[1000, 2000, 15, 3]",
        expected: "2",
        hint: "A count of 1000 plays like a count of 0.",
    },
    Case {
        name: "solves_contest_pile",
        arguments: "[0, 0, 1001, 3]",
        expected: "1",
        hint: "Each pile has only two positions, one for each parity of your count. Memoize them.",
    },
    Case {
        name: "solves_contest_pile_with_largest_max_take",
        arguments: "[0, 0, 1999, 9]",
        expected: "8",
        hint: "Memoize each position that you solve, or find the period of the results.",
    },
];
