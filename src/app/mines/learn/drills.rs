//! Endless positions of one pattern, or the player's own mistakes that are due.

use super::exercise::Exercise;
use super::runner::{Runner, RunsExercises, goes_on};
use crate::app::context::Context;
use crate::app::menus::way_back;
use crate::app::mines::board_view::Hit;
use crate::app::request::Request;
use crate::app::screen::{Appearance, Change, Command, Page, Screen, ScreenCommand};
use crate::cancel::Cancel;
use crate::coach::drill::{self, Drill, Topic};
use crate::coach::mistakes::Mistake;
use crate::coach::progress::Progress;
use crate::dice::Dice;
use crate::language::Language;
use crate::mines::Cell;
use crate::render::{Canvas, Size};
use crate::solver::Pattern;
use crate::store::Folder;
use crate::ui::Key::{self, Char};
use crate::ui::{self, Item, Keystroke, Layout, Menu, Mouse};

static PATTERN_KEYS: [Key; 9] = [
    Char('1'),
    Char('2'),
    Char('3'),
    Char('4'),
    Char('5'),
    Char('6'),
    Char('7'),
    Char('8'),
    Char('9'),
];

#[derive(Clone, Copy, Debug, PartialEq)]
pub(in crate::app) enum Kind {
    /// The mistakes that are due, and then the weakest pattern.
    Today,
    Weakest,
    Pattern(Pattern),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(in crate::app) enum DrillCommand {
    Choose(Kind),
    Next,
    Steps,
    Hit(Hit),
}

impl ScreenCommand for DrillCommand {}

struct Dealt {
    drill: Drill,
    /// The mistake that it repeats, and the tile that was played then.
    mistake: Option<(Mistake, Cell)>,
}

impl Dealt {
    fn of_mistake(mistake: Mistake, dice: &mut Dice, cancel: &Cancel) -> Option<Self> {
        let (drill, played) = mistake.drill(dice, cancel)?;
        Some(Self { drill, mistake: Some((mistake, played)) })
    }

    fn of_pattern(pattern: Pattern, dice: &mut Dice, cancel: &Cancel) -> Option<Self> {
        let position = drill::deal(Topic::Pattern(pattern), dice, cancel)?;
        Some(Self { drill: Drill::of(position, None, cancel)?, mistake: None })
    }
}

pub(in crate::app) struct Drills {
    runner: Runner,
    pattern: Pattern,
    /// The next is last.
    due: Vec<Mistake>,
    /// Reads the player's progress, or deals the next drill.
    preparing: Request,
    /// Dealt while the one before it is being solved.
    next: Option<Dealt>,
    /// The one that the exercise repeats.
    mistake: Option<Mistake>,
    /// Whether the exercise has had its first answer, which alone counts.
    is_counted: bool,
    right_answers: usize,
    answers: usize,
}

impl Drills {
    pub(super) fn command(kind: Kind) -> Command {
        Command::open(move |context| {
            let mut drills = Self {
                runner: Runner::new(context),
                pattern: Pattern::Counting,
                due: Vec::new(),
                preparing: Request::default(),
                next: None,
                mistake: None,
                is_counted: false,
                right_answers: 0,
                answers: 0,
            };
            drills.choose(kind, context);
            drills
        })
    }

    fn choose(&mut self, kind: Kind, context: &mut Context) {
        self.runner.clear();
        self.due.clear();
        self.next = None;
        self.mistake = None;
        if let Kind::Pattern(pattern) = kind {
            self.pattern = pattern;
            return self.deal(context);
        }
        self.preparing = context.read_folder(
            Folder::load,
            move |drills: &mut Self, progress: Progress, context| {
                drills.pattern = progress.weakest(context.today()).unwrap_or(Pattern::Counting);
                if kind == Kind::Today {
                    drills.due = progress.due(context.today()).cloned().collect();
                    drills.due.reverse();
                }
                drills.deal(context);
            },
        );
    }

    fn deal(&mut self, context: &mut Context) {
        let mut dice = Dice::new(context.dice.seed());
        let pattern = self.pattern;
        let mistake = self.due.pop();
        self.preparing = context.compute(
            move |cancel| match mistake {
                Some(mistake) => Dealt::of_mistake(mistake, &mut dice, cancel),
                None => Dealt::of_pattern(pattern, &mut dice, cancel),
            },
            Self::take_dealt,
        );
    }

    fn take_dealt(&mut self, dealt: Option<Dealt>, context: &mut Context) {
        self.next = dealt;
        if self.next.is_none() {
            self.deal(context);
        } else if self.runner.exercise().is_none() {
            self.go_on(context);
        }
    }

    /// To the next drill; if that is not dealt yet, the board is covered until it is.
    fn go_on(&mut self, context: &mut Context) {
        let Some(dealt) = self.next.take() else { return self.runner.clear() };
        let (mistake, played) = dealt.mistake.unzip();
        self.runner.begin(Exercise::new(dealt.drill, false, played, context.now()), context);
        self.mistake = mistake;
        self.is_counted = false;
        self.deal(context);
    }

    #[cfg(test)]
    pub(in crate::app) fn drill(&self) -> &Drill {
        self.runner.exercise().unwrap().drill()
    }
}

impl RunsExercises for Drills {
    fn runner(&mut self) -> &mut Runner {
        &mut self.runner
    }

    fn follow_answer(&mut self, context: &mut Context) {
        if self.is_counted {
            return;
        }
        let Some(exercise) = self.runner.exercise() else { return };
        let Some(attempt) = exercise.first_attempt() else { return };
        let Some(proof) = exercise.drill().proof() else { return };
        let pattern = proof.pattern();
        self.is_counted = true;
        self.answers += 1;
        self.right_answers += usize::from(attempt.is_right);
        let mistake = self.mistake.clone();
        let today = context.today();
        context.save(move |folder| {
            folder.learn(|progress| match &mistake {
                Some(mistake) => progress.answer_card(mistake, attempt.is_right, today),
                None => progress.answer_puzzle(Some(pattern), None, attempt, today),
            })
        });
    }
}

impl Screen for Drills {
    type Command = DrillCommand;

    fn run(&mut self, command: DrillCommand, context: &mut Context) -> Option<Command> {
        match command {
            DrillCommand::Choose(kind) => self.choose(kind, context),
            DrillCommand::Steps => self.show_steps(context),
            DrillCommand::Next | DrillCommand::Hit(Hit::Smiley) => self.go_on(context),
            DrillCommand::Hit(hit @ Hit::Tile(click, cell)) => {
                if !self.runner.is_solved() {
                    self.click_exercise(click, cell, context);
                } else if goes_on(hit, context) {
                    self.go_on(context);
                }
            }
        }
        None
    }

    fn key(&mut self, keystroke: Keystroke, _: &mut Context) -> Option<Command> {
        Some(DrillCommand::Hit(self.runner.board_view.key(keystroke)?).into())
    }

    fn mouse(&mut self, mouse: Mouse, layout: &Layout, context: &mut Context) -> Option<Command> {
        Some(DrillCommand::Hit(self.runner.mouse(mouse, layout, context)?).into())
    }

    fn react_to(&mut self, change: Change, _: &mut Context) {
        if change == Change::LetGo {
            self.runner.board_view.let_go();
        }
    }
}

impl Appearance for Drills {
    fn title(&self, language: Language) -> String {
        format!("{} - {}", language.minesweeper(), language.drills())
    }

    fn size(&self) -> Size {
        self.runner.stage_size()
    }

    fn menus(&self, context: &Context) -> Vec<Menu<Command>> {
        let language = context.language();
        let pattern = |pattern: Pattern| {
            let item = Item::new(
                language.pattern_title(pattern),
                DrillCommand::Choose(Kind::Pattern(pattern)),
            );
            item.keys(std::slice::from_ref(&PATTERN_KEYS[pattern as usize]))
                .ticked(self.mistake.is_none() && pattern == self.pattern)
        };
        let drills = Menu::new(language.patterns_menu())
            .group([
                Item::new(language.show_steps(), DrillCommand::Steps).keys(&[Char('h')]),
                Item::new(language.next(), DrillCommand::Next).keys(&[Key::Function(2), Char('n')]),
            ])
            .group(Pattern::ALL.map(pattern))
            .group([Item::new(language.my_mistakes(), DrillCommand::Choose(Kind::Today))
                .keys(&[Char('d')])
                .ticked(self.mistake.is_some())]);
        vec![way_back(language), drills]
    }

    fn help(&self, language: Language) -> Vec<Page> {
        vec![(language.drills(), language.drill_rules())]
    }

    fn draw_stage(&self, canvas: &mut Canvas, context: &Context) {
        self.runner.draw_stage(canvas, &self.runner.scene(), context.language());
    }

    fn draw_strip(&self, canvas: &mut Canvas, layout: &Layout, context: &Context) {
        let language = context.language();
        let topic = if self.mistake.is_some() {
            language.my_mistakes()
        } else {
            language.pattern_title(self.pattern)
        };
        ui::draw_badges(
            canvas,
            layout,
            &[topic, language.right_of(self.right_answers, self.answers)],
        );
    }

    fn message(&self, context: &Context) -> String {
        let language = context.language();
        let Some(exercise) = self.runner.exercise() else { return language.thinking() };
        if let Some(message) = exercise.message(language) {
            message
        } else if self.mistake.is_some() {
            language.redo_mistake()
        } else {
            language.find_safe_tile(language.pattern_title(self.pattern))
        }
    }
}
