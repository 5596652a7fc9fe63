//! Stepping Numbers: the shared cases, the library, and the binary.

#[path = "../common/mod.rs"]
mod common;

mod cli;
mod library;
mod numbers;

use weekly_challenge::stepping::Stepping;

#[test]
fn every_style_passes_the_shared_cases() {
    common::assert_styles_pass_cases::<Stepping>();
}
