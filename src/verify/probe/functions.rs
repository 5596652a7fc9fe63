//! Probing the functions of a file.

use std::path::Path;
use std::sync::Arc;

use itertools::Itertools;

use super::Probe;
use crate::puzzle::Interface;
use crate::runner::{Function, RunnerError, Source};
use crate::verify::calibration::Calibration;
use crate::verify::invocation::{FunctionInvocation, Host, Invocation};
use crate::verify::{Cause, VerifyError};

/// A file's top level may run its own tests, so it gets this multiple of the timeout.
const LOAD_TIMEOUT_FACTOR: u32 = 2;

impl Probe<'_> {
    /// Tries the function `name`, or else the judge's function, or else every function.
    pub fn try_functions(&mut self, path: &Path, name: Option<&str>) -> Result<(), VerifyError> {
        let host = match self.start_host(path) {
            Ok(host) => host,
            Err(RunnerError::UnknownLanguage { .. } | RunnerError::NoFunctionHost { .. })
                if name.is_none() =>
            {
                return Ok(());
            }
            Err(error) => return self.record_load_error(error),
        };
        let is_requested = |function: &Function| match (name, self.verifier.interface) {
            (Some(name), _) => function.has_name(name),
            (None, Some(Interface::Function(name))) => {
                normalize_name(function.get_unqualified_name()) == normalize_name(name)
            }
            (None, _) => false,
        };
        let requested_index = host.functions.iter().position(is_requested);
        let function_indexes = match (requested_index, name) {
            (Some(index), _) => vec![index],
            (None, Some(name)) => {
                let defined_names = host.functions.iter().map(|function| function.name.clone());
                let defined_names = defined_names.collect();
                return Err(VerifyError::UnknownFunction { name: name.to_owned(), defined_names });
            }
            // Raku's MAIN parses its arguments only when the file runs as a program.
            (None, None) => {
                host.functions.iter().positions(|function| function.name != "MAIN").collect()
            }
        };

        // If every example has one output, any helper that returns it would seem to fit.
        let has_one_output = self.examples.iter().map(|example| &example.expected).all_equal();
        if has_one_output && function_indexes.len() > 1 {
            return Ok(());
        }

        let specification = &self.verifier.specification;
        for index in function_indexes {
            for invocation in FunctionInvocation::list_all(&host, index, specification) {
                if !self.is_finished() {
                    self.try_invocation(
                        Invocation::Function(invocation),
                        requested_index.is_some(),
                    )?;
                }
            }
        }
        if let Some(message) = &host.load_error
            && !self.is_finished()
            && self.best_fit.take_if(|fit| !has_diagnosis(&fit.calibration)).is_some()
        {
            self.load_cause = Some(Cause::TopLevelEndedEarly(message.clone()));
        }
        Ok(())
    }

    fn start_host(&self, path: &Path) -> Result<Arc<Host>, RunnerError> {
        let source = Source::from_path(path)?;
        let launcher = self.verifier.runner.prepare_source_host(&source)?;
        Host::start(launcher, source.language, self.verifier.timeout * LOAD_TIMEOUT_FACTOR)
    }
}

fn has_diagnosis(calibration: &Calibration) -> bool {
    calibration.grader.diagnose_failure(&calibration.outcomes).is_some()
}

/// Makes `stoneGame`, `stone_game` and `stone-game` equal.
fn normalize_name(name: &str) -> String {
    name.to_lowercase().replace(['_', '-'], "")
}
