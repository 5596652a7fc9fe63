//! The Stones contest.

#[path = "../common/mod.rs"]
mod common;

mod entries;
mod faults;
mod output_files;
mod report;
mod schedule;
mod verification;
