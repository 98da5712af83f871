//! The stage of the lessons and the training: a band with a heading and a progress bar, over a
//! board in a frame that never changes its size.

use super::deck::Role;
use super::{Runner, State};
use crate::app::context::Context;
use crate::app::mines::board_view::Hit;
use crate::app::mines::scene::notes::Note;
use crate::app::mines::scene::{BoardLayout, CLASSIC_TILE, Scene};
use crate::language::Language;
use crate::mines::{Outcome, Position, View};
use crate::render::{Align, Canvas, LINE_HEIGHT, Point, Rect, Size, Weight};
use crate::ui::{Layout, Mouse};

/// The columns and rows that the frame has room for. A larger board scrolls.
pub(in crate::app::mines::learn) const TILES: Size = Size::new(10, 8);
const BAND_HEIGHT: i32 = 21;
const BAR_HEIGHT: i32 = 6;
const BOARD_SIZE: Size = BoardLayout::size_for(TILES, CLASSIC_TILE);
pub(in crate::app::mines::learn) const SIZE: Size =
    Size::new(BOARD_SIZE.width, BAND_HEIGHT + BOARD_SIZE.height);

pub(in crate::app::mines::learn) struct Band {
    pub(in crate::app::mines::learn) heading: String,
    /// A segment of the bar for each exercise: whether it went well, once it is done.
    pub(in crate::app::mines::learn) results: Vec<Option<bool>>,
}

impl Band {
    /// Clears the whole stage, and returns the part below the band.
    pub(in crate::app::mines::learn) fn draw(&self, canvas: &mut Canvas) -> Rect {
        let palette = canvas.palette;
        canvas.fill(SIZE.bounds(), palette.face);
        let line = Rect::new(0, 0, SIZE.width, LINE_HEIGHT);
        canvas.label(line, &self.heading, Align::Centre, Weight::Bold, palette.text);
        let count = self.results.len() as i32;
        for (index, result) in (0..).zip(&self.results) {
            let x = 2 + (SIZE.width - 3) * index / count;
            let next_x = 2 + (SIZE.width - 3) * (index + 1) / count;
            let segment = Rect::new(x, line.bottom() + 1, next_x - x - 1, BAR_HEIGHT);
            canvas.fill(segment, palette.paper);
            canvas.sunken(segment, 1);
            match result {
                Some(true) => canvas.fill(segment.inset(1), palette.good),
                // Thinner too, so that it does not rest on its colour.
                Some(false) => canvas.fill(segment.inset(2), palette.bad),
                None => {}
            }
        }
        Rect { y: BAND_HEIGHT, ..BOARD_SIZE.bounds() }
    }
}

/// The layout in which the board's frame is the whole stage.
pub(in crate::app::mines::learn) fn below_band(layout: &Layout) -> Layout {
    let mut below = *layout;
    below.stage.origin = layout.stage.to_window(Rect::new(0, BAND_HEIGHT, 0, 0)).corner();
    below
}

pub(in crate::app::mines::learn) fn draw_below_band(
    scene: &Scene,
    canvas: &mut Canvas,
    language: Language,
) {
    scene.draw(&mut canvas.magnified(Point::new(0, BAND_HEIGHT), 1), language);
}

#[cfg(test)]
pub(in crate::app::mines::learn) fn place_of(
    board_view: &crate::app::mines::board_view::BoardView,
    cell: crate::mines::Cell,
) -> Rect {
    board_view.layout().tile(cell).moved(0, BAND_HEIGHT)
}

impl Runner {
    /// The one that is drawn: a slide may show the position before the last move.
    fn shown_position(&self) -> Position {
        match (&self.deck, &self.exercise) {
            (Some(deck), _) => deck.position.clone(),
            (None, Some(exercise)) => exercise.position(),
            (None, None) => {
                Position::new(View::covered(self.board_view.layout().board()), |_| false)
            }
        }
    }

    pub(in crate::app::mines::learn) fn mouse(
        &mut self,
        mouse: Mouse,
        layout: &Layout,
        context: &mut Context,
    ) -> Option<Hit> {
        self.board_view.mouse(
            mouse,
            &below_band(layout),
            self.shown_position().view(),
            false,
            context,
        )
    }

    pub(in crate::app::mines::learn) fn draw(
        &self,
        canvas: &mut Canvas,
        band: &Band,
        language: Language,
    ) {
        band.draw(canvas);
        let position = self.shown_position();
        let mut scene = self.board_view.scene(&position);
        if let Some(exercise) = &self.exercise {
            if self.state == State::Solved && self.deck.is_none() {
                scene.tiles = self.board_view.game_scene(exercise.game(), 0).tiles;
            }
            let outside = position.board().cells().filter(|&cell| !exercise.is_in_spot(cell));
            scene.notes = outside.map(|cell| (cell, Note::Dimmed)).collect();
            if let Some(deck) = &self.deck {
                let notes = &deck.slide().notes;
                scene.notes.extend(notes);
                let is_about_risk = notes.iter().all(|(_, note)| matches!(note, Note::Guess(_)));
                if is_about_risk
                    && !notes.is_empty()
                    && deck.role != Role::Slip
                    && self.state != State::Solved
                {
                    scene.map = Some(exercise.odds());
                }
            }
        }
        // A running clock would hurry the player, so the time shows only with the right answer.
        if let Some(attempt) = self.first_attempt.filter(|attempt| attempt.is_right) {
            scene.seconds = u64::from(attempt.millis) / 1000 + 1;
        }
        scene.is_anxious = self.board_view.holds_tiles() || self.shows(Role::Slip);
        scene.outcome = match self.state {
            State::Open => None,
            State::Solved => Some(Outcome::Won),
            State::Failed => Some(Outcome::Lost),
        };
        draw_below_band(&scene, canvas, language);
    }

    /// Where a tile lies on the stage.
    #[cfg(test)]
    pub(in crate::app::mines::learn) fn place_of(&self, cell: crate::mines::Cell) -> Rect {
        place_of(&self.board_view, cell)
    }
}
