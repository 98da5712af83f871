//! The title screen.

use super::board::{self, Disc, SIZE};
use super::colours::DISC_COLOURS;
use super::command::TitleCommand;
use super::menus;
use super::series::Series;
use super::setup::{Mode, Seat, Setup, SetupForm};
use crate::app::context::Context;
use crate::app::screen::{Appearance, Change, Command, Page, Screen};
use crate::language::Language;
use crate::render::{Align, Canvas, LINE_HEIGHT, Point, Rect, Size, Weight};
use crate::ui::{self, Control, Focus, Keystroke, Layout, Menu, Mouse, Panel, Response};

const BANNER: Rect = Rect::new(9, 9, SIZE.width - 18, 150);
const BUTTONS: Rect = Rect::new(54, 190, SIZE.width - 108, 60);

pub(in crate::app) struct Title {
    /// Offered again.
    last_setup: Option<Setup>,
    focus: Focus<Mode>,
}

fn buttons(language: Language) -> Panel<Mode> {
    let button = |mode| [Control::button(menus::mode_name(mode, language), mode)];
    Panel::new().row(button(Mode::TwoPlayers)).row([]).row(button(Mode::SinglePlayer))
}

impl Title {
    pub(in crate::app) fn new() -> Self {
        Self { last_setup: None, focus: Focus::new() }
    }
}

impl Screen for Title {
    type Command = TitleCommand;

    fn run(&mut self, command: TitleCommand, _: &mut Context) -> Option<Command> {
        let last = self.last_setup;
        match command {
            TitleCommand::Show => None,
            TitleCommand::SetUp(mode) => Some(Command::dialog(move |_| SetupForm::new(mode, last))),
            TitleCommand::Begin(setup) => {
                self.last_setup = Some(setup);
                Some(Command::open(move |context| Series::new(setup, context)))
            }
        }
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
        let (panel, mouse) = (buttons(context.language()), mouse.through(layout.stage));
        self.focus.mouse(&panel, BUTTONS, mouse).map(|mode| TitleCommand::SetUp(mode).into())
    }

    fn notice(&mut self, change: Change, _: &mut Context) {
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
        menus::of_title(context.language())
    }

    fn help(&self, language: Language) -> Vec<Page> {
        vec![(language.rules_page(), language.four_rules())]
    }

    fn draw_stage(&self, canvas: &mut Canvas, context: &Context) {
        let (language, palette) = (context.language(), canvas.palette);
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
        for (index, (colour, seat)) in (0..4).zip(DISC_COLOURS.iter().zip(seats)) {
            let corner = Point::new(SIZE.width / 2 - 77 + 40 * index, 92);
            Disc { colour: colour.fill, seat }.draw(canvas, Size::new(34, 34).at(corner));
        }
        self.focus.draw(canvas, &buttons(language), BUTTONS);
    }

    fn draw_strip(&self, canvas: &mut Canvas, layout: &Layout, context: &Context) {
        ui::draw_badges(canvas, layout, &[context.language().way_back()]);
    }

    fn message(&self, context: &Context) -> String {
        context.language().four_welcome()
    }
}
