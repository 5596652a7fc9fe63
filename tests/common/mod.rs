//! Helpers that all test executables share.

#![allow(dead_code, unused_imports, reason = "each test executable uses some of these")]

mod cases;
mod command;
mod directory;
mod requirements;

use proptest::test_runner::{Config, RngSeed};

pub use cases::{assert_styles_pass_cases, assert_task_passes_cases};
pub use command::{CommandAssertions, build_command, get_binary_path};
pub use directory::TestDirectory;
pub use requirements::{get_trust_flag, require_program, require_sandbox};

/// Compares `text` with `snapshots/NAME.snap`, where `name` is `DIRECTORY/NAME`.
#[track_caller]
pub fn assert_snapshot(name: &str, text: &str) {
    let (directory, file_stem) = name.split_once('/').unwrap();
    let mut settings = insta::Settings::clone_current();
    settings.set_snapshot_path(format!("{}/snapshots/{directory}", env!("CARGO_MANIFEST_DIR")));
    settings.set_prepend_module_to_snapshot(false);
    settings.set_omit_expression(true);
    settings.bind(|| insta::assert_snapshot!(file_stem, text));
}

/// Property tests use a fixed seed, unless `PROPTEST_RNG_SEED` sets another.
pub fn build_proptest_config() -> Config {
    let mut config = Config { failure_persistence: None, ..Config::default() };
    if config.rng_seed == RngSeed::Random {
        config.rng_seed = RngSeed::Fixed(52);
    }
    config
}

#[track_caller]
pub fn assert_contains(text: &str, expected: &str) {
    assert!(text.contains(expected), "expected {expected:?} in:\n{text}");
}
