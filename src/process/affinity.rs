//! Pinning threads to CPU cores.
//!
//! A request and its response are several times faster when both processes share a core, because
//! neither has to wake another core. Only Linux supports pinning; elsewhere this does nothing.

#[cfg(target_os = "linux")]
use rustix::thread::{CpuSet, sched_getaffinity, sched_getcpu, sched_setaffinity};

/// The cores that a thread may use.
pub struct CpuAffinity {
    /// Starts at the current core, so that concurrent single-threaded runs use different cores.
    cores: Vec<usize>,
}

impl CpuAffinity {
    pub fn from_current_thread() -> Self {
        Self { cores: list_allowed_cores() }
    }

    /// Pins the calling thread, and the processes that it spawns, to the core for `thread_index`.
    pub fn pin_thread(&self, thread_index: usize) {
        if !self.cores.is_empty() {
            pin_to_core(self.cores[thread_index % self.cores.len()]);
        }
    }
}

#[cfg(target_os = "linux")]
fn list_allowed_cores() -> Vec<usize> {
    let allowed = sched_getaffinity(None).unwrap_or_default();
    let current_core = sched_getcpu().min(CpuSet::MAX_CPU);
    let all_cores = (current_core..CpuSet::MAX_CPU).chain(0..current_core);
    all_cores.filter(|&core| allowed.is_set(core)).collect()
}

#[cfg(target_os = "linux")]
fn pin_to_core(core: usize) {
    let mut cpu_set = CpuSet::new();
    cpu_set.set(core);
    // An unpinned thread is slower, but still correct.
    let _ = sched_setaffinity(None, &cpu_set);
}

#[cfg(not(target_os = "linux"))]
fn list_allowed_cores() -> Vec<usize> {
    Vec::new()
}

#[cfg(not(target_os = "linux"))]
fn pin_to_core(_core: usize) {}
