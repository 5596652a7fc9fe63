//! Removing the organiser's directories from text that is shown to the class.

use std::cmp::Reverse;
use std::env;
use std::path::{Path, PathBuf};

use itertools::Itertools;

use crate::process::{Program, list_system_paths};

/// Makes each absolute path under one of its directories relative to that directory.
#[derive(Debug, Default)]
pub struct Redactor {
    /// Longest first, so that a path loses as much as possible.
    directories: Vec<String>,
}

impl Redactor {
    /// Creates a redactor that keeps the absolute `paths` distinct. Those under the current
    /// directory become relative to it, so that they remain valid arguments.
    pub fn from_argument_paths(paths: &[PathBuf]) -> Self {
        let current_directory = env::current_dir().ok();
        let mut directories = Vec::from_iter(current_directory.clone());
        for same_name_paths in paths.iter().into_group_map_by(|path| path.file_name()).values() {
            let contains_all =
                |directory: &&Path| same_name_paths.iter().all(|path| path.starts_with(directory));
            directories.extend(
                same_name_paths[0].ancestors().skip(1).find(contains_all).map(Path::to_owned),
            );
        }
        directories.retain(|directory| directory.parent().is_some());

        let mut redactor = Self::default();
        for directory in &directories {
            let is_nested =
                directories.iter().any(|other| other != directory && directory.starts_with(other));
            if !is_nested || Some(directory) == current_directory.as_ref() {
                redactor.add_directory(directory);
            }
        }
        // Paths whose only common ancestor is the root directory are not yet covered.
        let is_covered =
            |path: &PathBuf| directories.iter().any(|directory| path.starts_with(directory));
        redactor.add_parents(&paths.iter().filter(|path| !is_covered(path)).cloned().collect_vec());
        redactor
    }

    /// Adds `directory` under both its names: an interpreter may resolve symbolic links.
    pub fn add_directory(&mut self, directory: &Path) {
        let normalized_directory: PathBuf = directory.components().collect();
        for path in [directory.canonicalize().ok(), Some(normalized_directory)].iter().flatten() {
            let text = path.to_string_lossy().into_owned();
            if path.parent().is_some() && !self.directories.contains(&text) {
                self.directories.push(text);
            }
        }
        self.directories.sort_by_key(|directory| Reverse(directory.len()));
    }

    pub fn add_parents(&mut self, paths: &[PathBuf]) {
        for parent in paths.iter().filter_map(|path| path.parent()) {
            self.add_directory(parent);
        }
    }

    /// Adds what a stack trace of `program` can mention, such as a toolchain in a home directory.
    pub fn add_program(&mut self, program: &Program) {
        let system_paths = list_system_paths();
        let mut paths = program.readable_paths.clone();
        paths.retain(|path| !system_paths.iter().any(|system_path| path.starts_with(system_path)));
        self.add_parents(&paths);
        if let Some(home_directory) = env::home_dir() {
            self.add_directory(&home_directory);
        }
    }

    pub fn redact_text(&self, text: &str) -> String {
        let mut text = text.to_owned();
        for directory in &self.directories {
            text = remove_directory(&text, directory);
        }
        text
    }

    /// Also shortens an argument that is an absolute path under no known directory.
    pub fn redact_argument(&self, argument: &str) -> String {
        let text = self.redact_text(argument);
        match Path::new(&text).file_name() {
            Some(file_name) if Path::new(&text).is_absolute() => file_name.to_string_lossy().into(),
            _ => text,
        }
    }
}

/// Replaces `directory/name` with `name`, and `directory` alone with `.`.
fn remove_directory(text: &str, directory: &str) -> String {
    let is_name_character =
        |character: char| character.is_alphanumeric() || "_-".contains(character);
    let mut redacted = String::new();
    let mut rest = text;
    while let Some((before, after)) = rest.split_once(directory) {
        redacted.push_str(before);
        rest = after;
        // In `-I/home`, the letter is an option and not the end of a longer path.
        let follows_option = before.trim_end_matches(char::is_alphabetic).ends_with(" -");
        let follows_name = before.ends_with(is_name_character) && !follows_option;
        if follows_name || after.starts_with(is_name_character) {
            redacted.push_str(directory);
        } else if let Some(relative_path) = after.strip_prefix('/') {
            rest = relative_path;
        } else {
            redacted.push('.');
        }
    }
    redacted + rest
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn removes_only_whole_directory() {
        let cases = [
            ("died at /home/jo/bot.pl line 1", "died at bot.pl line 1"),
            ("file:///home/jo/a.js, /home/jo/lib/b.js", "file://a.js, lib/b.js"),
            ("-cp /home/jo Main", "-cp . Main"),
            ("perl -I/home/jo/lib", "perl -Ilib"),
            ("/home/joe/bot.pl", "/home/joe/bot.pl"),
            ("/mnt/home/jo/bot.pl", "/mnt/home/jo/bot.pl"),
        ];
        for (text, expected) in cases {
            assert_eq!(remove_directory(text, "/home/jo"), expected, "{text}");
        }
    }
}
