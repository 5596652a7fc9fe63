//! Selecting the function of a file that is the entry. An ambiguous choice is an error.

use std::time::Duration;

use itertools::Itertools;

use super::error::format_name_list;
use super::format::split_words;
use super::outline::Outline;
use super::probe::{ARGUMENT_COUNT, SAMPLE_REQUESTS};
use crate::runner::{Call, Function, FunctionHost};
use crate::text::quote_text;
use crate::value::Convert;

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub enum SelectionError {
    #[error("it has no function {}; its functions are: {available}", quote_text(name))]
    NotFound { name: String, available: String },
    #[error(
        "several functions could be the entry ({0}): give only that one four parameters and a \
         name that starts with `take`, or select it with FILE:FUNCTION"
    )]
    Ambiguous(String),
}

/// Returns whether the first word of the name is `take`, as in `take_best` or `takeBest`.
pub fn has_take_prefix(function: &Function) -> bool {
    split_words(function.get_unqualified_name()).first().is_some_and(|word| word == "take")
}

/// Returns whether the function could be an entry at all.
pub fn is_selectable(function: &Function) -> bool {
    !function.name.eq_ignore_ascii_case("main")
}

pub fn find_function<'a>(
    functions: &'a [Function],
    name: &str,
) -> Result<&'a Function, SelectionError> {
    let matches = functions.iter().filter(|function| function.has_name(name)).collect_vec();
    if let Some(exact_match) = matches.iter().find(|function| function.name == name) {
        return Ok(exact_match);
    }
    match matches[..] {
        [function] => Ok(function),
        [] => Err(SelectionError::NotFound {
            name: name.to_owned(),
            available: format_names(functions),
        }),
        _ => Err(SelectionError::Ambiguous(format_names(matches))),
    }
}

/// Selects the entry among the functions of `host`, whose file or archive has one of `stems`.
pub fn select_function(
    host: &mut FunctionHost,
    outline: &Outline,
    stems: &[&str],
    timeout: Duration,
) -> Result<Function, SelectionError> {
    let functions = host.functions.clone();
    let is_legal = |function: &Function| {
        let index = functions.iter().position(|other| other == function).unwrap_or_default();
        SAMPLE_REQUESTS.iter().all(|request| returns_legal_take(host, index, *request, timeout))
    };
    Selector { functions: &functions, outline, stems, is_legal }.select_function().cloned()
}

struct Selector<'a, Predicate> {
    functions: &'a [Function],
    outline: &'a Outline,
    stems: &'a [&'a str],
    /// Calls a function with the sample requests.
    is_legal: Predicate,
}

impl<'a, Predicate: FnMut(&Function) -> bool> Selector<'a, Predicate> {
    fn select_function(&mut self) -> Result<&'a Function, SelectionError> {
        let functions =
            self.functions.iter().filter(|function| is_selectable(function)).collect_vec();
        if let Some(selected) = self.select_by_name(&functions)
            && (is_named_after_file(selected, self.stems)
                || !functions.iter().any(|other| self.is_rival(other, selected)))
        {
            return Ok(selected);
        }
        Err(SelectionError::Ambiguous(format_names(functions)))
    }

    fn select_by_name(&mut self, functions: &[&'a Function]) -> Option<&'a Function> {
        let mut candidates = functions.to_vec();
        retain_if_any(&mut candidates, |function| function.accepts_argument_count(ARGUMENT_COUNT));
        if let [function] = candidates[..] {
            return Some(function);
        }

        let mut take_functions = candidates.clone();
        take_functions.retain(|function| has_take_prefix(function));
        if let Some(take) = take_functions.iter().find(|take| self.outline.is_named_take(take))
            && !take_functions.iter().any(|other| other != take && self.has_call(other, take))
        {
            return Some(take);
        }

        let mut named_functions = candidates;
        named_functions.retain(|function| is_named_after_file(function, self.stems));
        retain_if_any(&mut named_functions, has_take_prefix);
        // A helper may share the file's name, as `max` does in max.pl, so the name is not enough.
        named_functions.retain(|function| has_take_prefix(function) || (self.is_legal)(function));

        match named_functions[..] {
            [] => take_functions.into_iter().exactly_one().ok(),
            [named] if has_take_prefix(named) => Some(named),
            [named] => {
                take_functions.retain(|function| !self.has_call(named, function));
                let has_conflict = take_functions.into_iter().any(&mut self.is_legal);
                (!has_conflict).then_some(named)
            }
            _ => None,
        }
    }

    /// Returns whether `other` could be the entry, although the names suggest `selected`.
    fn is_rival(&mut self, other: &Function, selected: &Function) -> bool {
        if other == selected || self.has_call(selected, other) {
            return false;
        }
        // It may be the entry with a wrong parameter list.
        if has_take_prefix(other) && !has_take_prefix(selected) {
            return true;
        }
        // `selected` may be its helper.
        self.outline.has_request_parameters(other)
            && self.has_call(other, selected)
            && (self.is_legal)(other)
    }

    fn has_call(&self, caller: &Function, callee: &Function) -> bool {
        self.outline.has_call(caller, callee, self.functions)
    }
}

/// Returns whether the name ends with one of `stems`, as `play_jones` does in Jones.pl.
fn is_named_after_file(function: &Function, stems: &[&str]) -> bool {
    let name_words = split_words(function.get_unqualified_name());
    let mut split_stems = stems.iter().map(|stem| split_words(stem));
    split_stems.any(|stem_words| !stem_words.is_empty() && name_words.ends_with(&stem_words))
}

/// Keeps the functions that satisfy `predicate`, or all of them if none does.
fn retain_if_any(functions: &mut Vec<&Function>, predicate: impl Fn(&Function) -> bool) {
    if functions.iter().any(|function| predicate(function)) {
        functions.retain(|function| predicate(function));
    }
}

fn returns_legal_take(
    host: &mut FunctionHost,
    function_index: usize,
    request: [u64; ARGUMENT_COUNT],
    timeout: Duration,
) -> bool {
    let [.., max_take] = request;
    let call = Call {
        function_index,
        arguments: &request.map(|number| number.to_value()),
        expects_list: false,
        repetition_count: 1,
        timeout,
    };
    let returned = host.call(&call).ok().and_then(|result| result.returned.ok());
    let take = returned.and_then(|json| json.as_f64().or_else(|| json.as_str()?.parse().ok()));
    take.is_some_and(|take| (1.0..=max_take as f64).contains(&take))
}

fn format_names<'a>(functions: impl IntoIterator<Item = &'a Function>) -> String {
    format_name_list(functions.into_iter().map(|function| &function.name))
}

#[cfg(test)]
mod tests {
    use super::*;

    /// A name may end in `/N` for a function with N parameters. Only `max` and `take_zero` return
    /// illegal takes.
    fn select_name(stem: &str, names: &str) -> Option<String> {
        let parse_function = |text: &str| {
            let count = text.split_once('/').map(|(_, count)| count.parse().unwrap());
            let name = text.split('/').next().unwrap().to_owned();
            Function { name, min_parameter_count: count.unwrap_or(0), max_parameter_count: count }
        };
        let functions = names.split(' ').map(parse_function).collect_vec();
        let is_legal = |function: &Function| !["max", "take_zero"].contains(&&*function.name);
        let outline = &Outline { text: String::new() };
        let mut selector = Selector { functions: &functions, outline, stems: &[stem], is_legal };
        Some(selector.select_function().ok()?.name.clone())
    }

    #[test]
    fn selects_function_only_if_choice_is_unambiguous() {
        let cases = [
            ("x", "play", Some("play")),
            ("x", "main play", Some("play")),
            ("x", "helper/1 play/4", Some("play")),
            ("x", "helper takeBest", Some("takeBest")),
            ("x", "helper/4 take/3", None),
            ("al", "is_legal take_best", Some("take_best")),
            ("max", "max take_best", Some("take_best")),
            ("Jones", "take_a take_jones", Some("take_jones")),
            ("Jones", "helper play_jones", Some("play_jones")),
            ("Jones", "take_zero play_jones", Some("play_jones")),
            ("Jones", "take_a play_jones", None),
            ("x", "take_a take_b", None),
            ("stones", "take_stones/4 take_random/4 take/4", Some("take")),
            ("x", "taken play", None),
            ("max", "max play", None),
        ];
        for (stem, names, expected) in cases {
            assert_eq!(select_name(stem, names).as_deref(), expected, "{stem}: {names}");
        }
    }
}
