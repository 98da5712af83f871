//! The menu bar and the list that drops from it.

use std::ops::RangeInclusive;

use super::layout::MENU_BAR_HEIGHT;
use super::{Button, Gesture, Item, Key, Layout, Menu, Mouse};
use crate::language::Language;
use crate::render::{Align, Canvas, Point, Rect, Weight};

/// On either side of a title: as much as the bar has room for.
const TITLE_PADDING: RangeInclusive<i32> = 2..=6;
const ITEM_HEIGHT: i32 = 14;
const SEPARATOR_HEIGHT: i32 = 6;
const TICK_WIDTH: i32 = 14;
const KEY_GAP: i32 = 12;
const EDGE: i32 = 3;

/// Which menu is open, and which of its items is lit.
#[derive(Default)]
pub(crate) struct MenuBar {
    open: Option<usize>,
    lit: Option<usize>,
}

impl MenuBar {
    pub(crate) fn is_open(&self) -> bool {
        self.open.is_some()
    }

    pub(crate) fn close(&mut self) {
        *self = Self::default();
    }

    /// Whether the gesture is the bar's, and so nobody else's.
    pub(crate) fn takes_mouse(&self, mouse: Mouse, layout: &Layout) -> bool {
        self.is_open() || mouse.is_press() && layout.menu_bar.contains(mouse.at)
    }

    pub(crate) fn mouse<C>(
        &mut self,
        menus: Vec<Menu<C>>,
        layout: &Layout,
        language: Language,
        mouse: Mouse,
    ) -> Option<C> {
        let title = titles(&menus, layout).position(|title| title.contains(mouse.at));
        let list = self.open.map(|open| Dropdown::new(&menus, open, layout, language));
        let is_on_list = list.as_ref().is_some_and(|list| list.bounds.contains(mouse.at));
        self.lit = list.and_then(|list| list.rows.iter().position(|row| row.contains(mouse.at)));
        match mouse.gesture {
            // A press on the open menu's own title closes it, as one beside the menus does.
            Gesture::Press(_) if !is_on_list => {
                self.open = if title == self.open { None } else { title };
            }
            Gesture::Move if title.is_some() => self.open = title,
            Gesture::Release(Button::Left) => return self.choose(menus),
            _ => {}
        }
        None
    }

    /// Whether the key is the bar's.
    pub(crate) fn takes_key(&self, key: Key) -> bool {
        let steers =
            key.direction().is_some() || matches!(key, Key::Enter | Key::SPACE | Key::Escape);
        matches!(key, Key::Function(10) | Key::Alt(_)) || self.is_open() && steers
    }

    pub(crate) fn key<C>(&mut self, menus: Vec<Menu<C>>, key: Key) -> Option<C> {
        let opened = |open: Option<usize>| Self { open, lit: open.and(Some(0)) };
        let items = self.open.map_or(0, |open| menus[open].items().count());
        match (key, self.open) {
            (Key::Alt(letter), _) => {
                *self = opened(menus.iter().position(|menu| menu.key() == letter));
            }
            (_, None) => *self = opened(Some(0)),
            (Key::Left, Some(open)) => *self = opened(Some((open + menus.len() - 1) % menus.len())),
            (Key::Right, Some(open)) => *self = opened(Some((open + 1) % menus.len())),
            (Key::Up, _) => self.lit = Some((self.lit.unwrap_or(0) + items - 1) % items),
            (Key::Down, _) => self.lit = Some(self.lit.map_or(0, |lit| (lit + 1) % items)),
            (Key::Enter | Key::SPACE, _) => return self.choose(menus),
            _ => self.close(),
        }
        None
    }

    fn choose<C>(&mut self, mut menus: Vec<Menu<C>>) -> Option<C> {
        let item = menus.swap_remove(self.open?).into_items().nth(self.lit?);
        let item = item.filter(|item| item.is_enabled)?;
        self.close();
        Some(item.command)
    }

    pub(crate) fn draw<C>(
        &self,
        canvas: &mut Canvas,
        menus: &[Menu<C>],
        layout: &Layout,
        language: Language,
    ) {
        let palette = canvas.palette;
        for (index, (menu, title)) in menus.iter().zip(titles(menus, layout)).enumerate() {
            let mut ink = palette.text;
            if self.open == Some(index) {
                canvas.fill(title, palette.selection);
                ink = palette.selected_text;
            }
            let (label, letter) = menu.access.label(&menu.title);
            canvas.label(title, &label, Align::Centre, Weight::Plain, ink);
            let padding = (title.width - Weight::Plain.width(&label)) / 2;
            let right = title.x + padding + Weight::Plain.width(&label[..letter.end]);
            let width = Weight::Plain.width(&label[letter]);
            canvas.fill(Rect::new(right - width, title.bottom() - 3, width, 1), ink);
        }
        let Some(open) = self.open else { return };
        let list = Dropdown::new(menus, open, layout, language);
        canvas.slab(list.bounds);
        for (index, (item, &row)) in menus[open].items().zip(&list.rows).enumerate() {
            draw_item(canvas, row, item, self.lit == Some(index), language);
        }
        for separator in list.separators {
            canvas.fill(separator, palette.shadow);
            canvas.fill(separator.moved(0, 1), palette.light);
        }
    }
}

fn titles<C>(menus: &[Menu<C>], layout: &Layout) -> impl Iterator<Item = Rect> {
    let text_width = |menu: &Menu<C>| Weight::Plain.width(&menu.access.label(&menu.title).0);
    let widths: Vec<i32> = menus.iter().map(text_width).collect();
    let spare = layout.menu_bar.width - widths.iter().sum::<i32>();
    let padding = (spare / (2 * menus.len() as i32)).min(*TITLE_PADDING.end());
    debug_assert!(TITLE_PADDING.contains(&padding), "{} has too long a bar", menus[1].title);
    let mut titles = Vec::new();
    let mut x = 0;
    for text_width in widths {
        let width = text_width + 2 * padding;
        titles.push(Rect::new(x, 1, width, MENU_BAR_HEIGHT - 2));
        x += width;
    }
    titles.into_iter()
}

/// Where an open menu and its parts lie.
struct Dropdown {
    bounds: Rect,
    rows: Vec<Rect>,
    separators: Vec<Rect>,
}

impl Dropdown {
    fn new<C>(menus: &[Menu<C>], open: usize, layout: &Layout, language: Language) -> Self {
        let room = layout.room;
        let text_width = |item: &Item<C>| {
            Weight::Plain.width(&item.label)
                + KEY_GAP
                + Weight::Plain.width(&key_name(item, language))
        };
        let width = TICK_WIDTH + menus[open].items().map(text_width).max().unwrap_or(0) + EDGE;
        let under_title = titles(menus, layout).nth(open).unwrap_or_default().x;
        let corner =
            Point::new(under_title.min(room.width - width - 2 * EDGE), MENU_BAR_HEIGHT - 1);

        let mut rows = Vec::new();
        let mut separators = Vec::new();
        let mut next = Rect::new(corner.x + EDGE, corner.y + EDGE, width, ITEM_HEIGHT);
        for group in &menus[open].groups {
            if !rows.is_empty() {
                separators.push(Rect { y: next.y + 2, height: 1, ..next });
                next.y += SEPARATOR_HEIGHT;
            }
            for _ in group {
                rows.push(next);
                next.y += ITEM_HEIGHT;
            }
        }
        let bounds = Rect::new(corner.x, corner.y, width + 2 * EDGE, next.y + EDGE - corner.y);
        debug_assert_eq!(bounds.intersection(room), bounds, "{} is cut off", menus[open].title);
        Self { bounds, rows, separators }
    }
}

fn key_name<C>(item: &Item<C>, language: Language) -> String {
    item.keys.first().map(|key| key.name(language)).unwrap_or_default()
}

fn draw_item<C>(canvas: &mut Canvas, row: Rect, item: &Item<C>, is_lit: bool, language: Language) {
    let palette = canvas.palette;
    let ink = match (item.is_enabled, is_lit) {
        (false, _) => palette.faint_text,
        (true, true) => palette.selected_text,
        (true, false) => palette.text,
    };
    if is_lit {
        canvas.fill(row, palette.selection);
    }
    if item.is_ticked {
        canvas.label(Rect { width: TICK_WIDTH, ..row }, "✓", Align::Centre, Weight::Plain, ink);
    }
    let text = Rect { x: row.x + TICK_WIDTH, width: row.width - TICK_WIDTH - EDGE, ..row };
    canvas.label(text, &item.label, Align::Left, Weight::Plain, ink);
    canvas.label(text, &key_name(item, language), Align::Right, Weight::Plain, ink);
}
