//! Deriving identifiers and file names from the names in an example file.

use anyhow::{Result, ensure};
use itertools::Itertools;
use weekly_challenge::cli::quote_text;

/// Rust's strict and reserved keywords.
const KEYWORDS: &str = "abstract as async await become box break const continue crate do dyn else \
    enum extern false final fn for gen if impl in let loop macro match mod move mut override priv \
    pub ref return self static struct super trait true try type typeof unsafe unsized use virtual \
    where while yield";
/// Names that Cargo reserves for a binary, and types that the generated module uses.
const RESERVED_TASK_NAMES: &str = "build deps examples incremental arguments case function-solver \
    input input-error ok parameter puzzle result string style type vec";

pub struct TaskNames {
    /// `Reverse Base`
    pub title: String,
    /// `reverse-base`
    pub binary: String,
    /// `reverse_base`
    pub module: String,
    /// `ReverseBase`
    pub type_name: String,
}

impl TaskNames {
    /// Only the letters and digits of `name` are kept, so it cannot inject markup or code.
    pub fn new(name: &str) -> Result<Self> {
        let words = split_words(&name.replace(['\'', '’'], ""));
        let binary = words.join("-").to_lowercase();
        ensure!(
            is_identifier(&binary) && !contains_word(RESERVED_TASK_NAMES, &binary),
            "the task name must be ASCII, begin with a letter and not be reserved, got {}: pass \
             another with --name",
            quote_text(name)
        );
        Ok(Self {
            title: words.iter().map(|word| capitalize_word(word)).join(" "),
            module: binary.replace('-', "_"),
            type_name: binary.split('-').map(capitalize_word).collect(),
            binary,
        })
    }
}

/// Converts a Perl variable to snake case: `$maxValue` becomes `max_value`.
pub fn derive_parameter_name(variable: &str) -> Result<String> {
    let mut name = split_words(variable).join("_").to_lowercase();
    if contains_word(KEYWORDS, &name) {
        name += "_value";
    }
    ensure!(
        is_identifier(&name),
        "input_vars: a name must be ASCII and begin with a letter, got {}",
        quote_text(variable)
    );
    Ok(name)
}

/// Splits at punctuation, and between a lower-case and an upper-case letter.
fn split_words(text: &str) -> Vec<String> {
    let mut spaced_text = String::new();
    for character in text.chars() {
        if character.is_uppercase() && spaced_text.ends_with(char::is_lowercase) {
            spaced_text.push(' ');
        }
        spaced_text.push(if character.is_alphanumeric() { character } else { ' ' });
    }
    spaced_text.split_whitespace().map(str::to_owned).collect()
}

fn is_identifier(name: &str) -> bool {
    name.is_ascii() && name.starts_with(char::is_alphabetic) && !contains_word(KEYWORDS, name)
}

fn contains_word(list: &str, word: &str) -> bool {
    list.split_whitespace().contains(word)
}

/// `word` must be ASCII and not empty.
fn capitalize_word(word: &str) -> String {
    word[..1].to_uppercase() + &word[1..]
}
