//! Probing the input forms of a program.

use std::ffi::OsString;
use std::iter;
use std::path::Path;

use super::{Attempt, Probe, has_constant_output};
use crate::process::Program;
use crate::puzzle::{Interface, Specification};
use crate::runner::{RunnerError, Source};
use crate::value::Type;
use crate::verify::VerifyError;
use crate::verify::calibration::Calibration;
use crate::verify::invocation::{InputForm, Invocation, Observation, ProgramInvocation};
use crate::verify::invocation::{list_input_forms, list_option_names};

/// A command's first run may build the program, so it gets this multiple of the timeout.
const FIRST_RUN_TIMEOUT_FACTOR: u32 = 20;
/// A program that has to be stopped on this many input forms is not given the others.
const MAX_STOPPED_FORM_COUNT: usize = 3;

impl Probe<'_> {
    pub(super) fn try_file_as_program(&mut self, path: &Path) -> Result<(), VerifyError> {
        let launcher = match self.verifier.runner.prepare_program(path) {
            Ok(launcher) => launcher,
            // A Rust file that has only functions does not compile as a program.
            Err(RunnerError::CompileFailed { .. }) if !self.attempts.is_empty() => return Ok(()),
            Err(error) => return self.record_load_error(error),
        };
        let forms = self.list_forms();
        let invocation = ProgramInvocation {
            program: launcher.program.clone(),
            input_form: forms[0].clone(),
            output_type: self.verifier.specification.output_type,
            language: Source::from_path(path).ok().map(|source| source.language),
            _launcher: Some(launcher),
        };
        self.try_input_forms(&invocation, forms)
    }

    pub(super) fn try_command(&mut self, argv: &[OsString]) -> Result<(), VerifyError> {
        let specification = &self.verifier.specification;
        let has_placeholder = |arg: &OsString| {
            InputForm::has_placeholder(specification.parameters, &arg.to_string_lossy())
        };
        let template_index = (1..argv.len()).find(|&index| has_placeholder(&argv[index]));
        let (fixed_argv, templates) = argv.split_at(template_index.unwrap_or(argv.len()));
        let forms = if templates.is_empty() {
            self.list_forms()
        } else {
            list_template_forms(templates, specification)
        };

        // Given too few lines, a program that prompts could loop for all of the long timeout.
        let first_form = forms.iter().find(|form| form.has_several_lines()).unwrap_or(&forms[0]);
        let invocation = ProgramInvocation {
            program: Program::new(fixed_argv),
            input_form: first_form.clone(),
            output_type: specification.output_type,
            language: None,
            _launcher: None,
        };
        let first_timeout = self.verifier.timeout * FIRST_RUN_TIMEOUT_FACTOR;
        invocation.run_program(&self.examples[0].arguments, first_timeout)?;
        self.try_input_forms(&invocation, forms)
    }

    fn list_forms(&self) -> Vec<InputForm> {
        let specification = &self.verifier.specification;
        match self.verifier.interface {
            Some(Interface::Stdin(template)) => {
                vec![InputForm::from_stdin(specification.parameters, template.to_owned())]
            }
            _ => list_input_forms(specification),
        }
    }

    fn try_input_forms(
        &mut self,
        invocation: &ProgramInvocation,
        forms: Vec<InputForm>,
    ) -> Result<(), VerifyError> {
        let is_prescribed = matches!(self.verifier.interface, Some(Interface::Stdin(_)));
        let build_invocation = |input_form| {
            Invocation::Program(Box::new(ProgramInvocation { input_form, ..invocation.clone() }))
        };
        for form in forms {
            if self.is_finished() || self.count_stopped_forms() == MAX_STOPPED_FORM_COUNT {
                break;
            }
            self.try_invocation(build_invocation(form), is_prescribed)?;
            self.detect_randomness()?;
        }
        if self.best_fit.is_none()
            && !is_prescribed
            && let Some(form) = self.find_form_in_usage_message()
        {
            self.try_invocation(build_invocation(form), false)?;
        }
        Ok(())
    }

    fn count_stopped_forms(&self) -> usize {
        let was_stopped = |attempt: &&Attempt| attempt.observations[0].was_stopped();
        self.attempts.iter().filter(|attempt| attempt.is_program()).filter(was_stopped).count()
    }

    /// Repeats the first example of the last attempt, if that had varying output but did not fit.
    fn detect_randomness(&mut self) -> Result<(), VerifyError> {
        if let Some(attempt) = self.attempts.last()
            && self.best_fit.is_none()
            && !self.is_random
            && attempt.is_complete()
            && !has_constant_output(&attempt.observations)
        {
            let arguments = &self.examples[0].arguments;
            let repeated = attempt.invocation.run_input(arguments, self.verifier.timeout)?;
            self.is_random = !repeated.has_same_output(&attempt.observations[0]);
        }
        Ok(())
    }

    /// Returns whether a program's runs on the screening examples justify running the others.
    pub(super) fn is_promising(&self, observations: &[Observation]) -> bool {
        let specification = &self.verifier.specification;
        if observations.iter().all(|observation| observation.error.is_some()) {
            return false;
        }
        if self.is_random {
            let calibrations = Calibration::list_all(specification, &self.examples, observations);
            return calibrations.iter().any(Calibration::is_perfect);
        }
        // Two different inputs often have the same boolean output, even from a wrong solution.
        let may_be_constant = specification.output_type == Type::Boolean || observations.len() == 1;
        may_be_constant || !has_constant_output(observations)
    }

    fn find_form_in_usage_message(&self) -> Option<InputForm> {
        let parameters = self.verifier.specification.parameters;
        let observations = self.attempts.iter().map(|attempt| &attempt.observations[0]);
        observations
            .flat_map(|observation| [&observation.stderr, &observation.stdout])
            .map(|text| list_option_names(text))
            .find(|option_names| option_names.len() == parameters.len())
            .map(|option_names| InputForm::from_options(parameters, &option_names))
    }
}

/// Lists the user's own form, with plain integers and in the task's notation.
fn list_template_forms(templates: &[OsString], specification: &Specification) -> Vec<InputForm> {
    let templates = templates.iter().map(|template| template.to_string_lossy().into_owned());
    let form = InputForm::from_argv(specification.parameters, templates.collect());
    let notation_form = specification.notation.map(|notation| form.clone().with_notation(notation));
    iter::once(form).chain(notation_form).collect()
}
