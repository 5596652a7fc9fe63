//! Stepping numbers through the library: published values, errors, and then properties.

use std::assert_matches;

use num_bigint::{BigInt, BigUint};
use proptest::prelude::*;
use weekly_challenge::puzzle::LimitError;
use weekly_challenge::stepping::{NthError, Order, Range, STYLES, SingleDigits, WriteError};
use weekly_challenge::stepping::{check, nth};
use weekly_challenge::{Base, Number, style};

use crate::common::build_proptest_config;

fn list_numbers(range: &Range, style_name: &str, order: Order) -> Vec<String> {
    let mut text = Vec::new();
    range.write(style::find(STYLES, style_name).unwrap(), order, &mut text).unwrap();
    String::from_utf8(text).unwrap().lines().map(String::from).collect()
}

fn convert_to_base(value: i64, radix: u8) -> Number {
    let text = BigInt::from(value).to_str_radix(radix.into());
    Number::parse(&text, Base::new(radix).unwrap()).unwrap()
}

fn find_nth_in_base(n: impl Into<BigUint>, radix: u8) -> Number {
    nth(&n.into(), Base::new(radix).unwrap(), SingleDigits::Included).unwrap()
}

#[test]
fn finds_32_numbers_of_three_digits() {
    assert_eq!(Range::between(100, 999).iter(Order::Ascending).count(), 32);
}

#[test]
fn list_with_single_digits_matches_leetcode_1215() {
    let range = Range::between(0, 21).with(SingleDigits::Included);
    let numbers = list_numbers(&range, "blocks", Order::Ascending);
    assert_eq!(numbers.join(" "), "0 1 2 3 4 5 6 7 8 9 10 12 21");
}

#[test]
fn counts_by_length_match_oeis_a090994() {
    for (length, expected) in [(1, 9u32), (2, 17), (10, 2986), (20, 2017126), (31, 2620797529)] {
        let low = format!("1e{}", length - 1).parse().unwrap();
        let high = "9".repeat(length).parse().unwrap();
        let range = Range::new(low, high).unwrap().with(SingleDigits::Included);
        assert_eq!(range.count(), expected.into(), "{length} digits");
    }
}

#[test]
fn other_bases_match_rosetta_code() {
    assert_eq!(find_nth_in_base(8u8, 2).to_string(), "10101010");
    assert_eq!(find_nth_in_base(64u8, 16).to_string(), "654");
    assert_eq!(find_nth_in_base(96u8, 16).to_string(), "edc");
}

#[test]
fn lists_1_143_889_numbers_up_to_ten_to_the_18() {
    let range = Range::between(0, 10i64.pow(18)).with(SingleDigits::Included);
    let numbers = list_numbers(&range, "blocks", Order::Ascending);
    assert_eq!(numbers.len(), 1_143_889);
    assert!(numbers == list_numbers(&range, "queue", Order::Ascending));
}

#[test]
fn count_and_nth_agree_at_the_digit_limit() {
    let largest: Number = "98".repeat(5000).parse().unwrap();
    let count = Range::new(0.into(), largest.clone()).unwrap().count();
    assert_eq!(nth(&count, Base::TEN, SingleDigits::Excluded), Ok(largest));
    assert_matches!(
        nth(&(count + 1u8), Base::TEN, SingleDigits::Excluded),
        Err(NthError::TooManyDigits(_))
    );
}

#[test]
fn nth_rejects_zero() {
    assert_eq!(nth(&BigUint::ZERO, Base::TEN, SingleDigits::Excluded), Err(NthError::Zero));
}

#[test]
fn style_rejects_range_beyond_its_limit_before_writing() {
    let mut text = Vec::new();
    let style = style::find(STYLES, "three-digits").unwrap();
    let result = Range::between(100, 1000).write(style, Order::Ascending, &mut text);
    assert_matches!(result, Err(WriteError::Limit(LimitError { value: 4, .. })));
    assert_eq!(text, b"");
}

proptest! {
    #![proptest_config(build_proptest_config())]

    #[test]
    fn list_and_count_match_a_plain_filter_in_any_base(
        low in -1500..1500i64,
        width in 0..1500i64,
        radix in prop_oneof![2..=4u8, 2..=36u8],
        single_digits in prop::sample::select(&[SingleDigits::Included, SingleDigits::Excluded]),
    ) {
        let mut expected: Vec<String> = (low..=low + width)
            .map(|value| convert_to_base(value, radix))
            .filter(|number| check(number, single_digits).stepping)
            .map(|number| number.to_string())
            .collect();
        let range = Range::new(convert_to_base(low + width, radix), convert_to_base(low, radix));
        let range = range.unwrap().with(single_digits);

        prop_assert_eq!(range.count(), expected.len().into());
        for order in [Order::Ascending, Order::Descending] {
            let iterated: Vec<String> = range.iter(order).map(|number| number.to_string()).collect();
            prop_assert_eq!(&iterated, &expected);
            prop_assert_eq!(&list_numbers(&range, "blocks", order), &expected);
            expected.reverse();
        }
    }

    #[test]
    fn styles_agree_in_both_directions(low in -300..300i64, width in 0..300i64) {
        let range = Range::between(low, low + width).with(SingleDigits::Included);
        for order in [Order::Ascending, Order::Descending] {
            let expected = list_numbers(&range, "blocks", order);
            // The first style supports only three digits.
            for name in STYLES[1..].iter().map(|style| style.name()) {
                prop_assert_eq!(&list_numbers(&range, &name, order), &expected, "style {}", name);
            }
        }
    }
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 24, ..build_proptest_config() })]

    #[test]
    fn nth_count_list_and_json_are_consistent(
        bits: u128,
        shift in 0..120u32,
        offset in 0..60_000u32,
        radix in 3..=36u8,
    ) {
        let n = BigUint::from(bits >> shift) + 1u8;
        let low = find_nth_in_base(n.clone(), radix);
        let high = find_nth_in_base(n + offset, radix);
        let range = Range::new(low.clone(), high.clone()).unwrap().with(SingleDigits::Included);
        let numbers = list_numbers(&range, "blocks", Order::Ascending);
        let mut json = Vec::new();
        range.write_json(style::find(STYLES, "blocks").unwrap(), Order::Ascending, &mut json).unwrap();

        prop_assert_eq!(range.count(), (offset + 1).into());
        prop_assert_eq!(numbers.len(), offset as usize + 1);
        prop_assert_eq!(&numbers[0], &low.to_string());
        prop_assert_eq!(&numbers[offset as usize], &high.to_string());
        prop_assert!(numbers == list_numbers(&range, "successor", Order::Ascending));
        prop_assert!(numbers.iter().rev().eq(&list_numbers(&range, "blocks", Order::Descending)));
        prop_assert!(numbers == serde_json::from_slice::<Vec<String>>(&json).unwrap());
    }
}
