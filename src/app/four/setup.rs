//! Who plays in which colour, and the dialog that settles it.

use super::colours::{DISC_COLOURS, DiscColour};
use super::command::TitleCommand;
use crate::app::context::Context;
use crate::app::dialog::{Flow, Form};
use crate::four::{Side, Skill};
use crate::language::Language;
use crate::ui::{Control, DialogBox, Panel, Widget};

const COLOURS_PER_ROW: usize = 4;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Mode {
    TwoPlayers,
    SinglePlayer,
}

/// A player keeps their seat whoever begins. The computer sits on the second.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Seat {
    One,
    Two,
}

impl Seat {
    pub(super) const BOTH: [Self; 2] = [Self::One, Self::Two];

    pub(super) fn name(self, mode: Mode, language: Language) -> String {
        match (self, mode) {
            (Self::Two, Mode::SinglePlayer) => language.computer(),
            _ => language.player(self as usize + 1),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Setup {
    pub(super) mode: Mode,
    /// By seat, and never the same twice.
    colours: [DiscColour; 2],
    pub(super) skill: Skill,
    computer_begins: bool,
}

impl Setup {
    pub(super) fn colour(self, seat: Seat) -> DiscColour {
        self.colours[seat as usize]
    }

    pub(super) fn seat(self, side: Side) -> Seat {
        let is_swapped = self.mode == Mode::SinglePlayer && self.computer_begins;
        if (side == Side::First) != is_swapped { Seat::One } else { Seat::Two }
    }

    pub(super) fn is_computer(self, side: Side) -> bool {
        self.mode == Mode::SinglePlayer && self.seat(side) == Seat::Two
    }
}

#[derive(Clone, Copy)]
enum Refusal {
    NoColour(Seat),
    SameColour,
}

pub(super) struct SetupForm {
    mode: Mode,
    colours: [Option<DiscColour>; 2],
    skill: Skill,
    computer_begins: bool,
    refusal: Option<Refusal>,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Part {
    Colour(Seat, DiscColour),
    Skill(Skill),
    ComputerBegins,
    Start,
    Cancel,
}

impl SetupForm {
    pub(super) fn new(mode: Mode, last: Option<Setup>) -> Self {
        Self {
            mode,
            colours: last.map_or([None; 2], |last| last.colours.map(Some)),
            skill: last.map_or(Skill::Medium, |last| last.skill),
            computer_begins: last.is_some_and(|last| last.computer_begins),
            refusal: None,
        }
    }

    fn pick(&mut self, seat: Seat, colour: DiscColour) {
        self.colours[seat as usize] = Some(colour);
        // The computer is not choosy.
        let gives_way = self.mode == Mode::SinglePlayer && seat == Seat::One;
        if gives_way && self.colours[1].is_none_or(|taken| taken == colour) {
            self.colours[1] = DISC_COLOURS.iter().copied().find(|&other| other != colour);
        }
    }

    fn setup(&self) -> Result<Setup, Refusal> {
        let [first, second] =
            Seat::BOTH.map(|seat| self.colours[seat as usize].ok_or(Refusal::NoColour(seat)));
        let Self { mode, skill, computer_begins, .. } = *self;
        let setup = Setup { mode, colours: [first?, second?], skill, computer_begins };
        if setup.colours[0] == setup.colours[1] { Err(Refusal::SameColour) } else { Ok(setup) }
    }
}

impl Form for SetupForm {
    type Part = Part;

    fn content(&self, context: &Context) -> DialogBox<Part> {
        let language = context.language();
        let mut panel = Panel::new();
        for seat in Seat::BOTH {
            let swatch = |&colour: &DiscColour| {
                let is_chosen = self.colours[seat as usize] == Some(colour);
                let widget =
                    Widget::Swatch { label: colour.name(language), colour: colour.fill, is_chosen };
                Control::new(widget, Part::Colour(seat, colour))
            };
            panel = panel.row([Control::text(language.colour_of(&seat.name(self.mode, language)))]);
            panel = DISC_COLOURS
                .chunks(COLOURS_PER_ROW)
                .fold(panel, |panel, row| panel.row(row.iter().map(swatch)));
        }
        if self.mode == Mode::SinglePlayer {
            let tab = |skill| {
                Control::new(
                    Widget::Tab { label: language.skill(skill), is_chosen: skill == self.skill },
                    Part::Skill(skill),
                )
            };
            let begins =
                Widget::Check { label: language.computer_begins(), is_on: self.computer_begins };
            panel = panel
                .row([Control::text(language.strength())])
                .row(Skill::ALL.map(tab))
                .row([Control::new(begins, Part::ComputerBegins)]);
        }
        let refusal = self.refusal.map(|refusal| match refusal {
            Refusal::NoColour(seat) => language.no_colour(&seat.name(self.mode, language)),
            Refusal::SameColour => language.same_colour(),
        });
        let panel = panel
            .row([Control::inert(Widget::Objection(refusal.unwrap_or_default()))])
            .buttons([(language.start(), Part::Start), (language.cancel(), Part::Cancel)]);
        DialogBox::new(super::menus::mode_name(self.mode, language), panel)
    }

    fn act(&mut self, part: Part, _: &mut Context) -> Flow<Part> {
        self.refusal = None;
        match part {
            Part::Colour(seat, colour) => self.pick(seat, colour),
            Part::Skill(skill) => self.skill = skill,
            Part::ComputerBegins => self.computer_begins = !self.computer_begins,
            Part::Cancel => return Flow::Close,
            Part::Start => match self.setup() {
                Ok(setup) => return Flow::Run(TitleCommand::Begin(setup).into()),
                Err(refusal) => self.refusal = Some(refusal),
            },
        }
        Flow::Stay
    }
}
