//! Generating and compiling the function host for a Rust file.
//!
//! The crate is a copy of the file, followed by hosts/host.rs and a table of the file's functions.
//! So private functions are in scope, and the line numbers in errors are the file's own.

use std::path::Path;

use itertools::Itertools;

use super::language::Script;
use super::rust_signatures::{Signature, parse_outline};
use super::{Launcher, Runner, RunnerError, Source};
use crate::process::Program;

/// Moves the pipes out of reach of the file's code: see `serve` in hosts/host.rs.
const LAUNCH_SCRIPT: &str =
    r#"exec 3<&0 </dev/null; [ $# = 0 ] || exec 4>&1 >/dev/null; exec "$0" "$@""#;

/// The same length as `main`, which keeps the column numbers in errors.
const RENAMED_MAIN: &str = "mai_";

/// What LeetCode adds to a solution.
const LEETCODE_PRELUDE: &str = "struct Solution; use std::collections::*;";

impl Runner {
    pub(super) fn compile_rust_host(&self, source: &Source) -> Result<Launcher, RunnerError> {
        let mut launcher = self.create_launcher(Program::new(["/bin/sh", "-c", LAUNCH_SCRIPT]))?;
        let build_directory = launcher.get_build_directory().to_owned();
        let host_name = Path::new("function_host.inc");
        launcher.write_file(host_name, Script::RUST_HOST.text.as_bytes())?;
        let crate_text = generate_crate(&String::from_utf8_lossy(&source.read_bytes()?), host_name);
        let file_name = Path::new(source.path.file_name().unwrap_or_default());
        let crate_source = Source {
            path: launcher.write_file(file_name, crate_text.as_bytes())?,
            language: source.language,
            root_directory: Some(build_directory.clone()),
        };

        let executable = build_directory.join("function_host");
        // Shortens the path in a panic's message.
        let remap_option = format!("--remap-path-prefix={}=", build_directory.display());
        self.compile_rust(&crate_source, &executable, &["-Coverflow-checks=on", &remap_option])?;
        launcher.push_argument(executable);
        launcher.program.readable_paths.extend(source.root_directory.clone());
        Ok(launcher)
    }
}

fn generate_crate(source: &str, host_path: &Path) -> String {
    let outline = parse_outline(source);
    let mut source = source.to_owned();
    if let Some(offset) = outline.main_offset {
        source.replace_range(offset..offset + RENAMED_MAIN.len(), RENAMED_MAIN);
    }
    let prelude = if outline.lacks_solution_type { LEETCODE_PRELUDE } else { "" };
    let functions = outline.signatures.iter().map(generate_function).join(",\n");
    format!(
        "{source}
        {prelude}
        #[path = {host_path:?}]
        mod function_host;
        fn main() -> std::io::Result<()> {{
            use function_host::{{Encodable as _, Opaque as _}};
            static FUNCTIONS: &[function_host::Function] = &[{functions}];
            function_host::serve(FUNCTIONS)
        }}"
    )
}

fn generate_function(signature: &Signature) -> String {
    let mut bindings = String::new();
    let mut arguments = Vec::new();
    for (number, parameter) in (1..).zip(&signature.parameters) {
        bindings += &format!(
            "let mut argument_{number}: {} = function_host::decode_argument(tokens_, {number})?;",
            parameter.owned_type
        );
        let borrow = if parameter.is_reference { "&mut " } else { "" };
        arguments.push(format!("{borrow}argument_{number}"));
    }
    let collect = if signature.returns_iterator { ".collect::<Vec<_>>()" } else { "" };
    format!(
        "function_host::Function {{
            name: \"{name}\",
            parameter_count: {parameter_count},
            call: |tokens_, elapsed_| {{
                {bindings}
                let start_ = std::time::Instant::now();
                let result_ = std::hint::black_box(crate::{path}({arguments}){collect});
                *elapsed_ += start_.elapsed();
                (&function_host::Returned(result_)).to_json()
            }},
        }}",
        name = signature.path.replace("::", "."),
        parameter_count = arguments.len(),
        path = signature.path,
        arguments = arguments.join(", "),
    )
}
