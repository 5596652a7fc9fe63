//! Which file and which function play, and how the results disclose them.

use serde_json::{Value, json};

use super::{PERL_PROGRAM, PERL_SUB, SHELL_PROGRAM, get_start_failure, list_ranked_names};
use crate::common::{
    CommandAssertions, TestDirectory, assert_contains, get_trust_flag, require_program,
};

const PYTHON_FUNCTION: &str = "def take(mine, theirs, remaining, max_take): return 1";
const C_PROGRAM: &str = r#"#include <stdio.h>
    int main() { for (char line[99]; fgets(line, 99, stdin); fflush(stdout)) puts("1"); }"#;

/// Plays `files` as the submission `jo`.
fn run_submission(files: &[(&str, &str)]) -> Value {
    let mut directory = TestDirectory::new();
    for (name, content) in files {
        directory = directory.with_file(&format!("jo/{name}"), content);
    }
    directory.run_tournament("jo=jo greedy")
}

/// Asserts that no entry was disqualified, and returns the source of the only external one.
#[track_caller]
fn get_source(results: &Value) -> &Value {
    assert_eq!(list_ranked_names(results).len(), 2);
    let mut standings = results["standings"].as_array().unwrap().iter();
    &standings.find(|standing| standing["name"] != "greedy").unwrap()["source"]
}

#[track_caller]
fn assert_selects_file(files: &[(&str, &str)], expected_file: &str) {
    assert_eq!(get_source(&run_submission(files))["file"], format!("jo/{expected_file}"));
}

#[track_caller]
fn assert_fails_to_start(files: &[(&str, &str)], expected_message: &str) {
    assert_contains(&get_start_failure(&run_submission(files), "jo"), expected_message);
}

#[track_caller]
fn assert_selects_function(file_name: &str, source: &str, expected_function: &str) {
    assert_eq!(get_source(&run_submission(&[(file_name, source)]))["function"], expected_function);
}

#[test]
fn json_has_file_function_and_other_files() {
    let results = run_submission(&[("main.pl", PERL_SUB), ("old.pl", PERL_SUB)]);
    let expected =
        json!({"file": "jo/main.pl", "function": "take_one_smith", "other_files": ["old.pl"]});
    assert_eq!(get_source(&results), &expected);
}

#[test]
fn every_output_attributes_entry_whose_name_differs_from_its_file() {
    let directory = TestDirectory::new().with_file("al.pl", "sub take_best { 0 }");
    let arguments = format!("al.pl greedy {}", get_trust_flag());
    let command = format!("stones tournament {arguments} --report page.html");
    assert_contains(
        &directory.build_command(&command).capture_stdout(),
        "take_best: al.pl:take_best",
    );
    assert_contains(&directory.read_file("page.html").replace("<wbr>", ""), "al.pl:take_best");

    let command = format!("stones verify al.pl {}", get_trust_flag());
    assert_contains(&directory.build_command(&command).assert_exit_code(1), "al.pl:take_best");
    let json = directory.build_command(&format!("{command} --json")).assert_exit_code(1);
    assert_eq!(serde_json::from_str::<Value>(&json).unwrap()["source"]["file"], "al.pl");
}

#[test]
fn file_that_does_not_load_is_not_replaced() {
    assert_fails_to_start(
        &[("opponent.pl", PERL_SUB), ("stones.pl", "sub take {")],
        "(opponent.pl, stones.pl [does not load])",
    );
    assert_fails_to_start(&[("opponent.pl", PERL_SUB), ("main.pl", "sub take {")], "main.pl");
}

#[test]
fn file_in_unsupported_language_is_not_replaced() {
    assert_fails_to_start(&[("stones.rb", "puts 1"), ("template.pl", PERL_SUB)], "stones.rb");
}

#[test]
fn neither_depth_nor_kind_decides_between_files_that_play() {
    assert_fails_to_start(
        &[("example.pl", PERL_SUB), ("src/solution.pl", PERL_SUB)],
        "(example.pl, src/solution.pl)",
    );
    assert_fails_to_start(
        &[("opponent.pl", PERL_PROGRAM), ("stones.pl", PERL_SUB)],
        "(opponent.pl, stones.pl)",
    );
}

#[test]
fn directory_of_several_students_lists_them_all() {
    assert_fails_to_start(
        &[("ann/main.pl", PERL_SUB), ("bob/stones.pl", PERL_SUB)],
        "(ann/main.pl, bob/stones.pl)",
    );
}

#[test]
fn main_in_subdirectory_does_not_replace_top_level_file() {
    assert_fails_to_start(
        &[("old/main.pl", PERL_SUB), ("stones.pl", PERL_SUB)],
        "(old/main.pl, stones.pl)",
    );
}

#[test]
fn source_plays_rather_than_its_stale_binary() {
    let binary = "\x7fELF";
    if require_program("cc") {
        assert_selects_file(&[("jo", binary), ("stones.c", C_PROGRAM)], "stones.c");
        assert_fails_to_start(
            &[("a.out", binary), ("stones.c", "int main() { missing }")],
            "stones.c: compilation failed",
        );
    }
}

#[test]
fn file_that_cannot_play_is_not_selected() {
    assert_selects_file(&[("main.pl", "print 1"), ("strategy.pl", PERL_SUB)], "strategy.pl");
    assert_selects_file(&[("hello.pl", "print 1"), ("src/bot.pl", PERL_SUB)], "src/bot.pl");
    assert_fails_to_start(&[("a.pl", "1"), ("b.pl", "1")], "none of its files (a.pl, b.pl)");
}

#[test]
fn tests_and_launch_scripts_come_last() {
    assert_selects_file(&[("Take.pm", PERL_SUB), ("t/basic.pl", "use Take;")], "Take.pm");
    assert_selects_file(&[("bot.pl", PERL_SUB), ("test_bot.pl", "die")], "bot.pl");
    assert_selects_file(&[("bot.pl", PERL_SUB), ("run.sh", "#!/bin/sh\nperl bot.pl")], "bot.pl");
    assert_selects_file(&[("test.sh", SHELL_PROGRAM), ("table.pl", "1")], "test.sh");
}

#[test]
fn documentation_and_configuration_do_not_compete() {
    for name in ["analysis.ipynb", "docs/search.pl", "lint.config.pl"] {
        assert_selects_file(&[("bot.pl", PERL_SUB), (name, "die")], "bot.pl");
    }
}

#[test]
fn imported_take_plays_rather_than_its_driver() {
    if require_program("python3") {
        for driver in ["def opponent(m, t, r, n): return 1", "input('Move: ')", "import missing"] {
            let driver = format!("from stones import take\n{driver}");
            assert_selects_file(
                &[("main.py", &driver), ("stones.py", PYTHON_FUNCTION)],
                "stones.py",
            );
        }
        let wrapper = "from stones import take\ndef choose(m, t, r, n): return take(m, t, r, n)";
        assert_selects_file(&[("main.py", wrapper), ("stones.py", PYTHON_FUNCTION)], "main.py");
    }
}

#[test]
fn imported_module_does_not_compete_with_its_program() {
    let program = format!("use Strategy; {PERL_PROGRAM}");
    let module = format!("{PERL_SUB} 1;");
    assert_selects_file(&[("bot.pl", &program), ("Strategy.pm", &module)], "bot.pl");
}

#[test]
fn comment_or_self_test_does_not_make_file_a_module() {
    let opponent = format!("# You can use this against stones.pl.\n{PERL_PROGRAM}");
    assert_fails_to_start(&[("opponent.pl", &opponent), ("stones.pl", PERL_SUB)], "stones.pl");
    let opponent = format!("{PERL_SUB} sub check {{\nrequire 'stones.pl' }}");
    assert_fails_to_start(&[("opponent.pl", &opponent), ("stones.pl", "sub take {")], "stones.pl");
}

#[test]
fn take_method_of_unknown_class_is_not_replaced() {
    let class = format!("class Bot:\n  {PYTHON_FUNCTION}");
    if require_program("python3") {
        assert_fails_to_start(&[("a.py", &class), ("b.py", PYTHON_FUNCTION)], "(a.py, b.py)");
    }
}

#[test]
fn source_file_whose_name_contains_readme_plays() {
    assert_selects_file(&[("readme_solution.pl", PERL_SUB)], "readme_solution.pl");
}

#[test]
fn take_helper_with_other_parameters_is_not_selected() {
    if require_program("python3") && require_program("node") {
        let source = "def take_is_legal(k, r, n): return k <= min(r, n)\n\
            def choose(m, t, r, n): return 2 if take_is_legal(2, r, n) else 1";
        assert_selects_function("bot.py", source, "choose");
        let source = "function takeOne() { return 1 }\n\
            function play(m, t, r, n) { return r > 1 ? 2 : takeOne() }";
        assert_selects_function("bot.js", source, "play");
    }
}

#[test]
fn take_function_that_another_candidate_calls_is_ambiguous() {
    let source =
        "sub take_one { 1 } sub play { my ($m, $t, $r, $n) = @_; $r > 1 ? 2 : take_one() }";
    assert_fails_to_start(&[("bot.pl", source)], "(play, take_one)");
    if require_program("python3") {
        let source = "def take_one(m, t, r, n): return 1\n\
            def play(m, t, r, n): return 2 if r > 1 else take_one(m, t, r, n)";
        assert_fails_to_start(&[("bot.py", source)], "(take_one, play)");
    }
}

#[test]
fn take_function_may_have_helpers_and_tests() {
    let source = "sub take_best { search(@_) }
        sub search { my ($m, $t, $r, $n) = @_; $r < 0 ? take_best(0, 0, 1, 3) : 1 }
        sub check { take_best(0, 0, 5, 3) == 1 }";
    assert_selects_function("bot.pl", source, "take_best");
}

#[test]
fn take_function_may_be_any_callable() {
    if require_program("python3") && require_program("node") {
        let definitions = "import functools\ndef opponent(m, t, r, n): return 1\n\
            def choose(k, m, t, r, n): return k\n\
            class Bot:\n  def __call__(self, m, t, r, n): return 1";
        for value in ["functools.partial(choose, 1)", "Bot()", "Bot().__call__"] {
            assert_selects_function("bot.py", &format!("{definitions}\ntake = {value}"), "take");
        }
        let source = "const opponent = (m, t, r, n) => 1; const choose = (k, m, t, r, n) => k;
            const take = choose.bind(null, 1);";
        assert_selects_function("bot.js", source, "take");
    }
}
