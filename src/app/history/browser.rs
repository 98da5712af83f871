//! The history browser: its state, its commands and its clicks.

use super::column::Column;
use super::filter::{Criterion, Filter};
use super::layout;
use super::rows::{self, Order, Row};
use super::trends::Trends;
use crate::app::context::Context;
use crate::app::request::Request;
use crate::app::screen::{Change, Command, Screen, ScreenCommand};
use crate::document::Document;
use crate::language::Language;
use crate::render::Rect;
use crate::store::{Entry, Folder, PastGame, Trouble};
use crate::ui::{Hold, Keystroke, Layout, List, Mouse};

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Page {
    Games,
    Bests,
    Trends,
    Losses,
}

impl Page {
    const ALL: [Self; 4] = [Self::Games, Self::Bests, Self::Trends, Self::Losses];

    /// The first follows the last.
    pub(super) fn next(self) -> Self {
        Self::ALL[(self as usize + 1) % Self::ALL.len()]
    }
}

/// What a button above the page does.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Choice {
    Page(Page),
    /// Goes on to its next value.
    Filter(Criterion),
    /// By the same column again, in reverse.
    Sort(Column),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum BrowserCommand {
    Choose(Choice),
    ReviewSelected,
}

impl ScreenCommand for BrowserCommand {}

impl From<Choice> for Command {
    fn from(choice: Choice) -> Self {
        BrowserCommand::Choose(choice).into()
    }
}

pub(super) struct Browser {
    /// Oldest first.
    pub(super) entries: Vec<Entry>,
    pub(super) page: Page,
    pub(super) filter: Filter,
    pub(super) order: Order,
    /// The places in `entries` of those that pass the filter.
    pub(super) shown: Vec<usize>,
    /// Empty on the pages that have charts.
    pub(super) rows: Vec<Row>,
    pub(super) list: List,
    pub(super) trends: Trends,
    pub(super) hold: Hold<Choice>,
    /// The column whose heading is under the pointer.
    pub(super) pointed_column: Option<Column>,
    pub(super) loading: Request,
    opening: Request,
    /// It has been out of sight, where a dialog may have imported games.
    is_stale: bool,
}

impl Browser {
    pub(super) fn new(context: &mut Context) -> Self {
        Self {
            entries: Vec::new(),
            page: Page::Games,
            filter: Filter::default(),
            order: Order::LATEST_FIRST,
            shown: Vec::new(),
            rows: Vec::new(),
            list: List::new(layout::LIST, 0),
            trends: Trends::default(),
            hold: Hold::default(),
            pointed_column: None,
            loading: context.read_folder(Folder::history, Self::take_entries),
            opening: Request::default(),
            is_stale: false,
        }
    }

    /// If nothing has changed, the list keeps its selection.
    fn take_entries(&mut self, entries: Vec<Entry>, _: &mut Context) {
        if entries != self.entries {
            self.entries = entries;
            self.fill_page();
        }
    }

    fn choose(&mut self, choice: Choice) {
        match choice {
            Choice::Page(page) => self.page = page,
            Choice::Filter(criterion) => self.filter.cycle(criterion),
            Choice::Sort(column) => self.order.sort_by(column),
        }
        self.fill_page();
    }

    /// Works out what the page shows, and goes to the top of the list.
    fn fill_page(&mut self) {
        let entries = &self.entries;
        self.shown =
            (0..entries.len()).filter(|&index| self.filter.passes(&entries[index])).collect();
        match self.page {
            Page::Games => self.rows = rows::sorted(entries, &self.shown, self.order),
            Page::Bests => self.rows = rows::bests(entries, &self.shown),
            Page::Trends | Page::Losses => {
                self.rows.clear();
                self.trends =
                    Trends::of(self.shown.iter().filter_map(|&index| entries[index].mines()));
            }
        }
        self.list = List::new(layout::LIST, self.rows.len());
    }

    pub(super) fn selected_entry(&self) -> Option<&Entry> {
        let row = self.rows[self.list.selected()?];
        Some(&self.entries[row.index])
    }

    fn open_selected(&mut self, context: &mut Context) {
        let Some(entry) = self.selected_entry() else { return };
        let id = entry.id;
        self.opening = context.use_folder(move |folder| folder.past_game(id), Self::take_game);
    }

    fn take_game(
        &mut self,
        game: Result<Option<PastGame>, Trouble>,
        context: &mut Context,
    ) -> Option<Command> {
        match game {
            Ok(Some(game)) => return Some(Document::Replay(game).into()),
            Ok(None) => context.say(Language::no_replay),
            Err(trouble) => context.notices.add_trouble(trouble),
        }
        None
    }

    pub(super) fn buttons(&self) -> Vec<(Rect, Choice)> {
        let mut buttons = Vec::new();
        for (index, page) in (0..).zip(Page::ALL) {
            buttons.push((layout::tab(index), Choice::Page(page)));
        }
        for (index, criterion) in (0..).zip(Criterion::ALL) {
            buttons.push((layout::filter(index), Choice::Filter(criterion)));
        }
        if self.page == Page::Games {
            for column in Column::ALL {
                buttons.push((layout::heading(column), Choice::Sort(column)));
            }
        }
        buttons
    }
}

impl Screen for Browser {
    type Command = BrowserCommand;

    fn run(&mut self, command: BrowserCommand, context: &mut Context) -> Option<Command> {
        match command {
            BrowserCommand::Choose(choice) => self.choose(choice),
            BrowserCommand::ReviewSelected => self.open_selected(context),
        }
        None
    }

    fn key(&mut self, keystroke: Keystroke, _: &mut Context) -> Option<Command> {
        self.list.key(keystroke.key);
        None
    }

    fn mouse(&mut self, mouse: Mouse, layout: &Layout, context: &mut Context) -> Option<Command> {
        let mouse = mouse.through(layout.stage);
        let column = Column::ALL.into_iter().find(|&it| layout::heading(it).contains(mouse.at));
        if column != self.pointed_column {
            self.pointed_column = column;
            context.redraw();
        }
        let pressed_before = self.hold.pressed();
        let pointed = self.buttons().into_iter().find(|(place, _)| place.contains(mouse.at));
        let choice = self.hold.follow(mouse.gesture, pointed.map(|(_, choice)| choice));
        let clicked_row = self.list.mouse(mouse);
        if self.hold.pressed() != pressed_before || self.list.is_dragged() {
            context.redraw();
        }
        if clicked_row.is_some() {
            return Some(BrowserCommand::ReviewSelected.into());
        }
        choice.map(Command::from)
    }

    fn react_to(&mut self, change: Change, context: &mut Context) {
        match change {
            Change::LetGo => {
                self.hold.let_go();
                self.list.let_go();
            }
            Change::InSight(false) => self.is_stale = true,
            Change::InSight(true) if self.is_stale => {
                self.is_stale = false;
                self.loading = context.read_folder(Folder::history, Self::take_entries);
            }
            _ => {}
        }
    }
}
