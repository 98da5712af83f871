//! Who gets a key or a click: an open menu, then a dialog, then the game.

use super::dialog::Reaction;
use super::{App, Command, Millis};
use crate::render::{Point, Size};
use crate::ui::{Key, Keystroke, Menu, Mouse};

const DOUBLE_CLICK_TIME: Millis = 350;
const DOUBLE_CLICK_REACH: i32 = 6;

/// The last click that uncovered the board. The second half of a double click must not land there.
#[derive(Default)]
pub(super) struct Echo {
    at: Point,
    until: Millis,
}

impl Echo {
    fn swallows(&self, mouse: Mouse, now: Millis) -> bool {
        mouse.is_press()
            && now < self.until
            && Size::default().at(self.at).inset(-DOUBLE_CLICK_REACH).contains(mouse.at)
    }
}

impl App {
    pub(super) fn key(&mut self, keystroke: Keystroke) {
        let (menus, layout) = (self.menus(), self.layout());
        self.pass_notice();
        let interrupted = self.mines.stop_auto_play();
        if self.menu_bar.takes_key(keystroke.key) {
            self.let_go_of_game();
            let chosen = self.menu_bar.key(&menus, keystroke.key);
            return self.run_if_any(chosen);
        }
        self.menu_bar.close();
        let reaction =
            self.dialogs.last_mut().map(|dialog| dialog.key(keystroke, &layout, &mut self.context));
        if let Some(reaction) = reaction.filter(|reaction| *reaction != Reaction::Ignored) {
            return self.react(reaction);
        }
        let command = match Menu::shortcut(&menus, keystroke) {
            Some(item) => item.is_enabled.then(|| item.command.clone()),
            None if self.dialogs.is_empty() => self.screen_key(keystroke.key),
            None => None,
        };
        // The key that stops auto-play must not start it again.
        self.run_if_any(command.filter(|command| Some(command) != interrupted.as_ref()));
    }

    /// A notice counts as read once the player turns to the game again.
    fn pass_notice(&mut self) {
        if self.dialogs.is_empty() && !self.menu_bar.is_open() {
            self.context.next_notice();
        }
    }

    fn run_if_any(&mut self, command: Option<Command>) {
        if let Some(command) = command {
            self.run(command);
        }
    }

    fn screen_key(&mut self, key: Key) -> Option<Command> {
        if self.shows_four { self.four.key(key, &self.context) } else { self.mines.key(key) }
    }

    pub(super) fn mouse(&mut self, mouse: Mouse) {
        let now = self.context.now();
        if self.echo.swallows(mouse, now) && !self.is_board_covered() {
            return;
        }
        let was_covered = self.is_board_covered();
        self.route_mouse(mouse);
        if was_covered && !self.is_board_covered() && !mouse.is_press() {
            self.echo = Echo { at: mouse.at, until: now + DOUBLE_CLICK_TIME };
        }
    }

    fn is_board_covered(&self) -> bool {
        self.menu_bar.is_open()
            || !self.dialogs.is_empty()
            || !self.shows_four && self.mines.is_paused()
    }

    fn route_mouse(&mut self, mouse: Mouse) {
        let (layout, language) = (self.layout(), self.context.language());
        let on_chrome = mouse.through(layout.chrome);
        let is_on_smiley =
            !self.shows_four && self.mines.is_on_smiley(mouse.through(layout.stage).at);
        if mouse.is_press() {
            self.pass_notice();
            // A click that stops auto-play was aimed at a board that has changed since.
            if self.mines.stop_auto_play().is_some()
                && !is_on_smiley
                && !self.menu_bar.takes_mouse(on_chrome)
            {
                return;
            }
        }
        if self.menu_bar.takes_mouse(on_chrome) {
            self.context.redraw();
            self.let_go_of_game();
            let chosen = self.menu_bar.mouse(&self.menus(), layout.room, language, on_chrome);
            return self.run_if_any(chosen);
        }
        if let Some(dialog) = self.dialogs.last_mut() {
            let is_outside =
                mouse.is_press() && !dialog.covers(on_chrome.at, &layout, &self.context);
            if !(is_outside && is_on_smiley) {
                let reaction = dialog.mouse(on_chrome, &layout, &mut self.context);
                return self.react(reaction);
            }
            self.dismiss_dialogs();
        }
        match self.shows_four {
            true => self.four.mouse(mouse, &layout, &mut self.context),
            false => self.mines.mouse(mouse, &layout, &mut self.context),
        }
    }

    fn react(&mut self, reaction: Reaction) {
        if let Reaction::Close(command) = reaction {
            self.dialogs.pop();
            // Those that wait beneath have not been seen yet.
            let waiting = std::mem::take(&mut self.dialogs);
            self.run_if_any(command);
            self.dialogs = waiting;
        }
    }

    /// Forgets the buttons that are down, whose release may never arrive.
    pub(super) fn let_go(&mut self) {
        self.menu_bar.close();
        self.let_go_of_game();
    }

    fn let_go_of_game(&mut self) {
        self.dialogs.iter_mut().for_each(|dialog| dialog.let_go());
        self.mines.let_go();
        self.four.let_go();
    }
}
