//! Where a player's seconds go.
//!
//! `laps` gives each click its time and its part. A `timing` sums those of one game, and a `report`
//! holds many games against a yardstick. `heat`, `pauses` and `trade` explain one game; `sprint` and
//! `splits` are for practice.

mod heat;
mod laps;
mod line;
mod pauses;
mod report;
#[cfg(test)]
pub(crate) mod scripted;
mod splits;
mod sprint;
#[cfg(test)]
mod tests;
mod timing;
mod trade;

pub(crate) use heat::{HEAT_LEVELS, heat};
pub(crate) use laps::{Lap, Part, laps, usual_millis};
pub(crate) use pauses::{Backing, Pause, long_pauses, slowest_of};
pub(crate) use report::{Cause, Mean, Report, Tip, Win, course};
pub(crate) use splits::Splits;
pub(crate) use sprint::Sprint;
pub(crate) use timing::{Share, Timing};
pub(crate) use trade::Trade;
