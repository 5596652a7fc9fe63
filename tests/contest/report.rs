//! The HTML report, and the list of skipped files that every output has.

#![cfg(unix)]

use crate::common::{CommandAssertions, TestDirectory, assert_contains, get_trust_flag};

#[track_caller]
fn build_report(directory: &TestDirectory, arguments: &str) -> String {
    directory.run_tournament(&format!("{arguments} --report page.html"));
    directory.read_file("page.html").replace("<wbr>", "")
}

#[test]
fn is_self_contained_page_without_scripts() {
    let page = build_report(&TestDirectory::new(), "greedy table");
    assert_contains(&page, "<svg");
    for forbidden in ["<script", "://", "src=", "href="] {
        assert!(!page.contains(forbidden), "{forbidden}");
    }
}

#[test]
fn shows_reproduction_command_with_options_that_affect_results() {
    let arguments = "greedy table --rounds 2 --jobs 1 --clamp --game-time 0.5 --memory 1GiB";
    assert_contains(
        &build_report(&TestDirectory::new(), arguments),
        "stones tournament greedy table --seed 7 --rounds 2 --clamp --game-time 0.5 --memory 1073741824",
    );
}

#[test]
fn escapes_names_responses_and_stderr() {
    let directory = TestDirectory::new()
        .with_executable("entries/<i>.sh", "#!/bin/sh\nwhile read request; do echo 1; done\n")
        .with_file("entries/bad.pl", r#"sub take_bad { warn "<i>stderr\e[0m"; '<i>response' }"#)
        .with_file("entries/<i>.txt", "");
    let page = build_report(&directory, "entries greedy");
    for expected in ["&lt;i&gt;response", r"&lt;i&gt;stderr\u{1b}", "&lt;i&gt;.txt"] {
        assert_contains(&page, expected);
    }
    assert!(!page.contains("<i>"), "{page}");
}

#[test]
fn contains_no_absolute_path() {
    let directory = TestDirectory::new()
        .with_file("entries/crash.pl", "sub take_crash { die }")
        .with_file("entries/syntax.pl", "sub take_syntax {")
        .with_file("entries/notes.txt", "")
        .with_file("one.pl", "sub take_one { 1 }")
        .with_file("bot", "die");
    let root = directory.get_path().to_str().unwrap();
    let arguments = format!("{root}/entries {root}/one.pl:take_one 'cmd:perl {root}/bot' greedy");
    let arguments = format!("{arguments} 'cmd:env A={root}/a:{root}/b perl -I{root}/lib -e 1'");
    for working_directory in [&directory, &TestDirectory::new()] {
        let page = build_report(working_directory, &arguments);
        assert!(!page.contains(root), "{root} in {page}");
        assert_contains(&page, "crash.pl line 1");
    }
}

#[test]
fn reproduction_command_keeps_absolute_paths_distinct() {
    let directory = TestDirectory::new()
        .with_file("club/alice/ch-2.pl", "sub take { 1 }")
        .with_file("club/bob/ch-2.pl", "sub take { 1 }");
    let root = directory.get_path().display();
    let arguments = format!("{root}/club/alice/ch-2.pl {root}/club/bob/ch-2.pl");
    let page = build_report(&directory, &arguments);
    assert_contains(&page, "tournament club/alice/ch-2.pl club/bob/ch-2.pl");
    let page = build_report(&TestDirectory::new(), &arguments);
    assert_contains(&page, "tournament alice/ch-2.pl bob/ch-2.pl");
}

#[test]
fn splits_heat_map_that_exceeds_printed_page() {
    for (entry_count, expected_table_count) in [(40, 1), (41, 2)] {
        let page = build_report(&TestDirectory::new(), &"greedy ".repeat(entry_count));
        let table_count = page.matches(r#"<table class="heat-map"#).count();
        assert_eq!(table_count, expected_table_count, "{entry_count} entries");
        assert_eq!(page.matches("<td style").count(), entry_count * (entry_count - 1));
    }
}

#[test]
fn lists_skipped_files_in_json_standings_and_report() {
    let directory = TestDirectory::new().with_file("entries/notes.txt", "");
    let skipped = &directory.run_tournament("entries greedy table")["skipped"][0];
    let [path, reason] = ["path", "reason"].map(|key| skipped[key].as_str().unwrap());
    assert_contains(path, "notes.txt");

    let command = format!("stones tournament entries greedy table {}", get_trust_flag());
    let stdout = directory.build_command(&command).capture_stdout();
    assert_contains(&stdout, &format!("Skipped\n  {path}: "));
    let page = build_report(&directory, "entries greedy table");
    assert_contains(&page, &format!("<b>{path}</b>: {reason}"));
}
