//! The format of an entry file, by its name and its first bytes.

use std::path::Path;

use itertools::Itertools;

use crate::runner::{Language, is_executable, read_first_line};

/// A script, an ELF file, and the two kinds of Mach-O file.
const EXECUTABLE_MAGIC: [&[u8]; 4] = [b"#!", b"\x7fELF", b"\xcf\xfa\xed\xfe", b"\xca\xfe\xba\xbe"];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum EntryFormat {
    Source(Language),
    Executable,
    Archive(ArchiveFormat),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ArchiveFormat {
    Zip,
    Tar,
    TarGz,
}

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub enum FormatError {
    #[error("missing execute permission (chmod +x)")]
    NotExecutable,
    #[error("not a source file in a supported language, an archive or an executable")]
    Unsupported,
}

impl EntryFormat {
    pub fn detect(path: &Path) -> Result<Self, FormatError> {
        if Language::from_extension(path).is_some()
            && let Some(language) = Language::detect(path)
        {
            return Ok(Self::Source(language));
        }
        if let Some(format) = ArchiveFormat::from_path(path) {
            return Ok(Self::Archive(format));
        }
        // The permission is not enough: every file on a FAT drive has it.
        if !has_executable_magic(path) {
            Err(FormatError::Unsupported)
        } else if is_executable(path) {
            // A script in a supported language is seeded like any other source file.
            Ok(Language::detect(path).map_or(Self::Executable, Self::Source))
        } else {
            Err(FormatError::NotExecutable)
        }
    }
}

impl ArchiveFormat {
    pub fn from_path(path: &Path) -> Option<Self> {
        let name = path.to_string_lossy().to_lowercase();
        let suffixes = [
            (".zip", Self::Zip),
            (".tar", Self::Tar),
            (".tar.gz", Self::TarGz),
            (".tgz", Self::TarGz),
        ];
        suffixes.into_iter().find(|(suffix, _)| name.ends_with(suffix)).map(|(_, format)| format)
    }
}

fn has_executable_magic(path: &Path) -> bool {
    // A Java class file starts as a universal Mach-O file does.
    let is_java_class = path.extension().is_some_and(|extension| extension == "class");
    let first_line = read_first_line(path).unwrap_or_default();
    !is_java_class && EXECUTABLE_MAGIC.iter().any(|magic| first_line.starts_with(magic))
}

/// Returns the file name without its extension, or without `.tar.gz`.
pub fn get_file_stem(path: &Path) -> String {
    path.file_stem().unwrap_or_default().to_string_lossy().trim_suffix(".tar").to_owned()
}

/// Splits a name in snake case, kebab case or camel case into words in lower case.
pub fn split_words(name: &str) -> Vec<String> {
    let characters = name.chars().collect_vec();
    let mut words = Vec::new();
    for chunk in characters.chunk_by(|&left, &right| !is_word_boundary(left, right)) {
        let word: String = chunk.iter().filter(|character| character.is_alphanumeric()).collect();
        if !word.is_empty() {
            words.push(word.to_lowercase());
        }
    }
    words
}

fn is_word_boundary(left: char, right: char) -> bool {
    left.is_alphabetic() != right.is_alphabetic() || (left.is_lowercase() && right.is_uppercase())
}
