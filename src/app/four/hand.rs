//! The column that a player aims at, by mouse or by keys.

use super::board;
use super::command::HandCommand;
use crate::app::context::Context;
use crate::app::screen::Command;
use crate::four::{COLUMNS, Column};
use crate::language::Language;
use crate::ui::Key::{self, Char};
use crate::ui::{Hold, Item, Layout, Menu, Mouse};

static COLUMN_KEYS: [Key; COLUMNS] =
    [Char('1'), Char('2'), Char('3'), Char('4'), Char('5'), Char('6'), Char('7')];

#[derive(Clone, Copy)]
pub(super) struct Hand {
    pub(super) aimed: Column,
    pub(super) hold: Hold<()>,
}

impl Hand {
    pub(super) fn new() -> Self {
        Self {
            aimed: Column::new(COLUMNS / 2).expect("the middle is on the board"),
            hold: Hold::default(),
        }
    }

    /// Returns the column to drop a disc into, unless the command only aims.
    pub(super) fn run(&mut self, command: HandCommand) -> Option<Column> {
        match command {
            HandCommand::Aim(right) => {
                self.aimed = Column::new(self.aimed.index().wrapping_add_signed(right))?;
                return None;
            }
            HandCommand::Drop(column) => self.aimed = column,
            HandCommand::DropAimed => {}
        }
        Some(self.aimed)
    }

    pub(super) fn key(key: Key) -> Option<HandCommand> {
        key.direction().map(|(right, _)| HandCommand::Aim(right.into()))
    }

    pub(super) fn mouse(
        &mut self,
        mouse: Mouse,
        layout: &Layout,
        context: &mut Context,
    ) -> Option<HandCommand> {
        let pointed = board::column_at(mouse.through(layout.stage).at);
        if let Some(column) = pointed
            && column != self.aimed
        {
            self.aimed = column;
            context.redraw();
        }
        self.hold.follow(mouse.gesture, pointed.map(|_| ())).map(|()| HandCommand::DropAimed)
    }

    pub(super) fn menu<C: Into<Command>>(
        wrap: fn(HandCommand) -> C,
        is_live: bool,
        language: Language,
    ) -> Menu<Command> {
        let item =
            |label, command, keys| Item::new(label, wrap(command)).keys(keys).enabled(is_live);
        let column = |column: Column| {
            let key = std::slice::from_ref(&COLUMN_KEYS[column.index()]);
            item(language.column(column), HandCommand::Drop(column), key)
        };
        Menu::new(language.move_menu(), 'm')
            .group([item(language.drop_disc(), HandCommand::DropAimed, &[Key::Enter, Key::SPACE])])
            .group(Column::all().map(column))
    }
}
