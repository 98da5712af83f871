//! The title screen.

use super::board::{self, Disc, SIZE};
use super::colours::DISC_COLOURS;
use super::menus;
use super::setup::{Mode, Seat};
use crate::app::screen::Page;
use crate::app::{Command, Context, Millis, Screen};
use crate::language::Language;
use crate::render::{Align, Canvas, LINE_HEIGHT, Point, Rect, Size, Weight};
use crate::ui::{self, Control, Focus, Keystroke, Layout, Menu, Mouse, Panel, Response};

const BANNER: Rect = Rect::new(9, 9, SIZE.width - 18, 150);
const BUTTONS: Rect = Rect::new(54, 190, SIZE.width - 108, 60);

pub(super) struct Title {
    focus: Focus<Mode>,
}

fn buttons(language: Language) -> Panel<Mode> {
    let button = |mode| [Control::button(menus::mode_name(mode, language), mode)];
    Panel::new().row(button(Mode::TwoPlayers)).row([]).row(button(Mode::SinglePlayer))
}

impl Title {
    pub(super) fn new() -> Self {
        Self { focus: Focus::new() }
    }

    pub(super) fn key(&mut self, keystroke: Keystroke, language: Language) -> Option<Mode> {
        match self.focus.key(&buttons(language), BUTTONS, keystroke) {
            Response::Used(mode) => Some(mode),
            _ => None,
        }
    }

    pub(super) fn mouse(&mut self, mouse: Mouse, context: &mut Context) -> Option<Mode> {
        if self.focus.is_holding() {
            context.redraw();
        }
        self.focus.mouse(&buttons(context.language()), BUTTONS, mouse)
    }

    pub(super) fn let_go(&mut self) {
        self.focus.let_go();
    }
}

impl Screen for Title {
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

    fn next_tick(&self, _: Millis) -> Option<Millis> {
        None
    }
}
