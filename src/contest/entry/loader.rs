//! Turning an entry's files into a program that the contest can start.

use std::path::{Path, PathBuf};
use std::time::Duration;

use itertools::Itertools;

use super::candidate::{Candidate, list_candidates};
use super::command::{EntryCommand, Executable};
use super::format::{EntryFormat, FormatError, get_file_stem};
use super::function::{find_function, has_take_prefix, is_selectable, select_function};
use super::outline::Outline;
use super::probe::{ARGUMENT_COUNT, Behavior, probe_program};
use super::roster::Target;
use super::selection::{Evidence, select_file};
use super::submission::{extract_files, find_archive};
use super::{LoadError, Redactor};
use crate::contest::EntryConfig;
use crate::contest::external_player::SEED_VARIABLE;
use crate::process::{ChildProcess, Program, SandboxConfig, TempDirectory};
use crate::runner::{
    Function, FunctionHost, Language, Launcher, Runner, RunnerError, Source, describe_installation,
    parse_shebang, read_first_line,
};
use crate::text::quote_text;

/// Entries load in parallel, so a short game time must not decide how a file is classified.
const MIN_LOAD_TIMEOUT: Duration = Duration::from_secs(10);

pub struct Loader {
    runner: Runner,
    sandbox: SandboxConfig,
    timeout: Duration,
}

/// A program, and the temporary files that it needs.
#[derive(Debug, Default)]
pub struct LoadedEntry {
    pub program: Program,
    /// Set if the entry is named after its function rather than its file.
    pub name: Option<String>,
    pub function: Option<Function>,
    /// The file of a submission that plays, relative to the submission.
    pub selected_path: Option<PathBuf>,
    /// The other candidates of the submission.
    pub other_paths: Vec<PathBuf>,
    launcher: Option<Launcher>,
    _extraction_directory: Option<TempDirectory>,
}

/// A function host that has loaded a file, and the launcher that starts another like it.
struct StartedHost {
    launcher: Launcher,
    host: FunctionHost,
    source: Source,
}

/// A file that is compiled, and known to be a program or to hold functions.
enum PreparedFile {
    Program {
        entry: Box<LoadedEntry>,
        /// Set if preparing the file has already probed it.
        behavior: Option<Behavior>,
    },
    Functions(Box<StartedHost>),
}

impl Loader {
    pub fn new(config: &EntryConfig) -> Self {
        let sandbox = config.build_sandbox();
        let timeout = config.game_time.max(MIN_LOAD_TIMEOUT);
        Self { runner: Runner::with_sandbox(sandbox), sandbox, timeout }
    }

    pub(super) fn load_command(&self, command: &EntryCommand) -> Result<LoadedEntry, LoadError> {
        let mut program = match &command.executable {
            Executable::Name(name) => {
                let program = self.runner.find_command(name);
                program.ok_or_else(|| LoadError::CommandNotFound(name.clone()))?
            }
            // It is not run to ask for its libraries, since a student may have supplied it.
            Executable::Path(path) if is_interpreter(path) => describe_installation(path),
            Executable::Path(path) => self.load_executable(path)?,
        };
        program.argv.extend(command.arguments.iter().cloned());
        program.readable_paths.extend(command.used_paths.iter().cloned());
        Ok(LoadedEntry { program, ..LoadedEntry::default() })
    }

    /// Loads `target`, and adds its temporary directories to `redactor`.
    pub(super) fn load_path(
        &self,
        target: &Target,
        redactor: &mut Redactor,
    ) -> Result<LoadedEntry, LoadError> {
        let entry = match target.format {
            Some(format @ (EntryFormat::Source(_) | EntryFormat::Executable)) => {
                let file = self.prepare_file(&target.get_absolute_path(), format, None, target)?;
                self.finish_loading(file, target)?
            }
            Some(EntryFormat::Archive(_)) | None => {
                let directory = TempDirectory::new()?;
                redactor.add_directory(directory.get_path());
                let entry = self.load_submission(target, directory.get_path())?;
                LoadedEntry { _extraction_directory: Some(directory), ..entry }
            }
        };
        if let Some(launcher) = &entry.launcher {
            redactor.add_directory(launcher.get_build_directory());
        }
        Ok(entry)
    }

    /// Extracts an archive or a student's directory to `root`, and loads its entry file.
    fn load_submission(&self, target: &Target, root: &Path) -> Result<LoadedEntry, LoadError> {
        let archive_path = find_archive(target)?;
        let origin_path = archive_path.as_ref().unwrap_or(&target.path);
        let paths = extract_files(origin_path, root)?;
        let candidates = list_candidates(&paths, root, &target.get_stem());

        let prepare_candidate = |candidate: &Candidate| {
            let format = candidate.format.ok_or(FormatError::Unsupported)?;
            self.prepare_file(&candidate.path, format, Some(root), target)
        };
        let (selected, prepared_file) = match &candidates[..] {
            [] => return Err(LoadError::NoEntryFile),
            [candidate] => (candidate, prepare_candidate(candidate)),
            _ => {
                let contender = select_file(&candidates, |candidate| {
                    let prepared_file = match prepare_candidate(candidate) {
                        Err(error) if !error.is_entry_fault() => return Err(error),
                        result => result,
                    };
                    Ok((self.find_evidence(&prepared_file, target)?, prepared_file))
                })?;
                (contender.candidate, contender.inspection)
            }
        };
        let mut entry = prepared_file
            .and_then(|file| self.finish_loading(file, target))
            .map_err(|error| error.add_file_path(&selected.relative_path))?;

        let archive_prefix = origin_path.strip_prefix(&target.path).unwrap_or(origin_path);
        entry.selected_path = Some(archive_prefix.join(&selected.relative_path));
        for other in candidates.iter().filter(|other| other.path != selected.path) {
            entry.other_paths.push(archive_prefix.join(&other.relative_path));
        }
        Ok(entry)
    }

    fn find_evidence(
        &self,
        prepared_file: &Result<PreparedFile, LoadError>,
        target: &Target,
    ) -> Result<Evidence, LoadError> {
        Ok(match prepared_file {
            Err(LoadError::NoFunctionHost(_)) => Evidence::Absent,
            Err(_) => Evidence::LoadFailure,
            Ok(PreparedFile::Functions(started_host)) => started_host.find_evidence(target),
            Ok(PreparedFile::Program { behavior: Some(behavior), .. }) => Evidence::from(*behavior),
            Ok(PreparedFile::Program { entry, behavior: None }) => {
                Evidence::from(self.probe_program(&entry.program)?)
            }
        })
    }

    fn prepare_file(
        &self,
        path: &Path,
        format: EntryFormat,
        root: Option<&Path>,
        target: &Target,
    ) -> Result<PreparedFile, LoadError> {
        if let Some(name) = &target.function_name
            && !matches!(format, EntryFormat::Source(language) if language.has_function_host())
        {
            return Err(LoadError::NoFunctionHost(quote_text(name)));
        }
        let root_directory = root.map(Path::to_owned);
        let language = match format {
            EntryFormat::Source(language) => language,
            EntryFormat::Archive(_) => return Err(LoadError::NestedArchive),
            EntryFormat::Executable => {
                let mut program = self.load_executable(path)?;
                program.readable_paths.extend(root_directory);
                let entry = LoadedEntry { program, ..LoadedEntry::default() };
                return Ok(PreparedFile::Program { entry: Box::new(entry), behavior: None });
            }
        };

        let source = Source { path: path.to_owned(), language, root_directory };
        if !language.has_function_host() {
            let entry = LoadedEntry::from_launcher(self.runner.prepare_source_program(&source)?);
            Ok(PreparedFile::Program { entry: Box::new(entry), behavior: None })
        } else if target.function_name.is_some()
            || (language == Language::Rust && !source.defines_main())
        {
            Ok(PreparedFile::Functions(Box::new(self.start_host(&source)?)))
        } else {
            self.prepare_program_or_functions(&source)
        }
    }

    /// A file that responds to requests is a program, even if it has functions. A file that fails
    /// is one too, so that its first game reports the failure with its stderr.
    fn prepare_program_or_functions(&self, source: &Source) -> Result<PreparedFile, LoadError> {
        let entry = LoadedEntry::from_launcher(self.runner.prepare_source_program(source)?);
        let behavior = self.probe_program(&entry.program)?;
        let program = PreparedFile::Program { entry: Box::new(entry), behavior: Some(behavior) };
        if behavior == Behavior::Responds {
            return Ok(program);
        }

        let started_host = match self.start_host(source) {
            Ok(started_host) => started_host,
            Err(error) if error.is_entry_fault() && behavior != Behavior::IgnoresStdin => {
                return Ok(program);
            }
            Err(error) => return Err(error),
        };
        let host = &started_host.host;
        let has_function = host.functions.iter().any(is_selectable);
        let is_function = match behavior {
            Behavior::Responds => false,
            Behavior::ReadsStdin => host.functions.iter().any(has_take_prefix),
            Behavior::IgnoresStdin => true,
            // The failure may be in a `main` or a self-test that the host does not run.
            Behavior::Fails => has_function && !host.has_load_exception(),
        };
        Ok(if is_function { PreparedFile::Functions(Box::new(started_host)) } else { program })
    }

    /// Selects the function that plays, unless `file` is a program.
    fn finish_loading(
        &self,
        file: PreparedFile,
        target: &Target,
    ) -> Result<LoadedEntry, LoadError> {
        let StartedHost { launcher, mut host, source } = match file {
            PreparedFile::Program { entry, .. } => return Ok(*entry),
            PreparedFile::Functions(started_host) => *started_host,
        };
        let function = match &target.function_name {
            Some(name) => find_function(&host.functions, name)?.clone(),
            None if !host.functions.iter().any(is_selectable) => {
                return Err(LoadError::NeitherFunctionNorProgram);
            }
            None => {
                let stems = [&*target.get_stem(), &*get_file_stem(&source.path)];
                select_function(&mut host, &Outline::from_path(&source.path), &stems, self.timeout)?
            }
        };
        // Under the rules of 1997, the name of a Perl sub is the name of the entry.
        let is_perl_file = source.language == Language::Perl && target.format.is_some();
        let uses_function_name = is_perl_file || target.function_name.is_some();
        let name = uses_function_name.then(|| function.get_unqualified_name().to_owned());
        let entry = LoadedEntry::from_launcher(launcher.select_function(&function.name));
        Ok(LoadedEntry { name, function: Some(function), ..entry })
    }

    fn load_executable(&self, path: &Path) -> Result<Program, LoadError> {
        let first_line = read_first_line(path).map_err(RunnerError::from_io("read", path))?;
        let first_line = String::from_utf8_lossy(&first_line);
        // The kernel would take the carriage return for a part of the interpreter's name.
        if first_line.starts_with("#!")
            && first_line.ends_with("\r\n")
            && !first_line.contains(" -")
        {
            return Err(LoadError::CrlfShebang);
        }
        // The entry names its interpreter, but only the organiser's PATH makes one readable.
        let interpreter =
            parse_shebang(&first_line).and_then(|name| self.runner.find_command(name));
        let mut program = Program { argv: vec![path.into()], ..interpreter.unwrap_or_default() };
        program.readable_paths.push(path.to_owned());
        Ok(program)
    }

    fn start_host(&self, source: &Source) -> Result<StartedHost, LoadError> {
        let launcher = self.runner.prepare_source_host(source)?;
        let mut seeded_launcher = launcher.clone();
        set_sample_seed(&mut seeded_launcher.program);
        let host = FunctionHost::start(&seeded_launcher, self.timeout)?;
        Ok(StartedHost { launcher, host, source: source.clone() })
    }

    fn probe_program(&self, program: &Program) -> Result<Behavior, LoadError> {
        let mut program = program.clone();
        set_sample_seed(&mut program);
        Ok(probe_program(ChildProcess::spawn_sandboxed(&program, self.sandbox)?, self.timeout)?)
    }
}

impl StartedHost {
    fn find_evidence(&self, target: &Target) -> Evidence {
        let functions =
            self.host.functions.iter().filter(|function| is_selectable(function)).collect_vec();
        if let Some(name) = &target.function_name {
            let has_function = self.host.functions.iter().any(|function| function.has_name(name));
            return if has_function { Evidence::TakeFunction } else { Evidence::Absent };
        }

        let outline = Outline::from_path(&self.source.path);
        let wraps_take = |function: &Function| {
            outline.has_request_parameters(function) && outline.calls_take(function)
        };
        if functions.iter().any(|function| outline.is_named_take(function)) {
            Evidence::NamedTake
        } else if functions.iter().any(|function| has_take_prefix(function) || wraps_take(function))
        {
            Evidence::TakeFunction
        } else if outline.has_take_definition()
            || functions.iter().any(|function| outline.has_request_parameters(function))
        {
            Evidence::Inconclusive
        } else if functions.iter().any(|function| function.accepts_argument_count(ARGUMENT_COUNT)) {
            Evidence::VariadicFunction
        } else {
            Evidence::Absent
        }
    }
}

impl LoadedEntry {
    fn from_launcher(launcher: Launcher) -> Self {
        Self { program: launcher.program.clone(), launcher: Some(launcher), ..Self::default() }
    }
}

/// An entry may require the seed that every game provides.
fn set_sample_seed(program: &mut Program) {
    program.set_variable(SEED_VARIABLE, "1");
}

fn is_interpreter(path: &Path) -> bool {
    let name = path.file_name().unwrap_or_default().to_string_lossy();
    Language::from_command(&name).is_some()
}
