//! What holds for the whole project: conventions, docs, the exercise runner and the layout.

#[path = "../common/mod.rs"]
mod common;

mod conventions;
mod docs;
mod exercises;
mod layout;

use std::fs;
use std::path::{Path, PathBuf};

/// Resolves a path that is relative to the project's root.
fn resolve_path(path: impl AsRef<Path>) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(path)
}

fn read_file(path: impl AsRef<Path>) -> String {
    fs::read_to_string(resolve_path(path)).unwrap()
}

fn list_directory(directory: impl AsRef<Path>) -> Vec<PathBuf> {
    let entries = fs::read_dir(resolve_path(directory)).unwrap();
    entries.map(|entry| entry.unwrap().path()).collect()
}

/// Lists the files with `extension` at any depth.
fn find_files(directory: impl AsRef<Path>, extension: &str) -> Vec<PathBuf> {
    let mut files = Vec::new();
    for path in list_directory(directory) {
        if path.is_dir() {
            files.extend(find_files(path, extension));
        } else if path.extension().is_some_and(|actual| actual == extension) {
            files.push(path);
        }
    }
    files
}

/// Returns the first group of each match of `pattern`, in which `.` also matches a newline.
fn extract_captures(pattern: &str, text: &str) -> Vec<String> {
    let regex = regex::bytes::Regex::new(&format!("(?s-u){pattern}")).unwrap();
    let matches = regex.captures_iter(text.as_bytes());
    matches.map(|groups| String::from_utf8_lossy(&groups[1]).into_owned()).collect()
}
