//! The contract that every puzzle implements.
//!
//! ```
//! use weekly_challenge::coins::LuckyWinner;
//! use weekly_challenge::puzzle::Puzzle;
//!
//! let row = "1 5 233 7".parse()?;
//! for style in LuckyWinner::STYLES {
//!     assert_eq!(LuckyWinner::solve_with_style(style, &row)?, 234);
//! }
//! # anyhow::Ok(())
//! ```

mod arguments;
mod case;
mod diagnosis;
mod shrink;
mod solver;
mod specification;

pub use arguments::{Arguments, InputError, Parameter};
pub use case::Case;
pub use diagnosis::{Diagnosis, Mistake, Trial, find_mistake};
pub use shrink::shrink_arguments;
pub use solver::{FunctionSolver, Limit, LimitError, Solver};
pub use specification::{Extra, Interface, Judge, Notation, Specification};

use crate::style::{Style, Timing};
use crate::timing;
pub use crate::timing::DisagreementError;
use crate::value::Convert;

/// A puzzle as a function from arguments to an output, with its styles and its test cases.
///
/// Implementing it gives a puzzle its command line, its tests and its exercise.
pub trait Puzzle: Sized + 'static {
    /// The validated arguments.
    type Input: Send + Sync;
    /// The result that a solution returns.
    type Output: Convert + PartialEq + Send + Sync;
    /// What each style implements: [`FunctionSolver`], unless the styles differ in signature.
    type Solver: Solver<Self::Input, Self::Output>;

    /// The name of the puzzle's binary, such as `lucky-winner`.
    const NAME: &'static str;
    /// The task in one sentence, for the help page.
    const SUMMARY: &'static str;
    /// The parameters of a solution's function, in order.
    const PARAMETERS: &'static [Parameter];
    /// Ordered from simplest to fastest. The last is the default, and has no limits of its own.
    const STYLES: &'static [Style<Self::Solver>];
    /// Ordered from easy to hard. Run against each style, the exercise and a user's solution.
    const CASES: &'static [Case];
    /// Cases beyond the task as it was set. Each style and the exercise must pass them too, but
    /// they do not affect the verdict on a user's solution.
    const EXTRA_CASES: &'static [Case] = &[];
    /// How a user's solution is verified. Override it to add generated inputs and diagnoses.
    const SPECIFICATION: Specification = Specification::from_puzzle::<Self>();
    /// The online judges that pose a version of this puzzle.
    const JUDGES: &'static [Judge] = &[];

    /// Validates `arguments`, which correspond to [`Self::PARAMETERS`].
    ///
    /// # Errors
    /// If an argument has the wrong type or breaks a rule of the puzzle.
    fn parse_input(arguments: &Arguments) -> Result<Self::Input, InputError>;

    /// Returns whether `actual` is correct. Override it if an input has several correct outputs.
    fn accepts_output(
        _input: &Self::Input,
        expected: &Self::Output,
        actual: &Self::Output,
    ) -> bool {
        actual == expected
    }

    /// Builds a representative input to time the styles on. By default it is the hardest case.
    fn build_benchmark_arguments() -> Arguments {
        let hardest_case = Self::CASES.last().expect("a puzzle has at least one case");
        hardest_case.parse_arguments::<Self>()
    }

    /// Returns the fastest style.
    fn get_default_style() -> &'static Style<Self::Solver> {
        Self::STYLES.last().expect("a puzzle has at least one style")
    }

    /// Solves `input` with the default style.
    fn solve(input: &Self::Input) -> Self::Output {
        Self::get_default_style().implementation.solve(input)
    }

    /// Solves `input` with `style`.
    ///
    /// # Errors
    /// If `input` exceeds one of the style's limits.
    fn solve_with_style(
        style: &Style<Self::Solver>,
        input: &Self::Input,
    ) -> Result<Self::Output, LimitError> {
        Self::check_limits(style, input)?;
        Ok(style.implementation.solve(input))
    }

    /// Checks that `style` supports `input`.
    ///
    /// # Errors
    /// If `input` exceeds one of the style's limits.
    fn check_limits(style: &Style<Self::Solver>, input: &Self::Input) -> Result<(), LimitError> {
        for limit in style.implementation.get_limits() {
            let value = (limit.measure)(input);
            if !limit.allowed.contains(&value) {
                return Err(LimitError {
                    style_name: style.name(),
                    default_style_name: Self::get_default_style().name(),
                    quantity: limit.quantity,
                    allowed: limit.allowed.clone(),
                    value,
                });
            }
        }
        Ok(())
    }

    /// Returns the reason why a comparison must skip `style` on `input`, if there is one.
    fn find_skip_reason(style: &Style<Self::Solver>, input: &Self::Input) -> Option<String> {
        Self::check_limits(style, input).err().map(|error| error.format_requirement())
    }

    /// Checks that the styles which support `input` agree on it, and then times them.
    ///
    /// # Errors
    /// If the output of one style is incorrect, given that of another.
    fn compare_styles(input: &Self::Input) -> Result<Vec<Timing>, DisagreementError> {
        timing::compare_styles(
            Self::STYLES,
            |style| Self::find_skip_reason(style, input),
            |style| style.implementation.solve(input),
            |expected, actual| Self::accepts_output(input, expected, actual),
        )
    }
}
