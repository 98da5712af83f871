//! The classic window at one moment, whether of a game in play or of a replay.

mod frame;
pub(super) mod notes;
mod tiles;

use crate::app::Millis;
use crate::language::Language;
use crate::mines::{Cell, Game, Grid, Outcome};
use crate::render::{Align, Canvas, Colour, Rect, Sprite, Weight};
use crate::solver::Odds;
pub(crate) use frame::Frame;
use notes::Notes;
use tiles::{Look, Risk};

pub(super) struct Scene<'a> {
    pub(super) game: &'a Game,
    pub(super) millis: Millis,
    pub(super) is_hidden: bool,
    pub(super) is_smiley_held: bool,
    pub(super) is_anxious: bool,
    pub(super) pressed: Vec<Cell>,
    pub(super) cursor: Option<Cell>,
    pub(super) map: Option<&'a Odds>,
    pub(super) notes: Notes,
}

impl<'a> Scene<'a> {
    pub(super) fn plain(game: &'a Game, millis: Millis) -> Self {
        Self {
            game,
            millis,
            is_hidden: false,
            is_smiley_held: false,
            is_anxious: false,
            pressed: Vec::new(),
            cursor: None,
            map: None,
            notes: Notes::new(),
        }
    }

    pub(super) fn draw(&self, canvas: &mut Canvas, language: Language) {
        let board = self.game.board();
        let frame = Frame::new(board);
        canvas.fill_around(frame.size().bounds(), frame.field(), canvas.palette.face);
        canvas.raised(frame.size().bounds(), 3);
        canvas.sunken(frame.header(), 2);
        canvas.sunken(frame.field().inset(-3), 3);
        canvas.led(frame.mine_counter(), board.mines() as i64 - self.game.flags() as i64);
        canvas.led(frame.stopwatch(), (self.millis / 1000) as i64);
        self.draw_smiley(canvas, frame.smiley());
        if self.is_hidden {
            draw_curtain(canvas, frame.field(), language);
        } else {
            self.draw_field(canvas, frame);
        }
    }

    fn draw_smiley(&self, canvas: &mut Canvas, button: Rect) {
        let palette = canvas.palette;
        canvas.fill(
            Rect { width: button.width - 1, height: button.height - 1, ..button },
            palette.shadow,
        );
        canvas.fill(
            Rect { width: button.width - 1, height: button.height - 1, ..button.moved(1, 1) },
            palette.shadow,
        );
        if self.is_smiley_held {
            canvas.flat(button.inset(1), palette.face);
        } else {
            canvas.fill(button.inset(1), palette.face);
            canvas.raised(button.inset(1), 2);
        }
        let face = match self.game.outcome() {
            _ if self.is_smiley_held => Sprite::SMILING,
            Some(Outcome::Won) => Sprite::SUNGLASSES,
            Some(Outcome::Lost) => Sprite::DEAD,
            None if self.is_anxious => Sprite::ANXIOUS,
            None => Sprite::SMILING,
        };
        let inset = 5 + i32::from(self.is_smiley_held);
        canvas.sprite(face, button.corner().moved(inset, inset), Colour::BLACK);
    }

    fn draw_field(&self, canvas: &mut Canvas, frame: Frame) {
        let board = self.game.board();
        let mut looks = Grid::from_fn(board, |cell| Look {
            tile: self.game.tile(cell),
            is_pressed: false,
            risk: self.map.and_then(|odds| Risk::of(odds, cell)),
            note: None,
        });
        self.pressed.iter().for_each(|&cell| looks[cell].is_pressed = true);
        self.notes.iter().for_each(|&(cell, note)| looks[cell].note = Some(note));
        canvas.stamp(board.cells().map(|cell| (frame.tile(cell), looks[cell])), Look::draw);
        if let Some(tile) = self.cursor.map(|cell| frame.tile(cell)) {
            canvas.border(tile.inset(-1), 2, canvas.palette.cursor);
        }
    }
}

fn draw_curtain(canvas: &mut Canvas, field: Rect, language: Language) {
    canvas.fill(field, canvas.palette.face);
    let word = language.paused();
    let fits = Weight::Bold.width(&word) < field.width;
    let (label, weight) = if fits { (&word[..], Weight::Bold) } else { ("‖", Weight::Plain) };
    canvas.label(field, label, Align::Centre, weight, canvas.palette.text);
}
