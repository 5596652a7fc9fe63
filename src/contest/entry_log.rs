//! What one entry wrote to stderr during a contest.

use std::io::{self, Write};

use super::entry::{Entry, EntryKind};
use crate::process::CapturedStderr;
use crate::text::format_count;

/// The stderr of each of an entry's processes under a heading, or the error from loading it.
#[derive(Clone, Debug, Default)]
pub struct EntryLog {
    /// The entry's name.
    pub name: String,
    content: Vec<u8>,
    omitted_byte_count: u64,
}

impl EntryLog {
    /// The size after which further output is only counted.
    pub const MAX_BYTES: usize = 1024 * 1024;

    pub(super) fn new(entry: &Entry) -> Self {
        let mut log = Self { name: entry.unique_name.clone(), ..Self::default() };
        if let EntryKind::LoadFailed(cause) = &entry.kind {
            log.append_section("load error", cause.as_bytes(), cause.len() as u64);
        }
        log
    }

    pub(super) fn append_stderr(&mut self, heading: &str, stderr: &CapturedStderr) {
        self.append_section(heading, stderr.get_head(), stderr.get_total_bytes());
    }

    /// `head` is the start of a text of `total_byte_count` bytes.
    fn append_section(&mut self, heading: &str, head: &[u8], total_byte_count: u64) {
        let heading_line = format!("==> {heading} <==\n");
        let free_byte_count =
            Self::MAX_BYTES.saturating_sub(self.content.len() + heading_line.len());
        let kept_bytes = &head[..head.len().min(free_byte_count)];
        self.omitted_byte_count += total_byte_count - kept_bytes.len() as u64;
        if kept_bytes.is_empty() {
            return;
        }
        self.content.extend(heading_line.as_bytes());
        self.content.extend(kept_bytes);
        if !kept_bytes.ends_with(b"\n") {
            self.content.push(b'\n');
        }
    }

    /// Writes the log, with a last line that counts any omitted bytes.
    ///
    /// # Errors
    /// If `writer` fails.
    pub fn write_to(&self, writer: &mut dyn Write) -> io::Result<()> {
        writer.write_all(&self.content)?;
        if self.omitted_byte_count > 0 {
            writeln!(writer, "==> {} omitted <==", format_count(self.omitted_byte_count, "byte"))?;
        }
        Ok(())
    }
}
