//! Compiling and launching Java.

use std::env;
use std::ffi::OsString;
use std::io;
use std::path::Path;
use std::sync::LazyLock;

use regex::bytes::Regex;

use super::{Launcher, Runner, RunnerError, Source};
use crate::process::Program;

/// These suit a short-lived process on one core: one garbage collector thread, only the quick JIT
/// compiler, and no statistics file in /tmp.
const JVM_OPTIONS: [&str; 4] =
    ["-XX:+UseSerialGC", "-XX:TieredStopAtLevel=1", "-XX:-UsePerfData", "-Xss64m"];

/// A comment, a literal, a brace, or a declaration whose name is captured.
static TOKEN: LazyLock<Regex> = LazyLock::new(|| {
    let pattern = r#"(?x-u)
        //.* | /\*(?s:.*?)\*/ | """(?s:.*?)""" | "(?:\\.|[^"\\])*" | '(?:\\.|[^'\\])*' | [{}]
        | \bpackage \s+ (?<package>[\w.]+)
        | (?<public>\bpublic \s+ (?:\w+\s+)*?)? \b(?:class|interface|enum|record) \s+ (?<type>\w+)
        | \bvoid \s+ (?<main>main) \s* \(
    "#;
    Regex::new(pattern).expect("is valid")
});

/// The top-level declarations of a file.
#[derive(Debug, Default, PartialEq, Eq)]
struct Declarations {
    package: Option<String>,
    /// `javac` requires the file to be named after this type.
    public_type: Option<String>,
    /// The first type that contains a `main` method.
    main_type: Option<String>,
}

impl Runner {
    pub(super) fn compile_java_program(&self, source: &Source) -> Result<Launcher, RunnerError> {
        let mut launcher = self.create_launcher(Program::default())?;
        let class_directory = launcher.get_build_directory().join("classes");
        let mut compiler = self.build_compiler(source, &class_directory)?;

        // A submission is often renamed after its author, so a copy gets the required name.
        let text = source.read_bytes()?;
        let declarations = parse_declarations(&text);
        let file_stem = source.path.file_stem().unwrap_or_default().to_string_lossy();
        let copy_stem = declarations.public_type.as_deref().unwrap_or(&file_stem);
        let copy_path = launcher.write_file(format!("{copy_stem}.java").as_ref(), &text)?;
        // Since Java 25, `main` may be outside any class, and the file names an implicit one.
        let main_type = declarations.main_type.as_deref().unwrap_or(copy_stem);
        let main_class = match declarations.package {
            Some(package) => format!("{package}.{main_type}"),
            None => main_type.to_owned(),
        };
        let class_path = build_class_path(&class_directory, source)?;

        // `java` comes from the same JDK, since an older one cannot load the classes.
        let java_path = Path::new(&compiler.argv[0]).with_file_name("java");
        launcher.program.readable_paths.extend(compiler.readable_paths.iter().cloned());
        launcher.push_argument(java_path);
        launcher.program.argv.extend(JVM_OPTIONS.map(Into::into));
        launcher.program.argv.extend(["-cp".into(), class_path.clone(), main_class.into()]);

        compiler.argv.extend(JVM_OPTIONS.map(|option| format!("-J{option}").into()));
        let options = ["-proc:none", "-nowarn", "-encoding", "UTF-8"];
        compiler.argv.extend(options.map(Into::into));
        compiler.argv.extend(["-cp".into(), class_path, "-d".into(), class_directory.into()]);
        compiler.argv.push(copy_path.into());
        self.run_compiler(&compiler)?;
        Ok(launcher)
    }

    pub(super) fn prepare_jar(&self, source: &Source) -> Result<Launcher, RunnerError> {
        let mut launcher = self.create_launcher(self.find_toolchain(source.language)?)?;
        launcher.program.readable_paths.push(source.get_readable_path().to_owned());
        launcher.program.argv.extend(JVM_OPTIONS.map(Into::into));
        launcher.program.argv.extend(["-jar".into(), source.path.clone().into()]);
        Ok(launcher)
    }
}

/// Joins `class_directory` and each directory that could be the root of the file's package, in
/// which `javac` finds the other source files.
fn build_class_path(class_directory: &Path, source: &Source) -> Result<OsString, RunnerError> {
    let mut directories = vec![class_directory];
    directories.extend(source.list_enclosing_directories());
    env::join_paths(directories)
        .map_err(io::Error::other)
        .map_err(RunnerError::from_io("build the class path of", &source.path))
}

fn parse_declarations(text: &[u8]) -> Declarations {
    let mut declarations = Declarations::default();
    let mut current_type = None;
    let mut brace_depth = 0;
    for token in TOKEN.captures_iter(text) {
        let get_group =
            |name| token.name(name).map(|group| String::from_utf8_lossy(group.as_bytes()).into());
        match &token[0] {
            b"{" => brace_depth += 1,
            b"}" => brace_depth -= 1,
            _ if brace_depth == 0 && token.name("type").is_some() => {
                current_type = get_group("type");
                if token.name("public").is_some() {
                    declarations.public_type.clone_from(&current_type);
                }
            }
            _ if brace_depth == 1 && token.name("main").is_some() => {
                declarations.main_type = declarations.main_type.or(current_type.clone());
            }
            _ => declarations.package = declarations.package.or(get_group("package")),
        }
    }
    declarations
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn parses_top_level_declarations() {
        let text = r#"package edu.stones; // public class Comment
            class Helper { String brace = "}"; public static class Nested {} }
            public final class Bot { public static void main(String[] args) {} }"#;
        let expected = Declarations {
            package: Some("edu.stones".into()),
            public_type: Some("Bot".into()),
            main_type: Some("Bot".into()),
        };
        assert_eq!(parse_declarations(text.as_bytes()), expected);
    }

    #[test]
    fn finds_no_type_for_main_outside_class() {
        assert_eq!(parse_declarations(b"record Move() {} void main() {}"), Declarations::default());
    }
}
