//! The program's icon: a mine on a covered tile.

use super::{Canvas, Frame, Point, Size, Sprite, Theme};

/// 16 pixels square, times `scale`.
pub(crate) fn icon(scale: i32) -> Frame {
    let (tile, palette) = (Size::new(16, 16), Theme::Classic.palette());
    let mut frame = Frame::default();
    frame.resize(tile.times(scale));
    let mut whole = Canvas::new(&mut frame, palette);
    let mut canvas = whole.magnified(Point::default(), scale);
    canvas.fill(tile.bounds(), palette.face);
    canvas.raised(tile.bounds(), 1);
    canvas.sprite(Sprite::MINE, Point::new(2, 2), palette.text);
    frame
}
