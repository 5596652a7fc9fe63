//! The table of languages.

use std::fmt;
use std::path::Path;

use super::source::read_first_line;

/// A language whose files can be run.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each variant is the name of its language")]
pub enum Language {
    Perl,
    Raku,
    Python,
    JavaScript,
    Rust,
    C,
    Cpp,
    Go,
    Java,
    /// An executable Java archive.
    Jar,
}

struct Row {
    language: Language,
    name: &'static str,
    extensions: &'static [&'static str],
    /// The interpreter or the compiler. A shebang line may use any of these names.
    commands: &'static [&'static str],
    /// The function host, followed by the scripts that it loads.
    host_scripts: &'static [Script],
}

/// A file of src/runner/hosts.
#[derive(Clone, Copy)]
pub(super) struct Script {
    pub file_name: &'static str,
    pub text: &'static str,
}

macro_rules! include_script {
    ($file_name:literal) => {
        Script { file_name: $file_name, text: include_str!(concat!("hosts/", $file_name)) }
    };
}

impl Script {
    pub const PERL_SEED: Self = include_script!("StonesSeed.pm");
    pub const RAKU_SEED: Self = include_script!("seed.raku");
    pub const PYTHON_SEED: Self = include_script!("sitecustomize.py");
    pub const JAVASCRIPT_SEED: Self = include_script!("seed.cjs");
    pub const RUST_HOST: Self = include_script!("host.rs");
}

static TABLE: [Row; 10] = [
    Row {
        language: Language::Perl,
        name: "Perl",
        extensions: &["pl", "pm", "perl"],
        commands: &["perl"],
        host_scripts: &[include_script!("host.pl"), include_script!("calls.pl")],
    },
    Row {
        language: Language::Raku,
        name: "Raku",
        extensions: &["raku", "rakumod", "p6", "pl6"],
        commands: &["raku", "rakudo", "perl6"],
        host_scripts: &[include_script!("host.raku"), include_script!("calls.raku")],
    },
    Row {
        language: Language::Python,
        name: "Python",
        extensions: &["py"],
        commands: &["python3", "python"],
        host_scripts: &[include_script!("host.py")],
    },
    Row {
        language: Language::JavaScript,
        name: "JavaScript",
        extensions: &["js", "cjs", "mjs"],
        commands: &["node", "nodejs"],
        host_scripts: &[include_script!("host.cjs")],
    },
    Row {
        language: Language::Rust,
        name: "Rust",
        extensions: &["rs"],
        commands: &["rustc"],
        host_scripts: &[Script::RUST_HOST],
    },
    Row {
        language: Language::C,
        name: "C",
        extensions: &["c"],
        commands: &["cc"],
        host_scripts: &[],
    },
    Row {
        language: Language::Cpp,
        name: "C++",
        extensions: &["cpp", "cc", "cxx"],
        commands: &["c++"],
        host_scripts: &[],
    },
    Row {
        language: Language::Go,
        name: "Go",
        extensions: &["go"],
        commands: &["go"],
        host_scripts: &[],
    },
    Row {
        language: Language::Jar,
        name: "Java",
        extensions: &["jar"],
        commands: &["java"],
        host_scripts: &[],
    },
    Row {
        language: Language::Java,
        name: "Java",
        extensions: &["java"],
        commands: &["javac"],
        host_scripts: &[],
    },
];

impl Language {
    /// Detects the language of a file by its extension, or else by its shebang line.
    pub fn detect(path: &Path) -> Option<Self> {
        let from_shebang = || {
            let first_line = read_first_line(path).ok()?;
            Self::from_command(parse_shebang(&String::from_utf8_lossy(&first_line))?)
        };
        match Self::from_extension(path) {
            // Raku was called Perl 6, and its files were often named `.pl`.
            Some(Self::Perl) if from_shebang() == Some(Self::Raku) => Some(Self::Raku),
            None => from_shebang().filter(|language| language.has_function_host()),
            language => language,
        }
    }

    /// Looks up the extension of `path`, in any letter case.
    pub fn from_extension(path: &Path) -> Option<Self> {
        let extension = path.extension()?.to_str()?.to_ascii_lowercase();
        let row = TABLE.iter().find(|row| row.extensions.contains(&extension.as_str()))?;
        Some(row.language)
    }

    /// Looks up an interpreter or a compiler. Its name may end in a version: `python3.13`.
    pub(crate) fn from_command(command: &str) -> Option<Self> {
        let find_language = |name| TABLE.iter().find(|row| row.commands.contains(&name));
        let unversioned =
            command.trim_end_matches(|last: char| last.is_ascii_digit() || last == '.');
        Some(find_language(command).or_else(|| find_language(unversioned))?.language)
    }

    /// Returns whether the functions of a file can be called directly.
    pub fn has_function_host(self) -> bool {
        !self.get_host_scripts().is_empty()
    }

    pub(super) fn get_command(self) -> &'static str {
        self.get_row().commands[0]
    }

    pub(super) fn get_host_scripts(self) -> &'static [Script] {
        self.get_row().host_scripts
    }

    fn get_row(self) -> &'static Row {
        TABLE.iter().find(|row| row.language == self).expect("every language has a row")
    }
}

impl fmt::Display for Language {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.pad(self.get_row().name)
    }
}

/// Returns the name of the interpreter in a shebang line, without its directory.
pub fn parse_shebang(line: &str) -> Option<&str> {
    let tokens = line.strip_prefix("#!")?.split_whitespace();
    let mut names = tokens.filter_map(|token| token.rsplit('/').next());
    names.find(|name| *name != "env" && !name.starts_with('-'))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn finds_language_of_shebang_line() {
        let cases = [
            ("#!/usr/bin/perl -w", Some(Language::Perl)),
            ("#!/usr/bin/perl5.36.0", Some(Language::Perl)),
            ("#! /usr/bin/env perl6", Some(Language::Raku)),
            ("#!/usr/bin/env -S python3.13 -u\r\n", Some(Language::Python)),
            ("#!/bin/sh", None),
            ("# perl", None),
        ];
        for (line, expected) in cases {
            assert_eq!(parse_shebang(line).and_then(Language::from_command), expected, "{line}");
        }
    }
}
