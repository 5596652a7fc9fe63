//! Running a compiler, and compiling C, C++, Rust and Go to an executable.

use std::fs;
use std::path::{Path, PathBuf};
use std::sync::PoisonError;
use std::time::Duration;

use bytesize::ByteSize;

use super::launcher::spawn_program;
use super::{Language, Launcher, Runner, RunnerError, Source};
use crate::process::{Program, SandboxConfig, TempDirectory, Termination};
use crate::text::truncate_text;

const COMPILE_TIMEOUT: Duration = Duration::from_secs(120);
/// A compiler needs more memory and disk than the program that it compiles may get.
const MIN_COMPILER_MEMORY: ByteSize = ByteSize::gib(2);
const MAX_COMPILER_DISK_USAGE: ByteSize = ByteSize::gib(1);
const MAX_COMPILER_STDOUT_BYTES: usize = 1 << 20;
const MAX_ERROR_CHARACTERS: usize = 400;
const HEADER_DIRECTORIES: [&str; 2] = ["/usr/include", "/usr/local/include"];

impl Runner {
    pub(super) fn compile_native_program(&self, source: &Source) -> Result<Launcher, RunnerError> {
        let mut launcher = self.create_launcher(Program::default())?;
        let executable = launcher.get_build_directory().join("program");
        match source.language {
            Language::Rust => self.compile_rust(source, &executable, &[])?,
            Language::Go if source.root_directory.is_none() => {
                // Go reads the directory of a file, and the go.mod above it.
                let file_name = Path::new(source.path.file_name().unwrap_or_default());
                let path = launcher.write_file(file_name, &source.read_bytes()?)?;
                let root_directory = Some(launcher.get_build_directory().to_owned());
                self.compile_go(&Source { path, root_directory, ..*source }, &executable)?;
            }
            Language::Go => self.compile_go(source, &executable)?,
            _ => self.compile_c(source, &executable)?,
        }
        launcher.push_argument(executable);
        launcher.program.readable_paths.extend(source.root_directory.clone());
        Ok(launcher)
    }

    fn compile_c(&self, source: &Source, executable: &Path) -> Result<(), RunnerError> {
        let mut compiler = self.build_compiler(source, executable)?;
        compiler.readable_paths.extend(HEADER_DIRECTORIES.map(PathBuf::from));
        // `-x` is for an extension in upper case.
        let language_options = match source.language {
            Language::Cpp => ["-std=gnu++20", "-x", "c++"],
            _ => ["-std=gnu17", "-x", "c"],
        };
        compiler.argv.extend(["-O2", "-w", "-pipe"].map(Into::into));
        compiler.argv.extend(language_options.map(Into::into));
        for directory in source.list_enclosing_directories() {
            compiler.argv.extend(["-I".into(), directory.join("include").into()]);
        }
        compiler.argv.push(source.path.clone().into());
        compiler.argv.extend(source.list_companion_paths()?.into_iter().map(Into::into));
        compiler.argv.extend(["-lm".into(), "-pthread".into(), "-o".into(), executable.into()]);
        self.run_compiler(&compiler)?;
        add_execute_permission(executable)
    }

    /// Tries edition 2024 and then 2021, since a single file does not state its edition.
    pub(super) fn compile_rust(
        &self,
        source: &Source,
        executable: &Path,
        options: &[&str],
    ) -> Result<(), RunnerError> {
        let linker = self
            .find_command("cc")
            .ok_or(RunnerError::ToolchainNotFound { language: Language::Rust, program: "cc" })?;
        let mut compiler = self.build_compiler(source, executable)?;
        compiler.readable_paths.extend(linker.readable_paths);
        compiler.interpreter_directory = linker.interpreter_directory;
        let common_options =
            ["--crate-name=solution", "--cap-lints=allow", "--error-format=short", "-Copt-level=2"];
        compiler.argv.extend(common_options.iter().chain(options).map(Into::into));
        compiler.argv.extend([source.path.clone().into(), "-o".into(), executable.into()]);

        let compile_edition = |edition: &str| {
            let mut compiler = compiler.clone();
            compiler.argv.extend(["--edition".into(), edition.into()]);
            self.run_compiler(&compiler)
        };
        match compile_edition("2024") {
            Err(error @ RunnerError::CompileFailed { .. }) => {
                compile_edition("2021").map_err(|_| error)?;
            }
            result => result?,
        }
        add_execute_permission(executable)
    }

    fn compile_go(&self, source: &Source, executable: &Path) -> Result<(), RunnerError> {
        // The lock also keeps two builds from both compiling the standard library.
        let mut go_cache = self.go_cache.lock().unwrap_or_else(PoisonError::into_inner);
        let cache_directory = match &mut *go_cache {
            Some(directory) => directory.get_path(),
            empty => empty.insert(TempDirectory::new()?).get_path(),
        };
        // A compiler can write to only one directory, so its output goes beside the cache.
        let output_path = cache_directory.join("program");
        let mut compiler = self.build_compiler(source, &output_path)?;
        if self.sandbox.is_some() {
            compiler.set_variable("GOCACHE", cache_directory.join("cache"));
            // Otherwise `go` finds its root through /proc.
            let go_path = Path::new(&compiler.argv[0]).to_owned();
            compiler.set_variable("GOROOT", go_path.ancestors().nth(2).unwrap_or(&go_path));
        }
        compiler.set_variable("CGO_ENABLED", "0");
        compiler.working_directory = Some(source.get_directory().to_owned());
        compiler.argv.extend(["build".into(), "-o".into(), output_path.clone().into()]);
        compiler.argv.push(source.path.clone().into());
        compiler.argv.extend(source.list_companion_paths()?.into_iter().map(Into::into));
        self.run_compiler(&compiler)?;
        fs::rename(&output_path, executable).map_err(RunnerError::from_io("move", &output_path))?;
        add_execute_permission(executable)
    }

    /// Returns a compiler that can read `source`, and write to the directory of `output_path`.
    pub(super) fn build_compiler(
        &self,
        source: &Source,
        output_path: &Path,
    ) -> Result<Program, RunnerError> {
        let mut compiler = self.find_toolchain(source.language)?;
        compiler.readable_paths.push(source.get_readable_path().to_owned());
        compiler.output_directory = output_path.parent().map(Path::to_owned);
        Ok(compiler)
    }

    pub(super) fn run_compiler(&self, compiler: &Program) -> Result<(), RunnerError> {
        let sandbox = self.sandbox.map(|config| SandboxConfig {
            max_memory: config.max_memory.max(MIN_COMPILER_MEMORY),
            max_disk_usage: MAX_COMPILER_DISK_USAGE,
            ..config
        });
        let mut child = spawn_program(compiler, sandbox)?;
        let termination = child.wait_for_exit(COMPILE_TIMEOUT, MAX_COMPILER_STDOUT_BYTES)?;
        let stderr = String::from_utf8_lossy(child.read_stderr().get_head()).into_owned();
        let message = match termination {
            termination if termination.is_success() => return Ok(()),
            Termination::TimedOut(timeout) => return Err(RunnerError::CompileTimeout(timeout)),
            Termination::Exited(_) if let Some(line) = find_first_error(&stderr) => truncate_text(
                &remove_directory(line, compiler.output_directory.as_deref()),
                MAX_ERROR_CHARACTERS,
            ),
            termination => format!("the compiler {termination}"),
        };
        Err(RunnerError::CompileFailed { message })
    }
}

/// Makes the paths under a temporary directory relative, since its name means nothing to the user.
pub(super) fn remove_directory(message: &str, directory: Option<&Path>) -> String {
    match directory {
        Some(directory) => message.replace(&format!("{}/", directory.display()), ""),
        None => message.to_owned(),
    }
}

/// Skips the lines of context that a compiler prints before its first error.
fn find_first_error(stderr: &str) -> Option<&str> {
    let markers = ["error:", "error[", "undefined reference", "multiple definition"];
    let marked_line = stderr.lines().find(|line| markers.iter().any(|text| line.contains(text)));
    // Go marks no line as an error, and starts with `# PACKAGE`.
    marked_line.or_else(|| stderr.lines().find(|line| !line.is_empty() && !line.starts_with('#')))
}

/// A linker cannot do this in the sandbox, which denies `chmod`.
fn add_execute_permission(executable: &Path) -> Result<(), RunnerError> {
    cfg_select! {
        unix => {
            use std::os::unix::fs::PermissionsExt;

            fs::set_permissions(executable, fs::Permissions::from_mode(0o700))
                .map_err(RunnerError::from_io("change the permissions of", executable))
        }
        _ => {
            let _ = executable;
            Ok(())
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn finds_first_error_after_context_lines() {
        let cases = [
            ("a.c: In function 'main':\na.c:1:5: error: x\na.c:2:5: error: y", "a.c:1:5: error: x"),
            ("ld: in `f':\nundefined reference to `g'\nerror: ld", "undefined reference to `g'"),
            ("# command-line-arguments\na.go:3:2: undefined: x", "a.go:3:2: undefined: x"),
        ];
        for (stderr, expected) in cases {
            assert_eq!(find_first_error(stderr), Some(expected), "{stderr}");
        }
    }
}
