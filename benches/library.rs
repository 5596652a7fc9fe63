//! Every feature through the library, small and large: `cargo bench --bench library [FILTER]`.

#[path = "binaries/rows.rs"]
mod rows;

use std::io;
use std::time::Duration;

use divan::{Bencher, black_box};
use num_bigint::BigUint;
use weekly_challenge::coins::{self, Layout, Row};
use weekly_challenge::contest::{self, Contest, EntryConfig, Field};
use weekly_challenge::puzzle::Puzzle;
use weekly_challenge::rational_numbers::RationalNumbers;
use weekly_challenge::reverse_base::{Numeral, ReverseBase};
use weekly_challenge::stepping::{self, Order, Range, SingleDigits, Stepping};
use weekly_challenge::stones::{self, Position, Rules};
use weekly_challenge::style::{self, Style};
use weekly_challenge::verify::{Solution, Verdict, Verifier};
use weekly_challenge::{Base, Number, Seed};

const SEED: Seed = Seed(52);

fn main() {
    divan::Divan::default().max_time(Duration::from_secs(1)).config_with_args().main();
}

fn parse_number(text: &str) -> Number {
    text.parse().unwrap()
}

fn generate_row(coin_count: usize) -> Row {
    rows::generate_row_text("random", coin_count).parse().unwrap()
}

#[divan::bench(args = stepping::STYLES.iter().map(Style::name))]
fn list_three_digit_numbers(style_name: &str) {
    let style = style::find(stepping::STYLES, style_name).unwrap();
    Range::between(100, 999).write(style, Order::Ascending, &mut io::sink()).unwrap();
}

#[divan::bench(consts = [false, true], args = ["1e12", "1e21", "-43_456_789_012_345_678_901"])]
fn list_numbers<const IS_JSON: bool>(bound: &str) {
    let range = Range::new(777.into(), parse_number(bound)).unwrap();
    let write = if IS_JSON { Range::write_json } else { Range::write };
    write(&range, Stepping::get_default_style(), Order::Descending, &mut io::sink()).unwrap();
}

#[divan::bench(args = ["1e6", "1e18"])]
fn iterate_numbers(bound: &str) -> usize {
    Range::new(0.into(), parse_number(bound)).unwrap().iter(Order::Ascending).map(black_box).count()
}

#[divan::bench(args = ["7^20", "7^1183", "7^11830"])]
fn count_numbers(bound: &str) -> BigUint {
    Range::new(0.into(), parse_number(bound)).unwrap().count()
}

#[divan::bench(args = ["1e6", "1e283", "1e2830"])]
fn find_nth_number(n: &str) -> Number {
    stepping::nth(&parse_number(n).magnitude(), Base::TEN, SingleDigits::Excluded).unwrap()
}

#[divan::bench(args = [10, 10_000])]
fn check_number(digit_count: usize) -> bool {
    stepping::check(&parse_number(&"56".repeat(digit_count / 2)), SingleDigits::Excluded).stepping
}

#[divan::bench(args = rows::SHAPES)]
fn read_and_solve_million_coins(bencher: Bencher, shape: &str) {
    let text = rows::generate_row_text(shape, 1_000_000);
    bencher.bench(|| coins::read_and_solve(text.as_bytes(), Layout::Detect).unwrap());
}

#[divan::bench(args = [("minimax", 20), ("table", 20), ("table", 2000), ("fusion", 20), ("fusion", 2_000_000)])]
fn solve_row(bencher: Bencher, (style_name, coin_count): (&str, usize)) {
    let row = generate_row(coin_count);
    let solver = style::find(coins::SOLVERS, style_name).unwrap();
    bencher.bench(|| row.solve_with(solver).unwrap());
}

#[divan::bench(consts = [100_000, 1_000_000], args = coins::STRATEGIES.iter().map(Style::name))]
fn play_coin_game<const COIN_COUNT: usize>(bencher: Bencher, strategy_name: &str) {
    let row = generate_row(COIN_COUNT);
    let strategy = style::find(coins::STRATEGIES, strategy_name).unwrap();
    bencher.bench(|| coins::play(&row, [strategy; 2], SEED).totals());
}

#[divan::bench(args = [8, 1000])]
fn compare_coin_strategies(coin_count: usize) -> coins::Comparison {
    coins::compare(&generate_row(coin_count), SEED, |_, _| ()).unwrap()
}

#[divan::bench(args = [8, 1000])]
fn compute_seat_odds(coin_count: usize) -> coins::SeatOdds {
    coins::compute_seat_odds(&generate_row(coin_count), SEED).unwrap()
}

#[divan::bench(args = [("search", 2001), ("table", 2001), ("table", 2_000_001), ("formula", u64::pow(3, 37))])]
fn solve_pile((style_name, pile): (&str, u64)) -> Vec<u64> {
    let position = Position::new(pile, Rules::default()).unwrap();
    position.solve_with(style::find(stones::SOLVERS, style_name).unwrap()).unwrap()
}

#[divan::bench(args = stones::STRATEGIES.iter().map(Style::name))]
fn play_million_stones(strategy_name: &str) -> [u64; 2] {
    let position = Position::new(1_000_001, Rules::default()).unwrap();
    let strategy = style::find(stones::STRATEGIES, strategy_name).unwrap();
    stones::play(position, [strategy; 2], SEED).unwrap().get_counts()
}

#[divan::bench]
fn compare_stone_solvers() -> stones::Comparison {
    stones::compare(Position::new(1001, Rules::default()).unwrap(), SEED).unwrap()
}

#[divan::bench(args = [10, 10_000, 100_000])]
fn convert_numeral(bencher: Bencher, digit_count: usize) {
    let text = "Az+09".repeat(digit_count / 5);
    bencher.bench(|| ReverseBase::solve(&Numeral::parse(&text, 63).unwrap()));
}

#[divan::bench(args = [10, 100_000, 1_000_000])]
fn compare_decimals(bencher: Bencher, digit_count: usize) {
    let digits = "07".repeat(digit_count / 2);
    let texts = [format!("1.({digits})"), format!("1.{digits}0(70)")];
    bencher.bench(|| RationalNumbers::solve(&texts.each_ref().map(|text| text.parse().unwrap())));
}

#[divan::bench(consts = [false, true], args = [10, 100])]
fn run_strategy_contest<const KEEPS_LOG: bool>(rounds: u64) {
    let contest = Contest { rounds, keeps_log: KEEPS_LOG, ..Contest::new(SEED) };
    let mut results = contest.run(&Field::gather(&[""; 0]).unwrap(), |_, _| ()).unwrap();
    results.write_log(&mut io::sink()).unwrap();
    results.write_report("", &mut io::sink()).unwrap();
}

#[divan::bench]
fn run_sample_contest() -> u64 {
    let field = Field::gather(&["challenges/stones/entries"]).unwrap();
    Contest::new(SEED).run(&field, |_, _| ()).unwrap().moves
}

#[divan::bench]
fn verify_perl_entry() -> bool {
    let field = Field::gather(&["challenges/stones/entries/dice.pl"]).unwrap();
    contest::verify_entries(&field, EntryConfig::default(), SEED, &|_, _| ()).unwrap()[0].is_legal()
}

#[divan::bench]
fn verify_perl_function() -> Verdict {
    let solution = Solution::from_file("benches/binaries/solutions/horner.pl");
    Verifier::new(ReverseBase::SPECIFICATION, SEED).verify_solution(&solution).unwrap().verdict
}

#[divan::bench]
fn verify_perl_program() -> Verdict {
    let solution = Solution::Command(vec!["perl".into(), "challenges/stepping/right.pl".into()]);
    Verifier::new(Stepping::SPECIFICATION, SEED).verify_solution(&solution).unwrap().verdict
}
