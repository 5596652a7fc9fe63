//! Listing the files of a submission that could be its entry. Nothing is run here.

use std::fs;
use std::path::{Path, PathBuf};
use std::sync::LazyLock;

use itertools::Itertools;
use regex::bytes::Regex;

use super::format::{EntryFormat, get_file_stem, split_words};
use super::outline::Outline;
use crate::runner::{Language, Source, read_first_line};

const BUILD_SCRIPT_STEMS: [&str; 5] = ["build", "configure", "gradlew", "mvnw", "setup"];
const SUPPORT_WORDS: [&str; 6] = ["config", "conftest", "spec", "test", "tester", "tests"];
const SUPPORT_DIRECTORY_NAMES: [&str; 9] =
    ["benches", "coverage", "doc", "docs", "examples", "htmlcov", "t", "test", "tests"];
/// A file in one of these languages cannot be run, but it may be what the student meant to enter.
const UNSUPPORTED_EXTENSIONS: [&str; 20] = [
    "clj", "cs", "dart", "erl", "ex", "exs", "fs", "hs", "jl", "kt", "lisp", "lua", "ml", "pas",
    "php", "rb", "scala", "swift", "ts", "zig",
];

static PERL_SUB: LazyLock<Regex> =
    LazyLock::new(|| Regex::new(r"(?-u)\bsub\s+[\w:]+\s*[({]").expect("the pattern is valid"));

/// A file that could be the entry.
#[derive(Clone)]
pub struct Candidate {
    pub path: PathBuf,
    /// The path inside the submission.
    pub relative_path: PathBuf,
    /// `None` for a source file in an unsupported language.
    pub format: Option<EntryFormat>,
    pub rank: Rank,
}

/// What the name of a file says about it, from the most likely entry to the least.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Rank {
    NamedAfterSubmission,
    NamedMain,
    Ordinary,
    /// A test, an example, documentation, configuration, a shared library, or a script that builds
    /// or launches another file.
    Supporting,
}

/// Lists the candidates among `paths`, which are under `root`, by rank.
pub fn list_candidates(paths: &[PathBuf], root: &Path, submission_stem: &str) -> Vec<Candidate> {
    let create_candidate = |path: &PathBuf, format| {
        let relative_path = path.strip_prefix(root).unwrap_or(path).to_owned();
        let rank = rank_path(&relative_path, submission_stem);
        Candidate { path: path.clone(), relative_path, format, rank }
    };
    let mut files = Vec::new();
    for path in paths.iter().sorted() {
        let format = EntryFormat::detect(path).ok();
        if format.is_some() || UNSUPPORTED_EXTENSIONS.contains(&get_extension(path).as_str()) {
            files.push(create_candidate(path, format));
        }
    }
    if files.is_empty() {
        // Under the rules of 1997, the file with the Perl sub could have any name.
        let has_sub = |path: &&PathBuf| fs::read(path).is_ok_and(|text| PERL_SUB.is_match(&text));
        for path in paths.iter().filter(has_sub) {
            files.push(create_candidate(path, Some(EntryFormat::Source(Language::Perl))));
        }
    }

    let programs = files.iter().filter(|file| file.is_compiled_program()).collect_vec();
    let mut candidates = Vec::new();
    for file in &files {
        if file.is_part_of_build(&programs) || file.has_runnable_build(&files) {
            continue;
        }
        let is_launcher = file.rank == Rank::Ordinary && file.is_launch_script(&files);
        let rank = if is_launcher { Rank::Supporting } else { file.rank };
        candidates.push(Candidate { rank, ..file.clone() });
    }
    candidates.sort_by_key(|candidate| candidate.rank);
    candidates
}

impl Candidate {
    pub fn get_directory(&self) -> &Path {
        self.relative_path.parent().unwrap_or(Path::new(""))
    }

    pub fn is_module(&self) -> bool {
        ["pm", "rakumod"].contains(&get_extension(&self.path).as_str())
    }

    /// Returns whether it is the source file with `main` of a program that the contest compiles.
    fn is_compiled_program(&self) -> bool {
        use Language::{C, Cpp, Go, Java, Rust};

        self.rank != Rank::Supporting
            && matches!(self.format, Some(EntryFormat::Source(C | Cpp | Go | Java | Rust)))
            && Source::from_path(&self.path).is_ok_and(|source| source.defines_main())
    }

    /// Returns whether it is compiled into one of `programs`, or is a possibly stale build of one.
    fn is_part_of_build(&self, programs: &[&Candidate]) -> bool {
        use Language::{C, Cpp, Go, Jar, Java};

        let has_program = |language| {
            programs.iter().any(|program| program.format == Some(EntryFormat::Source(language)))
        };
        match self.format {
            Some(EntryFormat::Source(Jar)) => has_program(Java),
            Some(EntryFormat::Source(language @ (C | Cpp | Go | Java))) => {
                has_program(language) && !self.is_compiled_program()
            }
            _ => self.is_binary() && !programs.is_empty(),
        }
    }

    /// Returns whether it is in an unsupported language, and its author has compiled it.
    fn has_runnable_build(&self, files: &[Candidate]) -> bool {
        let is_build = |file: &Candidate| {
            file.is_binary()
                || (file.format.is_some() && file.path.file_stem() == self.path.file_stem())
        };
        self.format.is_none() && files.iter().any(is_build)
    }

    /// Returns whether it is a script, such as `run.sh`, that names a source file of `files`.
    fn is_launch_script(&self, files: &[Candidate]) -> bool {
        if self.format != Some(EntryFormat::Executable) || self.is_binary() {
            return false;
        }
        let text = Outline::from_path(&self.path).text;
        let sources =
            files.iter().filter(|file| matches!(file.format, Some(EntryFormat::Source(_))));
        sources.filter_map(|file| file.path.file_name()?.to_str()).any(|name| text.contains(name))
    }

    fn is_binary(&self) -> bool {
        self.format == Some(EntryFormat::Executable)
            && !read_first_line(&self.path).is_ok_and(|line| line.starts_with(b"#!"))
    }
}

fn rank_path(relative_path: &Path, submission_stem: &str) -> Rank {
    let stem = get_file_stem(relative_path);
    let lowercase_stem = stem.to_lowercase();
    let is_in_support_directory = relative_path.ancestors().skip(1).any(|directory| {
        // An archive usually wraps its files in a directory of its own name.
        let name = directory.file_name().unwrap_or_default().to_string_lossy();
        name != submission_stem && SUPPORT_DIRECTORY_NAMES.contains(&&*name)
    });
    let has_support_word =
        split_words(&stem).iter().any(|word| SUPPORT_WORDS.contains(&word.as_str()));
    let is_build_script = BUILD_SCRIPT_STEMS.contains(&lowercase_stem.as_str());

    if is_in_support_directory || get_extension(relative_path) == "so" {
        Rank::Supporting
    } else if lowercase_stem == submission_stem.to_lowercase() {
        Rank::NamedAfterSubmission
    } else if lowercase_stem == "main" {
        Rank::NamedMain
    } else if has_support_word || is_build_script {
        Rank::Supporting
    } else {
        Rank::Ordinary
    }
}

fn get_extension(path: &Path) -> String {
    path.extension().unwrap_or_default().to_string_lossy().to_lowercase()
}
