//! The inputs on which a user's solution to Reverse Base is verified, and its known mistakes.

use num_bigint::BigUint;
use rand::RngExt;

use super::numeral::ALPHABET;
use super::{Numeral, ReverseBase};
use crate::Seed;
use crate::puzzle::{Arguments, Extra, Mistake, Puzzle, Specification, find_mistake};
use crate::value::Convert;

const BASES: std::ops::RangeInclusive<u64> = 2..=64;
/// Every example of the task fits in a signed 32-bit integer.
const MAX_VALUE_BITS: u32 = 31;
const RANDOM_INPUTS_PER_BIT_COUNT: usize = 40;

pub const SPECIFICATION: Specification = Specification {
    generate_inputs: Some(generate_inputs),
    generate_extras,
    is_in_range,
    diagnose_failure: |trials| find_mistake(MISTAKES, trials),
    ..Specification::from_puzzle::<ReverseBase>()
};

const MISTAKES: &[Mistake<ReverseBase>] = &[
    Mistake {
        name: "letter case ignored",
        advice: "Above base 36 a lower-case letter is a digit of its own: A is 10, and a is 36.",
        explains: |numeral, actual| *actual == convert_ignoring_case(numeral),
    },
    Mistake {
        name: "wrong values for + and /",
        advice: "The last two digits are + for 62 and / for 63. They do not follow z in ASCII.",
        explains: |numeral, actual| is_correct_below('+', numeral, actual),
    },
    Mistake {
        name: "wrong values after Z",
        advice: "Z is 35, a is 36, z is 61, + is 62 and / is 63. Check the ends of each range.",
        explains: |numeral, actual| is_correct_below('a', numeral, actual),
    },
];

fn get_digit(value: u8) -> char {
    ALPHABET.as_bytes()[usize::from(value)].into()
}

fn find_value(digit: char) -> u8 {
    ALPHABET.find(digit).expect("the digit is in the alphabet") as u8
}

fn convert_ignoring_case(numeral: &Numeral) -> BigUint {
    let digits = numeral.digits.iter().map(|&value| get_digit(value).to_ascii_uppercase());
    ReverseBase::solve(&Numeral { digits: digits.map(find_value).collect(), base: numeral.base })
}

/// Returns whether `actual` is correct, or `numeral` has `first_wrong_digit` or a later one.
fn is_correct_below(first_wrong_digit: char, numeral: &Numeral, actual: &BigUint) -> bool {
    let first_wrong_value = find_value(first_wrong_digit);
    numeral.digits.iter().any(|&value| value >= first_wrong_value)
        || *actual == ReverseBase::solve(numeral)
}

fn build_arguments(value: impl Into<BigUint>, base: u64) -> Arguments {
    let text: String = value.into().to_radix_be(base as u32).into_iter().map(get_digit).collect();
    Arguments(vec![text.to_value(), base.to_value()])
}

/// Generates every digit of every base, then `10` and `11`, and then longer numerals.
fn generate_inputs(seed: Seed) -> Vec<Arguments> {
    let mut inputs = Vec::new();
    for base in BASES {
        inputs.extend((0..base).map(|value| build_arguments(value, base)));
    }
    for base in BASES {
        inputs.extend([base, base + 1].map(|value| build_arguments(value, base)));
    }
    let mut rng = seed.create_rng();
    for bit_count in 3..=MAX_VALUE_BITS {
        for _ in 0..RANDOM_INPUTS_PER_BIT_COUNT {
            let value: u64 = rng.random_range(1 << (bit_count - 1)..1 << bit_count);
            inputs.push(build_arguments(value, rng.random_range(BASES)));
        }
    }
    inputs
}

fn generate_extras(_seed: Seed) -> Vec<Extra> {
    let build_extra = |name, exponent: u32| {
        let value = BigUint::from(2u8).pow(exponent) + 1u8;
        Extra::new(name, [64, 10].map(|base| build_arguments(value.clone(), base)))
    };
    vec![
        Extra::new(
            "leading zeros",
            [Arguments(vec!["007".to_owned().to_value(), 8u64.to_value()])],
        ),
        build_extra("values past 32 bits", 32),
        build_extra("values past 53 bits", 53),
        build_extra("values past 64 bits", 64),
    ]
}

fn is_in_range(arguments: &Arguments) -> bool {
    ReverseBase::parse_input(arguments).is_ok_and(|numeral| {
        let has_leading_zero = matches!(numeral.digits[..], [0, _, ..]);
        !has_leading_zero && ReverseBase::solve(&numeral).bits() <= MAX_VALUE_BITS.into()
    })
}
