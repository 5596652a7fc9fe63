//! The two protocols of a function host.
//!
//! # Calls
//!
//! Started with the argument `FILE`, a host loads the file and sends a [`LoadResponse`]. It then
//! reads one request per line, and sends a [`CallResponse`] for each.
//!
//! A request is `FUNCTION_INDEX REPETITION_COUNT EXPECTS_LIST ARGUMENT...`. It is not JSON, which
//! Perl's core module parses slowly, and Raku and Rust not at all. A value is one of:
//!
//! | Tokens | Value |
//! |---|---|
//! | `i-42` | an integer of any magnitude |
//! | `s6869` | a string, as the hexadecimal of its UTF-8 |
//! | `b1` | a boolean |
//! | `l2 i3 i4` | a list: its length, then its elements |
//!
//! A response is a newline, [`RESPONSE_MARKER`], and a line of JSON. It shares stdout with the
//! file's code, so whatever precedes it is what that code printed.
//!
//! # Lines
//!
//! Started with `FILE FUNCTION`, a host is a program for the contest: for each line of four integers
//! on stdin, it calls the function with them and prints the result on a line. What the file prints
//! to stdout is discarded, and an exception ends the process.

use std::fmt::Write;
use std::time::Duration;

use serde::Deserialize;

use crate::value::Value;

pub(super) const RESPONSE_MARKER: &[u8] = b"\0response\0";
/// Every host reports a call of `exit` as an exception whose message contains this.
pub(super) const EXIT_MESSAGE: &str = "called exit(";

/// A function that a file defines.
#[derive(Clone, Debug, PartialEq, Eq, Deserialize)]
pub struct Function {
    /// Qualified for a method (`Solution.solve`), or a Perl sub outside `main` (`Bot::take`).
    pub name: String,
    pub min_parameter_count: usize,
    /// `None` if the function is variadic, or does not declare its parameters.
    pub max_parameter_count: Option<usize>,
}

impl Function {
    pub fn accepts_argument_count(&self, count: usize) -> bool {
        self.min_parameter_count <= count && self.max_parameter_count.is_none_or(|max| count <= max)
    }

    /// Returns whether `name` is the qualified or the unqualified name.
    pub fn has_name(&self, name: &str) -> bool {
        self.name == name || self.get_unqualified_name() == name
    }

    pub fn get_unqualified_name(&self) -> &str {
        self.name.rsplit(['.', ':']).next().unwrap_or_default()
    }
}

/// A request to call a function.
#[derive(Clone, Copy, Debug)]
pub struct Call<'a> {
    /// An index into the functions of the host.
    pub function_index: usize,
    pub arguments: &'a [Value],
    /// Whether a Perl sub is called in list context rather than in scalar context.
    pub expects_list: bool,
    /// At least 1. Each repetition gets a new copy of the arguments.
    pub repetition_count: u64,
    /// For all repetitions together.
    pub timeout: Duration,
}

/// What a call did.
#[derive(Clone, Debug)]
pub struct CallResult {
    /// The result of the last repetition, or the message of an exception, a panic or an exit.
    /// An integer beyond 53 bits is a string.
    pub returned: Result<serde_json::Value, String>,
    pub stdout: String,
    /// The time inside the function, summed over the repetitions. Zero after an exception.
    pub elapsed: Duration,
}

#[derive(Deserialize)]
pub(super) struct LoadResponse {
    /// Set if the file did not compile, or imports a module that is missing.
    pub failure: Option<String>,
    #[serde(default)]
    pub functions: Vec<Function>,
    /// Set if the top level ended early.
    pub load_error: Option<String>,
}

#[derive(Deserialize)]
pub(super) struct CallResponse {
    pub exception: Option<String>,
    #[serde(default)]
    pub returned: serde_json::Value,
    #[serde(default)]
    pub nanoseconds: u64,
}

pub(super) fn encode_request(call: &Call) -> String {
    let repetition_count = call.repetition_count.max(1);
    let expects_list = u8::from(call.expects_list);
    let mut request = format!("{} {repetition_count} {expects_list}", call.function_index);
    encode_values(call.arguments, &mut request).expect("writing to a string cannot fail");
    request + "\n"
}

fn encode_values(values: &[Value], request: &mut String) -> std::fmt::Result {
    for value in values {
        match value {
            Value::Integer(integer) => write!(request, " i{integer}")?,
            Value::Boolean(boolean) => write!(request, " b{}", u8::from(*boolean))?,
            Value::String(text) => {
                request.push_str(" s");
                for byte in text.bytes() {
                    write!(request, "{byte:02x}")?;
                }
            }
            Value::List(elements) => {
                write!(request, " l{}", elements.len())?;
                encode_values(elements, request)?;
            }
        }
    }
    Ok(())
}
