//! Reverse Base: the shared cases, the library, and the binary.

#[path = "../common/mod.rs"]
mod common;

mod cli;
mod library;

#[test]
fn styles_and_binary_pass_the_shared_cases() {
    common::assert_task_passes_cases::<weekly_challenge::reverse_base::ReverseBase>();
}
