//! A progress bar that appears only on a terminal, and only for work that takes a while.

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use std::sync::OnceLock;
use std::time::{Duration, Instant};

const PATIENCE: Duration = Duration::from_millis(100);

pub struct Bar {
    label: &'static str,
    started: Instant,
    shown: OnceLock<ProgressBar>,
}

impl Bar {
    pub fn new(label: &'static str) -> Self {
        Self { label, started: Instant::now(), shown: OnceLock::new() }
    }

    pub fn update(&self, done: u64, total: u64) {
        if self.started.elapsed() >= PATIENCE {
            let bar = self.shown.get_or_init(|| {
                let style = ProgressStyle::with_template("{msg} [{wide_bar}] {percent}% {elapsed}")
                    .expect("the template is valid");
                ProgressBar::new(total)
                    .with_style(style.progress_chars("=> "))
                    .with_message(self.label)
                    .with_finish(ProgressFinish::AndClear)
            });
            bar.set_position(done);
        }
    }

    /// Takes the bar off the screen while something else is printed.
    pub fn aside<T>(&self, print: impl FnOnce() -> T) -> T {
        match self.shown.get() {
            Some(bar) => bar.suspend(print),
            None => print(),
        }
    }
}

/// Runs work that reports its progress.
pub fn with_bar<T>(label: &'static str, work: impl FnOnce(trickpress::Progress) -> T) -> T {
    let bar = Bar::new(label);
    work(&|done, total| bar.update(done, total))
}
