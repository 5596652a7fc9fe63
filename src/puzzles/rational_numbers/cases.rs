//! What it means to solve Rational Numbers, from easy to hard.
//!
//! The arguments are two decimals, and the result is whether they are equal.

use crate::puzzle::Case;

pub const CASES: &[Case] = &[
    Case {
        name: "accepts_identical_decimals",
        arguments: r#"["0.(3)", "0.(3)"]"#,
        expected: "true",
        hint: "Split each decimal into its integer part, its prefix and its repetend.",
    },
    Case {
        name: "distinguishes_integer_parts",
        arguments: r#"["1.(3)", "2.(3)"]"#,
        expected: "false",
        hint: "The digits before the point count too.",
    },
    Case {
        name: "distinguishes_repetends",
        arguments: r#"["0.(12)", "0.(121)"]"#,
        expected: "false",
        hint: "0.121212... and 0.121121... first differ at the fourth digit.",
    },
    Case {
        name: "ignores_doubled_repetend",
        arguments: r#"["0.(12)", "0.(1212)"]"#,
        expected: "true",
        hint: "Both expand to 0.121212..., so comparing the text is not enough.",
    },
    Case {
        name: "ignores_start_of_repetend",
        arguments: r#"["0.1(23)", "0.12(32)"]"#,
        expected: "true",
        hint: "Both expand to 0.1232323...: the parentheses may open one digit later.",
    },
    Case {
        name: "rotates_longer_repetend",
        arguments: r#"["0.1(234)", "0.12(342)"]"#,
        expected: "true",
        hint: "When the parentheses open one digit later, the repetend rotates by one.",
    },
    Case {
        name: "accepts_empty_prefix",
        arguments: r#"["0.(123)", "0.1(231)"]"#,
        expected: "true",
        hint: "The repetend may follow the point directly.",
    },
    Case {
        name: "keeps_zero_prefix",
        arguments: r#"["0.0(1)", "0.(1)"]"#,
        expected: "false",
        hint: "The prefix 0 shifts the repetend by one digit. Do not treat it as missing.",
    },
    Case {
        name: "ignores_trailing_zeros",
        arguments: r#"["0.5", "0.50(0)"]"#,
        expected: "true",
        hint: "A terminating decimal has the repetend 0.",
    },
    Case {
        name: "distinguishes_terminating_from_repeating",
        arguments: r#"["0.3333", "0.(3)"]"#,
        expected: "false",
        hint: "No finite count of threes reaches one third.",
    },
    Case {
        name: "carries_repeating_nines",
        arguments: r#"["0.4(9)", "0.5"]"#,
        expected: "true",
        hint: "0.(9) is 9/9, which is exactly 1. So 0.4(9) is exactly 0.5.",
    },
    Case {
        name: "carries_into_integer_part",
        arguments: r#"["12.99(99)", "13."]"#,
        expected: "true",
        hint: "The carry passes through every 9. A point may end the text.",
    },
];

pub const EXTRA_CASES: &[Case] = &[
    Case {
        name: "accepts_integer_without_point",
        arguments: r#"["9.(9)", "10"]"#,
        expected: "true",
        hint: "The point is optional, and a carry can lengthen the integer part.",
    },
    Case {
        name: "distinguishes_beyond_float_precision",
        arguments: r#"["0.(1)", "0.11111111111111111111(2)"]"#,
        expected: "false",
        hint: "These differ at the 21st digit, and a 64-bit float holds about 16. Compare exactly.",
    },
    Case {
        name: "expands_beyond_longer_repetend",
        arguments: r#"["0.(0100101001001)", "0.(01001010)"]"#,
        expected: "false",
        hint: "Repetends of 13 and 8 digits can agree on 19. Expand to the sum of their lengths.",
    },
];
