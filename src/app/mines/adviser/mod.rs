//! What the engine says of one position: a nudge, a hint and its slides, why a tile is what it is,
//! and the map.

mod inquiry;
mod map;
mod nudge;

use std::any::Any;

use super::board_view::BoardView;
use super::scene::notes::{self, Hue, Note, Notes, each};
use super::slides::{self, Slide};
use crate::app::context::Context;
use crate::app::request::Request;
use crate::app::screen::Command;
use crate::language::Language;
use crate::mines::{Cell, Move, Opening, Position, Sketch};
use crate::solver::{self, Advice, Halt, Hint, Odds, Saving};
use crate::ui::Item;
use inquiry::Inquiry;
use map::{map_legend, odds_of};

/// A screen that has an [`Adviser`]. The engine's answers reach the adviser through it.
pub(super) trait Advised: Any {
    fn adviser(&mut self) -> &mut Adviser;

    /// The answer to a hint or a nudge has arrived.
    fn follow_advice(&mut self, _context: &mut Context) {}
}

/// How much has been given away, least first.
#[derive(Clone, Copy, Default, PartialEq)]
enum Told {
    #[default]
    Nothing,
    /// Whether there is a safe tile.
    Whether,
    /// The numbers to look at.
    Where,
    Tile,
    /// This page of the slides.
    Slide(usize),
}

/// A button under the message. Each shows more or less of what the engine has already answered.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(in crate::app) enum Help {
    Where,
    Tile,
    Back,
    Next,
    Close,
}

/// In its functions, `S` is the screen that holds it.
#[derive(Default)]
pub(super) struct Adviser {
    advice: Option<Result<Advice, Halt>>,
    advising: Request,
    /// Those of the advice's proof, if it has one.
    slides: Vec<Slide>,
    told: Told,
    /// While there is one, nothing is `told`.
    inquiry: Option<Inquiry>,
    shows_map: bool,
    map: Option<Odds>,
    mapping: Request,
}

pub(super) struct Question {
    pub(super) sketch: Sketch,
    pub(super) opening: Opening,
    /// Of equally good tiles, the nearest to this one is advised.
    pub(super) near: Option<Cell>,
    /// The move is to leave the fewest clicks, and not to be the easiest.
    pub(super) saves_clicks: bool,
}

impl Adviser {
    /// To be called whenever the numbers have changed. The map stays on, but is not asked for anew.
    pub(super) fn forget(&mut self) {
        *self = Self { shows_map: self.shows_map, ..Self::default() };
    }

    /// The first call gives the tile away, and each further one a slide of the reason. The slides
    /// of a tile that was asked about come first.
    pub(super) fn hint<S: Advised>(&mut self, question: Question, context: &mut Context) {
        if let Some(Inquiry::Answered { slides, page }) = &mut self.inquiry
            && *page + 1 < slides.len()
        {
            *page += 1;
            return;
        }
        self.told = match self.told {
            Told::Tile => Told::Slide(0),
            Told::Slide(page) if page + 1 < self.slides.len() || self.is_thinking() => {
                Told::Slide(page + 1)
            }
            _ => Told::Tile,
        };
        self.ask::<S>(question, context);
    }

    pub(super) fn nudge<S: Advised>(&mut self, question: Question, context: &mut Context) {
        self.told = if self.told == Told::Whether { Told::Where } else { Told::Whether };
        self.ask::<S>(question, context);
    }

    fn ask<S: Advised>(&mut self, question: Question, context: &mut Context) {
        self.inquiry = None;
        if self.advice.is_some() || self.is_thinking() {
            return;
        }
        let Question { sketch, opening, near, saves_clicks } = question;
        let position = sketch.position.clone();
        self.advising = context.compute(
            move |cancel| {
                if saves_clicks {
                    solver::advise_for_few_clicks(&sketch, opening, cancel)
                } else {
                    solver::advise_on(&sketch, opening, near, cancel)
                }
            },
            move |screen: &mut S, advice, context| {
                screen.adviser().receive(advice, &position);
                screen.follow_advice(context);
            },
        );
    }

    fn receive(&mut self, advice: Result<Advice, Halt>, position: &Position) {
        self.advice = Some(advice);
        if let Some(proof) = self.advice().and_then(Advice::hint).and_then(Hint::proof) {
            self.slides = slides::of_proof(position, proof);
        }
        // Presses made while the engine was thinking may have gone past the last slide.
        if matches!(self.told, Told::Slide(page) if page >= self.slides.len()) {
            self.told = Told::Tile;
        }
    }

    /// "Why this tile?" from a key or a menu. It explains the pointed tile. If there is none, it
    /// lets one be chosen, and asked again it takes the cursor's.
    pub(super) fn ask_why<S: Advised>(
        &mut self,
        sketch: impl Into<Sketch>,
        board_view: &BoardView,
        context: &mut Context,
    ) {
        if let Some(cell) = board_view.pointed() {
            self.explain::<S>(sketch, cell, context);
        } else if self.is_choosing() {
            self.explain::<S>(sketch, board_view.cursor(), context);
        } else {
            self.told = Told::Nothing;
            self.inquiry = Some(Inquiry::Choosing);
        }
    }

    /// While it is, the screen passes a click on a tile to [`Self::explain`] and does not play it.
    pub(super) fn is_choosing(&self) -> bool {
        matches!(self.inquiry, Some(Inquiry::Choosing))
    }

    /// "Why this tile?", for any tile of a position or a sketch.
    pub(super) fn explain<S: Advised>(
        &mut self,
        sketch: impl Into<Sketch>,
        cell: Cell,
        context: &mut Context,
    ) {
        let sketch = sketch.into();
        let request = context.compute(
            move |cancel| inquiry::answer(&sketch, cell, cancel),
            |screen: &mut S, slides, _| screen.adviser().show(slides),
        );
        self.told = Told::Nothing;
        self.inquiry = Some(Inquiry::Waiting { _request: request });
    }

    /// Turns to the first of some slides, of which there is at least one.
    pub(super) fn show(&mut self, slides: Vec<Slide>) {
        self.told = Told::Nothing;
        self.inquiry = Some(Inquiry::Answered { slides, page: 0 });
    }

    /// Those for what it now says. The screen's `command` is to bring each to [`Self::press`].
    pub(super) fn buttons(
        &self,
        language: Language,
        command: impl Fn(Help) -> Command,
    ) -> Vec<Item<Command>> {
        let button = |label, help| Item::new(label, command(help));
        if self.is_choosing() {
            return vec![button(language.help_cancel(), Help::Close)];
        }
        if let Some((slides, page)) = self.open_slides() {
            let can_go_back = page > 0 || self.inquiry.is_none();
            let onward = if page + 1 < slides.len() {
                button(language.help_next(), Help::Next)
            } else {
                button(language.help_done(), Help::Close)
            };
            return vec![button(language.help_back(), Help::Back).enabled(can_go_back), onward];
        }
        let Some(hint) = self.advice().and_then(Advice::hint) else { return Vec::new() };
        let is_proven = hint.proof().is_some();
        match self.told {
            Told::Whether if is_proven => vec![button(language.help_where(), Help::Where)],
            Told::Whether | Told::Where => vec![button(language.help_tile(), Help::Tile)],
            Told::Tile if is_proven => vec![button(language.help_why(), Help::Next)],
            Told::Nothing | Told::Tile | Told::Slide(_) => Vec::new(),
        }
    }

    pub(super) fn press(&mut self, help: Help) {
        match (help, &mut self.inquiry) {
            (Help::Close, Some(_)) => self.inquiry = None,
            (Help::Back, Some(Inquiry::Answered { page, .. })) => *page = page.saturating_sub(1),
            (Help::Next, Some(Inquiry::Answered { slides, page })) => {
                *page = (*page + 1).min(slides.len() - 1);
            }
            (_, Some(_)) => {}
            (_, None) => self.told = self.told_after(help),
        }
    }

    fn told_after(&self, help: Help) -> Told {
        let page = match (help, self.told) {
            (Help::Where, _) => return Told::Where,
            (Help::Tile | Help::Close, _) => None,
            (Help::Back, Told::Slide(page)) => page.checked_sub(1),
            (Help::Back, _) => None,
            (Help::Next, Told::Slide(page)) => Some(page + 1),
            (Help::Next, _) => Some(0),
        };
        page.filter(|&page| page < self.slides.len()).map_or(Told::Tile, Told::Slide)
    }

    /// The slides of which one is shown, and its page.
    fn open_slides(&self) -> Option<(&[Slide], usize)> {
        if let Some(Inquiry::Answered { slides, page }) = &self.inquiry {
            return Some((slides, *page));
        }
        let Told::Slide(page) = self.told else { return None };
        (page < self.slides.len()).then_some((&self.slides, page))
    }

    pub(super) fn shows_map(&self) -> bool {
        self.shows_map
    }

    /// Once it is on, it is empty until [`Self::ask_for_map`].
    pub(super) fn toggle_map(&mut self) {
        self.shows_map = !self.shows_map;
        self.map = None;
        self.mapping.cancel();
    }

    /// Does nothing while the map is off.
    pub(super) fn ask_for_map<S: Advised>(&mut self, sketch: Sketch, context: &mut Context) {
        if self.shows_map {
            self.mapping = context.compute(
                move |cancel| odds_of(&sketch, cancel),
                |screen: &mut S, odds, _| screen.adviser().map = odds.ok(),
            );
        }
    }

    pub(super) fn map(&self) -> Option<&Odds> {
        self.map.as_ref()
    }

    /// For a nudge or a hint, or about a tile.
    pub(super) fn is_asked(&self) -> bool {
        self.told != Told::Nothing || self.inquiry.is_some()
    }

    /// With slides, or about to.
    pub(super) fn is_explaining(&self) -> bool {
        self.open_slides().is_some() || self.inquiry.is_some()
    }

    pub(super) fn is_thinking(&self) -> bool {
        self.advising.is_waiting()
    }

    /// Why the engine has no advice.
    pub(super) fn failure(&self) -> Option<&Halt> {
        self.advice.as_ref()?.as_ref().err()
    }

    pub(super) fn advice(&self) -> Option<&Advice> {
        self.advice.as_ref()?.as_ref().ok()
    }

    /// The hint, once its tile has been given away.
    pub(super) fn hinted(&self) -> Option<&Hint> {
        match self.told {
            Told::Tile | Told::Slide(_) => self.advice()?.hint(),
            Told::Nothing | Told::Whether | Told::Where => None,
        }
    }

    /// The next click towards the hint's tile, if that takes a chord.
    pub(super) fn click_of_chord(&self, position: &Position) -> Option<Move> {
        let advice = self.hinted().and(self.advice())?;
        matches!(advice.saving, Some(Saving::Chord(_))).then(|| advice.click_in(position))?
    }

    pub(super) fn notes(&self, position: &Position) -> Notes {
        if let Some((slides, page)) = self.open_slides() {
            return slides[page].notes.clone();
        }
        let Some(advice) = self.advice() else { return Notes::new() };
        let Some(hint) = advice.hint() else { return Notes::new() };
        match self.told {
            Told::Nothing | Told::Whether => Notes::new(),
            Told::Where => nudge::notes(position, advice, hint.proof()),
            Told::Tile | Told::Slide(_) => notes_on_move(advice, hint, position),
        }
    }

    /// `None` if it has nothing to say. The map tells the exact risk of the `pointed` tile.
    pub(super) fn message(
        &self,
        position: &Position,
        pointed: Option<Cell>,
        language: Language,
    ) -> Option<String> {
        if self.is_choosing() {
            return Some(language.choose_a_tile());
        }
        if let Some((slides, page)) = self.open_slides() {
            return Some(slides::caption(slides, page, language));
        }
        if self.is_thinking() || self.inquiry.is_some() {
            return Some(language.thinking());
        }
        if let (Some(odds), Some(cell)) = (self.map(), pointed)
            && let Some(figure) = language.tile_figure(odds, cell)
        {
            return Some(figure);
        }
        if let Some(advice) = self.advice()
            && self.is_asked()
        {
            return Some(self.sentence(advice, position, language));
        }
        if self.mapping.is_waiting() {
            return Some(language.thinking());
        }
        Some(map_legend(self.map()?, position, language))
    }

    fn sentence(&self, advice: &Advice, position: &Position, language: Language) -> String {
        let Some(hint) = advice.hint() else { return language.advice(advice) };
        let has_wrong_flag = nudge::wrong_flag(position, advice).is_some();
        let sentence = match (self.told, hint.proof()) {
            (Told::Whether, _) if has_wrong_flag => return language.a_flag_is_wrong(),
            (Told::Where, _) if has_wrong_flag => return language.look_at_flags(),
            (Told::Whether, Some(_)) => return language.a_tile_is_safe(),
            (Told::Where, Some(proof)) => return nudge::sentence(proof, language),
            (Told::Whether | Told::Where, None) if hint.risk > 0.0 => {
                return language.no_tile_is_safe();
            }
            (Told::Whether | Told::Where, None) => return language.any_first_tile_is_safe(),
            _ => match &advice.saving {
                Some(saving) => language.efficient_move(&saving.left_in(position)),
                None => language.advice(advice),
            },
        };
        if !position.is_flagged(hint.cell) {
            sentence
        } else if hint.risk > 0.0 {
            language.with_doubtful_flag(&sentence)
        } else {
            language.with_wrong_flag(&sentence)
        }
    }
}

fn notes_on_move(advice: &Advice, hint: &Hint, position: &Position) -> Notes {
    let Some(saving) = &advice.saving else {
        let numbers = hint.proof().map_or(&[][..], |proof| &proof.key_step().numbers);
        return [each(numbers, Note::Number(Hue::Blue, None)), notes::of_hint(hint)].concat();
    };
    match saving.left_in(position) {
        Saving::Chord(chord) => notes::of_chord(chord.number, &chord.flags, &chord.targets),
        _ => notes::of_hint(hint),
    }
}
