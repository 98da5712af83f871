//! "Win in N": the player finds each move, and the solver defends.

use super::board;
use super::command::{PuzzleCommand, PuzzleKind};
use super::falling::Falling;
use super::hand::Hand;
use super::players::Setup;
use super::scene::Scene;
use crate::app::context::Context;
use crate::app::event::Millis;
use crate::app::menus::way_back;
use crate::app::request::Request;
use crate::app::screen::{Appearance, Change, Command, Page, Screen};
use crate::cancel::Cancel;
use crate::coach::four::puzzle::{self, LENGTHS, Puzzle, Ruling};
use crate::dice::Dice;
use crate::four::{Column, Game, Rating, Side, Solver, Verdict};
use crate::language::Language;
use crate::render::{Canvas, Size};
use crate::store::{Entry, Folder, Summary};
use crate::ui::{self, Item, Key, Keystroke, Layout, Menu, Mouse};

/// The latest games are searched for missed wins.
const GAMES_SEARCHED: usize = 30;

pub(super) struct Puzzles {
    kind: PuzzleKind,
    /// Reads the history, or looks for puzzles.
    dealing: Request,
    /// The next is last.
    waiting: Vec<Puzzle>,
    game: Game,
    setup: Setup,
    /// The discs that the player has left; 0 while there is no puzzle, or once it is solved.
    left: u8,
    judging: Request,
    /// A column that failed, and one that wins.
    slip: Option<(Column, Column)>,
    has_slipped: bool,
    solved: usize,
    solved_without_slip: usize,
    hand: Hand,
    falling: Falling,
}

impl Puzzles {
    pub(super) fn new(context: &mut Context) -> Self {
        let mut puzzles = Self {
            kind: PuzzleKind::WinIn(*LENGTHS.start()),
            dealing: Request::default(),
            waiting: Vec::new(),
            game: Game::default(),
            setup: Setup::default(),
            left: 0,
            judging: Request::default(),
            slip: None,
            has_slipped: false,
            solved: 0,
            solved_without_slip: 0,
            hand: Hand::new(),
            falling: Falling::default(),
        };
        puzzles.deal(context);
        puzzles
    }

    fn deal(&mut self, context: &mut Context) {
        self.dealing.cancel();
        if let Some(puzzle) = self.waiting.pop() {
            return self.show(puzzle);
        }
        self.show(Puzzle { moves: Vec::new(), length: 0 });
        self.dealing = match self.kind {
            PuzzleKind::MissedWins => {
                context.read_folder(Folder::history, Self::search_missed_wins)
            }
            PuzzleKind::WinIn(length) => {
                let mut dice = Dice::new(context.dice.seed());
                context.compute(
                    move |cancel| Vec::from_iter(puzzle::deal(length, &mut dice, cancel)),
                    Self::take_puzzles,
                )
            }
        };
    }

    fn take_puzzles(&mut self, puzzles: Vec<Puzzle>, _: &mut Context) {
        self.waiting = puzzles;
        if let Some(puzzle) = self.waiting.pop() {
            self.show(puzzle);
        }
    }

    fn show(&mut self, puzzle: Puzzle) {
        self.game = Game::of(&puzzle.moves);
        self.left = puzzle.length;
        self.setup.second_seat_begins = self.game.to_move() == Side::Second;
        self.judging.cancel();
        self.slip = None;
        self.has_slipped = false;
        self.falling = Falling::default();
    }

    fn search_missed_wins(&mut self, history: Vec<Entry>, context: &mut Context) {
        let games = history.into_iter().filter_map(|entry| match entry.summary {
            Summary::Four(game) => Some(game),
            Summary::Mines(_) => None,
        });
        let latest: Vec<_> = games.rev().take(GAMES_SEARCHED).collect();
        let search = move |cancel: &Cancel| {
            let mut solver = Solver::new();
            let mut missed = Vec::new();
            for game in latest.iter().rev() {
                let is_by_person = |index| game.is_by_person(index);
                missed.extend(puzzle::missed_wins(&game.moves, is_by_person, &mut solver, cancel));
            }
            missed
        };
        self.dealing = context.compute_long(search, Self::take_puzzles);
    }

    /// Once the puzzle is solved, a disc asks for the next.
    fn try_column(&mut self, column: Column, context: &mut Context) {
        if self.game.outcome().is_some() {
            context.ignore_double_click();
            return self.deal(context);
        }
        if self.left == 0 || self.judging.is_waiting() {
            return;
        }
        let position = self.game.position();
        let left = self.left;
        self.judging = context.compute(
            move |cancel| puzzle::rule_on(position, left, column, cancel),
            move |puzzles: &mut Self, ruling, context| match ruling {
                Some(Ruling::Right(defence)) => puzzles.play(column, defence, context.now()),
                Some(Ruling::Wrong(better)) => {
                    puzzles.slip = Some((column, better));
                    puzzles.has_slipped = true;
                }
                None => {}
            },
        );
    }

    /// Plays a right move and the defence to it. One that has no defence solves the puzzle.
    fn play(&mut self, column: Column, defence: Option<Column>, now: Millis) {
        self.slip = None;
        self.drop_disc(column, now);
        if let Some(defence) = defence {
            self.drop_disc(defence, now);
            self.left -= 1;
        } else {
            self.left = 0;
            self.solved += 1;
            self.solved_without_slip += usize::from(!self.has_slipped);
        }
    }

    fn drop_disc(&mut self, column: Column, now: Millis) {
        if let Ok(row) = self.game.play(column) {
            self.falling.add(column, row, true, now);
        }
    }
}

impl Screen for Puzzles {
    type Command = PuzzleCommand;

    fn run(&mut self, command: PuzzleCommand, context: &mut Context) -> Option<Command> {
        match command {
            PuzzleCommand::Next => self.deal(context),
            PuzzleCommand::Choose(kind) => {
                self.kind = kind;
                self.waiting.clear();
                self.deal(context);
            }
            PuzzleCommand::Hand(command) => {
                let column = self.hand.run(command)?;
                self.try_column(column, context);
            }
        }
        None
    }

    fn key(&mut self, keystroke: Keystroke, _: &mut Context) -> Option<Command> {
        Some(PuzzleCommand::Hand(Hand::key(keystroke.key)?).into())
    }

    fn mouse(&mut self, mouse: Mouse, layout: &Layout, context: &mut Context) -> Option<Command> {
        Some(PuzzleCommand::Hand(self.hand.mouse(mouse, layout, context)?).into())
    }

    fn update(&mut self, context: &mut Context) -> Option<Command> {
        self.falling.land(context.now());
        None
    }

    fn react_to(&mut self, change: Change, _: &mut Context) {
        if change == Change::LetGo {
            self.hand.hold.let_go();
        }
    }
}

impl Appearance for Puzzles {
    fn title(&self, language: Language) -> String {
        language.puzzles_title()
    }

    fn size(&self) -> Size {
        board::SIZE
    }

    fn menus(&self, context: &Context) -> Vec<Menu<Command>> {
        let language = context.language();
        let choice =
            |label, kind| Item::new(label, PuzzleCommand::Choose(kind)).ticked(kind == self.kind);
        let puzzles = Menu::new(language.puzzles(), 'p')
            .group([Item::new(language.next(), PuzzleCommand::Next)
                .keys(&[Key::Function(2), Key::Char('n')])])
            .group(LENGTHS.map(|length| choice(language.win_in(length), PuzzleKind::WinIn(length))))
            .group(
                [choice(language.missed_wins(), PuzzleKind::MissedWins).keys(&[Key::Char('m')])],
            );
        vec![way_back(language), puzzles, Hand::menu(PuzzleCommand::Hand, true, language)]
    }

    fn help(&self, language: Language) -> Vec<Page> {
        vec![(language.rules_page(), language.four_rules())]
    }

    fn draw_stage(&self, canvas: &mut Canvas, context: &Context) {
        let mut scene = Scene {
            headline: (self.left > 0).then(|| context.language().win_in(self.left)),
            hand: (self.left > 0).then_some(self.hand),
            falls: self.falling.falls(),
            ..Scene::of(&self.game, self.setup)
        };
        if let Some((_, better)) = self.slip {
            scene.ratings[better.index()] =
                Some(Rating { verdict: Verdict::Win, length: Some(self.left) });
        }
        scene.draw(canvas, context);
    }

    fn draw_strip(&self, canvas: &mut Canvas, layout: &Layout, context: &Context) {
        ui::draw_badges(
            canvas,
            layout,
            &[context.language().right_of(self.solved_without_slip, self.solved)],
        );
    }

    fn message(&self, context: &Context) -> String {
        let language = context.language();
        if let Some((wrong, better)) = self.slip {
            language.puzzle_slip(wrong, better, self.left)
        } else if self.left == 1 {
            language.last_puzzle_move()
        } else if self.left > 1 {
            language.puzzle_task(self.left)
        } else if self.game.outcome().is_some() {
            language.puzzle_solved()
        } else if self.dealing.is_waiting() {
            language.thinking()
        } else {
            language.no_missed_wins()
        }
    }

    fn next_steps(&self, context: &Context) -> Vec<Item<Command>> {
        let language = context.language();
        let choice =
            |label, length| Item::new(label, PuzzleCommand::Choose(PuzzleKind::WinIn(length)));
        if self.game.outcome().is_none() {
            let has_run_out = self.left == 0 && !self.dealing.is_waiting();
            if has_run_out {
                return vec![choice(language.win_in(*LENGTHS.start()), *LENGTHS.start())];
            }
            return vec![Item::new(language.another_puzzle(), PuzzleCommand::Next)];
        }
        let mut steps = Vec::new();
        if let PuzzleKind::WinIn(length) = self.kind
            && length < *LENGTHS.end()
        {
            steps.push(choice(language.harder_puzzle(), length + 1));
        }
        steps.push(Item::new(language.next(), PuzzleCommand::Next));
        steps
    }

    fn next_tick(&self, now: Millis) -> Option<Millis> {
        self.falling.next_tick(now)
    }
}
