//! The `--judge` option, which exists only for a puzzle that has judges.

use std::marker::PhantomData;

use clap::builder::{PossibleValue, PossibleValuesParser};
use clap::{Arg, ArgMatches, FromArgMatches};

use crate::puzzle::{Judge, Puzzle};

const ARG_ID: &str = "judge";

pub struct JudgeArgs<P> {
    pub judge: Option<&'static Judge>,
    puzzle: PhantomData<P>,
}

impl<P: Puzzle> clap::Args for JudgeArgs<P> {
    fn augment_args(command: clap::Command) -> clap::Command {
        if P::JUDGES.is_empty() { command } else { command.arg(build_option(P::JUDGES)) }
    }

    fn augment_args_for_update(command: clap::Command) -> clap::Command {
        Self::augment_args(command)
    }
}

impl<P: Puzzle> FromArgMatches for JudgeArgs<P> {
    fn from_arg_matches(matches: &ArgMatches) -> Result<Self, clap::Error> {
        let name = matches.try_get_one::<String>(ARG_ID).ok().flatten();
        let find_judge =
            |name: &String| P::JUDGES.iter().find(|judge| judge.name.eq_ignore_ascii_case(name));
        Ok(Self { judge: name.and_then(find_judge), puzzle: PhantomData })
    }

    fn update_from_arg_matches(&mut self, matches: &ArgMatches) -> Result<(), clap::Error> {
        *self = Self::from_arg_matches(matches)?;
        Ok(())
    }
}

fn build_option(judges: &'static [Judge]) -> Arg {
    let names = judges.iter().map(|judge| PossibleValue::new(judge.name).help(judge.summary));
    Arg::new(ARG_ID)
        .long("judge")
        .value_name("NAME")
        .ignore_case(true)
        .value_parser(PossibleValuesParser::new(names))
        .help("Apply an online judge's constraints, input form and answer")
}
