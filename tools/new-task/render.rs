//! Filling in the templates.

use std::collections::HashMap;
use std::io::Write;
use std::path::Path;
use std::process::{Command, Stdio};

use anyhow::{Context, Result, ensure};
use itertools::Itertools;
use regex::{Captures, Regex};
use serde_json::Value;
use weekly_challenge::cli::is_control_character;

use crate::Task;
use crate::changes::ChangeSet;
use crate::signature::{InferredType, Signature, Variable};

/// The path of each generated file, and its template.
const TEMPLATES: &[(&str, &str)] = &[
    ("src/puzzles/{{module}}/mod.rs", include_str!("templates/puzzle.txt")),
    ("src/puzzles/{{module}}/cases.rs", include_str!("templates/cases.txt")),
    ("src/puzzles/{{module}}/styles/mod.rs", include_str!("templates/styles.txt")),
    ("src/puzzles/{{module}}/styles/direct.rs", include_str!("templates/style.txt")),
    ("src/bin/{{binary}}.rs", include_str!("templates/binary.txt")),
    ("tests/{{binary}}/main.rs", include_str!("templates/tests.txt")),
    ("tests/{{binary}}/exercise.rs", include_str!("templates/exercise_runner.txt")),
    ("challenges/{{binary}}/exercise.rs", include_str!("templates/exercise.txt")),
    ("challenges/{{binary}}/README.md", include_str!("templates/page.txt")),
];

pub fn add_files(task: &Task, changes: &mut ChangeSet) -> Result<()> {
    let substitutions = build_substitutions(task);
    let placeholder_regex = Regex::new(r"\{\{([a-z_]+)\}\}")?;
    // One pass, so that a placeholder within an example stays text.
    let fill_template = |template| {
        let substitute = |captures: &Captures| &substitutions[&captures[1]];
        placeholder_regex.replace_all(template, substitute).into_owned()
    };
    for (path, template) in TEMPLATES {
        let mut content = fill_template(template);
        if path.ends_with(".rs") {
            content = run_rustfmt(&content, changes.get_root())?;
        }
        changes.add_file(fill_template(path), content);
    }
    Ok(())
}

fn build_substitutions(task: &Task) -> HashMap<&'static str, String> {
    let signature = &task.signature;
    let join_parameters = |format: fn(usize, &Variable) -> String| {
        signature
            .parameters
            .iter()
            .enumerate()
            .map(|(index, variable)| format(index, variable))
            .join(", ")
    };
    HashMap::from([
        ("title", task.names.title.clone()),
        ("binary", task.names.binary.clone()),
        ("module", task.names.module.clone()),
        ("type_name", task.names.type_name.clone()),
        ("origin", task.format_origin()),
        ("output_type", signature.result.inferred_type.format_owned()),
        ("function", signature.format_function(&task.names.module)),
        ("fields", join_parameters(format_field)),
        ("parameters", join_parameters(format_parameter)),
        ("field_values", join_parameters(format_field_value)),
        ("call_arguments", join_parameters(format_call_argument)),
        ("input_fields", join_parameters(|_, variable| format!("&input.{}", variable.name))),
        ("named_placeholders", join_parameters(|_, variable| format!("{{{}:?}}", variable.name))),
        ("cases", format_cases(signature)),
        ("examples", format_page_examples(signature)),
    ])
}

fn format_field(_index: usize, parameter: &Variable) -> String {
    format!("{}: {}", parameter.name, parameter.inferred_type.format_owned())
}

fn format_parameter(_index: usize, Variable { name, inferred_type, .. }: &Variable) -> String {
    let description = format!("The {}", name.replace('_', " "));
    format!("Parameter::new({name:?}, {}, {description:?})", inferred_type.format_descriptor())
}

fn format_field_value(index: usize, parameter: &Variable) -> String {
    format!("{}: arguments.get_argument::<Self, _>({index})?", parameter.name)
}

fn format_call_argument(index: usize, parameter: &Variable) -> String {
    match parameter.inferred_type {
        InferredType::String => format!("case.get_text({index})"),
        InferredType::List(_) => format!("&case.get::<Vec<_>>({index})"),
        InferredType::Integer | InferredType::Boolean => format!("case.get({index})"),
    }
}

fn format_cases(signature: &Signature) -> String {
    let mut lines = Vec::new();
    for (index, result) in signature.result.values.iter().enumerate() {
        let arguments = signature.parameters.iter().map(|variable| variable.values[index].clone());
        lines.push(format!(
            "    Case::from_example(\"example_{}\", {}, {}),",
            index + 1,
            format_string_literal(&format_json(&arguments.collect())),
            format_string_literal(&format_json(result)),
        ));
    }
    lines.join("\n")
}

/// The page shows these in a code block. Each line begins with a label, so none can close it.
fn format_page_examples(signature: &Signature) -> String {
    let mut examples = Vec::new();
    for (index, result) in signature.result.values.iter().enumerate() {
        let mut arguments = signature.parameters.iter().map(|variable| {
            format!("{} = {}", variable.name, format_json(&variable.values[index]))
        });
        examples.push(format!("Input:  {}\nOutput: {}", arguments.join(", "), format_json(result)));
    }
    examples.join("\n\n")
}

/// Formats `value` on one line, with a space after each comma.
fn format_json(value: &Value) -> String {
    if let Value::Array(elements) = value {
        return format!("[{}]", elements.iter().map(format_json).join(", "));
    }
    let mut text = String::new();
    for character in value.to_string().chars() {
        // rustc rejects a literal with a character that changes the text direction.
        if is_control_character(character) {
            text += &format!("\\u{:04x}", u32::from(character));
        } else {
            text.push(character);
        }
    }
    text
}

/// Uses a raw string where needed, with more hashes than follow any quote in `text`.
fn format_string_literal(text: &str) -> String {
    if !text.contains(['"', '\\']) {
        return format!("\"{text}\"");
    }
    let mut hashes = "#".to_owned();
    while text.contains(&format!("\"{hashes}")) {
        hashes.push('#');
    }
    format!("r{hashes}\"{text}\"{hashes}")
}

/// rustfmt reads the project's configuration from `root`.
fn run_rustfmt(source: &str, root: &Path) -> Result<String> {
    let mut rustfmt = Command::new("rustfmt")
        .args(["--edition", "2024"])
        .current_dir(root)
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .spawn()
        .context("cannot run rustfmt")?;
    rustfmt.stdin.take().expect("stdin is piped").write_all(source.as_bytes())?;
    let output = rustfmt.wait_with_output()?;
    ensure!(output.status.success(), "rustfmt failed with {}", output.status);
    Ok(String::from_utf8(output.stdout)?)
}
