//! The choice of a theme and a language. Each takes effect at once.

use super::context::Context;
use super::dialog::{Flow, Form};
use crate::language::Language;
use crate::render::Theme;
use crate::store::Setting;
use crate::ui::{Control, DialogBox, Panel, Widget};

const LANGUAGES_IN_A_ROW: usize = 3;

pub(super) struct LookChoice;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Part {
    Theme(Theme),
    Language(Language),
    Close,
}

impl Form for LookChoice {
    type Part = Part;

    fn content(&self, context: &Context) -> DialogBox<Part> {
        let language = context.language();
        let themes = Theme::ALL.map(|theme| {
            let label = match theme {
                Theme::Classic => language.classic_theme(),
                Theme::Dark => language.dark_theme(),
                Theme::HighContrast => language.high_contrast_theme(),
            };
            let is_chosen = theme == context.settings().theme;
            Control::new(Widget::Tab { label, is_chosen }, Part::Theme(theme))
        });
        let language_tab = |&other: &Language| {
            let tab = Widget::Tab { label: other.own_name().into(), is_chosen: other == language };
            Control::new(tab, Part::Language(other))
        };
        let mut panel = Panel::new().row(themes);
        for row in Language::ALL.chunks(LANGUAGES_IN_A_ROW) {
            panel = panel.row(row.iter().map(language_tab));
        }
        DialogBox::new(language.look_choice(), panel.buttons([(language.close(), Part::Close)]))
    }

    fn act(&mut self, part: Part, context: &mut Context) -> Flow<Part> {
        match part {
            Part::Theme(theme) => context.remember(Setting::Theme(theme)),
            Part::Language(language) => context.remember(Setting::Language(language)),
            Part::Close => return Flow::Close,
        }
        Flow::Stay
    }
}
