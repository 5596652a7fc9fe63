//! Signals and tracing, which Landlock restricts from ABI 6 and seccomp restricts before.

use std::process::{Command, Stdio};

use libc::{
    F_SETOWN, SYS_pidfd_open, SYS_pidfd_send_signal, SYS_rt_sigqueueinfo, SYS_rt_tgsigqueueinfo,
    SYS_tgkill, SYS_tkill,
};

use crate::common::{TestDirectory, require_sandbox};
use crate::probe::{ABI_VERSIONS, Isolation, assert_allowed, assert_denied, evaluate_expression};

/// Runs the Perl `statements` as an entry, and returns whether they killed the process `$pid`.
fn kills_other_process(statements: &str, isolation: Isolation) -> bool {
    let mut target = Command::new("cat").stdin(Stdio::piped()).spawn().unwrap();
    let expression = format!(
        "do {{ my ($pid, $signal) = ({}, {}); {statements}; 1 }}",
        target.id(),
        libc::SIGTERM
    );
    assert!(evaluate_expression(&TestDirectory::new(), &expression, isolation));
    // This closes stdin, so `cat` succeeds unless a signal has killed it.
    !target.wait().unwrap().success()
}

#[track_caller]
fn assert_signal_denied(statements: &str) {
    if !require_sandbox() {
        return;
    }
    assert!(kills_other_process(statements, Isolation::Trusted), "`{statements}` has no effect");
    for abi in ABI_VERSIONS {
        let isolation = Isolation::Sandboxed { abi };
        assert!(!kills_other_process(statements, isolation), "`{statements}` at ABI {abi}");
    }
}

#[test]
fn allows_signal_to_own_process_and_thread() {
    let tgkill = format!("syscall {SYS_tgkill}, $$ + 0, $$ + 0, {}", libc::SIGUSR1);
    for statement in ["kill 'USR1', $$", &tgkill] {
        let expression =
            format!("do {{ my $count; $SIG{{USR1}} = sub {{ $count++ }}; {statement}; $count }}");
        assert_allowed(&TestDirectory::new(), &expression);
    }
}

#[test]
fn denies_signal_by_process_or_thread_id() {
    assert_signal_denied("kill $signal, $pid");
    assert_signal_denied(&format!("syscall {SYS_tkill}, $pid, $signal"));
    assert_signal_denied(&format!("syscall {SYS_tgkill}, $pid, $pid, $signal"));
}

#[test]
fn denies_queued_signal() {
    let info = format!("my $info = pack 'i3 x116', $signal, 0, {}", libc::SI_QUEUE);
    assert_signal_denied(&format!("{info}; syscall {SYS_rt_sigqueueinfo}, $pid, $signal, $info"));
    assert_signal_denied(&format!(
        "{info}; syscall {SYS_rt_tgsigqueueinfo}, $pid, $pid, $signal, $info"
    ));
}

#[test]
fn denies_signal_through_pidfd() {
    assert_signal_denied(&format!(
        "syscall {SYS_pidfd_send_signal}, syscall({SYS_pidfd_open}, $pid, 0), $signal, 0, 0"
    ));
}

#[test]
fn denies_sigio_to_other_process() {
    const F_SETOWN_EX: u32 = 15;
    const F_OWNER_PID: u32 = 1;
    const FIOSETOWN: u32 = 0x8901;
    const SIOCSPGRP: u32 = 0x8902;
    for set_owner in [
        format!("fcntl $reader, {F_SETOWN}, $pid"),
        format!("fcntl $reader, {F_SETOWN_EX}, my $owner = pack 'i2', {F_OWNER_PID}, $pid"),
        format!("ioctl $reader, {FIOSETOWN}, my $owner = pack 'i', $pid"),
        format!("ioctl $reader, {SIOCSPGRP}, my $owner = pack 'i', $pid"),
    ] {
        assert_signal_denied(&format!(
            "socketpair my $reader, my $writer, AF_UNIX, SOCK_STREAM, 0;
             {set_owner}; fcntl $reader, F_SETFL, {}; syswrite $writer, 'x'",
            libc::O_ASYNC
        ));
    }
}

/// The watchdog leads the entry's process group, and kills it if the tournament dies.
#[test]
fn denies_signal_to_watchdog() {
    assert_denied(&TestDirectory::new(), "kill 0, getpgrp");
}

#[test]
fn denies_inspecting_other_process() {
    let mut target = Command::new("cat").stdin(Stdio::piped()).spawn().unwrap();
    // Reading this link requires permission to trace the process.
    assert_denied(&TestDirectory::new(), &format!("readlink '/proc/{}/cwd'", target.id()));
    target.wait().unwrap();
}
