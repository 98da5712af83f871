//! The dialog that settles who plays.

use super::command::TitleCommand;
use super::players::{DISC_COLOURS, Mode, Seat, Setup};
use crate::app::context::Context;
use crate::app::dialog::{Flow, Form};
use crate::app::screen::Command;
use crate::four::Skill;
use crate::ui::{Control, DialogBox, Panel, Widget};

pub(super) struct SetupForm(Setup);

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Part {
    Colour(Seat, u8),
    Skill(Skill),
    ComputerBegins,
    Start,
    Cancel,
}

impl SetupForm {
    /// It offers the `last` choices again.
    pub(super) fn command(mode: Mode, last: Setup) -> Command {
        let stays_single = mode == Mode::SinglePlayer && last.mode == Mode::SinglePlayer;
        let second_seat_begins = stays_single && last.second_seat_begins;
        Command::dialog(move |_| Self(Setup { mode, second_seat_begins, ..last }))
    }
}

impl Form for SetupForm {
    type Part = Part;

    fn content(&self, context: &Context) -> DialogBox<Part> {
        let language = context.language();
        let setup = self.0;
        let mut panel = Panel::new();
        for seat in Seat::BOTH {
            let swatches = (0..).zip(DISC_COLOURS).map(|(place, (colour, name))| {
                let is_chosen = setup.colours[seat as usize] == place;
                Control::new(
                    Widget::Swatch { label: name(language), colour, is_chosen },
                    Part::Colour(seat, place),
                )
            });
            panel = panel
                .row([Control::text(language.colour_of(seat.name(setup.mode, language)))])
                .row(swatches);
        }
        if setup.mode == Mode::SinglePlayer {
            let tab = |skill| {
                Control::new(
                    Widget::Tab { label: language.skill(skill), is_chosen: skill == setup.skill },
                    Part::Skill(skill),
                )
            };
            let begins = Widget::Check {
                label: language.computer_begins(),
                is_on: setup.second_seat_begins,
            };
            panel = panel
                .row([Control::text(language.strength())])
                .row(Skill::ALL.map(tab))
                .row([Control::new(begins, Part::ComputerBegins)]);
        }
        let panel =
            panel.buttons([(language.start(), Part::Start), (language.cancel(), Part::Cancel)]);
        DialogBox::new(setup.mode.name(language), panel)
    }

    fn act(&mut self, part: Part, _: &mut Context) -> Flow<Part> {
        let setup = &mut self.0;
        match part {
            // Taking the other's colour swaps the two, so they are never alike.
            Part::Colour(seat, place) if setup.colours[1 - seat as usize] == place => {
                setup.colours.reverse()
            }
            Part::Colour(seat, place) => setup.colours[seat as usize] = place,
            Part::Skill(skill) => setup.skill = skill,
            Part::ComputerBegins => setup.second_seat_begins = !setup.second_seat_begins,
            Part::Cancel => return Flow::Close,
            Part::Start => return Flow::Run(TitleCommand::Play(setup.game(&[], 0)).into()),
        }
        Flow::Stay
    }
}
