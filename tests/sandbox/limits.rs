//! The limits on memory, processes, disk usage and CPU time.

use rustix::process::{Pid, Signal, kill_process};

use crate::background::{list_entry_states, spawn_tournament, wait_until};
use crate::common::{TestDirectory, assert_contains};

/// Runs `source` as a Perl program against `greedy`, and asserts that a limit stops it.
#[track_caller]
fn assert_exceeds_limit(source: &str, expected_detail: &str) {
    let results = TestDirectory::new()
        .with_file("entry.pl", format!("{source}; sleep 100"))
        .run_tournament("'cmd:perl entry.pl' greedy --memory 200MiB --game-time 100");
    let fault = &results["disqualified"][0];
    assert_eq!(fault["reason"], "crash", "`{source}`: {results}");
    assert_contains(fault["detail"].as_str().unwrap(), expected_detail);
}

#[test]
fn reserved_memory_does_not_count() {
    // Perl's `sysread` allocates the whole buffer, and touches only the bytes that it reads.
    let source = r#"my $request; syswrite STDOUT, "1\n" while sysread STDIN, $request, 1e9"#;
    let results = TestDirectory::new()
        .with_file("entry.pl", source)
        .run_tournament("'cmd:perl entry.pl' greedy --memory 50MiB");
    assert_eq!(results["games"], 2, "{results}");
}

#[test]
fn enforces_memory_limit() {
    assert_exceeds_limit("my $size = 300e6; my $data = 'x' x $size", "memory limit of 200.0 MiB");
}

#[test]
fn memory_limit_covers_all_processes_together() {
    let source =
        "fork; fork; my $size = 80e6; my $data; $data .= 'x' x 1e6 while length $data < $size";
    assert_exceeds_limit(source, "memory limit");
}

#[test]
fn enforces_process_limit() {
    assert_exceeds_limit("fork or last for 1 .. 70", "limit of 64 processes");
}

#[test]
fn enforces_disk_limit() {
    for source in [
        "open my $file, '>', 'large'; truncate $file, 100e6",
        "for (1 .. 3) { open my $file, '>', $_; truncate $file, 30e6 }",
        "for (1 .. 5000) { open my $file, '>', $_ }",
        // No path reaches these files, so their size cannot be measured.
        "for (1 .. 30) { mkdir 'd' x 200; chdir 'd' x 200 }",
    ] {
        assert_exceeds_limit(source, "disk limit of 64.0 MiB");
    }
}

/// Both entries share a core, so a running entry could consume the time of its opponent.
#[test]
fn entry_is_paused_during_long_move_of_opponent() {
    // The entry takes 2 and 3 in turn. The opponent hangs once it has seen 100 such moves.
    let entry = r#"$0 = "running $0"; $| = 1;
        while (<STDIN>) { my ($mine, undef, $remaining) = split;
            print $remaining < 3 ? 1 : $mine % 5 ? 3 : 2, "\n" }"#;
    let opponent = "sub take_one { sleep 100 if $_[0] == 100 && $_[1] == 250; 1 }";
    let directory = TestDirectory::new().with_file("entry.pl", entry).with_file("one.pl", opponent);
    let mut tournament = spawn_tournament(&directory, "one.pl", &[]);

    wait_until("the entry is stopped", || list_entry_states(&directory) == ["T (stopped)"]);
    kill_process(Pid::from_child(&tournament), Signal::TERM).unwrap();
    tournament.wait().unwrap();
}
