//! Entries of several files: archives, and a subdirectory for each student.

use std::io::{Cursor, Write};
use std::os::unix::fs::symlink;

use flate2::Compression;
use flate2::write::GzEncoder;

use super::{
    JAVA_PROGRAM, PERL_PROGRAM, PERL_SUB, SHELL_PROGRAM, get_start_failure, list_ranked_names,
};
use crate::common::{TestDirectory, assert_contains, require_program};

const README: &str = "sub letting { } Jo Smith, 1 Secret Street";
/// Disqualified if it is played.
const TABLE_GENERATOR: &str = "sub make_table { 0 }";

fn build_zip(files: &[(&str, &str)]) -> Vec<u8> {
    let mut archive = zip::ZipWriter::new(Cursor::new(Vec::new()));
    let options = zip::write::SimpleFileOptions::default();
    for (name, content) in files {
        archive
            .start_file(name, options.compression_method(zip::CompressionMethod::Stored))
            .unwrap();
        archive.write_all(content.as_bytes()).unwrap();
    }
    archive.finish().unwrap().into_inner()
}

fn build_tar(files: &[(&str, &str)]) -> Vec<u8> {
    let mut archive = tar::Builder::new(Vec::new());
    for (name, content) in files {
        let mut header = tar::Header::new_gnu();
        header.set_size(content.len() as u64);
        archive.append_data(&mut header, name, content.as_bytes()).unwrap();
    }
    archive.into_inner().unwrap()
}

fn build_tar_gz(files: &[(&str, &str)]) -> Vec<u8> {
    let mut encoder = GzEncoder::new(Vec::new(), Compression::fast());
    encoder.write_all(&build_tar(files)).unwrap();
    encoder.finish().unwrap()
}

/// Plays `files` as jones.zip, and asserts that the entry ranks as `expected_name`.
#[track_caller]
fn assert_archive_plays_as(files: &[(&str, &str)], expected_name: &str) {
    let directory = TestDirectory::new().with_file("jones.zip", build_zip(files));
    assert_eq!(
        list_ranked_names(&directory.run_tournament("jones.zip greedy")),
        ["greedy", expected_name]
    );
}

#[test]
fn extracts_every_archive_format() {
    let with_module =
        [("./d.pl", "use Aid; sub take_d { Aid::one() }"), ("Aid.pm", "sub Aid::one { 1 } 1")];
    let directory = TestDirectory::new()
        .with_file(
            "in/a.zip",
            build_zip(&[("a/a.pl", "sub take_a { 1 }"), ("__MACOSX/a.pl", "\0")]),
        )
        .with_file(
            "in/b.tar",
            build_tar(&[("ReadMe.txt", README), ("stones.txt", "sub take_b { 1 }")]),
        )
        .with_file("in/c.tar.gz", build_tar_gz(&[("run", SHELL_PROGRAM)]))
        .with_file("in/d.tgz", build_tar_gz(&with_module));
    assert_eq!(
        list_ranked_names(&directory.run_tournament("in")),
        ["c", "take_a", "take_b", "take_d"]
    );
}

#[test]
fn entry_reads_its_data_but_not_its_readme() {
    let source = r#"use FindBin '$Bin';
        sub take_it { !-e "$Bin/README" && open my $file, '<', "$Bin/spread_memo.txt" }"#;
    assert_archive_plays_as(
        &[("README", README), ("spread_memo.txt", ""), ("bot.pl", source)],
        "take_it",
    );
}

#[test]
fn file_named_after_archive_is_entry_in_any_language() {
    assert_archive_plays_as(
        &[("make_table.pl", TABLE_GENERATOR), ("jones.sh", SHELL_PROGRAM)],
        "jones",
    );
}

#[test]
fn only_top_level_script_is_entry() {
    assert_archive_plays_as(
        &[("bot.pl", PERL_SUB), ("tools/main.pl", TABLE_GENERATOR)],
        "take_one_smith",
    );
}

#[test]
fn only_file_that_plays_is_entry() {
    assert_archive_plays_as(
        &[("bot.pl", PERL_SUB), ("table.pl", TABLE_GENERATOR)],
        "take_one_smith",
    );
}

#[test]
fn excluded_members_do_not_count_toward_limits() {
    let large_text = " ".repeat(33 << 20);
    let mut excluded_names = Vec::new();
    for directory in [".git", "node_modules", "env/lib"] {
        excluded_names.extend((0..1001).map(|index| format!("{directory}/{index}")));
    }
    excluded_names.push("env/pyvenv.cfg".to_owned());
    let mut files = vec![("README.pdf", large_text.as_str()), ("smith.pl", PERL_SUB)];
    files.extend(excluded_names.iter().map(|name| (name.as_str(), "")));
    let directory = TestDirectory::new()
        .with_file("a.zip", build_zip(&files))
        .with_file("b.tar", build_tar(&files));
    assert_eq!(list_ranked_names(&directory.run_tournament("a.zip b.tar")).len(), 2);
}

#[test]
fn rejects_ambiguous_corrupt_oversized_and_path_traversal_archives() {
    let directory = TestDirectory::new().with_file("outside.pl", PERL_SUB);
    let mut link_archive = tar::Builder::new(Vec::new());
    let mut header = tar::Header::new_gnu();
    header.set_entry_type(tar::EntryType::Symlink);
    header.set_size(0);
    link_archive.append_link(&mut header, "link.pl", directory.join_path("outside.pl")).unwrap();
    let directory = directory
        .with_file("in/ambiguous.zip", build_zip(&[("a.pl", PERL_SUB), ("b.pl", PERL_SUB)]))
        .with_file("in/damaged.tar", README.repeat(50))
        .with_file(
            "in/large.zip",
            build_zip(&[("a.pl", PERL_SUB), ("data", &" ".repeat(33 << 20))]),
        )
        .with_file("in/link.tar", link_archive.into_inner().unwrap())
        .with_file("in/long_name.tar", build_tar(&[(&"a".repeat(2 << 20), "")]))
        .with_file("in/path.zip", build_zip(&[("../smith.pl", PERL_SUB)]));

    let results = directory.run_tournament("in greedy");
    let cases = [
        ("ambiguous", "(a.pl, b.pl)"),
        ("damaged", "damaged"),
        ("large", "over 32.0 MiB"),
        ("link", "no source file"),
        ("long_name", "damaged"),
        ("path", "leads out"),
    ];
    for (name, expected_cause) in cases {
        assert_contains(&get_start_failure(&results, name), expected_cause);
    }
    assert!(!results.to_string().contains("Secret"));
}

#[test]
fn subdirectory_is_one_entry_named_after_it() {
    let directory = TestDirectory::new()
        .with_file("in/alice/perl/ch-2.pl", PERL_SUB)
        .with_file("in/bob/upload.zip", build_zip(&[("bot.pl", PERL_PROGRAM)]))
        .with_file("in/bob/test.pl", "print 1")
        .with_file("in/carol/run.sh", SHELL_PROGRAM);
    assert_eq!(list_ranked_names(&directory.run_tournament("in")), ["alice", "bob", "carol"]);
}

#[test]
fn link_in_subdirectory_is_not_followed() {
    let source = r#"sub take { !-e __FILE__ =~ s/bot.pl/marks.txt/r }"#;
    let directory =
        TestDirectory::new().with_file("marks.txt", "").with_file("in/alice/bot.pl", source);
    symlink("../../marks.txt", directory.join_path("in/alice/marks.txt")).unwrap();
    assert_eq!(list_ranked_names(&directory.run_tournament("in greedy")), ["alice", "greedy"]);
}

#[test]
fn python_and_javascript_entries_import_their_modules() {
    if !(require_program("python3") && require_program("node")) {
        return;
    }
    let directory = TestDirectory::new()
        .with_file(
            "in/alice/bot.py",
            "import spread_memo\ndef take(*counts): return spread_memo.ONE",
        )
        .with_file("in/alice/spread_memo.py", "ONE = 1")
        .with_file("in/bob/main.js", "const one = require('./lib/one'); const take = () => one;")
        .with_file("in/bob/lib/one.js", "module.exports = 1;");
    assert_eq!(list_ranked_names(&directory.run_tournament("in")), ["alice", "bob"]);
}

#[test]
fn compiled_entries_link_their_other_files() {
    if !["cc", "go", "javac"].into_iter().all(require_program) {
        return;
    }
    let c_program = r#"#include <stdio.h>
        #include "one.h"
        int main() { for (char line[99]; fgets(line, 99, stdin); fflush(stdout)) puts(one()); }"#;
    let go_program = r#"package main
        import ("bufio"; "fmt"; "os")
        func main() { for scanner := bufio.NewScanner(os.Stdin); scanner.Scan(); { fmt.Println(one) } }"#;
    let rust_program =
        r#"mod one; fn main() { for _ in std::io::stdin().lines() { println!("{}", one::ONE) } }"#;
    let java_program =
        format!("\u{feff}package bot; {}", JAVA_PROGRAM.replace("(1)", "(One.VALUE)"));
    let directory = TestDirectory::new()
        .with_file("in/c/bot.c", c_program)
        .with_file("in/c/include/one.h", "const char *one(void);")
        .with_file("in/c/one.c", r#"const char *one(void) { return "1"; }"#)
        .with_file("in/go/bot.go", go_program)
        .with_file("in/go/one.go", "package main\nconst one = 1")
        .with_file("in/java/gradlew", "#!/bin/sh")
        .with_file("in/java/src/bot/Main.java", java_program)
        .with_file("in/java/src/bot/One.java", "package bot; class One { static int VALUE = 1; }")
        .with_file("in/rust/src/main.rs", rust_program)
        .with_file("in/rust/src/one.rs", "pub const ONE: u8 = 1;");
    assert_eq!(list_ranked_names(&directory.run_tournament("in")), ["c", "go", "java", "rust"]);
}
