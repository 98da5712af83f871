//! The history browser: its state, its commands and its clicks.

use super::column::Column;
use super::filter::{Criterion, Filter};
use super::layout;
use super::records::Records;
use super::rows::{self, Order, Row};
use super::trends::Trends;
use crate::app::context::Context;
use crate::app::request::Request;
use crate::app::screen::{Change, Command, Screen, ScreenCommand};
use crate::document::Document;
use crate::language::Language;
use crate::render::Rect;
use crate::store::{Archive, Entry, Folder, GameId, PastGame, Player, Signature, Trouble};
use crate::ui::{Hold, Keystroke, Layout, List, Mouse};

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Page {
    Games,
    Bests,
    Trends,
    Losses,
    Records,
    ByThreeBv,
}

impl Page {
    const ALL: [Self; 6] =
        [Self::Games, Self::Bests, Self::Trends, Self::Losses, Self::Records, Self::ByThreeBv];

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

#[derive(Clone, Debug, PartialEq)]
pub(super) enum BrowserCommand {
    Choose(Choice),
    ShowGamesOf(Player),
    ReviewSelected,
    /// Among the removed games, these two restore.
    RemoveSelected,
    RemoveShown,
    UndoRemoval,
    /// Switches between the removed games and the others.
    ShowRemoved,
}

impl ScreenCommand for BrowserCommand {}

impl From<Choice> for Command {
    fn from(choice: Choice) -> Self {
        BrowserCommand::Choose(choice).into()
    }
}

pub(super) struct Browser {
    pub(super) archive: Archive,
    pub(super) signatures: Vec<Signature>,
    pub(super) shows_removed: bool,
    /// Until then, the list has everyone's games and the other pages have mine.
    has_chosen_player: bool,
    pub(super) page: Page,
    pub(super) filter: Filter,
    pub(super) order: Order,
    /// The places in `entries()` of those that pass the filter.
    pub(super) shown: Vec<usize>,
    /// Empty on the pages that have charts.
    pub(super) rows: Vec<Row>,
    pub(super) list: List,
    pub(super) trends: Trends,
    pub(super) records: Records,
    pub(super) hold: Hold<Choice>,
    /// The column whose heading is under the pointer.
    pub(super) pointed_column: Option<Column>,
    pub(super) loading: Request,
    opening: Request,
    /// It has been out of sight, where a dialog may have imported games.
    is_stale: bool,
    /// As the context counted them when the games were read.
    harvests: u64,
}

impl Browser {
    pub(super) fn new(context: &mut Context) -> Self {
        context.ask_for_new_replays();
        Self {
            archive: Archive::default(),
            signatures: Vec::new(),
            shows_removed: false,
            has_chosen_player: false,
            records: Records::default(),
            harvests: context.harvests,
            page: Page::Games,
            filter: Filter::default(),
            order: Order::LATEST_FIRST,
            shown: Vec::new(),
            rows: Vec::new(),
            list: List::new(layout::LIST, 0),
            trends: Trends::default(),
            hold: Hold::default(),
            pointed_column: None,
            loading: context.read_folder(Folder::archive, Self::take_archive),
            opening: Request::default(),
            is_stale: false,
        }
    }

    fn reload(&mut self, context: &mut Context) {
        self.harvests = context.harvests;
        self.loading = context.read_folder(Folder::archive, Self::take_archive);
    }

    /// The selection stays on its row.
    fn take_archive(&mut self, archive: Archive, _: &mut Context) {
        if archive == self.archive {
            return;
        }
        let selected = self.list.selected();
        if let Some(Player::Other(name)) = &self.filter.player {
            self.filter.player = Some(archive.roster.player_named(name));
        }
        self.signatures = archive.signatures();
        self.archive = archive;
        self.fill_page();
        self.list.select(selected.unwrap_or(0));
    }

    /// Oldest first.
    pub(super) fn entries(&self) -> &[Entry] {
        if self.shows_removed { &self.archive.removed } else { &self.archive.entries }
    }

    fn remove_or_restore(&mut self, ids: Vec<GameId>, context: &mut Context) {
        let count = ids.len();
        if self.shows_removed {
            context.save(move |folder| folder.restore_games(&ids));
            context.say(move |language| language.games_restored(count));
        } else {
            context.save(move |folder| folder.remove_games(&ids));
            context.say(move |language| language.games_removed(count));
        }
        self.reload(context);
    }

    fn take_undoing(&mut self, restored: usize, context: &mut Context) {
        context.say(move |language| language.games_restored(restored));
        self.reload(context);
    }

    fn choose(&mut self, choice: Choice) {
        match choice {
            Choice::Page(page) => self.page = page,
            Choice::Filter(criterion) => {
                self.has_chosen_player |= criterion == Criterion::Player;
                self.filter.cycle(criterion, &self.signatures);
            }
            Choice::Sort(column) => self.order.sort_by(column),
        }
        self.fill_page();
    }

    /// Works out what the page shows, and goes to the top of the list.
    fn fill_page(&mut self) {
        if !self.has_chosen_player {
            self.filter.player = (self.page != Page::Games).then_some(Player::Me);
        }
        self.shows_removed &= self.page == Page::Games;
        let Archive { entries, removed, roster } = &self.archive;
        let entries = if self.shows_removed { removed } else { entries };
        self.shown = (0..entries.len())
            .filter(|&index| self.filter.passes(&entries[index], roster))
            .collect();
        self.rows.clear();
        match self.page {
            Page::Games => self.rows = rows::sorted(entries, &self.shown, self.order, roster),
            Page::Bests => self.rows = rows::bests(entries, &self.shown),
            Page::ByThreeBv => self.rows = rows::bests_by_three_bv(entries, &self.shown),
            Page::Records => self.records = Records::of(entries, &self.shown),
            Page::Trends | Page::Losses => {
                self.trends =
                    Trends::of(self.shown.iter().filter_map(|&index| entries[index].mines()));
            }
        }
        self.list = List::new(layout::LIST, self.rows.len());
    }

    pub(super) fn selected_entry(&self) -> Option<&Entry> {
        let row = self.rows[self.list.selected()?];
        Some(&self.entries()[row.index])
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
            buttons.push((layout::tab(index, Page::ALL.len()), Choice::Page(page)));
        }
        for (index, criterion) in (0..).zip(Criterion::ALL) {
            buttons.push((layout::filter(index, Criterion::ALL.len()), Choice::Filter(criterion)));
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
            BrowserCommand::ShowGamesOf(player) => {
                self.filter = Filter::of(player);
                self.has_chosen_player = true;
                self.shows_removed = false;
                self.choose(Choice::Page(Page::Games));
            }
            BrowserCommand::RemoveSelected => {
                self.remove_or_restore(vec![self.selected_entry()?.id], context);
            }
            BrowserCommand::RemoveShown => {
                let ids = self.shown.iter().map(|&index| self.entries()[index].id);
                self.remove_or_restore(ids.collect(), context);
            }
            BrowserCommand::UndoRemoval => {
                context.read_folder(Folder::undo_removal, Self::take_undoing).detach();
            }
            BrowserCommand::ShowRemoved => {
                self.shows_removed = !self.shows_removed;
                self.choose(Choice::Page(Page::Games));
            }
        }
        None
    }

    fn update(&mut self, context: &mut Context) -> Option<Command> {
        if self.harvests != context.harvests {
            self.reload(context);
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
                self.reload(context);
            }
            _ => {}
        }
    }
}
