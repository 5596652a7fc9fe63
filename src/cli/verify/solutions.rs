//! Parsing `FILE[:FUNCTION]` and `COMMAND`.

use std::ffi::{OsStr, OsString};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, anyhow, bail};

use crate::cli::escape_control_characters;
use crate::process::ProcessError;
use crate::verify::{Cause, VerifyError};

const SHELL_OPERATORS: [char; 8] = ['|', '&', ';', '<', '>', '$', '`', '\n'];

pub struct FileArgument {
    pub path: PathBuf,
    pub function_name: Option<String>,
}

impl FileArgument {
    /// Both a path and a function name (`Bot::take`) may contain colons, so the path is the longest
    /// prefix that is a file.
    pub fn parse(argument: &OsStr) -> Result<Self> {
        if Path::new(argument).is_file() {
            return Ok(Self { path: argument.into(), function_name: None });
        }
        let text = argument.to_string_lossy();
        for (index, _) in text.rmatch_indices(':') {
            let path = Path::new(&text[..index]);
            if path.is_file() {
                return Ok(Self {
                    path: path.into(),
                    function_name: Some(text[index + 1..].to_owned()),
                });
            }
        }
        let text = escape_control_characters(&text);
        if Path::new(argument).is_dir() {
            bail!("FILE '{text}' is a directory: name the files in it");
        }
        bail!("FILE '{text}' does not exist; a command goes after `verify --`")
    }
}

/// Splits a command that was quoted as one argument. One with shell operators runs in a shell.
pub fn parse_command(argv: &[OsString]) -> Result<Vec<OsString>> {
    let [command] = argv else { return Ok(argv.to_vec()) };
    let Some(text) = command.to_str().filter(|text| !Path::new(text).is_file()) else {
        return Ok(argv.to_vec());
    };
    if text.contains(SHELL_OPERATORS) {
        let script = format!("{} \"$@\"", text.trim_end());
        return Ok(["sh", "-c", &script, "sh"].map(OsString::from).into());
    }
    let tokens =
        shlex::split(text).with_context(|| format!("COMMAND has an unclosed quote: {text}"))?;
    Ok(tokens.into_iter().map(OsString::from).collect())
}

pub fn add_remedy(error: VerifyError) -> anyhow::Error {
    let remedy = match &error {
        VerifyError::Process(ProcessError::Spawn { program, .. }) if program.is_file() => {
            "it is a file, so omit `--` or put its interpreter before it"
        }
        VerifyError::NoFunction(Cause::DoesNotLoad(message)) => message.as_str(),
        VerifyError::NoFunction(_) => {
            "put the solution in a function, and name it as FILE:FUNCTION"
        }
        _ => return error.into(),
    };
    let remedy = remedy.to_owned();
    anyhow!("{:#}; {remedy}", anyhow::Error::from(error))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn splits_only_a_command_of_one_argument() {
        for (argv, expected) in [
            (&["perl 'my file.pl'"][..], &["perl", "my file.pl"][..]),
            (&["perl", "my file.pl"], &["perl", "my file.pl"]),
            (&["cd a && ./run"], &["sh", "-c", "cd a && ./run \"$@\"", "sh"]),
        ] {
            let arguments: Vec<OsString> = argv.iter().map(OsString::from).collect();
            assert_eq!(parse_command(&arguments).unwrap(), expected, "{argv:?}");
        }
    }
}
