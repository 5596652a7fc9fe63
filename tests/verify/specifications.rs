//! The library's side: each puzzle's generators, and the defaults for a puzzle that has none.

use weekly_challenge::Seed;
use weekly_challenge::coins::LuckyWinner;
use weekly_challenge::puzzle::{Puzzle, Specification};
use weekly_challenge::rational_numbers::RationalNumbers;
use weekly_challenge::reverse_base::ReverseBase;
use weekly_challenge::stepping::Stepping;
use weekly_challenge::verify::{Cause, Report, Solution, Verdict, Verifier};

use crate::common::TestDirectory;
use crate::sources::ROW_SOLVER;

fn assert_generates_valid_inputs<P: Puzzle>() {
    let judges = P::JUDGES.iter().map(|judge| (judge.name, judge.specification));
    for (name, specification) in judges.chain([(P::NAME, P::SPECIFICATION)]) {
        let mut inputs = specification.generate_inputs.unwrap()(Seed(1));
        inputs.retain(specification.is_in_range);
        assert!(inputs.len() > 250, "{name} has {} inputs in range", inputs.len());
        let extras = (specification.generate_extras)(Seed(1));
        for input in inputs.iter().chain(extras.iter().flat_map(|extra| &extra.inputs)) {
            assert!((specification.solve)(input).is_some(), "{name} rejects {input}");
        }
    }
}

#[test]
fn generates_valid_inputs_for_each_puzzle_and_judge() {
    assert_generates_valid_inputs::<Stepping>();
    assert_generates_valid_inputs::<LuckyWinner>();
    assert_generates_valid_inputs::<ReverseBase>();
    assert_generates_valid_inputs::<RationalNumbers>();
}

fn verify_without_generator(expression: &str) -> Report {
    verify_with_defaults::<LuckyWinner>(&format!("{ROW_SOLVER} sub solve {{ {expression} }}"))
}

fn verify_with_defaults<P: Puzzle>(source: &str) -> Report {
    let directory = TestDirectory::new().with_file("a.pl", source);
    let verifier = Verifier::new(Specification::from_puzzle::<P>(), Seed(1));
    verifier.verify_solution(&Solution::from_file(directory.join_path("a.pl"))).unwrap()
}

#[test]
fn varies_examples_without_generator() {
    let report = verify_without_generator("$solve_row->(@_)");
    assert_eq!(report.verdict, Verdict::Right);
    assert!(report.examples_only);
    assert!(report.cases > 5 * LuckyWinner::CASES.len(), "{} cases", report.cases);
}

#[test]
fn treats_failed_example_as_wrong() {
    assert_eq!(verify_without_generator("$solve_row->(@_) + (@_ == 8)").verdict, Verdict::Wrong);
}

#[test]
fn treats_other_order_as_inconclusive() {
    let source = "sub solve {
        my @numbers = grep { my @digits = split //; !grep abs($digits[$_] - $digits[$_ - 1]) != 1, 1 .. $#digits }
            $_[0] .. $_[1];
        @numbers == 8 ? reverse @numbers : @numbers;
    }";
    assert_eq!(verify_with_defaults::<Stepping>(source).cause, Some(Cause::DiffersOnlyInOrder));
}

#[test]
fn treats_failed_variation_as_inconclusive() {
    let report = verify_without_generator("$solve_row->(@_) + (@_ == 8 && $_[0] != 100)");
    assert_eq!(report.cause, Some(Cause::FailsOptionalInput));
}
