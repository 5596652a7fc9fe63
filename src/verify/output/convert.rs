//! Converting a returned value, or a printed literal, to the task's output type.

use num_bigint::BigInt;
use serde_json::Value as Json;

use crate::value::{Type, Value};

/// Every integer up to this magnitude is exact as a 64-bit float.
const MAX_EXACT_FLOAT: f64 = (1u64 << 53) as f64;

/// Converts a function's result, with the implicit conversions of a dynamic language.
pub fn convert_returned_value(returned: &Json, output_type: Type) -> Option<Value> {
    match (returned, output_type) {
        (Json::Bool(boolean), Type::Boolean) => Some(Value::Boolean(*boolean)),
        // Perl's false is the empty string, and a bare `return` gives undef.
        (Json::Null, Type::Boolean) => Some(Value::Boolean(false)),
        (Json::String(text), Type::Boolean) if text.is_empty() => Some(Value::Boolean(false)),
        (Json::String(text), Type::String) => Some(Value::String(text.clone())),
        (Json::String(text), _) => parse_literal(text, output_type),
        (Json::Number(number), Type::Integer) if let Some(float) = number.as_f64() => {
            let is_exact_integer = float.fract() == 0.0 && float.abs() < MAX_EXACT_FLOAT;
            is_exact_integer.then(|| Value::Integer(BigInt::from(float as i64)))
        }
        (Json::Number(number), Type::Boolean | Type::String) => {
            parse_literal(&number.to_string(), output_type)
        }
        (Json::Array(elements), Type::List(element_type)) => {
            let convert_element = |element| convert_returned_value(element, *element_type);
            elements.iter().map(convert_element).collect::<Option<_>>().map(Value::List)
        }
        _ => None,
    }
}

/// Parses the whole of `text` as one value.
pub fn parse_literal(text: &str, output_type: Type) -> Option<Value> {
    let text = text.trim();
    match output_type {
        Type::Integer => {
            let (integer_part, fraction) = text.split_once('.').unwrap_or((text, ""));
            let integer = integer_part.parse().ok()?;
            fraction.bytes().all(|digit| digit == b'0').then_some(Value::Integer(integer))
        }
        Type::Boolean => match text.to_lowercase().as_str() {
            "true" | "yes" | "1" => Some(Value::Boolean(true)),
            "false" | "no" | "0" => Some(Value::Boolean(false)),
            _ => None,
        },
        Type::String => {
            let unquoted = text.strip_circumfix('"', '"').or(text.strip_circumfix('\'', '\''));
            Some(Value::String(unquoted.unwrap_or(text).to_owned()))
        }
        Type::List(element_type) => {
            let content = text.strip_circumfix(['(', '['], [')', ']']).unwrap_or(text);
            let elements = split_elements(content).into_iter();
            let values = elements.map(|element| parse_literal(element, *element_type));
            values.collect::<Option<_>>().map(Value::List)
        }
    }
}

/// Splits at the commas and the whitespace that are outside brackets and double quotes.
fn split_elements(text: &str) -> Vec<&str> {
    let mut depth = 0;
    let mut is_quoted = false;
    let is_separator = |character: char| {
        match character {
            '"' => is_quoted = !is_quoted,
            '(' | '[' if !is_quoted => depth += 1,
            ')' | ']' if !is_quoted => depth -= 1,
            _ => {}
        }
        depth == 0 && !is_quoted && (character == ',' || character.is_whitespace())
    };
    text.split(is_separator).filter(|element| !element.is_empty()).collect()
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    #[test]
    fn converts_returned_values() {
        for (returned, output_type, expected) in [
            (json!(42.0), Type::Integer, Some("42")),
            (json!("18446744073709551617"), Type::Integer, Some("18446744073709551617")),
            (json!(42.5), Type::Integer, None),
            (json!(1.8e19), Type::Integer, None),
            (json!(true), Type::Integer, None),
            (json!(""), Type::Boolean, Some("false")),
            (json!(1), Type::Boolean, Some("true")),
            (json!("False"), Type::Boolean, Some("false")),
            (json!(-1), Type::Boolean, None),
            (json!(["101", 121]), Type::List(&Type::Integer), Some("[101, 121]")),
        ] {
            let actual =
                convert_returned_value(&returned, output_type).map(|value| value.to_string());
            assert_eq!(actual.as_deref(), expected, "{returned} as {output_type}");
        }
    }

    #[test]
    fn parses_printed_lists() {
        for (text, output_type, expected) in [
            (r#"("a b", 'c')"#, Type::List(&Type::String), r#"["a b", "c"]"#),
            ("([1 2] [3])", Type::List(&Type::List(&Type::Integer)), "[[1, 2], [3]]"),
            ("()", Type::List(&Type::String), "[]"),
        ] {
            assert_eq!(parse_literal(text, output_type).unwrap().to_string(), expected, "{text}");
        }
    }
}
