//! Reducing an entry's stderr to the lines that explain its fault.

use std::sync::LazyLock;

use itertools::Itertools;
use regex::Regex;

use crate::text::truncate_text;

const MAX_LINE_CHARACTERS: usize = 200;

/// What an interpreter or a function host prints about itself. In a short excerpt, it would
/// displace the error and the entry's own line.
static RUNTIME_DETAIL: LazyLock<Regex> = LazyLock::new(|| {
    let patterns = [
        // A stack frame of node, with the properties of the error if they follow it.
        r"^ +at.*([ (]node:|/host\.cjs:).*\{\n(  .*\n)*\}\n",
        r"^ +at.*([ (]node:|/host\.cjs:).*\n",
        // The line of node's own source that threw the error, and a caret under it.
        r"^node:.*\n.*\n *\^+\n",
        r"^Node\.js v.*\n",
        // A stack frame of Python, with its source lines.
        r#"^  File "(<frozen .*|.*/lib/python.*|.*/host\.py)", line .*\n(    .*\n)*"#,
        // A stack frame of Raku.
        r"^  in .* at .*/(host|seed)\.raku line .*\n",
    ];
    Regex::new(&format!("(?m){}", patterns.join("|"))).expect("the pattern is valid")
});

/// How each language reports a module or a header that it cannot read.
static MISSING_MODULE: LazyLock<Regex> = LazyLock::new(|| {
    let patterns = [
        "No module named",
        "Cannot find module",
        r"Can't locate [^ ]+ in @INC",
        r"Could not find [^ ]+ in",
        "file not found for module",
        r"\.h(pp)?: (No such file|Permission denied)",
    ];
    Regex::new(&patterns.join("|")).expect("the pattern is valid")
});

/// Must precede redaction, since it recognizes a stack frame by its absolute path.
pub fn remove_runtime_details(stderr: &str) -> String {
    RUNTIME_DETAIL.replace_all(&format!("{stderr}\n"), "").into_owned()
}

/// Removes blank lines, and truncates long ones.
pub fn shorten_lines(text: &str) -> String {
    let lines = text.lines().filter(|line| !line.trim().is_empty());
    lines.map(|line| truncate_text(line, MAX_LINE_CHARACTERS)).join("\n")
}

pub fn reports_missing_module(text: &str) -> bool {
    MISSING_MODULE.is_match(text)
}
