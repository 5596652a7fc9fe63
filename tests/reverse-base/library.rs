//! Reverse Base through the library.

use std::assert_matches;

use num_bigint::BigUint;
use proptest::prelude::*;
use weekly_challenge::puzzle::{LimitError, Puzzle};
use weekly_challenge::reverse_base::{Numeral, ReverseBase};
use weekly_challenge::style;

use crate::common::build_proptest_config;

const ALPHABET: &[u8] = b"0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz+/";

#[test]
fn converts_100_000_digits_exactly() {
    let numeral = Numeral::parse(&"Z".repeat(100_000), 36).unwrap();
    assert!(ReverseBase::solve(&numeral) == BigUint::from(36u8).pow(100_000) - 1u8);
}

#[test]
fn quadratic_style_rejects_numeral_beyond_its_limit() {
    let numeral = Numeral::parse(&"1".repeat(200_001), 2).unwrap();
    let horner = style::find(ReverseBase::STYLES, "horner").unwrap();
    assert_matches!(
        ReverseBase::solve_with_style(horner, &numeral),
        Err(LimitError { value: 200_001, .. })
    );
}

proptest! {
    #![proptest_config(build_proptest_config())]

    #[test]
    fn every_style_agrees_with_num_bigint(
        base in 2..=64u8,
        bytes in prop::collection::vec(any::<u8>(), 1..200),
    ) {
        let digits: Vec<u8> = bytes.iter().map(|byte| byte % base).collect();
        let text: String = digits.iter().map(|&digit| char::from(ALPHABET[usize::from(digit)])).collect();
        let numeral = Numeral::parse(&text, base.into()).unwrap();
        let expected = BigUint::from_radix_be(&digits, base.into()).unwrap();

        for style in ReverseBase::STYLES {
            let actual = ReverseBase::solve_with_style(style, &numeral).unwrap();
            prop_assert_eq!(&actual, &expected, "style {}", style.name());
        }
    }
}
