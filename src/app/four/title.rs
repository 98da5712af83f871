//! The title screen.

use super::board::{self, Disc, SIZE};
use super::command::TitleCommand;
use super::items;
use super::play::Play;
use super::players::{DISC_COLOURS, Mode, Seat, Setup};
use super::setup::SetupForm;
use crate::app::context::Context;
use crate::app::history;
use crate::app::screen::{Appearance, Change, Command, Page, Screen};
use crate::language::Language;
use crate::render::{Align, Canvas, LINE_HEIGHT, Point, Rect, Size, Weight};
use crate::store::{FourGame, Ticket};
use crate::ui::{self, Control, Focus, Item, Key, Keystroke, Layout, Menu, Mouse, Panel, Response};

const BANNER: Rect = Rect::new(9, 9, SIZE.width - 18, 150);
const BUTTONS: Rect = Rect::new(54, 190, SIZE.width - 108, 60);

pub(in crate::app) struct Title {
    /// Offered again.
    last_setup: Setup,
    /// The game that was in progress when the window closed.
    saved: Option<(Ticket, FourGame)>,
    focus: Focus<Mode>,
}

fn buttons(language: Language) -> Panel<Mode> {
    let button = |mode: Mode| [Control::button(mode.name(language), mode)];
    Panel::new().row(button(Mode::TwoPlayers)).row([]).row(button(Mode::SinglePlayer))
}

impl Title {
    pub(in crate::app) fn new(saved: Option<(Ticket, FourGame)>) -> Self {
        Self { last_setup: Setup::default(), saved, focus: Focus::new() }
    }

    fn play(&mut self, game: FourGame, ticket: Option<Ticket>) -> Command {
        self.last_setup = Setup::of(&game);
        Command::open(move |context| Play::new(&game, ticket, context))
    }
}

impl Screen for Title {
    type Command = TitleCommand;

    fn run(&mut self, command: TitleCommand, _: &mut Context) -> Option<Command> {
        match command {
            TitleCommand::Show => None,
            TitleCommand::SetUp(mode) => Some(SetupForm::command(mode, self.last_setup)),
            TitleCommand::Play(game) => Some(self.play(game, None)),
        }
    }

    fn update(&mut self, _: &mut Context) -> Option<Command> {
        let (ticket, game) = self.saved.take()?;
        Some(self.play(game, Some(ticket)))
    }

    fn key(&mut self, keystroke: Keystroke, context: &mut Context) -> Option<Command> {
        match self.focus.key(&buttons(context.language()), BUTTONS, keystroke) {
            Response::Used(mode) => Some(TitleCommand::SetUp(mode).into()),
            _ => None,
        }
    }

    fn mouse(&mut self, mouse: Mouse, layout: &Layout, context: &mut Context) -> Option<Command> {
        if self.focus.is_holding() {
            context.redraw();
        }
        let panel = buttons(context.language());
        let mode = self.focus.mouse(&panel, BUTTONS, mouse.through(layout.stage))?;
        Some(TitleCommand::SetUp(mode).into())
    }

    fn react_to(&mut self, change: Change, _: &mut Context) {
        if change == Change::LetGo {
            self.focus.let_go();
        }
    }
}

impl Appearance for Title {
    fn title(&self, language: Language) -> String {
        language.four_title()
    }

    fn size(&self) -> Size {
        board::SIZE
    }

    fn menus(&self, context: &Context) -> Vec<Menu<Command>> {
        let language = context.language();
        let set_up = |mode: Mode, keys| {
            Item::new(language.with_dialog(mode.name(language)), TitleCommand::SetUp(mode))
                .keys(keys)
        };
        let game = Menu::new(language.game_menu(), 'g')
            .group([
                set_up(Mode::TwoPlayers, &[Key::Char('2')]),
                set_up(Mode::SinglePlayer, &[Key::Char('1')]),
            ])
            .group([items::lessons(language), items::puzzles(language), history::item(language)]);
        vec![game]
    }

    fn help(&self, language: Language) -> Vec<Page> {
        vec![(language.rules_page(), language.four_rules())]
    }

    fn draw_stage(&self, canvas: &mut Canvas, context: &Context) {
        let language = context.language();
        let palette = canvas.palette;
        canvas.fill(SIZE.bounds(), palette.face);
        canvas.raised(SIZE.bounds(), 3);
        canvas.fill(BANNER, palette.selection);
        canvas.sunken(BANNER, 2);

        let mut doubled = canvas.magnified(BANNER.corner().moved(0, 32), 2);
        let line = Rect::new(0, 0, BANNER.width / 2, LINE_HEIGHT);
        doubled.label(
            line,
            &language.four_title(),
            Align::Centre,
            Weight::Bold,
            palette.selected_text,
        );
        let seats = Seat::BOTH.into_iter().cycle();
        for (index, ((colour, _), seat)) in (0..).zip(DISC_COLOURS.into_iter().zip(seats)) {
            let corner = Point::new(SIZE.width / 2 - 77 + 40 * index, 92);
            Disc { colour, seat }.draw(canvas, Size::new(34, 34).at(corner));
        }
        self.focus.draw(canvas, &buttons(language), BUTTONS);
    }

    fn draw_strip(&self, canvas: &mut Canvas, layout: &Layout, context: &Context) {
        ui::draw_badges(canvas, layout, &[context.language().way_back()]);
    }

    fn message(&self, context: &Context) -> String {
        context.language().four_welcome()
    }

    fn next_steps(&self, context: &Context) -> Vec<Item<Command>> {
        vec![items::lessons(context.language())]
    }
}
