//! Distinguishing entries that have the same name.

use std::collections::HashSet;
use std::path::{Component, Path, PathBuf};

use itertools::Itertools;

use super::Entry;
use crate::text::escape_control_characters;

/// Appends to each shared name the part of its path that differs, and if necessary a number.
/// `entries` must be sorted by name.
pub fn assign_unique_names(entries: &mut [Entry]) {
    let mut assigned_names = HashSet::new();
    for group in entries.chunk_by_mut(|left, right| left.name == right.name) {
        let is_shared = group.len() > 1;
        let paths = group.iter().filter_map(get_absolute_source_path).collect_vec();
        for entry in group {
            let mut label = entry.name.clone();
            if is_shared && let Some(path) = get_absolute_source_path(entry) {
                let part = find_distinct_part(&path, &paths);
                label += &format!(" ({})", escape_control_characters(&part.to_string_lossy()));
            }
            entry.unique_name.clone_from(&label);
            for number in 2.. {
                if assigned_names.insert(entry.unique_name.clone()) {
                    break;
                }
                entry.unique_name = format!("{label} #{number}");
            }
        }
    }
}

/// Returns `None` for a built-in strategy or a command.
fn get_absolute_source_path(entry: &Entry) -> Option<PathBuf> {
    // An entry that has a source path uses no other path.
    entry.source_path.as_ref().and(entry.used_paths.first().cloned())
}

/// Returns the components of `path` from the first that differs from one of `paths` to the first
/// that differs from them all. If no path differs, returns the file name.
fn find_distinct_part(path: &Path, paths: &[PathBuf]) -> PathBuf {
    let components = path.components().collect_vec();
    let count_shared_components = |other_path: &PathBuf| {
        let pairs = path.components().zip(other_path.components());
        pairs.take_while(|(left, right)| left == right).count()
    };
    let last_index = components.len().saturating_sub(1);
    let other_paths = paths.iter().filter(|other_path| *other_path != path);
    let mismatch_indexes =
        other_paths.map(count_shared_components).map(|count| count.min(last_index));
    let start_index = mismatch_indexes.clone().min().unwrap_or(last_index);
    let end_index = mismatch_indexes.max().unwrap_or(last_index);

    let mut part = components[start_index..=end_index].to_vec();
    part.retain(|component| matches!(component, Component::Normal(_) | Component::ParentDir));
    // A long part would reveal the organiser's directories.
    if part.len() > 2 {
        part.drain(1..part.len() - 1);
        part.insert(1, Component::Normal("...".as_ref()));
    }
    part.iter().collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn finds_part_of_path_that_differs() {
        let cases = [
            ("/in/a.pl /in/b.pl", "a.pl b.pl"),
            ("/club/alice/python/ch-2.py /club/bob/python/ch-2.py", "alice bob"),
            ("/a/x/f.py /a/y/f.py /b/x/f.py", "a/x a/y b"),
            ("/a/b/c/x.py /a/b/c/x.pl /d/x.py", "a/.../x.py a/.../x.pl d"),
            ("/in/a.pl /in/a.pl", "a.pl a.pl"),
        ];
        for (line, expected) in cases {
            let paths = line.split(' ').map(PathBuf::from).collect_vec();
            let parts = paths.iter().map(|path| find_distinct_part(path, &paths));
            let actual = parts.map(|part| part.display().to_string()).join(" ");
            assert_eq!(actual, expected, "{line}");
        }
    }
}
