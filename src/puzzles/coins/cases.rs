//! What it means to solve Lucky Winner, from easy to hard.
//!
//! The argument is the row, and the result is the first player's total.

use crate::puzzle::Case;

pub const CASES: &[Case] = &[
    Case {
        name: "takes_single_coin",
        arguments: "[[5]]",
        expected: "5",
        hint: "Return the first player's total.",
    },
    Case {
        name: "takes_from_left_end",
        arguments: "[[7, 2]]",
        expected: "7",
        hint: "Of two coins, take the larger.",
    },
    Case {
        name: "takes_from_right_end",
        arguments: "[[2, 7]]",
        expected: "7",
        hint: "The right end may be taken too.",
    },
    Case {
        name: "alternates_turns",
        arguments: "[[1, 2, 3, 4]]",
        expected: "6",
        hint: "You take 4, the opponent 3, you 2 and the opponent 1.",
    },
    Case {
        name: "takes_only_from_ends",
        arguments: "[[1, 5, 2]]",
        expected: "3",
        hint: "Either move uncovers the 5, so the first player can lose.",
    },
    Case {
        name: "looks_past_larger_end",
        arguments: "[[1, 5, 233, 7]]",
        expected: "234",
        hint: "Taking the 7 uncovers the 233. Try both ends, and look ahead.",
    },
    Case {
        name: "assumes_optimal_opponent",
        arguments: "[[100, 200, 300, 400, 101]]",
        expected: "501",
        hint: "After your move the opponent is the first player on the rest: solve that for them.",
    },
    Case {
        name: "plans_beyond_next_move",
        arguments: "[[3, 6, 4, 0, 2]]",
        expected: "8",
        hint: "Evaluate each move to the end of the game, not by the next coin or two.",
    },
    Case {
        name: "exceeds_both_index_parity_sums",
        arguments: "[[3, 2, 2, 3, 1, 2]]",
        expected: "8",
        hint: "The even indexes sum to 6 and the odd ones to 7, but you may switch between them.",
    },
    Case {
        name: "solves_task_row",
        arguments: "[[100, 50, 1, 10, 5, 20, 200, 2]]",
        expected: "306",
        hint: "The first player gets the £2 and the £1.",
    },
    Case {
        name: "handles_equal_coins",
        arguments: "[[4, 4, 4, 4]]",
        expected: "8",
        hint: "A game may be drawn.",
    },
    Case {
        name: "spends_turn_on_zero_coin",
        arguments: "[[0, 0, 1, 0, 0, 2, 2]]",
        expected: "2",
        hint: "A coin of value 0 still uses a turn.",
    },
];

pub const EXTRA_CASES: &[Case] = &[
    Case {
        name: "takes_negative_coins",
        arguments: "[[-1, -9, -2]]",
        expected: "-10",
        hint: "Nobody may pass. A total can be negative, so do not initialize a maximum to 0.",
    },
    Case {
        name: "solves_long_row",
        arguments: "[[1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20,
            21, 22, 23, 24, 25, 26, 27, 28, 29, 30, 31, 32, 33, 34, 35, 36, 37, 38, 39, 40,
            41, 42, 43, 44, 45, 46, 47, 48, 49, 50, 51, 52, 53, 54, 55, 56, 57, 58, 59, 60]]",
        expected: "930",
        hint: "There are 2^59 games but only 1,830 subarrays. Solve each subarray once.",
    },
];
