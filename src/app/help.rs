//! F1: the rules, and the keys as the menus have them.

use super::context::Context;
use super::dialog::{Flow, Form};
use super::screen::{Command, Page};
use crate::language::Language;
use crate::render::Weight;
use crate::ui::{Control, DialogBox, Key, Menu, Panel, Widget};

const KEYS_PER_PAGE: usize = 13;

pub(super) struct Help {
    pages: Vec<Page>,
    /// What each key does, and its name.
    keys: Vec<(String, String)>,
    shown: usize,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Part {
    Turn(usize),
    Close,
}

impl Help {
    pub(super) fn new(pages: Vec<Page>, menus: &[Menu<Command>], language: Language) -> Self {
        let names =
            |keys: &[Key]| keys.iter().map(|key| key.name(language)).collect::<Vec<_>>().join(", ");
        let bound = menus.iter().flat_map(Menu::items).filter(|item| !item.keys.is_empty());
        let mut keys: Vec<_> = bound.map(|item| (item.label.clone(), names(item.keys))).collect();
        if !menus.iter().flat_map(Menu::items).any(|item| item.keys.contains(&Key::Left)) {
            keys.push((language.move_cursor(), language.arrow_keys()));
        }
        keys.push((language.open_menus(), "F10, Alt".into()));
        Self { pages, keys, shown: 0 }
    }
}

impl Form for Help {
    type Part = Part;

    const KEYS: &[Key] = &[Key::Function(1)];

    fn content(&self, context: &Context) -> DialogBox<Part> {
        let language = context.language();
        let key_page =
            |number: usize| if number == 1 { language.keys_page() } else { number.to_string() };
        let key_pages = (1..=self.keys.len().div_ceil(KEYS_PER_PAGE)).map(key_page);
        let labels = self.pages.iter().map(|(label, _)| label.clone()).chain(key_pages);
        let tab = |(page, label)| {
            Control::new(Widget::Tab { label, is_chosen: page == self.shown }, Part::Turn(page))
        };
        let mut panel = Panel::new().row(labels.enumerate().map(tab));
        if let Some((_, text)) = self.pages.get(self.shown) {
            panel = panel.paragraph(text.clone());
        } else {
            let keys = self.keys.iter().skip((self.shown - self.pages.len()) * KEYS_PER_PAGE);
            for (index, (does, name)) in keys.take(KEYS_PER_PAGE).enumerate() {
                let controls =
                    [Control::text(does.clone()), Control::figure(name.clone(), Weight::Plain)];
                panel = if index == 0 { panel.row(controls) } else { panel.line(controls) };
            }
        }
        DialogBox::new(
            language.rules_and_keys(),
            panel.buttons([(language.close(), Part::Close)]).at_least(210),
        )
    }

    fn act(&mut self, part: Part, _: &mut Context) -> Flow<Part> {
        let Part::Turn(page) = part else { return Flow::Close };
        self.shown = page;
        Flow::Stay
    }
}
