//! Overwriting the start of every line in a block, tuned. It is the inner loop of `blocks`.

/// Copies `line_start` into every line of `block`, whose lines all have the same start.
pub fn overwrite_line_starts(block: &mut [u8], line_length: usize, line_start: &[u8]) {
    // Eight columns at a time, aligned to the end of the prefix, which changes most often.
    let (single_bytes, chunks) = line_start.as_rchunks::<8>();
    overwrite_columns(block, line_length, 0, single_bytes.as_chunks::<1>().0);
    overwrite_columns(block, line_length, single_bytes.len(), chunks);
}

/// Skips each chunk that is unchanged. A constant `N` makes each copy a single store.
fn overwrite_columns<const N: usize>(
    block: &mut [u8],
    line_length: usize,
    start_column: usize,
    chunks: &[[u8; N]],
) {
    for (column, &chunk) in (start_column..).step_by(N).zip(chunks) {
        if block[column..column + N] != chunk {
            for line in block.chunks_exact_mut(line_length) {
                line[column..column + N].copy_from_slice(&chunk);
            }
        }
    }
}
