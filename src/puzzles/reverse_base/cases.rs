//! What it means to solve Reverse Base, from easy to hard.
//!
//! The arguments are the digit string and its base, and the result is the integer.

use crate::puzzle::Case;

pub const CASES: &[Case] = &[
    Case {
        name: "converts_single_digit",
        arguments: r#"["7", 8]"#,
        expected: "7",
        hint: "A single digit has the same value in every base.",
    },
    Case {
        name: "weights_leftmost_digit_most",
        arguments: r#"["10", 2]"#,
        expected: "2",
        hint: "The rightmost digit counts ones, and each one before it is worth `base` times more.",
    },
    Case {
        name: "converts_binary",
        arguments: r#"["101010", 2]"#,
        expected: "42",
        hint: "32 + 8 + 2. For each digit, multiply the value so far by the base, and add the digit.",
    },
    Case {
        name: "converts_octal",
        arguments: r#"["755", 8]"#,
        expected: "493",
        hint: "7 * 64 + 5 * 8 + 5.",
    },
    Case {
        name: "converts_zero",
        arguments: r#"["0", 5]"#,
        expected: "0",
        hint: "Zero is a valid digit, and a valid result.",
    },
    Case {
        name: "reads_upper_case_from_ten",
        arguments: r#"["EEADEE", 16]"#,
        expected: "15642094",
        hint: "A is 10, B is 11, and so on.",
    },
    Case {
        name: "converts_base_36",
        arguments: r#"["1BRJB", 36]"#,
        expected: "2228519",
        hint: "The letters continue past F: Z is 35.",
    },
    Case {
        name: "reads_lower_case_from_thirty_six",
        arguments: r#"["7MyqL", 64]"#,
        expected: "123456789",
        hint: "Letter case matters: a is 36, and z is 61. `from_str_radix` stops at base 36.",
    },
    Case {
        name: "reads_plus_and_slash",
        arguments: r#"["+/", 64]"#,
        expected: "4031",
        hint: "+ is 62, and / is 63. The order differs from that of Base64, which begins with A.",
    },
];

pub const EXTRA_CASES: &[Case] = &[
    Case {
        name: "ignores_leading_zeros",
        arguments: r#"["007", 10]"#,
        expected: "7",
        hint: "A leading zero adds nothing, and does not select octal.",
    },
    Case {
        name: "stays_exact_beyond_53_bits",
        arguments: r#"["W00000001", 64]"#,
        expected: r#""9007199254740993""#,
        hint: "This is 2^53 + 1, which a 64-bit float rounds. Use integers, also for powers.",
    },
    Case {
        name: "stays_exact_beyond_64_bits",
        arguments: r#"["G0000000001", 64]"#,
        expected: r#""18446744073709551617""#,
        hint: "This is 2^64 + 1, which overflows 64 bits. Use a wider integer.",
    },
];
