//! Who gets an event. Keys and clicks go to an open menu, then a dialog, then the buttons under
//! the message, then the screen.

use super::double_click::Surface;
use super::event::{Effect, Event, Millis};
use super::layer::Address;
use super::screen::{Change, Command, Reaction};
use super::shell::App;
use crate::ui::{Gesture, Key, Keystroke, Layout, Menu, Mouse};

impl App {
    pub(crate) fn update(&mut self, now: Millis, event: Event) -> Vec<Effect> {
        self.context.advance_to(now);
        // Most movements of the mouse change nothing; whoever they do concern says so.
        if !matches!(event, Event::Mouse(Mouse { gesture: Gesture::Move, .. }) | Event::Date(_)) {
            self.context.redraw();
        }
        match event {
            Event::Key(keystroke) => self.key(keystroke),
            Event::Mouse(mouse) => self.mouse(mouse),
            Event::Resized(size) => self.sizing.take_size(size),
            Event::Monitor(monitor) => self.sizing.monitor = monitor,
            Event::FocusLost => self.let_go(),
            Event::Minimised => self.tell(Change::Minimised),
            Event::Tick => {}
            Event::Close => self.run(Some(Command::Exit)),
            Event::Answer(answer) => self.receive(answer),
            Event::Date(date) => self.context.set_date(date),
            Event::Trouble(trouble) => self.context.notices.add_trouble(trouble),
            Event::CaughtUp => {
                self.context.notices.add_all_saved();
                self.context.ask_for_grading();
                self.tell(Change::CaughtUp);
            }
        }
        self.settle();
        self.double_click.follow_surface(self.surface(), self.context.take_content_replaced());
        self.context.take_effects()
    }

    /// Whether keys are text, not commands.
    pub(crate) fn is_typing(&self) -> bool {
        self.dialogs.last().is_some_and(|dialog| dialog.takes_text())
    }

    pub(super) fn paste_into(&mut self, address: Address, text: &str) {
        let layout = self.layout();
        if let Some(dialog) = self.dialogs.iter_mut().find(|dialog| dialog.address() == address) {
            dialog.enter(&mut self.context).paste(text, &layout, &self.context);
        }
    }

    fn key(&mut self, keystroke: Keystroke) {
        let is_typing = self.is_typing();
        if keystroke.is_repeat
            && !(keystroke.key.steps() || is_typing && keystroke.key.edits_text())
        {
            return;
        }
        self.double_click.follow_key();
        self.touch();
        let menus = self.menus();
        let layout = self.layout();
        if self.menu_bar.takes_key(keystroke.key) {
            self.let_go_below_menus();
            let chosen = self.menu_bar.key(menus, keystroke.key);
            return self.obey(chosen);
        }
        self.menu_bar.close();
        if let Some(dialog) = self.dialogs.last_mut() {
            if is_typing && keystroke.key == Key::Ctrl('v') {
                return self
                    .pasting
                    .enter(&mut self.context)
                    .ask_for(dialog.address(), &mut self.context);
            }
            match dialog.enter(&mut self.context).key(keystroke, &layout, &mut self.context) {
                Reaction::Ignored => {}
                reaction => return self.react(reaction),
            }
        }
        let command = match Menu::shortcut(menus, keystroke) {
            Some(item) => item.is_enabled.then_some(item.command),
            None if self.dialogs.is_empty() => {
                self.shown.enter_top(&mut self.context).key(keystroke, &mut self.context)
            }
            None => None,
        };
        self.obey(command);
    }

    /// A command from a key or a menu ends whatever the mouse and the dialogs were in.
    fn obey(&mut self, command: Option<Command>) {
        let Some(command) = command else { return };
        self.let_go();
        // A dialog can stay while its language or size changes.
        if !matches!(command, Command::Set(_)) {
            self.dismiss_dialogs();
        }
        self.run(Some(command));
    }

    /// A notice counts as read once the player turns to the game again.
    fn touch(&mut self) {
        if self.dialogs.is_empty() && !self.menu_bar.is_open() {
            self.context.notices.dismiss_first();
        }
        self.tell(Change::Touched);
    }

    fn mouse(&mut self, mouse: Mouse) {
        let now = self.context.now();
        // The menu bar stays where it is, so every click on it counts.
        let layout = self.layout();
        let is_for_menus = self.menu_bar.takes_mouse(mouse.through(layout.chrome), &layout);
        if !is_for_menus && self.double_click.swallows(mouse, now) {
            return;
        }
        self.double_click.follow_mouse(mouse, now);
        self.route_mouse(mouse);
    }

    fn surface(&self) -> Surface {
        Surface {
            layer: self.dialogs.last().map_or(self.shown.top_address(), |dialog| dialog.address()),
            has_open_menu: self.menu_bar.is_open(),
            is_board_hidden: self.screen().hides_board(),
        }
    }

    fn route_mouse(&mut self, mouse: Mouse) {
        let layout = self.layout();
        let language = self.context.language();
        let on_chrome = mouse.through(layout.chrome);
        if mouse.is_press() {
            self.touch();
        }
        if self.menu_bar.takes_mouse(on_chrome, &layout) {
            self.context.redraw();
            self.let_go_below_menus();
            self.tell(Change::MouseOnMenus);
            let chosen = self.menu_bar.mouse(self.menus(), &layout, language, on_chrome);
            return self.obey(chosen);
        }
        let is_wanted = self.screen().takes_press_past_dialog(mouse.through(layout.stage).at);
        if let Some(dialog) = self.dialogs.last_mut() {
            let is_outside =
                mouse.is_press() && !dialog.covers(on_chrome.at, &layout, &self.context);
            if !(is_outside && is_wanted) {
                let reaction =
                    dialog.enter(&mut self.context).mouse(on_chrome, &layout, &mut self.context);
                return self.react(reaction);
            }
            self.dismiss_dialogs();
        }
        if self.button_row.takes_mouse(on_chrome, &layout) {
            return self.mouse_on_buttons(on_chrome, &layout);
        }
        let command =
            self.shown.enter_top(&mut self.context).mouse(mouse, &layout, &mut self.context);
        self.run(command);
    }

    fn mouse_on_buttons(&mut self, mouse: Mouse, layout: &Layout) {
        self.context.redraw();
        self.tell(Change::LetGo);
        let items = self.screen().next_steps(&self.context);
        let chosen = self.button_row.mouse(items, layout, mouse);
        self.obey(chosen);
    }
}
