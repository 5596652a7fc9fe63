//! The result of a verification, as plain data.

use std::fmt;

use serde::Serialize;

use crate::puzzle::Diagnosis;
use crate::value::Value;

/// The verdict on a solution, from the best to the worst.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Verdict {
    /// It passed every case.
    Right,
    /// It could not be run, or the evidence is inconclusive.
    Unchecked,
    /// It failed a case.
    Wrong,
}

impl Verdict {
    /// Returns the worst verdict.
    pub fn combine(verdicts: impl Iterator<Item = Self>) -> Self {
        verdicts.max().unwrap_or(Self::Right)
    }
}

impl fmt::Display for Verdict {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.pad(match self {
            Self::Right => "right",
            Self::Unchecked => "unchecked",
            Self::Wrong => "wrong",
        })
    }
}

/// What is known about a solution. Its text may contain control characters.
#[derive(Clone, Debug, Serialize)]
pub struct Report {
    /// The file or the command.
    pub solution: String,
    /// The verdict.
    pub verdict: Verdict,
    /// The function that was called, unless the solution ran as a program.
    pub function: Option<String>,
    /// How the input was passed, such as `arguments: {low} {high}`.
    pub input_form: Option<String>,
    /// What the output was taken to mean, if the task allows several kinds.
    pub answer: Option<&'static str>,
    /// The count of cases that ran, without shrinking and extras.
    pub cases: usize,
    /// Whether those were only the examples and their variations, for lack of a generator.
    pub examples_only: bool,
    /// The smallest failure found. If the verdict is unchecked, it is an inconclusive one.
    pub failure: Option<Failure>,
    /// Why the verdict is unchecked, if it is.
    pub cause: Option<Cause>,
    /// The known mistake that explains every output, if there is one.
    pub diagnoses: Vec<Diagnosis>,
    /// The results beyond the task's range, if the verdict is right.
    pub extras: Vec<ExtraResult>,
    /// The duration of the verification.
    pub seconds: f64,
}

impl Report {
    pub(super) fn new(verdict: Verdict) -> Self {
        Self {
            solution: String::new(),
            verdict,
            function: None,
            input_form: None,
            answer: None,
            cases: 0,
            examples_only: false,
            failure: None,
            cause: None,
            diagnoses: Vec::new(),
            extras: Vec::new(),
            seconds: 0.0,
        }
    }

    pub(super) fn from_cause(cause: Cause) -> Self {
        Self { cause: Some(cause), ..Self::new(Verdict::Unchecked) }
    }
}

/// One input on which a solution did not give the expected output.
#[derive(Clone, Debug, Serialize)]
pub struct Failure {
    /// The kind of failure.
    pub problem: Problem,
    /// The arguments or the stdin that the solution received.
    pub input: String,
    /// The expected output.
    pub expected: String,
    /// The actual output, or what the solution did instead.
    pub given: String,
    /// The elements of an expected list that the actual list lacks.
    pub missing: Vec<Value>,
    /// The elements of the actual list that the expected list lacks.
    pub extra: Vec<Value>,
    /// The start of its stdout, if that holds more than the actual output.
    pub printed: Option<String>,
    /// The end of its stderr, or the message of its exception.
    pub stderr: String,
}

/// The kinds of [`Failure`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Problem {
    /// The output differs from the expected output.
    WrongAnswer,
    /// No answer was found in the output.
    NoAnswer,
    /// It threw an exception, was killed by a signal, or exited with an error status.
    Crash,
    /// It exceeded the timeout.
    Timeout,
    /// It exceeded the output limit.
    TooMuchOutput,
}

/// The result of inputs beyond the task's range.
#[derive(Clone, Debug, Serialize)]
pub struct ExtraResult {
    /// What the inputs have in common.
    pub name: String,
    /// The first failure among them, if there is one.
    pub failure: Option<Failure>,
}

/// Why a verdict is [`Verdict::Unchecked`]. It displays as a clause about the solution.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, thiserror::Error)]
#[serde(rename_all = "kebab-case", tag = "kind", content = "detail")]
pub enum Cause {
    /// The solution caused a [`VerifyError`](super::VerifyError) with this message.
    #[error("{0}")]
    CannotStart(String),
    /// The compiler or the interpreter rejected the file with this message.
    #[error("it does not load")]
    DoesNotLoad(String),
    /// The top level ended with this message, and the function fails an example.
    #[error("its top level ended early, so the function may use uninitialized variables")]
    TopLevelEndedEarly(String),
    /// The program crashed, or the function threw, however the input was passed.
    #[error("it fails with an error, however the input is passed")]
    AlwaysFails,
    /// The program timed out or exceeded the output limit on the examples.
    #[error("it does not end, as happens when a program prompts for more input")]
    DoesNotEnd,
    /// Two runs on one input gave different outputs.
    #[error("its output varies on one input, so it is random or keeps state between calls")]
    Nondeterministic,
    /// The output was the same for every input.
    #[error("it prints the same for every input, however that is passed")]
    IgnoresInput,
    /// The output was the same for every input, and correct for this one, which the task states.
    #[error("it prints the same for every input, which is right only for {0}")]
    SolvesOnlyDefaultInput(String),
    /// No function or input form passed enough of the examples.
    #[error("no function or input form passes enough of the examples")]
    NoFit,
    /// A case failed, but the expected output appears elsewhere in the text, or no answer does.
    #[error("its output is ambiguous on some inputs")]
    AmbiguousOutput,
    /// Its lists differ only in their order, and no specification says whether that matters.
    #[error("its output differs only in the order of the elements")]
    DiffersOnlyInOrder,
    /// It failed only on optional inputs, or on variations of the examples.
    #[error("it fails only on inputs that the task may not require")]
    FailsOptionalInput,
}
