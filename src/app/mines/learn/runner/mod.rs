//! Runs one exercise at a time, for the lessons and the training alike. They choose what comes
//! next.
//!
//! A wrong answer is explained and gets a second try. After that, or when the player asks for it,
//! the answer is shown and the exercise counts as failed. A whole board is never given up: its
//! slips and hints are counted.

mod deck;
mod explaining;
mod stage;

use std::any::Any;
use std::collections::VecDeque;

use crate::app::context::Context;
use crate::app::event::Millis;
use crate::app::mines::board_view::{BoardView, Hit};
use crate::app::request::Request;
use crate::app::screen::Command;
use crate::coach::exercise::{Ask, Exercise, Feedback, Reply};
use crate::coach::progress::Attempt;
use crate::dice::Dice;
use crate::language::{Language, Phrase};
use crate::mines::{Board, Click, Position};
use crate::solver::Explanation;
use crate::ui::{Item, Key};
use deck::{Deck, Role};
#[cfg(test)]
pub(super) use stage::place_of;
pub(super) use stage::{Band, SIZE, TILES, below_band, draw_below_band};

const TRIES: usize = 2;
/// Far more than fingers can do while one is judged.
const MAX_WAITING_CLICKS: usize = 64;
/// Stands in until the first exercise is dealt.
const BLANK_BOARD: Board = Board::known(8, 6, 1);

#[derive(Clone, Copy, Debug, PartialEq)]
pub(in crate::app) enum RunnerCommand {
    Hit(Hit),
    NoSafeTile,
    ShowAnswer,
    /// Why the player's right answer is right.
    Why,
    Back,
    /// The next slide, the second try or the next exercise, whichever is due.
    Forward,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum State {
    Open,
    Solved,
    Failed,
}

/// A screen that has a [`Runner`].
pub(super) trait RunsExercises: Any {
    fn runner(&mut self) -> &mut Runner;

    fn command(command: RunnerCommand) -> Command;

    /// Told once for each exercise: of its first answer, or that the player asked for it.
    fn note_attempt(&mut self, _attempt: Attempt, _context: &mut Context) {}

    /// The exercise has just been solved or failed.
    fn note_end(&mut self, _context: &mut Context) {}

    /// The player has seen the end, and wants what comes next.
    fn go_on(&mut self, context: &mut Context) -> Option<Command>;
}

pub(super) struct Runner {
    pub(super) board_view: BoardView,
    /// `None` while it is being dealt.
    exercise: Option<Exercise>,
    state: State,
    /// An example is explained first, and cannot be failed.
    is_example: bool,
    /// Wrong answers, and on a whole board hints too.
    slips: usize,
    began: Millis,
    first_attempt: Option<Attempt>,
    /// What is shown in place of the question.
    deck: Option<Deck>,
    /// Once it is solved: why that answer is right, until the player asks.
    reason: Option<Deck>,
    waiting: VecDeque<Reply>,
    judging: Request,
}

/// What comes back from judging a reply.
struct Judged {
    before: Position,
    exercise: Exercise,
    feedback: Feedback,
    explanation: Option<Explanation>,
}

impl Runner {
    pub(super) fn new(context: &Context) -> Self {
        Self {
            board_view: BoardView::framed(BLANK_BOARD, stage::TILES),
            exercise: None,
            state: State::Open,
            is_example: false,
            slips: 0,
            began: context.now(),
            first_attempt: None,
            deck: None,
            reason: None,
            waiting: VecDeque::new(),
            judging: Request::default(),
        }
    }

    pub(super) fn clear(&mut self, context: &Context) {
        *self = Self::new(context);
    }

    pub(super) fn begin(&mut self, exercise: Exercise, context: &Context) {
        self.clear(context);
        let board = exercise.game().board();
        self.board_view = BoardView::framed(board, stage::TILES);
        self.board_view.centre_on(board.cells().filter(|&cell| exercise.is_in_spot(cell)));
        self.exercise = Some(exercise);
    }

    /// Opens with `idea`, and then walks through the answer before the player gives it.
    pub(super) fn begin_example(&mut self, exercise: Exercise, idea: Phrase, context: &Context) {
        let deck = explaining::introduction(&exercise, idea);
        self.begin(exercise, context);
        self.deck = Some(deck);
        self.is_example = true;
    }

    pub(super) fn exercise(&self) -> Option<&Exercise> {
        self.exercise.as_ref()
    }

    pub(super) fn state(&self) -> State {
        self.state
    }

    pub(super) fn is_attempted(&self) -> bool {
        self.first_attempt.is_some()
    }

    pub(super) fn slips(&self) -> usize {
        self.slips
    }

    /// `None` while the screen has the word: for its question, or its praise.
    pub(super) fn message(&self, language: Language) -> Option<String> {
        match &self.exercise {
            Some(_) => Some(self.deck.as_ref()?.sentence(language)),
            None => Some(language.thinking()),
        }
    }

    fn ask(&self) -> Option<Ask> {
        self.exercise.as_ref().map(Exercise::ask)
    }

    fn has_more_slides(&self) -> bool {
        self.deck.as_ref().is_some_and(Deck::has_more)
    }

    fn shows(&self, role: Role) -> bool {
        self.deck.as_ref().is_some_and(|deck| deck.role == role)
    }

    /// The way forward is always the last, so that the mouse can stay on it. `go_on` is its label
    /// once the exercise is over.
    pub(super) fn buttons<S: RunsExercises>(
        &self,
        go_on: String,
        language: Language,
    ) -> Vec<Item<Command>> {
        let item = |label, command| Item::new(label, S::command(command));
        let is_open = self.state == State::Open;
        let is_explaining = self.has_more_slides() || self.shows(Role::Slip);
        let mut buttons = Vec::new();
        if self.deck.as_ref().is_some_and(Deck::has_earlier) {
            buttons.push(item(language.back(), RunnerCommand::Back).keys(&[Key::Backspace]));
        } else if self.reason.is_some() {
            buttons.push(item(language.why_button(), RunnerCommand::Why).keys(&[Key::Char('h')]));
        } else if is_open && !is_explaining && !self.shows(Role::Introduction) {
            if self.ask() == Some(Ask::SafeTileOrNone) {
                let none = item(language.none_is_safe_button(), RunnerCommand::NoSafeTile);
                buttons.push(none.keys(&[Key::Char('0')]));
            }
            let is_board = self.ask() == Some(Ask::WholeBoard);
            let label =
                if is_board { language.help_me_button() } else { language.show_me_button() };
            buttons.push(item(label, RunnerCommand::ShowAnswer).keys(&[Key::Char('h')]));
        }
        let label = if self.has_more_slides() {
            language.next()
        } else if self.shows(Role::Slip) {
            language.second_try_button()
        } else if is_open {
            language.next()
        } else {
            go_on
        };
        let forward = item(label, RunnerCommand::Forward).keys(&[Key::Char('n'), Key::Function(2)]);
        buttons.push(forward.enabled(!is_open || is_explaining));
        buttons
    }

    fn judge_next<S: RunsExercises>(&mut self, context: &mut Context) {
        if self.judging.is_waiting() || self.state != State::Open {
            return;
        }
        let (Some(mut exercise), Some(reply)) = (self.exercise.clone(), self.waiting.pop_front())
        else {
            return;
        };
        let mut dice = Dice::new(context.dice.seed());
        self.judging = context.compute(
            move |cancel| {
                let before = exercise.position();
                let feedback = exercise.reply(reply, &mut dice, cancel);
                let explanation = explaining::explain(&before, exercise.ask(), feedback, cancel);
                Judged { before, exercise, feedback, explanation }
            },
            take_judged::<S>,
        );
    }

    /// A click while an example is being explained turns the page, unless it plays the answer that
    /// the page shows.
    fn click<S: RunsExercises>(&mut self, reply: Reply, context: &mut Context) {
        if let Some(deck) = &mut self.deck
            && deck.role == Role::Introduction
            && deck.has_more()
        {
            let is_answer = match reply {
                Reply::Click(click, cell) => deck.points_at(click, cell),
                Reply::NoSafeTile => false,
            };
            if !is_answer {
                return deck.turn_forward();
            }
            deck.turn_to_end();
        }
        if self.waiting.len() < MAX_WAITING_CLICKS {
            self.waiting.push_back(reply);
        }
        self.judge_next::<S>(context);
    }
}

pub(super) fn run<S: RunsExercises>(
    screen: &mut S,
    command: RunnerCommand,
    context: &mut Context,
) -> Option<Command> {
    let runner = screen.runner();
    let is_open = runner.state == State::Open;
    match command {
        RunnerCommand::Hit(Hit::Tile(click, cell)) if is_open => {
            runner.click::<S>(Reply::Click(click, cell), context);
        }
        RunnerCommand::Hit(Hit::Tile(Click::Right, _)) => {}
        RunnerCommand::NoSafeTile => runner.click::<S>(Reply::NoSafeTile, context),
        RunnerCommand::ShowAnswer => show_answer(screen, context),
        RunnerCommand::Why => runner.deck = runner.reason.take(),
        RunnerCommand::Back => runner.deck.as_mut()?.turn_back(),
        RunnerCommand::Hit(_) | RunnerCommand::Forward => {
            if runner.has_more_slides() {
                runner.deck.as_mut()?.turn_forward();
            } else if !is_open {
                context.ignore_double_click();
                return screen.go_on(context);
            } else if !runner.shows(Role::Introduction) {
                runner.deck = None;
            }
        }
    }
    None
}

fn take_judged<S: RunsExercises>(screen: &mut S, judged: Judged, context: &mut Context) {
    let Judged { before, exercise, feedback, explanation } = judged;
    let runner = screen.runner();
    let is_board = exercise.ask() == Ask::WholeBoard;
    let mut deck = explaining::feedback(&before, &exercise, feedback, explanation.as_ref());
    match feedback {
        Feedback::Played | Feedback::Remark(_) => {}
        Feedback::Solved(_) => {
            runner.state = State::Solved;
            // A guess has no "why" but its risk, which is told at once.
            if exercise.ask() != Ask::SafestGuess {
                runner.reason = deck.take();
            }
            context.ignore_double_click();
        }
        Feedback::Slip(_) => {
            runner.slips += 1;
            runner.waiting.clear();
            context.ignore_double_click();
            if runner.slips >= TRIES && !is_board && !runner.is_example {
                runner.state = State::Failed;
                deck = deck.map(|deck| deck.followed_by(explaining::answer(&exercise)));
            }
        }
    }
    runner.deck = deck;
    runner.exercise = Some(exercise);
    runner.judge_next::<S>(context);
    let state = runner.state;
    if matches!(feedback, Feedback::Solved(_) | Feedback::Slip(_)) {
        note_first_attempt(screen, state == State::Solved, context);
    }
    if state != State::Open {
        screen.note_end(context);
    }
}

fn show_answer<S: RunsExercises>(screen: &mut S, context: &mut Context) {
    let runner = screen.runner();
    let Some(exercise) = &runner.exercise else { return };
    if runner.state != State::Open || runner.judging.is_waiting() {
        return;
    }
    runner.deck = Some(explaining::answer(exercise));
    runner.slips += 1;
    if exercise.ask() != Ask::WholeBoard && !runner.is_example {
        runner.state = State::Failed;
        note_first_attempt(screen, false, context);
        screen.note_end(context);
    }
}

fn note_first_attempt<S: RunsExercises>(screen: &mut S, is_right: bool, context: &mut Context) {
    let runner = screen.runner();
    if !runner.is_attempted() {
        let millis = (context.now() - runner.began).try_into().unwrap_or(u32::MAX);
        let attempt = Attempt { is_right, millis };
        runner.first_attempt = Some(attempt);
        screen.note_attempt(attempt, context);
    }
}
