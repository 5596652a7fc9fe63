//! Observing whether a file behaves as a program of the contest's protocol.
//!
//! Its text cannot tell: a file that defines functions may or may not have a loop that reads
//! requests, and that loop may be in a library or behind a condition.

use std::time::{Duration, Instant};

use crate::process::{ChildProcess, Interrupted, Response, Termination};

pub const ARGUMENT_COUNT: usize = 4;
/// Two positions as `MINE THEIRS REMAINING MAX`. A program that responds once is not enough.
pub const SAMPLE_REQUESTS: [[u64; ARGUMENT_COUNT]; 2] = [[0, 0, 1001, 3], [2, 3, 996, 3]];

const MAX_LINE_BYTES: usize = 1 << 20;
/// Reading stdin wakes no pipe, so it is checked this often.
const STDIN_POLL_INTERVAL: Duration = Duration::from_millis(5);

/// What a program did with the sample requests.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Behavior {
    /// It read them, and responded to each with a number.
    Responds,
    /// It read them, but printed something else, such as a prompt.
    ReadsStdin,
    /// It exited successfully without reading them.
    IgnoresStdin,
    /// It failed or timed out without reading them.
    Fails,
}

pub fn probe_program(mut child: ChildProcess, timeout: Duration) -> Result<Behavior, Interrupted> {
    for [mine, theirs, remaining, max] in SAMPLE_REQUESTS {
        child.write_stdin(format!("{mine} {theirs} {remaining} {max}\n").as_bytes());
    }

    let start_time = Instant::now();
    let mut first_lines = Vec::new();
    let mut has_read_stdin = false;
    let mut termination = None;
    while termination.is_none() && start_time.elapsed() < timeout {
        match child.read_line(STDIN_POLL_INTERVAL, MAX_LINE_BYTES)? {
            Response::Line(line) if first_lines.len() < SAMPLE_REQUESTS.len() => {
                first_lines.push(line)
            }
            Response::Line(_) | Response::Terminated(Termination::TimedOut(_)) => {}
            Response::Terminated(cause) => termination = Some(cause),
        }
        if child.is_stdin_drained() {
            has_read_stdin = true;
            // The end of input makes a program that buffers its output flush it.
            child.close_stdin();
        }
        if has_read_stdin && first_lines.len() == SAMPLE_REQUESTS.len() {
            let is_number =
                |line: &Vec<u8>| String::from_utf8_lossy(line).trim().parse::<f64>().is_ok();
            let responds = first_lines.iter().all(is_number);
            return Ok(if responds { Behavior::Responds } else { Behavior::ReadsStdin });
        }
    }
    Ok(match termination {
        _ if has_read_stdin => Behavior::ReadsStdin,
        Some(termination) if termination.is_success() => Behavior::IgnoresStdin,
        _ => Behavior::Fails,
    })
}
