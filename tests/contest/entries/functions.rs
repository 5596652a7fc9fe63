//! A function in each language that has a function host.

use itertools::Itertools;
use serde_json::Value;

use super::list_ranked_names;
use crate::common::{TestDirectory, require_program};

/// Asserts that the function plays as `greedy` does, which requires the correct arguments.
#[track_caller]
fn assert_plays_greedily(file_name: &str, source: &str) {
    let directory = TestDirectory::new().with_file(file_name, source);
    let results = directory.run_tournament(&format!("{file_name} greedy --log log"));
    assert_eq!(list_ranked_names(&results).len(), 2);
    let log = directory.read_file("log");
    let games = log.lines().map(|line| serde_json::from_str::<Value>(line).unwrap());
    let [first_game, second_game] = games.collect_array().unwrap();
    assert_eq!(first_game["takes"], second_game["takes"]);
}

#[test]
fn perl_sub_gets_four_arguments() {
    let source = "sub take { my ($mine, $theirs, $remaining, $max) = @_;
        die if ($mine + $theirs + $remaining) % 2 == 0; $max < $remaining ? $max : $remaining }";
    assert_plays_greedily("bot.pl", source);
}

#[test]
fn raku_sub_plays_and_main_is_not_run() {
    let source =
        "sub take-most(Int $mine, $theirs, $remaining, $max) { say 0; min $max, $remaining }
        sub MAIN($required) { exit 1 }";
    if require_program("raku") {
        assert_plays_greedily("bot.raku", source);
    }
}

#[test]
fn python_function_plays_and_self_test_is_not_run() {
    let source = "
def smaller(a, b): return a if a < b else b
def choose(mine, theirs, remaining, max): print('debug'); return smaller(remaining, max)
if __name__ == '__main__': assert choose(0, 0, 1, 3) == 2";
    if require_program("python3") {
        assert_plays_greedily("bot.py", source);
    }
}

#[test]
fn javascript_function_plays_from_either_module_system() {
    let function = "const takeMost = (mine, theirs, remaining, max) =>
        { console.log('debug'); return Math.min(remaining, max) };";
    if require_program("node") {
        assert_plays_greedily("bot.js", function);
        assert_plays_greedily("bot.mjs", &format!("export {function}"));
    }
}

#[test]
fn rust_function_plays_with_or_without_main() {
    let function = r#"pub fn take(_mine: u64, _theirs: u64, remaining: u64, max: u64) -> u64 {
        println!("debug"); max.min(remaining) }"#;
    if require_program("cc") {
        assert_plays_greedily("exercise.rs", function);
        assert_plays_greedily("bot.rs", &format!("{function} fn main() {{ take(0, 0, 1, 3); }}"));
    }
}

/// Asserts that two contests with one seed have the same games.
#[track_caller]
fn assert_seed_decides_games(file_name: &str, source: &str) {
    let directory = TestDirectory::new().with_executable(file_name, source);
    for log_name in ["first", "second"] {
        let results = directory.run_tournament(&format!("{file_name} greedy --log {log_name}"));
        assert_eq!(list_ranked_names(&results).len(), 2, "{source}");
    }
    assert!(directory.read_file("first") == directory.read_file("second"), "{source}");
}

#[test]
fn seed_decides_perl_rand_even_after_srand() {
    let function = "srand(time ^ $$); sub take { $_[2] < 3 ? 1 : 1 + int rand 3 }";
    assert_seed_decides_games("bot.pl", function);
    let main_loop = r#"$| = 1; print take(split), "\n" while <STDIN>"#;
    assert_seed_decides_games("bot.pl", &format!("{function} {main_loop}"));
    assert_seed_decides_games("bot", &format!("#!/usr/bin/perl\n{function} {main_loop}"));
}

#[test]
fn seed_decides_raku_pick() {
    let function = "sub choose($, $, $remaining, $max) { (1 .. min $remaining, $max).pick }";
    let main_loop = "sub MAIN { say choose |.words».Int for lines }";
    if require_program("raku") {
        assert_seed_decides_games("bot.raku", function);
        assert_seed_decides_games("bot.raku", &format!("{function}\n{main_loop}"));
    }
}

#[test]
fn seed_decides_python_random() {
    let function =
        "import random, sys\ndef take(*counts): return random.randint(1, min(counts[2:]))";
    let main_loop = "for line in sys.stdin: print(take(*map(int, line.split())))";
    if require_program("python3") {
        assert_seed_decides_games("bot.py", function);
        for statement in ["random.seed()", "random = random.Random()"] {
            assert_seed_decides_games("bot.py", &format!("{function}\n{statement}"));
        }
        assert_seed_decides_games("bot.py", &format!("{function}\n{main_loop}"));
    }
}

#[test]
fn seed_decides_javascript_math_random() {
    let function = "const take = (m, t, r, n) => 1 + Math.floor(Math.random() * Math.min(r, n));";
    let main_loop = "require('readline').createInterface({ input: process.stdin })
        .on('line', (line) => console.log(take(...line.split(' '))));";
    if require_program("node") {
        assert_seed_decides_games("bot.js", function);
        assert_seed_decides_games("bot.js", &format!("{function}\n{main_loop}"));
    }
}
