//! The arguments of a puzzle before validation.

use std::any::type_name;
use std::error::Error;
use std::fmt;
use std::str::FromStr;

use itertools::Itertools;

use super::Puzzle;
use crate::text::quote_text;
use crate::value::{Convert, Type, Value};

/// One parameter of a puzzle's function.
#[derive(Clone, Copy, Debug)]
pub struct Parameter {
    /// The name in snake case, such as `low`.
    pub name: &'static str,
    /// The type of its argument.
    pub value_type: Type,
    /// One line for the help page.
    pub description: &'static str,
}

impl Parameter {
    /// Creates a parameter from its fields.
    pub const fn new(name: &'static str, value_type: Type, description: &'static str) -> Self {
        Self { name, value_type, description }
    }
}

/// One value for each [`Parameter`] of a puzzle. It displays as an argument list: `"755", 8`.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Arguments(pub Vec<Value>);

impl Arguments {
    /// Converts the argument at `index` of puzzle `P` to a Rust type.
    ///
    /// # Errors
    /// If the argument is missing, has another type, or is out of range for `T`.
    pub fn get_argument<P: Puzzle, T: Convert>(&self, index: usize) -> Result<T, InputError> {
        let parameter = P::PARAMETERS[index].name;
        let value = self.0.get(index).ok_or(InputError::MissingArgument { parameter })?;
        T::from_value(value).ok_or_else(|| InputError::WrongType {
            parameter,
            expected_type: type_name::<T>().trim_prefix("alloc::vec::"),
            value: value.clone(),
        })
    }

    /// Parses the string argument at `index` of puzzle `P` into a type of that puzzle.
    ///
    /// # Errors
    /// If the argument is missing, is not a string, or does not parse.
    pub fn parse_argument<P: Puzzle, T>(&self, index: usize) -> Result<T, InputError>
    where
        T: FromStr<Err: Error + Send + Sync + 'static>,
    {
        let text: String = self.get_argument::<P, _>(index)?;
        match text.parse() {
            Ok(value) => Ok(value),
            Err(error) => {
                let parameter = P::PARAMETERS[index].name;
                Err(InputError::Malformed { parameter, text, source: Box::new(error) })
            }
        }
    }
}

impl fmt::Display for Arguments {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        write!(formatter, "{}", self.0.iter().format(", "))
    }
}

/// The error of [`Puzzle::parse_input`].
#[derive(Debug, thiserror::Error)]
pub enum InputError {
    /// There are fewer arguments than parameters.
    #[error("{parameter} is missing")]
    MissingArgument {
        /// The parameter's name.
        parameter: &'static str,
    },
    /// An argument does not convert to the Rust type of its parameter.
    #[error("{parameter} must fit in {expected_type}, got {}", quote_text(&value.to_string()))]
    WrongType {
        /// The parameter's name.
        parameter: &'static str,
        /// The name of the Rust type.
        expected_type: &'static str,
        /// The argument.
        value: Value,
    },
    /// A string argument does not parse.
    #[error("invalid value {} for parameter '{parameter}'", quote_text(text))]
    Malformed {
        /// The parameter's name.
        parameter: &'static str,
        /// The argument.
        text: String,
        /// The puzzle's own error.
        source: Box<dyn Error + Send + Sync>,
    },
    /// The arguments break a rule of the puzzle. This holds the puzzle's own error type.
    #[error(transparent)]
    Invalid(Box<dyn Error + Send + Sync>),
}

impl InputError {
    /// Wraps the error of a puzzle's own constructor.
    pub fn from_error(error: impl Error + Send + Sync + 'static) -> Self {
        Self::Invalid(Box::new(error))
    }
}
