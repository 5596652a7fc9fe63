//! Measuring the resources that a process group uses.

#[cfg(target_os = "linux")]
mod procfs;
#[cfg(any(test, not(target_os = "linux")))]
mod ps;

use std::time::Duration;

#[cfg(target_os = "linux")]
pub use procfs::{SAMPLE_INTERVAL, UsageReader};
#[cfg(not(target_os = "linux"))]
pub use ps::{SAMPLE_INTERVAL, UsageReader};

/// The totals over the live processes of a group, excluding its watchdog.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct GroupUsage {
    pub process_count: usize,
    /// A page that several processes share counts once for each.
    pub resident_bytes: u64,
    /// User and system time.
    pub cpu_time: Duration,
    /// Whether the main thread of some process is running or waiting for a core.
    pub is_runnable: bool,
}

impl GroupUsage {
    fn add_process(&mut self, resident_bytes: u64, cpu_time: Duration, is_runnable: bool) {
        self.process_count += 1;
        self.resident_bytes += resident_bytes;
        self.cpu_time += cpu_time;
        self.is_runnable |= is_runnable;
    }
}
