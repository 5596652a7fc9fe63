//! From the organiser's arguments to entries with distinct names.

use std::assert_matches;
use std::os::unix::fs::symlink;

use serde_json::json;
use weekly_challenge::contest::{Field, FieldError};

use super::{PERL_PROGRAM, PERL_SUB, SHELL_PROGRAM, list_ranked_names};
use crate::common::{CommandAssertions, TestDirectory, require_sandbox};

#[test]
fn rejects_argument_that_is_not_an_entry() {
    for argument in ["nope", "nope.pl:take", "name=nope", "=greedy"] {
        assert_matches!(Field::gather(&[argument]), Err(FieldError::NotFound { .. }), "{argument}");
    }
}

#[test]
fn rejects_file_of_unknown_format() {
    assert_matches!(Field::gather(&["Cargo.toml"]), Err(FieldError::UnsupportedFile { .. }));
}

#[test]
fn rejects_more_than_500_entries() {
    let result = Field::gather(&["greedy"; 501]);
    assert_matches!(result, Err(FieldError::TooManyEntries { count: 501, .. }));
}

#[test]
fn directory_reports_each_skipped_path_with_reason() {
    let directory = TestDirectory::new()
        .with_file("in/a.pl", PERL_SUB)
        .with_file("in/.hidden.pl", PERL_SUB)
        .with_file("in/essay/notes.txt", "")
        .with_file("in/script", SHELL_PROGRAM);
    symlink("a.pl", directory.join_path("in/link.pl")).unwrap();
    let results =
        directory.run_tournament(&format!("{} greedy", directory.join_path("in").display()));
    let expected = json!([
        {"path": "in/.hidden.pl", "reason": "hidden"},
        {"path": "in/essay", "reason": "directory without a source file, archive or executable"},
        {"path": "in/link.pl", "reason": "symbolic link"},
        {"path": "in/script", "reason": "missing execute permission (chmod +x)"},
    ]);
    assert_eq!(results["skipped"], expected);
}

#[test]
fn duplicate_names_get_part_of_path_that_differs() {
    let directory = TestDirectory::new()
        .with_file("alice/perl/ch-2.pl", PERL_PROGRAM)
        .with_file("bob/perl/ch-2.pl", PERL_PROGRAM)
        .with_file("a.pl", PERL_SUB)
        .with_file("b.pl", PERL_SUB);
    let results =
        directory.run_tournament("alice/perl/ch-2.pl bob/perl/ch-2.pl a.pl b.pl greedy greedy");
    let expected_names = [
        "ch-2 (alice)",
        "ch-2 (bob)",
        "greedy",
        "greedy #2",
        "take_one_smith (a.pl)",
        "take_one_smith (b.pl)",
    ];
    assert_eq!(list_ranked_names(&results), expected_names);
}

#[test]
fn name_can_be_given_to_any_kind_of_entry() {
    let directory = TestDirectory::new()
        .with_file("project/smith.pl", PERL_SUB)
        .with_file("x=y.pl", PERL_PROGRAM);
    let arguments =
        "A=greedy B=project/smith.pl:take_one_smith C=project 'D=cmd:perl x=y.pl' x=y.pl";
    assert_eq!(
        list_ranked_names(&directory.run_tournament(arguments)),
        ["A", "B", "C", "D", "x=y"]
    );
}

#[test]
fn faults_have_no_absolute_path() {
    let directory = TestDirectory::new()
        .with_file("in/crash.pl", "use Carp; sub take_it { confess 'failed' }")
        .with_file("in/student/bot.pl", "sub take_it { die 'failed' }")
        .with_file("command.pl", "<STDIN>; die 'failed'");
    let results = directory.run_tournament("in 'cmd:perl command.pl'");
    let faults = results["disqualified"].as_array().unwrap();
    assert_eq!(faults.len(), 3);
    for fault in faults {
        let stderr = fault["stderr"].as_str().unwrap();
        assert!(stderr.starts_with("failed at ") && !stderr.contains('/'), "{stderr}");
    }
}

#[test]
fn rejects_entry_that_another_entry_could_read() {
    if require_sandbox() {
        TestDirectory::new()
            .with_file("smith.pl", PERL_SUB)
            .build_command("stones tournament smith.pl 'cmd:perl -I . -e 1'")
            .assert_usage_error("which other entries can read");
    }
}
