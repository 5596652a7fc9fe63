//! No process or temporary directory outlives a tournament.

use std::fs;
use std::os::unix::process::ExitStatusExt;

use rustix::process::{Pid, Signal, kill_process};

use crate::background::{list_entry_states, spawn_tournament, wait_until};
use crate::common::TestDirectory;

/// Runs as two processes that never respond.
const HANGING_ENTRY: &str = r#"$0 = "running $0"; fork; sleep 100"#;

#[track_caller]
fn wait_for_process_count(directory: &TestDirectory, expected_count: usize) {
    let description = format!("the entry has {expected_count} processes");
    wait_until(&description, || list_entry_states(directory).len() == expected_count);
}

fn count_temp_files(directory: &TestDirectory) -> usize {
    fs::read_dir(directory.join_path("tmp")).unwrap().count()
}

#[test]
fn removes_temp_directory_with_any_contents() {
    for source in [
        "mkdir 'notes'; open my $file, '>', 'notes/file'",
        "mkdir 'unreadable', 0",
        "mkdir 'd' and chdir 'd' for 1 .. 3000",
    ] {
        let directory = TestDirectory::new().with_file("entry.pl", source);
        // A recursive removal needs one file descriptor for each level.
        let limit_descriptors = ["sh", "-c", r#"ulimit -n 256 && exec "$@""#, "sh"];
        let status = spawn_tournament(&directory, "greedy", &limit_descriptors).wait().unwrap();
        assert!(status.success(), "`{source}`: {status}");
        assert_eq!(count_temp_files(&directory), 0, "`{source}`");
    }
}

#[test]
fn kills_child_that_tries_to_leave_process_group() {
    let source = r#"use POSIX; $0 = "running $0"; $| = 1;
        fork or do { setsid; setpgrp; sleep 100; exit };
        print "1\n" while <STDIN>"#;
    let directory = TestDirectory::new().with_file("entry.pl", source);
    assert_eq!(directory.run_tournament("'cmd:perl entry.pl' greedy")["games"], 2);
    wait_for_process_count(&directory, 0);
}

#[test]
fn termination_signal_leaves_no_process_or_directory() {
    // The tests themselves may run under `nohup`.
    let reset_sighup = ["perl", "-e", "$SIG{HUP} = 'DEFAULT'; exec @ARGV"];
    for signal in [Signal::INT, Signal::TERM, Signal::HUP] {
        let directory = TestDirectory::new().with_file("entry.pl", HANGING_ENTRY);
        let mut tournament = spawn_tournament(&directory, "greedy", &reset_sighup);
        wait_for_process_count(&directory, 2);

        kill_process(Pid::from_child(&tournament), signal).unwrap();
        assert_eq!(tournament.wait().unwrap().signal(), Some(signal.as_raw()));
        wait_for_process_count(&directory, 0);
        assert_eq!(count_temp_files(&directory), 0, "{signal:?}");
    }
}

#[test]
fn sigkill_leaves_no_process() {
    let directory = TestDirectory::new().with_file("entry.pl", HANGING_ENTRY);
    let mut tournament = spawn_tournament(&directory, "greedy", &[]);
    wait_for_process_count(&directory, 2);

    tournament.kill().unwrap();
    tournament.wait().unwrap();
    wait_for_process_count(&directory, 0);
}

#[test]
fn nohup_ignores_sighup() {
    // It hangs until the test removes the file `wait`.
    let source = r#"my $wait_file = $0 =~ s/entry.pl$/wait/r; $0 = "running $0"; $| = 1;
        select undef, undef, undef, 0.01 while -e $wait_file;
        print "1\n" while <STDIN>"#;
    let directory = TestDirectory::new().with_file("entry.pl", source).with_file("wait", "");
    let mut tournament = spawn_tournament(&directory, "greedy", &["nohup"]);
    wait_for_process_count(&directory, 1);

    kill_process(Pid::from_child(&tournament), Signal::HUP).unwrap();
    fs::remove_file(directory.join_path("wait")).unwrap();
    assert!(tournament.wait().unwrap().success());
}
