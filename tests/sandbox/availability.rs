//! Where no sandbox is possible, no entry runs, and the error states the cause.

use seccompiler::{BpfProgram, SeccompAction, SeccompFilter};

use crate::common::{CommandAssertions, build_command, require_sandbox};

const TOURNAMENT: &str = "stones tournament cmd:true greedy";

/// Simulates another kernel: `syscall` fails in this thread and the processes that it spawns.
#[allow(clippy::useless_conversion, reason = "`c_long` has 32 bits on some architectures")]
fn make_syscall_fail(syscall: libc::c_long, errno: i32) {
    let filter = SeccompFilter::new(
        [(i64::from(syscall), Vec::new())].into(),
        SeccompAction::Allow,
        SeccompAction::Errno(errno.cast_unsigned()),
        std::env::consts::ARCH.try_into().unwrap(),
    );
    seccompiler::apply_filter(&BpfProgram::try_from(filter.unwrap()).unwrap()).unwrap();
}

#[test]
fn reports_missing_kernel_feature() {
    if !require_sandbox() {
        return;
    }
    for (syscall, errno, expected_message) in [
        (libc::SYS_landlock_create_ruleset, libc::ENOSYS, "requires Linux 5.13"),
        (libc::SYS_landlock_create_ruleset, libc::EOPNOTSUPP, "lsm= boot parameter"),
        (libc::SYS_seccomp, libc::EINVAL, "cannot install a seccomp filter"),
    ] {
        let thread = std::thread::spawn(move || {
            make_syscall_fail(syscall, errno);
            build_command(TOURNAMENT).assert_usage_error(expected_message);
            build_command(TOURNAMENT).assert_usage_error("--trust-entries");
            build_command(TOURNAMENT).arg("--trust-entries").assert_exit_code(0);
        });
        assert!(thread.join().is_ok(), "case {expected_message:?}");
    }
}

#[test]
fn abi_cap_cannot_disable_sandbox() {
    if !require_sandbox() {
        return;
    }
    for value in ["0", "-1", "", "none"] {
        build_command(TOURNAMENT)
            .env("STONES_MAX_LANDLOCK_ABI", value)
            .assert_usage_error(&format!("must be a positive integer, got {value:?}"));
    }
}
