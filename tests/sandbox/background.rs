//! Running a tournament in the background, and observing its processes.

use std::process::{Child, Command, Stdio};
use std::time::{Duration, Instant};
use std::{fs, thread};

use crate::common::{TestDirectory, get_binary_path, get_trust_flag};

/// Starts a tournament between the program `entry.pl` and `opponent`, whose TMPDIR is `tmp`.
/// `wrapper` is a command that runs its arguments, such as `nohup`.
pub fn spawn_tournament(directory: &TestDirectory, opponent: &str, wrapper: &[&str]) -> Child {
    fs::create_dir(directory.join_path("tmp")).unwrap();
    Command::new("env")
        .args(wrapper)
        .arg(get_binary_path("stones"))
        .args(["tournament", "cmd:perl entry.pl", opponent, "--seed", "7", "--game-time", "100"])
        .args(get_trust_flag().split_whitespace())
        .current_dir(directory.get_path())
        .env("TMPDIR", directory.join_path("tmp"))
        .stdin(Stdio::null())
        .stdout(Stdio::null())
        .stderr(Stdio::null())
        .spawn()
        .unwrap()
}

/// Returns the state, such as `S (sleeping)`, of each process of `entry.pl` that has marked itself
/// with `$0 = "running $0"`.
pub fn list_entry_states(directory: &TestDirectory) -> Vec<String> {
    let marker = format!("running {}", directory.join_path("entry.pl").display());
    let mut states = Vec::new();
    for process in fs::read_dir("/proc").unwrap().flatten() {
        let read_file = |name| fs::read_to_string(process.path().join(name)).unwrap_or_default();
        if read_file("cmdline").starts_with(&marker) {
            let status = read_file("status");
            let state = status.lines().find_map(|line| line.strip_prefix("State:\t"));
            states.extend(state.map(str::to_owned));
        }
    }
    states
}

#[track_caller]
pub fn wait_until(description: &str, condition: impl Fn() -> bool) {
    let deadline = Instant::now() + Duration::from_secs(60);
    while !condition() {
        assert!(Instant::now() < deadline, "timed out waiting until {description}");
        thread::sleep(Duration::from_millis(10));
    }
}
