//! Every kind of entry that a contest accepts, with real interpreters and compilers.

#![cfg(unix)]

mod arguments;
mod commands;
mod functions;
mod perl;
mod programs;
mod selection;
mod stderr;
mod submissions;

use itertools::Itertools;
use serde_json::{Value, json};

const PERL_SUB: &str = "sub take_one_smith { return 1 }";
const PERL_PROGRAM: &str = r#"$| = 1; print "1\n" while <STDIN>;"#;
const PYTHON_PROGRAM: &str = "import sys\nfor line in sys.stdin: print(1)";
const SHELL_PROGRAM: &str = "#!/bin/sh\nwhile read mine theirs remaining max; do echo 1; done\n";
const JAVA_PROGRAM: &str = "public class Main { public static void main(String[] args) {
    var scanner = new java.util.Scanner(System.in);
    while (scanner.hasNextLine()) { scanner.nextLine(); System.out.println(1); } } }";

/// Asserts that no entry was disqualified, and returns the sorted names.
#[track_caller]
fn list_ranked_names(results: &Value) -> Vec<&str> {
    assert_eq!(results["disqualified"], json!([]));
    let standings = results["standings"].as_array().unwrap();
    standings.iter().map(|standing| standing["name"].as_str().unwrap()).sorted().collect()
}

/// Asserts that the entry `name` failed to start, and returns the detail followed by its stderr.
#[track_caller]
fn get_start_failure(results: &Value, name: &str) -> String {
    let mut faults = results["disqualified"].as_array().unwrap().iter();
    let fault = faults.find(|fault| fault["name"] == name);
    let fault = fault.unwrap_or_else(|| panic!("{name} is not disqualified: {results}"));
    assert_eq!(fault["reason"], "failed-to-start", "{fault}");
    format!("{}\n{}", fault["detail"].as_str().unwrap(), fault["stderr"].as_str().unwrap_or(""))
}
