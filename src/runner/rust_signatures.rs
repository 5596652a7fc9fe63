//! Finding the callable functions of a Rust file by its tokens, since Rust has no reflection.

use std::collections::HashMap;
use std::sync::LazyLock;

use regex::bytes::Regex;

/// A comment, a string literal, a character literal, a lifetime or a word, an arrow, or any byte.
static TOKEN: LazyLock<Regex> = LazyLock::new(|| {
    let pattern = r###"(?x-u)
        //.* | /\*(?s:.*?)\*/
        | b?r\#\#"(?s:.*?)"\#\# | b?r\#"(?s:.*?)"\# | b?r"[^"]*" | "(?s:\\.|[^"\\])*"
        | '(?:\\.[^']*|[^'\\]|[\x80-\xff]+)'
        | '?[\w\x80-\xff]+ | -> | \S
    "###;
    Regex::new(pattern).expect("is valid")
});

/// The types that hosts/host.rs can decode, apart from `Vec` and references.
const SCALAR_TYPES: [&str; 16] = [
    "i8", "i16", "i32", "i64", "i128", "isize", "u8", "u16", "u32", "u64", "u128", "usize", "f32",
    "f64", "bool", "String",
];

/// What the generated host needs to know about a file.
#[derive(Debug, Default)]
pub struct Outline {
    pub signatures: Vec<Signature>,
    /// The byte offset of the name of `fn main`.
    pub main_offset: Option<usize>,
    /// LeetCode supplies `struct Solution`, so a pasted solution has only the `impl`.
    pub lacks_solution_type: bool,
}

#[derive(Debug, PartialEq, Eq)]
pub struct Signature {
    /// `solve` or `Solution::solve`.
    pub path: String,
    pub parameters: Vec<Parameter>,
    pub returns_iterator: bool,
}

#[derive(Debug, PartialEq, Eq)]
pub struct Parameter {
    /// `Vec<i32>` for `&[i32]`.
    pub owned_type: String,
    pub is_reference: bool,
}

type Aliases<'a> = HashMap<&'a str, &'a [&'a str]>;

/// Lists the functions at the top level and in `impl Solution` whose parameters can be decoded.
pub fn parse_outline(source: &str) -> Outline {
    let mut tokens = Vec::new();
    let mut offsets = Vec::new();
    for token in TOKEN.find_iter(source.as_bytes()) {
        let text = &source[token.range()];
        let is_lifetime = text.starts_with('\'') && !text.ends_with('\'');
        if !text.starts_with("//") && !text.starts_with("/*") && !is_lifetime {
            tokens.push(text);
            offsets.push(token.start());
        }
    }

    let items = split_items(&tokens);
    let mut aliases = Aliases::new();
    for item in &items {
        if let ["type", name, "=", target @ .., ";"]
        | ["pub", "type", name, "=", target @ .., ";"] = item
        {
            aliases.insert(name, target);
        }
    }

    let mut outline = Outline::default();
    let mut token_index = 0;
    for item in items {
        if let Some(index) = find_in_header(item, ["fn", "main"]) {
            outline.main_offset = Some(offsets[token_index + index + 1]);
        } else if let Some(index) = find_in_header(item, ["impl", "Solution"]) {
            let body = item.get(index + 3..item.len() - 1).unwrap_or_default();
            for method in split_items(body) {
                outline.signatures.extend(parse_signature(method, "Solution::", &aliases));
            }
            outline.lacks_solution_type =
                !tokens.array_windows().any(|pair| matches!(pair, ["struct" | "enum", "Solution"]));
        } else {
            outline.signatures.extend(parse_signature(item, "", &aliases));
        }
        token_index += item.len();
    }
    outline
}

/// Splits after each `;` and `}` that is outside all brackets.
fn split_items<'a>(tokens: &'a [&'a str]) -> Vec<&'a [&'a str]> {
    let mut depth = 0;
    let ends_item = |token: &&str| {
        depth += get_depth_change(token);
        depth == 0 && matches!(*token, ";" | "}")
    };
    tokens.split_inclusive(ends_item).collect()
}

fn get_depth_change(token: &str) -> i32 {
    match token {
        "(" | "[" | "{" => 1,
        ")" | "]" | "}" => -1,
        _ => 0,
    }
}

/// Returns the tokens of `item` that precede its body.
fn get_header<'a>(item: &'a [&'a str]) -> &'a [&'a str] {
    item.split(|token| *token == "{").next().unwrap_or_default()
}

fn find_in_header(item: &[&str], pair: [&str; 2]) -> Option<usize> {
    get_header(item).array_windows().position(|window| *window == pair)
}

fn parse_signature(item: &[&str], path_prefix: &str, aliases: &Aliases) -> Option<Signature> {
    let header = get_header(item);
    let fn_index = header.iter().position(|token| *token == "fn")?;
    let (qualifiers, declaration) = header.split_at(fn_index);
    if qualifiers.iter().any(|token| matches!(*token, "test" | "cfg" | "async" | "unsafe" | "=")) {
        return None;
    }
    // Lifetimes are already removed, so any other token between `<` and `>` is a type parameter.
    let (["fn", name, "(", rest @ ..] | ["fn", name, "<", ">", "(", rest @ ..]) = declaration
    else {
        return None;
    };
    let (parameter_list, return_type) = rest.split_at(rest.iter().position(|token| *token == ")")?);

    let mut parameters = Vec::new();
    for parameter in parameter_list.split(|token| *token == ",").filter(|tokens| !tokens.is_empty())
    {
        let ([_, ":", parameter_type @ ..] | ["mut", _, ":", parameter_type @ ..]) = parameter
        else {
            return None;
        };
        parameters.push(parse_parameter(parameter_type, aliases)?);
    }
    let returns_iterator = return_type.starts_with(&[")", "->", "impl", "Iterator"]);
    Some(Signature { path: format!("{path_prefix}{name}"), parameters, returns_iterator })
}

fn parse_parameter(parameter_type: &[&str], aliases: &Aliases) -> Option<Parameter> {
    let owned_type = match parameter_type {
        ["&", "str"] => "String".to_owned(),
        ["&", "mut", referent @ ..] | ["&", referent @ ..] => parse_type(referent, aliases)?,
        _ => parse_type(parameter_type, aliases)?,
    };
    Some(Parameter { owned_type, is_reference: parameter_type.starts_with(&["&"]) })
}

fn parse_type(tokens: &[&str], aliases: &Aliases) -> Option<String> {
    match tokens {
        [name] if SCALAR_TYPES.contains(name) => Some((*name).to_owned()),
        [name] => {
            // Removing the alias ends the recursion if it refers to itself.
            let mut other_aliases = aliases.clone();
            parse_type(other_aliases.remove(name)?, &other_aliases)
        }
        ["&", "str"] => Some("&'static str".to_owned()),
        ["Vec", "<", element @ .., ">"] | ["[", element @ .., "]"] => {
            Some(format!("Vec<{}>", parse_type(element, aliases)?))
        }
        _ => None,
    }
}

#[cfg(test)]
mod tests {
    use itertools::Itertools;

    use super::*;

    fn format_signature(signature: &Signature) -> String {
        let types = signature.parameters.iter().map(|parameter| &parameter.owned_type);
        format!("{}({})", signature.path, types.format(", "))
    }

    #[test]
    fn lists_functions_whose_parameters_can_be_decoded() {
        let cases = [
            ("fn f() {}", "f()"),
            ("pub(crate) const fn f(mut a: u8, b: &[i64],) -> u8 { a }", "f(u8, Vec<i64>)"),
            ("fn f<'a>(a: &'a str, b: &mut Vec<&str>) {}", "f(String, Vec<&'static str>)"),
            ("type Row = Vec<i32>; fn f(row: &Row) {}", "f(Vec<i32>)"),
            ("impl Solution { pub fn f(a: bool) {} fn g(&self) {} }", "Solution::f(bool)"),
            ("fn f() { fn nested() {} } mod tests { fn g() {} }", "f()"),
            ("// fn a() {}\nfn f() { '{'; \"{\"; r#\"\"{\"#; } fn g() {}", "f() g()"),
            ("#[test] fn t() {} fn main() {} fn f<T>(a: T) {} fn g(a: (u8, u8)) {}", ""),
            ("type Cycle = Cycle; fn f(a: Cycle) {} impl Solution", ""),
        ];
        for (source, expected) in cases {
            let actual = parse_outline(source).signatures.iter().map(format_signature).join(" ");
            assert_eq!(actual, expected, "{source}");
        }
    }

    #[test]
    fn finds_offset_of_main() {
        assert_eq!(parse_outline("fn f() { main() }\nfn main() {}").main_offset, Some(21));
    }
}
