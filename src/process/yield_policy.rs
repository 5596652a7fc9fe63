//! Decides when to yield the core to a child process, in place of sleeping until it responds.
//!
//! If both share a core and the child responds at once, `sched_yield` saves a `poll` and a wakeup
//! for each request. But if a third process is runnable, a yield gives it a whole time slice. So
//! after each failed attempt, an exponentially growing number of requests do not yield.

use std::thread;
use std::time::{Duration, Instant};

/// A longer yield means that the child is slow, or that another process ran.
const MAX_YIELD_TIME: Duration = Duration::from_micros(500);
const BACKOFF_FACTOR: u64 = 4;
/// This many successful yields save more time than one failure costs.
const SUCCESSES_TO_RESET: u64 = 1000;

pub struct YieldPolicy {
    requests_to_skip: u64,
    backoff: u64,
    success_count: u64,
}

impl YieldPolicy {
    pub fn new() -> Self {
        // The first response includes the child's startup.
        Self { requests_to_skip: 1, backoff: 1, success_count: 0 }
    }

    /// Unless it is backing off, yields and then calls `try_read`, which returns whether the
    /// response has arrived.
    pub fn yield_and_read(&mut self, try_read: impl FnOnce() -> bool) {
        if self.requests_to_skip > 0 {
            self.requests_to_skip -= 1;
            return;
        }
        let start_time = Instant::now();
        thread::yield_now();
        if try_read() && start_time.elapsed() < MAX_YIELD_TIME {
            self.record_success();
        } else {
            self.record_failure();
        }
    }

    fn record_success(&mut self) {
        self.success_count += 1;
        if self.success_count >= SUCCESSES_TO_RESET {
            self.backoff = 1;
        }
    }

    fn record_failure(&mut self) {
        self.success_count = 0;
        self.backoff = self.backoff.saturating_mul(BACKOFF_FACTOR);
        self.requests_to_skip = self.backoff;
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn backs_off_exponentially_after_failures() {
        let mut policy = YieldPolicy::new();
        let mut attempt_indexes = Vec::new();
        for request_index in 0..1000 {
            policy.yield_and_read(|| {
                attempt_indexes.push(request_index);
                false
            });
        }
        assert_eq!(attempt_indexes, [1, 6, 23, 88, 345]);
    }
}
