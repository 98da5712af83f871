//! The recorded pointer: where it has just been, and which buttons are down.

use super::layout::BoardLayout;
use crate::app::event::Millis;
use crate::mines::{PointerAction, PointerEvent, PointerPath, Recording};
use crate::render::{Canvas, Colour, Palette, Point, Size, Sprite};

/// How long the pointer's line stays behind it.
const TRAIL: Millis = 1200;
/// A file may hold any number of events for one moment, and a frame looks at no more than these.
const MAX_EVENTS: usize = 1000;
/// Unlike any system's own pointer.
const GHOST: Colour = Colour(0xFF60E0);

pub(crate) fn draw(canvas: &mut Canvas, layout: BoardLayout, path: &PointerPath, millis: Millis) {
    let palette = canvas.palette;
    let events = path.until(millis);
    let events = &events[events.len().saturating_sub(MAX_EVENTS)..];
    let recent = &events[events.partition_point(|event| event.millis + TRAIL < millis)..];
    let place = |event| place_in_field(event, path, layout);
    for pair in recent.windows(2) {
        if let (Some(from), Some(to)) = (place(&pair[0]), place(&pair[1])) {
            canvas.line(from, to, palette.cursor);
        }
    }
    for event in recent {
        if let (Some(point), Some(colour)) = (place(event), press_colour(event, palette)) {
            canvas.fill(Size::new(3, 3).at(point.moved(-1, -1)), colour);
        }
    }
    let last_button = events.iter().rfind(|event| event.action != PointerAction::Move);
    let held = last_button.and_then(|event| press_colour(event, palette));
    if let Some(point) = events.last().and_then(place) {
        canvas.sprite(Sprite::ARROW, point, held.unwrap_or(Colour::WHITE));
    }
}

/// Only the arrow, since a trail would hide numbers from the player who races it. A replay without
/// a pointer has it on its last move.
pub(crate) fn draw_ghost(
    canvas: &mut Canvas,
    layout: BoardLayout,
    ghost: &Recording,
    millis: Millis,
) {
    let path = &ghost.pointer;
    let point = match path.until(millis).last() {
        Some(event) => place_in_field(event, path, layout),
        None => {
            let played = &ghost.moves()[..ghost.moves().partition_point(|it| it.millis <= millis)];
            let cell = played.last().map(|it| it.played.cell()).filter(|&it| layout.shows(it));
            cell.map(|cell| layout.tile(cell).centred(Size::default()).corner())
        }
    };
    if let Some(point) = point {
        canvas.sprite(Sprite::ARROW, point, GHOST);
    }
}

/// `None` outside the part of the field that is in sight.
fn place_in_field(event: &PointerEvent, path: &PointerPath, layout: BoardLayout) -> Option<Point> {
    let scaled = |pixels: i16| i32::from(pixels) * layout.tile_size() / i32::from(path.tile_size());
    let point = layout.origin().moved(scaled(event.x), scaled(event.y));
    layout.field().contains(point).then_some(point)
}

/// `None` unless a button goes down.
fn press_colour(event: &PointerEvent, palette: &Palette) -> Option<Colour> {
    match event.action {
        PointerAction::LeftDown => Some(palette.good),
        PointerAction::RightDown => Some(palette.flag),
        PointerAction::MiddleDown | PointerAction::ChordDown => Some(palette.doubtful),
        _ => None,
    }
}
