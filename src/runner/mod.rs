//! Running source files in other languages, for both `verify` and the contest.
//!
//! A [`Runner`] turns a file into a [`Launcher`] in one of two ways: as a program, or as a
//! [`FunctionHost`], a process that loads the file once and calls its functions on request.
//! [`Language`] is the table of what differs between languages.

mod compile;
mod error;
mod function_host;
mod java;
mod language;
mod launcher;
mod protocol;
mod raku_host;
mod rust_host;
mod rust_signatures;
mod source;
mod stopwatch;
#[cfg(all(test, unix))]
mod tests;
mod toolchain;

use std::path::{self, Path};
use std::sync::{Arc, Mutex};

pub use error::{CallError, RunnerError};
pub use function_host::FunctionHost;
pub use language::{Language, parse_shebang};
pub use launcher::Launcher;
pub use protocol::{Call, CallResult, Function};
pub use source::{Source, read_first_line};
pub use stopwatch::Stopwatch;
pub use toolchain::describe_installation;

use self::language::Script;
use self::toolchain::ToolchainCache;
use crate::process::{Program, SandboxConfig, TempDirectory};

/// Prepares files to be run, and caches what they share. By default nothing is sandboxed.
#[derive(Debug, Default)]
pub struct Runner {
    sandbox: Option<SandboxConfig>,
    toolchains: ToolchainCache,
    /// Go compiles its standard library into its build cache, so sandboxed builds share one.
    go_cache: Mutex<Option<TempDirectory>>,
}

impl Runner {
    /// Creates a runner for contest entries: compilers and hosts run in `sandbox`, and each
    /// interpreter's random number generator is seeded from `STONES_SEED`.
    pub fn with_sandbox(sandbox: SandboxConfig) -> Self {
        Self { sandbox: Some(sandbox), ..Self::default() }
    }

    /// Finds the command `name` on the PATH, with the files that it needs in the sandbox.
    pub fn find_command(&self, name: &str) -> Option<Program> {
        self.toolchains.find_command(name)
    }

    /// Prepares to run a source file or an executable as a program.
    ///
    /// # Errors
    ///
    /// Fails if the language is unknown, its toolchain is missing, or the file does not compile.
    pub fn prepare_program(&self, path: &Path) -> Result<Launcher, RunnerError> {
        match Source::from_path(path) {
            Err(RunnerError::UnknownLanguage { .. }) if is_executable(path) => {
                let path = path::absolute(path).map_err(RunnerError::from_io("resolve", path))?;
                self.create_launcher(Program::new([path]))
            }
            source => self.prepare_source_program(&source?),
        }
    }

    /// Like [`Self::prepare_program`], for a file that may have other files around it.
    ///
    /// # Errors
    ///
    /// Fails if the toolchain is missing, or the file does not compile.
    pub fn prepare_source_program(&self, source: &Source) -> Result<Launcher, RunnerError> {
        match source.language {
            Language::Perl | Language::Raku | Language::Python | Language::JavaScript => {
                let mut launcher = self.prepare_interpreter(source)?;
                // Raku's seed script is not a module: it runs the program itself.
                if source.language == Language::Raku && self.sandbox.is_some() {
                    let seed_path = launcher.write_script(Script::RAKU_SEED)?;
                    launcher.push_argument(seed_path);
                }
                launcher.push_argument(&source.path);
                Ok(launcher)
            }
            Language::Rust | Language::C | Language::Cpp | Language::Go => {
                self.compile_native_program(source)
            }
            Language::Java => self.compile_java_program(source),
            Language::Jar => self.prepare_jar(source),
        }
    }

    /// Prepares a function host for a source file.
    ///
    /// # Errors
    ///
    /// Fails as [`Self::prepare_program`] does, or if the language has no function host.
    pub fn prepare_source_host(&self, source: &Source) -> Result<Launcher, RunnerError> {
        if source.language == Language::Rust {
            return self.compile_rust_host(source);
        }
        let [host_script, other_scripts @ ..] = source.language.get_host_scripts() else {
            return Err(RunnerError::NoFunctionHost { language: source.language });
        };
        let mut launcher = self.prepare_interpreter(source)?;
        for &script in other_scripts {
            launcher.write_script(script)?;
        }
        if source.language == Language::Raku {
            let text = raku_host::insert_scope_statement(&source.read_bytes()?);
            launcher.write_file(Path::new("source.raku"), text.as_bytes())?;
        }
        let host_path = launcher.write_script(*host_script)?;
        launcher.push_argument(host_path);
        launcher.push_argument(&source.path);
        Ok(launcher)
    }

    /// Returns a launcher whose argv is the interpreter and its options.
    fn prepare_interpreter(&self, source: &Source) -> Result<Launcher, RunnerError> {
        let mut launcher = self.create_launcher(self.find_toolchain(source.language)?)?;
        launcher.program.readable_paths.push(source.get_readable_path().to_owned());
        if source.language == Language::Perl
            && (source.root_directory.is_some() || self.sandbox.is_none())
        {
            launcher.push_argument("-I");
            launcher.push_argument(source.get_directory());
        }
        if self.sandbox.is_some() {
            launcher.preload_seed_script(source.language)?;
        }
        Ok(launcher)
    }

    fn find_toolchain(&self, language: Language) -> Result<Program, RunnerError> {
        let program = language.get_command();
        self.find_command(program).ok_or(RunnerError::ToolchainNotFound { language, program })
    }

    fn create_launcher(&self, mut program: Program) -> Result<Launcher, RunnerError> {
        let build_directory = Arc::new(TempDirectory::new()?);
        program.readable_paths.push(build_directory.get_path().to_owned());
        Ok(Launcher { program, sandbox: self.sandbox, build_directory })
    }
}

/// Returns whether `path` is a file with execute permission.
pub fn is_executable(path: &Path) -> bool {
    // Without a directory, `which` would search the PATH.
    which::which(Path::new(".").join(path)).is_ok()
}
