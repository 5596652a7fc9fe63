//! Shrinking arguments by their types alone.

use itertools::Itertools;
use num_bigint::BigInt;

use super::Arguments;
use crate::value::Value;

/// A longer list or string loses chunks, but its elements are not shrunk one by one.
const MAX_ELEMENTWISE_LENGTH: usize = 32;
/// A list or string is divided into at most about this many chunks, of which one is removed.
const MAX_CHUNK_COUNT: usize = 32;

/// Lists the arguments that are smaller in one value, with the largest reductions first. An integer
/// moves toward 0. A list or a string becomes shorter, but never empty.
pub fn shrink_arguments(arguments: &Arguments) -> Vec<Arguments> {
    shrink_each_element(&arguments.0, shrink_value).into_iter().map(Arguments).collect()
}

fn shrink_value(value: &Value) -> Vec<Value> {
    match value {
        Value::Integer(integer) => shrink_integer(integer),
        Value::Boolean(_) => Vec::new(),
        Value::String(text) => {
            let candidates = shrink_sequence(&text.chars().collect_vec(), shrink_character);
            candidates.into_iter().map(String::from_iter).map(Value::String).collect()
        }
        Value::List(elements) => {
            shrink_sequence(elements, shrink_value).into_iter().map(Value::List).collect()
        }
    }
}

/// Subtracts all of `integer`, then half of it, a quarter and so on, as a binary search would.
fn shrink_integer(integer: &BigInt) -> Vec<Value> {
    let mut candidates = Vec::new();
    let mut step = integer.clone();
    while step != BigInt::ZERO {
        candidates.push(Value::Integer(integer - &step));
        step /= 2;
    }
    candidates
}

fn shrink_character(character: &char) -> Vec<char> {
    match character {
        '1' => vec!['0'],
        '2'..='9' => vec!['0', '1'],
        _ => Vec::new(),
    }
}

fn shrink_sequence<T: Clone>(elements: &[T], shrink_element: fn(&T) -> Vec<T>) -> Vec<Vec<T>> {
    let length = elements.len();
    let mut candidates = Vec::new();
    let mut chunk_length = length / 2;
    while chunk_length > 0 && length / chunk_length <= MAX_CHUNK_COUNT {
        for start in (0..=length - chunk_length).step_by(chunk_length) {
            candidates.push([&elements[..start], &elements[start + chunk_length..]].concat());
        }
        chunk_length /= 2;
    }
    // Removing two elements keeps the parity of the length, on which a failure may depend.
    for removed_count in [2, 1] {
        if length > removed_count {
            candidates.push(elements[..length - removed_count].to_vec());
        }
    }
    if length <= MAX_ELEMENTWISE_LENGTH {
        candidates.extend(shrink_each_element(elements, shrink_element));
    }
    candidates
}

fn shrink_each_element<T: Clone>(elements: &[T], shrink_element: fn(&T) -> Vec<T>) -> Vec<Vec<T>> {
    let mut candidates = Vec::new();
    for (index, element) in elements.iter().enumerate() {
        for smaller_element in shrink_element(element) {
            let mut candidate = elements.to_vec();
            candidate[index] = smaller_element;
            candidates.push(candidate);
        }
    }
    candidates
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::value::Convert;

    fn format_candidates(value: impl Convert) -> String {
        shrink_value(&value.to_value()).iter().unique().join(" ")
    }

    #[test]
    fn moves_integer_toward_zero() {
        assert_eq!(format_candidates(0i64), "");
        assert_eq!(format_candidates(8i64), "0 4 6 7");
        assert_eq!(format_candidates(-8i64), "0 -4 -6 -7");
    }

    #[test]
    fn shortens_list_before_shrinking_elements() {
        assert_eq!(format_candidates(vec![1i64, 2]), "[2] [1] [0, 2] [1, 0] [1, 1]");
    }

    #[test]
    fn never_empties_string() {
        assert_eq!(format_candidates("a".to_owned()), "");
        assert_eq!(format_candidates("a1".to_owned()), r#""1" "a" "a0""#);
    }
}
