//! The pasted picture beside the board, tile for tile.

use std::cell::RefCell;

use crate::app::mines::scene::BoardLayout;
use crate::language::Language;
use crate::mines::Cell;
use crate::picture::{Original, Scaled};
use crate::render::{Align, Canvas, Colour, LINE_HEIGHT, Rect, Weight};

#[derive(Default)]
pub(super) struct PicturePane {
    /// At the size at which it was last drawn.
    scaled: RefCell<Option<Scaled>>,
}

impl PicturePane {
    /// To be called when the picture is another.
    pub(super) fn forget(&mut self) {
        self.scaled.take();
    }

    /// In a frame like the board's, with a border around some tiles.
    pub(super) fn draw(
        &self,
        canvas: &mut Canvas,
        layout: BoardLayout,
        original: &Original,
        framed: &[(Cell, Colour)],
        language: Language,
    ) {
        let palette = canvas.palette;
        let field = layout.field();
        canvas.fill_around(layout.size().bounds(), field, palette.face);
        canvas.raised(layout.size().bounds(), 3);
        canvas.sunken(field.inset(-3), 3);
        let title = Rect { height: LINE_HEIGHT + 2, ..layout.header().moved(0, 3) };
        canvas.label(title, &language.your_picture(), Align::Centre, Weight::Bold, palette.text);
        let note = title.moved(0, title.height);
        canvas.label(note, &language.fixes_spread(), Align::Centre, Weight::Plain, palette.text);

        let side = (layout.tile_size() * canvas.scale()) as u32;
        let mut scaled = self.scaled.borrow_mut();
        scaled.take_if(|scaled| scaled.tile_side() != side);
        let scaled = scaled.get_or_insert_with(|| original.scaled(side));
        let [left, top] = [field.x - layout.origin().x, field.y - layout.origin().y]
            .map(|hidden| (hidden * canvas.scale()) as u32);
        canvas.photograph(field, |x, y| {
            let [red, green, blue] = scaled.pixel(left + x, top + y);
            Colour(u32::from_be_bytes([0, red, green, blue]))
        });
        for &(cell, colour) in framed.iter().filter(|&&(cell, _)| layout.shows(cell)) {
            canvas.border(layout.tile(cell).inset(-1), 2, colour);
        }
    }
}
