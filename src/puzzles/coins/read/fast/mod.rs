//! The fast reader: decodes the uniform middle of each chunk on several threads, and passes all
//! other text to the reference parser. It has no rules and no syntax errors of its own.

mod chunks;
mod decoder;
mod run;
mod sink;
mod template;
#[cfg(test)]
mod tests;
mod token_ends;

use std::io::Read;
use std::iter;
use std::ops::Range;
use std::sync::Mutex;

use encoding_rs_io::DecodeReaderBytesBuilder;

use self::chunks::BufferPool;
use self::run::{Run, RunScanner};
use self::sink::CoinSink;
use super::parser::{LOOKAHEAD_BYTES, Parser, SkippedValues};
use super::preamble::{MAX_PREAMBLE_BYTES, parse_preamble};
use super::{Layout, ReadError, Reading};
use crate::coins::rules::RowTotals;
use crate::coins::{Coin, Row};
use crate::parallel;

/// A chunk and its coins fit in the cache of one core.
const CHUNK_BYTES: usize = 128 * 1024;
/// More threads would only wait for the one that is reading.
const MAX_THREAD_COUNT: usize = 4;

#[derive(Clone, Copy)]
pub struct Options {
    layout: Layout,
    max_coin_count: usize,
    chunk_bytes: usize,
}

impl Options {
    pub fn new(layout: Layout, max_coin_count: usize) -> Self {
        let max_coin_count = max_coin_count.min(Row::MAX_COINS);
        Self { layout, max_coin_count, chunk_bytes: CHUNK_BYTES }
    }
}

struct Chunk<Batch> {
    text: Vec<u8>,
    run: Option<DecodedRun<Batch>>,
}

/// The part of a chunk that the parser may skip.
struct DecodedRun<Batch> {
    byte_range: Range<usize>,
    values: SkippedValues,
    batch: Batch,
}

pub fn read_into<Sink: CoinSink>(
    reader: &mut (dyn Read + Send),
    options: Options,
) -> Result<Reading<Sink::Output>, ReadError> {
    let mut reader =
        DecodeReaderBytesBuilder::new().utf8_passthru(true).strip_bom(true).build(reader);
    let mut head = Vec::new();
    reader.by_ref().take(MAX_PREAMBLE_BYTES as u64).read_to_end(&mut head)?;
    let preamble = parse_preamble(&head)?;
    let head_values = &head[preamble.length..];
    let mut parser = Parser::new(preamble, options.layout, options.max_coin_count);
    let mut sink = Sink::default();

    if head.len() < MAX_PREAMBLE_BYTES {
        // The text has ended, and is too short to be worth a thread.
        let mut scanner = RunScanner::default();
        for text in head_values.chunks(options.chunk_bytes) {
            parse_chunk(text, decode_run::<Sink>(text, &mut scanner), &mut parser, &mut sink)?;
        }
    } else {
        parse_in_parallel(head_values.chain(reader), options.chunk_bytes, &mut parser, &mut sink)?;
    }

    let Reading { value: mut final_coins, count, unit, title_lines } = parser.finish()?;
    sink.append_batch(Sink::build_batch(&mut final_coins.coins))?;
    Ok(Reading { value: sink.finish(final_coins.row_sum), count, unit, title_lines })
}

fn parse_in_parallel<Sink: CoinSink>(
    reader: impl Read + Send,
    chunk_bytes: usize,
    parser: &mut Parser,
    sink: &mut Sink,
) -> Result<(), ReadError> {
    let thread_count = parallel::get_core_count().min(MAX_THREAD_COUNT);
    let scanners: Vec<Mutex<RunScanner>> =
        iter::repeat_with(Mutex::default).take(thread_count).collect();
    let buffer_pool = BufferPool::default();
    parallel::map_in_order(
        buffer_pool.iter_chunks(reader, chunk_bytes),
        thread_count,
        |text, thread_index| {
            let mut scanner = scanners[thread_index].lock().expect("only one thread locks it");
            text.map(|text| Chunk { run: decode_run::<Sink>(&text, &mut scanner), text })
        },
        |chunk| {
            let Chunk { text, run } = chunk?;
            parse_chunk(&text, run, parser, sink)?;
            buffer_pool.release_buffer(text);
            Ok(())
        },
    )
}

fn decode_run<Sink: CoinSink>(
    text: &[u8],
    scanner: &mut RunScanner,
) -> Option<DecodedRun<Sink::Batch>> {
    let Run { byte_range, coins, line_ending_count } = scanner.find_run(text)?;
    let totals = compute_totals(coins);
    // A sink may assume that no sum of its coins overflows.
    totals.check_limits(Row::MAX_COINS).ok()?;
    let has_lookahead = byte_range.start + LOOKAHEAD_BYTES <= text.len();
    let values = SkippedValues { totals, line_ending_count };
    has_lookahead.then(|| DecodedRun { byte_range, values, batch: Sink::build_batch(coins) })
}

/// If every coin is non-negative and small, one vectorized sum gives both totals.
fn compute_totals(coins: &[Coin]) -> RowTotals {
    let mut sum: Coin = 0;
    let mut bits = 0;
    for &coin in coins {
        sum = sum.wrapping_add(coin);
        bits |= coin;
    }
    if bits < 0 || bits.checked_mul(coins.len() as Coin).is_none() {
        return RowTotals::from_coins(coins);
    }
    RowTotals { coin_count: coins.len(), sum, magnitude_sum: sum.unsigned_abs().into() }
}

fn parse_chunk<Sink: CoinSink>(
    text: &[u8],
    run: Option<DecodedRun<Sink::Batch>>,
    parser: &mut Parser,
    sink: &mut Sink,
) -> Result<(), ReadError> {
    let mut index = 0;
    if let Some(run) = run {
        index = run.byte_range.start + LOOKAHEAD_BYTES;
        parser.push_text(&text[..index])?;
        if parser.try_skip_values(&run.values) {
            sink.append_batch(Sink::build_batch(&mut parser.take_coins()))?;
            sink.append_batch(run.batch)?;
            index = run.byte_range.end;
        }
    }
    parser.push_text(&text[index..])?;
    Ok(sink.append_batch(Sink::build_batch(&mut parser.take_coins()))?)
}
