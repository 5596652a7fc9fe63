//! A progress bar that appears only on a terminal, and only after a delay.

use std::io::{self, IsTerminal};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::thread;
use std::time::Duration;

use indicatif::{ProgressBar, ProgressDrawTarget, ProgressStyle};

const DISPLAY_DELAY: Duration = Duration::from_secs(1);
const REDRAW_INTERVAL: Duration = Duration::from_millis(100);

pub struct Progress(ProgressBar);

impl Progress {
    /// Runs `task` under a spinner, or under a bar if the task reports its position.
    pub fn run_task<T>(label: &'static str, task: impl FnOnce(&Self) -> T) -> T {
        let progress = &Self(ProgressBar::hidden());
        if !io::stderr().is_terminal() {
            return task(progress);
        }
        thread::scope(|scope| {
            // The channel disconnects when the task returns or panics.
            let (_sender, receiver) = mpsc::channel();
            scope.spawn(move || progress.draw_until_disconnected(label, &receiver));
            task(progress)
        })
    }

    pub fn set_position(&self, finished_count: usize, total_count: usize) {
        self.0.set_length(total_count as u64);
        self.0.set_position(finished_count as u64);
    }

    fn draw_until_disconnected(&self, label: &'static str, receiver: &Receiver<()>) {
        if receiver.recv_timeout(DISPLAY_DELAY) != Err(RecvTimeoutError::Timeout) {
            return;
        }
        let template = match self.0.length() {
            Some(_) => "{msg} {bar:40} {percent}% {elapsed}",
            None => "{msg} {spinner} {elapsed}",
        };
        self.0.set_style(ProgressStyle::with_template(template).expect("the template is valid"));
        self.0.set_message(label);
        self.0.set_draw_target(ProgressDrawTarget::stderr());
        while receiver.recv_timeout(REDRAW_INTERVAL) == Err(RecvTimeoutError::Timeout) {
            self.0.tick();
        }
        self.0.finish_and_clear();
    }
}
