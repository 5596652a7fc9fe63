//! A set of file changes that is applied completely or not at all.

use std::fmt;
use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};

pub struct ChangeSet {
    root: PathBuf,
    changes: Vec<Change>,
}

struct Change {
    /// Relative to the root.
    path: String,
    /// `None` for a new file.
    old_content: Option<String>,
    new_content: String,
}

/// The inverse of one completed step.
enum UndoStep<'a> {
    RemoveDirectory(PathBuf),
    RemoveFile(PathBuf),
    RestoreFile(PathBuf, &'a str),
}

impl ChangeSet {
    pub fn new(root: &Path) -> Self {
        Self { root: root.to_owned(), changes: Vec::new() }
    }

    pub fn get_root(&self) -> &Path {
        &self.root
    }

    pub fn add_file(&mut self, path: String, content: String) {
        self.changes.push(Change { path, old_content: None, new_content: content });
    }

    /// Reads the file now, and plans to replace it with the result of `edit_lines`.
    pub fn add_edit(
        &mut self,
        path: &str,
        edit_lines: impl FnOnce(&mut Vec<String>) -> Result<()>,
    ) -> Result<()> {
        let old_content = fs::read_to_string(self.root.join(path)).context(path.to_owned())?;
        let mut lines = old_content.lines().map(str::to_owned).collect();
        edit_lines(&mut lines).context(path.to_owned())?;
        let new_content = lines.join("\n") + "\n";
        self.changes.push(Change {
            path: path.to_owned(),
            old_content: Some(old_content),
            new_content,
        });
        Ok(())
    }

    pub fn apply(&self) -> Result<()> {
        let mut undo_steps = Vec::new();
        for change in &self.changes {
            if let Err(error) = self.apply_change(change, &mut undo_steps) {
                for step in undo_steps.iter().rev() {
                    // Undo as much as possible, and report the original error.
                    let _ = step.run();
                }
                return Err(error).with_context(|| format!("cannot write {}", change.path));
            }
        }
        Ok(())
    }

    fn apply_change<'a>(
        &self,
        change: &'a Change,
        undo_steps: &mut Vec<UndoStep<'a>>,
    ) -> io::Result<()> {
        let path = self.root.join(&change.path);
        if let Some(old_content) = &change.old_content {
            undo_steps.push(UndoStep::RestoreFile(path.clone(), old_content));
            return fs::write(path, &change.new_content);
        }
        let missing_directories: Vec<&Path> =
            path.ancestors().skip(1).take_while(|directory| !directory.exists()).collect();
        for &directory in missing_directories.iter().rev() {
            fs::create_dir(directory)?;
            undo_steps.push(UndoStep::RemoveDirectory(directory.to_owned()));
        }
        let mut file = File::create_new(&path)?;
        undo_steps.push(UndoStep::RemoveFile(path));
        file.write_all(change.new_content.as_bytes())
    }
}

impl UndoStep<'_> {
    fn run(&self) -> io::Result<()> {
        match self {
            Self::RemoveDirectory(path) => fs::remove_dir(path),
            Self::RemoveFile(path) => fs::remove_file(path),
            Self::RestoreFile(path, content) => fs::write(path, content),
        }
    }
}

impl fmt::Display for ChangeSet {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        for change in &self.changes {
            let verb = if change.old_content.is_some() { "Updated" } else { "Created" };
            writeln!(formatter, "{verb} {}", change.path)?;
        }
        Ok(())
    }
}
