//! The history browser: its state, its commands and its clicks.

use super::layout::{self, ROWS, SCROLL_BAR};
use super::selection::{Column, Criterion, Filter, bests};
use super::trends::Trends;
use crate::app::context::Context;
use crate::app::jobs::Pending;
use crate::app::screen::{Change, Command, Screen, ScreenCommand};
use crate::document::Document;
use crate::language::Language;
use crate::render::Rect;
use crate::store::{Entry, Folder, PastGame};
use crate::ui::{Gesture, Hold, Key, Keystroke, Layout, Mouse};

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Page {
    Games,
    Bests,
    Trends,
    Losses,
}

pub(super) const PAGES: [Page; 4] = [Page::Games, Page::Bests, Page::Trends, Page::Losses];

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum BrowserCommand {
    Turn(Page),
    Narrow(Criterion),
    /// By the same column again, in reverse.
    Sort(Column),
    Review(usize),
    /// The scroll bar, which acts while it is held.
    Drag,
}

impl ScreenCommand for BrowserCommand {}

pub(super) struct Browser {
    pub(super) loading: Option<Pending<Vec<Entry>>>,
    /// Oldest first.
    pub(super) entries: Vec<Entry>,
    pub(super) page: Page,
    pub(super) filter: Filter,
    pub(super) order: (Column, bool),
    /// The places in `entries` of those that pass the filter.
    pub(super) shown: Vec<usize>,
    /// The list: a place in `entries`, and the column in which that game is a best.
    pub(super) rows: Vec<(usize, Option<Column>)>,
    pub(super) trends: Trends,
    pub(super) first_row: usize,
    pub(super) chosen_row: usize,
    pub(super) hold: Hold<BrowserCommand>,
    opening: Option<Pending<Option<Option<PastGame>>>>,
    /// A dialog may have imported games.
    is_stale: bool,
}

impl Browser {
    pub(super) fn new(context: &mut Context) -> Self {
        let (entries, filter, shown, rows, trends, hold) = Default::default();
        Self {
            loading: Some(context.load(Folder::history)),
            entries,
            page: Page::Games,
            filter,
            order: (Column::Date, false),
            shown,
            rows,
            trends,
            first_row: 0,
            chosen_row: 0,
            hold,
            opening: None,
            is_stale: false,
        }
    }

    fn select(&mut self) {
        let (entries, (column, is_reversed)) = (&self.entries, self.order);
        self.shown =
            (0..entries.len()).filter(|&index| self.filter.passes(&entries[index])).collect();
        (self.rows, self.first_row, self.chosen_row) = Default::default();
        match self.page {
            Page::Games => {
                self.rows = self.shown.iter().rev().map(|&index| (index, None)).collect();
                self.rows.sort_by_cached_key(|&(index, _)| column.rank(&entries[index]));
                if is_reversed {
                    self.rows.reverse();
                }
            }
            Page::Bests => {
                self.rows = bests(entries, &self.shown)
                    .into_iter()
                    .map(|(index, best)| (index, Some(best)))
                    .collect()
            }
            Page::Trends | Page::Losses => {
                self.trends =
                    Trends::of(self.shown.iter().filter_map(|&index| entries[index].mines()))
            }
        }
    }

    pub(super) fn buttons(&self) -> Vec<(Rect, BrowserCommand)> {
        let criteria = [Criterion::Level, Criterion::Outcome, Criterion::Flags, Criterion::Source];
        let top = (0..4).flat_map(|it| {
            [
                (layout::button(0, it), BrowserCommand::Turn(PAGES[it])),
                (layout::button(1, it), BrowserCommand::Narrow(criteria[it])),
            ]
        });
        let headings =
            Column::ALL.map(|column| (layout::heading(column), BrowserCommand::Sort(column)));
        top.chain(headings.into_iter().filter(|_| self.page == Page::Games)).collect()
    }

    fn scroll_to(&mut self, first: usize) {
        self.first_row = first.min(self.rows.len().saturating_sub(ROWS));
        self.chosen_row = self.chosen_row.clamp(self.first_row, self.first_row + ROWS - 1);
    }
}

impl Screen for Browser {
    type Command = BrowserCommand;

    fn run(&mut self, command: BrowserCommand, context: &mut Context) -> Option<Command> {
        match command {
            BrowserCommand::Turn(page) => self.page = page,
            BrowserCommand::Narrow(criterion) => self.filter.cycle(criterion),
            BrowserCommand::Sort(column) => self.order = (column, self.order == (column, false)),
            BrowserCommand::Review(row) => {
                let id = self.entries[self.rows.get(row)?.0].id;
                (self.chosen_row, self.opening) =
                    (row, Some(context.load(move |folder| folder.past_game(id).map(Some))));
                return None;
            }
            BrowserCommand::Drag => return None,
        }
        self.select();
        None
    }

    fn key(&mut self, keystroke: Keystroke, _: &mut Context) -> Option<Command> {
        let rows = match keystroke.key {
            Key::Up => -1,
            Key::Down => 1,
            Key::PageUp => -(ROWS as isize),
            Key::PageDown => ROWS as isize,
            Key::Home => isize::MIN,
            Key::End => isize::MAX,
            _ => return None,
        };
        self.chosen_row =
            self.chosen_row.saturating_add_signed(rows).min(self.rows.len().saturating_sub(1));
        self.first_row =
            self.first_row.clamp(self.chosen_row.saturating_sub(ROWS - 1), self.chosen_row);
        None
    }

    fn mouse(&mut self, mouse: Mouse, layout: &Layout, context: &mut Context) -> Option<Command> {
        let (mouse, before) = (mouse.through(layout.stage), self.hold);
        let rows = (self.first_row..self.rows.len())
            .take(ROWS)
            .map(|row| (layout::row(row - self.first_row), BrowserCommand::Review(row)));
        let mut parts =
            self.buttons().into_iter().chain(rows).chain([(SCROLL_BAR, BrowserCommand::Drag)]);
        let clicked = self.hold.follow(
            mouse.gesture,
            parts.find(|(rect, _)| rect.contains(mouse.at)).map(|(_, part)| part),
        );
        let is_dragging = self.hold.held() == Some(BrowserCommand::Drag);
        if let Gesture::Wheel(_, down) = mouse.gesture {
            self.scroll_to(self.first_row.saturating_add_signed(3 * isize::from(down)));
        } else if is_dragging {
            self.scroll_to(
                self.rows.len() * (mouse.at.y - SCROLL_BAR.y).max(0) as usize
                    / SCROLL_BAR.height as usize,
            );
        }
        if is_dragging || self.hold.pressed() != before.pressed() {
            context.redraw();
        }
        clicked.map(Command::from)
    }

    fn update(&mut self, context: &mut Context) -> Option<Command> {
        if let Some(entries) =
            Pending::take(&mut self.loading).filter(|entries| entries.len() != self.entries.len())
        {
            self.entries = entries;
            self.select();
        }
        let game = Pending::take(&mut self.opening)??;
        if game.is_none() {
            context.say(Language::no_replay);
        }
        game.map(|game| Document::Replay(game).into())
    }

    fn notice(&mut self, change: Change, context: &mut Context) {
        match change {
            Change::LetGo => self.hold.let_go(),
            Change::InSight(false) => self.is_stale = true,
            Change::InSight(true) if self.is_stale => {
                (self.loading, self.is_stale) = (Some(context.load(Folder::history)), false)
            }
            _ => {}
        }
    }
}
