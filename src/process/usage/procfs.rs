//! Reads the usage of a process group from `/proc`.

use std::path::Path;
use std::time::{Duration, Instant};
use std::{fs, io};

use super::GroupUsage;
use crate::process::POLL_INTERVAL;

/// A process can touch a few tens of megabytes of new memory in this time.
pub const SAMPLE_INTERVAL: Duration = Duration::from_millis(10);

/// Field numbers of `/proc/PID/stat`, as in proc_pid_stat(5).
mod field {
    use std::ops::RangeInclusive;

    /// The first field after the executable's name.
    pub const STATE: usize = 3;
    pub const GROUP_ID: usize = 5;
    /// User and system time, of the process and of the children that it has waited for.
    pub const CPU_TICKS: RangeInclusive<usize> = 14..=17;
    pub const THREAD_COUNT: usize = 20;
    pub const RESIDENT_PAGES: usize = 24;
}

pub struct UsageReader {
    group_id: u32,
    member_ids: Vec<u32>,
    /// Finding the members lists every process of the system, so it is done less often.
    last_member_scan: Option<Instant>,
    /// The process ID that the kernel had assigned last, or `None` once IDs may have wrapped.
    last_assigned_id: Option<u32>,
}

impl UsageReader {
    pub fn new(group_id: u32) -> Self {
        Self {
            group_id,
            member_ids: Vec::new(),
            last_member_scan: None,
            last_assigned_id: Some(group_id),
        }
    }

    pub fn read_usage(&mut self) -> io::Result<GroupUsage> {
        if self.last_member_scan.is_none_or(|time| time.elapsed() >= POLL_INTERVAL) {
            self.scan_members()?;
        }
        let page_bytes = rustix::param::page_size() as u64;
        let tick = Duration::from_secs(1).div_f64(rustix::param::clock_ticks_per_second() as f64);

        let mut usage = GroupUsage::default();
        for &process_id in &self.member_ids {
            if let Some(stat) = read_live_process(process_id)
                && self.is_member(&stat)
            {
                let cpu_time = tick.mul_f64(stat.cpu_ticks as f64);
                usage.add_process(stat.resident_pages * page_bytes, cpu_time, stat.state == 'R');
            }
        }
        Ok(usage)
    }

    /// Finds the processes of the group, except its leader, which is the watchdog.
    fn scan_members(&mut self) -> io::Result<()> {
        let process_ids = list_process_ids()?;
        // Until process IDs wrap, every member has a greater ID than the leader.
        self.last_assigned_id = self
            .last_assigned_id
            .and_then(|previous_id| read_last_assigned_id().filter(|&id| id >= previous_id));
        let min_id = if self.last_assigned_id.is_some() { self.group_id } else { 0 };

        self.member_ids.clear();
        for process_id in process_ids {
            if process_id >= min_id
                && process_id != self.group_id
                && read_live_process(process_id).is_some_and(|stat| self.is_member(&stat))
            {
                self.member_ids.push(process_id);
            }
        }
        self.last_member_scan = Some(Instant::now());
        Ok(())
    }

    fn is_member(&self, stat: &ProcessStat) -> bool {
        stat.group_id == u64::from(self.group_id)
    }
}

fn list_process_ids() -> io::Result<Vec<u32>> {
    let mut process_ids = Vec::new();
    for entry in fs::read_dir("/proc")? {
        if let Ok(process_id) = entry?.file_name().to_string_lossy().parse() {
            process_ids.push(process_id);
        }
    }
    if process_ids.is_empty() {
        return Err(io::Error::other("procfs is not mounted on /proc"));
    }
    Ok(process_ids)
}

fn read_last_assigned_id() -> Option<u32> {
    fs::read_to_string("/proc/sys/kernel/ns_last_pid").ok()?.trim().parse().ok()
}

/// Returns `None` if the process has exited.
fn read_live_process(process_id: u32) -> Option<ProcessStat> {
    let directory = Path::new("/proc").join(process_id.to_string());
    let stat = read_stat(&directory)?;
    if stat.state != 'Z' {
        return Some(stat);
    }
    if stat.thread_count <= 1 {
        return None;
    }
    // Only the main thread has exited. It reports no memory, but each other thread reports it all.
    let threads = fs::read_dir(directory.join("task")).ok()?.flatten();
    threads.filter_map(|thread| read_stat(&thread.path())).find(|stat| stat.state != 'Z')
}

fn read_stat(directory: &Path) -> Option<ProcessStat> {
    parse_stat(&fs::read(directory.join("stat")).ok()?)
}

#[derive(Debug, PartialEq, Eq)]
struct ProcessStat {
    state: char,
    group_id: u64,
    cpu_ticks: u64,
    thread_count: u64,
    resident_pages: u64,
}

fn parse_stat(line: &[u8]) -> Option<ProcessStat> {
    // The name is in parentheses, and may contain any bytes, including parentheses and spaces.
    let name_end = memchr::memrchr(b')', line)?;
    let fields: Vec<&str> =
        str::from_utf8(&line[name_end + 1..]).ok()?.split_ascii_whitespace().collect();
    let parse_field = |number: usize| fields.get(number - field::STATE)?.parse::<u64>().ok();
    Some(ProcessStat {
        state: fields.first()?.chars().next()?,
        group_id: parse_field(field::GROUP_ID)?,
        cpu_ticks: field::CPU_TICKS.map(parse_field).sum::<Option<u64>>()?,
        thread_count: parse_field(field::THREAD_COUNT)?,
        resident_pages: parse_field(field::RESIDENT_PAGES)?,
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    const FIELDS: &[u8] = b" S 1 77 77 0 -1 4194304 90 0 0 0 5 3 2 1 20 0 4 0 999 8192000 321 0\n";

    #[test]
    fn parses_stat_with_any_process_name() {
        let expected = ProcessStat {
            state: 'S',
            group_id: 77,
            cpu_ticks: 11,
            thread_count: 4,
            resident_pages: 321,
        };
        for name in [&b"perl"[..], b"two words", b"a) R 1 2 (b", b"\xff\xfe", b"new\nline"] {
            let line = [b"80 (", name, b")", FIELDS].concat();
            assert_eq!(parse_stat(&line).as_ref(), Some(&expected), "{}", name.escape_ascii());
        }
    }

    #[test]
    fn rejects_truncated_stat() {
        for line in ["", "80 (perl", "80 (perl) S 1 77"] {
            assert_eq!(parse_stat(line.as_bytes()), None, "{line:?}");
        }
    }
}
