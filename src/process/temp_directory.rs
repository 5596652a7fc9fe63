//! Temporary directories whose contents are untrusted: of any size, depth and permissions.

use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};
use std::time::Duration;
use std::{env, fs, thread};

use super::{ProcessError, os};

/// What each file and directory counts as at least, so that a size limit also bounds their number.
const MIN_FILE_BYTES: u64 = 16 << 10;

/// A killed process may still complete one system call, so a removal can fail at first.
const MAX_REMOVAL_ATTEMPTS: usize = 5;
const REMOVAL_RETRY_DELAY: Duration = Duration::from_millis(10);

/// A directory that only the current user can access, and that is removed on drop.
#[derive(Debug)]
pub struct TempDirectory {
    path: PathBuf,
}

impl TempDirectory {
    /// Creates a directory in the system's temporary directory.
    ///
    /// # Errors
    /// If the directory cannot be created.
    pub fn new() -> Result<Self, ProcessError> {
        Self::create().map_err(|source| ProcessError::System {
            operation: format!("create a temporary directory in {}", env::temp_dir().display()),
            source,
        })
    }

    fn create() -> io::Result<Self> {
        let directory = Self { path: tempfile::TempDir::with_prefix("stones-")?.keep() };
        os::grant_owner_access(&directory.path)?;
        Ok(directory)
    }

    /// Returns the absolute path.
    pub fn get_path(&self) -> &Path {
        &self.path
    }
}

impl Drop for TempDirectory {
    fn drop(&mut self) {
        for _ in 0..MAX_REMOVAL_ATTEMPTS {
            if remove_tree(&self.path).is_ok() || !self.path.exists() {
                return;
            }
            thread::sleep(REMOVAL_RETRY_DELAY);
        }
    }
}

/// Removes `root` and its contents, without following symbolic links.
///
/// `fs::remove_dir_all` needs a file descriptor for each level, and read permission. This moves
/// each subdirectory up into `root` before it empties it, so that no path is ever long.
fn remove_tree(root: &Path) -> io::Result<()> {
    if fs::remove_dir(root).is_ok() {
        return Ok(());
    }
    let mut free_paths = (0u64..)
        .map(|number| root.join(number.to_string()))
        .filter(|path| path.symlink_metadata().is_err());
    let mut pending_directories = remove_files(root)?;
    while let Some(directory) = pending_directories.pop() {
        for (subdirectory, new_path) in remove_files(&directory)?.iter().zip(&mut free_paths) {
            // Moving a directory rewrites its `..` entry, which requires write permission.
            os::grant_owner_access(subdirectory)?;
            fs::rename(subdirectory, &new_path)?;
            pending_directories.push(new_path);
        }
        fs::remove_dir(directory)?;
    }
    fs::remove_dir(root)
}

/// Removes all entries of `directory` except its subdirectories, which it returns.
fn remove_files(directory: &Path) -> io::Result<Vec<PathBuf>> {
    os::grant_owner_access(directory)?;
    let mut subdirectories = Vec::new();
    for entry in fs::read_dir(directory)? {
        let entry = entry?;
        if entry.file_type()?.is_dir() {
            subdirectories.push(entry.path());
        } else {
            fs::remove_file(entry.path())?;
        }
    }
    Ok(subdirectories)
}

/// Returns whether the files under `roots` occupy more than `max_bytes` in total. A tree that is
/// too deep for its paths to be opened could hide any amount, so it exceeds every limit.
pub(super) fn exceeds_disk_usage(roots: &[PathBuf], max_bytes: u64) -> bool {
    let mut pending_directories = roots.to_vec();
    let mut total_bytes = 0u64;
    while let Some(directory) = pending_directories.pop() {
        let entries = match os::grant_owner_access(&directory).and_then(|()| directory.read_dir()) {
            Ok(entries) => entries,
            Err(error) if error.kind() == ErrorKind::InvalidFilename => return true,
            // The running process has removed or replaced it.
            Err(_) => continue,
        };
        for entry in entries.flatten() {
            let Ok(metadata) = entry.metadata() else { continue };
            let file_bytes = metadata.len().max(os::get_allocated_bytes(&metadata));
            total_bytes = total_bytes.saturating_add(file_bytes.max(MIN_FILE_BYTES));
            if total_bytes > max_bytes {
                return true;
            }
            if metadata.is_dir() {
                pending_directories.push(entry.path());
            }
        }
    }
    false
}
