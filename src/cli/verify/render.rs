//! Printing one report in full, or several as a table.

use std::io::{self, Write};

use itertools::Itertools;

use crate::Seed;
use crate::cli::{Column, Output, Table, TextStyle};
use crate::text::{escape_control_characters, format_count, truncate_text};
use crate::verify::{Cause, Failure, Report, Verdict};

const MAX_VALUE_LENGTH: usize = 64;
const MAX_TABLE_VALUE_LENGTH: usize = 24;
const MAX_INPUT_LINES: usize = 4;

pub fn print_report(report: &Report, seed: Seed, output: &mut Output) -> io::Result<()> {
    if let Some(subject) = describe_subject(report) {
        output.print_paragraph(escape_control_characters(&subject))?;
    }
    match &report.cause {
        Some(cause) => {
            let verdict = output.apply_style(TextStyle::Heading, "Unchecked");
            output.print_paragraph(format_args!("{verdict}: {}", explain_cause(cause)))?;
            if let Cause::DoesNotLoad(message) | Cause::TopLevelEndedEarly(message) = cause {
                output.print_excerpt(&message.lines().take(MAX_INPUT_LINES).join("\n"))?;
            }
        }
        None if report.verdict == Verdict::Wrong => {
            let verdict = output.apply_style(TextStyle::Failure, "Wrong");
            writeln!(output, "{verdict} (seed {seed}). The smallest failure found:")?;
        }
        None => {
            let verdict = output.apply_style(TextStyle::Success, "Right");
            writeln!(
                output,
                "{verdict} on all {} (seed {seed}).",
                format_count(report.cases, "case")
            )?;
            if report.examples_only {
                writeln!(output, "They are only the task's examples and rearrangements of them.")?;
            }
        }
    }
    if let Some(failure) = &report.failure {
        print_failure(failure, output)?;
    }
    for diagnosis in &report.diagnoses {
        output.print_heading(format_args!("This looks like: {}.", diagnosis.name))?;
        output.print_paragraph(diagnosis.advice)?;
    }
    if !report.extras.is_empty() {
        output.print_heading("Extras, which the task does not ask for")?;
    }
    for extra in &report.extras {
        writeln!(output, "{}: {}", extra.name, if extra.failure.is_some() { "no" } else { "yes" })?;
        if let Some(failure) = &extra.failure {
            print_failure(failure, output)?;
        }
    }
    Ok(())
}

/// Describes what was run, and how its output was understood.
fn describe_subject(report: &Report) -> Option<String> {
    let subject = match (&report.function, &report.input_form) {
        (Some(function), _) => format!("Function {function}"),
        (None, Some(input_form)) => format!("Program with {input_form}"),
        (None, None) => return None,
    };
    Some(match report.answer {
        Some(answer) => format!("{subject}, which gives {answer}"),
        None => subject,
    })
}

/// Formats a cause, followed by its remedy.
pub fn explain_cause(cause: &Cause) -> String {
    let remedy = match cause {
        Cause::CannotStart(_) => "Verify this file alone for the details.",
        Cause::DoesNotLoad(_) => "Correct the error, or install what it requires.",
        Cause::TopLevelEndedEarly(_) => "Define what the function uses before the code that exits.",
        Cause::AlwaysFails | Cause::NoFit => {
            "If it was called incorrectly, name the function as FILE:FUNCTION, or give the input \
             form as `-- COMMAND --option={NAME}`. A solution for an online judge needs --judge."
        }
        Cause::DoesNotEnd => {
            "Put the solution in a function, or raise --time-limit if it is only slow."
        }
        Cause::Nondeterministic => "Make the answer depend only on the arguments.",
        Cause::IgnoresInput | Cause::SolvesOnlyDefaultInput(_) => {
            "Read the input from the arguments or stdin, or put the solution in a function."
        }
        Cause::AmbiguousOutput => "Print only the answer, or return it from a function.",
        Cause::DiffersOnlyInOrder => {
            "If the order matters, the solution is wrong. If not, set `ignores_order` in the \
             puzzle's SPECIFICATION: see docs/verify.md."
        }
        Cause::FailsOptionalInput => "If the task allows this input, the solution is wrong.",
    };
    format!("{cause}. {remedy}")
}

fn print_failure(failure: &Failure, output: &mut Output) -> io::Result<()> {
    let mut input_lines = failure.input.lines().collect_vec();
    let joined_input = input_lines.join("\\n");
    if input_lines.len() > MAX_INPUT_LINES {
        input_lines = vec![&joined_input];
    }
    for (index, line) in input_lines.into_iter().enumerate() {
        print_field(if index == 0 { "input" } else { "" }, line, output)?;
    }
    print_field("expected", &failure.expected, output)?;
    print_field("given", &failure.given, output)?;
    if let Some(index) = find_hidden_difference(failure) {
        print_field("differs", &format!("from character {}", index + 1), output)?;
    }
    for (label, values) in [("missing", &failure.missing), ("extra", &failure.extra)] {
        if !values.is_empty() {
            print_field(label, &values.iter().join(" "), output)?;
        }
    }
    if let Some(printed) = &failure.printed {
        print_field("printed", printed, output)?;
    }
    output.print_excerpt(&failure.stderr)
}

/// Returns the index of the first difference, if nothing else that is printed would show it.
fn find_hidden_difference(failure: &Failure) -> Option<usize> {
    let pairs = failure.expected.chars().zip(failure.given.chars());
    let index = pairs.take_while(|(expected, given)| expected == given).count();
    (index >= MAX_VALUE_LENGTH && failure.missing.is_empty() && failure.extra.is_empty())
        .then_some(index)
}

fn print_field(label: &str, text: &str, output: &mut Output) -> io::Result<()> {
    let text = escape_control_characters(&truncate_text(text, MAX_VALUE_LENGTH));
    writeln!(output, "  {label:<9} {text}")
}

pub fn print_table(reports: &[Report], seed: Seed, output: &mut Output) -> io::Result<()> {
    let mut table = Table::new([
        Column::new_text("File"),
        Column::new_text("Function"),
        Column::new_text("Verdict"),
        Column::new_text("Smallest failure or cause"),
        Column::new_numeric("Time"),
    ]);
    for report in reports {
        let cells = [
            report.solution.clone(),
            report.function.clone().unwrap_or_else(|| "-".to_owned()),
            report.verdict.to_string(),
            summarize_result(report),
            format!("{:.1}s", report.seconds),
        ];
        table.add_row(cells.map(|cell| escape_control_characters(&cell)));
    }
    table.print_to(output)?;

    let counts = reports.iter().map(|report| report.verdict).counts();
    let format_total = |verdict| format!("{} {verdict}", counts.get(&verdict).unwrap_or(&0));
    let totals = [Verdict::Right, Verdict::Wrong, Verdict::Unchecked].map(format_total);
    writeln!(output, "\n{} (seed {seed}). Verify one file for its details.", totals.join(", "))
}

fn summarize_result(report: &Report) -> String {
    let shorten = |text: &str| truncate_text(&text.replace('\n', " / "), MAX_TABLE_VALUE_LENGTH);
    match (&report.cause, &report.failure, report.diagnoses.first()) {
        (Some(cause), ..) => summarize_cause(cause).to_owned(),
        (None, Some(failure), Some(diagnosis)) => {
            format!("{} ({})", shorten(&failure.input), diagnosis.name)
        }
        (None, Some(failure), None) => {
            format!("{} gives {}", shorten(&failure.input), shorten(&failure.given))
        }
        (None, None, _) => String::new(),
    }
}

fn summarize_cause(cause: &Cause) -> &str {
    match cause {
        Cause::CannotStart(message) => message,
        Cause::DoesNotLoad(_) => "does not load",
        Cause::TopLevelEndedEarly(_) => "top level ends early",
        Cause::AlwaysFails => "always fails with an error",
        Cause::DoesNotEnd => "interactive, or does not end",
        Cause::Nondeterministic => "random or stateful",
        Cause::IgnoresInput => "ignores its input",
        Cause::SolvesOnlyDefaultInput(_) => "solves only the task's input",
        Cause::NoFit => "nothing fits the examples",
        Cause::AmbiguousOutput => "ambiguous output",
        Cause::DiffersOnlyInOrder => "differs only in order",
        Cause::FailsOptionalInput => "fails only optional inputs",
    }
}
