//! The history browser: what the window shows of it.

use super::browser::{Browser, BrowserCommand, Choice, Page};
use super::column::Column;
use super::filter::Criterion;
use super::layout::{self, PAGE, SIZE};
use super::rows::Row;
use super::trends::{Span, Trends};
use super::{players, time};
use crate::app::context::Context;
use crate::app::files;
use crate::app::menus::way_back;
use crate::app::screen::{self, Appearance, Command};
use crate::language::Language;
use crate::render::{Canvas, Colour, Rect, Size, Weight};
use crate::store::{Entry, Player};
use crate::ui::Key::{self, Char};
use crate::ui::{self, Item, Layout, Menu};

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
        let view = Menu::new(language.view_menu(), 'v')
            .group([
                Item::new(language.open_game(), BrowserCommand::ReviewSelected)
                    .keys(&[Key::Enter])
                    .enabled(!self.rows.is_empty()),
                Item::new(language.next_page(), Choice::Page(self.page.next())).keys(&[Key::Tab]),
            ])
            .group([
                narrow(language.filter_by_player(), Criterion::Player, &[Char('p')]),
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
            .group([time::item(language)]);
        vec![way_back(language), view, self.manage_menu(language)]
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
            let label = Weight::Plain.shortened(&self.label(choice, language), place.width - 2);
            ui::draw_button(canvas, place, &label, is_down);
        }
        let span = || self.span(context).unwrap_or_default();
        match self.page {
            Page::Games => self.draw_list(canvas, context),
            Page::Records => self.records.draw(canvas, PAGE, language),
            Page::Bests | Page::ByThreeBv => {
                draw_headings_of_bests(canvas, language);
                self.draw_list(canvas, context);
            }
            Page::Trends => self.trends.draw_lines(canvas, PAGE, span(), language),
            Page::Losses => self.trends.draw_losses(canvas, PAGE, span(), language),
        }
    }

    fn draw_strip(&self, canvas: &mut Canvas, layout: &Layout, context: &Context) {
        let language = context.language();
        let (shown, all) = (self.shown.len(), self.entries().len());
        let badge = if self.shows_removed {
            language.removed_shown(shown, all)
        } else {
            language.games_shown(shown, all)
        };
        ui::draw_badges(canvas, layout, &[badge]);
    }

    fn next_steps(&self, context: &Context) -> Vec<Item<Command>> {
        let language = context.language();
        let mut buttons = Vec::new();
        if self.page == Page::Games && !self.rows.is_empty() {
            let label = if self.shows_removed {
                language.restore_button()
            } else {
                language.remove_button()
            };
            buttons.push(Item::new(label, BrowserCommand::RemoveSelected));
        }
        if self.shows_removed {
            buttons.push(Item::new(language.help_done(), BrowserCommand::ShowRemoved));
        } else {
            buttons.extend([players::item(language), time::item(language)]);
        }
        buttons
    }

    fn message(&self, context: &Context) -> String {
        let language = context.language();
        if self.shown.is_empty() {
            return self.why_nothing_is_shown(language);
        }
        let meaning = |column: Column| column.meaning(language);
        match self.page {
            Page::Games if self.shows_removed => language.about_removed_games(),
            Page::Records => language.about_records(),
            Page::ByThreeBv => language.about_bests_by_three_bv(),
            Page::Games => meaning(self.pointed_column.unwrap_or(self.order.column))
                .unwrap_or_else(|| language.how_to_browse()),
            Page::Bests => {
                self.pointed_column.and_then(meaning).unwrap_or_else(|| language.about_bests())
            }
            Page::Trends | Page::Losses => match self.span(context) {
                Some((first, last)) => language.time_span(&first, &last),
                None => language.nothing_to_chart(),
            },
        }
    }
}

impl Browser {
    fn manage_menu(&self, language: Language) -> Menu<Command> {
        let (selected, shown) = if self.shows_removed {
            (language.restore_game(), language.restore_shown())
        } else {
            (language.remove_game(), language.remove_shown())
        };
        let has_games = self.page == Page::Games && !self.rows.is_empty();
        Menu::new(language.manage_menu(), 'm')
            .group([
                Item::new(selected, BrowserCommand::RemoveSelected)
                    .keys(&[Key::Delete])
                    .enabled(has_games),
                Item::new(shown, BrowserCommand::RemoveShown).enabled(has_games),
                Item::new(language.undo_removal(), BrowserCommand::UndoRemoval)
                    .keys(&[Char('u')])
                    .enabled(!self.archive.removed.is_empty()),
                Item::new(language.show_removed(), BrowserCommand::ShowRemoved)
                    .keys(&[Char('x')])
                    .ticked(self.shows_removed),
            ])
            .group([
                players::item(language),
                files::import_item(language),
                files::folders_item(language),
            ])
    }

    fn why_nothing_is_shown(&self, language: Language) -> String {
        let has_others = self.signatures.iter().any(|it| it.counts_as != Player::Me);
        if self.loading.is_waiting() {
            language.thinking()
        } else if self.shows_removed {
            language.no_removed_games()
        } else if self.filter.player == Some(Player::Me) && has_others {
            language.no_game_of_mine()
        } else {
            language.no_games()
        }
    }

    fn text(&self, column: Column, entry: &Entry, context: &Context) -> String {
        let language = context.language();
        let player = language.player_name(&self.archive.roster.player_of(entry), &self.signatures);
        column.text(entry, &player, language, context.zone())
    }

    /// Of the games that the charts show.
    fn span(&self, context: &Context) -> Option<Span> {
        let shown = self.shown.iter().map(|&index| &self.entries()[index]);
        let mut charted = shown.filter(|entry| entry.mines().is_some_and(Trends::counts));
        let date = |entry| self.text(Column::Date, entry, context);
        let first = charted.next()?;
        Some((date(first), date(charted.next_back().unwrap_or(first))))
    }

    fn label(&self, choice: Choice, language: Language) -> String {
        match choice {
            Choice::Page(Page::Games) => language.games_page(),
            Choice::Page(Page::Bests) => language.bests_page(),
            Choice::Page(Page::Trends) => language.trends_page(),
            Choice::Page(Page::Losses) => language.losses_page(),
            Choice::Page(Page::Records) => language.records_page(),
            Choice::Page(Page::ByThreeBv) => language.by_three_bv_page(),
            Choice::Filter(criterion) => self.filter.label(criterion, &self.signatures, language),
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
        let entry = &self.entries()[row.index];
        for column in Column::ALL {
            let mut cell = layout::cell(place, column);
            let mut text = self.text(column, entry, context);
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
