//! Checking that styles agree on an input, and timing them.

use std::hint::black_box;
use std::time::{Duration, Instant};

use serde::Serialize;

use crate::style::Style;

/// A fast style is sampled until this much time has passed.
const TARGET_DURATION: Duration = Duration::from_millis(25);
/// A slow style is sampled until this much time has passed, or it has [`MIN_SAMPLE_COUNT`] samples.
const MAX_DURATION: Duration = Duration::from_millis(500);
const MIN_SAMPLE_COUNT: usize = 5;
/// More samples would not improve the median.
const MAX_SAMPLE_COUNT: usize = 10_000;

/// One row of a comparison.
#[derive(Clone, Debug, Serialize)]
pub struct Timing {
    /// The style's name.
    pub name: String,
    /// Its one-line summary.
    pub idea: &'static str,
    /// Its count of code lines.
    pub lines: usize,
    /// Its median time, unless it was skipped.
    pub seconds: Option<f64>,
    /// The median absolute deviation of its times, if it ran more than once.
    pub spread_seconds: Option<f64>,
    /// The reason why it was skipped, if it was.
    pub skipped: Option<String>,
}

impl Timing {
    /// Creates a row that has no measurements yet.
    pub(crate) fn new(name: String, idea: &'static str, lines: usize) -> Self {
        Self { name, idea, lines, seconds: None, spread_seconds: None, skipped: None }
    }

    /// Sets the median and the spread from the time of each run, in seconds.
    pub(crate) fn record_samples(&mut self, mut samples: Vec<f64>) {
        self.seconds = compute_median(&mut samples);
        if let Some(median) = self.seconds
            && samples.len() > 1
        {
            let mut deviations: Vec<f64> =
                samples.iter().map(|time| (time - median).abs()).collect();
            self.spread_seconds = compute_median(&mut deviations);
        }
    }
}

fn compute_median(values: &mut [f64]) -> Option<f64> {
    values.sort_by(f64::total_cmp);
    let upper_middle = values.get(values.len() / 2)?;
    Some(upper_middle.midpoint(values[(values.len() - 1) / 2]))
}

/// Two styles returned different outputs for one input, so at least one has a bug.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("styles '{first_style}' and '{second_style}' return different outputs")]
pub struct DisagreementError {
    /// The name of the earlier style.
    pub first_style: String,
    /// The name of the later style.
    pub second_style: String,
}

/// Checks that `run_style` returns equivalent outputs for all `styles`, and then times it on each.
/// A style for which `find_skip_reason` returns a reason is not run.
pub(crate) fn compare_styles<T, Output>(
    styles: &[Style<T>],
    find_skip_reason: impl Fn(&Style<T>) -> Option<String>,
    run_style: impl Fn(&Style<T>) -> Output,
    are_equivalent: impl Fn(&Output, &Output) -> bool,
) -> Result<Vec<Timing>, DisagreementError> {
    let mut timings = Vec::new();
    let mut reference: Option<(&Style<T>, Output)> = None;
    for style in styles {
        let mut timing = Timing::new(style.name(), style.idea(), style.lines_of_code());
        timing.skipped = find_skip_reason(style);
        if timing.skipped.is_none() {
            let start = Instant::now();
            let output = run_style(style);
            timing.seconds = Some(start.elapsed().as_secs_f64());
            match &reference {
                None => reference = Some((style, output)),
                Some((_, expected)) if are_equivalent(expected, &output) => {}
                Some((first_style, _)) => {
                    let first_style = first_style.name();
                    return Err(DisagreementError { first_style, second_style: style.name() });
                }
            }
        }
        timings.push(timing);
    }

    for (style, timing) in styles.iter().zip(&mut timings) {
        if let Some(first_sample) = timing.seconds {
            timing.record_samples(collect_samples(first_sample, || run_style(black_box(style))));
        }
    }
    Ok(timings)
}

fn collect_samples<Output>(first_sample: f64, run: impl Fn() -> Output) -> Vec<f64> {
    let mut samples = vec![first_sample];
    let mut total_duration = Duration::from_secs_f64(first_sample);
    while (samples.len() < MAX_SAMPLE_COUNT && total_duration < TARGET_DURATION)
        || (samples.len() < MIN_SAMPLE_COUNT && total_duration < MAX_DURATION)
    {
        let start = Instant::now();
        black_box(run());
        let duration = start.elapsed();
        samples.push(duration.as_secs_f64());
        total_duration += duration;
    }
    samples
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn reports_median_and_median_absolute_deviation() {
        let mut timing = Timing::new("example".to_owned(), "", 0);
        timing.record_samples(vec![100.0, 1.0, 2.0, 4.0, 6.0]);
        assert_eq!(timing.seconds, Some(4.0));
        assert_eq!(timing.spread_seconds, Some(2.0));
    }

    #[test]
    fn accepts_different_outputs_that_are_equivalent() {
        let styles = [
            Style { module_name: "positive", source: "", implementation: 4i32 },
            Style { module_name: "negative", source: "", implementation: -4 },
        ];
        let have_equal_magnitude = |left: &i32, right: &i32| left.abs() == right.abs();
        let timings =
            compare_styles(&styles, |_| None, |style| style.implementation, have_equal_magnitude);
        assert_eq!(timings.unwrap().len(), 2);
    }

    #[test]
    fn names_styles_that_disagree() {
        let styles = [
            Style { module_name: "four", source: "", implementation: 4 },
            Style { module_name: "five", source: "", implementation: 5 },
        ];
        let error =
            compare_styles(&styles, |_| None, |style| style.implementation, i32::eq).unwrap_err();
        assert_eq!([error.first_style, error.second_style], ["four", "five"]);
    }
}
