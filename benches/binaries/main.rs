//! Every feature through its binary, as a ratio to a program that anyone has:
//! `cargo bench --bench binaries [FILTER]`. It prints the tables of docs/performance.md.

mod contest;
mod measure;
mod rows;

use std::env;

use measure::{Baseline, Bench};

const MANIFEST_DIRECTORY: &str = env!("CARGO_MANIFEST_DIR");
const TRUE: &Baseline = &Baseline { name: "`true`", command_line: "true" };

fn main() {
    // `cargo test --all-targets` also runs benchmarks, but without this flag.
    if !env::args().any(|arg| arg == "--bench") {
        return;
    }
    let directory = tempfile::tempdir().unwrap();
    let filter = env::args().skip(1).find(|arg| !arg.starts_with('-')).unwrap_or_default();
    let bench = Bench { working_directory: directory.path().to_owned(), filter };
    println!("| Work | Time | Memory | Ratio |\n|---|---|---|---|");
    bench_stepping(&bench);
    bench_coin_reading(&bench);
    bench_coin_games(&bench);
    bench_week_386(&bench);
    bench_verify(&bench);
    contest::bench_stones(&bench);
}

fn bench_stepping(bench: &Bench) {
    bench.compare_with_baseline("`stepping 300 500`", "stepping 300 500", TRUE);
    for (label, arguments, sink) in [
        ("List 0 to 10^24", "0 1e24", ""),
        ("List 0 to 10^24 into a pipe", "0 1e24", "| cat"),
        ("List an unaligned range", "345678987654321012345678 8765434567898765432101234", ""),
        ("List 0 to -10^24, descending", "0 -1e24 --descending", ""),
        ("List 27 digits in base 7", &format!("--base 7 0 {}", "6".repeat(27)), ""),
        ("List 21 digits in base 36", &format!("--base 36 0 {}", "z".repeat(21)), ""),
        ("List 10,000 digits in base 2", &format!("--base 2 0 {}", "1".repeat(10_000)), ""),
    ] {
        if bench.matches_filter(label) {
            let byte_count = bench.capture_stdout(&format!("stepping {arguments} | wc -c"));
            let block_count = byte_count.trim().parse::<u64>().unwrap() >> 16;
            let dd = format!("dd if=/dev/zero bs=64k count={block_count} status=none {sink}");
            let baseline = Baseline { name: "`dd`", command_line: &dd };
            bench.compare_with_baseline(label, &format!("stepping {arguments} {sink}"), &baseline);
        }
    }
    let text = Baseline { name: "the text", command_line: "stepping 0 1e24" };
    bench.compare_with_baseline("List 0 to 10^24 as JSON", "stepping 0 1e24 --json", &text);

    let long_number = "56".repeat(5000);
    bench.compare_with_baseline(
        "Count to 10,000 digits",
        &format!("stepping count 0 {long_number}"),
        TRUE,
    );
    bench.compare_with_baseline("`nth` with 10,000 digits", "stepping nth 1e2830", TRUE);
    bench.compare_with_baseline(
        "`check` 10,000 digits",
        &format!("stepping check {long_number}"),
        TRUE,
    );
    bench.measure_scaling(
        "`check` 10^6 numbers from a pipe",
        "seq 1000000 | stepping check",
        "seq 100000 | stepping check",
    );
    bench.measure_command("`stepping compare`", "stepping compare");
}

fn bench_coin_reading(bench: &Bench) {
    let word_count = Baseline { name: "`wc -l`", command_line: "wc -l row" };
    for shape in rows::SHAPES {
        let label = format!("Solve 10^7 {shape} coins");
        if bench.matches_filter(&label) {
            bench.write_file("row", rows::generate_row_text(shape, 10_000_000));
            bench.compare_with_baseline(&label, "lucky-winner solve --file row", &word_count);
        }
    }

    let label = "Solve 10^7 random coins from a pipe";
    if bench.matches_filter(label) {
        bench.write_file("row", rows::generate_row_text("random", 10_000_000));
        let baseline = Baseline { command_line: "cat row | wc -l", ..word_count };
        bench.compare_with_baseline(label, "cat row | lucky-winner solve", &baseline);
    }
    for shape in ["random", "rising"] {
        let label = format!("Solve 10^8 {shape} coins");
        if bench.matches_filter(&label) {
            bench.write_file("row", rows::generate_row_text(shape, 100_000_000));
            bench.write_file("tenth", rows::generate_row_text(shape, 10_000_000));
            bench.measure_scaling(
                &label,
                "lucky-winner solve --file row",
                "lucky-winner solve --file tenth",
            );
        }
    }
}

fn bench_coin_games(bench: &Bench) {
    bench.write_file("row", rows::generate_row_text("random", 1_000_000));
    for (label, command_line) in [
        ("`solve --moves` on 10^6 coins", "lucky-winner solve --moves --file row"),
        ("A game on 10^6 coins", "lucky-winner --second optimal --file row"),
    ] {
        let json = Baseline { name: "its JSON", command_line: &format!("{command_line} --json") };
        bench.compare_with_baseline(label, command_line, &json);
    }
    bench.measure_command("`lucky-winner compare`", "lucky-winner compare");
    bench.measure_command("`lucky-winner hustle`", "lucky-winner hustle");
}

fn bench_week_386(bench: &Bench) {
    bench.compare_with_baseline("`reverse-base 7MyqL 64`", "reverse-base 7MyqL 64", TRUE);
    bench.write_file("long", format!("{}\n36\n", "1BRJB".repeat(200_000)));
    bench.write_file("tenth", format!("{}\n36\n", "1BRJB".repeat(20_000)));
    if which::which("python3").is_ok() {
        // A launcher such as pyenv's would add its own start-up to the baseline.
        let python = bench.capture_stdout("python3 -c 'import sys; print(sys.executable)'");
        let script = "print(int(open(\"tenth\").readline(), 36))";
        let command_line = format!("{} -S -X int_max_str_digits=0 -c '{script}'", python.trim());
        let baseline = Baseline { name: "Python's `int` and `print`", command_line: &command_line };
        bench.compare_with_baseline(
            "`reverse-base`, 10^5 digits",
            "reverse-base --file tenth",
            &baseline,
        );
    }
    bench.measure_scaling(
        "`reverse-base`, 10^6 digits",
        "reverse-base --file long",
        "reverse-base --file tenth",
    );

    for (name, repeat_count) in [("long", 1_000_000), ("tenth", 100_000)] {
        let digits = "1428571428".repeat(repeat_count);
        bench.write_file(name, format!("{digits}.({digits})\n{digits}.{digits}({digits})\n"));
    }
    bench.measure_scaling(
        "`rational-numbers`, parts of 10^7 digits",
        "rational-numbers --file long",
        "rational-numbers --file tenth",
    );
}

fn bench_verify(bench: &Bench) {
    bench.write_file("horner.pl", include_str!("solutions/horner.pl"));
    bench.write_file("horner.py", include_str!("solutions/horner.py"));
    bench.write_file("horner.rs", include_str!("solutions/horner.rs"));
    bench.measure_case_rate("`verify` a Perl function", "reverse-base verify horner.pl --json");
    if which::which("python3").is_ok() {
        bench.measure_case_rate(
            "`verify` a Python function",
            "reverse-base verify horner.py --json",
        );
    }
    bench.measure_case_rate("`verify` a Rust function", "reverse-base verify horner.rs --json");
    for binary in ["stepping", "lucky-winner"] {
        let program = format!("perl {MANIFEST_DIRECTORY}/challenges/{binary}/right.pl");
        let label = format!("`{binary} verify` a Perl program");
        bench.measure_case_rate(&label, &format!("{binary} verify --json -- {program}"));
    }
    bench.measure_command(
        "`compare --with` a Perl function",
        "reverse-base compare 7MyqL 64 --with horner.pl",
    );
}
