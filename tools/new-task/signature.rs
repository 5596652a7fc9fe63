//! Inferring a task's parameter and result types from its examples.

use std::mem::discriminant;

use anyhow::{Context, Result, bail, ensure};
use itertools::Itertools;
use serde_json::Value;
use weekly_challenge::cli::quote_text;

use crate::examples::ExampleFile;
use crate::names::derive_parameter_name;

#[derive(Clone, Debug, PartialEq)]
pub enum InferredType {
    Integer,
    String,
    Boolean,
    List(Box<InferredType>),
}

impl InferredType {
    /// Formats the owned Rust type: `Vec<String>`.
    pub fn format_owned(&self) -> String {
        match self {
            Self::Integer => "i64".to_owned(),
            Self::String => "String".to_owned(),
            Self::Boolean => "bool".to_owned(),
            Self::List(element_type) => format!("Vec<{}>", element_type.format_owned()),
        }
    }

    /// Formats the Rust type of a parameter: `&[String]`.
    pub fn format_borrowed(&self) -> String {
        match self {
            Self::String => "&str".to_owned(),
            Self::List(element_type) => format!("&[{}]", element_type.format_owned()),
            _ => self.format_owned(),
        }
    }

    /// Formats an expression of type `value::Type`.
    pub fn format_descriptor(&self) -> String {
        match self {
            Self::List(element_type) => {
                format!("Type::List(&{})", element_type.format_descriptor())
            }
            _ => format!("Type::{self:?}"),
        }
    }
}

/// A parameter or the result, with its value in each example.
pub struct Variable {
    pub name: String,
    pub inferred_type: InferredType,
    pub values: Vec<Value>,
}

impl Variable {
    fn infer(name: String, values: Vec<Value>) -> Result<Self> {
        let inferred_type = infer_type(&values.iter().collect_vec())
            .with_context(|| format!("cannot infer the type of {name}"))?;
        Ok(Self { name, inferred_type, values })
    }
}

pub struct Signature {
    pub parameters: Vec<Variable>,
    pub result: Variable,
}

impl Signature {
    pub fn infer(file: &ExampleFile) -> Result<Self> {
        let mut parameters: Vec<Variable> = Vec::new();
        let argument_lists = group_arguments(file)?;
        for (index, variable) in file.input_vars.iter().enumerate() {
            let name = derive_parameter_name(variable)?;
            let is_duplicate = parameters.iter().any(|parameter| parameter.name == name);
            ensure!(!is_duplicate, "input_vars has the name {name} twice");
            let values = argument_lists.iter().map(|arguments| arguments[index].clone()).collect();
            parameters.push(Variable::infer(name, values)?);
        }

        let outputs = file.examples.iter().map(|example| &example.outputs);
        let results = if outputs.clone().all(|list| list.len() == 1) {
            outputs.map(|list| list[0].clone()).collect()
        } else {
            outputs.map(|list| Value::Array(list.clone())).collect()
        };
        Ok(Self { parameters, result: Variable::infer("the result".to_owned(), results)? })
    }

    /// Formats the exercise's function: `fn solve_reverse_base(num: &str, base: i64) -> i64`.
    pub fn format_function(&self, module: &str) -> String {
        let mut parameters = self.parameters.iter().map(|parameter| {
            format!("{}: {}", parameter.name, parameter.inferred_type.format_borrowed())
        });
        let result_type = self.result.inferred_type.format_owned();
        format!("fn solve_{module}({}) -> {result_type}", parameters.join(", "))
    }
}

/// Returns one argument for each variable of each example, undoing Perl's flattening of an array.
fn group_arguments(file: &ExampleFile) -> Result<Vec<Vec<Value>>> {
    let variable_count = file.input_vars.len();
    let array_index = file.input_vars.iter().position(|variable| variable.starts_with('@'));
    // An array is not flattened if every example has one JSON array at its index.
    let flattened_index = array_index.filter(|&index| {
        let mut inputs = file.examples.iter().map(|example| &example.inputs);
        !inputs.all(|values| values.len() == variable_count && values[index].is_array())
    });

    let mut argument_lists = Vec::new();
    for (example_number, example) in (1..).zip(&file.examples) {
        let mut arguments = example.inputs.clone();
        if let Some(index) = flattened_index
            && let Some(length) = (arguments.len() + 1).checked_sub(variable_count)
        {
            let elements = arguments.drain(index..index + length).collect();
            arguments.insert(index, Value::Array(elements));
        }
        ensure!(
            arguments.len() == variable_count,
            "example {example_number}: `in` must have {variable_count} values, as input_vars does, \
             got {}",
            example.inputs.len()
        );
        argument_lists.push(arguments);
    }
    Ok(argument_lists)
}

/// Finds the one type that all `values` have.
fn infer_type(values: &[&Value]) -> Result<InferredType> {
    let Some(&first_value) = values.first() else { bail!("its list is empty in every example") };
    let mut elements = Vec::new();
    for &value in values {
        match (first_value, value) {
            (_, Value::Null | Value::Object(_)) => bail!(
                "a value must be an integer, a string, a boolean or a list, got {}",
                quote_text(&value.to_string())
            ),
            (_, Value::Number(number)) if !number.is_i64() => {
                bail!("a number must be an integer of 64 bits, got {number}: write it as a string")
            }
            (Value::Array(_), Value::Array(list)) => elements.extend(list),
            _ if discriminant(first_value) == discriminant(value) => {}
            _ => bail!(
                "the values {} and {} have different types",
                quote_text(&first_value.to_string()),
                quote_text(&value.to_string())
            ),
        }
    }
    Ok(match first_value {
        Value::Number(_) => InferredType::Integer,
        Value::String(_) => InferredType::String,
        Value::Bool(_) => InferredType::Boolean,
        _ => InferredType::List(Box::new(infer_type(&elements)?)),
    })
}
