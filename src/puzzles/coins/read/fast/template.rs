//! Validating and converting a field with a few SIMD instructions and no branch on its content.
//!
//! The notation and the length of a field determine the allowed range of each of its bytes. A
//! [`Template`] holds those ranges for the window of 16 bytes that ends with the field.

use wide::bytemuck::cast;
use wide::{i16x8, i32x4, i32x8, u8x16, u16x8};

pub const WINDOW_BYTES: usize = 16;

/// The default matches only zero bytes, and so no field.
#[derive(Clone, Copy, Default)]
pub struct Template {
    min_bytes: u8x16,
    /// The max of each byte, less its min.
    ranges: u8x16,
    /// Keeps the value of each digit, and clears every other byte.
    digit_mask: u8x16,
    /// As `digit_mask`, for the digits before a `.` or a `p`, after they move one byte to the right.
    shifted_digit_mask: u8x16,
}

impl Template {
    /// `digit_count` digits are between `prefix` and `suffix`. In `suffix`, `#` stands for a digit.
    pub fn new(prefix: &[u8], digit_count: usize, suffix: &[u8]) -> Self {
        let mut pattern = [prefix, &[b'#'; WINDOW_BYTES][..digit_count], suffix].concat();
        // A leading zero could belong to the previous token, so `1` stands for a nonzero digit.
        if digit_count > 1 {
            pattern[prefix.len()] = b'1';
        }
        let mut min_bytes = [0; WINDOW_BYTES];
        let mut ranges = [u8::MAX; WINDOW_BYTES];
        let mut digit_mask = [0; WINDOW_BYTES];
        for (index, byte) in (WINDOW_BYTES - pattern.len()..).zip(pattern) {
            (min_bytes[index], ranges[index], digit_mask[index]) = match byte {
                b'#' => (b'0', 9, 0x0f),
                b'1' => (b'1', 8, 0x0f),
                _ => (byte, 0, 0),
            };
        }
        let mut shifted_digit_mask = [0; WINDOW_BYTES];
        if !suffix.is_empty() {
            let suffix_start = WINDOW_BYTES - suffix.len();
            shifted_digit_mask[1..=suffix_start].copy_from_slice(&digit_mask[..suffix_start]);
            digit_mask[..suffix_start].fill(0);
        }
        Self {
            min_bytes: min_bytes.into(),
            ranges: ranges.into(),
            digit_mask: digit_mask.into(),
            shifted_digit_mask: shifted_digit_mask.into(),
        }
    }

    /// Combines the last halves of two templates without a suffix, for a window that holds two
    /// short fields.
    pub fn pair_with(self, other: Self) -> Self {
        let join =
            |first, second| cast([cast::<_, [u64; 2]>(first)[1], cast::<_, [u64; 2]>(second)[1]]);
        Self {
            min_bytes: join(self.min_bytes, other.min_bytes),
            ranges: join(self.ranges, other.ranges),
            digit_mask: join(self.digit_mask, other.digit_mask),
            shifted_digit_mask: u8x16::ZERO,
        }
    }

    /// Returns zero if every byte of `window` is in its range.
    #[inline(always)]
    pub fn find_mismatches(&self, window: u8x16) -> u8x16 {
        (window - self.min_bytes).saturating_sub(self.ranges)
    }

    /// Converts each four bytes of `window`, which has no suffix, to a number.
    #[inline(always)]
    pub fn convert_digits(&self, window: u8x16) -> i32x4 {
        combine_digits(window & self.digit_mask)
    }

    /// As [`Self::convert_digits`], but without the `.` or the `p` of a suffix. `shifted_window`
    /// starts one byte before `window`.
    #[inline(always)]
    pub fn convert_shifted_digits(&self, window: u8x16, shifted_window: u8x16) -> i32x4 {
        combine_digits(window & self.digit_mask | shifted_window & self.shifted_digit_mask)
    }
}

#[inline(always)]
fn combine_digits(digits: u8x16) -> i32x4 {
    let pairs: i16x8 = cast((cast::<_, u16x8>(digits) * u16x8::splat(10 << 8 | 1)) >> 8);
    combine_lanes(pairs, 100)
}

/// Combines the four-digit numbers of two windows into eight-digit numbers.
#[inline(always)]
pub fn combine_windows(first: i32x4, second: i32x4) -> [u32; 4] {
    cast(combine_lanes(i16x8::from_i32x8_saturate(cast::<_, i32x8>([first, second])), 10_000))
}

#[inline(always)]
pub fn join_halves([high, low]: [u32; 2]) -> u64 {
    u64::from(high) * 100_000_000 + u64::from(low)
}

/// Computes `scale * first + second` for each pair of lanes.
#[inline(always)]
fn combine_lanes(lanes: i16x8, scale: i32) -> i32x4 {
    lanes.dot(cast(i32x4::splat(1 << 16 | scale)))
}
