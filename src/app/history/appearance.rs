//! The history browser: what the window shows of it.

use super::browser::{Browser, BrowserCommand, Choice, Page};
use super::column::Column;
use super::filter::Criterion;
use super::layout::{self, PAGE, SIZE};
use super::rows::Row;
use super::trends::Span;
use crate::app::context::Context;
use crate::app::files;
use crate::app::menus::way_back;
use crate::app::screen::{self, Appearance, Command};
use crate::language::Language;
use crate::render::{Canvas, Colour, Rect, Size, Weight};
use crate::store::Entry;
use crate::ui::Key::{self, Char};
use crate::ui::{self, Item, Layout, Menu};

/// What the strip has to spare for a player's name.
const PLAYER_WIDTH: i32 = 140;

impl Appearance for Browser {
    fn title(&self, language: Language) -> String {
        language.history_title()
    }

    fn size(&self) -> Size {
        SIZE
    }

    fn menus(&self, context: &Context) -> Vec<Menu<Command>> {
        let language = context.language();
        let narrow =
            |label, criterion, keys| Item::new(label, Choice::Filter(criterion)).keys(keys);
        let view = Menu::new(language.view_menu())
            .group([
                Item::new(language.open_game(), BrowserCommand::ReviewSelected)
                    .keys(&[Key::Enter])
                    .enabled(!self.rows.is_empty()),
                Item::new(language.next_page(), Choice::Page(self.page.next())).keys(&[Key::Tab]),
            ])
            .group([
                narrow(language.filter_by_level(), Criterion::Level, &[Char('l')]),
                narrow(language.filter_by_outcome(), Criterion::Outcome, &[Char('w')]),
                narrow(language.filter_by_flags(), Criterion::Flags, &[Char('f')]),
                narrow(language.filter_by_source(), Criterion::Source, &[Char('i')]),
            ])
            .group([
                Item::new(language.sort_by_next(), Choice::Sort(self.order.column.next()))
                    .keys(&[Char('s')]),
                Item::new(language.reverse_order(), Choice::Sort(self.order.column))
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
        for (place, choice) in self.buttons() {
            let is_down = self.is_chosen(choice) || self.hold.pressed() == Some(choice);
            ui::draw_button(canvas, place, &self.label(choice, language), is_down);
        }
        let span = self.span(context).unwrap_or_default();
        match self.page {
            Page::Games => self.draw_list(canvas, context),
            Page::Bests => {
                draw_headings_of_bests(canvas, language);
                self.draw_list(canvas, context);
            }
            Page::Trends => self.trends.draw_lines(canvas, PAGE, span, language),
            Page::Losses => self.trends.draw_losses(canvas, PAGE, span, language),
        }
    }

    fn draw_strip(&self, canvas: &mut Canvas, layout: &Layout, context: &Context) {
        let mut badges = vec![context.language().games_shown(self.shown.len(), self.entries.len())];
        if let Some(game) = self.selected_entry().and_then(Entry::mines)
            && !game.player.is_empty()
        {
            badges.push(Weight::Plain.shortened(&game.player, PLAYER_WIDTH));
        }
        ui::draw_badges(canvas, layout, &badges);
    }

    fn message(&self, context: &Context) -> String {
        let language = context.language();
        let Some((first, last)) = self.span(context) else {
            let is_loading = self.loading.is_waiting();
            return if is_loading { language.thinking() } else { language.no_games() };
        };
        let meaning = |column: Column| column.meaning(language);
        match self.page {
            Page::Games => meaning(self.pointed_column.unwrap_or(self.order.column))
                .unwrap_or_else(|| language.how_to_browse()),
            Page::Bests => {
                self.pointed_column.and_then(meaning).unwrap_or_else(|| language.about_bests())
            }
            Page::Trends | Page::Losses => language.time_span(&first, &last),
        }
    }
}

impl Browser {
    /// `None` if no game passes the filter.
    fn span(&self, context: &Context) -> Option<Span> {
        let date = |&index: &usize| {
            Column::Date.text(&self.entries[index], context.language(), context.zone())
        };
        Some((date(self.shown.first()?), date(self.shown.last()?)))
    }

    fn label(&self, choice: Choice, language: Language) -> String {
        match choice {
            Choice::Page(Page::Games) => language.games_page(),
            Choice::Page(Page::Bests) => language.bests_page(),
            Choice::Page(Page::Trends) => language.trends_page(),
            Choice::Page(Page::Losses) => language.losses_page(),
            Choice::Filter(criterion) => self.filter.label(criterion, language),
            Choice::Sort(column) => column.title(language),
        }
    }

    fn is_chosen(&self, choice: Choice) -> bool {
        choice == Choice::Page(self.page) || choice == Choice::Sort(self.order.column)
    }

    fn draw_list(&self, canvas: &mut Canvas, context: &Context) {
        self.list.draw(canvas, |canvas, row, place, ink| {
            self.draw_row(canvas, self.rows[row], place, ink, context);
        });
    }

    /// A best has its figure in bold. It is always a win, so it tells of its flags instead.
    fn draw_row(&self, canvas: &mut Canvas, row: Row, place: Rect, ink: Colour, context: &Context) {
        let language = context.language();
        let entry = &self.entries[row.index];
        for column in Column::ALL {
            let mut cell = layout::cell(place, column);
            let mut text = column.text(entry, language, context.zone());
            if column == Column::Outcome && row.best_in.is_some() {
                let used_flags = entry.mines().is_some_and(|game| game.used_flags);
                cell = layout::flags_cell(place);
                text = if used_flags { language.with_flags() } else { language.without_flags() };
            }
            let weight = if row.best_in == Some(column) { Weight::Bold } else { Weight::Plain };
            canvas.label(cell, &weight.shortened(&text, cell.width), column.align(), weight, ink);
        }
    }
}

/// Plain text, since the bests cannot be sorted.
fn draw_headings_of_bests(canvas: &mut Canvas, language: Language) {
    let ink = canvas.palette.text;
    for column in Column::ALL {
        if column != Column::Outcome {
            let place = layout::heading(column).padded(2, 0);
            canvas.label(place, &column.title(language), column.align(), Weight::Plain, ink);
        }
    }
}
