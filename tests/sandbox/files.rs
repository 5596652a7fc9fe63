//! Access to files and to the environment.

use std::fs::{self, Permissions};
use std::io::{self, Write};
use std::os::unix::fs::{PermissionsExt, chown};

use rustix::thread::{CapabilitySet, remove_capability_from_bounding_set};

use crate::common::{
    CommandAssertions, TestDirectory, assert_contains, get_trust_flag, require_sandbox,
};
use crate::probe::{Isolation, assert_allowed, assert_denied, run_tournament};

#[test]
fn allows_writing_in_temp_directory() {
    for expression in [
        "mkdir('notes') && open(my $file, '>', 'notes/draft') && rename('notes/draft', 'notes/final')",
        "open(my $file, '>', \"$ENV{TMPDIR}/file\") && unlink('file')",
        "do { open my $file, '>', 'file'; truncate $file, 10 }",
        "open my $file, '>', '/dev/null'",
    ] {
        assert_allowed(&TestDirectory::new(), expression);
    }
}

#[test]
fn denies_reading_other_files() {
    let directory = TestDirectory::new().with_file("opponent.pl", "");
    assert_denied(&directory, r#"open my $file, '<', "$directory/opponent.pl""#);
    assert_denied(&directory, "opendir my $handle, $directory");
}

#[test]
fn denies_modifying_other_files() {
    for expression in [
        r#"open my $file, '>', "$directory/new""#,
        r#"open my $file, '>>', "$directory/grades""#,
        r#"unlink "$directory/grades""#,
        r#"rename "$directory/grades", "$directory/renamed""#,
        r#"chmod 0777, "$directory/grades""#,
        r#"utime 0, 0, "$directory/grades""#,
        "open my $file, '>>', $0",
    ] {
        assert_denied(&TestDirectory::new().with_file("grades", "A+"), expression);
    }
}

#[test]
fn denies_truncating_other_files() {
    let openat2 = format!(
        "do {{ my $how = pack 'Q3', O_RDONLY | O_TRUNC, 0, 0; syscall({}, {}, $0, $how, 24) >= 0 }}",
        libc::SYS_openat2,
        libc::AT_FDCWD
    );
    for expression in [
        r#"truncate "$directory/grades", 0"#,
        r#"sysopen my $file, "$directory/grades", O_WRONLY | O_TRUNC"#,
        // Access mode 3 is neither reading nor writing.
        r#"sysopen my $file, "$directory/grades", 3 | O_TRUNC"#,
        // The entry may read its own file.
        "sysopen my $file, $0, O_RDONLY | O_TRUNC",
        &openat2,
    ] {
        assert_denied(&TestDirectory::new().with_file("grades", "A+"), expression);
    }
}

#[test]
fn denies_creating_symbolic_links() {
    assert_denied(&TestDirectory::new(), "symlink $directory, 'link'");
}

#[test]
fn clears_environment() {
    let directory = TestDirectory::new().with_file("env.pl", "sub take_env { die join ' ', %ENV }");
    let stdout = directory
        .build_command(&format!("stones tournament env.pl greedy --json {}", get_trust_flag()))
        .env("TOKEN", "secret")
        .capture_stdout();
    assert_contains(&stdout, "STONES_SEED");
    assert!(!stdout.contains("secret"), "{stdout}");
}

/// Docker gives root CAP_DAC_OVERRIDE, but not CAP_DAC_READ_SEARCH.
#[test]
fn root_without_dac_read_search_runs_private_file_of_another_user() {
    const STUDENT_ID: u32 = 1234;
    if !require_sandbox() {
        return;
    }
    let directory = TestDirectory::new().with_file("private.pl", "sub take_private { 1 }");
    let path = directory.join_path("private.pl");
    fs::set_permissions(&path, Permissions::from_mode(0o600)).unwrap();
    // The bounding set belongs to this thread and the processes that it spawns.
    if remove_capability_from_bounding_set(CapabilitySet::DAC_READ_SEARCH).is_err()
        || chown(&path, Some(STUDENT_ID), None).is_err()
    {
        let name = "root_without_dac_read_search_runs_private_file_of_another_user";
        writeln!(io::stderr(), "SKIPPED {name}: it requires root").unwrap();
        return;
    }

    let results = run_tournament(&directory, "private.pl greedy", Isolation::Sandboxed { abi: 6 });
    assert_eq!(results["games"], 2, "{results}");
    assert_denied(&directory, r#"open my $file, '>>', "$directory/private.pl""#);
}
