//! Lucky Winner: the shared cases, the library, and the binary.

#[path = "../common/mod.rs"]
mod common;

mod cli;
mod input;
mod library;

use weekly_challenge::coins::LuckyWinner;

#[test]
fn every_style_passes_the_shared_cases() {
    common::assert_styles_pass_cases::<LuckyWinner>();
}
