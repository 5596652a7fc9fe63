//! Parsing the organiser's arguments into descriptors of entries. Nothing is run here.

use std::ffi::OsStr;
use std::fs;
use std::path::{self, Path, PathBuf};

use itertools::Itertools;
use serde::Serialize;

use super::command::EntryCommand;
use super::format::{ArchiveFormat, EntryFormat, get_file_stem};
use super::submission::contains_entry_file;
use super::{FieldError, Redactor};
use crate::runner::Language;
use crate::stones::{STRATEGIES, Strategy};
use crate::style::{self, Style};
use crate::text::escape_control_characters;

const MAX_ENTRY_COUNT: usize = 500;

/// Something in a directory of entries that is not an entry.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct SkippedPath {
    /// A relative path that starts with the directory, with control characters escaped.
    pub path: String,
    /// Why it is not an entry.
    pub reason: String,
}

/// An entry that is not yet loaded.
pub struct Descriptor {
    /// The NAME of `NAME=ENTRY`.
    pub name: Option<String>,
    pub origin: Origin,
}

pub enum Origin {
    Strategy(&'static Style<Strategy>),
    Command(EntryCommand),
    Path(Target),
}

/// A file, an archive, or the directory of one submission.
pub struct Target {
    pub path: PathBuf,
    /// `None` for a directory.
    pub format: Option<EntryFormat>,
    /// The FUNCTION of `FILE:FUNCTION`.
    pub function_name: Option<String>,
}

#[derive(Default)]
pub struct Roster {
    pub descriptors: Vec<Descriptor>,
    pub skipped_paths: Vec<SkippedPath>,
    /// The unredacted path of each of `skipped_paths`.
    pub skipped_files: Vec<PathBuf>,
    /// Makes the absolute paths in the arguments relative.
    pub redactor: Redactor,
}

impl Roster {
    pub fn parse(arguments: &[&OsStr]) -> Result<Self, FieldError> {
        let mut roster = Self::default();
        if arguments.is_empty() {
            for strategy in STRATEGIES {
                let origin = Origin::Strategy(strategy);
                roster.descriptors.push(Descriptor { name: None, origin });
            }
        }
        let descriptors: Vec<_> = arguments.iter().copied().map(parse_descriptor).try_collect()?;
        let paths = descriptors.iter().flat_map(Descriptor::list_mentioned_paths).collect_vec();
        roster.redactor = Redactor::from_argument_paths(&paths);
        for descriptor in descriptors {
            match descriptor {
                Descriptor {
                    name: None,
                    origin: Origin::Path(Target { path, format: None, function_name: None }),
                } => roster.add_directory(&path)?,
                _ => roster.descriptors.push(descriptor),
            }
        }
        let count = roster.descriptors.len();
        if count > MAX_ENTRY_COUNT {
            return Err(FieldError::TooManyEntries { count, max_count: MAX_ENTRY_COUNT });
        }
        Ok(roster)
    }

    pub fn has_external_entries(&self) -> bool {
        self.descriptors.iter().any(|descriptor| !matches!(descriptor.origin, Origin::Strategy(_)))
    }

    /// Adds each file and each subdirectory as an entry, or as a skipped path.
    fn add_directory(&mut self, directory: &Path) -> Result<(), FieldError> {
        let children: Vec<_> = fs::read_dir(directory)
            .and_then(|children| children.map_ok(|child| child.path()).collect())
            .map_err(FieldError::from_io(directory))?;
        for path in children.into_iter().sorted() {
            match classify_child(&path) {
                Ok(format) => {
                    let origin = Origin::Path(Target { path, format, function_name: None });
                    self.descriptors.push(Descriptor { name: None, origin });
                }
                Err(reason) => {
                    self.skipped_files.push(path.clone());
                    let path = self.redactor.redact_argument(&path.to_string_lossy());
                    let path = escape_control_characters(&path);
                    self.skipped_paths.push(SkippedPath { path, reason });
                }
            }
        }
        Ok(())
    }
}

impl Descriptor {
    /// Lists the used paths, and those in a command that it may not read.
    pub fn list_mentioned_paths(&self) -> Vec<PathBuf> {
        let mut paths = self.list_used_paths();
        if let Origin::Command(command) = &self.origin {
            paths.extend(command.list_absolute_paths());
        }
        paths
    }

    pub fn list_used_paths(&self) -> Vec<PathBuf> {
        match &self.origin {
            Origin::Strategy(_) => Vec::new(),
            Origin::Command(command) => command.used_paths.clone(),
            Origin::Path(target) => vec![target.get_absolute_path()],
        }
    }
}

impl Origin {
    /// Formats the entry's name, for when neither `NAME=ENTRY` nor its function supplies one.
    pub fn format_default_name(&self, redactor: &Redactor) -> String {
        match self {
            Self::Strategy(strategy) => strategy.name(),
            Self::Command(command) => redactor.redact_text(&command.line),
            Self::Path(target) => target.get_stem(),
        }
    }

    /// Formats the argument that names it, without a name or a function.
    pub fn format_argument(&self) -> String {
        match self {
            Self::Strategy(strategy) => strategy.name(),
            Self::Command(command) => format!("cmd:{}", command.line),
            Self::Path(target) => target.path.to_string_lossy().into_owned(),
        }
    }

    pub fn is_source_file(&self) -> bool {
        matches!(self, Self::Path(Target { format: Some(EntryFormat::Source(_)), .. }))
    }

    pub fn get_source_path(&self) -> Option<PathBuf> {
        match self {
            Self::Strategy(_) | Self::Command(_) => None,
            Self::Path(target) => Some(target.path.clone()),
        }
    }
}

impl Target {
    pub fn get_absolute_path(&self) -> PathBuf {
        path::absolute(&self.path).unwrap_or_else(|_| self.path.clone())
    }

    /// Returns the name of a directory, or that of a file without its extension.
    pub fn get_stem(&self) -> String {
        let path = self.get_absolute_path();
        match self.format {
            Some(_) => get_file_stem(&path),
            None => path.file_name().unwrap_or_default().to_string_lossy().into_owned(),
        }
    }
}

/// Returns the format of a file, `None` for a submission's directory, or the reason to skip it.
fn classify_child(path: &Path) -> Result<Option<EntryFormat>, String> {
    let reason = if path.file_name().unwrap_or_default().as_encoded_bytes().starts_with(b".") {
        "hidden"
    } else if path.is_symlink() {
        // It could make one of the organiser's files an entry's own.
        "symbolic link"
    } else if path.is_file() {
        return EntryFormat::detect(path).map(Some).map_err(|error| error.to_string());
    } else if !path.is_dir() {
        "not a regular file"
    } else if contains_entry_file(path) {
        return Ok(None);
    } else {
        "directory without a source file, archive or executable"
    };
    Err(reason.to_owned())
}

/// Splits at `=` only if the whole argument is not an entry, since a path may contain one.
fn parse_descriptor(argument: &OsStr) -> Result<Descriptor, FieldError> {
    if let Some(origin) = parse_origin(argument)? {
        return Ok(Descriptor { name: None, origin });
    }
    let text = argument.to_string_lossy();
    if let Some((name, entry)) = text.split_once('=')
        && !name.trim().is_empty()
        && let Some(origin) = parse_origin(entry.as_ref())?
    {
        return Ok(Descriptor { name: Some(name.to_owned()), origin });
    }
    let strategy_names = STRATEGIES.iter().map(Style::name).join(", ");
    Err(FieldError::NotFound { argument: escape_control_characters(&text), strategy_names })
}

fn parse_origin(argument: &OsStr) -> Result<Option<Origin>, FieldError> {
    let text = argument.to_string_lossy();
    if let Some(line) = text.strip_prefix("cmd:") {
        return Ok(Some(Origin::Command(EntryCommand::parse(line)?)));
    }
    if let Ok(strategy) = style::find(STRATEGIES, &text) {
        return Ok(Some(Origin::Strategy(strategy)));
    }
    if Path::new(argument).exists() {
        return Ok(Some(Origin::Path(build_target(argument.as_ref(), None)?)));
    }
    // Both a path and a function name, such as `Bot::take`, may contain colons.
    for (index, _) in text.rmatch_indices(':') {
        let path = Path::new(&text[..index]);
        if path.exists() {
            return Ok(Some(Origin::Path(build_target(path, Some(&text[index + 1..]))?)));
        }
    }
    Ok(None)
}

fn build_target(path: &Path, function_name: Option<&str>) -> Result<Target, FieldError> {
    let reject = |reason| FieldError::UnsupportedFile { path: path.to_owned(), reason };
    let format = if path.is_dir() {
        None
    } else if !path.is_file() {
        return Err(reject("not a regular file".to_owned()));
    } else if function_name.is_none() || ArchiveFormat::from_path(path).is_some() {
        Some(EntryFormat::detect(path).map_err(|error| reject(error.to_string()))?)
    } else {
        // Under the rules of 1997, the file with the Perl sub could have any name.
        Some(EntryFormat::Source(Language::detect(path).unwrap_or(Language::Perl)))
    };
    Ok(Target { path: path.to_owned(), format, function_name: function_name.map(str::to_owned) })
}
