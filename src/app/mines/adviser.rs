//! What the engine says of one position: a nudge, a hint in steps, and the map.

use std::any::Any;

use super::scene::notes::{self, Note, Notes};
use super::scene::quiet_risk;
use super::walk::Walk;
use crate::app::context::Context;
use crate::app::request::Request;
use crate::cancel::Cancel;
use crate::language::{Language, Pointing};
use crate::mines::{Cell, Opening, Position, Sketch};
use crate::solver::{self, Advice, Halt, Hint, Odds, Pattern, Proof};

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
    /// This page of the steps.
    Step(usize),
}

/// In its functions, `S` is the screen that holds it.
#[derive(Default)]
pub(super) struct Adviser {
    advice: Option<Result<Advice, Halt>>,
    advising: Request,
    told: Told,
    shows_map: bool,
    map: Option<Odds>,
    mapping: Request,
}

pub(super) struct Question {
    pub(super) sketch: Sketch,
    pub(super) opening: Opening,
    /// Of equally good tiles, the nearest to this one is advised.
    pub(super) near: Option<Cell>,
}

impl Adviser {
    /// To be called whenever the numbers have changed. The map stays on, but is not asked for anew.
    pub(super) fn forget(&mut self) {
        *self = Self { shows_map: self.shows_map, ..Self::default() };
    }

    /// The first call gives the tile away, and each further one a step of the reason.
    pub(super) fn hint<S: Advised>(&mut self, question: Question, context: &mut Context) {
        self.told = match self.told {
            Told::Nothing | Told::Whether | Told::Where => Told::Tile,
            Told::Tile => Told::Step(0),
            Told::Step(page) => Told::Step(page + 1),
        };
        self.ask::<S>(question, context);
    }

    pub(super) fn nudge<S: Advised>(&mut self, question: Question, context: &mut Context) {
        self.told = if self.told == Told::Whether { Told::Where } else { Told::Whether };
        self.ask::<S>(question, context);
    }

    /// "Why this tile?"
    pub(super) fn explain<S: Advised>(
        &mut self,
        position: Position,
        cell: Cell,
        context: &mut Context,
    ) {
        let question =
            Question { sketch: position.into(), opening: Opening::Safe, near: Some(cell) };
        self.hint::<S>(question, context);
    }

    fn ask<S: Advised>(&mut self, question: Question, context: &mut Context) {
        if self.advice.is_some() || self.is_thinking() {
            return;
        }
        let Question { sketch, opening, near } = question;
        self.advising = context.compute(
            move |cancel| solver::advise_on(&sketch, opening, near, cancel),
            |screen: &mut S, advice, context| {
                screen.adviser().advice = Some(advice);
                screen.follow_advice(context);
            },
        );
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

    pub(super) fn is_asked(&self) -> bool {
        self.told != Told::Nothing
    }

    pub(super) fn is_thinking(&self) -> bool {
        self.advising.is_waiting()
    }

    /// Why the engine has no advice.
    pub(super) fn failure(&self) -> Option<&Halt> {
        self.advice.as_ref()?.as_ref().err()
    }

    fn advice(&self) -> Option<&Advice> {
        self.advice.as_ref()?.as_ref().ok()
    }

    /// The hint, once its tile has been given away.
    pub(super) fn hinted(&self) -> Option<&Hint> {
        match self.told {
            Told::Tile | Told::Step(_) => self.advice()?.hint(),
            Told::Nothing | Told::Whether | Told::Where => None,
        }
    }

    pub(super) fn notes(&self, position: &Position) -> Notes {
        let Some(advice) = self.advice() else { return Notes::new() };
        let Some(hint) = advice.hint() else { return Notes::new() };
        match (self.told, hint.proof()) {
            (Told::Nothing | Told::Whether, _) => Notes::new(),
            (Told::Where, proof) => {
                let numbers = numbers_to_look_at(position, advice, proof);
                numbers.into_iter().map(|number| (number, Note::Dashed)).collect()
            }
            (Told::Tile, Some(proof)) if proof.steps().len() == 1 => Walk::new(proof, 0).notes(),
            (Told::Step(page), Some(proof)) => Walk::new(proof, page).notes(),
            (Told::Tile | Told::Step(_), _) => notes::of_hint(hint),
        }
    }

    /// `None` if it has nothing to say. The map tells the exact risk of the `pointed` tile.
    pub(super) fn message(
        &self,
        position: &Position,
        pointed: Option<Cell>,
        language: Language,
    ) -> Option<String> {
        if self.is_thinking() {
            return Some(language.thinking());
        }
        if let (Some(odds), Some(cell)) = (self.map(), pointed)
            && let Some(figure) = tile_figure(odds, cell, language)
        {
            return Some(figure);
        }
        if let Some(advice) = self.advice() {
            return Some(self.sentence(advice, position, language));
        }
        if self.mapping.is_waiting() {
            return Some(language.thinking());
        }
        Some(map_legend(self.map()?, position, language))
    }

    fn sentence(&self, advice: &Advice, position: &Position, language: Language) -> String {
        let Some(hint) = advice.hint() else { return language.advice(advice) };
        let has_wrong_flag = wrong_flag(position, advice).is_some();
        let sentence = match (self.told, hint.proof()) {
            (Told::Whether, _) if has_wrong_flag => return language.a_flag_is_wrong(),
            (Told::Where, _) if has_wrong_flag => return language.look_at_flags(),
            (Told::Whether, Some(_)) => return language.a_tile_is_safe(),
            (Told::Where, Some(proof)) if proof.pattern() == Pattern::MineCount => {
                return language.look_at_total();
            }
            (Told::Where, Some(_)) => return language.look_at_numbers(),
            (Told::Whether | Told::Where, None) if hint.risk > 0.0 => {
                return language.no_tile_is_safe();
            }
            (Told::Whether | Told::Where, None) => return language.any_first_tile_is_safe(),
            (_, Some(proof)) if proof.steps().len() == 1 => language.safe_in_one_step(
                language.pattern(proof.pattern()),
                language.step(position.view(), proof.key_step(), Pointing::Marks),
            ),
            (Told::Step(page), Some(proof)) => {
                return Walk::new(proof, page).sentence(position.view(), language);
            }
            (_, Some(proof)) => {
                language.with_steps(language.advice(advice), Walk::new(proof, 0).pages())
            }
            (_, None) => language.advice(advice),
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

fn odds_of(sketch: &Sketch, cancel: &Cancel) -> Result<Odds, Halt> {
    if sketch.is_whole() {
        return solver::odds(sketch.position.view(), cancel);
    }
    let advice = solver::advise_on(sketch, Opening::Safe, None, cancel)?;
    Ok(advice.odds().clone())
}

fn wrong_flag(position: &Position, advice: &Advice) -> Option<Cell> {
    position.flags().find(|&flag| advice.odds().is_safe(flag))
}

/// Those around a wrong flag, or else those that the proof turns on.
fn numbers_to_look_at(position: &Position, advice: &Advice, proof: Option<&Proof>) -> Vec<Cell> {
    if let Some(flag) = wrong_flag(position, advice) {
        let around = position.board().neighbours(flag);
        return around.filter(|&cell| !position.view().is_covered(cell)).collect();
    }
    proof.map_or_else(Vec::new, |proof| proof.key_step().numbers.clone())
}

fn map_legend(odds: &Odds, position: &Position, language: Language) -> String {
    if !odds.is_exact() {
        return language.map_is_estimated();
    }
    match quiet_risk(odds, |cell| position.tile(cell), position.board()) {
        Some(risk) => language.map_legend_with_rest(language.percent(risk, 1)),
        None => language.map_legend(),
    }
}

/// `None` for an open tile.
fn tile_figure(odds: &Odds, cell: Cell, language: Language) -> Option<String> {
    let risk = odds.probability(cell)?;
    let place = language.place(cell);
    Some(if odds.is_safe(cell) {
        language.tile_is_safe(&place)
    } else if odds.is_mine(cell) {
        language.tile_is_mine(&place)
    } else if odds.is_exact() {
        language.tile_risk(&place, language.percent(risk, 4))
    } else {
        language.tile_estimate(&place, language.percent(risk, 0))
    })
}
