//! The entries of a contest, loaded from the organiser's arguments.

use std::ffi::OsStr;
use std::fs;
use std::path::{Path, PathBuf};

use itertools::Itertools;

use super::EntryConfig;
use super::entry::{
    Entry, EntryFormat, EntryKind, FieldError, Loader, Redactor, Roster, SkippedPath,
    assign_unique_names,
};
use crate::parallel;
use crate::process::{self, SandboxConfig};

/// The entries of a contest.
#[derive(Debug, Default)]
pub struct Field {
    /// Sorted, so that the results do not depend on the order of the arguments.
    pub(crate) entries: Vec<Entry>,
    /// What a directory contained besides entries.
    pub skipped_paths: Vec<SkippedPath>,
    /// The unredacted path of each of `skipped_paths`.
    pub(crate) skipped_files: Vec<PathBuf>,
    redactor: Redactor,
}

impl Field {
    /// Calls [`Self::gather_with_config`] with the default limits and the sandbox.
    ///
    /// # Errors
    /// As [`Self::gather_with_config`].
    pub fn gather(arguments: &[impl AsRef<OsStr>]) -> Result<Self, FieldError> {
        Self::gather_with_config(arguments, &EntryConfig::default())
    }

    /// Loads the entries that `arguments` name: built-in strategies, files, `FILE:FUNCTION`,
    /// directories, `cmd:COMMAND` and `NAME=ENTRY`. With no arguments, the field is every built-in
    /// strategy.
    ///
    /// Files are compiled and inspected in parallel, in the sandbox of `config`. An entry that
    /// does not compile or load stays in the field, and is disqualified when the contest runs.
    ///
    /// # Errors
    /// If an argument names no entry, a toolchain is missing, or the sandbox is unavailable
    /// or cannot keep the entries' files apart.
    pub fn gather_with_config(
        arguments: &[impl AsRef<OsStr>],
        config: &EntryConfig,
    ) -> Result<Self, FieldError> {
        Self::load(&arguments.iter().map(AsRef::as_ref).collect_vec(), config)
    }

    fn load(arguments: &[&OsStr], config: &EntryConfig) -> Result<Self, FieldError> {
        let roster = Roster::parse(arguments)?;
        let loader = Loader::new(config);
        let load_entry = |descriptor| Entry::load(descriptor, &loader, &roster.redactor);
        let mut entries = Vec::new();
        if roster.has_external_entries() {
            config.build_sandbox().check_support()?;
            parallel::map_in_order(
                roster.descriptors.iter(),
                parallel::get_core_count(),
                |descriptor, _thread_index| load_entry(descriptor),
                |entry| entry.map(|entry| entries.push(entry)),
            )?;
        } else {
            // Starting threads would take longer than a contest of built-in strategies.
            entries = roster.descriptors.iter().map(load_entry).try_collect()?;
        }
        entries.sort_by_cached_key(|entry| (entry.name.clone(), entry.source_path.clone()));
        assign_unique_names(&mut entries);

        let field = Self {
            entries,
            skipped_paths: roster.skipped_paths,
            skipped_files: roster.skipped_files,
            redactor: roster.redactor,
        };
        field.check_isolation(config.build_sandbox())?;
        Ok(field)
    }

    /// Returns whether `path` is a file in a format that can be an entry.
    pub fn is_entry_file(path: &Path) -> bool {
        path.is_file() && EntryFormat::detect(path).is_ok()
    }

    /// Lists the organiser's files that the entries use, including those in their directories.
    pub fn list_used_files(&self) -> Vec<PathBuf> {
        let mut files = Vec::new();
        let mut paths =
            self.entries.iter().flat_map(|entry| entry.used_paths.clone()).collect_vec();
        while let Some(path) = paths.pop() {
            let Ok(children) = fs::read_dir(&path) else {
                files.push(path);
                continue;
            };
            // Following a link to a directory could lead to a cycle.
            for child_path in children.flatten().map(|child| child.path()) {
                if child_path.is_symlink() {
                    files.push(child_path);
                } else {
                    paths.push(child_path);
                }
            }
        }
        files
    }

    /// Removes the organiser's directories from the absolute paths in an argument.
    pub fn redact_paths(&self, argument: &str) -> String {
        self.redactor.redact_argument(argument)
    }

    pub(crate) fn has_external_entries(&self) -> bool {
        self.entries.iter().any(|entry| matches!(entry.kind, EntryKind::External(_)))
    }

    /// Fails if the sandbox is unavailable, or would let an entry read another one's source.
    pub(crate) fn check_isolation(&self, sandbox: SandboxConfig) -> Result<(), FieldError> {
        if !self.has_external_entries() {
            return Ok(());
        }
        sandbox.check_support()?;
        if !sandbox.is_enforced {
            return Ok(());
        }

        let mut readable_paths = process::list_system_paths();
        for entry in &self.entries {
            if let EntryKind::External(program) = &entry.kind {
                readable_paths.extend(program.readable_paths.iter().cloned());
            }
        }
        let real_paths = readable_paths.iter().unique().filter_map(|path| path.canonicalize().ok());
        let readable_directories = real_paths.filter(|path| path.is_dir()).collect_vec();

        for path in self.entries.iter().filter_map(|entry| entry.source_path.as_ref()) {
            let real_path = path.canonicalize().map_err(FieldError::from_io(path))?;
            let contains_entry = |directory: &&PathBuf| real_path.starts_with(directory);
            if let Some(directory) = readable_directories.iter().find(contains_entry) {
                return Err(FieldError::NotIsolated {
                    path: path.clone(),
                    directory: directory.clone(),
                });
            }
        }
        Ok(())
    }
}
