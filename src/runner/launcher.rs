//! A file that is ready to run.

use std::ffi::OsString;
use std::fs;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::language::Script;
use super::{Language, RunnerError};
use crate::process::{ChildProcess, ProcessError, Program, SandboxConfig, TempDirectory};

/// A program, with the build directory that holds its compiled code or its host scripts.
#[derive(Clone, Debug)]
pub struct Launcher {
    /// Valid only while this launcher or a clone of it exists.
    pub program: Program,
    pub(super) sandbox: Option<SandboxConfig>,
    pub(super) build_directory: Arc<TempDirectory>,
}

impl Launcher {
    /// Starts the program, in the sandbox of the runner that prepared it if that has one.
    ///
    /// # Errors
    ///
    /// Fails if the process cannot be started.
    pub fn spawn(&self) -> Result<ChildProcess, ProcessError> {
        spawn_program(&self.program, self.sandbox)
    }

    /// Turns a function host into a program that serves the line protocol with one function.
    pub fn select_function(mut self, function_name: &str) -> Self {
        self.push_argument(function_name);
        self
    }

    pub fn get_build_directory(&self) -> &Path {
        self.build_directory.get_path()
    }

    pub(super) fn push_argument(&mut self, argument: impl Into<OsString>) {
        self.program.argv.push(argument.into());
    }

    /// Writes a file in the build directory, and returns its path.
    pub(super) fn write_file(&self, name: &Path, content: &[u8]) -> Result<PathBuf, RunnerError> {
        let path = self.get_build_directory().join(name);
        fs::write(&path, content).map_err(RunnerError::from_io("write", &path))?;
        Ok(path)
    }

    pub(super) fn write_script(&self, script: Script) -> Result<PathBuf, RunnerError> {
        self.write_file(Path::new(script.file_name), script.text.as_bytes())
    }

    /// Makes the interpreter seed its random number generator before it loads anything else.
    pub(super) fn preload_seed_script(&mut self, language: Language) -> Result<(), RunnerError> {
        let directory = OsString::from(self.get_build_directory());
        match language {
            Language::Perl => {
                self.write_script(Script::PERL_SEED)?;
                self.program.argv.extend(["-I".into(), directory, "-mStonesSeed".into()]);
            }
            Language::Python => {
                self.write_script(Script::PYTHON_SEED)?;
                self.program.set_variable("PYTHONPATH", directory);
            }
            Language::JavaScript => {
                let seed_path = self.write_script(Script::JAVASCRIPT_SEED)?;
                self.program.argv.extend(["--require".into(), seed_path.into()]);
            }
            _ => {}
        }
        Ok(())
    }
}

pub(super) fn spawn_program(
    program: &Program,
    sandbox: Option<SandboxConfig>,
) -> Result<ChildProcess, ProcessError> {
    match sandbox {
        Some(config) => ChildProcess::spawn_sandboxed(program, config),
        None => ChildProcess::spawn_unsandboxed(program),
    }
}
