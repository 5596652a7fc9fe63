//! Recognizing a known mistake by the outputs that it produces.

use serde::Serialize;

use super::{Arguments, Puzzle};
use crate::value::{Convert, Value};

/// One input, with the expected output and the output of a user's solution.
#[derive(Clone, Debug)]
pub struct Trial {
    /// The input.
    pub arguments: Arguments,
    /// The output of the default style.
    pub expected: Value,
    /// The output of the user's solution.
    pub actual: Value,
}

/// What to tell the author of a solution that makes a known mistake.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct Diagnosis {
    /// The mistake in a few words, such as `upward only`.
    pub name: &'static str,
    /// How to correct it.
    pub advice: &'static str,
}

/// A mistake that published solutions of puzzle `P` make.
pub struct Mistake<P: Puzzle> {
    /// The mistake in a few words, such as `upward only`.
    pub name: &'static str,
    /// How to correct it.
    pub advice: &'static str,
    /// Returns whether a solution with this mistake could return this output for this input.
    pub explains: fn(&P::Input, &P::Output) -> bool,
}

/// Returns the first of `mistakes` that explains every trial, both the passed and the failed.
pub fn find_mistake<P: Puzzle>(mistakes: &[Mistake<P>], trials: &[Trial]) -> Option<Diagnosis> {
    let mut typed_trials = Vec::new();
    for trial in trials {
        let input = P::parse_input(&trial.arguments).ok()?;
        typed_trials.push((input, P::Output::from_value(&trial.actual)?));
    }
    let mistake = mistakes.iter().find(|mistake| {
        typed_trials.iter().all(|(input, actual)| (mistake.explains)(input, actual))
    })?;
    Some(Diagnosis { name: mistake.name, advice: mistake.advice })
}
