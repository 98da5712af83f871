//! A board as the player handles it: the part that is in sight, the keyboard's cursor and the
//! mouse. Every Minesweeper screen has one. It holds no tiles, and leaves to the screen what a hit
//! on one means.

mod mouse;

use super::scene::{BoardLayout, Scene};
use crate::app::context::Context;
use crate::app::event::Millis;
use crate::app::stopwatch::Stopwatch;
use crate::mines::{Board, Cell, Click, Game, Position, View};
use crate::render::Size;
use crate::store::Controls;
use crate::ui::{Key, Keystroke, Layout, Mouse};
use mouse::BoardMouse;
pub(in crate::app) use mouse::Hit;
pub(super) use mouse::pointer_action;

pub(super) struct BoardView {
    layout: BoardLayout,
    mouse: BoardMouse,
    cursor: Cell,
    shows_cursor: bool,
    pointed: Option<Cell>,
    /// The classic ones, unless the screen gives it the player's.
    controls: Controls,
}

impl BoardView {
    pub(super) fn new(board: Board, context: &Context) -> Self {
        let tile = context.settings().drawn_tile();
        Self::with_layout(BoardLayout::new(board, tile, context.largest_stage))
    }

    /// For one that is not framed: takes on the tile size that is now set.
    pub(super) fn follow_settings(&mut self, context: &Context) {
        let tile = context.settings().drawn_tile();
        if tile != self.layout.tile_size() {
            self.layout = BoardLayout::new(self.layout.board(), tile, context.largest_stage);
        }
    }

    /// The same for one that shares the stage, and may take only so much of it.
    pub(super) fn keep_within(&mut self, room: Size, context: &Context) {
        let layout = BoardLayout::new(self.layout.board(), context.settings().drawn_tile(), room);
        if layout.field() != self.layout.field() {
            self.layout = layout;
        }
    }

    pub(super) fn set_controls(&mut self, controls: Controls) {
        self.controls = controls;
    }

    /// In a frame for so many tiles, whatever the size of the board.
    pub(super) fn framed(board: Board, room: Size) -> Self {
        Self::with_layout(BoardLayout::framed(board, room))
    }

    fn with_layout(layout: BoardLayout) -> Self {
        Self {
            layout,
            mouse: BoardMouse::default(),
            cursor: Cell::new(0, 0),
            shows_cursor: false,
            pointed: None,
            controls: Controls::default(),
        }
    }

    /// The cursor stays as near to its place as the new board allows.
    pub(super) fn change_board(&mut self, board: Board, context: &Context) {
        if board == self.layout.board() {
            return;
        }
        let x = self.cursor.x().min(board.width() - 1);
        let y = self.cursor.y().min(board.height() - 1);
        *self = Self {
            cursor: Cell::new(x, y),
            shows_cursor: self.shows_cursor,
            ..Self::new(board, context)
        };
    }

    pub(super) fn layout(&self) -> BoardLayout {
        self.layout
    }

    pub(super) fn scroll_to(&mut self, cell: Cell) {
        self.layout.show(cell);
    }

    /// Scrolls to the middle of these cells, and puts the cursor on the first.
    pub(super) fn centre_on(&mut self, mut cells: impl Iterator<Item = Cell>) {
        let Some(start) = cells.next() else { return };
        let mut first = start;
        let mut last = start;
        for cell in cells {
            first = Cell::new(first.x().min(cell.x()), first.y().min(cell.y()));
            last = Cell::new(last.x().max(cell.x()), last.y().max(cell.y()));
        }
        self.cursor = start;
        self.layout.centre_between(first, last);
    }

    pub(super) fn cursor(&self) -> Cell {
        self.cursor
    }

    /// Neither shows the cursor nor scrolls.
    pub(super) fn set_cursor(&mut self, cell: Cell) {
        self.cursor = cell;
    }

    /// Makes the cursor visible and scrolls to it. The next click on a tile hides it again.
    pub(super) fn show_cursor(&mut self) {
        self.shows_cursor = true;
        self.layout.show(self.cursor);
    }

    /// It stops at the edge of the board.
    pub(super) fn move_cursor(&mut self, right: i8, down: i8) {
        let x = self.cursor.x().wrapping_add_signed(right);
        let y = self.cursor.y().wrapping_add_signed(down);
        if self.layout.board().contains(Cell::new(x, y)) {
            self.cursor = Cell::new(x, y);
        }
        self.pointed = Some(self.cursor);
        self.show_cursor();
    }

    /// Whether Enter, Space and F act under the pointer. A cursor that is in sight comes first.
    pub(super) fn keys_follow_pointer(&self) -> bool {
        self.controls.keys_follow_pointer && !self.shows_cursor
    }

    pub(super) fn under_pointer(&self) -> Option<Cell> {
        self.mouse.cell()
    }

    /// The tile that the mouse or the cursor came to last. The map tells its exact risk.
    pub(super) fn pointed(&self) -> Option<Cell> {
        self.pointed
    }

    /// Leaves the status line to other news, until the mouse or the cursor comes to another tile.
    pub(super) fn forget_pointed(&mut self) {
        self.pointed = None;
    }

    /// The arrows move the cursor. Enter and Space are a left click on it, and F is a right click.
    pub(super) fn key(&mut self, keystroke: Keystroke) -> Option<Hit> {
        if let Some((right, down)) = keystroke.key.direction() {
            self.move_cursor(right, down);
        }
        let click = keystroke.shortcuts().find_map(|key| match key {
            Key::Enter | Key::SPACE => Some(Click::Left),
            Key::Char('f') => Some(Click::Right),
            _ => None,
        })?;
        if self.keys_follow_pointer() {
            return Some(Hit::Tile(click, self.under_pointer()?));
        }
        self.show_cursor();
        Some(Hit::Tile(click, self.cursor))
    }

    /// `mouse` is in the window's pixels. A bare movement is redrawn only while a button is held,
    /// or if the screen `shows_map` and so has something to say of the pointed tile.
    pub(super) fn mouse(
        &mut self,
        mouse: Mouse,
        layout: &Layout,
        view: &View,
        shows_map: bool,
        context: &mut Context,
    ) -> Option<Hit> {
        let before = self.mouse;
        self.layout.follow_wheel(mouse.gesture);
        let hit = self.mouse.follow(mouse.through(layout.stage), self.layout, view);
        if self.mouse.cell() != before.cell() {
            self.pointed = self.mouse.cell();
            if self.controls.keys_follow_pointer && std::mem::take(&mut self.shows_cursor) {
                context.redraw();
            }
        }
        if self.mouse != before && (self.mouse.is_holding() || shows_map) {
            context.redraw();
        }
        if let Some(Hit::Tile(_, cell)) = hit {
            self.cursor = cell;
            self.shows_cursor = false;
        }
        hit
    }

    /// When the clock of a game next shows something else.
    pub(super) fn next_reading(&self, clock: Stopwatch, now: Millis) -> Option<Millis> {
        if self.controls.shows_tenths { clock.next_tenth(now) } else { clock.next_second(now) }
    }

    pub(super) fn holds_tiles(&self) -> bool {
        self.mouse.holds_tiles()
    }

    /// Forgets the buttons that are down.
    pub(super) fn let_go(&mut self) {
        self.mouse.let_go();
    }

    /// A position with the cursor on it, whose tiles give way under the mouse.
    pub(super) fn scene<'a>(&self, position: &Position) -> Scene<'a> {
        let scene = Scene::of_tiles(self.layout, |cell| position.tile(cell));
        self.with_input(scene, position)
    }

    /// The same for a game whose clock shows `millis`.
    pub(super) fn game_scene<'a>(&self, game: &Game, millis: Millis) -> Scene<'a> {
        let mut scene = Scene::of_game(game, self.layout, millis);
        scene.tenths = self.controls.shows_tenths.then_some(millis / 100);
        self.with_input(scene, &Position::of(game))
    }

    fn with_input<'a>(&self, mut scene: Scene<'a>, position: &Position) -> Scene<'a> {
        scene.is_smiley_held = self.mouse.holds_smiley();
        if scene.outcome.is_none() {
            scene.pressed = self.mouse.pressed(position, self.controls.left_click_chords);
            scene.cursor = self.shows_cursor.then_some(self.cursor);
        }
        scene
    }
}
