//! A source file and the files around it.

use std::fs::{self, File};
use std::io::{self, BufRead, BufReader, Read};
use std::path::{self, Path, PathBuf};
use std::sync::LazyLock;

use regex::bytes::Regex;

use super::{Language, RunnerError};

const MAX_SOURCE_BYTES: u64 = 32 << 20;
const MAX_FIRST_LINE_BYTES: u64 = 256;

/// The definition of `main` in C, C++, Rust, Go or Java.
static MAIN_DEFINITION: LazyLock<Regex> = LazyLock::new(|| {
    Regex::new(r"(?m-u)(^|\b(int|int32_t|signed|auto|void|fn|func)\s+)main\s*\(").expect("is valid")
});

/// A file to run.
#[derive(Clone, Debug)]
pub struct Source {
    /// An absolute path.
    pub path: PathBuf,
    pub language: Language,
    /// A directory above `path` whose files all belong to the same program. Without one, the file
    /// is compiled alone, and is all that the program can read in the sandbox.
    pub root_directory: Option<PathBuf>,
}

impl Source {
    /// Describes a file that stands alone.
    ///
    /// # Errors
    ///
    /// Fails if the file cannot be read, or its language cannot be detected.
    pub fn from_path(path: &Path) -> Result<Self, RunnerError> {
        read_first_line(path).map_err(RunnerError::from_io("read", path))?;
        let language = Language::detect(path)
            .ok_or_else(|| RunnerError::UnknownLanguage { path: path.to_owned() })?;
        let path = path::absolute(path).map_err(RunnerError::from_io("resolve", path))?;
        Ok(Self { path, language, root_directory: None })
    }

    /// Returns whether the file defines a function `main`, in a compiled language.
    pub fn defines_main(&self) -> bool {
        self.read_bytes().is_ok_and(|bytes| MAIN_DEFINITION.is_match(&bytes))
    }

    /// Omits a byte-order mark, which `javac` rejects and generated code would displace.
    pub(super) fn read_bytes(&self) -> Result<Vec<u8>, RunnerError> {
        let mut bytes = Vec::new();
        File::open(&self.path)
            .and_then(|file| file.take(MAX_SOURCE_BYTES).read_to_end(&mut bytes))
            .map_err(RunnerError::from_io("read", &self.path))?;
        Ok(bytes.trim_prefix("\u{feff}".as_bytes()).to_vec())
    }

    pub(super) fn get_directory(&self) -> &Path {
        self.path.parent().unwrap_or(&self.path)
    }

    /// Lists the file's directory and its ancestors up to the root directory, if there is one.
    pub(super) fn list_enclosing_directories(&self) -> Vec<&Path> {
        let Some(root) = &self.root_directory else { return Vec::new() };
        self.get_directory().ancestors().filter(|path| path.starts_with(root)).collect()
    }

    pub(super) fn get_readable_path(&self) -> &Path {
        self.root_directory.as_deref().unwrap_or(&self.path)
    }

    /// Lists the files to link with this one: those in its directory and its language that are
    /// neither programs of their own nor Go tests.
    pub(super) fn list_companion_paths(&self) -> Result<Vec<PathBuf>, RunnerError> {
        let mut paths = Vec::new();
        if self.root_directory.is_none() {
            return Ok(paths);
        }
        let directory = self.get_directory();
        for entry in fs::read_dir(directory).map_err(RunnerError::from_io("list", directory))? {
            let path = entry.map_err(RunnerError::from_io("list", directory))?.path();
            if path != self.path
                && !path.to_string_lossy().ends_with("_test.go")
                && let Ok(companion) = Self::from_path(&path)
                && companion.language == self.language
                && !companion.defines_main()
            {
                paths.push(path);
            }
        }
        paths.sort();
        Ok(paths)
    }
}

/// Reads the start of the first line of a file, with its line ending.
///
/// # Errors
///
/// Fails if the file cannot be read.
pub fn read_first_line(path: &Path) -> io::Result<Vec<u8>> {
    let mut line = Vec::new();
    BufReader::new(File::open(path)?.take(MAX_FIRST_LINE_BYTES)).read_until(b'\n', &mut line)?;
    Ok(line)
}
