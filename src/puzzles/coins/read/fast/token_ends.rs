//! Finding the end of every token in a chunk, without a branch on its content.

use wide::{u8x16, u32x4};

const BLOCK_BYTES: usize = 32;

/// For each byte of a bit mask: the indexes of its set bits. No two ends are adjacent, so a byte has
/// at most four.
static BIT_INDEXES: [[u32; 4]; 256] = build_bit_indexes();
/// Baseline x86-64 has no instruction for `count_ones`.
static BIT_COUNTS: [u8; 256] = build_bit_counts();

const fn build_bit_indexes() -> [[u32; 4]; 256] {
    let mut table = [[0; 4]; 256];
    let mut index = 0;
    while index < 256 * 4 {
        let mut bits = index / 4;
        let mut skipped_count = 0;
        while skipped_count < index % 4 {
            bits &= usize::wrapping_sub(bits, 1);
            skipped_count += 1;
        }
        table[index / 4][index % 4] = bits.trailing_zeros();
        index += 1;
    }
    table
}

const fn build_bit_counts() -> [u8; 256] {
    let mut table = [0; 256];
    let mut bits = 0;
    while bits < table.len() {
        table[bits] = bits.count_ones() as u8;
        bits += 1;
    }
    table
}

/// Returns the index of each separator in `text` that follows a byte which is not a separator.
/// The last partial block is left to the parser.
pub fn find_token_ends<'a>(text: &[u8], buffer: &'a mut Vec<u32>) -> &'a [u32] {
    let max_count = text.len() / 2 + 2 * BLOCK_BYTES;
    if buffer.len() < max_count {
        *buffer = vec![0; max_count];
    }
    let buffer = buffer.as_mut_slice();
    let mut count = 0;
    let mut carry = 1;
    let mut offsets = u32x4::splat(0);
    for block in text.as_chunks().0 {
        let separators = build_separator_mask(block);
        let ends = separators & !(separators << 1 | carry);
        carry = separators >> (BLOCK_BYTES - 1);

        // Each byte writes four indexes, and the next byte overwrites those that were unused.
        let output = &mut buffer[count..count + BLOCK_BYTES];
        let mut block_count = 0;
        for bits in ends.to_le_bytes() {
            let bits = usize::from(bits);
            let indexes = u32x4::from(BIT_INDEXES[bits]) + offsets;
            // The remainder changes nothing, but proves that the range is in bounds.
            output[block_count % 16..][..4].copy_from_slice(indexes.as_array());
            block_count += usize::from(BIT_COUNTS[bits]);
            offsets += u32x4::splat(8);
        }
        count += block_count;
    }
    &buffer[..count]
}

/// Sets a bit for each separator. To save comparisons it also sets one for every other byte below
/// the comma; such a byte is in no template and no delimiter.
fn build_separator_mask(block: &[u8; BLOCK_BYTES]) -> u32 {
    let mut mask = 0;
    for (index, &bytes) in block.as_chunks().0.iter().enumerate() {
        let bytes = u8x16::from_array(bytes);
        let is_separator =
            bytes.min(u8x16::splat(b',')).simd_eq(bytes) | bytes.simd_eq(u8x16::splat(b';'));
        mask |= is_separator.to_bitmask() << (16 * index);
    }
    mask
}
