//! Generating tasks in a temporary checkout. `.ci/check-new-task` also compiles the result.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};

use serde_json::{Value, json};
use tempfile::TempDir;

use crate::examples::ExampleFile;
use crate::{Task, plan_changes};

fn build_task(
    name: &str,
    input_vars: &[&str],
    examples: &[(Value, Value)],
) -> anyhow::Result<Task> {
    let examples: Vec<Value> =
        examples.iter().map(|(inputs, outputs)| json!({ "in": inputs, "out": outputs })).collect();
    let challenge = json!({ "week": 100, "task": 1, "name": name });
    let file = json!({ "challenge": challenge, "input_vars": input_vars, "examples": examples });
    Task::new(ExampleFile::parse(&file.to_string())?)
}

fn infer_function(input_vars: &[&str], examples: &[(Value, Value)]) -> String {
    match build_task("Demo", input_vars, examples) {
        Ok(task) => task.signature.format_function("demo"),
        Err(error) => format!("{error:#}"),
    }
}

fn build_simple_task(name: &str) -> anyhow::Result<Task> {
    build_task(name, &["$n"], &[(json!([1]), json!([2]))])
}

/// Copies the files that registration edits, and the configuration of rustfmt.
fn create_checkout() -> TempDir {
    let checkout = TempDir::new().unwrap();
    fs::create_dir_all(checkout.path().join("src/puzzles")).unwrap();
    for path in ["Cargo.toml", "README.md", "rustfmt.toml", "src/puzzles/mod.rs"] {
        fs::copy(Path::new(env!("CARGO_MANIFEST_DIR")).join(path), checkout.path().join(path))
            .unwrap();
    }
    checkout
}

/// Maps each path below `directory` to its content, which is empty for a directory.
fn read_tree(directory: &Path) -> BTreeMap<PathBuf, String> {
    let mut tree = BTreeMap::new();
    for entry in fs::read_dir(directory).unwrap() {
        let path = entry.unwrap().path();
        if path.is_dir() {
            tree.extend(read_tree(&path));
        }
        tree.insert(path.clone(), fs::read_to_string(path).unwrap_or_default());
    }
    tree
}

#[test]
fn infers_scalar_types() {
    assert_eq!(
        infer_function(
            &["$text", "$maxCount", "$type"],
            &[(json!(["a", 1, true]), json!([false]))]
        ),
        "fn solve_demo(text: &str, max_count: i64, type_value: bool) -> bool"
    );
}

#[test]
fn infers_list_result_when_any_example_has_another_length() {
    let examples = [(json!([1]), json!(["a"])), (json!([2]), json!([]))];
    assert_eq!(infer_function(&["$n"], &examples), "fn solve_demo(n: i64) -> Vec<String>");
}

#[test]
fn groups_flattened_array_between_scalars() {
    let examples = [(json!([1, "a", "b", 2]), json!([0])), (json!([1, 2]), json!([0]))];
    assert_eq!(
        infer_function(&["$low", "@words", "$high"], &examples),
        "fn solve_demo(low: i64, words: &[String], high: i64) -> i64"
    );
}

#[test]
fn accepts_arrays_that_are_not_flattened() {
    let examples = [(json!([[1, 2], []]), json!([0])), (json!([[3], ["a"]]), json!([0]))];
    assert_eq!(
        infer_function(&["@ints", "@words"], &examples),
        "fn solve_demo(ints: &[i64], words: &[String]) -> i64"
    );
}

#[test]
fn infers_nested_lists() {
    let examples = [(json!([[1]]), json!([[1], []])), (json!([[1], [2]]), json!([]))];
    assert_eq!(
        infer_function(&["@matrix"], &examples),
        "fn solve_demo(matrix: &[Vec<i64>]) -> Vec<Vec<i64>>"
    );
}

#[test]
fn rejects_examples_without_one_supported_type() {
    for (inputs, expected_message) in [
        (json!(["a"]), "n: the values '1' and '\"a\"' have different types"),
        (json!([0.5]), "n: a number must be an integer of 64 bits, got 0.5"),
        (json!([null]), "n: a value must be an integer, a string, a boolean or a list, got 'null'"),
        (json!([1, 2]), "example 2: `in` must have 1 values, as input_vars does, got 2"),
    ] {
        let message = infer_function(&["$n"], &[(json!([1]), json!([0])), (inputs, json!([0]))]);
        assert!(message.contains(expected_message), "{message}");
    }
}

#[test]
fn derives_identifiers_from_the_task_name() {
    let names = build_simple_task("Pascal's GCD-Triangle! */").unwrap().names;
    assert_eq!(
        [names.title, names.binary, names.module, names.type_name],
        [
            "Pascals GCD Triangle",
            "pascals-gcd-triangle",
            "pascals_gcd_triangle",
            "PascalsGcdTriangle"
        ]
    );
}

#[test]
fn rejects_task_name_that_cannot_be_an_identifier() {
    for name in ["", "3 Sum", "Match", "Input", "Möbius"] {
        assert!(build_simple_task(name).is_err(), "{name:?}");
    }
}

#[test]
fn registers_module_exercise_and_page() {
    let checkout = create_checkout();
    plan_changes(&build_simple_task("Demo").unwrap(), checkout.path()).unwrap().apply().unwrap();

    let read_file = |path| fs::read_to_string(checkout.path().join(path)).unwrap();
    assert!(read_file("src/puzzles/mod.rs").contains("pub mod demo;\n"));
    assert!(
        read_file("Cargo.toml").contains("name = \"my-demo\"\npath = \"tests/demo/exercise.rs\"")
    );
    let readme = read_file("README.md");
    let row_indexes = ["| 52 |", "| 100 | [Demo]", "| 386 |"].map(|row| readme.rfind(row).unwrap());
    assert!(row_indexes.is_sorted(), "{readme}");
}

#[test]
fn generates_at_most_100_lines_of_rust() {
    let checkout = create_checkout();
    let examples = vec![(json!(["a long argument ".repeat(9), "b", "c"]), json!([true])); 6];
    let task = build_task("Sum of Words", &["$str1", "$str2", "$str3"], &examples).unwrap();
    let count_rust_lines = || -> usize {
        let files = read_tree(checkout.path()).into_iter();
        let rust_files =
            files.filter(|(path, _)| path.extension().is_some_and(|name| name == "rs"));
        rust_files.map(|(_, content)| content.lines().count()).sum()
    };

    let old_line_count = count_rust_lines();
    plan_changes(&task, checkout.path()).unwrap().apply().unwrap();
    let line_count = count_rust_lines() - old_line_count;
    assert!(line_count <= 100, "{line_count} lines");
}

#[test]
fn keeps_quotes_placeholders_and_unicode_as_text() {
    let checkout = create_checkout();
    let text = "\"# {{title}} é\u{202e}\n";
    let task = build_task("Demo", &["$text"], &[(json!([text]), json!([0]))]).unwrap();
    plan_changes(&task, checkout.path()).unwrap().apply().unwrap();

    let cases = fs::read_to_string(checkout.path().join("src/puzzles/demo/cases.rs")).unwrap();
    assert!(cases.contains(r###"r##"["\"# {{title}} é\u202e\n"]"##"###), "{cases}");
}

#[test]
fn rejects_name_of_existing_task() {
    let checkout = create_checkout();
    let task = build_simple_task("Demo").unwrap();
    plan_changes(&task, checkout.path()).unwrap().apply().unwrap();

    let error = plan_changes(&task, checkout.path()).err().unwrap();
    assert!(error.to_string().starts_with("src/puzzles/demo already exists"), "{error}");
}

#[test]
fn undoes_every_change_after_a_write_error() {
    let checkout = create_checkout();
    let changes = plan_changes(&build_simple_task("Demo").unwrap(), checkout.path()).unwrap();
    // The last edit now fails, after all the other changes.
    fs::remove_file(checkout.path().join("README.md")).unwrap();
    fs::create_dir(checkout.path().join("README.md")).unwrap();
    let old_tree = read_tree(checkout.path());

    assert!(changes.apply().is_err());
    assert_eq!(read_tree(checkout.path()), old_tree);
}
