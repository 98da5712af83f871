//! The history browser: what the window shows of it.

use super::browser::{Browser, BrowserCommand, PAGES, Page};
use super::layout::{self, LIST, PAGE, ROWS, SCROLL_BAR, SIZE};
use super::selection::{Column, Criterion};
use crate::app::context::Context;
use crate::app::files;
use crate::app::menus::way_back;
use crate::app::screen::{self, Appearance, Command};
use crate::language::Language;
use crate::render::{Align, Canvas, Rect, Size, Weight};
use crate::ui::Key::{self, Char};
use crate::ui::{self, Item, Layout, Menu};

impl Appearance for Browser {
    fn title(&self, language: Language) -> String {
        format!("retromines - {}", language.history())
    }

    fn size(&self) -> Size {
        SIZE
    }

    fn menus(&self, context: &Context) -> Vec<Menu<Command>> {
        let language = context.language();
        let narrow = |what: String, criterion, keys| {
            Item::new(language.filter_by(&what), BrowserCommand::Narrow(criterion)).keys(keys)
        };
        let view = Menu::new(language.view_menu())
            .group([
                Item::new(language.open_game(), BrowserCommand::Review(self.chosen_row))
                    .keys(&[Key::Enter])
                    .enabled(!self.rows.is_empty()),
                Item::new(
                    language.next_page(),
                    BrowserCommand::Turn(PAGES[(self.page as usize + 1) % PAGES.len()]),
                )
                .keys(&[Key::Tab]),
            ])
            .group([
                narrow(language.by_level(), Criterion::Level, &[Char('l')]),
                narrow(language.by_outcome(), Criterion::Outcome, &[Char('w')]),
                narrow(language.by_flags(), Criterion::Flags, &[Char('f')]),
                narrow(language.by_source(), Criterion::Source, &[Char('i')]),
            ])
            .group([
                Item::new(language.sort_by_next(), BrowserCommand::Sort(self.order.0.next()))
                    .keys(&[Char('s')]),
                Item::new(language.reverse_order(), BrowserCommand::Sort(self.order.0))
                    .keys(&[Char('r')]),
            ])
            .group([files::item(language)]);
        vec![way_back(language), view]
    }

    fn help(&self, language: Language) -> Vec<screen::Page> {
        vec![(language.history(), language.history_help())]
    }

    fn draw_stage(&self, canvas: &mut Canvas, context: &Context) {
        let language = context.language();
        canvas.fill(SIZE.bounds(), canvas.palette.face);
        canvas.raised(SIZE.bounds(), 3);
        for (rect, command) in self.buttons() {
            let (label, is_chosen) = match command {
                BrowserCommand::Turn(page) => (
                    [
                        language.games_page(),
                        language.bests_page(),
                        language.trends_page(),
                        language.losses_page(),
                    ][page as usize]
                        .clone(),
                    page == self.page,
                ),
                BrowserCommand::Narrow(criterion) => {
                    (self.filter.label(criterion, language), false)
                }
                BrowserCommand::Sort(column) => (column.title(language), column == self.order.0),
                _ => continue,
            };
            ui::draw_button(
                canvas,
                rect,
                &label,
                is_chosen || self.hold.pressed() == Some(command),
            );
        }
        match self.page {
            Page::Games | Page::Bests => self.draw_list(canvas, language),
            Page::Trends => self.trends.draw_lines(canvas, PAGE, language),
            Page::Losses => self.trends.draw_losses(canvas, PAGE, language),
        }
    }

    fn draw_strip(&self, canvas: &mut Canvas, layout: &Layout, context: &Context) {
        let chosen =
            self.rows.get(self.chosen_row).and_then(|&(index, _)| self.entries[index].mines());
        let player = chosen
            .map(|game| Weight::Plain.shortened(&game.player, 140))
            .filter(|name| !name.is_empty());
        let count = context.language().games_shown(self.shown.len(), self.entries.len());
        ui::draw_badges(canvas, layout, &[count].into_iter().chain(player).collect::<Vec<_>>());
    }

    fn message(&self, context: &Context) -> String {
        let language = context.language();
        let date = |&index: &usize| Column::Date.text(&self.entries[index], language);
        match (self.page, self.shown.first().zip(self.shown.last())) {
            (_, None) if self.loading.is_some() => language.thinking(),
            (_, None) => language.no_games(),
            (Page::Games, _) => language.how_to_browse(),
            (Page::Bests, _) => language.about_bests(),
            (_, Some((first, last))) => language.time_span(&date(first), &date(last)),
        }
    }
}

impl Browser {
    fn draw_list(&self, canvas: &mut Canvas, language: Language) {
        let palette = canvas.palette;
        canvas.well(LIST, palette.paper);
        for column in Column::ALL.into_iter().filter(|_| self.page == Page::Bests) {
            let title =
                if column == Column::Outcome { String::new() } else { column.title(language) };
            canvas.label(
                layout::heading(column).padded(2, 0),
                &title,
                align(column),
                Weight::Plain,
                palette.text,
            );
        }
        for (row, &(index, best)) in self.rows.iter().enumerate().skip(self.first_row).take(ROWS) {
            let (line, entry) = (layout::row(row - self.first_row), &self.entries[index]);
            let (ink, paper) = if row == self.chosen_row {
                (palette.selected_text, palette.selection)
            } else {
                (palette.text, palette.paper)
            };
            canvas.fill(line, paper);
            for column in Column::ALL {
                let mut place =
                    Rect { y: line.y, height: line.height, ..layout::heading(column).padded(1, 0) };
                let text =
                    match entry.mines().filter(|_| best.is_some() && column == Column::Outcome) {
                        Some(game) => {
                            place = Rect { x: place.x - 20, width: place.width + 20, ..place };
                            if game.used_flags {
                                language.with_flags()
                            } else {
                                language.without_flags()
                            }
                        }
                        None => column.text(entry, language),
                    };
                let weight = if best == Some(column) { Weight::Bold } else { Weight::Plain };
                canvas.label(
                    place,
                    &weight.shortened(&text, place.width),
                    align(column),
                    weight,
                    ink,
                );
            }
        }
        canvas.fill(SCROLL_BAR, palette.face.mixed(palette.paper, 50));
        let along =
            |row: usize| (SCROLL_BAR.height as usize * row / self.rows.len().max(ROWS)) as i32;
        let height = along(ROWS).max(10);
        canvas.slab(Rect {
            y: SCROLL_BAR.y + along(self.first_row).min(SCROLL_BAR.height - height),
            height,
            ..SCROLL_BAR
        });
    }
}

fn align(column: Column) -> Align {
    if matches!(column, Column::Date | Column::Board | Column::Outcome) {
        Align::Left
    } else {
        Align::Right
    }
}
