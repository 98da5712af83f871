//! What the engine says of one position: a nudge, a hint in steps, and the map.

use super::scene::notes::{self, Note, Notes};
use super::scene::quiet_risk;
use super::walk::Walk;
use crate::app::context::Context;
use crate::app::jobs::Pending;
use crate::language::{Language, Pointing};
use crate::mines::{Cell, Opening, Position, Sketch};
use crate::solver::{self, Advice, Halt, Hint, Odds, Pattern};

/// How much has been given away, least first.
#[derive(Clone, Copy, Default, PartialEq)]
enum Told {
    #[default]
    Nothing,
    Whether,
    Where,
    /// The tile, after so many further presses for its steps.
    Tile(usize),
}

#[derive(Default)]
pub(super) struct Adviser {
    advice: Option<Pending<Result<Advice, Halt>>>,
    told: Told,
    odds: Option<Pending<Result<Odds, Halt>>>,
    pub(super) shows_map: bool,
}

pub(super) struct Question {
    pub(super) sketch: Sketch,
    pub(super) opening: Opening,
    pub(super) near: Option<Cell>,
}

impl Adviser {
    /// To be called whenever the numbers have changed. The map stays on, but is not asked for anew.
    pub(super) fn forget(&mut self) {
        *self = Self { shows_map: self.shows_map, ..Self::default() };
    }

    /// The tile first, and then each step.
    pub(super) fn hint(&mut self, question: Question, context: &mut Context) {
        self.told = Told::Tile(if let Told::Tile(presses) = self.told { presses + 1 } else { 0 });
        self.ask(question, context);
    }

    pub(super) fn nudge(&mut self, question: Question, context: &mut Context) {
        self.told = if self.told == Told::Whether { Told::Where } else { Told::Whether };
        self.ask(question, context);
    }

    fn ask(&mut self, Question { sketch, opening, near }: Question, context: &mut Context) {
        self.advice.get_or_insert_with(|| {
            context.think(move |cancel| solver::advise_on(&sketch, opening, near, cancel))
        });
    }

    /// `None` where no tile has a risk.
    pub(super) fn renew_map(&mut self, sketch: Option<Sketch>, context: &mut Context) {
        self.odds = sketch.filter(|_| self.shows_map).map(|sketch| {
            context.think(move |cancel| match sketch.is_whole() {
                true => solver::odds(sketch.position.view(), cancel),
                false => solver::advise_on(&sketch, Opening::Safe, None, cancel)
                    .map(|advice| advice.odds().clone()),
            })
        });
    }

    pub(super) fn lacks_map(&self) -> bool {
        self.shows_map && self.odds.is_none()
    }

    pub(super) fn is_asked(&self) -> bool {
        self.told != Told::Nothing
    }

    pub(super) fn is_thinking(&self) -> bool {
        self.advice.as_ref().is_some_and(|advice| advice.ready().is_none())
    }

    pub(super) fn answer(&self) -> Option<&Result<Advice, Halt>> {
        self.advice.as_ref()?.ready()
    }

    /// Once it has been given away.
    pub(super) fn hinted(&self) -> Option<&Hint> {
        self.advice.as_ref()?.success()?.hint().filter(|_| matches!(self.told, Told::Tile(_)))
    }

    pub(super) fn map(&self) -> Option<&Odds> {
        self.odds.as_ref()?.success()
    }

    pub(super) fn notes(&self, position: &Position) -> Notes {
        let Some((advice, hint)) =
            self.answer().and_then(|it| it.as_ref().ok()).and_then(|it| Some((it, it.hint()?)))
        else {
            return Notes::new();
        };
        match (self.told, hint.proof()) {
            (Told::Where, proof) => {
                let around = |flag| {
                    position
                        .board()
                        .neighbours(flag)
                        .filter(|&it| !position.view().is_covered(it))
                        .collect()
                };
                let numbers: Option<Vec<Cell>> = wrong_flag(position, advice)
                    .map(around)
                    .or(proof.map(|it| it.key_step().numbers.clone()));
                numbers.into_iter().flatten().map(|number| (number, Note::Dashed)).collect()
            }
            (Told::Tile(presses), Some(proof)) if presses > 0 || proof.steps().len() == 1 => {
                Walk::new(proof, presses.saturating_sub(1)).notes()
            }
            (Told::Tile(_), _) => notes::of_hint(hint),
            (Told::Nothing | Told::Whether, _) => Notes::new(),
        }
    }

    /// `pointed` is the tile whose exact risk is told while the map is on.
    pub(super) fn message(
        &self,
        position: &Position,
        pointed: Option<Cell>,
        language: Language,
    ) -> Option<String> {
        let figure =
            self.map().zip(pointed).and_then(|(odds, cell)| tile_figure(odds, cell, language));
        Some(match (self.answer(), self.map()) {
            _ if self.is_thinking() => language.thinking(),
            _ if figure.is_some() => return figure,
            (Some(Ok(advice)), _) => self.sentence(advice, position, language),
            (_, Some(odds)) if !odds.is_exact() => language.map_is_estimated(),
            (_, Some(odds)) => match quiet_risk(odds, |cell| position.tile(cell), position.board())
            {
                Some(risk) => language.map_legend_with_rest(&language.percent(risk, 1)),
                None => language.map_legend(),
            },
            (_, None) => return self.odds.as_ref().map(|_| language.thinking()),
        })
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
                &language.pattern(proof.pattern()),
                &language.step(position.view(), proof.key_step(), Pointing::Marks),
            ),
            (Told::Tile(presses @ 1..), Some(proof)) => {
                return Walk::new(proof, presses - 1).sentence(position.view(), language);
            }
            (_, Some(proof)) => {
                language.with_steps(&language.advice(advice), Walk::new(proof, 0).pages())
            }
            (_, None) => language.advice(advice),
        };
        match position.is_flagged(hint.cell) {
            true if hint.risk > 0.0 => language.with_doubtful_flag(&sentence),
            true => language.with_wrong_flag(&sentence),
            false => sentence,
        }
    }
}

fn wrong_flag(position: &Position, advice: &Advice) -> Option<Cell> {
    position.flags().find(|&flag| advice.odds().is_safe(flag))
}

fn tile_figure(odds: &Odds, cell: Cell, language: Language) -> Option<String> {
    let (risk, place) = (odds.probability(cell)?, language.place(cell));
    Some(match () {
        () if odds.is_safe(cell) => language.tile_is_safe(&place),
        () if odds.is_mine(cell) => language.tile_is_mine(&place),
        () if odds.is_exact() => language.tile_risk(&place, &language.percent(risk, 4)),
        () => language.tile_estimate(&place, &language.percent(risk, 0)),
    })
}
