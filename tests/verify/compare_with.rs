//! `compare --with`: a user's function as one more row.

use crate::common::{CommandAssertions, TestDirectory};
use crate::sources::{ROW_SOLVER, STEPPING_RULE, build_rule_program, build_stepping_function};

#[test]
fn times_function_in_each_binary() {
    let take_source = "sub solve { my ($mine, undef, $remaining, $max) = @_;
        for my $take (1 .. ($max < $remaining ? $max : $remaining)) {
            my $rest = ($remaining - $take) % ($max % 2 ? 2 * $max + 2 : $max + 2);
            return $take if ($mine + $take) % 2 ? $rest <= 1 : $rest == $max + 1 || $rest == $max + 1 + $max % 2;
        } 1 }";
    let convert_source =
        "sub solve { my $total = 0; my $digits = join '', 0 .. 9, 'A' .. 'Z', 'a' .. 'z', '+/';
        $total = $total * $_[1] + index $digits, $_ for split //, $_[0]; $total }";
    for (command_line, source) in [
        ("stepping compare 300 500", build_stepping_function(STEPPING_RULE)),
        (
            "lucky-winner compare 1 5 233 7",
            format!("{ROW_SOLVER} sub solve {{ $solve_row->(@_) }}"),
        ),
        ("stones compare 15", take_source.to_owned()),
        ("reverse-base compare 755 8", convert_source.to_owned()),
    ] {
        let directory = TestDirectory::new().with_file("a.pl", source);
        let report =
            directory.build_command(&format!("{command_line} --with a.pl --json")).capture_json();
        let row = report["styles"].as_array().unwrap().last().unwrap();
        assert!(row["name"].as_str().unwrap().starts_with("a.pl:"), "{command_line}: {row}");
        assert!(row["seconds"].is_f64(), "{command_line}: {row}");
    }
}

#[test]
fn skips_function_that_fails_beyond_task_range() {
    let directory = TestDirectory::new().with_file("a.pl", build_stepping_function(STEPPING_RULE));
    let report =
        directory.build_command("stepping compare 1000 2000 --with a.pl --json").capture_json();
    assert!(
        report["styles"].as_array().unwrap().last().unwrap()["skipped"].is_string(),
        "{report}"
    );
}

#[test]
fn rejects_function_that_disagrees() {
    let source = build_stepping_function("$b - $a == 1 && $c - $b == 1");
    let directory = TestDirectory::new().with_file("a.pl", source);
    directory.build_command("stepping compare --with a.pl").assert_usage_error("it disagrees");
}

#[test]
fn rejects_file_without_function() {
    let directory = TestDirectory::new().with_file("a.pl", build_rule_program(STEPPING_RULE));
    directory
        .build_command("stepping compare --with a.pl")
        .assert_usage_error("only a function can be timed");
}
