//! How one tile looks.

use super::art::Art;
use super::layout::CLASSIC_TILE;
use super::notes::{Hue, Note, whole_percent};
use crate::coach::speed::HEAT_LEVELS;
use crate::mines::{Cell, Mark, Tile};
use crate::render::{Align, Canvas, Colour, Palette, Rect, Size, Sprite, Weight};
use crate::solver::Odds;

const FATAL_RED: Colour = Colour(0xFF0000);
/// What only a loss has uncovered: the percentage of shadow in its floor, and of that floor in its
/// number.
const MUTED_FLOOR: u32 = 30;
const MUTED_NUMBER: u32 = 40;
/// The percentage of red in a certain mine. A lesser risk has its share of that.
const MINE_TINT: u32 = 45;
/// The percentage of a group's colour in a covered tile, and in an open one.
const GROUP_TINT: u32 = 40;
const GROUP_FLOOR_TINT: u32 = 15;
/// The percentage of shadow over a tile that is dimmed.
const DIMMING: u32 = 65;
const WARM: Colour = Colour(0xFFE840);
const HOT: Colour = Colour(0xFF7850);
/// The percentage of that in a tile. The hottest gets 50 more.
const LEAST_HEAT_TINT: u32 = 35;

#[derive(Clone, Copy, PartialEq)]
pub(super) struct Look {
    pub(super) tile: Tile,
    pub(super) is_pressed: bool,
    /// The player had not opened it, and the loss has uncovered it.
    pub(super) is_muted: bool,
    pub(super) risk: Option<Risk>,
    pub(super) note: Option<Note>,
    pub(super) group: Option<Hue>,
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
    Ring,
    Letter(char),
}

impl Look {
    pub(super) fn draw(canvas: &mut Canvas, rect: Rect, look: Self) {
        match look.tile {
            Tile::Covered(mark) if !look.is_muted => look.draw_covered(canvas, rect, mark),
            _ => look.draw_open(canvas, rect),
        }
        let palette = canvas.palette;
        match look.note {
            Some(Note::Number(_, needs)) => {
                canvas.border(rect, 1, palette.outline);
                // A 0 that small looks like a missing glyph, and the sentence says it anyway.
                if let Some(needs @ 1..) = needs {
                    draw_needs(canvas, rect, needs);
                }
            }
            Some(Note::Dimmed) => canvas.tint(rect, palette.shadow, DIMMING),
            Some(Note::Culprit) => canvas.border(rect, 2, palette.bad),
            Some(Note::Doubtful | Note::Idle) => canvas.border(rect, 2, palette.doubtful),
            Some(Note::WasSafe) => canvas.border(rect, 2, palette.good),
            _ => {}
        }
    }

    fn floor(self, palette: &Palette) -> Colour {
        if self.tile == Tile::FatalMine {
            FATAL_RED
        } else if let Some(Note::Number(hue, _)) = self.note {
            hue.colour(palette)
        } else if let Some(Note::Heat(level)) = self.note {
            heated(palette.open_tile, level)
        } else if let Some(hue) = self.group {
            palette.open_tile.mixed(hue.colour(palette), GROUP_FLOOR_TINT)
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
        let art = Art::for_tile(rect);
        match self.tile {
            Tile::Number(0) => {}
            Tile::Number(number) => {
                let colour = palette.numbers[usize::from(number) - 1];
                let fading = if self.is_muted { MUTED_NUMBER } else { 0 };
                let (place, ink) = match self.note {
                    Some(Note::Number(_, Some(1..))) => (rect.moved(-1, -1), palette.paper),
                    Some(Note::Number(..)) => (rect, palette.paper),
                    _ => (rect, colour.mixed(floor, fading)),
                };
                art.draw(canvas, art.number(number), place, ink);
            }
            // After a loss, this is a mine that was rightly flagged.
            Tile::Covered(_) => art.draw(canvas, art.flag, rect, palette.text),
            Tile::Mine => art.draw(canvas, art.mine, rect, palette.text),
            Tile::FatalMine => {
                art.draw(canvas, art.mine, rect, palette.text);
                if palette.has_burst {
                    art.draw(canvas, art.burst, rect, palette.text);
                }
            }
            Tile::WrongFlag => {
                art.draw(canvas, art.mine, rect, palette.text);
                art.draw(canvas, art.cross, rect, palette.flag);
            }
        }
    }

    /// The colour of a covered tile that bears no symbol.
    fn face(self, palette: &Palette) -> Colour {
        if let Some(Note::Heat(level)) = self.note {
            return heated(palette.face, level);
        }
        let Some(hue) = self.group else { return palette.face };
        palette.face.mixed(palette.paper, 50).mixed(hue.colour(palette), GROUP_TINT)
    }

    /// What its note puts on a covered tile, and on which colour.
    fn noted(self, palette: &Palette) -> Option<(Symbol, Colour)> {
        let face = self.face(palette);
        Some(match self.note? {
            Note::Safe => mapped(Risk::Safe, palette),
            Note::KnownSafe => (Symbol::Tick, palette.face),
            Note::Mine => mapped(Risk::Mine, palette),
            Note::KnownMine => (Symbol::Mine, face),
            Note::Guess(percent) => (Symbol::Percent(percent), face.mixed(palette.doubtful, 60)),
            Note::Supposed => (Symbol::Mine, palette.supposed),
            Note::SupposedFree => (Symbol::Ring, palette.supposed),
            Note::Doubtful | Note::Unproven => (Symbol::Letter('?'), face),
            Note::Candidate { letter, is_best } => (
                Symbol::Letter(letter),
                face.mixed(palette.doubtful, if is_best { 70 } else { 25 }),
            ),
            Note::Number(..) | Note::Group(..) | Note::Count(..) | Note::Heat(_) => return None,
            Note::Culprit | Note::Idle | Note::WasSafe | Note::Dimmed => return None,
        })
    }

    fn draw_covered(self, canvas: &mut Canvas, rect: Rect, mark: Mark) {
        let palette = canvas.palette;
        let noted = self.noted(palette);
        let mut remark = noted;
        if remark.is_none() && self.group.is_none() {
            remark = self.risk.map(|risk| mapped(risk, palette));
        }
        // A flag that is right needs no remark, unless a sentence speaks of its colour.
        let is_coloured = matches!(self.note, Some(Note::Mine | Note::Supposed));
        if mark == Mark::Flag && matches!(remark, Some((Symbol::Mine, _))) && !is_coloured {
            remark = None;
        }
        let (symbol, face) = remark.unzip();
        let art = Art::for_tile(rect);
        if self.is_pressed {
            canvas.flat(rect, palette.open_tile);
        } else {
            let needs_room =
                matches!(symbol, Some(Symbol::Tick | Symbol::Percent(_) | Symbol::Mine));
            canvas.fill(rect, face.unwrap_or(self.face(palette)));
            canvas.raised(rect, art.bevel - i32::from(needs_room));
        }
        let sink = i32::from(self.is_pressed);
        let sunk = rect.moved(sink, sink);
        // A sentence may speak of a note's symbol, so no flag hides that.
        let is_spoken_of = noted.is_some() && self.note != Some(Note::Doubtful);
        match (mark, symbol) {
            (Mark::Flag, Some(symbol)) if is_spoken_of => {
                draw_pennant(canvas, rect);
                symbol.draw(canvas, rect);
            }
            (Mark::Flag, _) => {
                art.draw(canvas, art.flag, sunk, palette.text);
                if matches!(self.risk, Some(Risk::Safe | Risk::QuietSafe)) {
                    art.draw(canvas, art.cross, sunk.moved(-1, -1), palette.text);
                }
            }
            (_, Some(symbol)) => symbol.draw(canvas, rect),
            (Mark::Question, None) => art.draw(canvas, art.question, sunk, palette.text),
            (Mark::None, None) => {}
        }
    }
}

/// From a touch of yellow to nearly red.
fn heated(floor: Colour, level: u8) -> Colour {
    let percent = 100 * u32::from(level) / u32::from(HEAT_LEVELS);
    floor.mixed(WARM.mixed(HOT, percent), LEAST_HEAT_TINT + percent / 2)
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
        let rect = rect.centred(Size::new(CLASSIC_TILE, CLASSIC_TILE));
        match self {
            Self::Tick => canvas.label(rect, "✓", Align::Centre, Weight::Bold, ink),
            Self::Ring => canvas.sprite(Sprite::SMALL_RING, rect.corner().moved(5, 5), ink),
            Self::Letter(letter) => {
                canvas.label(rect, &letter.to_string(), Align::Centre, Weight::Bold, ink)
            }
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

/// A number's reduced value, on a tag in its corner.
fn draw_needs(canvas: &mut Canvas, rect: Rect, needs: u8) {
    let size = Size::new(5, 7);
    let tag = size.at(rect.corner().moved(rect.width - size.width, rect.height - size.height));
    canvas.fill(tag, canvas.palette.paper);
    canvas.tiny_text(tag.corner().moved(1, 1), &needs.to_string(), canvas.palette.text);
}
