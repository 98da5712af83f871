//! One game's time, split into its parts. It is all that a report needs of the game.

use super::laps::{Lap, Part, laps, usual_millis};
use crate::cancel::Cancel;
use crate::mines::Recording;

/// A click that takes more than so many times the usual of its part is a stall.
const STALL_FACTOR: u64 = 2;

/// What one part took of a game.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Share {
    pub(crate) clicks: u32,
    pub(crate) millis: u64,
    /// What its stalls took beyond the usual time.
    pub(crate) stalled_millis: u64,
    /// The index of the slowest move, and its time.
    pub(crate) slowest: u32,
    pub(crate) slowest_millis: u64,
}

/// The shares, in the order of [`Part::ALL`], add up to the game's time.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Timing(pub(crate) [Share; Part::ALL.len()]);

impl Timing {
    /// `None` when cancelled.
    pub(crate) fn of(recording: &Recording, cancel: &Cancel) -> Option<Self> {
        Some(Self::of_laps(&laps(recording, cancel)?, recording.millis))
    }

    pub(crate) fn of_laps(laps: &[Lap], game_millis: u64) -> Self {
        let mut timing = Self(Part::ALL.map(|part| Share::of(laps, part)));
        // Some programs stop their clock a moment after the last click.
        timing.0[Part::Near as usize].millis += game_millis.saturating_sub(timing.millis());
        timing
    }

    pub(crate) fn share(&self, part: Part) -> Share {
        self.0[part as usize]
    }

    pub(crate) fn millis(&self) -> u64 {
        self.0.iter().map(|share| share.millis).sum()
    }
}

impl Share {
    fn of(laps: &[Lap], part: Part) -> Self {
        let usual = usual_millis(laps, part);
        let mut share = Self::default();
        for lap in laps.iter().filter(|lap| lap.part == part) {
            share.clicks += 1;
            share.millis += lap.millis;
            if lap.millis > STALL_FACTOR * usual {
                share.stalled_millis += lap.millis - usual;
            }
            if lap.millis >= share.slowest_millis {
                share.slowest = lap.index as u32;
                share.slowest_millis = lap.millis;
            }
        }
        share
    }
}
