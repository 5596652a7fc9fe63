//! The ways in which a program receives an input, as templates for its arguments and its stdin.
//!
//! `{low}` stands for the argument of the parameter `low`. A list is separated by spaces, or is
//! written as `{row:count}`, `{row:lines}`, `{row:commas}` or `{row:json}`.

use std::fmt;
use std::sync::LazyLock;

use itertools::Itertools;
use regex::{Captures, Regex};

use crate::puzzle::{Arguments, Notation, Parameter, Specification};
use crate::value::{Convert, Type, Value};

/// A match that begins with `$` is a shell's or Perl's variable, and is left as it is.
static PLACEHOLDER_REGEX: LazyLock<Regex> = LazyLock::new(|| {
    Regex::new(r"\$?\{([a-z_0-9]+)(?::(count|lines|commas|json))?\}").expect("the pattern is valid")
});

static OPTION_REGEX: LazyLock<Regex> = LazyLock::new(|| {
    Regex::new(r"--([a-z][a-z_-]*)(?:\[?=| [<A-Z])").expect("the pattern is valid")
});

#[derive(Clone, Debug)]
pub struct InputForm {
    parameters: &'static [Parameter],
    /// The arguments that follow the program's own.
    argv_templates: Vec<String>,
    stdin_template: String,
    notation: Option<Notation>,
}

impl InputForm {
    pub fn from_argv(parameters: &'static [Parameter], argv_templates: Vec<String>) -> Self {
        Self { parameters, argv_templates, stdin_template: String::new(), notation: None }
    }

    pub fn from_stdin(parameters: &'static [Parameter], stdin_template: String) -> Self {
        Self { parameters, argv_templates: Vec::new(), stdin_template, notation: None }
    }

    /// Passes each argument as `--NAME=VALUE`.
    pub fn from_options(parameters: &'static [Parameter], option_names: &[&str]) -> Self {
        let pairs = option_names.iter().zip(parameters);
        let templates = pairs.map(|(name, parameter)| format!("--{name}={{{}}}", parameter.name));
        Self::from_argv(parameters, templates.collect())
    }

    pub fn with_notation(self, notation: Notation) -> Self {
        Self { notation: Some(notation), ..self }
    }

    pub fn has_placeholder(parameters: &[Parameter], text: &str) -> bool {
        let mut placeholders = PLACEHOLDER_REGEX.captures_iter(text);
        placeholders.any(|captures| find_parameter_index(parameters, &captures).is_some())
    }

    pub fn has_several_lines(&self) -> bool {
        self.stdin_template.trim_end().contains('\n')
    }

    pub fn build_argv(&self, arguments: &Arguments) -> Vec<String> {
        let mut argv = Vec::new();
        for template in &self.argv_templates {
            let is_template_of = |parameter: &Parameter| *template == format_placeholder(parameter);
            match self.parameters.iter().position(is_template_of).map(|index| &arguments.0[index]) {
                Some(Value::List(elements)) => {
                    argv.extend(elements.iter().map(|element| self.format_value(element)));
                }
                _ => argv.push(self.fill_template(template, arguments)),
            }
        }
        argv
    }

    pub fn build_stdin(&self, arguments: &Arguments) -> String {
        self.fill_template(&self.stdin_template, arguments)
    }

    pub fn format_input(&self, arguments: &Arguments) -> String {
        let argv = self.build_argv(arguments).join(" ");
        argv + self.build_stdin(arguments).trim_end()
    }

    fn fill_template(&self, template: &str, arguments: &Arguments) -> String {
        let format_argument = |captures: &Captures| {
            let Some(index) = find_parameter_index(self.parameters, captures) else {
                return captures[0].to_owned();
            };
            match (&arguments.0[index], captures.get(2).map(|modifier| modifier.as_str())) {
                (value, Some("json")) => value.to_string(),
                (Value::List(elements), Some("count")) => elements.len().to_string(),
                (Value::List(elements), Some("lines")) => self.join_elements(elements, "\n"),
                (Value::List(elements), Some("commas")) => self.join_elements(elements, ","),
                (value, _) => self.format_value(value),
            }
        };
        PLACEHOLDER_REGEX.replace_all(template, format_argument).into_owned()
    }

    fn join_elements(&self, elements: &[Value], separator: &str) -> String {
        elements.iter().map(|element| self.format_value(element)).join(separator)
    }

    fn format_value(&self, value: &Value) -> String {
        match (value, self.notation) {
            (Value::String(text), _) => text.clone(),
            (Value::List(elements), _) => self.join_elements(elements, " "),
            (_, Some(notation)) if let Some(integer) = i64::from_value(value) => {
                (notation.format_integer)(integer)
            }
            _ => value.to_string(),
        }
    }
}

impl fmt::Display for InputForm {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        if self.stdin_template.is_empty() {
            write!(formatter, "arguments: {}", self.argv_templates.join(" "))?;
        } else {
            write!(formatter, "stdin: {}", self.stdin_template.trim_end().replace('\n', "\\n"))?;
        }
        match self.notation {
            Some(notation) => write!(formatter, ", in {}", notation.name),
            None => Ok(()),
        }
    }
}

fn find_parameter_index(parameters: &[Parameter], placeholder: &Captures) -> Option<usize> {
    let is_variable = placeholder[0].starts_with('$');
    parameters.iter().position(|parameter| !is_variable && parameter.name == &placeholder[1])
}

fn format_placeholder(parameter: &Parameter) -> String {
    format!("{{{}}}", parameter.name)
}

/// Lists the forms to probe a program with, the commonest first.
pub fn list_input_forms(specification: &Specification) -> Vec<InputForm> {
    let parameters = specification.parameters;
    // `list_template` is the template of a list parameter, in which `_` stands for its name.
    let build_templates = |list_template: &str| {
        let build_template = |parameter: &Parameter| match parameter.value_type {
            Type::List(_) => list_template.replace('_', parameter.name),
            _ => format_placeholder(parameter),
        };
        parameters.iter().map(build_template).collect_vec()
    };
    let build_argv_form =
        |list_template| InputForm::from_argv(parameters, build_templates(list_template));
    let build_stdin_form = |list_template, separator| {
        InputForm::from_stdin(parameters, build_templates(list_template).join(separator) + "\n")
    };

    let plain_forms = [build_argv_form("{_}"), build_stdin_form("{_}", " ")];
    let mut forms = plain_forms.to_vec();
    forms.push(build_stdin_form("{_:count}\n{_}", "\n"));
    forms.push(build_stdin_form("{_:lines}", "\n"));
    forms.push(build_stdin_form("{_:count}\n{_:lines}", "\n"));
    if let Some(notation) = specification.notation {
        forms.extend(plain_forms.map(|form| form.with_notation(notation)));
    }
    for list_template in ["{_:commas}", "{_:json}"] {
        forms.extend([build_argv_form(list_template), build_stdin_form(list_template, "\n")]);
    }
    let parameter_names = parameters.iter().map(|parameter| parameter.name).collect_vec();
    forms.push(InputForm::from_options(parameters, &parameter_names));
    forms.into_iter().unique_by(InputForm::to_string).collect()
}

/// Lists the options that take a value in a usage message.
pub fn list_option_names(usage_message: &str) -> Vec<&str> {
    let options = OPTION_REGEX.captures_iter(usage_message);
    options.map(|captures| captures.extract::<1>().1[0]).unique().collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    const PARAMETERS: &[Parameter] = &[
        Parameter::new("row", Type::List(&Type::Integer), ""),
        Parameter::new("name", Type::String, ""),
    ];

    #[test]
    fn fills_each_kind_of_placeholder() {
        let arguments = Arguments(vec![vec![3i64, 4].to_value(), "a {row}".to_owned().to_value()]);
        for (template, expected) in [
            ("{row}", vec!["3", "4"]),
            ("--row={row}", vec!["--row=3 4"]),
            ("{row:count}", vec!["2"]),
            ("{row:lines}", vec!["3\n4"]),
            ("{row:commas}", vec!["3,4"]),
            ("{row:json}", vec!["[3, 4]"]),
            ("{name}", vec!["a {row}"]),
            ("{other} ${row}", vec!["{other} ${row}"]),
        ] {
            let form = InputForm::from_argv(PARAMETERS, vec![template.to_owned()]);
            assert_eq!(form.build_argv(&arguments), expected, "{template}");
        }
    }

    #[test]
    fn lists_options_that_take_a_value() {
        let usage_message =
            "Usage: a.raku [--verbose] --from=<Int> --to N [--step[=Int]], or --from=1";
        assert_eq!(list_option_names(usage_message), ["from", "to", "step"]);
    }
}
