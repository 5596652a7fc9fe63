//! Tests of [`ChildProcess`] and [`TempDirectory`]. tests/sandbox tests the isolation.

use std::time::Duration;
use std::{assert_matches, fs, thread};

use bytesize::ByteSize;

use super::*;

/// Long enough never to expire.
const TIMEOUT: Duration = Duration::from_secs(300);
const MAX_BYTES: usize = 16 << 20;

fn spawn_shell(script: &str) -> ChildProcess {
    ChildProcess::spawn_unsandboxed(&Program::new(["sh", "-c", script])).unwrap()
}

fn build_sandbox_config() -> SandboxConfig {
    let is_enforced = SandboxConfig::default().check_support().is_ok();
    SandboxConfig { is_enforced, ..SandboxConfig::default() }
}

#[test]
fn collects_output_and_exit_status() {
    let mut child = spawn_shell("echo result; echo warning >&2; exit 3");
    let termination = child.wait_for_exit(TIMEOUT, MAX_BYTES).unwrap();
    assert_matches!(termination, Termination::Exited(status) if status.code() == Some(3));
    assert_eq!(child.get_stdout(), b"result\n");
    assert_eq!(child.read_stderr().get_tail(), "warning");
}

#[test]
fn reports_command_that_cannot_start() {
    let spawn = |argv: &[&str]| ChildProcess::spawn_unsandboxed(&Program::new(argv)).map(drop);
    assert_matches!(spawn(&[]), Err(ProcessError::EmptyCommand));
    assert_matches!(spawn(&["/no/such/program"]), Err(ProcessError::Spawn { .. }));
}

#[test]
fn responds_to_line_requests_until_exit() {
    let mut child = spawn_shell(r#"read a; echo "got $a"; read b; echo "got $b""#);
    for (request, expected) in [("1\n", "got 1"), ("2\n", "got 2")] {
        child.write_stdin(request.as_bytes());
        assert_eq!(child.read_line(TIMEOUT, MAX_BYTES), Ok(Response::Line(expected.into())));
    }
    let response = child.read_line(TIMEOUT, MAX_BYTES).unwrap();
    assert_matches!(response, Response::Terminated(termination) if termination.is_success());
}

#[test]
fn can_read_again_after_timeout() {
    let mut child = spawn_shell("cat");
    let short_timeout = Duration::from_millis(1);
    let expected = Response::Terminated(Termination::TimedOut(short_timeout));
    assert_eq!(child.read_line(short_timeout, MAX_BYTES), Ok(expected));

    child.write_stdin(b"late\n");
    assert_eq!(child.read_line(TIMEOUT, MAX_BYTES), Ok(Response::Line("late".into())));
}

#[test]
fn sends_input_larger_than_pipe_buffer() {
    let input: Vec<u8> = (0..=250).cycle().take(1 << 20).collect();
    let mut child = spawn_shell("cat");
    child.write_stdin(&input);
    child.wait_for_exit(TIMEOUT, MAX_BYTES).unwrap();
    assert!(child.get_stdout() == input);
}

#[test]
fn ignores_input_that_is_never_read() {
    let mut child = spawn_shell("true");
    child.write_stdin(&vec![0; 1 << 20]);
    assert!(child.wait_for_exit(TIMEOUT, MAX_BYTES).unwrap().is_success());
}

#[test]
fn stops_at_output_limit() {
    let termination = spawn_shell("yes").wait_for_exit(TIMEOUT, 1000).unwrap();
    assert_eq!(termination, Termination::OutputLimitExceeded(1000));
}

#[test]
fn does_not_wait_for_background_process_that_holds_stdout() {
    let mut child = spawn_shell("sleep 1000 & echo done");
    assert!(child.wait_for_exit(TIMEOUT, MAX_BYTES).unwrap().is_success());
    assert_eq!(child.get_stdout(), b"done\n");
}

#[test]
fn output_directory_outlives_sandboxed_process() {
    let directory = TempDirectory::new().unwrap();
    let mut program = Program::new(["sh", "-c", r#"echo "$GREETING" > file"#]);
    program.set_variable("GREETING", "hello");
    program.working_directory = Some(directory.get_path().to_owned());
    program.output_directory = Some(directory.get_path().to_owned());

    let mut child = ChildProcess::spawn_sandboxed(&program, build_sandbox_config()).unwrap();
    child.wait_for_exit(TIMEOUT, MAX_BYTES).unwrap();
    drop(child);
    assert_eq!(fs::read_to_string(directory.get_path().join("file")).unwrap(), "hello\n");
}

#[test]
fn enforces_memory_limit_while_nobody_waits_for_output() {
    let max_memory = ByteSize::mib(20);
    let source =
        r#"$| = 1; print "started\n"; my $size = 50e6; my $data = 'x' x $size; sleep 1000"#;
    let config = SandboxConfig { max_memory, ..build_sandbox_config() };
    let program = Program::new(["perl", "-e", source]);
    let mut child = ChildProcess::spawn_sandboxed(&program, config).unwrap();
    assert_eq!(child.read_line(TIMEOUT, MAX_BYTES), Ok(Response::Line("started".into())));

    while child.measure_usage().unwrap().process_count > 0 {
        thread::sleep(POLL_INTERVAL);
    }
    let termination = child.wait_for_exit(TIMEOUT, MAX_BYTES).unwrap();
    assert_eq!(termination, Termination::LimitExceeded(ResourceLimit::Memory(max_memory)));
}

#[test]
fn temp_directory_removal_does_not_follow_symbolic_links() {
    let target = TempDirectory::new().unwrap();
    fs::write(target.get_path().join("file"), "").unwrap();
    let directory = TempDirectory::new().unwrap();
    let path = directory.get_path().to_owned();
    // The removal itself uses numbers as directory names.
    fs::create_dir_all(path.join("0/1/0")).unwrap();
    std::os::unix::fs::symlink(target.get_path(), path.join("0/link")).unwrap();

    drop(directory);
    assert!(!path.exists());
    assert!(target.get_path().join("file").exists());
}
