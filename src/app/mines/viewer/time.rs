//! The review of speed: where on the board, and on which clicks, the time went.

use super::command::ViewerCommand;
use super::{Topic, Viewer};
use crate::app::context::Context;
use crate::app::mines::scene::notes::{self, Note, Notes};
use crate::app::request::Request;
use crate::app::screen::Command;
use crate::cancel::Cancel;
use crate::coach::speed::{self, Lap, Part, Pause, Timing};
use crate::language::Language;
use crate::mines::{Cell, Recording};
use crate::render::{Palette, Size};
use crate::ui::{Bar, Item, TimelineCommand};

/// The pixels of a bar for a click at the game's mean pace.
const MEAN_HEIGHT: u64 = 3;
/// A click on the heat map goes to the slowest click within so many tiles.
const REACH: u8 = 1;

pub(super) struct TimeReview {
    pub(super) laps: Vec<Lap>,
    pub(super) pauses: Vec<Pause>,
    /// If the game was opened as an example of one part: the slowest clicks of that.
    examples: Option<Vec<Pause>>,
}

impl TimeReview {
    fn of(recording: &Recording, part: Option<Part>, cancel: &Cancel) -> Option<Self> {
        let laps = speed::laps(recording, cancel)?;
        let pauses = speed::long_pauses(recording, &laps, cancel);
        let examples = part.map(|part| speed::slowest_of(part, recording, &laps, cancel));
        Some(Self { laps, pauses, examples })
    }

    pub(super) fn slow_clicks(&self) -> &[Pause] {
        self.examples.as_ref().unwrap_or(&self.pauses)
    }

    pub(super) fn positions(&self) -> Vec<usize> {
        self.slow_clicks().iter().map(|pause| pause.lap.index).collect()
    }

    pub(super) fn bars(&self, palette: &Palette) -> Vec<Bar> {
        let slow = self.positions();
        let total: u64 = self.laps.iter().map(|lap| lap.millis).sum();
        let mean = (total / self.laps.len().max(1) as u64).max(1);
        let bar = |lap: &Lap| {
            let height = (MEAN_HEIGHT * lap.millis).div_ceil(mean).min(u8::MAX.into()) as i32;
            let is_slow = slow.contains(&lap.index);
            let (width, colour) = if is_slow { (3, palette.bad) } else { (1, palette.numbers[0]) };
            Bar { position: lap.index, size: Size::new(width, height), colour, hangs: false }
        };
        self.laps.iter().map(bar).collect()
    }
}

impl Viewer {
    pub(super) fn ask_for_time(&self, part: Option<Part>, context: &mut Context) -> Request {
        let recording = self.recording.clone();
        context.compute(move |cancel| TimeReview::of(&recording, part, cancel), Self::take_time)
    }

    /// An example opens on its slowest click.
    fn take_time(&mut self, time: Option<TimeReview>, context: &mut Context) {
        let examples = time.iter().flat_map(|time| time.examples.iter().flatten());
        let slowest = examples.map(|pause| pause.lap).max_by_key(|lap| lap.millis);
        self.time = time;
        if let Some(lap) = slowest.filter(|_| self.is_on_heat_map()) {
            self.seek(lap.index, context);
        }
    }

    fn is_on_heat_map(&self) -> bool {
        self.topic == Topic::Time && self.playback.is_at_end()
    }

    pub(super) fn slowest_click_near(&self, cell: Cell) -> Option<usize> {
        let laps = &self.time.as_ref().filter(|_| self.is_on_heat_map())?.laps;
        let near = laps.iter().filter(|lap| lap.cell.distance(cell) <= REACH);
        Some(near.max_by_key(|lap| lap.millis)?.index)
    }

    pub(super) fn message_on_time(&self, language: Language) -> String {
        let Some(TimeReview { laps, .. }) = &self.time else { return language.thinking() };
        let position = self.playback.position();
        let lap = laps.iter().find(|lap| lap.index == position);
        let sentence = match (self.pause(), lap) {
            (Some(pause), _) => language.pause_before(pause),
            (None, Some(&lap)) => language.lap(lap, speed::usual_millis(laps, lap.part)),
            (None, None) if self.playback.is_at_end() => {
                return language.timing(&Timing::of_laps(laps, self.recording.millis));
            }
            (None, None) => language.takes_no_time(),
        };
        language.numbered_move(position + 1, &sentence)
    }

    pub(super) fn notes_on_time(&self) -> Notes {
        let Some(time) = self.time.as_ref().filter(|_| self.is_on_heat_map()) else {
            return self.pause().map(notes::of_pause).unwrap_or_default();
        };
        let heat = speed::heat(&time.laps, self.board());
        let warm = self.board().cells().filter(|&cell| heat[cell] > 0);
        warm.map(|cell| (cell, Note::Heat(heat[cell]))).collect()
    }

    pub(super) fn buttons_on_time(&self, language: Language) -> Vec<Item<Command>> {
        let positions = self.time.as_ref().map(TimeReview::positions).unwrap_or_default();
        let next = ViewerCommand::Timeline(TimelineCommand::NextMistake);
        let mut buttons = Vec::new();
        if self.playback.is_at_end() {
            if self.can_race() {
                buttons.push(Item::new(language.race_button(), ViewerCommand::Race));
            }
            if !positions.is_empty() {
                buttons.push(Item::new(language.slow_clicks_button(), next));
            }
            return buttons;
        }
        if self.proof().is_some() {
            buttons.push(Item::new(language.help_why(), ViewerCommand::Hint));
        }
        if positions.iter().any(|&position| position != self.playback.position()) {
            buttons.push(Item::new(language.next_waste_button(), next));
        }
        let to_heat_map = ViewerCommand::Timeline(TimelineCommand::Seek(usize::MAX));
        buttons.push(Item::new(language.heat_map_button(), to_heat_map));
        buttons
    }
}
