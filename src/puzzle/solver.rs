//! What a style implements, and the limits on its input.

use std::ops::RangeInclusive;

use crate::text::format_thousands;

/// The implementation of one style.
pub trait Solver<Input, Output>: Sync + 'static {
    /// Solves an input that is within the limits.
    fn solve(&self, input: &Input) -> Output;

    /// Returns the limits beyond which the style would be incorrect or too slow.
    fn get_limits(&self) -> &[Limit<Input>];
}

/// A solver that is a plain function from the input to the output.
#[derive(Debug)]
pub struct FunctionSolver<Input: 'static, Output> {
    function: fn(&Input) -> Output,
    limits: &'static [Limit<Input>],
}

impl<Input, Output> FunctionSolver<Input, Output> {
    /// Creates a solver without limits.
    pub const fn new(function: fn(&Input) -> Output) -> Self {
        Self { function, limits: &[] }
    }

    /// Restricts the solver to inputs within `limits`.
    pub const fn with_limits(self, limits: &'static [Limit<Input>]) -> Self {
        Self { limits, ..self }
    }
}

impl<Input, Output: 'static> Solver<Input, Output> for FunctionSolver<Input, Output> {
    fn solve(&self, input: &Input) -> Output {
        (self.function)(input)
    }

    fn get_limits(&self) -> &[Limit<Input>] {
        self.limits
    }
}

/// The range that a style supports for one quantity of its input.
#[derive(Debug)]
pub struct Limit<Input> {
    /// The quantity's name in an error message, such as `the coin count`.
    pub quantity: &'static str,
    /// Computes the quantity.
    pub measure: fn(&Input) -> u64,
    /// The supported values.
    pub allowed: RangeInclusive<u64>,
}

/// An input exceeds a [`Limit`] of the selected style.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error(
    "style '{style_name}': {}; the default style '{default_style_name}' has no such limit",
    self.format_requirement()
)]
pub struct LimitError {
    /// The selected style.
    pub style_name: String,
    /// The style that supports every valid input.
    pub default_style_name: String,
    /// The name of the quantity.
    pub quantity: &'static str,
    /// The supported values.
    pub allowed: RangeInclusive<u64>,
    /// The input's value.
    pub value: u64,
}

impl LimitError {
    /// Formats the limit without the style names: `the coin count must be at most 32, got 40`.
    pub(crate) fn format_requirement(&self) -> String {
        let min = format_thousands(self.allowed.start());
        let max = format_thousands(self.allowed.end());
        let requirement = if min == max {
            max
        } else if self.value > *self.allowed.end() {
            format!("at most {max}")
        } else {
            format!("at least {min}")
        };
        format!("{} must be {requirement}, got {}", self.quantity, format_thousands(self.value))
    }
}
