//! The whole program as a state machine: events in, effects and pixels out.
//!
//! It has no clock, disk or thread. Time arrives with each event; thinking and saving leave as
//! effects and come back as events. So a test can play a whole game with no display.

mod command;
mod context;
mod dialog;
mod event;
mod four;
mod help;
mod input;
mod jobs;
mod launch;
mod menus;
mod message;
mod mines;
mod screen;
mod sizing;

pub(crate) use event::{Effect, Event, Millis};
pub(crate) use jobs::Job;
pub(crate) use launch::{Launch, Monitor, Start, Surroundings};

use crate::render::{Canvas, Frame, Size};
use crate::store::{Memory, Reply, Setting};
use crate::ui::{self, Layout, Menu, MenuBar};
use command::Command;
use context::Context;
use dialog::Dialog;
use four::ConnectFour;
use mines::Minesweeper;
use screen::Screen;
use sizing::Sizing;

pub(crate) struct App {
    context: Context,
    mines: Minesweeper,
    four: ConnectFour,
    shows_four: bool,
    menu_bar: MenuBar,
    /// Only the last is shown; the others wait beneath it.
    dialogs: Vec<Box<dyn Dialog>>,
    sizing: Sizing,
    echo: input::Echo,
}

impl App {
    /// The effects of starting come with the first event.
    pub(crate) fn new(launch: Launch, memory: Memory, surroundings: Surroundings) -> Self {
        let mut context = Context::new(memory.settings, &launch, &surroundings);
        memory.troubles.iter().for_each(|trouble| context.report(trouble));
        let mut app = Self {
            shows_four: launch.shows_four,
            sizing: Sizing::new(surroundings.monitor, launch.scale),
            mines: Minesweeper::new(launch, memory.saved_game, &mut context),
            four: ConnectFour::new(),
            context,
            menu_bar: MenuBar::default(),
            dialogs: Vec::new(),
            echo: input::Echo::default(),
        };
        app.settle();
        app
    }

    pub(crate) fn update(&mut self, now: Millis, event: Event) -> Vec<Effect> {
        self.context.advance_to(now);
        // Most movements of the mouse change nothing; whoever they do concern says so.
        if !matches!(event, Event::Mouse(ui::Mouse { gesture: ui::Gesture::Move, .. })) {
            self.context.redraw();
        }
        match event {
            Event::Key(keystroke) => self.key(keystroke),
            Event::Mouse(mouse) => self.mouse(mouse),
            Event::Resized(size) => self.sizing.window = size,
            Event::FocusLost => self.let_go(),
            Event::Minimised => self.mines.pause(),
            Event::Tick => self.tick(),
            Event::Close => self.run(Command::Exit),
            Event::Answer(answer) => self.answer(answer),
            Event::Stored(Reply::Trouble(trouble)) => self.context.report(&trouble),
            Event::Stored(reply) => self.mines.receive(reply, &mut self.context),
        }
        self.settle();
        self.context.take_effects()
    }

    fn run(&mut self, command: Command) {
        self.let_go();
        // A dialog can stay while its language or size changes.
        if !matches!(command, Command::Set(_)) {
            self.dismiss_dialogs();
        }
        match command {
            Command::Mines(command) => self.mines.run(command, &mut self.context),
            Command::Four(command) => self.four.run(command, &mut self.context),
            Command::SwitchGame => {
                self.four.stop_rating();
                self.shows_four = !self.shows_four;
            }
            Command::Set(setting) => {
                if matches!(setting, Setting::Zoom(_)) {
                    self.sizing.forget_exact_scale();
                }
                self.context.remember(setting);
            }
            Command::Help => {
                let help = help::Help::new(
                    self.screen().help(self.context.language()),
                    &self.menus(),
                    &self.context,
                );
                self.context.open(help);
            }
            Command::About => self.context.open(message::Message::about(self.context.language())),
            Command::Exit => {
                self.mines.keep(&mut self.context);
                self.context.quit();
            }
        }
    }

    fn tick(&mut self) {
        match self.shows_four {
            true => self.four.tick(&mut self.context),
            false => self.mines.tick(&mut self.context),
        }
    }

    fn answer(&mut self, answer: jobs::Answer) {
        match answer.finding {
            jobs::Finding::Mines(finding) => {
                self.mines.answer(answer.job, finding, &mut self.context)
            }
            jobs::Finding::Four(finding) => {
                self.four.answer(answer.job, finding, &mut self.context)
            }
        }
    }

    /// Brings what follows from the state in line with it, whatever the event was.
    fn settle(&mut self) {
        if !self.shows_four {
            self.mines.offer_levels_once(&mut self.context);
        }
        let opened = self.context.take_dialogs();
        if !opened.is_empty() {
            self.let_go();
            self.dialogs.extend(opened);
        }
        let is_in_sight = !self.shows_four && self.dialogs.is_empty();
        self.mines.set_in_sight(is_in_sight, self.context.now());
        self.sizing.follow(self.screen().size(), self.context.settings().zoom);
    }

    fn dismiss_dialogs(&mut self) {
        while let Some(mut dialog) = self.dialogs.pop() {
            dialog.dismiss(&mut self.context);
        }
    }

    fn screen(&self) -> &dyn Screen {
        if self.shows_four { self.four.screen() } else { self.mines.screen() }
    }

    fn layout(&self) -> Layout {
        self.sizing.layout(self.screen().size())
    }

    fn menus(&self) -> Vec<Menu<Command>> {
        menus::all(self.screen(), &self.sizing, &self.context)
    }

    pub(crate) fn title(&self) -> String {
        self.screen().title(self.context.language())
    }

    /// The size that the window should have, if that has changed since the last call.
    pub(crate) fn take_resize(&mut self) -> Option<Size> {
        self.sizing.take_request()
    }

    /// The size that the window is taken to have.
    pub(crate) fn size(&self) -> Size {
        self.sizing.window
    }

    pub(crate) fn least_size(&self) -> Size {
        ui::Scales::LEAST.window(self.screen().size())
    }

    /// When the next [`Event::Tick`] is due; `None` while nothing moves by itself.
    pub(crate) fn next_tick(&self) -> Option<Millis> {
        self.screen().next_tick(self.context.now())
    }

    /// Whether the picture has changed since the last call.
    pub(crate) fn take_redraw(&mut self) -> bool {
        self.context.take_redraw()
    }

    pub(crate) fn draw(&self, frame: &mut Frame) {
        let (context, layout, screen) = (&self.context, self.layout(), self.screen());
        frame.resize(self.size());
        let mut canvas = Canvas::new(frame, context.settings().theme.palette());
        let stage = layout.stage.to_window(screen.size().bounds());
        canvas.fill_around(self.size().bounds(), stage, canvas.palette.face);
        screen.draw_stage(&mut canvas.through(layout.stage), context);

        let canvas = &mut canvas.through(layout.chrome);
        screen.draw_strip(canvas, &layout, context);
        let message = context.notice().map_or_else(|| screen.message(context), str::to_owned);
        ui::draw_message(canvas, &layout, &message);
        if let Some(dialog) = self.dialogs.last() {
            dialog.draw(canvas, &layout, context);
        }
        self.menu_bar.draw(canvas, &self.menus(), layout.room, context.language());
    }
}

#[cfg(test)]
mod tests;
