//! A test case that the styles, the exercise and a user's solution share.

use itertools::Itertools;

use super::{Arguments, Puzzle};
use crate::value::{Convert, Value};

/// One input with its expected output. Both are JSON, in which a large integer is a string.
#[derive(Clone, Copy, Debug)]
pub struct Case {
    /// The behaviour that the case checks, in snake case.
    pub name: &'static str,
    /// An array with one element for each parameter.
    pub arguments: &'static str,
    /// The expected output.
    pub expected: &'static str,
    /// What to tell a learner whose solution fails this case.
    pub hint: &'static str,
}

impl Case {
    /// Creates a case from an example of the task statement.
    pub const fn from_example(
        name: &'static str,
        arguments: &'static str,
        expected: &'static str,
    ) -> Self {
        Self { name, arguments, expected, hint: "This is an example from the task statement." }
    }

    /// Parses the arguments of a case of puzzle `P`.
    ///
    /// # Panics
    /// If they do not match the puzzle's parameters.
    pub fn parse_arguments<P: Puzzle>(&self) -> Arguments {
        let elements: Vec<serde_json::Value> = serde_json::from_str(self.arguments)
            .unwrap_or_else(|error| panic!("case {}: arguments: {error}", self.name));
        let mut values = Vec::new();
        for (json, parameter) in elements.iter().zip_eq(P::PARAMETERS) {
            match Value::from_json(json, parameter.value_type) {
                Some(value) => values.push(value),
                None => {
                    panic!("case {}: {json} is not of type {}", self.name, parameter.value_type)
                }
            }
        }
        Arguments(values)
    }

    /// Parses and validates the arguments of a case of puzzle `P`.
    ///
    /// # Panics
    /// If the puzzle rejects them.
    pub fn parse_input<P: Puzzle>(&self) -> P::Input {
        P::parse_input(&self.parse_arguments::<P>())
            .unwrap_or_else(|error| panic!("case {}: {error}", self.name))
    }

    /// Parses the expected output of a case of puzzle `P`.
    ///
    /// # Panics
    /// If it does not have the puzzle's output type.
    pub fn parse_expected<P: Puzzle>(&self) -> P::Output {
        let json = serde_json::from_str(self.expected)
            .unwrap_or_else(|error| panic!("case {}: expected: {error}", self.name));
        match Value::from_json(&json, P::Output::TYPE).as_ref().and_then(P::Output::from_value) {
            Some(expected) => expected,
            None => panic!("case {}: {json} is not of type {}", self.name, P::Output::TYPE),
        }
    }
}
