//! Speed drills: the places where the player was slowest, against their own recorded time.

mod appearance;
mod search;

pub(super) use search::{DueSprint, Search};

use super::runner::{self, TILES};
use super::training::TrainingCommand;
use crate::app::context::Context;
use crate::app::event::Millis;
use crate::app::mines::board_view::{BoardView, Hit};
use crate::app::mines::controls::move_for;
use crate::app::mines::scene::notes;
use crate::app::mines::slides::{self, Slide};
use crate::app::screen::{Change, Command, Screen, ScreenCommand};
use crate::app::stopwatch::Stopwatch;
use crate::coach::speed::Sprint;
use crate::language::{Language, Phrase};
use crate::mines::{Board, Cell, Click, Game, Outcome, Position};
use crate::ui::{Item, Key, Keystroke, Layout, Mouse};

/// In one go, outside the workout.
const SET_LENGTH: usize = 5;

pub(in crate::app) fn item(language: Language) -> Item<Command> {
    Item::new(language.speed_drills(), Command::open(Sprints::of_their_own))
        .keys(&[Key::Function(6)])
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(in crate::app) enum SprintCommand {
    Click(Click, Cell),
    Retry,
    /// What the player took so long to see; again, its next step.
    Explain,
    Next,
}

impl ScreenCommand for SprintCommand {}

#[derive(Clone, Copy, PartialEq)]
enum State {
    /// The numbers are hidden until the first click, which starts the clock.
    Ready,
    Running,
    Cleared(Millis),
    HitMine,
    /// With the slide that is shown.
    Explained(usize),
}

struct Run {
    due: DueSprint,
    game: Game,
    state: State,
    stopwatch: Stopwatch,
    /// What stopped the player in the game, and then the steps of its proof.
    slides: Vec<Slide>,
}

impl Run {
    fn new(due: DueSprint) -> Self {
        let Sprint { game, pause, .. } = &due.sprint;
        let copy = pause.clone();
        let sentence = Phrase::new(move |language| language.pause_before(&copy));
        let mut slides = vec![Slide { notes: notes::of_pause(pause), sentence }];
        if let Some(proof) = pause.proof() {
            slides.extend(slides::of_proof(&Position::of(game), proof));
        }
        Self {
            slides,
            game: game.clone(),
            due,
            state: State::Ready,
            stopwatch: Stopwatch::default(),
        }
    }

    fn sprint(&self) -> &Sprint {
        &self.due.sprint
    }

    fn goals_left(&self) -> usize {
        self.sprint().goals.iter().filter(|&&goal| self.game.view().is_covered(goal)).count()
    }
}

pub(in crate::app) struct Sprints {
    /// What it has found are the sprints after the current one.
    search: Search,
    run: Option<Run>,
    /// For each sprint so far: whether the first try beat the recorded time.
    results: Vec<bool>,
    /// Whether the current one is among those.
    is_tried: bool,
    ends_workout: bool,
    is_in_sight: bool,
    board_view: BoardView,
}

impl Sprints {
    fn new(search: Search, ends_workout: bool) -> Self {
        let board_view = BoardView::framed(Board::EASY, TILES);
        Self {
            search,
            run: None,
            results: Vec::new(),
            is_tried: false,
            ends_workout,
            is_in_sight: true,
            board_view,
        }
    }

    fn of_their_own(context: &mut Context) -> Self {
        Self::new(Search::start(SET_LENGTH, |it: &mut Self| &mut it.search, context), false)
    }

    pub(super) fn in_workout(found: Vec<DueSprint>) -> Self {
        let mut search = Search::default();
        search.found = found;
        Self::new(search, true)
    }

    fn begin(&mut self, due: DueSprint, context: &mut Context) {
        self.board_view = BoardView::framed(due.sprint.game.board(), TILES);
        self.board_view.set_controls(context.settings().controls);
        self.board_view.centre_on(due.sprint.needed.iter().copied());
        self.run = Some(Run::new(due));
        context.ignore_double_click();
    }

    fn click(&mut self, click: Click, cell: Cell, context: &mut Context) {
        let Some(run) = &mut self.run else { return };
        match run.state {
            State::Ready => run.state = State::Running,
            State::Running => {
                let Some(played) = move_for(&run.game, click, cell, context.settings()) else {
                    return;
                };
                run.game.apply(played);
                let millis = run.stopwatch.reading(context.now());
                if run.game.outcome() == Some(Outcome::Lost) {
                    run.state = State::HitMine;
                    self.note_result(false, context);
                } else if run.goals_left() == 0 {
                    run.state = State::Cleared(millis);
                    let is_faster = millis < run.sprint().recorded_millis;
                    self.note_result(is_faster, context);
                }
            }
            State::Cleared(_) | State::HitMine | State::Explained(_) => {}
        }
    }

    /// Only a first try counts: on a second, the place is known by heart.
    fn note_result(&mut self, is_faster: bool, context: &mut Context) {
        let Some(run) = self.run.as_ref().filter(|_| !self.is_tried) else { return };
        self.is_tried = true;
        self.results.push(is_faster);
        if is_faster {
            let (game, first_move) = (run.due.game, run.sprint().pause.lap.index);
            context.save(move |folder| folder.beat_sprint(game, first_move));
        }
    }

    fn next(&mut self, context: &mut Context) -> Option<Command> {
        if self.run.is_none() {
            *self = Self::of_their_own(context);
            return None;
        }
        self.note_result(false, context);
        self.run = None;
        let is_workout_over = self.ends_workout && self.search.found.is_empty();
        is_workout_over.then(|| TrainingCommand::TakeSprints(self.results.clone()).into())
    }

    /// The next tile to open, and where on the stage it lies.
    #[cfg(test)]
    pub(in crate::app) fn next_goal(&self) -> Option<crate::render::Rect> {
        let run = self.run.as_ref()?;
        let goal = run.sprint().goals.iter().find(|&&goal| run.game.can_open(goal))?;
        Some(runner::place_of(&self.board_view, *goal))
    }
}

impl Screen for Sprints {
    type Command = SprintCommand;

    fn run(&mut self, command: SprintCommand, context: &mut Context) -> Option<Command> {
        match command {
            SprintCommand::Click(click, cell) => self.click(click, cell, context),
            SprintCommand::Next => return self.next(context),
            SprintCommand::Retry => {
                if self.run.as_ref()?.state != State::Ready {
                    self.note_result(false, context);
                }
                let due = self.run.take()?.due;
                self.begin(due, context);
            }
            SprintCommand::Explain => {
                self.note_result(false, context);
                let run = self.run.as_mut()?;
                run.state = match run.state {
                    State::Explained(slide) => State::Explained((slide + 1) % run.slides.len()),
                    _ => State::Explained(0),
                };
            }
        }
        None
    }

    fn key(&mut self, keystroke: Keystroke, _: &mut Context) -> Option<Command> {
        Some(command_for(self.board_view.key(keystroke)?))
    }

    fn mouse(&mut self, mouse: Mouse, layout: &Layout, context: &mut Context) -> Option<Command> {
        let view = self.run.as_ref()?.game.view();
        let hit =
            self.board_view.mouse(mouse, &runner::below_band(layout), view, false, context)?;
        Some(command_for(hit))
    }

    fn update(&mut self, context: &mut Context) -> Option<Command> {
        if self.run.is_none() && !self.search.found.is_empty() {
            let due = self.search.found.remove(0);
            self.is_tried = false;
            self.begin(due, context);
        }
        self.keep_time(context);
        None
    }

    fn react_to(&mut self, change: Change, context: &mut Context) {
        match change {
            Change::LetGo => self.board_view.let_go(),
            Change::InSight(is_in_sight) => {
                self.is_in_sight = is_in_sight;
                self.keep_time(context);
            }
            _ => {}
        }
    }
}

impl Sprints {
    fn keep_time(&mut self, context: &Context) {
        if let Some(run) = &mut self.run {
            run.stopwatch
                .set_running(run.state == State::Running && self.is_in_sight, context.now());
        }
    }
}

fn command_for(hit: Hit) -> Command {
    match hit {
        Hit::Smiley => SprintCommand::Retry.into(),
        Hit::Tile(click, cell) => SprintCommand::Click(click, cell).into(),
    }
}
