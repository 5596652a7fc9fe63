//! `cmd:` entries, and toolchains outside the system's directories.

use std::env;
use std::path::PathBuf;

use super::{
    JAVA_PROGRAM, PERL_PROGRAM, PYTHON_PROGRAM, SHELL_PROGRAM, get_start_failure, list_ranked_names,
};
use crate::common::{
    CommandAssertions, TestDirectory, assert_contains, build_command, get_trust_flag,
    require_program,
};

/// Runs a tournament with `bin_directory` at the front of the PATH.
fn run_with_toolchain(
    directory: &TestDirectory,
    bin_directory: PathBuf,
    entries: &str,
) -> serde_json::Value {
    let search_path = env::var_os("PATH").unwrap();
    let directories = std::iter::once(bin_directory).chain(env::split_paths(&search_path));
    directory
        .build_command(&format!("stones tournament --json {} {entries}", get_trust_flag()))
        .env("PATH", env::join_paths(directories).unwrap())
        .capture_json()
}

#[test]
fn command_reads_file_that_it_names() {
    let directory = TestDirectory::new().with_file("one", SHELL_PROGRAM);
    let results = directory.run_tournament("'cmd:sh one' greedy");
    assert_eq!(list_ranked_names(&results), ["greedy", "sh one"]);
}

#[test]
fn command_reads_directory_that_is_attached_to_include_option() {
    let directory = TestDirectory::new()
        .with_file("lib/Aid.pm", "1")
        .with_file("bot.pl", format!("use Aid; {PERL_PROGRAM}"));
    let results = directory.run_tournament("'cmd:perl -Ilib bot.pl' greedy");
    assert_eq!(list_ranked_names(&results), ["greedy", "perl -Ilib bot.pl"]);
}

#[test]
fn command_name_has_no_absolute_path() {
    let directory = TestDirectory::new().with_file("one", SHELL_PROGRAM);
    let argument = format!("'cmd:/bin/sh {}'", directory.join_path("one").display());
    let results = directory.run_tournament(&format!("{argument} greedy"));
    assert_eq!(list_ranked_names(&results), ["greedy", "sh one"]);
}

#[test]
fn unknown_command_fails_to_start() {
    let results = TestDirectory::new().run_tournament("cmd:no-such-program greedy");
    assert_contains(&get_start_failure(&results, "no-such-program"), "PATH");
}

#[test]
fn rejects_empty_command_and_unclosed_quote() {
    for argument in ["cmd:", r#""cmd:sh 'one""#] {
        build_command(&format!("stones tournament {argument}"))
            .assert_usage_error("must have a command");
    }
}

#[test]
fn uses_virtual_environment_with_copied_interpreter() {
    if !require_program("python3") {
        return;
    }
    let directory =
        TestDirectory::new().with_file("bot.py", format!("import json, extra\n{PYTHON_PROGRAM}"));
    directory.run_shell_script(
        "python3 -m venv --copies --without-pip venv; cd venv/lib/*/site-packages; touch extra.py",
    );
    let results = run_with_toolchain(&directory, directory.join_path("venv/bin"), "bot.py greedy");
    assert_eq!(list_ranked_names(&results), ["bot", "greedy"]);
    let results = directory.run_tournament("'bot=cmd:venv/bin/python bot.py' greedy");
    assert_eq!(list_ranked_names(&results), ["bot", "greedy"]);
}

#[test]
fn uses_jdk_outside_system_directories() {
    if !require_program("jlink") {
        return;
    }
    let directory = TestDirectory::new().with_file("Main.java", JAVA_PROGRAM);
    directory.run_shell_script("jlink --add-modules jdk.compiler --output jdk");
    let results =
        run_with_toolchain(&directory, directory.join_path("jdk/bin"), "Main.java greedy");
    assert_eq!(list_ranked_names(&results), ["Main", "greedy"]);
}
