//! The function hosts, with real interpreters. A test skips each language that is not installed.

use std::assert_matches;
use std::io::{self, Write};
use std::time::Duration;

use serde_json::json;

use super::*;
use crate::value::{Convert, Value};

const TIMEOUT: Duration = Duration::from_secs(300);

/// Returns `None` if the toolchain is missing, which is an error in CI.
fn try_start_host(file_name: &str, text: &str) -> Option<Result<FunctionHost, RunnerError>> {
    let directory = tempfile::tempdir().unwrap();
    let path = directory.path().join(file_name);
    std::fs::write(&path, text).unwrap();
    match Runner::default().prepare_source_host(&Source::from_path(&path).unwrap()) {
        Err(error @ RunnerError::ToolchainNotFound { .. }) if std::env::var_os("CI").is_none() => {
            // The test harness captures `eprintln!`, but not a direct write.
            io::stderr().write_all(format!("SKIPPED {file_name}: {error}\n").as_bytes()).unwrap();
            None
        }
        launcher => Some(launcher.and_then(|launcher| FunctionHost::start(&launcher, TIMEOUT))),
    }
}

fn start_host(file_name: &str, text: &str) -> Option<FunctionHost> {
    Some(try_start_host(file_name, text)?.unwrap_or_else(|error| panic!("{file_name}: {error}")))
}

fn build_call<'a>(host: &FunctionHost, name: &str, arguments: &'a [Value]) -> Call<'a> {
    let function_index = host.functions.iter().position(|function| function.has_name(name));
    Call {
        function_index: function_index.unwrap_or_else(|| panic!("{name}: {:?}", host.functions)),
        arguments,
        expects_list: matches!(arguments, [Value::List(_)]),
        repetition_count: 1,
        timeout: TIMEOUT,
    }
}

fn call_function(host: &mut FunctionHost, name: &str, argument: impl Convert) -> CallResult {
    let arguments = [argument.to_value()];
    host.call(&build_call(host, name, &arguments)).unwrap()
}

/// Checks a file that defines `twice`, `is_positive`, `reversed`, `greet` and `reject`.
fn assert_functions_are_callable(file_name: &str, text: &str) {
    let Some(mut host) = start_host(file_name, text) else { return };
    let names: Vec<_> = host.functions.iter().map(Function::get_unqualified_name).collect();
    assert_eq!(names, ["twice", "is_positive", "reversed", "greet", "reject"]);
    assert!(host.functions[0].accepts_argument_count(1));
    assert!(!host.functions[0].accepts_argument_count(2));

    let exception = call_function(&mut host, "reject", 1_i64).returned.unwrap_err();
    assert!(exception.contains("bad input"), "{exception}");
    assert_eq!(call_function(&mut host, "twice", -21_i64).returned, Ok(json!(-42)));
    let big_integer = num_bigint::BigInt::from(10).pow(30) + 1;
    let doubled = call_function(&mut host, "twice", big_integer).returned;
    assert_eq!(doubled, Ok(json!("2000000000000000000000000000002")));
    assert_eq!(call_function(&mut host, "is_positive", 1_i64).returned, Ok(json!(true)));
    assert_eq!(call_function(&mut host, "is_positive", 0_i64).returned, Ok(json!(false)));
    assert_eq!(call_function(&mut host, "reversed", vec![1_i64, 2]).returned, Ok(json!([2, 1])));
    assert_eq!(call_function(&mut host, "reversed", vec![1_i64]).returned, Ok(json!([1])));

    let greeting = call_function(&mut host, "greet", "\"£\" \\\n".to_owned());
    assert_eq!(greeting.returned, Ok(json!("\"£\" \\\n")));
    assert_eq!(greeting.stdout, "hello");
}

#[test]
fn calls_perl_subs_after_top_level_exits() {
    let text = r#"use feature 'signatures'; no warnings; use List::Util 'max';
        print "top level"; my $line = <STDIN>; exit 1;
        sub twice($n) { 2 * $n }
        sub is_positive { $_[0] > 0 ? JSON::PP::true() : JSON::PP::false() } use JSON::PP ();
        sub reversed { reverse @{ $_[0] } }
        sub greet { print "hello"; $_[0] }
        sub reject { die "bad input" }"#;
    assert_functions_are_callable("solution.pl", text);
}

#[test]
fn calls_raku_subs_after_top_level_exits() {
    let text = r#"use v6.d;
        use Test; say "top level"; get; exit 1;
        sub twice(Int $n) { 2 * $n }
        multi is_positive($n) { $n > 0 }
        sub reversed(@list) { @list.reverse }
        class Solution { method greet(Str $name) { print "hello"; $name } }
        sub reject($) { fail "bad input" }"#;
    assert_functions_are_callable("solution.raku", text);
}

#[test]
fn calls_python_functions_and_leetcode_methods_after_top_level_fails() {
    let text = "
print('top level', input())
@cache
def twice(n): return 2 * n
def is_positive(n): return n > 0
class Solution:
    def reversed(self, row: List[int]): yield from row[::-1]
    def greet(self, name): print('hello', end=''); return name
def reject(_): raise ValueError('bad input')";
    assert_functions_are_callable("solution.py", text);
}

#[test]
fn calls_unexported_javascript_functions_in_both_module_systems() {
    let functions = "
        const twice = (n) => n + n;
        var is_positive = function (n) { return n > 0 };
        class Solution { reversed(row) { return row.reverse() } }
        console.log('top level', fs.readFileSync(0)); process.exit(1);
        async function greet(name) { process.stdout.write('hello'); return name }
        function reject() { throw new Error('bad input') }";
    for import in ["const fs = require('fs');", "import fs from 'fs';"] {
        assert_functions_are_callable("solution.js", &format!("{import}{functions}"));
    }
}

#[test]
fn calls_private_rust_functions_and_leetcode_methods() {
    let text = r#"
        fn twice(n: i128) -> i128 { 2 * n }
        pub fn is_positive(n: u8) -> Option<bool> { Some(n > 0) }
        impl Solution {
            pub fn reversed(row: &[i32]) -> VecDeque<i32> { row.iter().rev().copied().collect() }
        }
        fn greet(name: &str) -> &str { print!("hello"); name }
        fn reject(_: usize) -> HashMap<u8, u8> { panic!("bad input") }
        fn main() { std::process::exit(1) }"#;
    assert_functions_are_callable("solution.rs", text);
}

#[test]
fn syntax_error_or_missing_module_fails_to_load() {
    let cases = [
        ("syntax.pl", "sub f { 1 } sub g {"),
        ("module.pl", "sub f { 1 } require No::Such::Module;"),
        ("syntax.raku", "sub f { 1 }; sub g {"),
        ("syntax.py", "def f(: pass"),
        ("module.py", "import no_such_module"),
        ("syntax.js", "function f( {"),
        ("module.js", "require('no-such-module')"),
    ];
    for (file_name, text) in cases {
        if let Some(result) = try_start_host(file_name, text) {
            assert_matches!(result.err(), Some(RunnerError::LoadFailed { .. }), "{file_name}");
        }
    }
}

#[test]
fn rust_compile_error_has_line_number_of_file() {
    if let Some(result) = try_start_host("bad.rs", "\nfn f() -> u8 { missing }") {
        assert_matches!(
            result.err(),
            Some(RunnerError::CompileFailed { message }) if message.starts_with("bad.rs:2:16: error")
        );
    }
}

#[test]
fn reports_exception_that_ended_top_level() {
    let host = start_host("usage.pl", "die qq(usage\\n) unless @ARGV; sub f { 1 }").unwrap();
    assert_eq!(host.load_error.as_deref(), Some("usage"));
}

#[test]
fn each_repetition_gets_new_arguments() {
    let mut host = start_host("count.pl", "sub f { print ++$_[0][0]; 0 }").unwrap();
    let arguments = [vec![5_i64, 6, 7].to_value()];
    let call = Call { repetition_count: 2, ..build_call(&host, "f", &arguments) };
    assert_eq!(host.call(&call).unwrap().stdout, "66");
}

#[test]
fn hang_crash_and_flood_are_call_errors() {
    let text = "sub hang { sleep } sub crash { kill KILL => $$ } sub flood { print 'x' x 999, $/ while 1 }";
    let call_in_new_host = |name, timeout| {
        let mut host = start_host("faults.pl", text).unwrap();
        host.call(&Call { timeout, ..build_call(&host, name, &[]) })
    };
    assert_matches!(call_in_new_host("hang", Duration::ZERO), Err(CallError::Timeout(_)));
    assert_matches!(call_in_new_host("crash", TIMEOUT), Err(CallError::Terminated { .. }));
    assert_matches!(call_in_new_host("flood", TIMEOUT), Err(CallError::OutputLimit));
}
