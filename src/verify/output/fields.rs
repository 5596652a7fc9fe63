//! Splitting printed text into fields: the values that could be an answer, each with its context.

use std::sync::LazyLock;

use itertools::Itertools;
use regex::Regex;

use super::convert::parse_literal;
use crate::value::{Type, Value};

/// A test result or a plan in the Test Anything Protocol, which Test::More prints.
static TAP_REGEX: LazyLock<Regex> =
    LazyLock::new(|| compile_regex(r"^\s*((not )?ok \d+|1\.\.\d+\s*$)"));
/// A number, a word, or a character that ends a label. In `100-999`, the dash is not a sign.
static TOKEN_REGEX: LazyLock<Regex> = LazyLock::new(|| compile_token_regex(r"\d+"));
/// The same with thousands separators, which only a scalar can have without ambiguity.
static GROUPED_TOKEN_REGEX: LazyLock<Regex> =
    LazyLock::new(|| compile_token_regex(r"\d{1,3}(?:,\d{3})+\b|\d+"));

fn compile_token_regex(digits_pattern: &str) -> Regex {
    let number_pattern = format!(r"(?:\B-)?(?:{digits_pattern})(?:\.\d+)?(?:e[+-]\d+)?");
    compile_regex(&format!(r"{number_pattern}|[A-Za-z]\w*|[:=>]"))
}

fn compile_regex(pattern: &str) -> Regex {
    Regex::new(&format!("(?-u){pattern}")).expect("the pattern is valid")
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Field {
    pub value: Value,
    /// The words of its line, with `#` in its own position: `found # number`. All numbers of a line
    /// without words have [`BARE_CONTEXT`].
    pub context: String,
}

pub const BARE_CONTEXT: &str = "#";
/// A context has at most this many words on either side.
const MAX_CONTEXT_WORDS: usize = 8;

/// Extracts the fields that could make up an output of `output_type`.
pub fn extract_fields(text: &str, output_type: Type) -> Vec<Field> {
    let lines = text.lines().filter(|line| !TAP_REGEX.is_match(line));
    match output_type {
        Type::Integer => {
            lines.flat_map(|line| extract_integers(line, &GROUPED_TOKEN_REGEX)).collect()
        }
        Type::List(Type::Integer) => {
            lines.flat_map(|line| extract_integers(line, &TOKEN_REGEX)).collect()
        }
        // Perl prints false as the empty string.
        Type::Boolean if !text.is_empty() && text.trim().is_empty() => {
            vec![Field { value: Value::Boolean(false), context: BARE_CONTEXT.to_owned() }]
        }
        Type::Boolean => lines.flat_map(extract_booleans).collect(),
        _ => {
            let mut fields =
                lines.flat_map(|line| extract_literals(line, output_type)).collect_vec();
            let whole_text = parse_literal(text, output_type);
            fields.extend(whole_text.map(|value| Field { value, context: "\n#".to_owned() }));
            fields
        }
    }
}

fn extract_integers(line: &str, token_regex: &Regex) -> Vec<Field> {
    let tokens = token_regex.find_iter(line).map(|token| token.as_str());
    let mut words = Vec::new();
    let mut integers = Vec::new();
    for token in tokens {
        if token.starts_with(|character: char| character == '-' || character.is_ascii_digit()) {
            let value = parse_literal(&token.replace(',', ""), Type::Integer);
            integers.extend(value.map(|value| (words.len(), value)));
        } else if token != "and" {
            // "1 number" and "2 numbers" must have one context.
            words.push(token.to_lowercase().trim_suffix('s').to_owned());
        }
    }
    let build_field = |(word_count, value): (usize, Value)| {
        let (before, after) = words.split_at(word_count);
        let before = before.iter().tail(MAX_CONTEXT_WORDS).join(" ");
        let after = after.iter().take(MAX_CONTEXT_WORDS).join(" ");
        let context = format!("{before} # {after}").trim().to_owned();
        Field { value, context }
    };
    integers.into_iter().map(build_field).collect()
}

/// A word such as `true` counts anywhere. A `1` or a `0` counts only as a line's whole value.
fn extract_booleans(line: &str) -> Vec<Field> {
    let mut fields = Vec::new();
    let mut label = "";
    for word in line.split(|character: char| !character.is_alphabetic()) {
        if word.is_empty() {
            continue;
        }
        let value = parse_literal(word, Type::Boolean);
        fields.extend(value.map(|value| Field { value, context: format!("{label} #") }));
        label = word;
    }
    if fields.is_empty() { extract_literals(line, Type::Boolean) } else { fields }
}

/// Parses the whole line, and what follows its label.
fn extract_literals(line: &str, output_type: Type) -> Vec<Field> {
    let mut fields = Vec::new();
    if line.trim().is_empty() {
        return fields;
    }
    let value = parse_literal(line, output_type);
    fields.extend(value.map(|value| Field { value, context: BARE_CONTEXT.to_owned() }));
    for separator in [": ", "=> ", "-> "] {
        if let Some((_label, rest)) = line.rsplit_once(separator) {
            let value = parse_literal(rest, output_type);
            fields.extend(value.map(|value| Field { value, context: format!("{separator}#") }));
        }
    }
    fields
}

#[cfg(test)]
mod tests {
    use super::*;

    const INTEGERS: Type = Type::List(&Type::Integer);

    fn format_values(text: &str, output_type: Type) -> String {
        extract_fields(text, output_type).iter().map(|field| &field.value).join(" ")
    }

    #[test]
    fn extracts_values_of_each_type() {
        for (text, output_type, expected) in [
            ("100-999: -121, 8.0 and 7.", INTEGERS, "100 999 -121 8 7"),
            ("Took 0.25 s in utf8", INTEGERS, ""),
            ("ok 1 - example 2\n1..1\n456", INTEGERS, "456"),
            ("101,121", INTEGERS, "101 121"),
            ("15,642,094", Type::Integer, "15642094"),
            ("0.(1) and 1.: False", Type::Boolean, "false"),
            ("Input: 0.5\nOutput: 1", Type::Boolean, "true"),
            ("\n", Type::Boolean, "false"),
        ] {
            assert_eq!(format_values(text, output_type), expected, "{text:?}");
        }
    }

    #[test]
    fn distinguishes_heading_from_list_on_one_line() {
        let fields = extract_fields("Numbers up to 130: 121 and 123", INTEGERS);
        let contexts = fields.iter().map(|field| &field.context).collect_vec();
        assert_eq!(contexts, ["number up to # :", "number up to : #", "number up to : #"]);
    }
}
