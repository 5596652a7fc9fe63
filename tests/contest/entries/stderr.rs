//! The excerpt of stderr in a fault, and the hint that follows from it.

use crate::common::{TestDirectory, assert_contains, require_program};

/// Returns the stderr of the fault of `file_name`.
#[track_caller]
fn capture_stderr(file_name: &str, source: &str) -> String {
    let directory = TestDirectory::new().with_file(file_name, source);
    let results = directory.run_tournament(&format!("{file_name} greedy"));
    results["disqualified"][0]["stderr"].as_str().unwrap().to_owned()
}

#[test]
fn truncates_long_line() {
    let stderr = capture_stderr("bot.pl", r#"sub take { warn 'x' x 5000, "\n"; die 'last' }"#);
    assert!(stderr.len() < 300, "{stderr}");
    assert_contains(&stderr, "last at bot.pl");
}

#[test]
fn omits_stack_frames_of_node() {
    if require_program("node") {
        for (source, expected) in
            [("function take() {", "SyntaxError"), ("require('./a')", "'./a'")]
        {
            let stderr = capture_stderr("bot.js", source);
            assert_contains(&stderr, expected);
            assert!(!stderr.contains("node:"), "{stderr}");
        }
    }
}

#[test]
fn omits_stack_frames_of_python_library() {
    if require_program("python3") {
        let stderr = capture_stderr("bot.py", "import json\ndef take(*_): return json.loads('x')");
        assert_eq!(stderr.matches("File ").count(), 1, "{stderr}");
        assert_contains(&stderr, r#""bot.py", line 2"#);
    }
}

#[test]
fn raku_error_has_no_color() {
    if require_program("raku") {
        let stderr = capture_stderr("bot.raku", "sub take-it { missing }");
        assert_contains(&stderr, "missing");
        assert!(!stderr.contains('\x1b'), "{stderr}");
    }
}

#[test]
fn missing_module_of_single_file_has_hint() {
    let directory = TestDirectory::new().with_file("bot.pl", "use Helper; sub take { 1 }");
    let results = directory.run_tournament("bot.pl greedy");
    assert_contains(results["disqualified"][0]["hint"].as_str().unwrap(), "subdirectory");
}
