//! Where a player's seconds go.
//!
//! `laps` gives each click its time and its part. A `timing` sums those of one game, and a `report`
//! holds many games against a yardstick.

mod laps;
mod report;
#[cfg(test)]
pub(crate) mod scripted;
#[cfg(test)]
mod tests;
mod timing;

pub(crate) use laps::{Lap, Part, laps};
pub(crate) use report::{Cause, Mean, Report, Tip, Win};
pub(crate) use timing::{Share, Timing};
