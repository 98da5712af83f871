//! F1: the rules, and the keys as the menus have them.

use super::context::Context;
use super::dialog::{Flow, Form};
use super::screen::{Command, Page};
use crate::language::Language;
use crate::render::{Align, Weight};
use crate::ui::{Control, DialogBox, Key, Menu, Panel, Widget};

/// The most that the smallest window has room for. Every tab takes it, so that the box stays put.
const PANEL_HEIGHT: i32 = 210;
/// As many as fit between the tabs and the buttons that turn the sheets.
const LINES_PER_SHEET: usize = 12;
const TURN_BUTTON_WIDTH: i32 = 40;

pub(super) struct Help {
    topics: Topics,
    /// One of the pages or, after those, the keys.
    tab: usize,
    sheet: usize,
}

/// What the help says, in one language. It comes from the screen and its menus, which a dialog
/// cannot see, so the app replaces it whenever a setting changes.
pub(super) struct Topics {
    pages: Vec<Page>,
    /// The keys, cut into as many lines as are shown at once. There is at least one sheet.
    sheets: Vec<Vec<Line>>,
}

#[derive(Clone)]
enum Line {
    Heading(String),
    Keys { action: String, names: String },
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Part {
    Tab(usize),
    PreviousSheet,
    NextSheet,
    Close,
}

impl Topics {
    pub(super) fn new(pages: Vec<Page>, menus: &[Menu<Command>], language: Language) -> Self {
        let mut topics = Self { pages, sheets: Vec::new() };
        for menu in menus {
            topics.add_section(&menu.title, keys_of(menu, language));
        }
        topics.add_section(&language.other_keys(), keys_in_no_menu(menus, language));
        topics
    }

    /// A section that runs over to the next sheet has its heading again there.
    fn add_section(&mut self, heading: &str, lines: Vec<Line>) {
        let mut rest = &lines[..];
        while !rest.is_empty() {
            // A heading is worth its line only with a key under it.
            if self.sheets.last().is_none_or(|sheet| sheet.len() + 2 > LINES_PER_SHEET) {
                self.sheets.push(Vec::new());
            }
            let sheet = self.sheets.last_mut().expect("one has just been added");
            sheet.push(Line::Heading(heading.into()));
            let (fitting, others) = rest.split_at(rest.len().min(LINES_PER_SHEET - sheet.len()));
            sheet.extend_from_slice(fitting);
            rest = others;
        }
    }
}

fn keys_of(menu: &Menu<Command>, language: Language) -> Vec<Line> {
    let mut lines = Vec::new();
    for item in menu.all_items().filter(|item| !item.keys.is_empty()) {
        let names: Vec<String> = item.keys.iter().map(|key| key.name(language)).collect();
        lines.push(Line::Keys { action: item.label.clone(), names: names.join(", ") });
    }
    lines
}

fn keys_in_no_menu(menus: &[Menu<Command>], language: Language) -> Vec<Line> {
    let mut lines = Vec::new();
    let has_arrows = menus.iter().flat_map(Menu::items).any(|item| item.keys.contains(&Key::Left));
    if !has_arrows {
        lines.push(Line::Keys { action: language.move_cursor(), names: language.arrow_keys() });
    }
    lines.push(Line::Keys { action: language.open_menus(), names: "F10, Alt".into() });
    lines
}

impl Help {
    pub(super) fn new(topics: Topics) -> Self {
        Self { topics, tab: 0, sheet: 0 }
    }

    /// Stays on its tab, and on its sheet if there still is one.
    pub(super) fn replace_topics(&mut self, topics: Topics) {
        self.sheet = self.sheet.min(topics.sheets.len() - 1);
        self.topics = topics;
    }

    fn shows_keys(&self) -> bool {
        self.tab == self.topics.pages.len()
    }

    fn tabs(&self, language: Language) -> Vec<Control<Part>> {
        let labels = self.topics.pages.iter().map(|(label, _)| label.clone());
        let mut tabs = Vec::new();
        for (tab, label) in labels.chain([language.keys_page()]).enumerate() {
            let is_chosen = tab == self.tab;
            tabs.push(Control::new(Widget::Tab { label, is_chosen }, Part::Tab(tab)));
        }
        tabs
    }

    fn with_keys(&self, mut panel: Panel<Part>, language: Language) -> Panel<Part> {
        let sheets = &self.topics.sheets;
        for index in 0..LINES_PER_SHEET {
            let controls = match sheets[self.sheet].get(index).cloned() {
                Some(Line::Heading(title)) => {
                    vec![Control::inert(Widget::Text(title, Align::Left, Weight::Bold))]
                }
                Some(Line::Keys { action, names }) => {
                    vec![Control::text(action), Control::figure(names, Weight::Plain)]
                }
                // Blank lines keep the buttons under the pointer from sheet to sheet.
                None => vec![Control::text(String::new())],
            };
            panel = if index == 0 { panel.row(controls) } else { panel.line(controls) };
        }
        let turn = |arrow: &str, part, key| {
            let button = Control::new(Widget::SmallButton(arrow.into()), part);
            button.width(TURN_BUTTON_WIDTH).shortcut(key)
        };
        let place = language.sheet_of(self.sheet + 1, sheets.len());
        panel.row([
            turn("←", Part::PreviousSheet, Key::PageUp),
            Control::inert(Widget::Text(place, Align::Centre, Weight::Plain)),
            turn("→", Part::NextSheet, Key::PageDown),
        ])
    }
}

impl Form for Help {
    type Part = Part;

    const KEYS: &[Key] = &[Key::Function(1)];

    fn content(&self, context: &Context) -> DialogBox<Part> {
        let language = context.language();
        let panel = Panel::new().row(self.tabs(language));
        let panel = match self.topics.pages.get(self.tab) {
            Some((_, text)) => panel.paragraph(text.clone()),
            None => self.with_keys(panel, language),
        };
        let panel = panel.buttons([(language.close(), Part::Close)]).at_least(PANEL_HEIGHT);
        DialogBox::new(language.rules_and_keys(), panel)
    }

    fn act(&mut self, part: Part, _: &mut Context) -> Flow<Part> {
        let sheets = self.topics.sheets.len();
        match part {
            Part::Tab(tab) => self.tab = tab,
            Part::PreviousSheet => self.sheet = (self.sheet + sheets - 1) % sheets,
            Part::NextSheet => self.sheet = (self.sheet + 1) % sheets,
            Part::Close => return Flow::Close,
        }
        Flow::Stay
    }

    fn scroll(&mut self, notches: i8) {
        if self.shows_keys() {
            let last = self.topics.sheets.len() - 1;
            self.sheet = self.sheet.saturating_add_signed(notches.signum().into()).min(last);
        }
    }
}
