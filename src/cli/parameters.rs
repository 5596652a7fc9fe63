//! A puzzle's parameters as positional arguments.

use std::marker::PhantomData;
use std::path::PathBuf;

use anyhow::{Context, Result, bail};
use clap::{Arg, ArgMatches, FromArgMatches, value_parser};
use itertools::Itertools;

use super::{format_count, quote_text, read_text};
use crate::Number;
use crate::puzzle::{Arguments, InputError, Parameter, Puzzle};
use crate::value::{Type, Value};

/// One positional argument for each parameter of `P`, or `--file`.
pub struct ParameterArgs<P> {
    tokens: Vec<String>,
    file: Option<PathBuf>,
    puzzle: PhantomData<P>,
}

impl<P: Puzzle> clap::Args for ParameterArgs<P> {
    fn augment_args(mut command: clap::Command) -> clap::Command {
        for (index, parameter) in P::PARAMETERS.iter().enumerate() {
            let mut arg = Arg::new(format_arg_id(parameter))
                .value_name(parameter.name.to_uppercase())
                .help(parameter.description)
                .allow_negative_numbers(true)
                .conflicts_with("file");
            if is_variadic::<P>(index) {
                arg = arg.num_args(1..);
            }
            command = command.arg(arg);
        }
        let file_option = Arg::new("file")
            .long("file")
            .value_name("FILE")
            .value_parser(value_parser!(PathBuf))
            .help("Read the arguments from a file, one per line, or from stdin if it is `-`");
        command.arg(file_option)
    }

    fn augment_args_for_update(command: clap::Command) -> clap::Command {
        Self::augment_args(command)
    }
}

impl<P: Puzzle> FromArgMatches for ParameterArgs<P> {
    fn from_arg_matches(matches: &ArgMatches) -> Result<Self, clap::Error> {
        let mut tokens = Vec::new();
        for parameter in P::PARAMETERS {
            if let Some(values) = matches.get_many::<String>(&format_arg_id(parameter)) {
                tokens.extend(values.cloned());
            }
        }
        Ok(Self { tokens, file: matches.get_one("file").cloned(), puzzle: PhantomData })
    }

    fn update_from_arg_matches(&mut self, matches: &ArgMatches) -> Result<(), clap::Error> {
        *self = Self::from_arg_matches(matches)?;
        Ok(())
    }
}

/// The prefix keeps a parameter named `file` or `style` apart from the option.
fn format_arg_id(parameter: &Parameter) -> String {
    format!("parameter-{}", parameter.name)
}

/// A list that is the last parameter may be passed as one token for each element.
fn is_variadic<P: Puzzle>(index: usize) -> bool {
    index + 1 == P::PARAMETERS.len() && matches!(P::PARAMETERS[index].value_type, Type::List(_))
}

impl<P: Puzzle> ParameterArgs<P> {
    pub fn is_empty(&self) -> bool {
        self.tokens.is_empty() && self.file.is_none()
    }

    pub fn parse_arguments(&self) -> Result<Arguments> {
        let tokens = match &self.file {
            Some(path) => &split_file::<P>(&read_text(path)?)?,
            None => &self.tokens,
        };
        let mut values = Vec::new();
        for (index, parameter) in P::PARAMETERS.iter().enumerate() {
            let Some(token) = tokens.get(index) else {
                bail!("{}; see --help", InputError::MissingArgument { parameter: parameter.name });
            };
            let value = match parameter.value_type {
                Type::List(element_type) if is_variadic::<P>(index) => {
                    parse_variadic_list(&tokens[index..], element_type)
                }
                value_type => parse_value(token, value_type),
            };
            values.push(value.context(parameter.name)?);
        }
        Ok(Arguments(values))
    }
}

/// Splits by line, or else a single line by its separators.
fn split_file<P: Puzzle>(text: &str) -> Result<Vec<String>> {
    let mut tokens = text.lines().map(str::trim).filter(|line| !line.is_empty()).collect_vec();
    let parameter_count = P::PARAMETERS.len();
    if let [line] = tokens[..]
        && parameter_count > 1
    {
        tokens = line.split([' ', '\t', ',', ';']).filter(|token| !token.is_empty()).collect();
    }
    if tokens.len() > parameter_count && !is_variadic::<P>(parameter_count - 1) {
        bail!(
            "--file must hold {} ({}), got {} beginning with {}",
            format_count(parameter_count, "argument"),
            P::PARAMETERS.iter().map(|parameter| parameter.name).join(", "),
            tokens.len(),
            quote_text(tokens[0]),
        );
    }
    // A spreadsheet may quote each cell.
    let unquote_token = |token: &str| token.strip_circumfix('"', '"').unwrap_or(token).to_owned();
    Ok(tokens.into_iter().map(unquote_token).collect())
}

fn parse_variadic_list(tokens: &[String], element_type: &'static Type) -> Result<Value> {
    if let [token] = tokens
        && let Ok(list) = parse_value(token, Type::List(element_type))
    {
        return Ok(list);
    }
    let mut elements = Vec::new();
    for token in tokens {
        let is_integer = *element_type == Type::Integer;
        let element = if is_integer { token.trim_suffix(',') } else { token };
        if is_integer && element.contains(',') {
            bail!("ambiguous element {}: write a list as '[1, 2]' or 1 2", quote_text(token));
        }
        elements.push(parse_value(element, *element_type)?);
    }
    Ok(Value::List(elements))
}

fn parse_value(token: &str, value_type: Type) -> Result<Value> {
    let json_text = match value_type {
        Type::String => return Ok(Value::String(token.to_owned())),
        Type::Integer => return Ok(Value::Integer(token.parse::<Number>()?.to_bigint())),
        Type::Boolean => token.to_lowercase(),
        // The tasks write a list in parentheses, as Perl does.
        Type::List(_) => match token.trim().strip_circumfix('(', ')') {
            Some(elements) => format!("[{elements}]"),
            None => token.to_owned(),
        },
    };
    let json = serde_json::from_str(&json_text).ok();
    json.and_then(|json| Value::from_json(&json, value_type))
        .with_context(|| format!("expected {value_type} as JSON, got {}", quote_text(token)))
}
