//! The copy of a Raku file that hosts/host.raku loads.
//!
//! Raku's subs are lexical, so the copy starts with a statement that hands its scope to the host.
//! The host does not insert it, since compiling a regex would slow down its every start.

use std::sync::LazyLock;

use regex::bytes::Regex;

const EXPOSE_SCOPE: &str = "$file-scope = MY::;";

/// The statements that must stay ahead: the language version, and a `unit` package declaration.
static PROLOGUE: LazyLock<Regex> = LazyLock::new(|| {
    Regex::new(r"(?m-u)^[ \t]*(use\s+v6|unit\s+(module|package|class))[^;\n]*;").expect("is valid")
});

/// Inserts the statement without changing any line number.
pub fn insert_scope_statement(source: &[u8]) -> String {
    let offset = PROLOGUE.find_iter(source).take(2).last().map_or(0, |statement| statement.end());
    let (prologue, body) = source.split_at(offset);
    String::from_utf8_lossy(&[prologue, EXPOSE_SCOPE.as_bytes(), body].concat()).into_owned()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn inserts_statement_after_version_and_package() {
        let cases = [
            ("sub f {}", "^sub f {}"),
            ("# use v6;\nuse v6.d;\nsub f {}", "# use v6;\nuse v6.d;^\nsub f {}"),
            ("use v6;\nunit module Bot;", "use v6;\nunit module Bot;^"),
            ("unit sub MAIN($n);", "^unit sub MAIN($n);"),
        ];
        for (source, expected) in cases {
            let actual = insert_scope_statement(source.as_bytes()).replace(EXPOSE_SCOPE, "^");
            assert_eq!(actual, expected, "{source}");
        }
    }
}
