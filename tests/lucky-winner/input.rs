//! The grammar of a row (docs/coin-rows.md): what is read, then what is rejected, then the limits.

use std::assert_matches;
use std::io::{self, Read};

use itertools::Itertools;
use proptest::prelude::*;
use weekly_challenge::coins::SyntaxErrorKind::{self, *};
use weekly_challenge::coins::{self, Coin, Layout, ReadError, Row, RowError, Separator, Unit};

#[track_caller]
fn assert_reads(text: impl AsRef<[u8]>, expected: &[Coin]) {
    assert_reads_with_layout(text, Layout::Detect, expected);
}

#[track_caller]
fn assert_reads_with_layout(text: impl AsRef<[u8]>, layout: Layout, expected: &[Coin]) {
    let label = String::from_utf8_lossy(text.as_ref());
    match coins::read(text.as_ref(), layout) {
        Ok(reading) => assert_eq!(reading.value.coins(), expected, "{label:?}"),
        Err(error) => panic!("{label:?}: {error}"),
    }
}

/// Asserts the line number, the quoted value and the cause of the error.
#[track_caller]
fn assert_rejects(
    input: impl AsRef<[u8]>,
    expected_line_number: usize,
    expected_text: &str,
    expected_kind: SyntaxErrorKind,
) {
    let label = String::from_utf8_lossy(input.as_ref());
    match coins::read(input.as_ref(), Layout::Detect) {
        Err(ReadError::Syntax { line_number, text, kind }) => {
            assert_eq!(kind, expected_kind, "{label:.60?}");
            assert_eq!(line_number, expected_line_number, "{label:.60?}");
            assert_eq!(text, expected_text, "{label:.60?}");
        }
        result => panic!("{label:.60?}: {result:?}"),
    }
}

fn build_mixed_kind(first_pair: &str, expected: Separator, actual: Separator) -> SyntaxErrorKind {
    MixedSeparators { first_pair: first_pair.to_owned(), expected, actual }
}

#[test]
fn reads_pounds_pence_and_integers() {
    assert_reads("£1 £1.50 £0.5 50p 50P 50 +5 07", &[100, 150, 50, 50, 50, 50, 5, 7]);
}

#[test]
fn reads_zero_and_negative_amounts() {
    assert_reads("0 -5 -5p -£1.50 £-2 −3", &[0, -5, -5, -150, -200, -3]);
}

#[test]
fn reads_spreadsheet_number_formats() {
    assert_reads("100.0 1.00E+02", &[100, 100]);
    assert_reads("100.0,200.0", &[100, 200]);
    assert_reads("£1,500.00", &[150_000]);
    assert_reads("£1,500.00\n£20.00\n-£1,000,000.50", &[150_000, 2000, -100_000_050]);
    assert_reads(r#""£1,500","£2""#, &[150_000, 200]);
    assert_reads(r#""1,500.00",20"#, &[1500, 20]);
}

#[test]
fn reads_task_row_with_or_without_spaces() {
    assert_reads("£1, 50p, 1p, 10p, 5p, 20p, £2, 2p", Row::of_the_task().coins());
    assert_reads("£1,50p,1p,10p,5p,20p,£2,2p", Row::of_the_task().coins());
}

#[test]
fn reads_each_separator() {
    for separator in [" ", "\t", ",", ", ", ";", " ; ", "\n", "\r\n", "\r", ",\n", ",,\n"] {
        assert_reads(["1", "5", "233"].join(separator), &[1, 5, 233]);
    }
    assert_reads("100,200,300\n", &[100, 200, 300]);
    assert_reads("1 500", &[1, 500]);
}

#[test]
fn reads_row_wrapped_with_spaces_or_trailing_comma() {
    assert_reads("1 10\n50 2\n3 20\n", &[1, 10, 50, 2, 3, 20]);
    assert_reads("100 200 300\n400", &[100, 200, 300, 400]);
    assert_reads("100 200\n300 400", &[100, 200, 300, 400]);
    assert_reads("5 50\n6 20", &[5, 50, 6, 20]);
    assert_reads("1,5,\n233,7\n", &[1, 5, 233, 7]);
    assert_reads("1,\n5, 233,\n7\n", &[1, 5, 233, 7]);
    assert_reads("My coins\n1 5 233\n7 8 9", &[1, 5, 233, 7, 8, 9]);
}

#[test]
fn reads_row_pasted_from_source_code_or_task() {
    for text in [
        "[1, 5, 233, 7]",
        "[[1,5,233,7]]",
        "[\n\t1,\n\t5,\n\t233,\n\t7,\n]\n",
        "\"1 5 233 7\"",
        "nums = [1,5,233,7]",
        "Input: nums = [1,5,233,7]\n",
        "Example 2:\n\nInput: @coins = (1, 5, 233, 7)\n",
        "Input: 1, 5, 233, 7",
        "my @coins = ('1', '5', '233', '7');",
        "my @coins = qw(1 5 233 7);",
        "my @coins = qw/1 5 233 7/;",
        "my $coins = [1, 5, 233, 7];",
        "int coins[] = {1, 5, 233, 7};",
    ] {
        assert_reads(text, &[1, 5, 233, 7]);
    }
    assert_reads("[5]", &[5]);
}

#[test]
fn skips_titles_and_headers() {
    for title in ["Round 1", "coin1,coin2", "# Week 52\n\nCoins\n-----", "Saved: 2020-03-16 12:30"]
    {
        assert_reads(format!("{title}\n50,20,7\n"), &[50, 20, 7]);
    }
    assert_reads("coin1,coin2\n50,20\n", &[50, 20]);
    assert_reads("Round 1\n50\n20\n", &[50, 20]);
}

#[test]
fn skips_quotes_empty_cells_and_byte_order_mark() {
    assert_reads("\u{feff}My coins\r\n\r\n\"Value\"\r\n\"£1\"\r\n\r\n\"50p\"\r\n", &[100, 50]);
    assert_reads("a,b,c\r\n\"1\",\"5\",\"\",\"233\",,\r\n", &[1, 5, 233]);
    let utf16_bytes = "\u{feff}£1\t2".encode_utf16().flat_map(u16::to_le_bytes).collect_vec();
    assert_reads(utf16_bytes, &[100, 2]);
}

#[test]
fn skips_count_that_is_alone_above_a_row() {
    assert_reads("4\n4 5 1 3\n", &[4, 5, 1, 3]);
    assert_reads("2\r7 1\r", &[7, 1]);
    assert_reads("3\r\n\r\n100,200,300", &[100, 200, 300]);
    assert_reads("6\n4 7 2 9\n5 2\n", &[4, 7, 2, 9, 5, 2]);
}

#[test]
fn reads_any_other_first_value_as_a_coin() {
    assert_reads("3 5 1 2", &[3, 5, 1, 2]);
    assert_reads("9\n5\n1\n", &[9, 5, 1]);
    assert_reads("2p\n5\n1\n", &[2, 5, 1]);
    assert_reads("[2,\n 5, 1]", &[2, 5, 1]);
}

#[test]
fn layout_decides_whether_first_value_is_a_count() {
    assert_reads_with_layout("1\n10", Layout::Counted, &[10]);
    assert_reads_with_layout("2 5 1", Layout::Counted, &[5, 1]);
    assert_reads_with_layout("1\n10", Layout::Uncounted, &[1, 10]);
    assert_reads_with_layout("2\n5 1", Layout::Uncounted, &[2, 5, 1]);
}

#[test]
fn rejects_column_whose_first_value_could_be_its_count() {
    assert_rejects("1\n10", 1, "1", AmbiguousCount);
    assert_rejects("coins\n2\n5\n1\n", 2, "2", AmbiguousCount);
}

#[test]
fn rejects_incorrect_count() {
    assert_rejects("9\n5 1 2", 1, "9", CountMismatch { coin_count: 3 });
}

#[test]
fn rejects_invalid_amount_with_its_line_number() {
    assert_rejects("1\n2\n5q", 3, "5q", InvalidAmount);
    assert_rejects("1\r\nfive\r\n2", 2, "five", InvalidAmount);
    assert_rejects("1) 50\n2) 20", 1, "1)", InvalidAmount);
    assert_rejects("£10\n(£5)\n", 2, "(£5)", InvalidAmount);
    assert_rejects("1 0.5", 1, "0.5", Fraction);
    assert_rejects("9223372036854775808", 1, "9223372036854775808", Overflow);
    assert_rejects(b"1\n\xa32", 2, "\u{fffd}2", InvalidUtf8);
    assert_rejects(b"Price (\xa3)\n2", 1, "Price (", InvalidUtf8);
    assert_rejects("1\n".repeat(200_000) + "x", 200_001, "x", InvalidAmount);
}

#[test]
fn rejects_invalid_first_value_instead_of_skipping_it_as_a_title() {
    for value in ["-", "NaN", "#N/A", "#REF!", "£-", "$5", "１００"] {
        assert_rejects(format!("coin\r{value}\r5\r7"), 2, value, InvalidAmount);
    }
    assert_rejects("-\n5\n7", 1, "-", InvalidAmount);
    assert_rejects("coin\r\nabout 100\r\n50", 2, "about 100", AmbiguousTitle);
    assert_rejects("Coin 50p\n20p", 1, "Coin 50p", AmbiguousTitle);
    assert_rejects("name,value\nann,5\n,7", 2, "ann", InvalidAmount);
}

#[test]
fn rejects_text_without_coins() {
    assert_matches!(" \n".parse::<Row>(), Err(ReadError::Row(RowError::Empty)));
    assert_rejects("five\n", 1, "five", TitleWithoutCoins);
}

#[test]
fn rejects_separator_that_could_be_inside_an_amount() {
    for amount in ["1,000", "1 000", "£1,50", "£1,500", "£1 500", "1,500.00", "1.000"] {
        assert_rejects(amount, 1, amount, AmbiguousAmount);
    }
    assert_rejects("5,\"1,500\",7", 1, "1,500", AmbiguousAmount);
    assert_rejects("20\n1 500\n30", 2, "1 500", AmbiguousAmount);
    assert_rejects("1 500\n20", 1, "1 500", AmbiguousAmount);
    assert_rejects("2 500\n1 200\n3 750", 1, "2 500", AmbiguousAmount);
    assert_rejects("price\n1,50", 2, "1,50", AmbiguousAmount);
}

#[test]
fn rejects_amounts_with_ambiguous_unit_or_sign() {
    assert_rejects("2.00 £1.50", 1, "2.00", AmbiguousUnit);
    assert_rejects("(£5)", 1, "£5", AmbiguousParentheses);
}

#[test]
fn rejects_two_kinds_of_separator() {
    use Separator::*;

    assert_rejects("0,5;1,5;2,5", 1, "5;1", build_mixed_kind("0,5", Comma, Semicolon));
    assert_rejects("1,5\t2\t3", 1, "5\t2", build_mixed_kind("1,5", Comma, Tab));
    assert_rejects("1,500 2,500", 1, "500 2", build_mixed_kind("1,500", Comma, Space));
    assert_rejects("7, 1,500", 1, "1,500", build_mixed_kind("7, 1", CommaAndSpace, Comma));
    assert_rejects("20\t1 500\t30", 1, "1 500", build_mixed_kind("20\t1", Tab, Space));
    assert_rejects("20\n30\n1 500", 3, "1 500", build_mixed_kind("30\n1", Newline, Space));
}

#[test]
fn rejects_tables() {
    assert_rejects("price\n1,50\n2,50\n0,20", 2, "1,50", Table);
    assert_rejects("101,50\n102,20\n103,7", 1, "101,50", Table);
    assert_rejects("0,1,2,3\n50,20,7,9", 1, "0,1,2,3", Table);
    assert_rejects("20\n1,500\n30", 2, "1,500", Table);
    assert_rejects("1;50;\n2;20;\n", 1, "1;50", Table);
    assert_rejects("1\t10\n2\t50\n", 1, "1\t10", Table);
    assert_rejects("id value\n101 50\n102 20", 1, "id value", TableHeader);
    assert_rejects("id,value,note\n101,50,\n102,20,\n", 1, "id,value,note", TableHeader);
    assert_rejects("1 10\n2 50\n3 20\n", 1, "1 10", IndexColumn);
    assert_rejects("0 50\n1 20\n", 1, "0 50", IndexColumn);
}

#[test]
fn rejects_several_rows() {
    use Separator::*;

    assert_rejects("2\n1 5\n2\n3 4\n", 4, "2\n3", build_mixed_kind("1 5", Space, Newline));
    assert_rejects("1\n4\n1 5 233 7\n", 3, "1 5", build_mixed_kind("4\n1", Newline, Space));
    assert_rejects("[1, 5]\n[2, 7]", 2, "[2", TextAfterRow);
    assert_rejects("Round: 1\n5\n7", 2, "5", TextAfterRow);
}

#[test]
fn rejects_truncated_list() {
    assert_rejects("[1, 5,\n233", 2, "233", UnclosedBracket { expected: "]" });
}

#[test]
fn rejects_sum_overflow() {
    let result = "9223372036854775807 -1".parse::<Row>();
    assert_matches!(result, Err(ReadError::Row(RowError::SumOverflow { .. })));
}

/// Repeats a text forever.
struct EndlessReader(std::iter::Cycle<std::str::Bytes<'static>>);

impl Read for EndlessReader {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        buffer.fill_with(|| self.0.next().unwrap());
        Ok(buffer.len())
    }
}

fn read_endless_text(text: &'static str) -> ReadError {
    coins::read_with_limit(EndlessReader(text.bytes().cycle()), Layout::Detect, 1000).unwrap_err()
}

#[test]
fn stops_endless_row_at_coin_limit() {
    assert_matches!(
        read_endless_text("1\n"),
        ReadError::Row(RowError::TooManyCoins { max_coin_count: 1000, coin_count: 1001 })
    );
}

#[test]
fn stops_endless_text_that_has_no_coins() {
    assert_matches!(read_endless_text("1"), ReadError::Syntax { kind: InvalidAmount, .. });
    assert_matches!(read_endless_text("title\n"), ReadError::Syntax { kind: InvalidAmount, .. });
    let error = coins::read(io::repeat(b'\n'), Layout::Detect).unwrap_err();
    assert_matches!(error, ReadError::Syntax { kind: GapTooLong { .. }, .. });
}

#[test]
fn coin_limit_excludes_the_count() {
    let reading = coins::read_with_limit("2\n5 1".as_bytes(), Layout::Detect, 2).unwrap();
    assert_eq!(reading.value.coins(), [5, 1]);
}

proptest! {
    #![proptest_config(crate::common::build_proptest_config())]

    #[test]
    fn formatted_amounts_parse_to_the_same_coins(
        coins in prop::collection::vec((any::<Coin>(), 8..64u32), 1..100),
        unit in prop::sample::select(&[Unit::Plain, Unit::Sterling][..]),
        separator in prop::sample::select(&[" ", ",", ", ", ";", "\r\n", "\t"][..]),
    ) {
        let coins = coins.into_iter().map(|(bits, shift)| bits >> shift).collect_vec();
        let text = coins.iter().map(|&coin| unit.format_amount(coin)).join(separator);
        assert_reads_with_layout(text, Layout::Uncounted, &coins);
    }

    #[test]
    fn rejects_invalid_byte_at_any_index(
        coins in prop::collection::vec(-99_999_999..99_999_999i64, 60),
        index: prop::sample::Index,
        invalid_byte in prop::sample::select(b"\0!*/:@x\x7f\xb5\xff"),
    ) {
        let mut text = coins.iter().join(" ").into_bytes();
        text.insert(index.index(text.len()), invalid_byte);
        assert_matches!(coins::read(&text[..], Layout::Detect), Err(ReadError::Syntax { .. }));
    }

    #[test]
    fn accepted_text_has_one_coin_for_each_number(text in "[-0-9p, ;\n]{0,20}") {
        if let Ok(reading) = coins::read(text.as_bytes(), Layout::Uncounted) {
            let numbers = text.split(|character: char| !character.is_ascii_digit());
            let number_count = numbers.filter(|digits| !digits.is_empty()).count();
            prop_assume!(!text.trim_start_matches([' ', ',', ';', '\n', '-']).starts_with('p'));
            prop_assert_eq!(reading.count, number_count);
        }
    }
}
