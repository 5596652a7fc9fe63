//! The description of a program to run.

use std::ffi::OsString;
use std::path::PathBuf;

/// A command line, its environment, and the files that it needs in the sandbox.
#[derive(Clone, Debug, Default)]
pub struct Program {
    /// The executable, followed by its arguments.
    pub argv: Vec<OsString>,
    /// Variables that are added to the environment, replacing those of the same name.
    pub environment: Vec<(OsString, OsString)>,
    /// Defaults to the current directory, or in the sandbox to a private temporary directory.
    /// Setting it grants no access to the directory.
    pub working_directory: Option<PathBuf>,
    /// Files and directories that it may read and execute in the sandbox, besides the system's.
    pub readable_paths: Vec<PathBuf>,
    /// A directory that it may write to in the sandbox, and that outlives the process.
    pub output_directory: Option<PathBuf>,
    /// A directory that is prepended to `PATH` in the sandbox.
    pub interpreter_directory: Option<PathBuf>,
}

impl Program {
    pub fn new(argv: impl IntoIterator<Item = impl Into<OsString>>) -> Self {
        Self { argv: argv.into_iter().map(Into::into).collect(), ..Self::default() }
    }

    pub fn set_variable(&mut self, name: impl Into<OsString>, value: impl Into<OsString>) {
        self.environment.push((name.into(), value.into()));
    }
}
