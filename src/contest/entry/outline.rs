//! What the text of a source file suggests about its functions and imports.
//!
//! The patterns are approximate, so that one set serves every language. Which functions exist is
//! always decided by the function host.

use std::fs;
use std::path::Path;
use std::sync::LazyLock;

use itertools::Itertools;
use regex::bytes::{Regex, RegexBuilder};

use super::probe::ARGUMENT_COUNT;
use crate::runner::Function;

static DEFINITION: LazyLock<Regex> = LazyLock::new(|| {
    compile_pattern(r"\b(?:(?:sub|def|fn|function|method|multi|const|let|var)\s+)+([\w:-]+)")
});
/// The next named function, or the next unindented statement.
static DEFINITION_END: LazyLock<Regex> =
    LazyLock::new(|| compile_pattern(r"\b(sub|def|fn|function|method)\s+\w|\n\w"));
static CALL: LazyLock<Regex> = LazyLock::new(|| compile_pattern(r"(\w[\w-]*)\s*\("));
/// The ways in which a Perl sub reads a whole request: a list, an index, or repeated `shift`.
static PERL_REQUEST_PARAMETERS: LazyLock<Regex> = LazyLock::new(|| {
    compile_pattern(r"\(([^(),]+,){3}[^(),]+\)\s*(=\s*@_|\{)|\$_\[3\]|(?s:\bshift\b.*){4}")
});
static TAKE_DEFINITION: LazyLock<Regex> =
    LazyLock::new(|| compile_pattern(r"\b(def|sub|method|fn)\s+take|\btake\w*\s*\([^()]*\)\s*\{"));
/// A keyword counts only where a statement can have it, since a comment may contain the same word.
static IMPORT: LazyLock<Regex> = LazyLock::new(|| {
    let statement = r"(^|;)[ \t]*(pub )?(import|from|require|use|mod)\s";
    let javascript_expression = r#"\b(require\(|import\(|from )['"]"#;
    compile_pattern(&format!(r"(?m)({statement}|{javascript_expression})[^;#\n]*"))
});

/// The text of one source file.
pub struct Outline {
    pub text: String,
}

impl Outline {
    /// A file that cannot be read has no text here. Loading it reports the error.
    pub fn from_path(path: &Path) -> Self {
        Self { text: String::from_utf8_lossy(&fs::read(path).unwrap_or_default()).into_owned() }
    }

    /// Returns whether `function` has a parameter for each number of a request. A function that
    /// merely accepts any arguments, as every Perl sub does, has not.
    pub fn has_request_parameters(&self, function: &Function) -> bool {
        if function.max_parameter_count.is_some() || function.min_parameter_count > 0 {
            return function.accepts_argument_count(ARGUMENT_COUNT);
        }
        PERL_REQUEST_PARAMETERS.is_match(self.find_body(function))
    }

    /// Returns whether `caller` calls `callee`, directly or through others of `functions`.
    pub fn has_call(&self, caller: &Function, callee: &Function, functions: &[Function]) -> bool {
        let mut unvisited_functions = functions.iter().collect_vec();
        let mut callers = vec![caller];
        while let Some(caller) = callers.pop() {
            let names = self.list_called_names(caller);
            let is_called =
                |function: &Function| names.contains(&function.get_unqualified_name().as_bytes());
            if is_called(callee) {
                return true;
            }
            callers.extend(unvisited_functions.extract_if(.., |function| is_called(function)));
        }
        false
    }

    pub fn calls_take(&self, caller: &Function) -> bool {
        self.list_called_names(caller).contains(&"take".as_bytes())
    }

    /// Returns whether `function` is exactly what the manual asks for.
    pub fn is_named_take(&self, function: &Function) -> bool {
        function.get_unqualified_name() == "take" && self.has_request_parameters(function)
    }

    /// Also finds a definition that no host lists, such as a method of an arbitrary class.
    pub fn has_take_definition(&self) -> bool {
        TAKE_DEFINITION.is_match(self.text.as_bytes())
    }

    pub fn has_import(&self, module_name: &str) -> bool {
        let is_separator =
            |character: char| !character.is_alphanumeric() && !"_-".contains(character);
        let mut statements =
            IMPORT.find_iter(self.text.as_bytes()).map(|found| &self.text[found.range()]);
        statements.any(|statement| statement.split(is_separator).contains(&module_name))
    }

    fn list_called_names(&self, caller: &Function) -> Vec<&[u8]> {
        let calls = CALL.captures_iter(self.find_body(caller));
        calls.filter_map(|call| call.get(1)).map(|name| name.as_bytes()).collect()
    }

    /// Returns the text from the name of `function` to the next function or top-level statement.
    fn find_body(&self, function: &Function) -> &[u8] {
        let bytes = self.text.as_bytes();
        let mut names = DEFINITION.captures_iter(bytes).filter_map(|captures| captures.get(1));
        let Some(name) = names.find(|name| function.has_name(&self.text[name.range()])) else {
            return &[];
        };
        let rest = &bytes[name.end()..];
        DEFINITION_END.find(rest).map_or(rest, |end| &rest[..end.start()])
    }
}

fn compile_pattern(pattern: &str) -> Regex {
    RegexBuilder::new(pattern).unicode(false).build().expect("the pattern is valid")
}
