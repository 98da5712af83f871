//! The time report: which games it is about, and the work that it still needs.

mod appearance;
mod charts;
mod layout;

use super::filter::advance;
use crate::app::context::Context;
use crate::app::mines::{Purpose, Viewer};
use crate::app::request::Request;
use crate::app::screen::{Change, Command, Screen, ScreenCommand};
use crate::coach::speed::{Part, Report, Timing};
use crate::language::Language;
use crate::mines::{Board, Recording};
use crate::render::Rect;
use crate::store::{GameId, Player};
use crate::time_report::{Comparison, Query, WonGames, Yardstick, recordings, timed};
use crate::ui::{Hold, Item, Key, Layout, Mouse};

/// Few, so that the progress shows and other work gets its turn.
const GAMES_AT_A_TIME: usize = 64;
/// How many of the latest wins a report can be about. Advice is for the player as they are now, so
/// it opens with the first.
const SPANS: [usize; 3] = [100, 20, 1000];

pub(in crate::app) fn item(language: Language) -> Item<Command> {
    Item::new(language.time_report(), Command::open(TimePage::new)).keys(&[Key::Function(5)])
}

/// What a button above the report changes.
#[derive(Clone, Copy, Debug, PartialEq)]
enum Criterion {
    Player,
    Board,
    Span,
    Flags,
    Yardstick,
}

impl Criterion {
    const ALL: [Self; 5] = [Self::Player, Self::Board, Self::Span, Self::Flags, Self::Yardstick];
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum TimeCommand {
    /// Goes on to its next value.
    Change(Criterion),
    /// Switches between the savings and the course over time.
    TurnPage,
    OpenExample {
        tip: usize,
        example: usize,
    },
}

impl ScreenCommand for TimeCommand {}

struct TimePage {
    wins: WonGames,
    /// `None` until the games are first read.
    query: Option<Query>,
    comparison: Comparison,
    /// How many games of the report are still to be timed.
    untimed: usize,
    shows_course: bool,
    /// Loading, or by turns fetching and timing.
    work: Request,
    opening: Request,
    /// As the context counted them when the games were read.
    harvests: u64,
    hold: Hold<TimeCommand>,
    pointed: Option<Part>,
}

impl TimePage {
    fn new(context: &mut Context) -> Self {
        context.ask_for_new_replays();
        Self {
            wins: WonGames::default(),
            query: None,
            comparison: Comparison::default(),
            untimed: 0,
            shows_course: false,
            work: context.read_folder(WonGames::load, Self::take_wins),
            opening: Request::default(),
            harvests: context.harvests,
            hold: Hold::default(),
            pointed: None,
        }
    }

    fn take_wins(&mut self, wins: WonGames, context: &mut Context) {
        self.wins = wins;
        if self.query.is_none() {
            let player = self.wins.usual_player(None);
            self.query = Some(Query {
                board: self.wins.usual_board(player.as_ref()),
                player,
                yardstick: Yardstick::Best,
                latest: Some(SPANS[0]),
                used_flags: None,
            });
        }
        self.report(context);
    }

    /// Shows what is known, and goes on with the games that lack their timing.
    fn report(&mut self, context: &mut Context) {
        let Some(query) = &self.query else { return };
        self.comparison = self.wins.compare(query);
        let mut ids = self.wins.untimed(query);
        self.untimed = ids.len();
        ids.truncate(GAMES_AT_A_TIME);
        if !ids.is_empty() {
            self.work =
                context.use_folder(move |folder| (recordings(folder, &ids), ids), Self::time);
        }
    }

    fn time(
        &mut self,
        (games, ids): (Vec<(GameId, Recording)>, Vec<GameId>),
        context: &mut Context,
    ) {
        self.work = context.compute_long(
            move |cancel| games.iter().filter_map(|game| timed(game, cancel)).collect(),
            move |page: &mut Self, timings: Vec<(GameId, Timing)>, context| {
                page.wins.add(&ids, &timings);
                context.save(move |folder| folder.add_timings(&timings));
                page.report(context);
            },
        );
    }

    fn change(&mut self, criterion: Criterion) {
        let Some(query) = &mut self.query else { return };
        match criterion {
            Criterion::Player => {
                advance(&mut query.player, &with_enough_wins(&self.wins, None));
                query.board = self.wins.usual_board(query.player.as_ref());
                query.yardstick = Yardstick::Best;
            }
            Criterion::Board => {
                query.board = next(&query.board, &self.wins.boards(query.player.as_ref()));
            }
            Criterion::Span => advance(&mut query.latest, &SPANS),
            Criterion::Flags => advance(&mut query.used_flags, &[false, true]),
            Criterion::Yardstick => {
                let mut rivals = with_enough_wins(&self.wins, Some(query.board));
                rivals.retain(|rival| Some(rival) != query.player.as_ref());
                let mut yardsticks = vec![Yardstick::Best, Yardstick::Past];
                yardsticks.extend(rivals.into_iter().map(Yardstick::Player));
                yardsticks.extend(query.player.is_some().then_some(Yardstick::Faster));
                query.yardstick = next(&query.yardstick, &yardsticks);
            }
        }
    }

    fn open_example(&mut self, tip: usize, example: usize, context: &mut Context) {
        let tip = &self.comparison.report.tips[tip];
        let id = self.comparison.games[tip.examples[example]].id;
        let purpose = Purpose::Example(tip.part);
        self.opening = context.read_folder(
            move |folder| folder.recording(id),
            move |_: &mut Self, found: Option<Recording>, context| {
                if found.is_none() {
                    context.say(Language::no_replay);
                }
                let recording = found?;
                Some(Command::open(move |context| Viewer::new(recording, purpose, context)))
            },
        );
    }

    fn buttons(&self) -> Vec<(Rect, TimeCommand)> {
        let mut buttons = Vec::new();
        for (index, criterion) in (0..).zip(Criterion::ALL) {
            buttons.push((layout::criterion(index), TimeCommand::Change(criterion)));
        }
        let tips = if self.shows_course { &[][..] } else { &self.comparison.report.tips };
        for (tip, examples) in tips.iter().map(|tip| tip.examples.len()).enumerate() {
            for example in 0..examples {
                buttons.push((
                    layout::example(tip, example),
                    TimeCommand::OpenExample { tip, example },
                ));
            }
        }
        buttons
    }
}

/// Me, if I have a win at all, and whoever has enough for a report.
fn with_enough_wins(wins: &WonGames, board: Option<Board>) -> Vec<Player> {
    let mut players = wins.players(board);
    players.retain(|(player, wins)| *player == Player::Me || *wins >= Report::LEAST_GAMES);
    players.into_iter().map(|(player, _)| player).collect()
}

/// The first follows the last.
fn next<T: Clone + PartialEq>(chosen: &T, choices: &[T]) -> T {
    let after = choices.iter().skip_while(|&choice| choice != chosen).nth(1);
    after.or(choices.first()).unwrap_or(chosen).clone()
}

impl Screen for TimePage {
    type Command = TimeCommand;

    fn run(&mut self, command: TimeCommand, context: &mut Context) -> Option<Command> {
        match command {
            TimeCommand::Change(criterion) => {
                self.change(criterion);
                self.report(context);
            }
            TimeCommand::TurnPage => self.shows_course = !self.shows_course,
            TimeCommand::OpenExample { tip, example } => self.open_example(tip, example, context),
        }
        None
    }

    fn mouse(&mut self, mouse: Mouse, window: &Layout, context: &mut Context) -> Option<Command> {
        let mouse = mouse.through(window.stage);
        let before = (self.pointed, self.hold.pressed());
        self.pointed = Part::ALL.into_iter().find(|&part| layout::row_of(part).contains(mouse.at));
        let button = self.buttons().into_iter().find(|(place, _)| place.contains(mouse.at));
        let clicked = self.hold.follow(mouse.gesture, button.map(|(_, command)| command));
        if before != (self.pointed, self.hold.pressed()) {
            context.redraw();
        }
        clicked.map(Command::from)
    }

    fn update(&mut self, context: &mut Context) -> Option<Command> {
        if self.harvests != context.harvests {
            self.harvests = context.harvests;
            context.read_folder(WonGames::load, Self::take_wins).detach();
        }
        None
    }

    fn react_to(&mut self, change: Change, _: &mut Context) {
        match change {
            Change::LetGo => self.hold.let_go(),
            Change::Covered | Change::MouseOnMenus => self.pointed = None,
            _ => {}
        }
    }
}
