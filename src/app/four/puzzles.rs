//! "Win in N": the player finds each move, and the solver defends.

use super::board;
use super::command::{PuzzleCommand, PuzzleKind};
use super::falling::Falling;
use super::hand::Hand;
use super::players::Setup;
use super::scene::Scene;
use crate::app::context::Context;
use crate::app::event::Millis;
use crate::app::jobs::Pending;
use crate::app::menus::way_back;
use crate::app::screen::{Appearance, Change, Command, Page, Screen};
use crate::coach::four::puzzle::{self, Attempt, LENGTHS, Puzzle};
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
    history: Option<Pending<Vec<Entry>>>,
    dealing: Option<Pending<Vec<Puzzle>>>,
    /// The next is last.
    waiting: Vec<Puzzle>,
    game: Game,
    setup: Setup,
    /// The discs that the player has left; 0 while there is no puzzle, or once it is solved.
    left: u8,
    judging: Option<Pending<(Column, Option<Attempt>)>>,
    /// A column that failed, and one that wins.
    slip: Option<(Column, Column)>,
    has_slipped: bool,
    /// Those solved without a slip, and all that were solved.
    tally: (usize, usize),
    hand: Hand,
    falling: Falling,
}

impl Puzzles {
    pub(super) fn new(context: &mut Context) -> Self {
        let mut puzzles = Self {
            kind: PuzzleKind::WinIn(*LENGTHS.start()),
            history: None,
            dealing: None,
            waiting: Vec::new(),
            game: Game::default(),
            setup: Setup::default(),
            left: 0,
            judging: None,
            slip: None,
            has_slipped: false,
            tally: (0, 0),
            hand: Hand::new(),
            falling: Falling::default(),
        };
        puzzles.deal(context);
        puzzles
    }

    fn deal(&mut self, context: &mut Context) {
        (self.history, self.dealing) = (None, None);
        self.show(Puzzle { moves: Vec::new(), length: 0 });
        match (self.waiting.pop(), self.kind) {
            (Some(puzzle), _) => self.show(puzzle),
            (None, PuzzleKind::MissedWins) => self.history = Some(context.load(Folder::history)),
            (None, PuzzleKind::WinIn(length)) => {
                let mut dice = Dice::new(context.dice.seed());
                self.dealing =
                    Some(context.think(move |cancel| {
                        Vec::from_iter(puzzle::deal(length, &mut dice, cancel))
                    }));
            }
        }
    }

    fn show(&mut self, puzzle: Puzzle) {
        (self.game, self.left) = (Game::of(&puzzle.moves), puzzle.length);
        self.setup.second_seat_begins = self.game.to_move() == Side::Second;
        (self.judging, self.slip, self.has_slipped, self.falling) = Default::default();
    }

    fn search_missed_wins(&mut self, history: Vec<Entry>, context: &mut Context) {
        let games = history.into_iter().filter_map(|entry| match entry.summary {
            Summary::Four(game) => Some(game),
            Summary::Mines(_) => None,
        });
        let latest: Vec<_> = games.rev().take(GAMES_SEARCHED).collect();
        self.dealing = Some(context.think_long(move |cancel| {
            let solver = &mut Solver::new();
            let missed = latest.iter().rev().flat_map(|game| {
                puzzle::missed_wins(&game.moves, |index| game.is_by_person(index), solver, cancel)
            });
            missed.collect()
        }));
    }

    fn follow(&mut self, column: Column, attempt: Attempt, now: Millis) {
        match attempt {
            Attempt::Wrong(better) => {
                (self.slip, self.has_slipped) = (Some((column, better)), true)
            }
            Attempt::Right(defence) => {
                for column in [column].into_iter().chain(defence) {
                    self.game
                        .play(column)
                        .into_iter()
                        .for_each(|row| self.falling.add(column, row, true, now));
                }
                (self.slip, self.left) = (None, if defence.is_some() { self.left - 1 } else { 0 });
                if self.left == 0 {
                    self.tally = (self.tally.0 + usize::from(!self.has_slipped), self.tally.1 + 1);
                }
            }
        }
    }
}

impl Screen for Puzzles {
    type Command = PuzzleCommand;

    fn run(&mut self, command: PuzzleCommand, context: &mut Context) -> Option<Command> {
        match command {
            PuzzleCommand::Next => self.deal(context),
            PuzzleCommand::Choose(kind) => {
                (self.kind, self.waiting) = (kind, Vec::new());
                self.deal(context);
            }
            PuzzleCommand::Hand(command) => {
                let (column, position, left) =
                    (self.hand.run(command)?, self.game.position(), self.left);
                if self.game.outcome().is_some() {
                    self.deal(context);
                } else if left > 0 && self.judging.is_none() {
                    self.judging = Some(context.think(move |cancel| {
                        (column, puzzle::attempt(position, left, column, cancel))
                    }));
                }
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
        if let Some(history) = Pending::take(&mut self.history) {
            self.search_missed_wins(history, context);
        }
        if let Some(puzzles) = Pending::take(&mut self.dealing).filter(|it| !it.is_empty()) {
            self.waiting = puzzles;
            self.deal(context);
        }
        if let Some((column, Some(attempt))) = Pending::take(&mut self.judging) {
            self.follow(column, attempt, context.now());
        }
        self.falling.land(context.now());
        None
    }

    fn notice(&mut self, change: Change, _: &mut Context) {
        if change == Change::LetGo {
            self.hand.hold.let_go();
        }
    }
}

impl Appearance for Puzzles {
    fn title(&self, language: Language) -> String {
        format!("{} - {}", language.connect_four(), language.puzzles())
    }

    fn size(&self) -> Size {
        board::SIZE
    }

    fn menus(&self, context: &Context) -> Vec<Menu<Command>> {
        let language = context.language();
        let choice =
            |label, kind| Item::new(label, PuzzleCommand::Choose(kind)).ticked(kind == self.kind);
        let puzzles = Menu::new(language.puzzles())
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
        ui::draw_badges(canvas, layout, &[context.language().right_of(self.tally.0, self.tally.1)]);
    }

    fn message(&self, context: &Context) -> String {
        let language = context.language();
        match self.slip {
            Some((wrong, better)) => language.puzzle_slip(wrong, better, self.left),
            None if self.left == 1 => language.last_puzzle_move(),
            None if self.left > 1 => language.puzzle_task(self.left),
            None if self.game.outcome().is_some() => language.puzzle_solved(),
            None if self.history.is_some() || self.dealing.is_some() => language.thinking(),
            None => language.no_missed_wins(),
        }
    }

    fn next_tick(&self, now: Millis) -> Option<Millis> {
        self.falling.next_tick(now)
    }
}
