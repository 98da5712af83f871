//! The app's state: a stack of screens for each game, and the menus and dialogs over them.

use std::any::Any;

use super::context::Context;
use super::double_click::DoubleClickGuard;
use super::event::Millis;
use super::files::Collector;
use super::grader::Grader;
use super::help::{Help, Topics};
use super::launch::{Launch, Surroundings};
use super::layer::{Address, Layer};
use super::pasting::FieldPasting;
use super::request::{Answer, Content, Delivery};
use super::screen::{AnyScreen, Change, Command, Dialog, Reaction};
use super::sizing::Sizing;
use super::stack::Stack;
use super::{four, menus, mines};
use crate::document::Document;
use crate::language::Language;
use crate::mines::formats::shared::{self, SharedBoard};
use crate::render::{Canvas, Frame, Size};
use crate::store::{PastGame, Recalled, Setting};
use crate::ui::{self, ButtonRow, Layout, Menu, MenuBar};

pub(crate) struct App {
    pub(super) context: Context,
    pub(super) shown: Stack,
    /// The other game, which waits as it is.
    pub(super) hidden: Stack,
    pub(super) menu_bar: MenuBar,
    pub(super) button_row: ButtonRow,
    /// Only the last is shown; the others wait beneath it.
    pub(super) dialogs: Vec<Layer<dyn Dialog>>,
    pub(super) sizing: Sizing,
    grader: Layer<Grader>,
    collector: Layer<Collector>,
    pub(super) pasting: Layer<FieldPasting>,
    has_quit: bool,
    pub(super) double_click: DoubleClickGuard,
}

impl App {
    /// The effects of starting come with the first event.
    pub(crate) fn new(launch: Launch, recalled: Recalled, surroundings: Surroundings) -> Self {
        let sizing = Sizing::new(surroundings.monitor, launch.scale);
        let mut context =
            Context::new(recalled.settings, &launch, &surroundings, sizing.largest_stage());
        context.days_boards = recalled.days_boards;
        for trouble in recalled.troubles {
            context.notices.add_trouble(trouble);
        }
        let shows_four = launch.shows_four;
        let document = launch.document.clone();
        let mut app = Self {
            shown: Stack::new(&mut context, |context| {
                mines::Play::new(launch, recalled.saved_game, context)
            }),
            hidden: Stack::new(&mut context, |_| four::Title::new(recalled.saved_four)),
            grader: Layer::open(&mut context, |_| Box::default()),
            collector: Layer::open(&mut context, |_| Box::default()),
            pasting: Layer::open(&mut context, |_| Box::default()),
            context,
            has_quit: false,
            menu_bar: MenuBar::default(),
            button_row: ButtonRow::default(),
            dialogs: Vec::new(),
            sizing,
            double_click: DoubleClickGuard::default(),
        };
        app.run(shows_four.then_some(Command::SwitchGame));
        app.run(document.map(Command::from));
        app.settle();
        app
    }

    /// Carries out a command, and each that follows from it.
    pub(super) fn run(&mut self, mut next: Option<Command>) {
        while let Some(command) = next.take() {
            let context = &mut self.context;
            context.redraw();
            match command {
                Command::Screen(command) => {
                    if !self.shown.takes(&*command) && self.hidden.takes(&*command) {
                        std::mem::swap(&mut self.shown, &mut self.hidden);
                        // A game that waited to be resumed is taken up before anything replaces it.
                        if let Some(Command::Open(open)) = self.shown.update(context) {
                            self.shown.push(open, context);
                        }
                    }
                    next = self.shown.run(command, context);
                }
                Command::Open(open) => self.shown.push(open, context),
                Command::Dialog(open) => {
                    self.dialogs.push(Layer::open(context, open));
                    self.let_go();
                }
                Command::Show(document) => next = Some(showing(*document)),
                Command::Back => self.shown.pop(context),
                Command::SwitchGame => std::mem::swap(&mut self.shown, &mut self.hidden),
                Command::Set(setting) => {
                    if matches!(setting, Setting::Zoom(_)) {
                        self.sizing.forget_exact_scale();
                    }
                    context.remember(setting);
                    self.renew_help();
                }
                Command::Help => {
                    let help = Help::new(self.help_topics());
                    next = Some(Command::dialog(|_| help));
                }
                Command::Exit => {
                    self.dismiss_dialogs();
                    self.tell(Change::Quitting);
                    self.has_quit = true;
                }
            }
        }
    }

    fn help_topics(&self) -> Topics {
        let language = self.context.language();
        Topics::new(self.screen().help(language), &self.menus(), language)
    }

    /// An open help follows the language and the menus.
    fn renew_help(&mut self) {
        for index in 0..self.dialogs.len() {
            let topics = self.help_topics();
            let form = self.dialogs[index].enter(&mut self.context).form();
            if let Some(help) = form.downcast_mut::<Help>() {
                help.replace_topics(topics);
            }
        }
    }

    pub(super) fn receive(&mut self, answer: Answer) {
        let asker = answer.asker;
        match answer.accept() {
            Some(Content::Part(delivery) | Content::Last(delivery)) => {
                self.deliver(asker, delivery)
            }
            Some(Content::Failure) => self.context.say(Language::work_failed),
            None => {}
        }
    }

    fn deliver(&mut self, asker: Address, delivery: Delivery) {
        let context = &mut self.context;
        if let Some(index) = self.dialogs.iter().position(|dialog| dialog.address() == asker) {
            let command = delivery(self.dialogs[index].enter(context).form(), context);
            if command.is_some() {
                self.dialogs.remove(index);
                self.run(command);
            }
        } else if self.grader.address() == asker {
            delivery(self.grader.enter(context), context);
        } else if self.collector.address() == asker {
            delivery(self.collector.enter(context), context);
        } else if self.pasting.address() == asker {
            let pasting = self.pasting.enter(context);
            delivery(pasting, context);
            if let Some((address, text)) = pasting.take_arrived() {
                self.paste_into(address, &text);
            }
        } else if self.shown.has(asker) {
            self.shown.deliver(asker, delivery, context);
        } else {
            self.hidden.deliver(asker, delivery, context);
        }
    }

    pub(super) fn react(&mut self, reaction: Reaction) {
        if let Reaction::Close(command) = reaction {
            self.dialogs.pop();
            self.run(command);
        }
    }

    /// Brings what follows from the state in line with it, whatever the event was.
    pub(super) fn settle(&mut self) {
        while let Some(command) = self.shown.update(&mut self.context) {
            self.run(Some(command));
        }
        if (self.screen() as &dyn Any).is::<mines::Analysis>() {
            self.tell(Change::AnalysisShown);
        }
        self.shown.set_in_sight(self.dialogs.is_empty(), &mut self.context);
        self.hidden.set_in_sight(false, &mut self.context);
        if !self.grader.is_busy() && self.context.take_wish_for_grading() {
            self.grader.enter(&mut self.context).start(&mut self.context);
        }
        if !self.collector.is_busy() && self.context.take_wish_for_new_replays() {
            self.collector.enter(&mut self.context).start(&mut self.context);
        }
        if self.context.settings().tile_size.is_some() {
            self.sizing.forget_exact_scale();
        }
        self.sizing.follow(self.screen().size(), self.screen().zoom(&self.context));
    }

    pub(super) fn tell(&mut self, change: Change) {
        self.shown.tell(change, &mut self.context);
        self.hidden.tell(change, &mut self.context);
    }

    /// Forgets the buttons that are down, whose release may never arrive.
    pub(super) fn let_go(&mut self) {
        self.menu_bar.close();
        self.let_go_below_menus();
    }

    pub(super) fn let_go_below_menus(&mut self) {
        for dialog in &mut self.dialogs {
            dialog.enter(&mut self.context).let_go();
        }
        self.button_row.let_go();
        self.tell(Change::LetGo);
    }

    pub(super) fn dismiss_dialogs(&mut self) {
        while let Some(mut dialog) = self.dialogs.pop() {
            dialog.enter(&mut self.context).dismiss(&mut self.context);
        }
    }

    pub(super) fn screen(&self) -> &dyn AnyScreen {
        self.shown.top()
    }

    pub(super) fn layout(&self) -> Layout {
        let buttons = self.screen().next_steps(&self.context);
        self.sizing.layout(self.screen().size()).with_buttons(ButtonRow::width(&buttons))
    }

    pub(super) fn menus(&self) -> Vec<Menu<Command>> {
        let language = self.context.language();
        // Either game's screens can lie on either stack, so only its first tells whose it is.
        let is_mines_hidden = self.hidden.find::<mines::Play>().is_some();
        let other_game =
            if is_mines_hidden { language.minesweeper() } else { language.connect_four() };
        menus::all(self.screen(), other_game, &self.sizing, &self.context)
    }

    /// Whether the window is to close, once the effects so far are carried out.
    pub(crate) fn has_quit(&self) -> bool {
        self.has_quit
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

    /// When the next tick is due; `None` while nothing moves by itself.
    pub(crate) fn next_tick(&self) -> Option<Millis> {
        let due = [self.screen().next_tick(self.context.now()), self.context.end_of_hold()];
        due.into_iter().flatten().min()
    }

    /// Whether the picture has changed since the last call.
    pub(crate) fn take_redraw(&mut self) -> bool {
        self.context.take_redraw()
    }

    pub(crate) fn draw(&self, frame: &mut Frame) {
        let context = &self.context;
        let layout = self.layout();
        let screen = self.screen();
        frame.resize(self.size());
        let mut canvas = Canvas::new(frame, context.settings().theme.palette());
        let stage = layout.stage.to_window(screen.size().bounds());
        canvas.fill_around(self.size().bounds(), stage, canvas.palette.face);
        screen.draw_stage(&mut canvas.through(layout.stage), context);

        let canvas = &mut canvas.through(layout.chrome);
        screen.draw_strip(canvas, &layout, context);
        self.button_row.draw(canvas, &screen.next_steps(context), &layout);
        let message = match context.notices.first() {
            Some(notice) => notice.text(context.language()),
            None => screen.message(context),
        };
        ui::draw_message(canvas, &layout, &message);
        if let Some(dialog) = self.dialogs.last() {
            dialog.draw(canvas, &layout, context);
        }
        self.menu_bar.draw(canvas, &self.menus(), &layout, context.language());
    }
}

fn showing(document: Document) -> Command {
    match document {
        Document::Replay(PastGame::Mines(game)) => Command::open(|context| {
            mines::Viewer::new(game.recording, mines::Purpose::Review, context)
        }),
        Document::Replay(PastGame::Four(game)) => {
            Command::open(|context| four::Viewer::new(game, context))
        }
        Document::Set { first, games } => Command::open(move |context| {
            context.say(move |language| language.first_of_set(games));
            mines::Viewer::new(first, mines::Purpose::Review, context)
        }),
        Document::Layout(field) => mines::PlayCommand::Given(field).into(),
        Document::Shared(shared @ SharedBoard::Position { .. }) => {
            Command::open(|context| mines::Analysis::new(shared, context))
        }
        Document::Shared(SharedBoard::Layout { field, opened }) if opened.is_empty() => {
            mines::PlayCommand::Given(field).into()
        }
        Document::Shared(SharedBoard::Layout { field, opened }) => {
            mines::PlayCommand::Continue(Box::new(shared::beginning(field, &opened))).into()
        }
        Document::Picture(reading) => {
            Command::open(|context| mines::Analysis::new(*reading, context))
        }
        Document::Sketch(sketch) => Command::open(|context| mines::Analysis::new(sketch, context)),
    }
}
