//! The report's SVG bar chart of one entry's blunder rate.
//!
//! The game runs from left to right, so each bar covers piles half as large as the previous bar's.

use super::EntryName;
use crate::contest::{BlunderBucket, BlunderStats, Standing};
use crate::text::{format_percentage, format_thousands};

const VIEW_BOX: &str = "0 0 220 84";
const PLOT_LEFT: usize = 30;
const PLOT_RIGHT: usize = 212;
const PLOT_BOTTOM: usize = 70;
const PLOT_HEIGHT: usize = 60;
/// The width of a bar and its gap.
const BAR_PITCH: usize = 13;
const BAR_GAP: usize = 2;
const LABEL_OFFSET: usize = 3;
const PILE_LABEL_BASELINE: usize = 81;
const BARS_PER_LABEL: usize = 3;

markup::define! {
    BlunderChart<'a>(standing: &'a Standing) {
        @let label = format!("Blunder rate of {}", standing.name);
        figure {
            figcaption { @EntryName { name: &standing.name } }
            svg[viewBox = VIEW_BOX, role = "img", "aria-label" = &label] {
                @for percentage in [0, 50, 100] { @GridLine { percentage } }
                @if standing.blunders == 0 { @NoBlundersLabel {} }
                @for (index, &bucket) in standing.blunder_stats.buckets.iter().enumerate() {
                    @if bucket.blunders > 0 { @Bar { index, bucket } }
                    @if index.is_multiple_of(BARS_PER_LABEL) { @PileLabel { index } }
                }
            }
        }
    }

    GridLine(percentage: usize) {
        @let y = PLOT_BOTTOM - PLOT_HEIGHT * percentage / 100;
        line[x1 = PLOT_LEFT, x2 = PLOT_RIGHT, y1 = y, y2 = y] {}
        text[x = PLOT_LEFT - LABEL_OFFSET, y = y + LABEL_OFFSET, "text-anchor" = "end"] {
            @percentage "%"
        }
    }

    Bar(index: usize, bucket: BlunderBucket) {
        @let piles = BlunderStats::get_bucket_piles(*index);
        @let height = (PLOT_HEIGHT as u64 * bucket.blunders).div_ceil(bucket.chances);
        rect[
            x = get_bar_right(*index) - BAR_PITCH + BAR_GAP / 2,
            y = PLOT_BOTTOM as u64 - height,
            width = BAR_PITCH - BAR_GAP,
            height = height,
        ] {
            title {
                @format_thousands(piles.start()) " to " @format_thousands(piles.end()) " stones: "
                @format_percentage(bucket.blunders as usize, bucket.chances as usize)
            }
        }
    }

    NoBlundersLabel {
        @let x = PLOT_LEFT.midpoint(PLOT_RIGHT);
        text[x = x, y = PLOT_BOTTOM - BAR_PITCH, "text-anchor" = "middle"] {
            "no blunders"
        }
    }

    PileLabel(index: usize) {
        text[x = get_bar_right(*index), y = PILE_LABEL_BASELINE, "text-anchor" = "middle"] {
            @format_thousands(BlunderStats::get_bucket_piles(*index).start())
        }
    }
}

fn get_bar_right(bucket_index: usize) -> usize {
    PLOT_RIGHT - BAR_PITCH * bucket_index
}
