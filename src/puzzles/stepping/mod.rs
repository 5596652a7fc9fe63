//! Stepping numbers: every digit differs from the next by exactly 1.
//!
//! ```
//! use weekly_challenge::stepping::{self, Order, Range, SingleDigits};
//!
//! let range = Range::between(300, 400);
//! let numbers: Vec<String> = range.iter(Order::Ascending).map(|n| n.to_string()).collect();
//! assert_eq!(numbers, ["321", "323", "343", "345"]);
//! assert_eq!(range.count(), 4u8.into());
//!
//! assert!(stepping::check(&456.into(), SingleDigits::Excluded).stepping);
//! ```

mod base_two;
mod cases;
mod columns;
mod compare;
mod count;
mod list;
mod number_list;
mod range;
mod rule;
mod split;
mod styles;
mod verification;

use num_bigint::BigInt;

pub use compare::compare;
pub use count::{NthError, nth};
pub use list::WriteError;
pub use number_list::{NumberList, NumberListError};
pub use range::{BaseMismatchError, Order, Range};
pub use rule::{Check, SingleDigits, check};
pub use styles::{Method, STYLES};

use crate::puzzle::{Arguments, Case, InputError, Judge, Parameter, Puzzle, Specification};
use crate::style::Style;
use crate::value::Type;

/// The task as it was set: list the decimal stepping numbers between two bounds.
pub struct Stepping;

impl Puzzle for Stepping {
    type Input = Range;
    type Output = Vec<BigInt>;
    type Solver = Method;

    const NAME: &str = "stepping";
    const SUMMARY: &str = "List stepping numbers: those whose adjacent digits differ by exactly 1";
    const PARAMETERS: &[Parameter] = &[
        Parameter::new("low", Type::Integer, "The lower bound, inclusive"),
        Parameter::new("high", Type::Integer, "The upper bound, inclusive"),
    ];
    const STYLES: &[Style<Method>] = STYLES;
    const CASES: &[Case] = cases::CASES;
    const EXTRA_CASES: &[Case] = cases::EXTRA_CASES;
    const SPECIFICATION: Specification = verification::SPECIFICATION;
    const JUDGES: &[Judge] = verification::JUDGES;

    fn parse_input(arguments: &Arguments) -> Result<Range, InputError> {
        let low = arguments.get_argument::<Self, _>(0)?;
        let high = arguments.get_argument::<Self, _>(1)?;
        Ok(Range::between(low, high))
    }
}
