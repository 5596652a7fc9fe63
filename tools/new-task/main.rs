//! `cargo new-task`: creates and registers the files of a new puzzle.
//!
//! It is a Cargo example, so that `cargo install` omits it.

mod changes;
mod examples;
mod names;
mod register;
mod render;
mod signature;

use std::env;
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use anyhow::{Context, Result, ensure};
use clap::Parser;
use weekly_challenge::cli;

use crate::changes::ChangeSet;
use crate::examples::{Challenge, ExampleFile};
use crate::names::TaskNames;
use crate::signature::Signature;

/// Create a puzzle's module, binary, cases, exercise and page
#[derive(Parser)]
#[command(name = "cargo new-task", bin_name = "cargo new-task")]
#[command(after_help = "Example: cargo new-task challenge-387/examples/json/ch-1.json")]
struct Args {
    /// An example file of the Weekly Challenge club, or the name of a task that has none
    #[arg(value_name = "EXAMPLES.json|NAME")]
    source: PathBuf,
    /// The task's name, in place of the one in the example file
    #[arg(long)]
    name: Option<String>,
}

/// Everything that the generated files depend on.
struct Task {
    names: TaskNames,
    signature: Signature,
    examples: ExampleFile,
}

impl Task {
    fn new(examples: ExampleFile) -> Result<Self> {
        let names = TaskNames::new(&examples.challenge.name)?;
        Ok(Self { names, signature: Signature::infer(&examples)?, examples })
    }

    /// Formats `Task 1 of The Weekly Challenge 386`, which stands in for the task's rule.
    fn format_origin(&self) -> String {
        match self.examples.challenge {
            Challenge { week: Some(week), task: Some(task_number), .. } => {
                format!("Task {task_number} of The Weekly Challenge {week}")
            }
            _ => "A task of The Weekly Challenge".to_owned(),
        }
    }
}

fn main() -> ExitCode {
    match create_task(Args::parse()) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            cli::print_diagnostic(&format!("error: {error:#}"));
            ExitCode::from(2)
        }
    }
}

fn create_task(args: Args) -> Result<()> {
    let source = args.source.to_string_lossy();
    let mut examples = if source.contains(['.', '/', '\\']) || args.source.is_file() {
        let text = cli::read_text(&args.source)?;
        ExampleFile::parse(&text).with_context(|| source.to_string())?
    } else {
        ExampleFile::from_placeholder(&source)
    };
    if let Some(name) = args.name {
        examples.challenge.name = name;
    }

    let task = Task::new(examples)?;
    let root = env::var_os("CARGO_MANIFEST_DIR").context("run this as `cargo new-task`")?;
    let changes = plan_changes(&task, root.as_ref())?;
    changes.apply()?;

    print!("{changes}");
    let TaskNames { binary, module, .. } = &task.names;
    println!("\nThe exercise's inferred signature: {}", task.signature.format_function(module));
    println!("Write src/puzzles/{module}/styles/direct.rs, then run `cargo test --test {binary}`.");
    Ok(())
}

/// Reads the checkout at `root`, and changes nothing.
fn plan_changes(task: &Task, root: &Path) -> Result<ChangeSet> {
    let TaskNames { binary, module, .. } = &task.names;
    // A module of the crate root would shadow the puzzle's re-export.
    let reserved_paths = [
        format!("src/{module}"),
        format!("src/{module}.rs"),
        format!("src/puzzles/{module}"),
        format!("src/bin/{binary}"),
        format!("src/bin/{binary}.rs"),
        format!("challenges/{binary}"),
        format!("tests/{binary}"),
    ];
    for path in reserved_paths {
        ensure!(!root.join(&path).exists(), "{path} already exists: pass another name with --name");
    }

    let mut changes = ChangeSet::new(root);
    render::add_files(task, &mut changes)?;
    register::add_edits(task, &mut changes)?;
    Ok(changes)
}

#[cfg(test)]
mod tests;
