//! Finding an interpreter or a compiler on the PATH, and the files that it needs in the sandbox.

use std::collections::HashMap;
use std::fs;
use std::path::{self, Path, PathBuf};
use std::process::{Command, Stdio};
use std::sync::{Arc, Mutex, OnceLock, PoisonError};

use super::Language;
use crate::process::Program;

/// What an executable in PREFIX/bin may read under PREFIX. Not all of `share`: for the prefix
/// `~/.local`, that holds the user's data.
const INSTALLATION_PATHS: [&str; 6] =
    ["lib", "lib64", "libexec", "share/nqp", "share/perl6", "pyvenv.cfg"];

/// Also needed under the prefix of a JDK, which has a file `release`.
const JDK_PATHS: [&str; 3] = ["bin", "conf", "release"];

/// Looks up each command once, since that starts a process.
#[derive(Debug, Default)]
pub struct ToolchainCache(Mutex<HashMap<String, Arc<OnceLock<Option<Program>>>>>);

impl ToolchainCache {
    pub fn find_command(&self, name: &str) -> Option<Program> {
        let mut cells = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        let cell = Arc::clone(cells.entry(name.to_owned()).or_default());
        drop(cells);
        cell.get_or_init(|| locate_command(name)).clone()
    }
}

fn locate_command(name: &str) -> Option<Program> {
    let command_path = path::absolute(which::which(name).ok()?).ok()?;
    let paths = match Language::from_command(name) {
        Some(language) => query_paths(&command_path, language)?,
        None => vec![command_path],
    };
    let mut program = describe_installation(paths.first().filter(|path| path.is_file())?);
    program.readable_paths.extend(paths);
    if Language::from_command(name) == Some(Language::Raku) {
        // Rakudo colours its errors even if stderr is not a terminal.
        program.set_variable("RAKUDO_ERROR_COLOR", "0");
    }
    Some(program)
}

/// Returns the path of the real executable, followed by those of its libraries.
///
/// Version managers such as pyenv and rustup put a proxy on the PATH, so the toolchain is asked.
fn query_paths(command_path: &Path, language: Language) -> Option<Vec<PathBuf>> {
    let mut command = Command::new(command_path);
    // These would add the user's own code to the paths.
    command.env_remove("PERL5LIB").env_remove("PERLLIB").env_remove("PERL5OPT");
    match language {
        Language::Perl => query_lines(command.args(["-le", "print for $^X, grep m{^/}, @INC"])),
        Language::Raku => query_lines(command.args(["-e", "put $*EXECUTABLE.absolute"])),
        Language::Python => query_lines(command.args(["-Ic", "import sys; print(sys.executable)"])),
        Language::JavaScript => query_lines(command.args(["-p", "process.execPath"])),
        // In the current directory, a rust-toolchain.toml or a go.mod could select any compiler.
        Language::Rust => {
            let sysroot =
                query_lines(command.args(["--print", "sysroot"]).current_dir("/"))?.pop()?;
            Some(vec![sysroot.join("bin/rustc")])
        }
        Language::Go => {
            let root = query_lines(command.args(["env", "GOROOT"]).current_dir("/"))?.pop()?;
            Some(vec![root.join("bin/go"), root])
        }
        Language::Java | Language::Jar => {
            let prefix = if language == Language::Java { "-J" } else { "" };
            command.args([&format!("{prefix}-XshowSettings:properties"), "-version"]);
            let settings = String::from_utf8(command.output().ok()?.stderr).ok()?;
            let home =
                settings.lines().find_map(|line| line.trim().strip_prefix("java.home = "))?;
            Some(vec![Path::new(home).join("bin").join(language.get_command())])
        }
        Language::C | Language::Cpp => {
            let mut paths = vec![command_path.to_owned()];
            paths.extend(get_prefix(command_path).map(|prefix| prefix.join("include")));
            Some(paths)
        }
    }
}

fn query_lines(command: &mut Command) -> Option<Vec<PathBuf>> {
    let output = command.stdin(Stdio::null()).output().ok()?;
    let stdout = String::from_utf8(output.stdout).ok().filter(|_| output.status.success())?;
    Some(stdout.lines().map(PathBuf::from).collect())
}

/// Describes `executable` and the files of its installation, without running it.
pub fn describe_installation(executable: &Path) -> Program {
    let mut program = Program::new([executable]);
    program.interpreter_directory = executable.parent().map(Path::to_owned);
    program.readable_paths.push(executable.to_owned());

    // A virtual environment has three prefixes: its own, that of a linked interpreter, and the
    // base in its configuration, which is all that leads to the library if it was copied.
    let own_prefix = get_prefix(executable);
    let real_prefix = executable.canonicalize().ok().and_then(|path| get_prefix(&path));
    let base_prefix = own_prefix.as_deref().and_then(read_base_prefix);
    for prefix in [own_prefix, real_prefix, base_prefix].into_iter().flatten() {
        let jdk_paths: &[&str] = if prefix.join("release").is_file() { &JDK_PATHS } else { &[] };
        let paths = INSTALLATION_PATHS.iter().chain(jdk_paths).map(|name| prefix.join(name));
        program.readable_paths.extend(paths.filter(|path| path.exists()));
    }
    program
}

/// Returns PREFIX for PREFIX/bin/NAME.
fn get_prefix(executable: &Path) -> Option<PathBuf> {
    let directory = executable.parent().filter(|directory| directory.ends_with("bin"))?;
    directory.parent().map(Path::to_owned)
}

/// Returns the prefix of the Python from which the virtual environment `prefix` was created.
fn read_base_prefix(prefix: &Path) -> Option<PathBuf> {
    let configuration = fs::read_to_string(prefix.join("pyvenv.cfg")).ok()?;
    let home = configuration.lines().find_map(|line| line.strip_prefix("home = "))?;
    get_prefix(&Path::new(home).join("python"))
}
