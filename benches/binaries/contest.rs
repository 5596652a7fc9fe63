//! Stones and its contest.

use std::{fs, thread};

use crate::measure::{Baseline, Bench};
use crate::{MANIFEST_DIRECTORY, TRUE};

const ENTRY_COUNT: usize = 30;
const TOURNAMENT: &str = "stones tournament --seed 1 --json";
const TOOLCHAINS: [&str; 9] =
    ["perl", "raku", "python3", "node", "cc", "c++", "rustc", "go", "javac"];

pub fn bench_stones(bench: &Bench) {
    bench.compare_with_baseline("`stones solve` on 3^37 stones", "stones solve 3^37", TRUE);
    bench.measure_scaling("A game of 10^6 stones", "stones 1000001", "stones 100001");
    bench.measure_command("`stones compare`", "stones compare");
    bench_strategies(bench);
    bench_perl_entries(bench);
    bench_mixed_entries(bench);

    let samples = format!("{MANIFEST_DIRECTORY}/challenges/stones/entries");
    bench.measure_command("`stones verify`, Perl", &format!("stones verify {samples}/closer.pl"));
    bench.measure_command(
        "`stones verify`, Python",
        &format!("stones verify {samples}/clockwork.py"),
    );
}

fn bench_strategies(bench: &Bench) {
    let command_line = format!("{TOURNAMENT} --rounds 1000");
    let perl_loop = format!("perl {MANIFEST_DIRECTORY}/benches/binaries/baseline.pl");
    let baseline = Baseline { name: "the Perl loop", command_line: &perl_loop };
    bench.compare_move_rate("Contest of strategies, 1,000 rounds", &command_line, &baseline, 1);
    bench.measure_scaling(
        "Contest of strategies, 1,000 rounds, logged",
        &format!("{command_line} --log log"),
        &format!("{TOURNAMENT} --rounds 100 --log log"),
    );
}

fn bench_perl_entries(bench: &Bench) {
    if which::which("taskset").is_err() {
        return;
    }
    for (index, sample) in (0..ENTRY_COUNT).zip(["dice", "closer"].iter().cycle()) {
        let path = format!("{MANIFEST_DIRECTORY}/challenges/stones/entries/{sample}.pl");
        let source =
            fs::read_to_string(path).unwrap().replace("sub take_", &format!("sub take_{index}_"));
        bench.write_file(&format!("perl/{index}.pl"), source);
    }
    let round_trip =
        format!("taskset -c 0 perl {MANIFEST_DIRECTORY}/benches/binaries/round_trip.pl");
    let baseline = Baseline { name: "the pipe limit", command_line: &round_trip };
    let core_count = thread::available_parallelism().unwrap().get();
    bench.compare_move_rate(
        "Contest of 30 Perl entries",
        &format!("{TOURNAMENT} perl"),
        &baseline,
        core_count,
    );
}

fn bench_mixed_entries(bench: &Bench) {
    let label = "Contest of 30 entries in 9 languages";
    if !bench.matches_filter(label) || TOOLCHAINS.iter().any(|name| which::which(name).is_err()) {
        return;
    }
    let samples = fs::read_dir(format!("{MANIFEST_DIRECTORY}/benches/binaries/entries")).unwrap();
    let mut paths: Vec<_> = samples.map(|entry| entry.unwrap().path()).collect();
    paths.sort();
    for (index, path) in (0..ENTRY_COUNT).zip(paths.iter().cycle()) {
        let name = format!("mixed/entry{index}.{}", path.extension().unwrap().display());
        bench.write_file(&name, fs::read(path).unwrap());
    }
    let command_line = format!("{TOURNAMENT} mixed");
    let game_count = bench.capture_count(&command_line, "games");
    assert_eq!(game_count as usize, ENTRY_COUNT * (ENTRY_COUNT - 1), "an entry was disqualified");
    bench.measure_command(label, &command_line);
}
