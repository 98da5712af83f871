//! Endless positions of one pattern, or the player's own mistakes that are due.

use super::exercise::{Exercise, draw_stage, stage_size};
use crate::app::context::Context;
use crate::app::jobs::Pending;
use crate::app::menus::way_back;
use crate::app::mines::input::BoardInput;
use crate::app::mines::mouse::Hit;
use crate::app::screen::{Appearance, Change, Command, Page, Screen, ScreenCommand};
use crate::coach::drill::{self, BOARD, Drill, Topic};
use crate::coach::mistakes::Mistake;
use crate::coach::progress::Progress;
use crate::dice::Dice;
use crate::language::Language;
use crate::mines::{Cell, Click, Position, View};
use crate::render::{Canvas, Size};
use crate::solver::Pattern;
use crate::store::{Folder, today};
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

type Dealt = Option<(Drill, Option<(Mistake, Cell)>)>;

pub(in crate::app) struct Drills {
    /// The weakest pattern, and the mistakes that are wanted.
    planning: Option<Pending<(Option<Pattern>, Vec<Mistake>)>>,
    pattern: Pattern,
    /// The next is last.
    due: Vec<Mistake>,
    /// Dealt while the last is being solved.
    next: Option<Pending<Dealt>>,
    exercise: Option<Exercise>,
    mistake: Option<Mistake>,
    input: BoardInput,
    /// Right answers, and all.
    tally: (usize, usize),
}

impl Drills {
    pub(super) fn command(kind: Kind) -> Command {
        Command::open(move |context| {
            let input = BoardInput::new(BOARD, context);
            let mut drills = Self {
                planning: None,
                pattern: Pattern::Counting,
                due: Vec::new(),
                next: None,
                exercise: None,
                mistake: None,
                input,
                tally: (0, 0),
            };
            drills.choose(kind, context);
            drills
        })
    }

    fn choose(&mut self, kind: Kind, context: &mut Context) {
        (self.planning, self.next, self.exercise, self.mistake, self.due) = Default::default();
        if let Kind::Pattern(pattern) = kind {
            self.pattern = pattern;
            return self.deal(context);
        }
        let plan = move |progress: Progress| {
            (
                Some(progress.weakest()),
                if kind == Kind::Today { progress.due(today()) } else { Vec::new() },
            )
        };
        self.planning = Some(context.load(move |folder: &mut Folder| folder.load().map(plan)));
    }

    fn deal(&mut self, context: &mut Context) {
        let (mut dice, pattern, mistake) =
            (Dice::new(context.dice.seed()), self.pattern, self.due.pop());
        self.next = Some(context.think(move |cancel| {
            match mistake {
                Some(mistake) => mistake
                    .drill(&mut dice, cancel)
                    .map(|(drill, played)| (drill, Some((mistake, played)))),
                None => Some((
                    Drill::of(
                        drill::deal(Topic::Pattern(pattern), &mut dice, cancel)?,
                        None,
                        cancel,
                    )?,
                    None,
                )),
            }
        }));
    }

    fn position(&self) -> Position {
        self.exercise.as_ref().map_or_else(
            || Position::new(View::covered(self.input.layout.board()), |_| false),
            |it| it.position.clone(),
        )
    }

    #[cfg(test)]
    pub(in crate::app) fn drill(&self) -> &Drill {
        self.exercise.as_ref().unwrap().drill()
    }
}

impl Screen for Drills {
    type Command = DrillCommand;

    fn run(&mut self, command: DrillCommand, context: &mut Context) -> Option<Command> {
        match command {
            DrillCommand::Choose(kind) => self.choose(kind, context),
            DrillCommand::Steps => self.exercise.as_mut()?.show_steps(),
            DrillCommand::Hit(Hit::Tile(click, cell)) if !self.exercise.as_ref()?.is_solved() => {
                self.exercise.as_mut()?.click(click, cell, context)
            }
            DrillCommand::Hit(Hit::Tile(Click::Right, _)) => {}
            DrillCommand::Next | DrillCommand::Hit(_) => self.exercise = None,
        }
        None
    }

    fn key(&mut self, keystroke: Keystroke, _: &mut Context) -> Option<Command> {
        Some(DrillCommand::Hit(self.input.key(keystroke)?).into())
    }

    fn mouse(&mut self, mouse: Mouse, layout: &Layout, context: &mut Context) -> Option<Command> {
        Some(DrillCommand::Hit(self.input.mouse(mouse, layout, &self.position(), context)?).into())
    }

    fn update(&mut self, context: &mut Context) -> Option<Command> {
        if let Some((weakest, due)) = Pending::take(&mut self.planning) {
            (self.pattern, self.due) =
                (weakest.unwrap_or(self.pattern), due.into_iter().rev().collect());
            self.deal(context);
        }
        if self.exercise.is_none()
            && let Some(dealt) = Pending::take(&mut self.next)
        {
            if let Some((drill, mistake)) = dealt {
                let (mistake, played) = mistake.unzip();
                self.input.change_board(drill.position.board(), context);
                (self.exercise, self.mistake) =
                    (Some(Exercise::new(drill, false, played, context.now())), mistake);
            }
            self.deal(context);
        }
        let exercise = self.exercise.as_mut()?;
        let (attempt, pattern, mistake) = (
            exercise.update(context.now())?,
            exercise.drill().proof()?.pattern(),
            self.mistake.clone(),
        );
        self.tally = (self.tally.0 + usize::from(attempt.is_right), self.tally.1 + 1);
        context.save(move |folder| {
            folder.learn(|progress| match mistake {
                Some(mistake) => progress.answer(&mistake, attempt.is_right, today()),
                None => progress.note(pattern, attempt),
            })
        });
        None
    }

    fn notice(&mut self, change: Change, _: &mut Context) {
        if change == Change::LetGo {
            self.input.mouse.let_go();
        }
    }
}

impl Appearance for Drills {
    fn title(&self, language: Language) -> String {
        format!("{} - {}", language.minesweeper(), language.drills())
    }

    fn size(&self) -> Size {
        stage_size(&self.input)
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
        let scene = self
            .exercise
            .as_ref()
            .map_or_else(|| self.input.scene(&self.position()), |it| it.scene(&self.input));
        draw_stage(canvas, &scene, &self.input, context.language());
    }

    fn draw_strip(&self, canvas: &mut Canvas, layout: &Layout, context: &Context) {
        let language = context.language();
        let topic = if self.mistake.is_some() {
            language.my_mistakes()
        } else {
            language.pattern_title(self.pattern)
        };
        ui::draw_badges(canvas, layout, &[topic, language.right_of(self.tally.0, self.tally.1)]);
    }

    fn message(&self, context: &Context) -> String {
        let language = context.language();
        let task = || {
            if self.mistake.is_some() {
                language.redo_mistake()
            } else {
                language.find_safe_tile(&language.pattern_title(self.pattern))
            }
        };
        self.exercise
            .as_ref()
            .map_or(language.thinking(), |exercise| exercise.message(language).unwrap_or_else(task))
    }
}
