//! CPU time and memory, which other work on the machine disturbs less than wall time.

use std::fmt;

use nix::sys::resource::{UsageWho, getrusage};
use nix::sys::time::TimeValLike;
use nix::time::ClockId;

/// CPU times in milliseconds.
#[derive(Default)]
pub struct Times(Vec<f64>);

impl Times {
    pub fn measure<T>(&mut self, work: impl FnOnce() -> T) -> T {
        let now = || ClockId::CLOCK_THREAD_CPUTIME_ID.now().expect("the clock exists");
        let began = now();
        let result = std::hint::black_box(work());
        self.0.push((now() - began).num_nanoseconds() as f64 / 1e6);
        result
    }

    pub fn mean(&self) -> f64 {
        self.0.iter().sum::<f64>() / self.0.len() as f64
    }

    pub fn percentile(&self, percent: usize) -> f64 {
        let mut sorted = self.0.clone();
        sorted.sort_by(f64::total_cmp);
        sorted[(sorted.len() - 1) * percent / 100]
    }
}

impl fmt::Display for Times {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let (count, mean) = (self.0.len(), self.mean());
        let [median, p99, worst] = [50, 99, 100].map(|percent| self.percentile(percent));
        write!(formatter, "mean {mean:.3}, median {median:.3}, p99 {p99:.3}, ")?;
        write!(formatter, "worst {worst:.3} ms of {count}")
    }
}

/// The CPU milliseconds of all child processes that have ended.
pub fn children_millis() -> nix::Result<f64> {
    let usage = getrusage(UsageWho::RUSAGE_CHILDREN)?;
    Ok((usage.user_time() + usage.system_time()).num_microseconds() as f64 / 1e3)
}

/// The most memory that this process has held so far. Linux reports it in kilobytes.
pub fn peak_megabytes() -> nix::Result<f64> {
    Ok(getrusage(UsageWho::RUSAGE_SELF)?.max_rss() as f64 / 1024.0)
}
