//! Stones: the shared cases, the library, and the binary apart from the contest.

#[path = "../common/mod.rs"]
mod common;

mod cli;
mod library;

use weekly_challenge::stones::StonesGame;

#[test]
fn every_style_passes_the_shared_cases() {
    common::assert_styles_pass_cases::<StonesGame>();
}
