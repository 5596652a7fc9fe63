//! Disclosing which code an entry runs.

use std::fmt;
use std::path::Path;

use serde::Serialize;

use super::error::format_name_list;
use super::format::{get_file_stem, split_words};

/// The code that an external entry runs. Control characters are escaped.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct EntrySource {
    /// A relative path, which continues inside an archive, or `cmd:COMMAND`. If no file of a
    /// submission could be selected, it is the path of the submission.
    pub file: String,
    /// The function that plays, unless the entry is a program or did not load.
    pub function: Option<String>,
    /// The files of its submission that could also have been the entry, relative to it.
    pub other_files: Vec<String>,
}

impl EntrySource {
    /// Returns whether `name` identifies the file and the function, as `take_dice` does in dice.pl.
    pub fn is_identified_by(&self, name: &str) -> bool {
        let stem = get_file_stem(Path::new(&self.file));
        let has_same_name = match &self.function {
            Some(function) => function == name && split_words(name).ends_with(&split_words(&stem)),
            None => stem == name || self.file.strip_prefix("cmd:") == Some(name),
        };
        has_same_name && self.other_files.is_empty()
    }
}

impl fmt::Display for EntrySource {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        write!(formatter, "{}", self.file)?;
        if let Some(function) = &self.function {
            write!(formatter, ":{function}")?;
        }
        if !self.other_files.is_empty() {
            write!(formatter, " (not selected: {})", format_name_list(&self.other_files))?;
        }
        Ok(())
    }
}
