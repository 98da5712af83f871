//! The recorded pointer: where it has just been, and which buttons are down.

use super::layout::BoardLayout;
use crate::app::event::Millis;
use crate::mines::{PointerAction, PointerEvent, PointerPath};
use crate::render::{Canvas, Colour, Point, Size, Sprite};

const TRAIL: Millis = 1200;

pub(crate) fn draw(canvas: &mut Canvas, layout: BoardLayout, path: &PointerPath, millis: Millis) {
    let (events, palette) = (path.until(millis), canvas.palette);
    let place = |event: &PointerEvent| -> Option<Point> {
        let scaled = |pixels: i16| {
            i32::from(pixels) * i32::from(PointerPath::USUAL_TILE_SIZE)
                / i32::from(path.tile_size())
        };
        Some(layout.origin().moved(scaled(event.x), scaled(event.y)))
            .filter(|&point| layout.field().contains(point))
    };
    let recent = &events[events
        .partition_point(|event| event.millis + TRAIL < millis)
        .max(events.len().saturating_sub(1000))..];
    for pair in recent.windows(2) {
        if let Some((from, to)) = place(&pair[0]).zip(place(&pair[1])) {
            canvas.line(from, to, palette.cursor);
        }
    }
    let colour = |action| match action {
        PointerAction::LeftDown => Some(palette.good),
        PointerAction::RightDown => Some(palette.flag),
        PointerAction::MiddleDown | PointerAction::ChordDown => Some(palette.doubtful),
        _ => None,
    };
    for (point, colour) in recent.iter().filter_map(|event| place(event).zip(colour(event.action)))
    {
        canvas.fill(Size::new(3, 3).at(point.moved(-1, -1)), colour);
    }
    let last_button =
        events.iter().rev().take(1000).find(|event| event.action != PointerAction::Move);
    if let Some(point) = events.last().and_then(place) {
        canvas.sprite(
            Sprite::ARROW,
            point,
            last_button.and_then(|event| colour(event.action)).unwrap_or(Colour::WHITE),
        );
    }
}
