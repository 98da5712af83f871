//! The classic window at one moment, whether of a game, a replay or a bare position.

mod art;
mod groups;
mod layout;
pub(super) mod notes;
mod tiles;
pub(super) mod trail;

use crate::app::event::Millis;
use crate::language::Language;
use crate::mines::{Board, Cell, Game, Grid, Mark, Outcome, Tile, View};
use crate::render::{Align, Canvas, Colour, Rect, Sprite, Weight};
use crate::solver::Odds;
pub(crate) use layout::BoardLayout;
pub(super) use layout::CLASSIC_TILE;
use notes::{Hue, Note, Notes};
use tiles::{Look, Risk};

pub(super) struct Scene<'a> {
    pub(super) layout: BoardLayout,
    pub(super) tiles: Grid<Tile>,
    pub(super) outcome: Option<Outcome>,
    /// What the two displays show.
    pub(super) mines: Option<usize>,
    pub(super) seconds: u64,
    /// Shown in place of the seconds, for as long as three digits hold them.
    pub(super) tenths: Option<u64>,
    /// After a loss: what the player had opened.
    pub(super) opened: Option<View>,
    pub(super) is_hidden: bool,
    pub(super) is_smiley_held: bool,
    pub(super) is_anxious: bool,
    pub(super) pressed: Vec<Cell>,
    pub(super) cursor: Option<Cell>,
    pub(super) map: Option<&'a Odds>,
    pub(super) notes: Notes,
}

impl Scene<'_> {
    pub(super) fn of_game(game: &Game, layout: BoardLayout, millis: Millis) -> Self {
        Self {
            outcome: game.outcome(),
            // As in the original, it shows the second that is running.
            seconds: if game.has_begun() { millis / 1000 + 1 } else { 0 },
            opened: (game.outcome() == Some(Outcome::Lost)).then(|| game.view().clone()),
            ..Self::of_tiles(layout, |cell| game.tile(cell))
        }
    }

    /// It needs no mines, so a puzzle or a pasted position will do.
    pub(super) fn of_tiles(layout: BoardLayout, tile: impl FnMut(Cell) -> Tile) -> Self {
        Self {
            layout,
            tiles: Grid::from_fn(layout.board(), tile),
            outcome: None,
            mines: Some(layout.board().mines()),
            seconds: 0,
            tenths: None,
            opened: None,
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
        let layout = self.layout;
        let is_flag = |tile: &&Tile| matches!(tile, Tile::Covered(Mark::Flag) | Tile::WrongFlag);
        let flags = self.tiles.values().iter().filter(is_flag).count();
        canvas.fill_around(layout.size().bounds(), layout.field(), canvas.palette.face);
        canvas.raised(layout.size().bounds(), 3);
        canvas.sunken(layout.header(), 2);
        canvas.sunken(layout.field().inset(-3), 3);
        canvas.led(layout.mine_counter(), self.mines.map(|mines| mines as i64 - flags as i64));
        match self.tenths {
            Some(tenths @ ..1000) => canvas.led_tenths(layout.stopwatch(), tenths as i64),
            _ => canvas.led(layout.stopwatch(), self.seconds as i64),
        }
        self.draw_smiley(canvas, layout.smiley());
        for mark in layout.scroll_marks() {
            canvas.fill(mark, canvas.palette.selection);
        }
        if self.is_hidden {
            draw_curtain(canvas, layout.field(), language);
        } else {
            self.draw_field(canvas);
            self.draw_cursor(canvas);
        }
    }

    fn draw_smiley(&self, canvas: &mut Canvas, button: Rect) {
        let palette = canvas.palette;
        // The outline lacks its top right and bottom left corners.
        let outline = Rect { width: button.width - 1, height: button.height - 1, ..button };
        canvas.fill(outline, palette.shadow);
        canvas.fill(outline.moved(1, 1), palette.shadow);
        if self.is_smiley_held {
            canvas.flat(button.inset(1), palette.face);
        } else {
            canvas.fill(button.inset(1), palette.face);
            canvas.raised(button.inset(1), 2);
        }
        let face = if self.is_smiley_held { Sprite::SMILING } else { self.face() };
        let inset = 5 + i32::from(self.is_smiley_held);
        canvas.sprite(face, button.corner().moved(inset, inset), Colour::BLACK);
    }

    fn face(&self) -> Sprite {
        match self.outcome {
            Some(Outcome::Won) => Sprite::SUNGLASSES,
            Some(Outcome::Lost) => Sprite::DEAD,
            None if self.is_anxious => Sprite::ANXIOUS,
            None => Sprite::SMILING,
        }
    }

    fn draw_field(&self, canvas: &mut Canvas) {
        let layout = self.layout;
        let risks = self.risks();
        let mut looks = Grid::from_fn(layout.board(), |cell| Look {
            tile: self.tiles[cell],
            is_pressed: false,
            is_muted: self.opened.as_ref().is_some_and(|view| view.is_covered(cell)),
            risk: risks[cell],
            note: None,
            group: None,
        });
        for &cell in &self.pressed {
            looks[cell].is_pressed = true;
        }
        for &(cell, note) in &self.notes {
            let look = &mut looks[cell];
            if !note.is_overlay() {
                look.note = Some(note);
            }
            // A tile that is in an orange group and another takes the other's colour.
            if let Note::Group(hue, _) = note
                && (hue != Hue::Orange || look.group.is_none())
            {
                look.group = Some(hue);
            }
        }
        let shown = layout.board().cells().filter(|&cell| layout.shows(cell));
        canvas.stamp(shown.map(|cell| (layout.tile(cell), looks[cell])), Look::draw);
        groups::draw(canvas, layout, &self.notes);
    }

    /// What the map says of each tile, if it is on.
    fn risks(&self) -> Grid<Option<Risk>> {
        let board = self.layout.board();
        let Some(odds) = self.map else { return Grid::filled(board, None) };
        let tile = |cell| self.tiles[cell];
        let is_interior_bare = quiet_risk(odds, tile, board).is_some();
        let is_quiet = self
            .notes
            .iter()
            .any(|(_, note)| matches!(note, Note::Safe | Note::Mine) || note.is_overlay());
        Grid::from_fn(board, |cell| {
            if is_interior_bare && !touches_number(cell, tile, board) {
                return None;
            }
            let risk = Risk::of(odds, cell)?;
            Some(if is_quiet { risk.quiet() } else { risk })
        })
    }

    fn draw_cursor(&self, canvas: &mut Canvas) {
        let Some(cell) = self.cursor else { return };
        if !self.layout.shows(cell) {
            return;
        }
        let frame = self.layout.tile(cell).inset(-1);
        let colour = canvas.palette.cursor;
        if !self.notes.iter().any(|&(_, note)| note.is_overlay()) {
            return canvas.border(frame, 2, colour);
        }
        // A whole frame would be taken for the outline of a group.
        const CORNER: i32 = 4;
        for x in [frame.x, frame.right() - CORNER] {
            for y in [frame.y, frame.bottom() - CORNER] {
                canvas.fill(Rect::new(x, y, CORNER, CORNER), colour);
            }
        }
    }
}

fn touches_number(cell: Cell, tile: impl Fn(Cell) -> Tile, board: Board) -> bool {
    board.neighbours(cell).any(|near| matches!(tile(near), Tile::Number(_)))
}

/// The one risk of all tiles that touch no number, which the map leaves bare; `None` if it marks
/// them.
pub(super) fn quiet_risk(odds: &Odds, tile: impl Fn(Cell) -> Tile, board: Board) -> Option<f64> {
    let mut interior = board.cells().filter(|&cell| !touches_number(cell, &tile, board));
    interior.find_map(|cell| odds.probability(cell)).filter(|&risk| risk > 0.0 && risk < 1.0)
}

fn draw_curtain(canvas: &mut Canvas, field: Rect, language: Language) {
    canvas.fill(field, canvas.palette.face);
    let word = language.paused();
    let fits = Weight::Bold.width(&word) < field.width;
    let (label, weight) = if fits { (&word[..], Weight::Bold) } else { ("‖", Weight::Plain) };
    canvas.label(field, label, Align::Centre, weight, canvas.palette.text);
}
