//! Finding the answer in what a solution returned or printed.
//!
//! No rule knows what a heading or a timing line looks like. Instead a [`Reader`] is one simple rule,
//! and calibration keeps the reader that works on the examples.

mod convert;
mod fields;
mod selector;

use itertools::Itertools;
use serde_json::Value as Json;

use self::convert::{convert_returned_value, parse_literal};
use self::fields::{Field, extract_fields};
use self::selector::{Selector, list_selectors};
use super::invocation::Observation;
use crate::puzzle::{Arguments, Specification};
use crate::value::{Type, Value};

/// A function may return its answer within a tuple of up to this length.
const MAX_TUPLE_LENGTH: usize = 3;

#[derive(Clone, Debug)]
pub enum Reader {
    /// The function's result.
    Returned,
    /// One element of the function's result, as in `(answer, explanation)`.
    ReturnedElement(usize),
    /// The whole of stdout, as a judge reads it.
    WholeStdout,
    Printed {
        selector: Selector,
        uses_notation: bool,
    },
}

/// What a [`Reader`] found.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Reading {
    Answer(Value),
    /// The output is this text, which is not of the output type.
    WrongType(String),
    NoAnswer,
}

/// An observation with its printed text split into fields, which every reader shares.
pub struct Output<'a> {
    observation: &'a Observation,
    output_type: Type,
    plain_fields: Vec<Field>,
    /// The fields after the task's notation has been normalized.
    notation_fields: Vec<Field>,
}

impl<'a> Output<'a> {
    pub fn new(observation: &'a Observation, specification: &Specification) -> Self {
        let output_type = specification.output_type;
        let text = match &observation.returned {
            _ if observation.error.is_some() => "",
            // A function may return the text that it would otherwise print.
            Some(Json::String(text)) if observation.stdout.is_empty() => text,
            Some(Json::Array(elements))
                if observation.stdout.is_empty()
                    && let [Json::String(text)] = &elements[..] =>
            {
                text
            }
            _ => &observation.stdout,
        };
        let notation_fields = specification.notation.map_or_default(|notation| {
            extract_fields(&(notation.normalize_output)(text), output_type)
        });
        let plain_fields = extract_fields(text, output_type);
        Self { observation, output_type, plain_fields, notation_fields }
    }

    fn get_fields(&self, uses_notation: bool) -> &[Field] {
        if uses_notation { &self.notation_fields } else { &self.plain_fields }
    }
}

/// Lists the readers to try on the outputs of some examples, the strictest first. `is_pair` is
/// whether every expected output is a list of two elements.
pub fn list_readers(outputs: &[Output], is_pair: bool) -> Vec<Reader> {
    let mut readers = Vec::new();
    let is_function = outputs.iter().any(|output| output.observation.returned.is_some());
    if is_function {
        readers.push(Reader::Returned);
        readers.extend((0..MAX_TUPLE_LENGTH).map(Reader::ReturnedElement));
    }
    for uses_notation in [false, true] {
        let samples =
            outputs.iter().map(|output| output.get_fields(uses_notation).to_vec()).collect_vec();
        let has_fields = samples.iter().any(|fields| !fields.is_empty());
        if has_fields || readers.is_empty() {
            let selectors = list_selectors(&samples, outputs[0].output_type, is_pair);
            readers.extend(
                selectors.into_iter().map(|selector| Reader::Printed { selector, uses_notation }),
            );
        }
    }
    readers
}

impl Reader {
    pub fn read_answer(&self, output: &Output, arguments: &Arguments) -> Reading {
        let observation = output.observation;
        let convert = |returned: &Json| match convert_returned_value(returned, output.output_type) {
            Some(answer) => Reading::Answer(answer),
            None => Reading::WrongType(returned.to_string()),
        };
        match (self, &observation.returned) {
            _ if observation.error.is_some() => Reading::NoAnswer,
            (Self::Returned, Some(returned)) => convert(returned),
            (Self::ReturnedElement(index), Some(Json::Array(elements)))
                if elements.len() <= MAX_TUPLE_LENGTH =>
            {
                elements.get(*index).map_or(Reading::NoAnswer, convert)
            }
            (Self::Returned | Self::ReturnedElement(_), _) => Reading::NoAnswer,
            (Self::WholeStdout, _) => {
                match parse_literal(&observation.stdout, output.output_type) {
                    Some(answer) => Reading::Answer(answer),
                    None => Reading::WrongType(format!("{:?}", observation.stdout.trim())),
                }
            }
            (Self::Printed { selector, uses_notation }, _) => {
                let answer = selector.select_answer(output.get_fields(*uses_notation), arguments);
                answer.map_or(Reading::NoAnswer, Reading::Answer)
            }
        }
    }

    /// Returns whether the output contains one of `missing_values` where this reader does not
    /// look. If so, the reader may be at fault rather than the solution.
    pub fn may_have_overlooked(
        &self,
        missing_values: &[Value],
        output: &Output,
        arguments: &Arguments,
    ) -> bool {
        let Self::Printed { selector, .. } = self else { return false };
        let all_fields = output.plain_fields.iter().chain(&output.notation_fields);
        let printed_values = all_fields.map(|field| &field.value).collect_vec();
        // A heading that repeats the arguments does not list them as elements.
        let has_echo = matches!(selector, Selector::List { .. })
            && arguments.0.iter().all(|argument| printed_values.contains(&argument));
        missing_values.iter().any(|value| match value {
            _ if has_echo && arguments.0.contains(value) => false,
            Value::String(text) => output.observation.stdout.contains(text),
            _ => printed_values.contains(&value),
        })
    }
}
