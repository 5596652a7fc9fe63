//! Skipping a test that needs an optional program or the sandbox. In CI nothing is optional.

use std::io::{self, Write};
use std::sync::LazyLock;
use std::{env, thread};

use super::build_command;

static IS_SANDBOX_SUPPORTED: LazyLock<bool> = LazyLock::new(|| {
    let output = build_command("stones tournament cmd:true greedy").output().unwrap();
    !String::from_utf8_lossy(&output.stderr).contains("--trust-entries")
});

/// Returns whether `name` is on the PATH. If not, reports that the calling test is skipped.
#[must_use]
pub fn require_program(name: &str) -> bool {
    check_requirement(name, which::which(name).is_ok())
}

/// Returns whether entries can be sandboxed. If not, reports that the calling test is skipped.
#[must_use]
pub fn require_sandbox() -> bool {
    check_requirement("Landlock", *IS_SANDBOX_SUPPORTED)
}

/// Returns the flag that lets the tests' own entries run where there is no sandbox.
pub fn get_trust_flag() -> &'static str {
    if *IS_SANDBOX_SUPPORTED { "" } else { "--trust-entries" }
}

fn check_requirement(requirement: &str, is_met: bool) -> bool {
    if !is_met {
        assert!(env::var_os("CI").is_none(), "CI requires {requirement}");
        // The test harness captures `eprintln!`, but not a direct write.
        let test_name = thread::current().name().unwrap_or_default().to_owned();
        writeln!(io::stderr(), "SKIPPED {test_name}: it requires {requirement}").unwrap();
    }
    is_met
}
