//! Every puzzle has all its parts, and dependencies point one way.

use crate::{extract_captures, find_files, list_directory, read_file, resolve_path};

pub struct PuzzleNames {
    pub module: String,
    pub binary: String,
}

/// Finds the puzzles by their directories, so that a new one is included without registration.
pub fn list_puzzles() -> Vec<PuzzleNames> {
    let mut puzzles = Vec::new();
    for directory in list_directory("src/puzzles").into_iter().filter(|path| path.is_dir()) {
        let source = read_file(directory.join("mod.rs"));
        puzzles.push(PuzzleNames {
            module: directory.file_name().unwrap().to_str().unwrap().to_owned(),
            binary: extract_captures(r#"const NAME: &str = "(.*?)""#, &source).remove(0),
        });
    }
    assert!(puzzles.len() >= 5, "found only {} puzzles", puzzles.len());
    puzzles
}

#[test]
fn every_puzzle_has_its_binary_page_cases_tests_and_exercise() {
    for PuzzleNames { module, binary } in list_puzzles() {
        let binary_paths = [format!("src/bin/{binary}.rs"), format!("src/bin/{binary}/main.rs")];
        assert!(binary_paths.iter().any(|path| resolve_path(path).exists()), "{binary}: no binary");
        for path in [
            format!("src/puzzles/{module}/cases.rs"),
            format!("challenges/{binary}/README.md"),
            format!("challenges/{binary}/exercise.rs"),
            format!("tests/{binary}/main.rs"),
            format!("tests/{binary}/exercise.rs"),
        ] {
            assert!(resolve_path(&path).exists(), "{path} is missing");
        }
    }
}

#[test]
fn every_puzzle_is_registered() {
    for PuzzleNames { module, binary } in list_puzzles() {
        for (path, expected) in [
            ("src/puzzles/mod.rs", format!("pub mod {module};")),
            ("Cargo.toml", format!("name = \"my-{binary}\"")),
            ("README.md", format!("(challenges/{binary}/README.md)")),
        ] {
            assert!(read_file(path).contains(&expected), "{path} lacks {expected}");
        }
    }
}

#[test]
fn only_the_contest_and_the_binaries_import_another_puzzle() {
    let puzzles = list_puzzles();
    for path in find_files("src", "rs") {
        let code = read_code(&path);
        for PuzzleNames { module, .. } in &puzzles {
            let allowed_directories =
                [&format!("src/puzzles/{module}"), "src/contest", "src/cli/contest", "src/bin"];
            let is_allowed = allowed_directories
                .iter()
                .any(|directory| path.starts_with(resolve_path(directory)));
            let is_imported = ["crate", "puzzles"]
                .iter()
                .any(|parent| code.contains(&format!("{parent}::{module}")));
            assert!(is_allowed || !is_imported, "{} imports {module}", path.display());
        }
    }
}

#[test]
fn only_the_command_line_uses_clap_and_anyhow() {
    for path in find_files("src", "rs") {
        let is_allowed =
            path.starts_with(resolve_path("src/cli")) || path.starts_with(resolve_path("src/bin"));
        let code = read_code(&path);
        let is_used = code.contains("clap::") || code.contains("anyhow::");
        assert!(is_allowed || !is_used, "{} uses clap or anyhow", path.display());
    }
}

/// Omits comments, since their examples may use anything.
fn read_code(path: &std::path::Path) -> String {
    read_file(path).lines().filter(|line| !line.trim_start().starts_with("//")).collect()
}
