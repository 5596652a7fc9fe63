//! Selecting the file of a submission that is the entry. An ambiguous choice is an error.
//!
//! A file that fails to load stays a contender, so that no other file plays in its stead.

use itertools::Itertools;

use super::LoadError;
use super::candidate::{Candidate, Rank};
use super::error::format_name_list;
use super::format::get_file_stem;
use super::outline::Outline;
use super::probe::Behavior;

/// Each candidate is compiled and run, so their count is limited.
const MAX_CANDIDATE_COUNT: usize = 20;

/// What running a file showed, from the weakest evidence that it is the entry to the strongest.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Evidence {
    /// It loads, but neither reads a request nor has a function that accepts one.
    Absent,
    /// It has a function that accepts any arguments, as every Perl sub does.
    VariadicFunction,
    /// It does not compile or load, so nothing is known about it.
    LoadFailure,
    /// It reads a request without responding, or has a function of four parameters.
    Inconclusive,
    /// It has a function whose name starts with `take`, or one of four parameters that calls `take`.
    TakeFunction,
    /// It has a function of four parameters whose whole name is `take`.
    NamedTake,
    Responds,
}

impl From<Behavior> for Evidence {
    fn from(behavior: Behavior) -> Self {
        match behavior {
            Behavior::Responds => Self::Responds,
            Behavior::ReadsStdin => Self::Inconclusive,
            Behavior::Fails => Self::LoadFailure,
            Behavior::IgnoresStdin => Self::Absent,
        }
    }
}

/// A candidate that has been run. `inspection` is whatever the caller needs to finish loading it.
pub struct Contender<'a, Inspection> {
    pub candidate: &'a Candidate,
    pub inspection: Inspection,
    evidence: Evidence,
}

/// Returns the only contender of the best rank that has any. `candidates` must be sorted by rank.
pub fn select_file<Inspection>(
    candidates: &[Candidate],
    inspect_file: impl Fn(&Candidate) -> Result<(Evidence, Inspection), LoadError>,
) -> Result<Contender<'_, Inspection>, LoadError> {
    let format_paths =
        || format_name_list(candidates.iter().map(|file| file.relative_path.display()));
    let find_contenders = |files: Vec<_>| {
        if files.len() > MAX_CANDIDATE_COUNT {
            return Err(LoadError::AmbiguousEntryFile(format_paths()));
        }
        let mut contenders = Vec::new();
        for candidate in files {
            let (evidence, inspection) = inspect_file(candidate)?;
            if evidence >= get_min_evidence(candidate, candidates)
                && !is_driver(candidate, evidence, candidates, &inspect_file)?
            {
                contenders.push(Contender { candidate, inspection, evidence });
            }
        }
        Ok(contenders)
    };

    for group in candidates.chunk_by(|left, right| left.rank == right.rank) {
        let mut contenders = find_contenders(group.iter().collect())?;
        let Some(first_contender) = contenders.first() else { continue };
        contenders.extend(find_contenders(list_rivals(first_contender.candidate, candidates))?);
        remove_modules(&mut contenders, candidates);
        return contenders.into_iter().exactly_one().map_err(|contenders| {
            LoadError::AmbiguousEntryFile(format_name_list(contenders.map(describe_contender)))
        });
    }
    Err(LoadError::NoPlayableFile(format_paths()))
}

/// Less evidence is required of the file that the layout suggests: the only one of the best rank
/// among those nearest to the top level.
fn get_min_evidence(candidate: &Candidate, candidates: &[Candidate]) -> Evidence {
    let likely_files = candidates.iter().min_set_by_key(|file| {
        (
            file.rank == Rank::Supporting,
            file.relative_path.components().count(),
            file.is_module(),
            file.rank,
        )
    });
    match likely_files[..] {
        [file] if file.path == candidate.path => Evidence::VariadicFunction,
        _ => Evidence::LoadFailure,
    }
}

/// Returns whether `candidate` only exercises a `take` function that it imports, as a simulator or
/// an interactive demo does.
fn is_driver<Inspection>(
    candidate: &Candidate,
    evidence: Evidence,
    candidates: &[Candidate],
    inspect_file: &impl Fn(&Candidate) -> Result<(Evidence, Inspection), LoadError>,
) -> Result<bool, LoadError> {
    if evidence >= Evidence::TakeFunction
        || Outline::from_path(&candidate.path).has_take_definition()
    {
        return Ok(false);
    }
    for module in list_modules(candidate, candidates).into_iter().take(MAX_CANDIDATE_COUNT) {
        let (module_evidence, _) = inspect_file(module)?;
        if module_evidence == Evidence::NamedTake {
            return Ok(true);
        }
    }
    Ok(false)
}

/// Lists the files of a worse rank that are outside the directory of `selected`. The name of
/// `old/main.py` says nothing about `stones.py`, nor does `ann/main.py` about `bob/stones.py`.
fn list_rivals<'a>(selected: &Candidate, candidates: &'a [Candidate]) -> Vec<&'a Candidate> {
    let is_rival = |file: &&Candidate| {
        let is_outside = !file.get_directory().starts_with(selected.get_directory());
        file.rank > selected.rank && file.rank != Rank::Supporting && is_outside
    };
    candidates.iter().filter(is_rival).collect()
}

/// Removes the modules of the contender with the strongest evidence, unless that is a tie.
fn remove_modules<Inspection>(contenders: &mut Vec<Contender<Inspection>>, files: &[Candidate]) {
    let strongest_contenders = contenders.iter().max_set_by_key(|contender| contender.evidence);
    let [&Contender { candidate: importer, evidence, .. }] = strongest_contenders[..] else {
        return;
    };
    if evidence == Evidence::LoadFailure {
        return;
    }

    let modules = list_modules(importer, files);
    contenders.retain(|contender| {
        let file = contender.candidate;
        // A module of a package may load only through its importer. One beside a function may be
        // the real entry, which the function's self-test imports.
        let may_be_broken_entry = contender.evidence == Evidence::LoadFailure
            && evidence != Evidence::Responds
            && file.get_directory() == importer.get_directory();
        may_be_broken_entry || !modules.iter().any(|module| module.path == file.path)
    });
}

/// Lists the `files` that `importer` imports, directly or not.
fn list_modules<'a>(importer: &'a Candidate, files: &'a [Candidate]) -> Vec<&'a Candidate> {
    let mut unvisited_files = files.iter().collect_vec();
    unvisited_files.retain(|file| file.format == importer.format && file.path != importer.path);
    let mut modules = Vec::new();
    let mut importers = vec![importer];
    while let Some(importer) = importers.pop() {
        let outline = Outline::from_path(&importer.path);
        for module in
            unvisited_files.extract_if(.., |file| outline.has_import(&get_module_name(file)))
        {
            modules.push(module);
            importers.push(module);
        }
    }
    modules
}

/// A package is imported by the name of its directory.
fn get_module_name(file: &Candidate) -> String {
    let stem = get_file_stem(&file.path);
    let is_package = ["__init__", "index", "mod"].contains(&stem.as_str());
    if is_package { get_file_stem(file.get_directory()) } else { stem }
}

fn describe_contender<Inspection>(contender: Contender<Inspection>) -> String {
    let path = contender.candidate.relative_path.display();
    match contender.evidence {
        Evidence::LoadFailure => format!("{path} [does not load]"),
        _ => path.to_string(),
    }
}
