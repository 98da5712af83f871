//! The review of clicks: what the player could have saved, and what only hindsight can.

use super::command::ViewerCommand;
use super::{Topic, Viewer};
use crate::app::context::Context;
use crate::app::mines::command::{Line, Purpose};
use crate::app::mines::scene::notes::{self, Hue, Note, Notes};
use crate::app::request::Request;
use crate::app::screen::Command;
use crate::bot::efficient::line_with_luck;
use crate::cancel::Cancel;
use crate::coach::waste::{Finding, Kind, Waste};
use crate::language::Language;
use crate::mines::{Cell, Game, Move, Outcome, Recording};
use crate::optimum::{self, Optimum};
use crate::render::{Palette, Size};
use crate::ui::{Bar, Item, TimelineCommand};

/// The time between two clicks of a line.
const LINE_PACE: u64 = 500;

/// Each part is `None` until it is worked out, which begins when the player first asks.
#[derive(Default)]
pub(super) struct ClickReview {
    waste: Option<Waste>,
    optimum: Option<Optimum>,
    /// The clicks of the efficiency hint. Only a won game can be compared with it.
    by_hint: Option<Vec<Move>>,
    /// It is to be shown as soon as it is known.
    pub(super) wanted_line: Option<Line>,
    work: Option<Request>,
}

enum Part {
    Waste(Waste),
    Optimum(Optimum),
    ByHint(Vec<Move>),
}

/// The quickest part first.
fn work_out(
    recording: &Recording,
    with_hinted_line: bool,
    cancel: &Cancel,
    send: &mut dyn FnMut(Part),
) -> Option<()> {
    let field = recording.field();
    send(Part::Waste(Waste::of(recording)));
    send(Part::Optimum(optimum::of_rest(&Game::new(field.clone()), cancel)?));
    if with_hinted_line {
        send(Part::ByHint(line_with_luck(field, recording.first_opened()?, cancel)?));
    }
    Some(())
}

impl ClickReview {
    /// The moves before which there is something to show; `None` until that is known.
    pub(super) fn positions(&self) -> Option<Vec<usize>> {
        Some(self.waste.as_ref()?.findings.iter().map(|finding| finding.index).collect())
    }

    fn findings(&self) -> &[Finding] {
        self.waste.as_ref().map_or(&[], |waste| &waste.findings)
    }

    pub(super) fn bars(&self, palette: &Palette) -> Vec<Bar> {
        let bar = |finding: &Finding| {
            let (size, colour) = match finding.kind {
                Kind::Idle => (Size::new(1, 4), palette.doubtful),
                Kind::UnusedFlag => (Size::new(1, 7), palette.bad),
                Kind::MissedChord(_) => (Size::new(3, i32::MAX), palette.numbers[0]),
            };
            Bar { position: finding.index, size, colour, hangs: false }
        };
        self.findings().iter().map(bar).collect()
    }
}

impl Viewer {
    pub(super) fn ask_for_clicks(&mut self, context: &mut Context) {
        if self.clicks.work.is_none() {
            let recording = self.recording.clone();
            let with_hinted_line = self.has_hinted_line();
            let work = move |cancel: &Cancel, send: &mut dyn FnMut(Part)| {
                _ = work_out(&recording, with_hinted_line, cancel, send)
            };
            self.clicks.work = Some(context.compute_in_parts(work, Self::take_part));
        }
    }

    fn take_part(&mut self, part: Part, _: &mut Context) -> Option<Command> {
        match part {
            Part::Waste(waste) => self.clicks.waste = Some(waste),
            Part::Optimum(optimum) => self.clicks.optimum = Some(optimum),
            Part::ByHint(line) => self.clicks.by_hint = Some(line),
        }
        self.line_if_due()
    }

    /// On a larger board it would take minutes.
    pub(super) fn has_hinted_line(&self) -> bool {
        self.outcome == Some(Outcome::Won) && self.board().is_playable()
    }

    pub(super) fn line_if_due(&mut self) -> Option<Command> {
        let line = self.clicks.wanted_line?;
        let clicks = match line {
            Line::Hinted => self.clicks.by_hint.as_ref()?,
            Line::Best => self.clicks.optimum.as_ref()?.line(),
        };
        self.clicks.wanted_line = None;
        let moves = (1..).map(|number| number * LINE_PACE).zip(clicks.iter().copied());
        let recording = Recording::of_moves(self.recording.field().clone(), moves)?;
        Some(Command::open(move |context| Self::new(recording, Purpose::Line(line), context)))
    }

    pub(super) fn message_on_line(&self, line: Line, language: Language) -> String {
        let (played, clicks) = (self.playback.position(), self.recording.moves().len());
        match line {
            Line::Hinted => language.hinted_line_so_far(played, clicks),
            Line::Best => language.best_line_so_far(played, clicks),
        }
    }

    /// On the summary, which marks all findings: the first move that `cell` is marked for.
    pub(super) fn finding_at(&self, cell: Cell) -> Option<usize> {
        if self.topic != Topic::Clicks || !self.playback.is_at_end() {
            return None;
        }
        Some(self.clicks.findings().iter().find(|it| self.mark_of(it).0 == cell)?.index)
    }

    fn mark_of(&self, finding: &Finding) -> (Cell, Note) {
        let cell = self.recording.moves()[finding.index].played.cell();
        match &finding.kind {
            Kind::Idle => (cell, Note::Idle),
            Kind::UnusedFlag => (cell, Note::Culprit),
            Kind::MissedChord(chord) => (chord.number, Note::Number(Hue::Blue, None)),
        }
    }

    fn coming_finding(&self) -> Option<&Finding> {
        self.clicks.findings().iter().find(|finding| finding.index == self.playback.position())
    }

    pub(super) fn message_on_clicks(&self, language: Language) -> String {
        let Some(waste) = self.clicks.waste.as_ref().filter(|_| self.clicks.wanted_line.is_none())
        else {
            return language.thinking();
        };
        let position = self.playback.position();
        let Some(timed) = self.recording.moves().get(position) else {
            let mut sentences = vec![language.waste(waste, self.recording.clicks().total())];
            let by_hint = self.clicks.by_hint.as_ref().map(Vec::len);
            sentences
                .extend(self.clicks.optimum.as_ref().map(|it| language.yardsticks(by_hint, it)));
            return language.sentences(sentences);
        };
        let sentence = match self.coming_finding() {
            Some(finding) => language.finding(&finding.kind, timed.played),
            None => language.plain_click(),
        };
        language.numbered_move(position + 1, &sentence)
    }

    /// At the end, all findings at once.
    pub(super) fn notes_on_clicks(&self) -> Notes {
        let mark = |finding| self.mark_of(finding);
        match self.coming_finding() {
            _ if self.playback.is_playing() => Notes::new(),
            Some(Finding { kind: Kind::MissedChord(chord), .. }) => {
                notes::of_chord(chord.number, &chord.flags, &chord.clicked)
            }
            Some(finding) => vec![mark(finding)],
            None if self.playback.is_at_end() => self.clicks.findings().iter().map(mark).collect(),
            None => Notes::new(),
        }
    }

    pub(super) fn buttons_on_clicks(&self, language: Language) -> Vec<Item<Command>> {
        let watch = if self.has_hinted_line() {
            Item::new(language.hinted_line_button(), ViewerCommand::Watch(Line::Hinted))
        } else {
            Item::new(language.best_line_button(), ViewerCommand::Watch(Line::Best))
        };
        let Some(last) = self.clicks.findings().last() else { return vec![watch] };
        let mut buttons = Vec::new();
        let next = ViewerCommand::Timeline(TimelineCommand::NextMistake);
        if self.playback.is_at_end() {
            buttons.push(watch);
            buttons.push(Item::new(language.first_waste_button(), next));
        } else if self.playback.position() < last.index {
            buttons.push(Item::new(language.next_waste_button(), next));
        } else {
            let to_summary = ViewerCommand::Timeline(TimelineCommand::Seek(usize::MAX));
            buttons.push(Item::new(language.help_done(), to_summary));
        }
        buttons
    }
}
