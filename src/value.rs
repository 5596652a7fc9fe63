//! Dynamically typed values: the arguments and results that cross to a case file, the command
//! line, or a solution in another language.

use std::fmt;

use itertools::Itertools;
use num_bigint::{BigInt, BigUint};
use serde::{Serialize, Serializer};

/// The type of a parameter or a result.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Type {
    /// An integer of any magnitude.
    Integer,
    /// Text.
    String,
    /// True or false.
    Boolean,
    /// A list whose elements have one type.
    List(&'static Type),
}

impl fmt::Display for Type {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Integer => write!(formatter, "integer"),
            Self::String => write!(formatter, "string"),
            Self::Boolean => write!(formatter, "boolean"),
            Self::List(element_type) => write!(formatter, "list<{element_type}>"),
        }
    }
}

/// A value of some [`Type`]. It displays as a literal: `[1, 2]`, `"text"`, `true`.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Value {
    /// An integer of any magnitude.
    Integer(BigInt),
    /// Text.
    String(String),
    /// True or false.
    Boolean(bool),
    /// A list.
    List(Vec<Value>),
}

impl Value {
    /// Converts `json` to a value of `expected_type`, or returns `None` if it has another type.
    /// An integer may be a JSON string, which is how JSON carries one beyond 53 bits.
    pub fn from_json(json: &serde_json::Value, expected_type: Type) -> Option<Self> {
        use serde_json::Value as Json;

        match (json, expected_type) {
            (Json::Number(number), Type::Integer) => Some(Self::Integer(number.as_i128()?.into())),
            (Json::String(digits), Type::Integer) => digits.parse().ok().map(Self::Integer),
            (Json::String(text), Type::String) => Some(Self::String(text.clone())),
            (Json::Bool(boolean), Type::Boolean) => Some(Self::Boolean(*boolean)),
            (Json::Array(elements), Type::List(element_type)) => {
                let values = elements.iter().map(|element| Self::from_json(element, *element_type));
                values.collect::<Option<_>>().map(Self::List)
            }
            _ => None,
        }
    }
}

impl fmt::Display for Value {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Integer(integer) => write!(formatter, "{integer}"),
            Self::String(text) => write!(formatter, "{text:?}"),
            Self::Boolean(boolean) => write!(formatter, "{boolean}"),
            Self::List(elements) => write!(formatter, "[{}]", elements.iter().format(", ")),
        }
    }
}

impl Serialize for Value {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match self {
            Self::Integer(integer) if let Ok(integer) = i64::try_from(integer) => {
                serializer.serialize_i64(integer)
            }
            Self::Integer(integer) => serializer.collect_str(integer),
            Self::String(text) => serializer.serialize_str(text),
            Self::Boolean(boolean) => serializer.serialize_bool(*boolean),
            Self::List(elements) => serializer.collect_seq(elements),
        }
    }
}

/// A Rust type that converts to and from a [`Value`].
pub trait Convert: Sized {
    /// The type of the values that it converts to.
    const TYPE: Type;

    /// Converts to a value of type [`Self::TYPE`].
    fn to_value(&self) -> Value;

    /// Converts from `value`, or returns `None` if it has another type or is out of range.
    fn from_value(value: &Value) -> Option<Self>;
}

macro_rules! impl_convert_for_integers {
    ($($integer:ty),+) => {$(
        impl Convert for $integer {
            const TYPE: Type = Type::Integer;

            fn to_value(&self) -> Value {
                Value::Integer(self.clone().into())
            }

            fn from_value(value: &Value) -> Option<Self> {
                let Value::Integer(integer) = value else { return None };
                integer.clone().try_into().ok()
            }
        }
    )+};
}
impl_convert_for_integers!(i64, u64, u128, BigInt, BigUint);

impl Convert for String {
    const TYPE: Type = Type::String;

    fn to_value(&self) -> Value {
        Value::String(self.clone())
    }

    fn from_value(value: &Value) -> Option<Self> {
        let Value::String(text) = value else { return None };
        Some(text.clone())
    }
}

impl Convert for bool {
    const TYPE: Type = Type::Boolean;

    fn to_value(&self) -> Value {
        Value::Boolean(*self)
    }

    fn from_value(value: &Value) -> Option<Self> {
        let Value::Boolean(boolean) = value else { return None };
        Some(*boolean)
    }
}

impl<T: Convert> Convert for Vec<T> {
    const TYPE: Type = Type::List(&T::TYPE);

    fn to_value(&self) -> Value {
        Value::List(self.iter().map(T::to_value).collect())
    }

    fn from_value(value: &Value) -> Option<Self> {
        let Value::List(elements) = value else { return None };
        elements.iter().map(T::from_value).collect()
    }
}
