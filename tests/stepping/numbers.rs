//! Properties of `Number`. The table of its notations is beside the parser.

use num_bigint::{BigInt, BigUint};
use proptest::prelude::*;
use weekly_challenge::{Base, Number};

use crate::common::build_proptest_config;

/// An independent reading of the text's magnitude, in floating point.
fn approximate_magnitude(text: &str) -> f64 {
    let text = text.trim().replace([',', '_'], "").replace('−', "-");
    match text.split_once('^') {
        Some((base, exponent)) => approximate_magnitude(base).powf(approximate_magnitude(exponent)),
        None => text.parse::<f64>().unwrap().abs(),
    }
}

proptest! {
    #![proptest_config(build_proptest_config())]

    #[test]
    fn format_and_parse_round_trip_in_any_base_and_case(value: i128, radix in 2..=36u8) {
        let text = BigInt::from(value).to_str_radix(radix.into());
        let number = Number::parse(&text.to_uppercase(), Base::new(radix).unwrap()).unwrap();
        prop_assert_eq!(number.magnitude(), BigUint::from(value.unsigned_abs()));
        prop_assert_eq!(number.to_string(), text);
    }

    #[test]
    fn parse_returns_error_or_exact_value(text in "[0-9]{0,3}[-+−e^,_.é 0-9]{0,5}") {
        if let Ok(number) = text.parse::<Number>() {
            let ratio = approximate_magnitude(&number.to_string()) / approximate_magnitude(&text);
            // Both being zero, or both overflowing, is agreement too.
            prop_assert!(ratio.is_nan() || (ratio - 1.0).abs() < 1e-9);
        }
    }
}
