//! Timing whole commands, alternating with their baselines.

use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};
use std::{env, fs};

const MIN_RUN_COUNT: usize = 3;
const MIN_TOTAL_DURATION: Duration = Duration::from_secs(2);

/// Runs commands in `working_directory`, with the release binaries first on the `PATH`.
pub struct Bench {
    pub working_directory: PathBuf,
    pub filter: String,
}

/// The command that a measurement is a ratio to.
pub struct Baseline<'a> {
    pub name: &'a str,
    pub command_line: &'a str,
}

impl Bench {
    pub fn matches_filter(&self, label: &str) -> bool {
        label.to_lowercase().contains(&self.filter.to_lowercase())
    }

    pub fn write_file(&self, name: &str, content: impl AsRef<[u8]>) {
        let path = self.working_directory.join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, content).unwrap();
    }

    pub fn capture_stdout(&self, command_line: &str) -> String {
        String::from_utf8(self.build_command(command_line).output().unwrap().stdout).unwrap()
    }

    /// Reads a count from the JSON object that the command prints.
    pub fn capture_count(&self, command_line: &str, key: &str) -> f64 {
        let report: serde_json::Value =
            serde_json::from_str(&self.capture_stdout(command_line)).unwrap();
        report[key].as_f64().unwrap()
    }

    pub fn measure_command(&self, label: &str, command_line: &str) {
        if self.matches_filter(label) {
            let [seconds] = self.measure_median_seconds([command_line]);
            self.print_row(label, command_line, seconds, "");
        }
    }

    pub fn compare_with_baseline(&self, label: &str, command_line: &str, baseline: &Baseline) {
        if self.matches_filter(label) {
            let [seconds, baseline_seconds] =
                self.measure_median_seconds([command_line, baseline.command_line]);
            let ratio = format!("{:.2} × {}", seconds / baseline_seconds, baseline.name);
            self.print_row(label, command_line, seconds, &ratio);
        }
    }

    /// Compares a command with the same command on a tenth of the input.
    pub fn measure_scaling(&self, label: &str, command_line: &str, tenth_command_line: &str) {
        if self.matches_filter(label) {
            let name =
                format!("a tenth, which takes {}", self.measure_peak_memory(tenth_command_line));
            let baseline = Baseline { name: &name, command_line: tenth_command_line };
            self.compare_with_baseline(label, command_line, &baseline);
        }
    }

    /// Compares moves per second with those of `baseline_count` copies of the baseline.
    pub fn compare_move_rate(
        &self,
        label: &str,
        command_line: &str,
        baseline: &Baseline,
        baseline_count: usize,
    ) {
        if self.matches_filter(label) {
            let [seconds, baseline_seconds] =
                self.measure_median_seconds([command_line, baseline.command_line]);
            let rate = self.capture_count(command_line, "moves") / seconds;
            let baseline_rate =
                self.capture_count(baseline.command_line, "moves") / baseline_seconds;
            let ratio = rate / (baseline_rate * baseline_count as f64);
            let summary =
                format!("{:.2} million moves/s, {ratio:.2} × {}", rate / 1e6, baseline.name);
            self.print_row(label, command_line, seconds, &summary);
        }
    }

    /// Reports the cases per second of a `verify --json` command, start-up included.
    pub fn measure_case_rate(&self, label: &str, command_line: &str) {
        if self.matches_filter(label) {
            let [seconds] = self.measure_median_seconds([command_line]);
            let case_count = self.capture_count(command_line, "cases");
            let summary = format!("{case_count} cases, {:.0} a second", case_count / seconds);
            self.print_row(label, command_line, seconds, &summary);
        }
    }

    /// Only a pipeline uses a shell, whose start-up would dominate a short command.
    fn build_command(&self, command_line: &str) -> Command {
        let argv = if command_line.contains('|') {
            vec!["sh".to_owned(), "-c".to_owned(), command_line.to_owned()]
        } else {
            shlex::split(command_line).unwrap()
        };
        let mut directories = vec![Path::new(env!("CARGO_BIN_EXE_stones")).with_file_name("")];
        directories.extend(env::split_paths(&env::var_os("PATH").unwrap()));
        let path = env::join_paths(directories).unwrap();

        let mut command = Command::new(which::which_in(&argv[0], Some(&path), ".").unwrap());
        command.args(&argv[1..]).current_dir(&self.working_directory).env("PATH", path);
        command
    }

    fn measure_median_seconds<const N: usize>(&self, command_lines: [&str; N]) -> [f64; N] {
        let mut commands = command_lines.map(|command_line| self.build_command(command_line));
        let mut samples = [const { Vec::new() }; N];
        let start = Instant::now();
        while samples[0].len() < MIN_RUN_COUNT || start.elapsed() < MIN_TOTAL_DURATION {
            for (command, durations) in commands.iter_mut().zip(&mut samples) {
                let run_start = Instant::now();
                let status = command.stdout(Stdio::null()).status().unwrap();
                durations.push(run_start.elapsed());
                assert!(matches!(status.code(), Some(0 | 1)), "{command:?} failed");
            }
        }
        samples.map(|mut durations| {
            durations.sort();
            durations[durations.len() / 2].as_secs_f64()
        })
    }

    /// Needs GNU time.
    fn measure_peak_memory(&self, command_line: &str) -> String {
        let quoted_line = shlex::try_quote(command_line).unwrap();
        let script =
            format!("/usr/bin/time -qf %M sh -c {quoted_line} 2>&1 >/dev/null | tail -n 1");
        match self.capture_stdout(&script).trim().parse::<f64>() {
            Ok(kibibytes) => format!("{:.0} MiB", kibibytes / 1024.0),
            Err(_) => "?".to_owned(),
        }
    }

    fn print_row(&self, label: &str, command_line: &str, seconds: f64, summary: &str) {
        let duration = Duration::from_secs_f64(seconds);
        println!(
            "| {label} | {duration:.1?} | {} | {summary} |",
            self.measure_peak_memory(command_line)
        );
    }
}
