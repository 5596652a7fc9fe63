//! Checking that the styles agree on a range, and timing them.

use std::hint::black_box;
use std::io::{self, Write};
use std::time::Instant;

use super::split::Delimiters;
use super::styles::{Algorithm, Method, count_candidates, count_max_digits};
use super::{Order, Range, STYLES, Stepping};
use crate::puzzle::{DisagreementError, Puzzle};
use crate::style::{Style, Timing};
use crate::timing;

const MAX_ESTIMATED_SECONDS: f64 = 3.0;
const SAMPLE_CANDIDATE_COUNT: usize = 10_000;
const SAMPLE_BYTES: u64 = 32 << 20;

/// Checks that the styles agree on `range`, and then times them. A style is skipped if the range
/// exceeds its limits, or if it would take more than a few seconds.
///
/// # Errors
/// If two styles list different numbers.
pub fn compare(range: &Range) -> Result<Vec<Timing>, DisagreementError> {
    let max_line_length = count_max_digits(range) + 1;
    let output_bytes = u64::try_from(range.count() * max_line_length).unwrap_or(u64::MAX);
    timing::compare_styles(
        STYLES,
        |style| find_skip_reason(style, range, output_bytes),
        |style| {
            let digest = compute_digest(range, &style.implementation, u64::MAX);
            (digest.byte_count, digest.checksum.finalize())
        },
        PartialEq::eq,
    )
}

fn find_skip_reason(style: &Style<Method>, range: &Range, output_bytes: u64) -> Option<String> {
    if let Some(reason) = Stepping::find_skip_reason(style, range) {
        return Some(reason);
    }
    if estimate_seconds(range, &style.implementation, output_bytes) > MAX_ESTIMATED_SECONDS {
        return Some(format!("it would take over {MAX_ESTIMATED_SECONDS} seconds"));
    }
    None
}

/// Extrapolates from a short sample to the complete listing of about `output_bytes`.
fn estimate_seconds(range: &Range, method: &Method, output_bytes: u64) -> f64 {
    match method.algorithm {
        // A predicate can run for long without output, so sample by candidates instead.
        Algorithm::Predicate(is_stepping) => {
            let sides = range.split_by_sign(Order::Ascending);
            let candidates = sides.iter().flat_map(|side| side.to_u64_range().rev());
            is_stepping(10); // A regex is compiled on first use.
            let start = Instant::now();
            for candidate in candidates.take(SAMPLE_CANDIDATE_COUNT) {
                black_box(is_stepping(candidate));
            }
            let scale = count_candidates(range) as f64 / SAMPLE_CANDIDATE_COUNT as f64;
            start.elapsed().as_secs_f64() * scale
        }
        Algorithm::Stream(_) if output_bytes > SAMPLE_BYTES => {
            let start = Instant::now();
            let digest = compute_digest(range, method, SAMPLE_BYTES);
            start.elapsed().as_secs_f64() * output_bytes as f64 / digest.byte_count as f64
        }
        Algorithm::Stream(_) | Algorithm::Generator(_) => 0.0,
    }
}

fn compute_digest(range: &Range, method: &Method, max_bytes: u64) -> Digest {
    let mut digest = Digest { checksum: crc32fast::Hasher::new(), byte_count: 0, max_bytes };
    // The only error is the one by which `Digest` ends a sample.
    let _ = range.write_delimited(method, Order::Ascending, Delimiters::LINES, &mut digest);
    digest
}

/// A checksum of a listing that may be too large to store.
struct Digest {
    checksum: crc32fast::Hasher,
    byte_count: u64,
    max_bytes: u64,
}

impl Write for Digest {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.checksum.update(bytes);
        self.byte_count += bytes.len() as u64;
        if self.byte_count > self.max_bytes {
            return Err(io::ErrorKind::QuotaExceeded.into());
        }
        Ok(bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}
