//! The review of a game: the board before each move, with the verdict on that move.

use super::board;
use super::command::{TitleCommand, ViewerCommand};
use super::players::Setup;
use super::scene::Scene;
use crate::app::context::Context;
use crate::app::event::Millis;
use crate::app::menus::way_back;
use crate::app::playback::Playback;
use crate::app::request::Request;
use crate::app::screen::{Appearance, Change, Command, Page, Screen};
use crate::coach::four::review::{Assessment, Missed, review};
use crate::four::{Column, Game, Rating, Solver, Verdict};
use crate::language::Language;
use crate::render::{Canvas, Size};
use crate::store::FourGame;
use crate::ui::{Bar, Item, Key, Layout, Menu, Mouse, Timeline};

/// From one move to the next; the real times are not recorded.
const PACE: Millis = 700;

pub(in crate::app) struct Viewer {
    game: FourGame,
    playback: Playback,
    /// The last move's first.
    assessments: Vec<Assessment>,
    grading: Request,
}

impl Viewer {
    pub(in crate::app) fn new(game: FourGame, context: &mut Context) -> Self {
        let length = game.moves.len() as Millis;
        let move_times = (1..=length).map(|number| number * PACE).collect();
        let moves = game.moves.clone();
        let grading = context.compute_in_parts(
            move |cancel, report| _ = review(&moves, &mut Solver::new(), cancel, report),
            |viewer: &mut Self, assessment, _| viewer.assessments.push(assessment),
        );
        let playback = Playback::new(move_times, length * PACE);
        Self { game, playback, assessments: Vec::new(), grading }
    }

    /// Those on the board that is shown.
    fn played_moves(&self) -> &[Column] {
        &self.game.moves[..self.playback.position()]
    }

    /// The verdict on the coming move.
    fn assessment(&self) -> Option<&Assessment> {
        self.assessments.iter().find(|assessment| assessment.index == self.playback.position())
    }

    /// The positions before people's mistakes, as far as they are found, the earliest first.
    fn mistakes(&self) -> Vec<usize> {
        self.by_people().filter(|it| it.is_worth_a_look()).map(|it| it.index).collect()
    }

    /// The earliest first.
    fn by_people(&self) -> impl Iterator<Item = &Assessment> + Clone {
        self.assessments.iter().rev().filter(|it| self.game.is_by_person(it.index))
    }
}

impl Screen for Viewer {
    type Command = ViewerCommand;

    fn run(&mut self, command: ViewerCommand, context: &mut Context) -> Option<Command> {
        let mistakes = self.mistakes();
        let is_known = !mistakes.is_empty() || !self.grading.is_waiting();
        self.playback.steer(
            command.0,
            is_known.then_some(&mistakes),
            Language::no_mistakes,
            context,
        )
    }

    fn mouse(&mut self, mouse: Mouse, layout: &Layout, _: &mut Context) -> Option<Command> {
        Some(ViewerCommand(self.playback.mouse(mouse, layout)?).into())
    }

    fn update(&mut self, context: &mut Context) -> Option<Command> {
        self.playback.advance(context.now());
        None
    }

    fn react_to(&mut self, change: Change, _: &mut Context) {
        match change {
            Change::InSight(false) => self.playback.stop(),
            Change::LetGo => self.playback.let_go(),
            _ => {}
        }
    }
}

impl Appearance for Viewer {
    fn title(&self, language: Language) -> String {
        language.four_replay_title()
    }

    fn size(&self) -> Size {
        board::SIZE
    }

    fn menus(&self, context: &Context) -> Vec<Menu<Command>> {
        let language = context.language();
        let so_far = Setup::of(&self.game).game(self.played_moves(), 0);
        let is_open = so_far.game().outcome().is_none();
        let retry =
            Item::new(language.try_from_here(), TitleCommand::Play(so_far)).keys(&[Key::Char('t')]);
        let replay = Timeline::menu(language, language.next_mistake(), |command| {
            ViewerCommand(command).into()
        });
        vec![way_back(language), replay.group([retry.enabled(is_open)])]
    }

    fn help(&self, language: Language) -> Vec<Page> {
        vec![(language.replay_menu(), language.four_review_legend())]
    }

    fn draw_stage(&self, canvas: &mut Canvas, context: &Context) {
        let game = Game::of(self.played_moves());
        let mut scene = Scene::of(&game, Setup::of(&self.game));
        if let Some(assessment) = self.assessment() {
            let rating = |verdict| Some(Rating { verdict, length: None });
            scene.ratings[self.game.moves[assessment.index].index()] = rating(assessment.after);
            if let Some(&better) = assessment.line.first() {
                scene.ratings[better.index()] = rating(assessment.before);
                scene.best = vec![better];
                scene.line = &assessment.line;
            }
            if let Some(Missed::Win(needed) | Missed::Block(needed)) = assessment.missed {
                scene.best = vec![needed];
            }
        }
        scene.draw(canvas, context);
    }

    fn draw_strip(&self, canvas: &mut Canvas, layout: &Layout, _: &Context) {
        let palette = canvas.palette;
        let bar = |assessment: &Assessment| {
            let (width, height, colour) = if !assessment.is_worth_a_look() {
                (1, 2, palette.good)
            } else if !self.game.is_by_person(assessment.index) {
                (3, 4, palette.faint_text)
            } else if assessment.after == Verdict::Draw {
                (3, 7, palette.doubtful)
            } else {
                (3, i32::MAX, palette.bad)
            };
            Bar { position: assessment.index, size: Size::new(width, height), colour, hangs: false }
        };
        let bars = self.assessments.iter().map(bar).collect();
        self.playback.draw(canvas, layout, bars);
    }

    fn message(&self, context: &Context) -> String {
        let language = context.language();
        match self.assessment() {
            Some(assessment) => language.assessment(self.game.moves[assessment.index], assessment),
            None if self.grading.is_waiting() => {
                language.grading(self.assessments.len(), self.game.moves.len())
            }
            None => {
                let summary = language.four_summary(self.by_people());
                if self.mistakes().is_empty() {
                    language.sentences([summary, language.how_to_watch()])
                } else {
                    language.with_way_to_next_mistake(summary)
                }
            }
        }
    }

    fn next_tick(&self, _: Millis) -> Option<Millis> {
        self.playback.next_move_due()
    }
}
