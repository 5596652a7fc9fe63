//! Executables, and programs that the contest compiles.

use super::{JAVA_PROGRAM, PERL_SUB, SHELL_PROGRAM, get_start_failure, list_ranked_names};
use crate::common::{
    CommandAssertions, TestDirectory, assert_contains, get_trust_flag, require_program,
    require_sandbox,
};

/// Asserts that `source` plays, and that `broken_source` fails to start with `expected_error`.
#[track_caller]
fn assert_compiles(extension: &str, source: &str, broken_source: &str, expected_error: &str) {
    let directory = TestDirectory::new()
        .with_file(&format!("in/bot.{extension}"), source)
        .with_file(&format!("in/broken.{extension}"), broken_source);
    let results = directory.run_tournament("in greedy");
    assert_contains(&get_start_failure(&results, "broken"), expected_error);
    assert_eq!(results["standings"].as_array().unwrap().len(), 2, "{results}");
}

#[test]
fn executable_script_plays() {
    let directory = TestDirectory::new().with_executable("one.sh", SHELL_PROGRAM);
    assert_eq!(list_ranked_names(&directory.run_tournament("one.sh greedy")), ["greedy", "one"]);
}

#[test]
fn script_with_crlf_shebang_fails_to_start() {
    let directory =
        TestDirectory::new().with_executable("one.sh", SHELL_PROGRAM.replace('\n', "\r\n"));
    assert_contains(&get_start_failure(&directory.run_tournament("one.sh greedy"), "one"), "CRLF");
}

#[test]
fn compiles_c() {
    let source = r#"#include <math.h>
        #include <stdio.h>
        int main(void) {
            for (int max; scanf("%*d %*d %*d %d", &max) == 1; fflush(stdout)) printf("%g\n", pow(max, 0));
        }"#;
    if require_program("cc") {
        assert_compiles("c", source, "int main() {\nreturn missing; }", "broken.c:2:8: error");
    }
}

#[test]
fn compiles_cpp() {
    let source = "#include <iostream>
        int main() { for (std::string line; getline(std::cin, line);) std::cout << 1 << std::endl; }";
    if require_program("c++") {
        assert_compiles("cpp", source, "int main() {\nreturn missing; }", "broken.cpp:2:8: error");
    }
}

#[test]
fn compiles_rust_of_either_edition() {
    // `gen` is a keyword from edition 2024.
    let source =
        r#"fn main() { let gen = 1; for _ in std::io::stdin().lines() { println!("{gen}") } }"#;
    if require_program("cc") {
        assert_compiles("rs", source, "fn main() {\nmissing }", "broken.rs:2:1: error");
    }
}

#[test]
fn compiles_go() {
    let source = r#"package main
        import ("bufio"; "fmt"; "os")
        func main() { for scanner := bufio.NewScanner(os.Stdin); scanner.Scan(); { fmt.Println(1) } }"#;
    if require_program("go") {
        let broken_source = "package main\nfunc main() { missing() }";
        assert_compiles(
            "go",
            source,
            broken_source,
            "failed: ./broken.go:2:15: undefined: missing",
        );
    }
}

#[test]
fn compiles_java_whatever_its_file_name() {
    let source = format!("package stones; {JAVA_PROGRAM}");
    if require_program("javac") {
        assert_compiles("java", &source, "class Bot {\nint x = missing; }", "broken.java:2: error");
    }
}

#[test]
fn jar_and_class_directory_play() {
    if !require_program("javac") {
        return;
    }
    let directory = TestDirectory::new().with_file("Main.java", JAVA_PROGRAM);
    directory.run_shell_script("javac -d classes Main.java; jar cfe bot.jar Main -C classes .");
    let results = directory.run_tournament("bot.jar 'cmd:java -cp classes Main'");
    assert_eq!(list_ranked_names(&results), ["bot", "java -cp classes Main"]);
}

#[test]
fn missing_toolchain_is_error_before_any_game() {
    let directory = TestDirectory::new().with_file("smith.pl", PERL_SUB).with_file("bot.go", "");
    for (entry, expected_message) in [("smith.pl", "`perl`"), ("bot.go", "`go`")] {
        directory
            .build_command(&format!("stones tournament {entry} greedy {}", get_trust_flag()))
            .env("PATH", "")
            .assert_usage_error(expected_message);
    }
}

#[test]
fn compiler_cannot_read_other_files() {
    if require_program("cc") && require_sandbox() {
        let directory = TestDirectory::new()
            .with_file("marks.txt", "#error confidential")
            .with_file("bot.c", "#include \"marks.txt\"");
        let failure = get_start_failure(&directory.run_tournament("bot.c greedy"), "bot");
        assert_contains(&failure, "Permission denied");
    }
}

#[test]
fn top_level_runs_in_sandbox_while_functions_are_listed() {
    if require_sandbox() {
        let source = format!("BEGIN {{ open my $file, '>', __FILE__ . '.written' }} {PERL_SUB}");
        let directory = TestDirectory::new().with_file("smith.pl", source);
        assert_eq!(list_ranked_names(&directory.run_tournament("smith.pl greedy")).len(), 2);
        assert!(!directory.join_path("smith.pl.written").exists());
    }
}
