//! A style: a named implementation that carries its own source text.

use itertools::Itertools;

use crate::text::quote_text;
pub use crate::timing::Timing;

/// One way to solve a puzzle or to play a game. Each has its own source file.
#[derive(Clone, Copy, Debug)]
pub struct Style<T> {
    pub(crate) module_name: &'static str,
    /// The text of the style's source file. Any tuned code that it runs is in another file.
    pub source: &'static str,
    pub(crate) implementation: T,
}

/// Builds a [`Style`] from the name of a module beside the calling file, and its implementation.
macro_rules! style {
    ($module:ident, $implementation:expr) => {
        $crate::style::Style {
            module_name: stringify!($module),
            source: include_str!(concat!(stringify!($module), ".rs")),
            implementation: $implementation,
        }
    };
}
pub(crate) use style;

impl<T> Style<T> {
    /// Returns the name that selects the style, such as `three-digits`.
    pub fn name(&self) -> String {
        self.module_name.replace('_', "-")
    }

    /// Returns the one-line summary, which is the first line of the source file.
    pub fn idea(&self) -> &'static str {
        let first_line = self.source.lines().next().unwrap_or_default();
        first_line.trim_prefix("//! ")
    }

    /// Counts the source lines that are neither blank nor comments.
    pub fn lines_of_code(&self) -> usize {
        let lines = self.source.lines().map(str::trim);
        lines.filter(|line| !line.is_empty() && !line.starts_with("//")).count()
    }

    /// Drops the implementation, so that solvers and strategies fit in one list.
    pub(crate) fn erase_implementation(&self) -> Style<()> {
        Style { module_name: self.module_name, source: self.source, implementation: () }
    }
}

/// The error of [`find`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("unknown name {}: choose from {}", quote_text(name), known_names.join(", "))]
pub struct UnknownStyleError {
    /// The name that was looked up.
    pub name: String,
    /// The names of all the styles that were searched.
    pub known_names: Vec<String>,
}

/// Finds a style by name, ignoring letter case.
///
/// # Errors
/// If none of `styles` has that name.
pub fn find<'a, T>(styles: &'a [Style<T>], name: &str) -> Result<&'a Style<T>, UnknownStyleError> {
    let module_name = name.trim().to_lowercase().replace('-', "_");
    match styles.iter().find(|style| style.module_name == module_name) {
        Some(style) => Ok(style),
        None => Err(UnknownStyleError {
            name: name.to_owned(),
            known_names: styles.iter().map(Style::name).unique().collect(),
        }),
    }
}
