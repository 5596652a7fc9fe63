//! The fast reader returns exactly what the reference parser returns, including each error.

use itertools::Itertools;
use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::RngSeed;

use super::*;
use crate::coins::fast_fusion::Valley;
use crate::coins::{Coin, Unit};

const PREAMBLES: &[&str] = &["", "", "", "300\n", "7\n", "Round 1\n", "a,b\n", "x = [", "x: "];
const DELIMITERS: &[&str] = &[" ", "  ", "\t", ",", ", ", ";", "\n", "\r\n", "\r", ",\n", "\n\n"];
const LINE_BREAKS: &[&str] = &["\n", "\r\n", " \n", ",\n", ",\n  "];
/// Each is inserted at a random index, or replaces the byte there.
const MUTATIONS: &[&str] = &[
    "",
    "0",
    "00",
    "-",
    "+",
    ".",
    ".0",
    ",",
    " ",
    "\n",
    "\r",
    ";",
    "\t",
    "p",
    "£",
    "\"",
    "\"\"",
    "]",
    "#",
    "/",
    ":",
    "x",
    "\0",
    "e2",
    ",500.00",
    "\n5\n",
    "123456789012345",
    "9223372036854775807",
];

fn read_with_reference_parser(text: &[u8], options: Options) -> Result<Reading<Row>, ReadError> {
    let preamble = parse_preamble(text)?;
    let values = &text[preamble.length..];
    let mut parser = Parser::new(preamble, options.layout, options.max_coin_count);
    parser.push_text(values)?;
    let Reading { value, count, unit, title_lines } = parser.finish()?;
    Ok(Reading { value: Row(value.coins), count, unit, title_lines })
}

#[track_caller]
fn assert_readers_agree(text: &[u8], options: Options) {
    let expected = read_with_reference_parser(text, options).map_err(|error| error.to_string());
    let actual = read_into::<Vec<Coin>>(&mut &text[..], options);
    assert_eq!(actual.map_err(|error| error.to_string()), expected);

    let solution = read_into::<Valley>(&mut &text[..], options);
    assert_eq!(
        solution.map(|reading| reading.value).map_err(|error| error.to_string()),
        expected.map(|reading| reading.value.solve())
    );
}

fn generate_tokens() -> impl Strategy<Value = Vec<String>> {
    let units = select(&[Unit::Plain, Unit::Sterling][..]);
    let magnitudes = select(&[9, 300, 99_999, 999_999_999, 20_000_000_000_000_000][..]);
    (units, magnitudes, any::<bool>()).prop_flat_map(|(unit, max, is_signed): (_, Coin, _)| {
        let coins = if is_signed { -max..=max } else { 0..=max };
        prop::collection::vec(coins.prop_map(move |coin| unit.format_amount(coin)), 300)
    })
}

prop_compose! {
    fn generate_text()(
        preamble in select(PREAMBLES),
        tokens in generate_tokens(),
        delimiter in select(DELIMITERS),
        line_break in select(LINE_BREAKS),
        line_width in select(&[2, 3, 10, 100, 300, 300, 300][..]),
        mutations in prop::collection::vec((any::<Index>(), select(MUTATIONS), 0..=1usize), 0..3),
    ) -> Vec<u8> {
        let values = tokens.chunks(line_width).map(|line| line.join(delimiter)).join(line_break);
        let closing_bracket = if preamble.ends_with('[') { "]" } else { "" };
        let mut text = [preamble, &values, closing_bracket].concat().into_bytes();
        for (index, mutation, replaced_length) in mutations {
            let index = index.index(text.len());
            text.splice(index..index + replaced_length, mutation.bytes());
        }
        text
    }
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 400,
        failure_persistence: None,
        rng_seed: RngSeed::Fixed(52),
        ..ProptestConfig::default()
    })]

    #[test]
    fn agrees_with_reference_parser_for_any_chunk_size(
        text in generate_text(),
        layout in select(&[Layout::Detect, Layout::Counted, Layout::Uncounted][..]),
        max_coin_count in select(&[200, 1000, 1000, 1000][..]),
        chunk_bytes in prop_oneof![1..8usize, 150..700usize, 700..5000usize],
    ) {
        assert_readers_agree(&text, Options { layout, max_coin_count, chunk_bytes });
    }
}

#[test]
fn agrees_with_reference_parser_on_several_threads() {
    let text = (0..100_000).map(|index: Coin| index * index % 9973 - 500).join("\n");
    let options = Options::new(Layout::Detect, Row::MAX_COINS);
    assert_readers_agree(text.as_bytes(), options);
    assert_readers_agree(format!("{text}\nx").as_bytes(), options);
}

#[test]
fn decodes_nearly_all_of_a_uniform_chunk() {
    for pattern in ["7 ", "-12,", "£317.42\r\n", "£1, 50p, -£1.50, ", "1 2 3\n", "1, 2,\n"] {
        let text = pattern.repeat(1000);
        let run_length = RunScanner::default().find_run(text.as_bytes()).unwrap().byte_range.len();
        assert!(run_length > text.len() * 9 / 10, "{pattern:?}: {run_length}");
    }
}
