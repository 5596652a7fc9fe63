//! The game log, with one line of JSON for each game.
//!
//! It is buffered in temporary files until the contest ends, because a disqualification removes
//! the entry's earlier games.

use std::io::{self, BufWriter, Read, Seek, SeekFrom, Write};
use std::ops::Range;

use serde::Serialize;
use tempfile::SpooledTempFile;

use crate::game::{Record, Seat};
use crate::stones::{Position, Stones};

const MAX_IN_MEMORY_BYTES: usize = 64 * 1024;
const WRITE_BUFFER_BYTES: usize = 32 * 1024;

#[derive(Serialize)]
struct LogRecord<'a> {
    first: &'a str,
    second: &'a str,
    stones: Stones,
    max_take: Stones,
    takes: &'a [Stones],
    winner: &'a str,
}

/// A buffer of log records, which moves from memory to a temporary file as it grows.
#[derive(Debug)]
pub struct Spool(BufWriter<SpooledTempFile>);

impl Default for Spool {
    fn default() -> Self {
        let file = SpooledTempFile::new(MAX_IN_MEMORY_BYTES);
        Self(BufWriter::with_capacity(WRITE_BUFFER_BYTES, file))
    }
}

impl Spool {
    /// `names` are in turn order.
    pub fn append_game(
        &mut self,
        record: &Record<Position>,
        names: [&str; 2],
        winning_seat: Seat,
    ) -> io::Result<()> {
        let [first, second] = names;
        let deal = record.get_initial_position();
        let log_record = LogRecord {
            first,
            second,
            stones: deal.remaining(),
            max_take: deal.rules().max_take,
            takes: record.moves(),
            winner: names[winning_seat.to_index()],
        };
        serde_json::to_writer(&mut self.0, &log_record)?;
        writeln!(self.0)
    }

    /// Flushes the buffer, and returns a reader at the byte `offset`.
    fn seek_reader(&mut self, offset: u64) -> io::Result<&mut SpooledTempFile> {
        self.0.seek(SeekFrom::Start(offset))?;
        Ok(self.0.get_mut())
    }
}

/// The records of every pairing, in schedule order.
#[derive(Debug, Default)]
pub struct GameLog {
    spool: Spool,
    byte_count: u64,
    segments: Vec<Segment>,
}

/// The location in the spool of one pairing's records.
#[derive(Debug)]
struct Segment {
    pair: [usize; 2],
    byte_range: Range<u64>,
}

impl GameLog {
    pub fn append_pairing(&mut self, pair: [usize; 2], mut records: Spool) -> io::Result<()> {
        let start = self.byte_count;
        self.byte_count += io::copy(records.seek_reader(0)?, &mut self.spool.0)?;
        self.segments.push(Segment { pair, byte_range: start..self.byte_count });
        Ok(())
    }

    pub fn retain_pairs(&mut self, predicate: impl Fn([usize; 2]) -> bool) {
        self.segments.retain(|segment| predicate(segment.pair));
    }

    pub fn write_records(&mut self, writer: &mut dyn Write) -> io::Result<()> {
        for Segment { byte_range, .. } in &self.segments {
            let reader = self.spool.seek_reader(byte_range.start)?;
            io::copy(&mut reader.take(byte_range.end - byte_range.start), writer)?;
        }
        Ok(())
    }
}
