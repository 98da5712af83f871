//! A stopwatch that is told the time.

use super::event::Millis;

#[derive(Clone, Copy, Default)]
pub(super) struct Stopwatch {
    /// Its reading when it was last started or stopped.
    banked: Millis,
    running_since: Option<Millis>,
    /// Its speed, as a power of two.
    doublings: i8,
}

impl Stopwatch {
    pub(super) fn stopped_at(banked: Millis) -> Self {
        Self { banked, ..Self::default() }
    }

    pub(super) fn set_running(&mut self, is_running: bool, now: Millis) {
        self.banked = self.reading(now);
        self.running_since = is_running.then_some(now);
    }

    pub(super) fn set_speed(&mut self, doublings: i8, now: Millis) {
        self.set_running(self.is_running(), now);
        self.doublings = doublings;
    }

    pub(super) fn speed(self) -> f64 {
        2.0_f64.powi(self.doublings.into())
    }

    pub(super) fn is_running(self) -> bool {
        self.running_since.is_some()
    }

    pub(super) fn reading(self, now: Millis) -> Millis {
        let Some(since) = self.running_since else { return self.banked };
        self.banked + ((now - since) as f64 * self.speed()) as Millis
    }

    /// When it will show `reading`, if it runs.
    pub(super) fn reaches(self, reading: Millis) -> Option<Millis> {
        let since = self.running_since?;
        let missing = reading.saturating_sub(self.banked);
        Some(since + (missing as f64 / self.speed()).ceil() as Millis)
    }

    pub(super) fn next_second(self, now: Millis) -> Option<Millis> {
        self.next_multiple(1000, now)
    }

    pub(super) fn next_tenth(self, now: Millis) -> Option<Millis> {
        self.next_multiple(100, now)
    }

    fn next_multiple(self, step: Millis, now: Millis) -> Option<Millis> {
        self.reaches((self.reading(now) / step + 1) * step)
    }
}
