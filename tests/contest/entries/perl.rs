//! Perl files: which sub is the entry, and what it can rely on.

use super::{PERL_PROGRAM, PERL_SUB, get_start_failure, list_ranked_names};
use crate::common::{TestDirectory, assert_contains};

/// Plays `file_name` against `greedy`, and asserts that it ranks as `expected_name`.
#[track_caller]
fn assert_plays_as(file_name: &str, source: &str, expected_name: &str) {
    let directory = TestDirectory::new().with_file(file_name, source);
    let results = directory.run_tournament(&format!("{file_name} greedy"));
    let names = list_ranked_names(&results);
    assert!(names.contains(&expected_name), "{file_name} ranks among {names:?}:\n{source}");
}

#[test]
fn entry_is_named_after_its_sub() {
    assert_plays_as("smith.pl", PERL_SUB, "take_one_smith");
}

#[test]
fn selects_sub_with_take_prefix_over_helpers() {
    assert_plays_as("al.pl", "sub is_legal { 1 } sub take_best { is_legal() }", "take_best");
    let source = "sub max { $_[0] > $_[1] ? $_[0] : $_[1] } sub take_best { max(0, 1) }";
    assert_plays_as("max.pl", source, "take_best");
}

#[test]
fn selects_sub_that_is_named_after_file() {
    assert_plays_as("Jones.pl", "sub take_a { 0 } sub take_jones { 1 }", "take_jones");
    assert_plays_as("Jones.pl", "sub helper { 1 } sub play_jones { 1 }", "play_jones");
}

#[test]
fn ambiguous_sub_fails_to_start_unless_selected() {
    let directory = TestDirectory::new().with_file("two.pl", "sub one { 1 } sub Bot::uno { 1 }");
    let failure = get_start_failure(&directory.run_tournament("two.pl greedy"), "two");
    assert_contains(&failure, "(Bot::uno, one)");
    assert_contains(&failure, "FILE:FUNCTION");

    let results = directory.run_tournament("two.pl:one two.pl:Bot::uno");
    assert_eq!(list_ranked_names(&results), ["one", "uno"]);
    let results = directory.run_tournament("two.pl:three greedy");
    assert_contains(&get_start_failure(&results, "two"), "no function 'three'");
}

#[test]
fn finds_subs_that_only_perl_can_parse() {
    let cases = [
        "use feature 'signatures'; sub take_it($m, $t, $r, $n = (1 + 2)) { 1 }",
        "my $hash = \"#\"; sub take_it { 1 }",
        "my $text = <<END;\n=pod\nsub take_other { 0 }\nEND\nsub take_it { 1 }",
        "# sub take_old { 0 }\nsub take_it { 1 }\n__END__\nsub take_draft { 0 }",
    ];
    for source in cases {
        assert_plays_as("bot.pl", source, "take_it");
    }
    assert_plays_as("bot.pl", "use utf8; sub take_é { 1 }", "take_é");
    assert_plays_as("bot.pl", "use utf8; sub take_λ { 1 }", "take_λ");
}

#[test]
fn file_may_print_use_modules_declare_package_and_have_crlf() {
    let source = "\u{feff}package Loud;\r\nuse List::Util 'min';\r\n$| = 1; $\\ = '!'; undef $/;\r\n\
        print 'hello';\r\nsub take_loud { print 7; warn 8; min(2, $_[2]) }\r\n0;\r\n";
    assert_plays_as("loud.PL", source, "take_loud");
}

#[test]
fn top_level_may_run_tests_and_exit() {
    let source = "use Test::More; sub take_it { 1 } is take_it(), 1; done_testing; exit;";
    assert_plays_as("bot.pl", source, "take_it");
}

#[test]
fn sub_reads_data_after_end_marker() {
    for marker in ["__END__", "__DATA__"] {
        let source = format!("my $take = <DATA>; sub take_it {{ $take + 0 }}\n{marker}\n1\n");
        assert_plays_as("bot.pl", &source, "take_it");
    }
}

#[test]
fn program_name_and_findbin_refer_to_entry_file() {
    let source = r#"use FindBin;
        sub take_it { $0 eq __FILE__ && -f "$FindBin::Bin/bot.pl" && $FindBin::Script eq 'bot.pl' }"#;
    assert_plays_as("bot.pl", source, "take_it");
}

#[test]
fn signal_does_not_end_wait_for_request() {
    // The opponent is slow to start, so the timer interrupts a read.
    let alarmed = "use Time::HiRes 'ualarm'; $SIG{ALRM} = sub {};
        sub take_alarmed { our $timer //= ualarm(5000, 5000); 1 }";
    let slow = "sub take_slow { select undef, undef, undef, 0.1 if $_[0] < 2; 1 }";
    let directory = TestDirectory::new().with_file("a.pl", alarmed).with_file("b.pl", slow);
    let results = directory.run_tournament("a.pl b.pl");
    assert_eq!(list_ranked_names(&results), ["take_alarmed", "take_slow"]);
}

#[test]
fn file_that_responds_to_requests_is_program() {
    assert_plays_as("whole.pl", PERL_PROGRAM, "whole");
    assert_plays_as("whole.pl", &format!("sub take_helper {{ 0 }} {PERL_PROGRAM}"), "whole");
}

#[test]
fn program_need_not_flush() {
    assert_plays_as("whole.pl", r#"unless (caller) { print "1\n" while <STDIN> }"#, "whole");
}

#[test]
fn file_that_prompts_for_input_is_played_by_its_take_sub() {
    let source = "sub take_it { 1 } print qq(Stones?\\n); my $line = <STDIN>; print take_it();";
    assert_plays_as("bot.pl", source, "take_it");
}

#[test]
fn file_that_does_not_load_fails_to_start() {
    let directory = TestDirectory::new()
        .with_file("in/syntax.pl", "sub take_it { if }")
        .with_file("in/dies.pl", "die 'no table'; sub take_it { 1 }")
        .with_file("in/empty.pl", "print 1;");
    let results = directory.run_tournament("in");
    assert_contains(&get_start_failure(&results, "syntax"), "syntax error at syntax.pl");
    assert_contains(&get_start_failure(&results, "dies"), "no table at dies.pl");
    assert_contains(&get_start_failure(&results, "empty"), "no sub");
}
