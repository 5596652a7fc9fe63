//! Rational Numbers through the library.

use itertools::{Itertools, iproduct};
use weekly_challenge::puzzle::Puzzle;
use weekly_challenge::rational_numbers::{Decimal, RationalNumbers};

#[track_caller]
fn assert_every_style_returns(left: &str, right: &str, expected: bool) {
    let input = [left.parse().unwrap(), right.parse().unwrap()];
    for style in RationalNumbers::STYLES {
        let actual = RationalNumbers::solve_with_style(style, &input).unwrap();
        assert_eq!(actual, expected, "style {}: {left:.40} and {right:.40}", style.name());
    }
}

#[test]
fn repeating_nines_equal_the_next_integer() {
    assert_every_style_returns("0.(9)", "1", true);
    assert_every_style_returns("100", "099.9(99)", true);
    assert_every_style_returns("0.(9)", "0.9999999999999999999999", false);
}

#[test]
fn default_style_is_exact_for_parts_of_100_000_digits() {
    let nines = "9".repeat(100_000);
    let zeros = "0".repeat(100_000);
    let solve = |left: String, right: String| {
        RationalNumbers::solve(&[left.parse().unwrap(), right.parse().unwrap()])
    };
    assert!(solve(format!("{nines}.{nines}({nines})"), format!("1{zeros}")));
    assert!(!solve(format!("{nines}.{nines}({nines}8)"), format!("1{zeros}")));
    assert!(!solve(format!("0.({zeros}1)"), format!("0.({zeros}01)")));
}

/// 0, 1 and 9 are enough digits for every carry, borrow and rotation.
#[test]
fn styles_agree_on_every_pair_of_short_decimals() {
    let parts = |length| std::iter::repeat_n(["0", "1", "9"], length).multi_cartesian_product();
    let prefixes = (0..=1).flat_map(parts).map(|digits| digits.concat()).collect_vec();
    let repetends = (1..=2).flat_map(parts).map(|digits| digits.concat()).collect_vec();
    let decimals: Vec<Decimal> = iproduct!(["0", "1", "9", "10"], &prefixes, &repetends)
        .map(|(integer, prefix, repetend)| {
            format!("{integer}.{prefix}({repetend})").parse().unwrap()
        })
        .collect();

    let mut equal_count = 0;
    for (left, right) in iproduct!(&decimals, &decimals) {
        let input = [left.clone(), right.clone()];
        let expected = RationalNumbers::solve(&input);
        for style in RationalNumbers::STYLES {
            let actual = RationalNumbers::solve_with_style(style, &input).unwrap();
            assert_eq!(actual, expected, "style {}: {input:?}", style.name());
        }
        equal_count += usize::from(expected);
    }
    assert!(equal_count > 2 * decimals.len(), "too few distinct spellings of equal numbers");
}
