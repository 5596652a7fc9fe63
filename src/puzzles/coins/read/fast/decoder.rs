//! Decoding consecutive fields with the [`Template`] that each one's length and notation select.
//!
//! The hot functions use indexed loops, since `array::map` is not reliably inlined.

use std::array;
use std::hint::select_unpredictable;

use wide::bytemuck::cast;
use wide::{i32x4, u8x16};

use super::template::{Template, WINDOW_BYTES, combine_windows, join_halves};
use crate::coins::{Coin, Unit};

/// Two fields of up to this length share a window.
const SHORT_FIELD_BYTES: usize = WINDOW_BYTES / 2;
/// One for each length up to the window, and one that matches no longer field.
const LENGTH_COUNT: usize = WINDOW_BYTES + 2;

/// The text before and after the leading digits of an amount. `#` stands for a digit.
struct Notation {
    prefix: &'static str,
    suffix: &'static str,
    /// Converts the digits to a coin.
    scale: Coin,
}

const PLAIN_NOTATIONS: [Notation; 1] = [Notation { prefix: "", suffix: "", scale: 1 }];
/// In the order of [`Decoder::decode_field`].
const STERLING_NOTATIONS: [Notation; 3] = [
    Notation { prefix: "£", suffix: "", scale: 100 },
    Notation { prefix: "£", suffix: ".##", scale: 1 },
    Notation { prefix: "", suffix: "p", scale: 1 },
];

/// Decodes the fields that have one delimiter and one unit.
pub struct Decoder {
    /// Indexed by notation, sign and field length.
    table: [[[Template; LENGTH_COUNT]; 2]; STERLING_NOTATIONS.len()],
    /// For two unsigned integers, indexed by their field lengths minus 1.
    pair_table: [[Template; SHORT_FIELD_BYTES]; SHORT_FIELD_BYTES],
    pub delimiter: Vec<u8>,
    pub unit: Unit,
}

impl Decoder {
    pub fn new(delimiter: &[u8], unit: Unit) -> Self {
        let notations: &[Notation] = match unit {
            Unit::Plain => &PLAIN_NOTATIONS,
            Unit::Sterling => &STERLING_NOTATIONS,
        };
        let mut table = [[[Template::default(); LENGTH_COUNT]; 2]; STERLING_NOTATIONS.len()];
        for (notation, templates_by_sign) in notations.iter().zip(&mut table) {
            for (sign, templates) in ["", "-"].into_iter().zip(templates_by_sign) {
                let prefix = [delimiter, sign.as_bytes(), notation.prefix.as_bytes()].concat();
                let fixed_length = prefix.len() + notation.suffix.len();
                for digit_count in 1..=WINDOW_BYTES.saturating_sub(fixed_length) {
                    templates[fixed_length + digit_count] =
                        Template::new(&prefix, digit_count, notation.suffix.as_bytes());
                }
            }
        }
        let unsigned = &table[0][0][1..];
        let pair_table = array::from_fn(|first| {
            array::from_fn(|second| unsigned[first].pair_with(unsigned[second]))
        });
        Self { table, pair_table, delimiter: delimiter.to_vec(), unit }
    }

    /// Decodes the fields between `token_ends` into `coins`, up to the first that matches no
    /// template. Returns their count. Only if `is_signed` does a negative amount match.
    pub fn decode_fields(
        &self,
        text: &[u8],
        is_signed: bool,
        token_ends: &[u32],
        coins: &mut [Coin],
    ) -> usize {
        let decode = match (self.unit, is_signed) {
            (Unit::Plain, false) => Self::decode_unsigned_integers,
            (Unit::Plain, true) => Self::decode_fields_as::<false, true>,
            (Unit::Sterling, false) => Self::decode_fields_as::<true, false>,
            (Unit::Sterling, true) => Self::decode_fields_as::<true, true>,
        };
        decode(self, text, token_ends, coins)
    }

    /// Decodes groups of four fields, and then the rest one at a time.
    fn decode_unsigned_integers(
        &self,
        text: &[u8],
        token_ends: &[u32],
        coins: &mut [Coin],
    ) -> usize {
        let mut count = 0;
        while let Some(ends) = token_ends[count..].first_chunk()
            && let Some(group) = self.decode_short_group(text, ends)
        {
            coins[count..count + 4].copy_from_slice(&group);
            count += 4;
        }
        while let Some(ends) = token_ends[count..].first_chunk()
            && let Some(group) = self.decode_long_group(text, ends)
        {
            coins[count..count + 4].copy_from_slice(&group);
            count += 4;
        }
        count
            + self.decode_fields_as::<false, false>(text, &token_ends[count..], &mut coins[count..])
    }

    #[inline(always)]
    fn decode_short_group(&self, text: &[u8], ends: &GroupEnds) -> Option<[Coin; 4]> {
        let Group { windows, length_indexes } = load_group::<SHORT_FIELD_BYTES>(text, ends)?;
        let [first_window, second_window]: [u8x16; 2] = cast(windows);
        let first = &self.pair_table[length_indexes[0]][length_indexes[1]];
        let second = &self.pair_table[length_indexes[2]][length_indexes[3]];
        let mismatches =
            first.find_mismatches(first_window) | second.find_mismatches(second_window);
        let numbers = combine_windows(
            first.convert_digits(first_window),
            second.convert_digits(second_window),
        );
        let coins = [numbers[0].into(), numbers[1].into(), numbers[2].into(), numbers[3].into()];
        (mismatches == u8x16::ZERO).then_some(coins)
    }

    #[inline(always)]
    fn decode_long_group(&self, text: &[u8], ends: &GroupEnds) -> Option<[Coin; 4]> {
        let Group { windows, length_indexes } = load_group::<WINDOW_BYTES>(text, ends)?;
        let mut mismatches = u8x16::ZERO;
        let mut numbers = [i32x4::ZERO; 4];
        for index in 0..4 {
            let template = &self.table[0][0][length_indexes[index] + 1];
            mismatches |= template.find_mismatches(windows[index].into());
            numbers[index] = template.convert_digits(windows[index].into());
        }
        let halves: [[u32; 2]; 4] = cast([
            combine_windows(numbers[0], numbers[1]),
            combine_windows(numbers[2], numbers[3]),
        ]);
        let mut coins = [0; 4];
        for index in 0..4 {
            coins[index] = join_halves(halves[index]).cast_signed();
        }
        (mismatches == u8x16::ZERO).then_some(coins)
    }

    fn decode_fields_as<const IS_STERLING: bool, const IS_SIGNED: bool>(
        &self,
        text: &[u8],
        token_ends: &[u32],
        coins: &mut [Coin],
    ) -> usize {
        for (index, (coin, &[start, end])) in
            coins.iter_mut().zip(token_ends.array_windows()).enumerate()
        {
            match self.decode_field::<IS_STERLING, IS_SIGNED>(text, start as usize, end as usize) {
                Some(value) => *coin = value,
                None => return index,
            }
        }
        coins.len()
    }

    #[inline(always)]
    fn decode_field<const IS_STERLING: bool, const IS_SIGNED: bool>(
        &self,
        text: &[u8],
        start: usize,
        end: usize,
    ) -> Option<Coin> {
        let bytes = text.get(..end)?.last_chunk::<{ WINDOW_BYTES + 1 }>()?;
        let window = u8x16::from_array(*bytes.last_chunk()?);
        let shifted_window = u8x16::from_array(*bytes.first_chunk()?);
        let is_negative = IS_SIGNED && *text.get(start + self.delimiter.len())? == b'-';
        let is_pence = IS_STERLING && bytes[WINDOW_BYTES] == b'p';
        let has_decimals = IS_STERLING && bytes[WINDOW_BYTES - 2] == b'.';
        let notation_index = select_unpredictable(is_pence, 2, usize::from(has_decimals));
        let templates = &self.table[notation_index][usize::from(is_negative)];
        let template = &templates[(end - start).min(LENGTH_COUNT - 1)];
        if template.find_mismatches(window) != u8x16::ZERO {
            return None;
        }
        let groups = if IS_STERLING {
            template.convert_shifted_digits(window, shifted_window)
        } else {
            template.convert_digits(window)
        };
        let [high, low, ..] = combine_windows(groups, groups);
        let scale = if IS_STERLING { STERLING_NOTATIONS[notation_index].scale } else { 1 };
        let magnitude = join_halves([high, low]).cast_signed() * scale;
        Some(select_unpredictable(is_negative, -magnitude, magnitude))
    }
}

/// The end of the previous token, and the ends of four fields.
type GroupEnds = [u32; 5];

struct Group<const BYTES: usize> {
    /// Each ends with its field.
    windows: [[u8; BYTES]; 4],
    /// The length of each field, minus 1.
    length_indexes: [usize; 4],
}

/// Returns `None` if a field is longer than `BYTES`, which is a power of 2.
#[inline(always)]
fn load_group<const BYTES: usize>(text: &[u8], ends: &GroupEnds) -> Option<Group<BYTES>> {
    let mut group = Group { windows: [[0; BYTES]; 4], length_indexes: [0; 4] };
    let start = ends[0] as usize;
    let text = text.get(start - BYTES..start + 4 * BYTES)?;
    let mut length_bits = 0;
    let mut offset = 0;
    for index in 0..4 {
        let length_index = (ends[index + 1] - ends[index] - 1) as usize;
        length_bits |= length_index;
        // The remainder lets one bounds check serve all four windows.
        group.length_indexes[index] = length_index % BYTES;
        offset += length_index % BYTES + 1;
        group.windows[index] = *text[offset..].first_chunk()?;
    }
    (length_bits < BYTES).then_some(group)
}
