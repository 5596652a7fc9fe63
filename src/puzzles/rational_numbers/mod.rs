//! Rational Numbers: decide whether two repeating decimals are equal.
//!
//! ```
//! use weekly_challenge::puzzle::Puzzle;
//! use weekly_challenge::rational_numbers::RationalNumbers;
//!
//! assert!(RationalNumbers::solve(&["0.(9)".parse()?, "1".parse()?]));
//! assert!(!RationalNumbers::solve(&["0.(12)".parse()?, "0.(121)".parse()?]));
//! # anyhow::Ok(())
//! ```

mod cases;
mod decimal;
mod styles;
mod verification;

pub use decimal::{Decimal, ParseDecimalError};

use crate::puzzle::{
    Arguments, Case, FunctionSolver, InputError, Judge, Parameter, Puzzle, Specification,
};
use crate::style::Style;
use crate::value::{Convert, Type};

/// The task as a function from two decimals to whether they are equal.
pub struct RationalNumbers;

impl Puzzle for RationalNumbers {
    type Input = [Decimal; 2];
    type Output = bool;
    type Solver = FunctionSolver<[Decimal; 2], bool>;

    const NAME: &str = "rational-numbers";
    const SUMMARY: &str = "Decide whether two repeating decimals are equal";
    const PARAMETERS: &[Parameter] = &[
        Parameter::new("a", Type::String, "A non-negative decimal, such as 13, 0.5 or '0.1(23)'"),
        Parameter::new("b", Type::String, "The decimal to compare it with"),
    ];
    const STYLES: &[Style<Self::Solver>] = styles::STYLES;
    const CASES: &[Case] = cases::CASES;
    const EXTRA_CASES: &[Case] = cases::EXTRA_CASES;
    const SPECIFICATION: Specification = verification::SPECIFICATION;
    const JUDGES: &[Judge] = verification::JUDGES;

    fn parse_input(arguments: &Arguments) -> Result<[Decimal; 2], InputError> {
        Ok([arguments.parse_argument::<Self, _>(0)?, arguments.parse_argument::<Self, _>(1)?])
    }

    /// Equal decimals, so that no style can return early, with different prefixes and periods.
    fn build_benchmark_arguments() -> Arguments {
        let first = format!("3.14({})", "142857".repeat(1000));
        let second = format!("3.14{}1({})", "142857".repeat(500), "428571".repeat(700));
        Arguments(vec![first.to_value(), second.to_value()])
    }
}
