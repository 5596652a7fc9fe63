//! One directory per puzzle. The crate root re-exports each.

pub mod coins;
pub mod rational_numbers;
pub mod reverse_base;
pub mod stepping;
pub mod stones;
