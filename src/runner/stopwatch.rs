//! A timeout that a busy machine does not shorten.

use std::time::{Duration, Instant};

use crate::process::{ChildProcess, GroupUsage};

const TIME_SLICE: Duration = Duration::from_millis(100);
/// The CPU time of a descendant that has exited is not reported, so every slice costs at least this.
const MIN_CHARGE: Duration = Duration::from_millis(2);

/// Charges a process for the time in which it runs or sleeps, but not for waiting for a core.
pub struct Stopwatch {
    remaining_time: Duration,
    slice_start: Instant,
    previous_cpu_time: Option<Duration>,
}

impl Stopwatch {
    pub fn start(timeout: Duration) -> Self {
        Self { remaining_time: timeout, slice_start: Instant::now(), previous_cpu_time: None }
    }

    /// Returns how long to wait for `child` before calling this again, or `None` after the timeout.
    pub fn compute_wait_time(&mut self, child: &ChildProcess) -> Option<Duration> {
        if self.slice_start.elapsed() >= self.get_time_slice() {
            self.charge_time_slice(child.measure_usage());
            self.slice_start = Instant::now();
        }
        let wait_time = self.get_time_slice().saturating_sub(self.slice_start.elapsed());
        (!self.has_expired()).then_some(wait_time)
    }

    fn get_time_slice(&self) -> Duration {
        self.remaining_time.clamp(TIME_SLICE / 10, TIME_SLICE)
    }

    /// Charges one time slice, at the end of which the process had `usage`.
    fn charge_time_slice(&mut self, usage: Option<GroupUsage>) {
        let mut charged_time = self.get_time_slice();
        if let Some(usage) = usage {
            // A host's CPU time includes earlier calls, so the first reading is only a baseline.
            let previous_cpu_time = self.previous_cpu_time.unwrap_or(usage.cpu_time);
            let cpu_time = usage.cpu_time.saturating_sub(previous_cpu_time);
            // The main thread may sleep while another, such as a JIT compiler, waits for a core.
            if usage.is_runnable || !cpu_time.is_zero() {
                charged_time = cpu_time.clamp(MIN_CHARGE, charged_time);
            }
            self.previous_cpu_time = Some(usage.cpu_time);
        }
        self.remaining_time = self.remaining_time.saturating_sub(charged_time);
    }

    fn has_expired(&self) -> bool {
        self.remaining_time.is_zero()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Counts the time slices until a timeout of 1 second expires.
    fn count_time_slices(is_runnable: bool, cpu_time_per_slice: Duration) -> u32 {
        let mut stopwatch = Stopwatch::start(Duration::from_secs(1));
        let mut slice_count = 0;
        while !stopwatch.has_expired() {
            slice_count += 1;
            let cpu_time = cpu_time_per_slice * slice_count;
            let usage = GroupUsage { is_runnable, cpu_time, ..GroupUsage::default() };
            stopwatch.charge_time_slice(Some(usage));
        }
        slice_count
    }

    #[test]
    fn charges_sleeping_process_for_wall_time() {
        assert_eq!(count_time_slices(false, Duration::ZERO), 10);
    }

    #[test]
    fn charges_runnable_process_only_for_cpu_time() {
        assert_eq!(count_time_slices(true, Duration::from_millis(100)), 11);
        assert_eq!(count_time_slices(true, Duration::from_millis(10)), 101);
    }

    #[test]
    fn expires_even_if_no_cpu_time_is_reported() {
        assert_eq!(count_time_slices(true, Duration::ZERO), 500);
    }
}
