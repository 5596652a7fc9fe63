//! Loading one entry. docs/entries.md describes the kinds of entry.
//!
//! `roster` turns the arguments into descriptors without running anything. `loader` turns a
//! descriptor into a program, and runs an entry's code only in the sandbox.

mod archive;
mod candidate;
mod command;
mod error;
mod excerpt;
mod format;
mod function;
mod loader;
mod naming;
mod outline;
mod probe;
mod redaction;
mod roster;
mod selection;
mod source;
mod submission;

use std::path::{Path, PathBuf};

pub use self::error::FieldError;
use self::error::LoadError;
pub use self::format::EntryFormat;
use self::loader::LoadedEntry;
pub use self::loader::Loader;
pub use self::naming::assign_unique_names;
pub use self::redaction::Redactor;
use self::roster::{Descriptor, Origin};
pub use self::roster::{Roster, SkippedPath};
pub use self::source::EntrySource;
use super::{Fault, hint};
use crate::process::{Program, interrupt};
use crate::stones::Strategy;
use crate::style::Style;
use crate::text::escape_control_characters;

#[derive(Debug)]
pub struct Entry {
    /// Independent of the other entries and of the organiser's directories.
    pub name: String,
    /// The name, made unique in its contest.
    pub unique_name: String,
    /// The file, the archive or the directory that it was loaded from.
    pub source_path: Option<PathBuf>,
    /// The source path, or the files and directories that its command names.
    pub used_paths: Vec<PathBuf>,
    /// `None` for a built-in strategy.
    pub source: Option<EntrySource>,
    pub kind: EntryKind,
    /// Whether it is one source file, which cannot read the files beside it.
    is_single_file: bool,
    redactor: Redactor,
    /// Owns the program's temporary files, which are removed on drop.
    _loaded_entry: Option<LoadedEntry>,
}

#[derive(Debug)]
pub enum EntryKind {
    BuiltIn(&'static Style<Strategy>),
    External(Program),
    /// It cannot be run, for this reason. That disqualifies it, and the contest goes on.
    LoadFailed(String),
}

impl Entry {
    pub fn from_strategy(strategy: &'static Style<Strategy>) -> Self {
        Self::new(&strategy.name(), EntryKind::BuiltIn(strategy))
    }

    fn new(name: &str, kind: EntryKind) -> Self {
        let name = escape_control_characters(name);
        Self {
            unique_name: name.clone(),
            name,
            source_path: None,
            used_paths: Vec::new(),
            source: None,
            kind,
            is_single_file: false,
            redactor: Redactor::default(),
            _loaded_entry: None,
        }
    }

    /// Fails only for a problem that is the organiser's, such as a missing toolchain.
    pub(super) fn load(
        descriptor: &Descriptor,
        loader: &Loader,
        roster_redactor: &Redactor,
    ) -> Result<Self, FieldError> {
        interrupt::ensure_not_interrupted().map_err(crate::ProcessError::from)?;
        let used_paths = descriptor.list_used_paths();
        let mut redactor = Redactor::default();
        redactor.add_parents(&descriptor.list_mentioned_paths());

        let result = match &descriptor.origin {
            Origin::Strategy(strategy) => {
                let name = descriptor.name.clone().unwrap_or_else(|| strategy.name());
                return Ok(Self::new(&name, EntryKind::BuiltIn(strategy)));
            }
            Origin::Command(command) => loader.load_command(command),
            Origin::Path(target) => loader.load_path(target, &mut redactor),
        };
        let default_name = descriptor.origin.format_default_name(&redactor);
        let source_path = descriptor.origin.get_source_path();

        let mut loaded_entry = None;
        let kind = match result {
            Ok(entry) => {
                redactor.add_program(&entry.program);
                EntryKind::External(loaded_entry.insert(entry).program.clone())
            }
            Err(error) => {
                let cause = error.into_entry_fault(source_path.as_deref())?;
                EntryKind::LoadFailed(redactor.redact_text(&cause))
            }
        };
        let function_name = loaded_entry.as_ref().and_then(|entry| entry.name.as_ref());
        let name = descriptor.name.as_ref().or(function_name).unwrap_or(&default_name);
        let entry = Self::new(name, kind);
        Ok(Self {
            source_path,
            used_paths,
            source: Some(describe_source(descriptor, loaded_entry.as_ref(), roster_redactor)),
            is_single_file: descriptor.origin.is_source_file(),
            redactor,
            _loaded_entry: loaded_entry,
            ..entry
        })
    }

    /// Prepares a fault to be shown to the whole class: without the organiser's directories, and
    /// with only the part of stderr that explains it.
    pub fn redact_fault(&self, mut fault: Fault) -> Fault {
        fault.detail = self.redact_text(&fault.detail);
        let stderr = self.redact_text(&excerpt::remove_runtime_details(&fault.stderr));
        fault.stderr = excerpt::shorten_lines(&stderr);
        if self.is_single_file
            && (excerpt::reports_missing_module(&fault.detail)
                || excerpt::reports_missing_module(&stderr))
        {
            fault.hint = Some(hint::MISSING_MODULE);
        }
        fault.answer = fault.answer.map(|answer| self.redact_text(&answer));
        fault
    }

    pub fn redact_text(&self, text: &str) -> String {
        self.redactor.redact_text(text)
    }
}

fn describe_source(
    descriptor: &Descriptor,
    loaded_entry: Option<&LoadedEntry>,
    redactor: &Redactor,
) -> EntrySource {
    let format_path = |path: &Path| escape_control_characters(&path.to_string_lossy());
    let argument = redactor.redact_argument(&descriptor.origin.format_argument());
    let mut source = EntrySource {
        file: escape_control_characters(&argument),
        function: None,
        other_files: Vec::new(),
    };
    if let Some(entry) = loaded_entry {
        if let Some(path) = &entry.selected_path {
            source.file = format_path(&Path::new(&argument).join(path));
        }
        source.function =
            entry.function.as_ref().map(|function| escape_control_characters(&function.name));
        source.other_files = entry.other_paths.iter().map(|path| format_path(path)).collect();
    }
    source
}
