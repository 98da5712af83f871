//! Slides about one position, and the one that is shown.

use crate::app::mines::scene::notes::Note;
use crate::app::mines::slides::Slide;
use crate::language::{Language, Phrase};
use crate::mines::{Cell, Click, Position};

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Role {
    /// Explains an example, and ends on its question.
    Introduction,
    /// Explains a wrong answer, before the second try.
    Slip,
    /// Any other remark or explanation.
    Comment,
}

pub(super) struct Deck {
    pub(super) role: Role,
    /// It may be the one before the player's move.
    pub(super) position: Position,
    /// At least one.
    slides: Vec<Slide>,
    page: usize,
}

impl Deck {
    pub(super) fn new(role: Role, position: Position, slides: Vec<Slide>) -> Self {
        assert!(!slides.is_empty());
        Self { role, position, slides, page: 0 }
    }

    /// Puts a sentence before that of the first slide.
    pub(super) fn headed(mut self, heading: Phrase) -> Self {
        let Slide { notes, sentence } = self.slides.remove(0);
        let sentence = Phrase::new(move |language| {
            language.sentences([heading.text(language), sentence.text(language)])
        });
        self.slides.insert(0, Slide { notes, sentence });
        self
    }

    /// Frames the player's tile on every slide that has nothing else to say of it.
    pub(super) fn framing(mut self, cell: Cell) -> Self {
        for slide in &mut self.slides {
            slide.notes.insert(0, (cell, Note::Culprit));
        }
        self
    }

    /// The result has the role of `next`.
    pub(super) fn followed_by(mut self, next: Self) -> Self {
        self.slides.extend(next.slides);
        Self { role: next.role, ..self }
    }

    pub(super) fn slide(&self) -> &Slide {
        &self.slides[self.page]
    }

    pub(super) fn sentence(&self, language: Language) -> String {
        let sentence = self.slide().sentence.text(language);
        // An introduction is a story; its buttons say whether it goes on.
        if self.slides.len() == 1 || self.role == Role::Introduction {
            return sentence;
        }
        language.numbered_slide(self.page + 1, self.slides.len(), sentence)
    }

    /// Whether the slide that is shown marks this click as right.
    pub(super) fn points_at(&self, click: Click, cell: Cell) -> bool {
        let note = if click == Click::Right { Note::Mine } else { Note::Safe };
        self.slide().notes.contains(&(cell, note))
    }

    pub(super) fn has_more(&self) -> bool {
        self.page + 1 < self.slides.len()
    }

    pub(super) fn has_earlier(&self) -> bool {
        self.page > 0
    }

    pub(super) fn turn_forward(&mut self) {
        self.page += usize::from(self.has_more());
    }

    pub(super) fn turn_back(&mut self) {
        self.page = self.page.saturating_sub(1);
    }

    pub(super) fn turn_to_end(&mut self) {
        self.page = self.slides.len() - 1;
    }
}
