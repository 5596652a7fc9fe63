//! An entry of the form `cmd:COMMAND`.

use std::env;
use std::ffi::OsString;
use std::path::{self, Path, PathBuf};
use std::sync::LazyLock;

use regex::Regex;

use super::FieldError;

/// The options of `java` whose value is a list of paths.
const CLASS_PATH_OPTIONS: [&str; 3] = ["-cp", "-classpath", "--class-path"];

/// An absolute path anywhere in a token, as in `-I/lib` or `PATH=/a:/b`.
static ABSOLUTE_PATH: LazyLock<Regex> = LazyLock::new(|| {
    Regex::new(r#"(?:^-[A-Za-z]|^|[ =:,'"])(/[^:,'"]+)"#).expect("the pattern is valid")
});

/// A command whose paths are absolute, since an entry runs in a directory of its own.
pub struct EntryCommand {
    pub line: String,
    pub executable: Executable,
    pub arguments: Vec<OsString>,
    /// The files and directories that it names, which it may read.
    pub used_paths: Vec<PathBuf>,
}

pub enum Executable {
    /// To be searched for on the PATH.
    Name(String),
    Path(PathBuf),
}

impl EntryCommand {
    /// Splits `line` as a shell would.
    pub fn parse(line: &str) -> Result<Self, FieldError> {
        let tokens = shlex::split(line).unwrap_or_default();
        let first_token =
            tokens.first().ok_or_else(|| FieldError::InvalidCommand(line.to_owned()))?;

        let mut used_paths = Vec::new();
        let executable = if first_token.contains(path::is_separator) {
            let path =
                path::absolute(first_token).map_err(FieldError::from_io(first_token.as_ref()))?;
            used_paths.push(path.clone());
            Executable::Path(path)
        } else {
            Executable::Name(first_token.clone())
        };

        let mut arguments = Vec::new();
        for [previous_token, token] in tokens.array_windows() {
            let argument = if CLASS_PATH_OPTIONS.contains(&previous_token.as_str()) {
                let paths =
                    env::split_paths(token).map(|path| resolve_path(&path, &mut used_paths));
                env::join_paths(paths).unwrap_or_else(|_| token.into())
            } else if let Some(directory) = token.strip_prefix("-I")
                && Path::new(directory).is_dir()
            {
                let mut option = OsString::from("-I");
                option.push(resolve_path(directory.as_ref(), &mut used_paths));
                option
            } else if Path::new(token).is_dir() && !is_directory_argument(previous_token, token) {
                token.into()
            } else {
                resolve_path(token.as_ref(), &mut used_paths).into()
            };
            arguments.push(argument);
        }
        Ok(Self { line: line.trim().to_owned(), executable, arguments, used_paths })
    }

    /// Lists the absolute paths that the command line contains, even inside a token.
    pub fn list_absolute_paths(&self) -> Vec<PathBuf> {
        let mut paths = Vec::new();
        for token in shlex::split(&self.line).unwrap_or_default() {
            paths.extend(ABSOLUTE_PATH.captures_iter(&token).map(|found| PathBuf::from(&found[1])));
        }
        // A regular expression such as `/a/b/` is not a path.
        paths.retain(|path| path.parent().is_some_and(Path::is_dir));
        paths
    }
}

/// A plain word, as in `bot.py test`, must not expose a directory that happens to have its name.
fn is_directory_argument(previous_token: &str, token: &str) -> bool {
    token.contains(path::is_separator) || previous_token == "-I"
}

/// If `path` exists, makes it absolute and adds it to `used_paths`.
fn resolve_path(path: &Path, used_paths: &mut Vec<PathBuf>) -> PathBuf {
    match path::absolute(path) {
        Ok(absolute_path) if path.is_file() || path.is_dir() => {
            used_paths.push(absolute_path.clone());
            absolute_path
        }
        _ => path.to_owned(),
    }
}
