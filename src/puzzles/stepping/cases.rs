//! What it means to solve Stepping Numbers, from easy to hard.
//!
//! The arguments are the two bounds, and the result is the ascending list.

use crate::puzzle::Case;

pub const CASES: &[Case] = &[
    Case {
        name: "accepts_rising_digits",
        arguments: "[455, 460]",
        expected: "[456]",
        hint: "4 to 5 and 5 to 6 are both steps of one.",
    },
    Case {
        name: "checks_last_pair",
        arguments: "[124, 130]",
        expected: "[]",
        hint: "129 starts with a step, but 2 and 9 differ by 7.",
    },
    Case {
        name: "checks_first_pair",
        arguments: "[140, 150]",
        expected: "[]",
        hint: "145 ends with a step, but 1 and 4 differ by 3.",
    },
    Case {
        name: "accepts_falling_digits",
        arguments: "[650, 655]",
        expected: "[654]",
        hint: "A step may go down: use the absolute difference.",
    },
    Case {
        name: "accepts_change_of_direction",
        arguments: "[655, 660]",
        expected: "[656]",
        hint: "Check each pair independently: 6 to 5 falls, and 5 to 6 rises.",
    },
    Case {
        name: "rejects_equal_digits",
        arguments: "[110, 120]",
        expected: "[]",
        hint: "The difference must be exactly 1, so 111 and 112 do not count.",
    },
    Case {
        name: "accepts_digit_zero",
        arguments: "[100, 211]",
        expected: "[101, 121, 123, 210]",
        hint: "0 is adjacent to 1, in the middle and at the end.",
    },
    Case {
        name: "rejects_wraparound_from_nine_to_zero",
        arguments: "[880, 910]",
        expected: "[898]",
        hint: "The digits do not wrap around, so 890 and 901 do not count.",
    },
    Case {
        name: "includes_both_bounds",
        arguments: "[121, 123]",
        expected: "[121, 123]",
        hint: "In Rust, `low..=high` includes its end.",
    },
    Case {
        name: "lists_eight_numbers_from_300_to_500",
        arguments: "[300, 500]",
        expected: "[321, 323, 343, 345, 432, 434, 454, 456]",
        hint: "List them in ascending order.",
    },
];

pub const EXTRA_CASES: &[Case] = &[
    Case {
        name: "accepts_reversed_bounds",
        arguments: "[330, 300]",
        expected: "[321, 323]",
        hint: "Sort the bounds first.",
    },
    Case {
        name: "accepts_two_digit_numbers",
        arguments: "[85, 125]",
        expected: "[87, 89, 98, 101, 121, 123]",
        hint: "Loop over the digits, however many there are.",
    },
    Case {
        name: "accepts_four_digit_numbers",
        arguments: "[1000, 1999]",
        expected: "[1010, 1012, 1210, 1212, 1232, 1234]",
        hint: "Loop over the digits, however many there are.",
    },
    Case {
        name: "excludes_single_digits",
        arguments: "[0, 21]",
        expected: "[10, 12, 21]",
        hint: "A single digit has no step: exclude 0 to 9, as the write-up does.",
    },
    Case {
        name: "ignores_sign",
        arguments: "[-21, 10]",
        expected: "[-21, -12, -10, 10]",
        hint: "A minus sign is not a digit: test the absolute value.",
    },
];
