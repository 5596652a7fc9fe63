//! Reads the usage of a process group from `ps`, on systems without Linux's `/proc`.

#![cfg_attr(target_os = "linux", allow(dead_code, reason = "compiled on Linux only for its tests"))]

use std::io;
use std::process::Command;
use std::time::Duration;

use itertools::Itertools;

use super::GroupUsage;

/// Each sample starts a process.
pub const SAMPLE_INTERVAL: Duration = Duration::from_millis(100);

pub struct UsageReader {
    group_id: u32,
}

impl UsageReader {
    pub fn new(group_id: u32) -> Self {
        Self { group_id }
    }

    pub fn read_usage(&mut self) -> io::Result<GroupUsage> {
        let mut command = Command::new("/bin/ps");
        command.arg("-A").env_clear();
        for column in ["pid=", "pgid=", "state=", "rss=", "time="] {
            command.args(["-o", column]);
        }
        let output = command.output()?;
        if !output.status.success() {
            return Err(io::Error::other(format!("/bin/ps failed ({})", output.status)));
        }
        sum_rows(&String::from_utf8_lossy(&output.stdout), self.group_id)
            .ok_or_else(|| io::Error::other("/bin/ps printed an unexpected format"))
    }
}

fn sum_rows(table: &str, group_id: u32) -> Option<GroupUsage> {
    let group_id = group_id.to_string();
    let mut usage = GroupUsage::default();
    for row in table.lines() {
        let [pid, pgid, state, rss, time] = row.split_whitespace().collect_array()?;
        if pgid == group_id && pid != group_id && !state.starts_with('Z') {
            let resident_bytes = rss.parse::<u64>().ok()? * 1024;
            usage.add_process(resident_bytes, parse_cpu_time(time)?, state.starts_with('R'));
        }
    }
    Some(usage)
}

/// Parses `MM:SS.CC` or `HH:MM:SS`.
fn parse_cpu_time(text: &str) -> Option<Duration> {
    let mut seconds = 0.0;
    for component in text.split(':') {
        seconds = seconds * 60.0 + component.parse::<f64>().ok()?;
    }
    Duration::try_from_secs_f64(seconds).ok()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn sums_live_members_except_watchdog() {
        let table = "   1     1 Ss   9000   5:00.00
                       70    70 S     500   0:00.00
                       71    70 S+   1000   1:01.50
                       72    70 R    2000  00:00:02
                       73    70 Z       0   0:00.00";
        let expected = GroupUsage {
            process_count: 2,
            resident_bytes: 3000 * 1024,
            cpu_time: Duration::from_millis(63_500),
            is_runnable: true,
        };
        assert_eq!(sum_rows(table, 70), Some(expected));
    }

    #[test]
    fn rejects_unexpected_format() {
        for table in ["71 70 S", "71 70 S much 0:00", "71 70 S 1000 soon"] {
            assert_eq!(sum_rows(table, 70), None, "{table:?}");
        }
    }
}
