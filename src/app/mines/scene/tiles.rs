//! How one tile looks.

use super::notes::{Note, whole_percent};
use crate::mines::{Cell, Mark, Tile};
use crate::render::{Align, Canvas, Colour, Rect, Sprite, Weight};
use crate::solver::Odds;

const FATAL_RED: Colour = Colour(0xFF0000);

#[derive(Clone, Copy, PartialEq)]
pub(super) struct Look {
    pub(super) tile: Tile,
    pub(super) is_pressed: bool,
    /// A number that only the loss has uncovered.
    pub(super) is_muted: bool,
    pub(super) risk: Option<Risk>,
    pub(super) note: Option<Note>,
}

/// What the probability map says of a tile.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Risk {
    Safe,
    Percent(u8),
    Mine,
}

impl Risk {
    pub(super) fn of(odds: &Odds, cell: Cell) -> Option<Self> {
        odds.probability(cell).map(|risk| match risk {
            _ if odds.is_safe(cell) => Self::Safe,
            _ if odds.is_mine(cell) => Self::Mine,
            _ => Self::Percent(whole_percent(risk)),
        })
    }
}

impl Look {
    pub(super) fn draw(canvas: &mut Canvas, rect: Rect, look: Self) {
        match look.tile {
            Tile::Covered(mark) => look.draw_covered(canvas, rect, mark),
            Tile::Number(number) if look.is_muted => draw_muted(canvas, rect, number),
            _ => look.draw_open(canvas, rect),
        }
        let palette = canvas.palette;
        match look.note {
            Some(Note::Framed) => canvas.border(rect, 2, palette.text),
            Some(Note::Dashed) => canvas.dashed_border(rect.inset(1), 2, palette.text),
            Some(Note::Culprit) => canvas.border(rect, 2, palette.bad),
            Some(Note::Doubtful) => canvas.border(rect, 2, palette.doubtful),
            Some(Note::WasSafe) => canvas.border(rect, 2, palette.good),
            _ => {}
        }
    }

    fn draw_open(self, canvas: &mut Canvas, rect: Rect) {
        let palette = canvas.palette;
        let floor = match (self.tile, self.note) {
            (Tile::FatalMine, _) => FATAL_RED,
            (_, Some(Note::Framed | Note::Dashed)) => palette.highlight,
            _ => palette.open_tile,
        };
        canvas.flat(rect, floor);
        let at = |right, down| rect.corner().moved(right, down);
        match self.tile {
            Tile::Number(0) | Tile::Covered(_) => {}
            Tile::Number(number) => {
                let index = usize::from(number) - 1;
                canvas.sprite(Sprite::NUMBERS[index], at(3, 3), palette.numbers[index]);
            }
            Tile::Mine | Tile::FatalMine | Tile::WrongFlag => {
                canvas.sprite(Sprite::MINE, at(2, 2), palette.text)
            }
        }
        match self.tile {
            Tile::WrongFlag => canvas.sprite(Sprite::CROSS, at(2, 3), palette.flag),
            Tile::FatalMine if palette.has_burst => {
                canvas.sprite(Sprite::BURST, at(1, 1), palette.text);
            }
            _ => {}
        }
    }

    fn draw_covered(self, canvas: &mut Canvas, rect: Rect, mark: Mark) {
        let palette = canvas.palette;
        let risk = match self.note {
            Some(Note::Safe | Note::KnownSafe) => Some(Risk::Safe),
            Some(Note::Guess(percent)) => Some(Risk::Percent(percent)),
            Some(Note::Mine | Note::KnownMine) => Some(Risk::Mine),
            Some(Note::Dotted | Note::Supposed | Note::Doubtful) => None,
            _ => self.risk,
        };
        // A flag that is right needs no remark.
        let risk = risk.filter(|&risk| (mark, risk) != (Mark::Flag, Risk::Mine));
        let face = match (risk, self.note) {
            (_, Some(Note::KnownMine | Note::KnownSafe)) => palette.face,
            (_, Some(Note::Guess(_))) => palette.face.mixed(palette.doubtful, 60),
            (Some(Risk::Safe), _) => palette.face.mixed(palette.good, 55),
            (Some(Risk::Percent(percent)), _) => {
                palette.face.mixed(palette.bad, u32::from(percent) * 45 / 100)
            }
            (Some(Risk::Mine), _) => palette.face.mixed(palette.bad, 45),
            (None, Some(Note::Dotted | Note::Supposed)) => {
                palette.face.mixed(palette.highlight, 60)
            }
            (None, _) => palette.face,
        };
        if self.is_pressed {
            canvas.flat(rect, palette.open_tile);
        } else {
            canvas.fill(rect, face);
            // Two digits need the room.
            canvas.raised(rect, if risk.is_some() { 1 } else { 2 });
        }
        let sink = i32::from(self.is_pressed);
        let at = |right, down| rect.corner().moved(right + sink, down + sink);
        let mut write =
            |text: &str, weight| canvas.label(rect, text, Align::Centre, weight, palette.text);
        match (mark, risk) {
            (Mark::Flag, _) => canvas.sprite(Sprite::FLAG, at(4, 3), palette.text),
            (_, Some(Risk::Safe)) => write("✓", Weight::Bold),
            (_, Some(Risk::Percent(percent))) => canvas.tiny_percent(rect, percent, palette.text),
            (_, Some(Risk::Mine)) => canvas.sprite(Sprite::SMALL_MINE, at(3, 3), palette.text),
            (_, None) if self.note == Some(Note::Dotted) => write("•", Weight::Plain),
            (_, None) if matches!(self.note, Some(Note::Supposed | Note::Doubtful)) => {
                write("?", Weight::Bold)
            }
            (Mark::Question, None) => canvas.sprite(Sprite::QUESTION, at(5, 3), palette.text),
            (Mark::None, None) => {}
        }
        if mark == Mark::Flag && risk == Some(Risk::Safe) {
            canvas.sprite(Sprite::CROSS, at(1, 2), palette.text);
        }
    }
}

/// It still looks covered, so that the position before the loss can be read.
fn draw_muted(canvas: &mut Canvas, rect: Rect, number: u8) {
    let palette = canvas.palette;
    canvas.fill(rect, palette.face);
    canvas.raised(rect, 2);
    if let Some(index) = usize::from(number).checked_sub(1) {
        canvas.sprite(
            Sprite::NUMBERS[index],
            rect.corner().moved(3, 3),
            palette.numbers[index].mixed(palette.face, 76),
        );
    }
}
