//! Running a puzzle's shared cases against its styles and its binary.

use weekly_challenge::puzzle::Puzzle;
use weekly_challenge::value::{Convert, Value};

use super::{CommandAssertions, build_command};

/// A style may skip a case that exceeds its limits, but must pass at least one.
pub fn assert_styles_pass_cases<P: Puzzle>() {
    for style in P::STYLES {
        let mut passed_count = 0;
        for case in P::CASES.iter().chain(P::EXTRA_CASES) {
            let input = case.parse_input::<P>();
            let Ok(actual) = P::solve_with_style(style, &input) else { continue };
            assert!(
                P::accepts_output(&input, &case.parse_expected::<P>(), &actual),
                "style {}, case {}: expected {}, got {}",
                style.name(),
                case.name,
                case.expected,
                actual.to_value(),
            );
            passed_count += 1;
        }
        assert!(passed_count > 0, "style {} supports no case", style.name());
    }
}

/// For a puzzle whose binary is `cli::run`: checks each style, and then the binary.
pub fn assert_task_passes_cases<P: Puzzle>() {
    assert_styles_pass_cases::<P>();
    assert_binary_passes_cases::<P>();
}

/// Runs each case as `NAME --json -- ARGUMENTS`.
fn assert_binary_passes_cases<P: Puzzle>() {
    for case in P::CASES.iter().chain(P::EXTRA_CASES) {
        let mut command = build_command(&format!("{} --json --", P::NAME));
        for argument in case.parse_arguments::<P>().0 {
            match argument {
                Value::String(text) => command.arg(text),
                Value::Integer(integer) => command.arg(integer.to_string()),
                _ => command.arg(serde_json::to_string(&argument).unwrap()),
            };
        }
        let result = Value::from_json(&command.capture_json()["result"], P::Output::TYPE).unwrap();
        let actual = P::Output::from_value(&result).unwrap();
        assert!(
            P::accepts_output(&case.parse_input::<P>(), &case.parse_expected::<P>(), &actual),
            "case {}: expected {}, got {result}",
            case.name,
            case.expected,
        );
    }
}
