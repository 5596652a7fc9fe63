//! A thread that kills a process group when it exceeds a limit of its sandbox.
//!
//! No resource limit of the kernel counts resident memory or covers a whole group, and cgroups
//! need privileges, so the usage is sampled.

use std::path::PathBuf;
use std::process::ExitStatus;
use std::sync::mpsc::{self, RecvTimeoutError, Sender};
use std::sync::{Arc, OnceLock};
use std::thread::{self, JoinHandle};
use std::time::Instant;

use super::os::{self, ProcessGroup};
use super::usage::{SAMPLE_INTERVAL, UsageReader};
use super::{POLL_INTERVAL, ProcessError, ResourceLimit, SandboxConfig, temp_directory};

pub struct ResourceMonitor {
    config: SandboxConfig,
    exceeded_limit: Arc<OnceLock<ResourceLimit>>,
    stop_sender: Sender<()>,
    thread: Option<JoinHandle<()>>,
}

impl ResourceMonitor {
    pub fn start(
        group: Arc<ProcessGroup>,
        config: SandboxConfig,
        writable_paths: Vec<PathBuf>,
    ) -> Result<Self, ProcessError> {
        let (stop_sender, stop_receiver) = mpsc::channel();
        let exceeded_limit = Arc::new(OnceLock::new());
        let shared_limit = Arc::clone(&exceeded_limit);
        let mut checker = LimitChecker {
            config,
            usage_reader: UsageReader::new(group.get_id()),
            writable_paths,
            last_disk_check: Instant::now(),
        };
        let thread = thread::Builder::new().spawn(move || {
            while stop_receiver.recv_timeout(SAMPLE_INTERVAL) == Err(RecvTimeoutError::Timeout) {
                if let Some(limit) = checker.find_exceeded_limit() {
                    shared_limit.get_or_init(|| limit);
                    return group.kill();
                }
            }
        });
        let thread = thread.map_err(ProcessError::from_operation("start a monitor thread"))?;
        Ok(Self { config, exceeded_limit, stop_sender, thread: Some(thread) })
    }

    /// Returns the limit that caused the process to exit with `status`, if any.
    pub fn explain_exit(&self, status: ExitStatus) -> Option<ResourceLimit> {
        if os::has_exceeded_file_size_limit(status) {
            return Some(ResourceLimit::DiskUsage(self.config.max_disk_usage));
        }
        self.exceeded_limit.get().cloned()
    }
}

impl Drop for ResourceMonitor {
    fn drop(&mut self) {
        // The send fails if the thread has already killed the group and returned.
        let _ = self.stop_sender.send(());
        if let Some(thread) = self.thread.take() {
            let _ = thread.join();
        }
    }
}

struct LimitChecker {
    config: SandboxConfig,
    usage_reader: UsageReader,
    writable_paths: Vec<PathBuf>,
    last_disk_check: Instant,
}

impl LimitChecker {
    fn find_exceeded_limit(&mut self) -> Option<ResourceLimit> {
        let SandboxConfig { max_memory, max_disk_usage, max_process_count, .. } = self.config;
        let usage = match self.usage_reader.read_usage() {
            Ok(usage) => usage,
            Err(error) => return Some(ResourceLimit::Unmeasurable(error.to_string())),
        };
        if usage.process_count > max_process_count {
            return Some(ResourceLimit::ProcessCount(max_process_count));
        }
        if usage.resident_bytes > max_memory.as_u64() {
            return Some(ResourceLimit::Memory(max_memory));
        }
        if self.last_disk_check.elapsed() >= POLL_INTERVAL {
            if temp_directory::exceeds_disk_usage(&self.writable_paths, max_disk_usage.as_u64()) {
                return Some(ResourceLimit::DiskUsage(max_disk_usage));
            }
            self.last_disk_check = Instant::now();
        }
        None
    }
}
