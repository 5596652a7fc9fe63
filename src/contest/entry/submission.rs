//! The files of a submission: an archive, or a student's directory.

use std::path::{Path, PathBuf};

use itertools::Itertools;

use super::archive::{ExtractionError, Extractor, list_files};
use super::candidate::{Rank, list_candidates};
use super::format::{ArchiveFormat, EntryFormat, FormatError};
use super::roster::Target;

/// Returns whether `directory` has a file that could be an entry. An unreadable directory counts,
/// so that its error is reported as that entry's fault.
pub fn contains_entry_file(directory: &Path) -> bool {
    let Ok(names) = list_files(directory) else { return true };
    names
        .iter()
        .any(|name| EntryFormat::detect(&directory.join(name)) != Err(FormatError::Unsupported))
}

/// Returns the archive that holds the files of `target`, or `None` if its directory does.
///
/// A learning platform puts each upload in a directory of its own, even if it is an archive.
pub fn find_archive(target: &Target) -> Result<Option<PathBuf>, ExtractionError> {
    if target.format.is_some() {
        return Ok(Some(target.path.clone()));
    }
    let paths = list_files(&target.path)?.iter().map(|name| target.path.join(name)).collect_vec();
    let mut candidates = list_candidates(&paths, &target.path, &target.get_stem());
    if candidates.iter().any(|candidate| candidate.rank != Rank::Supporting) {
        candidates.retain(|candidate| candidate.rank != Rank::Supporting);
    }
    Ok(match &candidates[..] {
        [file] if matches!(file.format, Some(EntryFormat::Archive(_))) => Some(file.path.clone()),
        _ => None,
    })
}

/// Copies the files of an archive or a directory, and returns the paths of the copies.
pub fn extract_files(
    path: &Path,
    output_directory: &Path,
) -> Result<Vec<PathBuf>, ExtractionError> {
    let mut extractor = Extractor::new(output_directory);
    match ArchiveFormat::from_path(path) {
        Some(format) if path.is_file() => extractor.extract_archive(path, format)?,
        _ => extractor.copy_directory(path)?,
    }
    Ok(extractor.paths.into_iter().unique().collect())
}
