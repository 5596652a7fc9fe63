//! What a user's solution is verified against.

use super::{Arguments, Case, Diagnosis, Parameter, Puzzle, Trial, shrink_arguments};
use crate::Seed;
use crate::value::{Convert, Type, Value};

/// A task over dynamically typed values: its inputs, its correct outputs and its known mistakes.
///
/// [`Specification::from_puzzle`] gives every field a default, so a puzzle sets only some:
///
/// ```
/// # use weekly_challenge::puzzle::Specification;
/// # use weekly_challenge::stepping::Stepping;
/// const SPECIFICATION: Specification =
///     Specification { ignores_order: true, ..Specification::from_puzzle::<Stepping>() };
/// ```
#[derive(Clone, Copy, Debug)]
pub struct Specification {
    /// The parameters of a solution's function.
    pub parameters: &'static [Parameter],
    /// The type of its result.
    pub output_type: Type,
    /// Computes the expected output, or returns `None` if the arguments are invalid.
    pub solve: fn(&Arguments) -> Option<Value>,
    /// Returns whether the actual output of a trial is correct.
    pub accepts_output: fn(&Trial) -> bool,
    /// Whether the elements of a list output may come in any order.
    pub ignores_order: bool,

    /// Lists the inputs by which a solution's function or input form is recognized. By default
    /// they are those of [`Puzzle::CASES`].
    pub list_examples: fn() -> Vec<Arguments>,
    /// Generates every small input in order of size, then random inputs, with the largest last.
    /// Without a generator the examples are varied, and a failure on a variation is inconclusive.
    pub generate_inputs: Option<fn(Seed) -> Vec<Arguments>>,
    /// Generates the inputs beyond the task's range. By default they are [`Puzzle::EXTRA_CASES`].
    pub generate_extras: fn(Seed) -> Vec<Extra>,
    /// Returns whether valid arguments are within the task's evident range. An example, a generated
    /// input or a shrunk input outside it is skipped.
    pub is_in_range: fn(&Arguments) -> bool,
    /// Returns whether the task can be read as excluding these arguments. A solution may reject
    /// them with an error, and a wrong output for them alone is inconclusive.
    pub is_optional: fn(&Arguments) -> bool,
    /// Lists smaller arguments, the smallest first. They need not be valid.
    pub shrink_input: fn(&Arguments) -> Vec<Arguments>,
    /// Returns the known mistake that explains every trial: see [`find_mistake`](super::find_mistake).
    pub diagnose_failure: fn(&[Trial]) -> Option<Diagnosis>,

    /// Builds the input that the task itself states, which a program may have hard-coded.
    pub build_default_input: Option<fn() -> Arguments>,
    /// Another notation in which a solution may read or print the task's integers.
    pub notation: Option<Notation>,
    /// What the output means, if the task has `alternatives`: `the first player's total`.
    pub output_description: Option<&'static str>,
    /// The same task with other kinds of output. A solution is verified against the best fit.
    pub alternatives: &'static [Specification],
}

/// Inputs beyond the task's evident range. A failure on one does not affect the verdict.
#[derive(Clone, Debug)]
pub struct Extra {
    /// What the inputs have in common, such as `negative coins`.
    pub name: String,
    /// The inputs, the smallest first.
    pub inputs: Vec<Arguments>,
}

/// A notation for integers, such as `£1.50` for 150.
#[derive(Clone, Copy, Debug)]
pub struct Notation {
    /// Completes "with integers in ...".
    pub name: &'static str,
    /// Formats an integer of the input.
    pub format_integer: fn(i64) -> String,
    /// Replaces each integer in this notation within a program's output by its decimal digits.
    pub normalize_output: fn(&str) -> String,
}

/// An online judge's version of a puzzle.
#[derive(Clone, Copy, Debug)]
pub struct Judge {
    /// The site and the problem, such as `leetcode-486`.
    pub name: &'static str,
    /// The problem's title and constraints, in one line.
    pub summary: &'static str,
    /// How the judge passes an input to a solution.
    pub interface: Interface,
    /// The judge's constraints and its output.
    pub specification: Specification,
}

/// How a [`Judge`] passes an input to a solution.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Interface {
    /// It calls the function of this name, in the letter case of the solution's language.
    Function(&'static str),
    /// It writes this template to a program's stdin, such as `"{row:count}\n{row}\n"`.
    Stdin(&'static str),
}

impl Specification {
    /// Derives a specification from the cases and the default style of `P`.
    pub const fn from_puzzle<P: Puzzle>() -> Self {
        Self {
            parameters: P::PARAMETERS,
            output_type: P::Output::TYPE,
            solve: solve_puzzle::<P>,
            accepts_output: accepts_puzzle_output::<P>,
            ignores_order: false,
            list_examples: || P::CASES.iter().map(Case::parse_arguments::<P>).collect(),
            generate_inputs: None,
            generate_extras: |_| P::EXTRA_CASES.iter().map(Extra::from_case::<P>).collect(),
            is_in_range: |_| true,
            is_optional: |_| false,
            shrink_input: shrink_arguments,
            diagnose_failure: |_| None,
            build_default_input: None,
            notation: None,
            output_description: None,
            alternatives: &[],
        }
    }
}

impl Extra {
    /// Creates an extra from its name and its inputs.
    pub fn new(name: &str, inputs: impl IntoIterator<Item = Arguments>) -> Self {
        Self { name: name.to_owned(), inputs: inputs.into_iter().collect() }
    }

    fn from_case<P: Puzzle>(case: &Case) -> Self {
        Self::new(&case.name.replace('_', " "), [case.parse_arguments::<P>()])
    }
}

fn solve_puzzle<P: Puzzle>(arguments: &Arguments) -> Option<Value> {
    let input = P::parse_input(arguments).ok()?;
    Some(P::solve(&input).to_value())
}

fn accepts_puzzle_output<P: Puzzle>(trial: &Trial) -> bool {
    if trial.actual == trial.expected {
        return true;
    }
    let input = P::parse_input(&trial.arguments);
    match (input, P::Output::from_value(&trial.expected), P::Output::from_value(&trial.actual)) {
        (Ok(input), Some(expected), Some(actual)) => P::accepts_output(&input, &expected, &actual),
        _ => false,
    }
}
