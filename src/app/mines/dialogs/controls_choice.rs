//! The controls that fast players set to their liking. Each takes effect at once.

use crate::app::context::Context;
use crate::app::dialog::{Flow, Form};
use crate::store::{Controls, Restart, Setting, Settings};
use crate::ui::{Control, DialogBox, Panel, Widget};

pub(crate) struct ControlsChoice;

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Part {
    Restart(Restart),
    TileSize(Option<u8>),
    LeftClickChords,
    LocksFlags,
    KeysFollowPointer,
    ShowsTenths,
    Close,
}

impl Form for ControlsChoice {
    type Part = Part;

    fn content(&self, context: &Context) -> DialogBox<Part> {
        let language = context.language();
        let Settings { controls, tile_size, .. } = *context.settings();
        let restart = |label, restart| {
            let tab = Widget::Tab { label, is_chosen: restart == controls.restart };
            Control::new(tab, Part::Restart(restart))
        };
        let size = |label, size| {
            Control::new(Widget::Tab { label, is_chosen: size == tile_size }, Part::TileSize(size))
        };
        let mut sizes = vec![size(language.tiles_by_zoom(), None)];
        sizes.extend(Settings::TILE_SIZES.map(|pixels| size(pixels.to_string(), Some(pixels))));
        let check = |label, is_on, part| [Control::new(Widget::Check { label, is_on }, part)];

        let panel = Panel::new()
            .row([Control::text(language.restart_after_loss())])
            .line([
                restart(language.restart_classic(), Restart::Classic),
                restart(language.restart_quick(), Restart::Quick),
                restart(language.restart_at_once(), Restart::AtOnce),
            ])
            .row([Control::text(language.tile_size())])
            .line(sizes)
            .row(check(
                language.left_click_chords(),
                controls.left_click_chords,
                Part::LeftClickChords,
            ))
            .row(check(language.lock_flags(), controls.locks_flags, Part::LocksFlags))
            .row(check(
                language.keys_follow_pointer(),
                controls.keys_follow_pointer,
                Part::KeysFollowPointer,
            ))
            .row(check(language.show_tenths(), controls.shows_tenths, Part::ShowsTenths));
        DialogBox::new(language.controls(), panel.buttons([(language.close(), Part::Close)]))
    }

    fn act(&mut self, part: Part, context: &mut Context) -> Flow<Part> {
        let mut controls: Controls = context.settings().controls;
        match part {
            Part::Restart(restart) => controls.restart = restart,
            Part::LeftClickChords => controls.left_click_chords ^= true,
            Part::LocksFlags => controls.locks_flags ^= true,
            Part::KeysFollowPointer => controls.keys_follow_pointer ^= true,
            Part::ShowsTenths => controls.shows_tenths ^= true,
            Part::TileSize(size) => {
                context.remember(Setting::TileSize(size));
                return Flow::Stay;
            }
            Part::Close => return Flow::Close,
        }
        context.remember(Setting::Controls(controls));
        Flow::Stay
    }
}
