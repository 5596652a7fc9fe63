//! Registering a task in the files that list all puzzles.

use anyhow::{Context, Result};

use crate::Task;
use crate::changes::ChangeSet;
use crate::names::TaskNames;

pub fn add_edits(task: &Task, changes: &mut ChangeSet) -> Result<()> {
    changes.add_edit("src/puzzles/mod.rs", |lines| insert_module(lines, &task.names.module))?;
    changes.add_edit("Cargo.toml", |lines| insert_exercise_target(lines, &task.names.binary))?;
    changes.add_edit("README.md", |lines| insert_table_row(lines, task))
}

/// Keeps the declarations sorted, as rustfmt requires.
fn insert_module(lines: &mut Vec<String>, module: &str) -> Result<()> {
    let start_index = lines.iter().position(|line| line.starts_with("pub mod "));
    let start_index = start_index.context("no line begins with `pub mod`")?;
    lines.push(format!("pub mod {module};"));
    lines[start_index..].sort_by_key(|line| line.replace(';', ""));
    Ok(())
}

fn insert_exercise_target(lines: &mut Vec<String>, binary: &str) -> Result<()> {
    let index = lines.iter().position(|line| line == "[[example]]");
    let target = format!(
        "[[test]]\nname = \"my-{binary}\"\npath = \"tests/{binary}/exercise.rs\"\n\
         harness = false\ntest = false\n"
    );
    lines.insert(index.context("no line is `[[example]]`")?, target);
    Ok(())
}

/// Keeps the table sorted by week. A task without a week goes last.
fn insert_table_row(lines: &mut Vec<String>, task: &Task) -> Result<()> {
    let header_index = lines.iter().position(|line| line.starts_with("| Week |"));
    let mut index = header_index.context("no table has the heading `Week`")? + 2;
    let week = task.examples.challenge.week;
    while let Some(row) = lines.get(index).and_then(|line| line.strip_prefix("| "))
        && parse_week(row) <= week.unwrap_or(u32::MAX)
    {
        index += 1;
    }
    let TaskNames { title, binary, .. } = &task.names;
    let week = week.map_or_default(|week| week.to_string());
    let rule = task.format_origin();
    lines.insert(index, format!("| {week} | [{title}](challenges/{binary}/README.md) | {rule}. |"));
    Ok(())
}

fn parse_week(row: &str) -> u32 {
    row.split(' ').next().and_then(|cell| cell.parse().ok()).unwrap_or(u32::MAX)
}
