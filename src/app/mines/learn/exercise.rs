//! One position to solve by a click.

use crate::app::event::Millis;
use crate::app::mines::scene::notes::{self, Note, Notes};
use crate::app::mines::slides::{self, Slide};
use crate::coach::drill::Drill;
use crate::coach::progress::Attempt;
use crate::language::Language;
use crate::mines::{Cell, Click, Position};
use crate::solver::Odds;

pub(super) struct Exercise {
    drill: Drill,
    /// The drill's, with the player's own flags.
    position: Position,
    /// Its answer is marked from the start.
    is_example: bool,
    began: Millis,
    /// The page of the steps that is shown.
    page: Option<usize>,
    /// The last wrong click; in a mistake from a game, at first the one made there.
    slip: Option<Cell>,
    is_slip_told: bool,
    solved: Option<Cell>,
    first_attempt: Option<Attempt>,
}

impl Exercise {
    pub(super) fn new(drill: Drill, is_example: bool, slip: Option<Cell>, now: Millis) -> Self {
        Self {
            position: drill.position.clone(),
            drill,
            is_example,
            began: now,
            page: None,
            slip,
            is_slip_told: false,
            solved: None,
            first_attempt: None,
        }
    }

    pub(super) fn drill(&self) -> &Drill {
        &self.drill
    }

    pub(super) fn position(&self) -> &Position {
        &self.position
    }

    pub(super) fn is_solved(&self) -> bool {
        self.solved.is_some()
    }

    /// The one that counts. Asking for the steps before any answer is a wrong one.
    pub(super) fn first_attempt(&self) -> Option<Attempt> {
        self.first_attempt
    }

    pub(super) fn toggle_flag(&mut self, cell: Cell) {
        let is_flagged = |other| self.position.is_flagged(other) != (other == cell);
        self.position = Position::new(self.position.view().clone(), is_flagged);
    }

    /// Of the tiles that a click would open, one that is not certainly safe, or else any.
    pub(super) fn riskiest_target(&self, click: Click, cell: Cell) -> Option<Cell> {
        let position = &self.position;
        if click == Click::Left && position.view().is_covered(cell) {
            return (!position.is_flagged(cell)).then_some(cell);
        }
        let targets = position.view().chord_targets(cell, |near| position.is_flagged(near));
        targets.into_iter().min_by_key(|&target| self.drill.advice.odds().is_safe(target))
    }

    /// Whether opening `cell` is right; `None` for a guess, which has to be weighed.
    pub(super) fn judge_at_once(&self, cell: Cell) -> Option<bool> {
        let odds = self.drill.advice.odds();
        let is_plain = self.drill.proof().is_some() || odds.is_mine(cell);
        is_plain.then(|| odds.is_safe(cell))
    }

    pub(super) fn answer(&mut self, cell: Cell, is_right: bool, now: Millis) {
        let millis = (now - self.began).try_into().unwrap_or(u32::MAX);
        self.first_attempt.get_or_insert(Attempt { is_right, millis });
        self.is_slip_told = !is_right;
        if is_right {
            self.solved = Some(cell);
            self.slip = None;
            self.page = None;
        } else {
            self.solved = None;
            self.slip = Some(cell);
            self.page = Some(0);
        }
    }

    pub(super) fn show_steps(&mut self) {
        self.first_attempt.get_or_insert(Attempt { is_right: false, millis: 0 });
        self.page = Some(self.page.map_or(0, |page| page + 1));
        self.is_slip_told = false;
    }

    fn shows_answer(&self) -> bool {
        self.is_example || self.page.is_some()
    }

    fn walk(&self) -> Option<Slide> {
        let proof = self.drill.proof()?;
        let mut slides = slides::of_proof(&self.position, proof);
        self.shows_answer().then(|| slides.remove(self.page.unwrap_or(0) % slides.len()))
    }

    pub(super) fn notes(&self) -> Notes {
        let mut notes = match (self.walk(), self.drill.advice.hint()) {
            (Some(walk), _) => walk.notes,
            (None, Some(hint)) if self.shows_answer() => notes::of_hint(hint),
            (None, _) => Notes::new(),
        };
        if let Some(slip) = self.slip
            && notes.iter().all(|&(cell, _)| cell != slip)
        {
            notes.push((slip, Note::Culprit));
        }
        if let Some(cell) = self.solved {
            let is_proven = self.drill.proof().is_some();
            notes.push((cell, if is_proven { Note::Safe } else { Note::WasSafe }));
        }
        notes
    }

    /// An exercise in guessing shows the risks.
    pub(super) fn map(&self) -> Option<&Odds> {
        self.drill.proof().is_none().then_some(self.drill.advice.odds())
    }

    /// `None` while the task stands.
    pub(super) fn message(&self, language: Language) -> Option<String> {
        if self.page.is_none() {
            return self.is_solved().then(|| language.with_way_on(self.praise(language)));
        }
        let why = self.walk().map(|walk| walk.sentence.text(language));
        Some(match (self.risk_of_told_slip(), why) {
            (Some(1.0), why) => {
                format!("{} {}", language.that_is_a_mine(), why.unwrap_or_default())
            }
            (Some(risk), Some(why)) => {
                format!("{} {why}", language.that_is_a_guess(language.percent(risk, 0)))
            }
            (Some(risk), None) => language.that_is_a_poor_guess(language.percent(risk, 0)),
            (None, Some(why)) => why,
            (None, None) => language.advice(&self.drill.advice),
        })
    }

    fn risk_of_told_slip(&self) -> Option<f64> {
        if !self.is_slip_told {
            return None;
        }
        self.drill.advice.odds().probability(self.slip?)
    }

    fn praise(&self, language: Language) -> String {
        match self.first_attempt {
            Some(attempt) if attempt.is_right && !self.is_example => {
                language.right_in(language.decimal(f64::from(attempt.millis) / 1000.0, 1))
            }
            _ => language.right_answer(),
        }
    }
}
