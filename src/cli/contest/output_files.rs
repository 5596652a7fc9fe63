//! The files that `tournament` writes. All are checked before the first game.

use std::collections::HashSet;
use std::fs;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};

use crate::cli::output_file::{FileId, OutputFile};
use crate::cli::{self, format_count};
use crate::contest::{EntryLog, Field, PartialResults, Results};

const MAX_FILE_STEM_BYTES: usize = 100;

#[derive(clap::Args)]
pub struct OutputArgs {
    /// Write each game as a line of JSON (- for stdout)
    #[arg(long, value_name = "FILE")]
    log: Option<PathBuf>,
    /// Write the results as a web page (- for stdout)
    #[arg(long, value_name = "FILE")]
    report: Option<PathBuf>,
    /// Write the first 1 MiB of each entry's stderr to DIRECTORY/NAME.log
    #[arg(long, value_name = "DIRECTORY")]
    entry_logs: Option<PathBuf>,
}

pub struct OutputFiles {
    log: Option<OutputFile>,
    /// Replaces `log` after an interruption, unless that is a stream.
    partial_log: Option<OutputFile>,
    report: Option<OutputFile>,
    entry_log_directory: Option<PathBuf>,
    /// In the order of the field.
    entry_logs: Vec<OutputFile>,
}

impl OutputFiles {
    /// Makes the checks that need no entries, since loading those may take long.
    pub fn new(args: &OutputArgs) -> Result<Self> {
        let log = check_output_option("--log", args.log.as_deref())?;
        let report = check_output_option("--report", args.report.as_deref())?;
        let partial_log = match log.as_ref().and_then(OutputFile::get_replaced_path) {
            Some(path) => {
                Some(OutputFile::from_generated_path(&path.with_added_extension("partial"))?)
            }
            None => None,
        };
        let entry_log_directory = args.entry_logs.clone();
        Ok(Self { log, partial_log, report, entry_log_directory, entry_logs: Vec::new() })
    }

    /// Names the entry logs, and checks that no file overwrites another or a file of an entry.
    pub fn prepare_for_field(&mut self, field: &Field) -> Result<()> {
        if let Some(directory) = &self.entry_log_directory {
            fs::create_dir_all(directory).with_context(|| {
                format!("--entry-logs: cannot create the directory '{}'", directory.display())
            })?;
            let names = field.entries.iter().map(|entry| entry.unique_name.as_str());
            for file_name in build_file_names(names) {
                self.entry_logs.push(OutputFile::from_generated_path(&directory.join(file_name))?);
            }
        }

        // The organiser did not choose the names of the entry logs, so one may be a student's file.
        let skipped_files: HashSet<FileId> =
            field.skipped_files.iter().filter_map(|path| FileId::from_path(path)).collect();
        for path in self.entry_logs.iter().map(OutputFile::get_path) {
            ensure!(
                FileId::from_path(path).is_none_or(|file_id| !skipped_files.contains(&file_id)),
                "--entry-logs: '{}' is in a directory of entries, and would be overwritten",
                path.display()
            );
        }

        let used_files: HashSet<FileId> =
            field.list_used_files().iter().filter_map(|path| FileId::from_path(path)).collect();
        let mut replaced_paths = HashSet::new();
        let files = [&self.log, &self.partial_log, &self.report].into_iter().flatten();
        for file in files.chain(&self.entry_logs) {
            let path = file.get_path();
            ensure!(
                FileId::from_path(path).is_none_or(|file_id| !used_files.contains(&file_id)),
                "'{}' is used by an entry, and would be overwritten",
                path.display()
            );
            ensure!(
                file.get_replaced_path().is_none_or(|path| replaced_paths.insert(path)),
                "two of --log, --report and --entry-logs would write the same file '{}'",
                path.display()
            );
        }
        Ok(())
    }

    pub fn has_log(&self) -> bool {
        self.log.is_some()
    }

    pub fn has_entry_logs(&self) -> bool {
        self.entry_log_directory.is_some()
    }

    pub fn is_report_on_stdout(&self) -> bool {
        self.report.as_ref().is_some_and(OutputFile::is_stdout)
    }

    /// Attempts every file, and returns the first error.
    pub fn write_results(&self, results: &mut Results, command: &str) -> Result<()> {
        let log_result = write_if_requested(&self.log, &mut |writer| results.write_log(writer));
        let report_result =
            write_if_requested(&self.report, &mut |writer| results.write_report(command, writer));
        log_result.and(report_result).and(self.write_entry_logs(&results.entry_logs))
    }

    /// Leaves any earlier log and report as they are.
    pub fn write_partial_results(&self, results: &mut PartialResults) -> Result<()> {
        let entry_logs_result = self.write_entry_logs(&results.entry_logs);
        if let Some(file) = self.partial_log.as_ref().or(self.log.as_ref()) {
            file.write_content(&mut |writer| results.write_log(writer))?;
            let games = format_count(results.finished_game_count, "finished game");
            cli::print_diagnostic(&format!("wrote {games} to '{}'", file.get_path().display()));
        }
        entry_logs_result
    }

    fn write_entry_logs(&self, logs: &[EntryLog]) -> Result<()> {
        for (file, log) in self.entry_logs.iter().zip(logs) {
            file.write_content(&mut |writer| log.write_to(writer))?;
        }
        Ok(())
    }
}

fn check_output_option(option: &'static str, path: Option<&Path>) -> Result<Option<OutputFile>> {
    let Some(path) = path else { return Ok(None) };
    let file = OutputFile::from_argument(path).context(option)?;
    // In `--log smith.pl jones.pl`, the log's name was omitted and no entry uses `smith.pl`.
    ensure!(
        !file.get_replaced_path().is_some_and(Field::is_entry_file),
        "{option}: '{}' looks like an entry, and would be overwritten",
        path.display()
    );
    Ok(Some(file))
}

fn write_if_requested(
    file: &Option<OutputFile>,
    write: &mut dyn FnMut(&mut dyn Write) -> io::Result<()>,
) -> Result<()> {
    file.as_ref().map_or(Ok(()), |file| file.write_content(write))
}

/// Converts entry names to file names that are distinct, even where case is ignored.
fn build_file_names<'a>(names: impl Iterator<Item = &'a str>) -> Vec<String> {
    let mut file_names = Vec::new();
    let mut lowercase_names = HashSet::new();
    for stem in names.map(sanitize_file_stem) {
        let mut file_name = format!("{stem}.log");
        for suffix in 2.. {
            if lowercase_names.insert(file_name.to_lowercase()) {
                break;
            }
            file_name = format!("{stem}-{suffix}.log");
        }
        file_names.push(file_name);
    }
    file_names
}

/// An entry chooses its name, which must not become a path, a hidden file or an option.
fn sanitize_file_stem(name: &str) -> String {
    let mut stem = String::new();
    for character in name.chars() {
        let is_inner_punctuation = matches!(character, '-' | '.') && !stem.is_empty();
        let is_allowed = character.is_alphanumeric() || is_inner_punctuation;
        stem.push(if is_allowed { character } else { '_' });
    }
    stem.truncate(stem.floor_char_boundary(MAX_FILE_STEM_BYTES));
    stem
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn sanitizes_file_stems() {
        for (name, expected) in [
            ("take_dice", "take_dice"),
            ("zoë-2.1", "zoë-2.1"),
            ("../../x", "_._.._x"),
            ("-rf $HOME", "_rf__HOME"),
            (&"é".repeat(200), &"é".repeat(50)),
        ] {
            assert_eq!(sanitize_file_stem(name), expected, "{name}");
        }
    }

    #[test]
    fn numbers_colliding_file_names() {
        let file_names = build_file_names(["a/b", "a b", "A_B", "a_b-2"].into_iter());
        assert_eq!(file_names, ["a_b.log", "a_b-2.log", "A_B-3.log", "a_b-2-2.log"]);
    }
}
