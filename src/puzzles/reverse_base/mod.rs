//! Reverse Base: convert a digit string in a base from 2 to 64 to an integer.
//!
//! ```
//! use weekly_challenge::puzzle::Puzzle;
//! use weekly_challenge::reverse_base::{Numeral, ReverseBase};
//!
//! let numeral = Numeral::parse("7MyqL", 64)?;
//! assert_eq!(ReverseBase::solve(&numeral), 123_456_789u32.into());
//! # anyhow::Ok(())
//! ```

mod cases;
mod numeral;
mod styles;
mod verification;

use num_bigint::BigUint;

pub use numeral::{Numeral, NumeralError};

use crate::puzzle::{
    Arguments, Case, FunctionSolver, InputError, Parameter, Puzzle, Specification,
};
use crate::style::Style;
use crate::value::{Convert, Type};

/// The task as a function from a digit string and its base to an integer.
pub struct ReverseBase;

impl Puzzle for ReverseBase {
    type Input = Numeral;
    type Output = BigUint;
    type Solver = FunctionSolver<Numeral, BigUint>;

    const NAME: &str = "reverse-base";
    const SUMMARY: &str = "Convert a digit string in a base from 2 to 64 to an integer";
    const PARAMETERS: &[Parameter] = &[
        Parameter::new("num", Type::String, "The digits, from 0-9, A-Z, a-z, + and /"),
        Parameter::new("base", Type::Integer, "The base, from 2 to 64"),
    ];
    const STYLES: &[Style<Self::Solver>] = styles::STYLES;
    const CASES: &[Case] = cases::CASES;
    const EXTRA_CASES: &[Case] = cases::EXTRA_CASES;
    const SPECIFICATION: Specification = verification::SPECIFICATION;

    fn parse_input(arguments: &Arguments) -> Result<Numeral, InputError> {
        let text: String = arguments.get_argument::<Self, _>(0)?;
        let base = arguments.get_argument::<Self, _>(1)?;
        Numeral::parse(&text, base).map_err(InputError::from_error)
    }

    /// Long enough that the styles' complexities differ.
    fn build_benchmark_arguments() -> Arguments {
        Arguments(vec!["1BRJB".repeat(2000).to_value(), 36u64.to_value()])
    }
}
