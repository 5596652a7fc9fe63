//! The table of styles, from simplest to fastest. The last is the default.

mod divide_and_conquer;
mod horner;
mod powers;

use num_bigint::BigUint;

use super::Numeral;
use crate::puzzle::{FunctionSolver, Limit};
use crate::style::{Style, style};

pub const STYLES: &[Style<FunctionSolver<Numeral, BigUint>>] = &[
    style!(powers, FunctionSolver::new(powers::convert_numeral).with_limits(QUADRATIC_LIMITS)),
    style!(horner, FunctionSolver::new(horner::convert_numeral).with_limits(QUADRATIC_LIMITS)),
    style!(divide_and_conquer, FunctionSolver::new(divide_and_conquer::convert_numeral)),
];

/// A quadratic style takes a few seconds at this length.
const QUADRATIC_LIMITS: &[Limit<Numeral>] = &[Limit {
    quantity: "the digit count",
    measure: |numeral| numeral.digits.len() as u64,
    allowed: 1..=200_000,
}];
