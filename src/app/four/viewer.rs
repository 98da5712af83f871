//! The review of a game: the board before each move, with the verdict on that move.

use super::board;
use super::command::{TitleCommand, ViewerCommand};
use super::players::Setup;
use super::scene::Scene;
use crate::app::context::Context;
use crate::app::event::Millis;
use crate::app::jobs::Findings;
use crate::app::menus::way_back;
use crate::app::screen::{Appearance, Change, Command, Page, Screen};
use crate::coach::four::review::{Judgement, review};
use crate::four::{Game, Rating, Solver, Verdict};
use crate::language::Language;
use crate::render::{Canvas, Size};
use crate::store::FourGame;
use crate::ui::{Bar, Item, Key, Layout, Menu, Mouse, Timeline, TimelineCommand};

const PACE: Millis = 700;

pub(in crate::app) struct Viewer {
    game: FourGame,
    /// How many moves are played on the board that is shown.
    position: usize,
    /// The last move's first.
    judgements: Vec<Judgement>,
    search: Findings<Judgement>,
    timeline: Timeline,
    next_move_due: Option<Millis>,
}

impl Viewer {
    pub(in crate::app) fn new(game: FourGame, context: &mut Context) -> Self {
        let (moves, position) = (game.moves.clone(), game.moves.len());
        let search = context.think_aloud(move |cancel, report| {
            _ = review(&moves, &mut Solver::new(), cancel, report)
        });
        Self {
            game,
            position,
            judgements: Vec::new(),
            search,
            timeline: Timeline::new(position),
            next_move_due: None,
        }
    }

    fn judgement(&self) -> Option<&Judgement> {
        self.judgements.iter().find(|judgement| judgement.index == self.position)
    }

    /// Those of people, the earliest first.
    fn mistakes(&self) -> impl Iterator<Item = usize> + Clone {
        let mistakes = self.judgements.iter().rev().filter(|it| it.is_mistake());
        mistakes.map(|it| it.index).filter(|&index| self.game.is_by_person(index))
    }
}

impl Screen for Viewer {
    type Command = ViewerCommand;

    fn run(
        &mut self,
        ViewerCommand(command): ViewerCommand,
        context: &mut Context,
    ) -> Option<Command> {
        let (was_playing, end) = (self.next_move_due.take().is_some(), self.game.moves.len());
        self.position = match command {
            TimelineCommand::Seek(position) => position.min(end),
            TimelineCommand::Back => self.position.saturating_sub(1),
            TimelineCommand::Forward => end.min(self.position + 1),
            TimelineCommand::PlayOrPause => {
                self.next_move_due = (!was_playing).then_some(context.now() + PACE);
                if self.position == end { 0 } else { self.position }
            }
            TimelineCommand::NextMistake => {
                self.mistakes().find(|&it| it > self.position).or(self.mistakes().next())?
            }
            TimelineCommand::Close => return Some(Command::Back),
        };
        None
    }

    fn mouse(&mut self, mouse: Mouse, layout: &Layout, context: &mut Context) -> Option<Command> {
        let command = self.timeline.mouse(mouse.through(layout.chrome), layout.strip)?;
        Screen::run(self, ViewerCommand(command), context)
    }

    fn update(&mut self, context: &mut Context) -> Option<Command> {
        self.judgements.extend(self.search.take());
        if self.next_move_due.take_if(|due| *due <= context.now()).is_some() {
            self.position = self.game.moves.len().min(self.position + 1);
            self.next_move_due =
                (self.position < self.game.moves.len()).then_some(context.now() + PACE);
        }
        None
    }

    fn notice(&mut self, change: Change, _: &mut Context) {
        match change {
            Change::InSight(false) => self.next_move_due = None,
            Change::LetGo => self.timeline.let_go(),
            _ => {}
        }
    }
}

impl Appearance for Viewer {
    fn title(&self, language: Language) -> String {
        format!("{} - {}", language.connect_four(), language.title_replay())
    }

    fn size(&self) -> Size {
        board::SIZE
    }

    fn menus(&self, context: &Context) -> Vec<Menu<Command>> {
        let language = context.language();
        let so_far = Setup::of(&self.game).game(&self.game.moves[..self.position], 0);
        let is_open = so_far.game().outcome().is_none();
        let retry =
            Item::new(language.try_from_here(), TitleCommand::Play(so_far)).keys(&[Key::Char('t')]);
        let replay = Timeline::menu(language, |command| ViewerCommand(command).into());
        vec![way_back(language), replay.group([retry.enabled(is_open)])]
    }

    fn help(&self, language: Language) -> Vec<Page> {
        vec![(language.replay_menu(), language.four_review_legend())]
    }

    fn draw_stage(&self, canvas: &mut Canvas, context: &Context) {
        let game = Game::of(&self.game.moves[..self.position]);
        let mut scene = Scene::of(&game, Setup::of(&self.game));
        if let Some(judgement) = self.judgement() {
            let rating = |verdict| Some(Rating { verdict, length: None });
            scene.ratings[self.game.moves[self.position].index()] = rating(judgement.after);
            if let Some(&better) = judgement.line.first() {
                scene.ratings[better.index()] = rating(judgement.before);
                (scene.best, scene.line) = (vec![better], &judgement.line);
            }
        }
        scene.draw(canvas, context);
    }

    fn draw_strip(&self, canvas: &mut Canvas, layout: &Layout, _: &Context) {
        let palette = canvas.palette;
        let bar = |judgement: &Judgement| {
            let (width, height, colour) = match judgement.after {
                _ if !judgement.is_mistake() => (1, 2, palette.good),
                _ if !self.game.is_by_person(judgement.index) => (3, 4, palette.faint_text),
                Verdict::Draw => (3, 7, palette.doubtful),
                _ => (3, i32::MAX, palette.bad),
            };
            Bar { position: judgement.index, size: Size::new(width, height), colour, hangs: false }
        };
        let bars = self.judgements.iter().map(bar).collect();
        self.timeline.draw(canvas, layout.strip, bars, self.position, self.next_move_due.is_some());
    }

    fn message(&self, context: &Context) -> String {
        let language = context.language();
        match self.judgement() {
            Some(judgement) => language.four_judgement(self.game.moves[self.position], judgement),
            None if !self.search.is_finished() => {
                language.grading(self.judgements.len(), self.game.moves.len())
            }
            None => format!(
                "{}\n{}",
                language.thrown_away(self.mistakes().count()),
                language.review_keys()
            ),
        }
    }

    fn next_tick(&self, _: Millis) -> Option<Millis> {
        self.next_move_due
    }
}
