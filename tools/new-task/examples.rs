//! The format of the club's `examples/json/ch-N.json` files.

use anyhow::{Result, ensure};
use serde::Deserialize;
use serde_json::{Value, json};

#[derive(Deserialize)]
pub struct ExampleFile {
    pub challenge: Challenge,
    /// Perl variables, such as `$num` or `@ints`.
    pub input_vars: Vec<String>,
    pub examples: Vec<Example>,
}

#[derive(Deserialize)]
pub struct Challenge {
    pub week: Option<u32>,
    pub task: Option<u32>,
    pub name: String,
}

#[derive(Deserialize)]
pub struct Example {
    /// Perl's argument list, in which an `@array` is flattened.
    #[serde(rename = "in")]
    pub inputs: Vec<Value>,
    /// Perl's return list, which has one element for a scalar result.
    #[serde(rename = "out")]
    pub outputs: Vec<Value>,
}

impl ExampleFile {
    pub fn parse(text: &str) -> Result<Self> {
        let file: Self = serde_json::from_str(text)?;
        ensure!(!file.input_vars.is_empty(), "input_vars is empty");
        ensure!(!file.examples.is_empty(), "examples is empty");
        Ok(file)
    }

    /// For a task without an example file: one parameter and one example, both to be replaced.
    pub fn from_placeholder(name: &str) -> Self {
        Self {
            challenge: Challenge { week: None, task: None, name: name.to_owned() },
            input_vars: vec!["$text".to_owned()],
            examples: vec![Example { inputs: vec![json!("replace me")], outputs: vec![json!(0)] }],
        }
    }
}
