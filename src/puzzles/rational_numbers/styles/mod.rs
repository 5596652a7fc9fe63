//! The table of styles, from simplest to fastest. The last is the default.

mod canonical;
mod expansion;
mod fraction;

use super::Decimal;
use crate::puzzle::{FunctionSolver, Limit};
use crate::style::{Style, style};

pub const STYLES: &[Style<FunctionSolver<[Decimal; 2], bool>>] = &[
    style!(fraction, FunctionSolver::new(fraction::are_equal).with_limits(FRACTION_LIMITS)),
    style!(canonical, FunctionSolver::new(canonical::are_equal)),
    style!(expansion, FunctionSolver::new(expansion::are_equal)),
];

/// Parsing a big integer is quadratic, and takes a few seconds at this length.
const FRACTION_LIMITS: &[Limit<[Decimal; 2]>] = &[Limit {
    quantity: "the total digit count",
    measure: |[left, right]| (left.count_digits() + right.count_digits()) as u64,
    allowed: 0..=1_000_000,
}];
