//! Minesweeper in the window: the game being played, or the replay of an earlier one.

mod dialogs;
mod items;
mod play;
mod scene;
mod stopwatch;
mod viewer;

use super::context::path_within;
use super::jobs::{JobId, MinesFinding};
use super::message::Message;
use super::{Context, Launch, Millis, Screen, Start};
use crate::mines::{Board, Game, Recording};
use crate::render::Point;
use crate::store::{GameId, Reply, Request, SavedGame, Setting};
use crate::ui::{Key, Layout, Mouse};
use dialogs::{CustomBoard, LevelChoice, NameEntry, RankingsView, StatisticsView};
use play::Play;
pub(super) use play::{Act, Order};
pub(super) use viewer::Transport;
use viewer::{Purpose, Viewer};

pub(super) use scene::Frame;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Command {
    Play(Order),
    Steer(Transport),
    ChooseCustom,
    /// With this game's time picked out.
    ShowRankings(Option<GameId>),
    ShowStatistics,
    /// `None` is the last game.
    View(Option<GameId>, Purpose),
    LeaveViewer,
}

pub(super) struct Minesweeper {
    play: Play,
    viewer: Option<Viewer>,
    /// What the replay that is being read from the disk is for.
    awaited_replay: Option<Purpose>,
    owes_level_choice: bool,
}

impl Minesweeper {
    pub(super) fn new(launch: Launch, saved: Option<SavedGame>, context: &mut Context) -> Self {
        if let Start::Board(board) = launch.start {
            context.remember(Setting::Board(board));
        }
        let board = context.settings().board;
        let owes_level_choice =
            board.is_none() && saved.is_none() && matches!(launch.start, Start::AsLastTime);
        let play = Play::new(launch, saved, board.unwrap_or(Board::EASY));
        Self { play, viewer: None, awaited_replay: None, owes_level_choice }
    }

    pub(super) fn screen(&self) -> &dyn Screen {
        self.viewer.as_ref().map_or(&self.play, |viewer| viewer as &dyn Screen)
    }

    pub(super) fn offer_levels_once(&mut self, context: &mut Context) {
        if std::mem::take(&mut self.owes_level_choice) {
            context.open(LevelChoice);
        }
    }

    pub(super) fn run(&mut self, command: Command, context: &mut Context) {
        self.awaited_replay = None;
        match command {
            Command::Play(order) => {
                self.viewer = None;
                self.play.obey(order, context);
            }
            Command::Steer(transport) => {
                if let Some(viewer) = &mut self.viewer {
                    viewer.steer(transport, context);
                }
            }
            Command::ChooseCustom => context.open(CustomBoard::new(context.settings())),
            Command::ShowRankings(picked) => {
                context.store(Request::LoadRankings);
                context.open(RankingsView::new(
                    self.play.category(context),
                    picked,
                    &context.rankings,
                ));
            }
            Command::ShowStatistics => {
                context.store(Request::LoadStatistics);
                context.open(StatisticsView::new(self.play.category(context)));
            }
            Command::View(id, purpose) => match self.play.last_replay().filter(|_| id.is_none()) {
                Some(replay) => self.view(Some(replay.clone()), purpose, context),
                None => {
                    self.awaited_replay = Some(purpose);
                    context.store(Request::LoadReplay(id));
                }
            },
            Command::LeaveViewer => self.viewer = None,
        }
    }

    fn view(&mut self, replay: Option<Recording>, purpose: Purpose, context: &mut Context) {
        match replay {
            Some(replay) => self.viewer = Some(Viewer::new(replay, purpose, context)),
            None => context.say(context.language().no_replay()),
        }
    }

    pub(super) fn receive(&mut self, reply: Reply, context: &mut Context) {
        let language = context.language();
        let shown = |path: &std::path::Path| path_within(path, 1200);
        match reply {
            Reply::Rankings(rankings) => context.rankings = rankings,
            Reply::Statistics(statistics) => context.statistics = statistics,
            Reply::Ranked(score) => context.open(NameEntry::new(score)),
            Reply::TimeLost(trouble) => {
                let text = language.time_not_saved(&trouble.describe(language, shown));
                context.open(Message { caption: language.not_saved(), text });
            }
            Reply::Exported(Ok(path)) => {
                context.open(Message {
                    caption: language.saved(),
                    text: language.saved_as(&shown(&path)),
                });
            }
            Reply::Exported(Err(trouble)) => {
                context.open(Message {
                    caption: language.not_saved(),
                    text: trouble.describe(language, shown),
                });
            }
            Reply::Replay(replay) => {
                if let Some(purpose) = self.awaited_replay.take() {
                    self.view(replay, purpose, context);
                }
            }
            Reply::Trouble(trouble) => context.report(&trouble),
        }
    }

    pub(super) fn answer(&mut self, job: JobId, finding: MinesFinding, context: &mut Context) {
        match (finding, &mut self.viewer) {
            (MinesFinding::Judgements(all), Some(viewer)) if viewer.awaits(job) => {
                viewer.learn(job, all)
            }
            (finding, _) => self.play.answer(job, finding, context),
        }
    }

    /// What a key means that no menu shows.
    pub(super) fn key(&self, key: Key) -> Option<super::Command> {
        let act = key.direction().map(|(right, down)| Act::MoveCursor(right, down));
        act.filter(|_| self.viewer.is_none()).map(Into::into)
    }

    pub(super) fn mouse(&mut self, mouse: Mouse, layout: &Layout, context: &mut Context) {
        match &mut self.viewer {
            None => self.play.mouse(mouse.through(layout.stage), context),
            Some(viewer) => {
                if let Some(command) = viewer.mouse(mouse, layout, context) {
                    self.run(command, context);
                }
            }
        }
    }

    pub(super) fn is_on_smiley(&self, point: Point) -> bool {
        Frame::new(self.shown_game().board()).smiley().contains(point)
    }

    pub(super) fn shown_game(&self) -> &Game {
        self.viewer.as_ref().map_or(self.play.game(), Viewer::game)
    }

    pub(super) fn tick(&mut self, context: &mut Context) {
        match &mut self.viewer {
            None => self.play.tick(context),
            Some(viewer) => viewer.tick(context.now()),
        }
    }

    pub(super) fn let_go(&mut self) {
        self.play.let_go();
        if let Some(viewer) = &mut self.viewer {
            viewer.let_go();
        }
    }

    pub(super) fn set_in_sight(&mut self, is_in_sight: bool, now: Millis) {
        self.play.set_in_sight(is_in_sight && self.viewer.is_none(), now);
        if let Some(viewer) = self.viewer.as_mut().filter(|_| !is_in_sight) {
            viewer.halt();
        }
    }

    pub(super) fn is_paused(&self) -> bool {
        self.play.is_paused()
    }

    pub(super) fn pause(&mut self) {
        self.play.pause();
    }

    /// If auto-play was on, returns the command that would turn it on again.
    pub(super) fn stop_auto_play(&mut self) -> Option<super::Command> {
        self.play.stop_auto_play().then(|| Act::AutoPlay.into())
    }

    /// The window is closing.
    pub(super) fn keep(&self, context: &mut Context) {
        self.play.keep(context);
    }
}
