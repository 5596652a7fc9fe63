//! The `reverse-base` binary. It also stands for every binary that is `cli::run`.

use serde_json::json;

use crate::common::{CommandAssertions, assert_contains, assert_snapshot, build_command};

#[test]
fn prints_the_integer_on_one_line() {
    build_command("reverse-base 101010 2").assert().success().stdout("42\n").stderr("");
}

#[test]
fn solves_with_the_selected_style() {
    assert_eq!(build_command("reverse-base 755 8 --style Horner").capture_stdout(), "493\n");
}

#[test]
fn json_result_becomes_a_string_beyond_53_bits() {
    assert_eq!(build_command("reverse-base 755 8 --json").capture_json(), json!({ "result": 493 }));
    assert_eq!(
        build_command("reverse-base W00000001 64 --json").capture_json(),
        json!({ "result": "9007199254740993" })
    );
}

#[test]
fn double_dash_passes_a_numeral_that_spells_a_subcommand() {
    assert_eq!(build_command("reverse-base -- help 64").capture_stdout(), "11439091\n");
}

#[test]
fn reads_arguments_from_a_file_in_each_layout() {
    for text in
        ["755\n8\n", "755 8", "755,8", "\"755\";\"8\"", "\u{feff}755\r\n\r\n8\r\n", "755\r8"]
    {
        let stdout = build_command("reverse-base --file -").write_stdin(text).capture_stdout();
        assert_eq!(stdout, "493\n", "{text:?}");
    }
}

#[test]
fn rejects_file_with_extra_lines() {
    build_command("reverse-base --file -")
        .write_stdin("Title\n755\n8\n")
        .assert_usage_error("must hold 2 arguments (num, base), got 3 beginning with 'Title'");
}

#[test]
fn rejects_invalid_input_with_message() {
    for (command_line, expected_message) in [
        ("reverse-base 755", "base is missing"),
        ("reverse-base 755 eight", "base: invalid integer 'eight'"),
        ("reverse-base 755 65", "base must be from 2 to 64, got 65"),
        ("reverse-base 755 -8", "base must be from 2 to 64, got -8"),
        ("reverse-base 785 8", "num: '8' at position 2 is not a digit in base 8"),
        ("reverse-base ff 16", "which has 0-9 and upper-case A-F"),
        ("reverse-base 755 8 --style fast", "powers, horner, divide-and-conquer"),
    ] {
        build_command(command_line).assert_usage_error(expected_message);
    }
}

#[test]
fn compare_without_arguments_uses_a_long_numeral() {
    let stdout = build_command("reverse-base compare").capture_stdout();
    assert_contains(&stdout, "3 styles agree on 10,000 characters, 36.");
}

#[test]
fn styles_lists_each_idea() {
    assert_snapshot("reverse-base/styles", &build_command("reverse-base styles").capture_stdout());
}

#[test]
fn help_lists_parameters_styles_and_an_example() {
    assert_snapshot("reverse-base/help", &build_command("reverse-base --help").capture_stdout());
}
