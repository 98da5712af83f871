//! How one tile looks.

use super::notes::{Note, whole_percent};
use crate::mines::{Cell, Mark, Tile};
use crate::render::{Align, Canvas, Colour, Palette, Rect, Sprite, Weight};
use crate::solver::Odds;

const FATAL_RED: Colour = Colour(0xFF0000);
/// What only a loss has uncovered: the percentage of shadow in its floor, and of that floor in its
/// number.
const MUTED_FLOOR: u32 = 30;
const MUTED_NUMBER: u32 = 40;
/// The percentage of red in a certain mine. A lesser risk has its share of that.
const MINE_TINT: u32 = 45;

#[derive(Clone, Copy, PartialEq)]
pub(super) struct Look {
    pub(super) tile: Tile,
    pub(super) is_pressed: bool,
    /// The player had not opened it, and the loss has uncovered it.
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
    /// These two leave the tick and the red tile to the note that a sentence speaks of.
    QuietSafe,
    QuietMine,
}

impl Risk {
    /// `None` for an open tile.
    pub(super) fn of(odds: &Odds, cell: Cell) -> Option<Self> {
        let risk = odds.probability(cell)?;
        Some(if odds.is_safe(cell) {
            Self::Safe
        } else if odds.is_mine(cell) {
            Self::Mine
        } else {
            Self::Percent(whole_percent(risk))
        })
    }

    pub(super) fn quiet(self) -> Self {
        match self {
            Self::Safe => Self::QuietSafe,
            Self::Mine => Self::QuietMine,
            other => other,
        }
    }
}

/// What a note or the map writes on a covered tile.
#[derive(Clone, Copy, PartialEq)]
enum Symbol {
    Tick,
    Percent(u8),
    Mine,
    Dot,
    Query,
}

impl Look {
    pub(super) fn draw(canvas: &mut Canvas, rect: Rect, look: Self) {
        match look.tile {
            Tile::Covered(mark) if !look.is_muted => look.draw_covered(canvas, rect, mark),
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

    fn floor(self, palette: &Palette) -> Colour {
        if self.tile == Tile::FatalMine {
            FATAL_RED
        } else if matches!(self.note, Some(Note::Framed | Note::Dashed)) {
            palette.highlight
        } else if self.is_muted {
            palette.open_tile.mixed(palette.shadow, MUTED_FLOOR)
        } else {
            palette.open_tile
        }
    }

    fn draw_open(self, canvas: &mut Canvas, rect: Rect) {
        let palette = canvas.palette;
        let floor = self.floor(palette);
        canvas.flat(rect, floor);
        let at = |right, down| rect.corner().moved(right, down);
        match self.tile {
            Tile::Number(0) => {}
            Tile::Number(number) => {
                let index = usize::from(number) - 1;
                let fading = if self.is_muted { MUTED_NUMBER } else { 0 };
                let ink = palette.numbers[index].mixed(floor, fading);
                canvas.sprite(Sprite::NUMBERS[index], at(3, 3), ink);
            }
            // After a loss, this is a mine that was rightly flagged.
            Tile::Covered(_) => canvas.sprite(Sprite::FLAG, at(4, 3), palette.text),
            Tile::Mine => canvas.sprite(Sprite::MINE, at(2, 2), palette.text),
            Tile::FatalMine => {
                canvas.sprite(Sprite::MINE, at(2, 2), palette.text);
                if palette.has_burst {
                    canvas.sprite(Sprite::BURST, at(1, 1), palette.text);
                }
            }
            Tile::WrongFlag => {
                canvas.sprite(Sprite::MINE, at(2, 2), palette.text);
                canvas.sprite(Sprite::CROSS, at(2, 3), palette.flag);
            }
        }
    }

    /// What its note puts on a covered tile, and on which colour.
    fn noted(self, palette: &Palette) -> Option<(Symbol, Colour)> {
        let face = palette.face;
        Some(match self.note? {
            Note::Safe => mapped(Risk::Safe, palette),
            Note::KnownSafe => mapped(Risk::QuietSafe, palette),
            Note::Mine => mapped(Risk::Mine, palette),
            Note::KnownMine => mapped(Risk::QuietMine, palette),
            Note::Guess(percent) => (Symbol::Percent(percent), face.mixed(palette.doubtful, 60)),
            Note::Dotted => (Symbol::Dot, face.mixed(palette.highlight, 60)),
            Note::Supposed => (Symbol::Query, face.mixed(palette.highlight, 60)),
            Note::Doubtful => (Symbol::Query, face),
            Note::Framed | Note::Dashed | Note::Culprit | Note::WasSafe | Note::Dimmed => {
                return None;
            }
        })
    }

    fn draw_covered(self, canvas: &mut Canvas, rect: Rect, mark: Mark) {
        let palette = canvas.palette;
        let noted = self.noted(palette);
        let mut remark = noted.or(self.risk.map(|risk| mapped(risk, palette)));
        // A flag that is right needs no remark.
        if mark == Mark::Flag && matches!(remark, Some((Symbol::Mine, _))) {
            remark = None;
        }
        let (symbol, face) = remark.unzip();
        if self.is_pressed {
            canvas.flat(rect, palette.open_tile);
        } else {
            let needs_room =
                matches!(symbol, Some(Symbol::Tick | Symbol::Percent(_) | Symbol::Mine));
            canvas.fill(rect, face.unwrap_or(palette.face));
            canvas.raised(rect, if needs_room { 1 } else { 2 });
        }
        let sink = i32::from(self.is_pressed);
        let at = |right, down| rect.corner().moved(right + sink, down + sink);
        // A sentence may speak of a note's symbol, so no flag hides that.
        let is_spoken_of = noted.is_some() && self.note != Some(Note::Doubtful);
        match (mark, symbol) {
            (Mark::Flag, Some(symbol)) if is_spoken_of => {
                draw_pennant(canvas, rect);
                symbol.draw(canvas, rect);
            }
            (Mark::Flag, _) => {
                canvas.sprite(Sprite::FLAG, at(4, 3), palette.text);
                if matches!(self.risk, Some(Risk::Safe | Risk::QuietSafe)) {
                    canvas.sprite(Sprite::CROSS, at(1, 2), palette.text);
                }
            }
            (_, Some(symbol)) => symbol.draw(canvas, rect),
            (Mark::Question, None) => canvas.sprite(Sprite::QUESTION, at(5, 3), palette.text),
            (Mark::None, None) => {}
        }
    }
}

/// What the map puts on a covered tile, and on which colour.
fn mapped(risk: Risk, palette: &Palette) -> (Symbol, Colour) {
    let face = palette.face;
    match risk {
        Risk::Safe => (Symbol::Tick, face.mixed(palette.good, 55)),
        Risk::QuietSafe => (Symbol::Percent(0), face.mixed(palette.good, 15)),
        Risk::Percent(percent) => {
            let tint = u32::from(percent) * MINE_TINT / 100;
            (Symbol::Percent(percent), face.mixed(palette.bad, tint))
        }
        Risk::Mine => (Symbol::Mine, face.mixed(palette.bad, MINE_TINT)),
        Risk::QuietMine => (Symbol::Mine, face),
    }
}

impl Symbol {
    fn draw(self, canvas: &mut Canvas, rect: Rect) {
        let ink = canvas.palette.text;
        match self {
            Self::Tick => canvas.label(rect, "✓", Align::Centre, Weight::Bold, ink),
            Self::Dot => canvas.label(rect, "•", Align::Centre, Weight::Plain, ink),
            Self::Query => canvas.label(rect, "?", Align::Centre, Weight::Bold, ink),
            Self::Percent(percent) => canvas.tiny_percent(rect, percent, ink),
            Self::Mine => canvas.sprite(Sprite::SMALL_MINE, rect.corner().moved(3, 3), ink),
        }
    }
}

/// A flag that has shrunk into the corner, to make room for a symbol.
fn draw_pennant(canvas: &mut Canvas, rect: Rect) {
    let palette = canvas.palette;
    let (x, y) = (rect.x + 1, rect.y + 1);
    canvas.fill(Rect::new(x + 1, y, 3, 4), palette.flag);
    canvas.fill(Rect::new(x, y + 1, 1, 2), palette.flag);
    canvas.fill(Rect::new(x + 4, y, 1, 5), palette.text);
}
