//! The analysis board: its state and its commands.

use super::command::AnalysisCommand;
use super::draft::Draft;
use super::guesses;
use super::picture_pane::PicturePane;
use super::stroke::Stroke;
use crate::app::context::Context;
use crate::app::mines::adviser::{Advised, Adviser, Question};
use crate::app::mines::board_view::BoardView;
use crate::app::mines::command::PlayCommand;
use crate::app::request::Request;
use crate::app::screen::{Change, Command, Screen};
use crate::dice::Dice;
use crate::language::Language;
use crate::mines::formats::shared;
use crate::mines::{Board, Cell, Opening, Sketch, Tile};
use crate::picture::Original;
use crate::render::{Rect, Size};
use crate::solver::{self, Contradiction, Halt, Shortlist};
use crate::ui::{Keystroke, Layout, Mouse};

const MAX_UNDONE: usize = 500;

pub(in crate::app) struct Analysis {
    pub(super) draft: Draft,
    /// For undo, the latest last.
    pub(super) earlier: Vec<Draft>,
    pub(super) board_view: BoardView,
    pub(super) stroke: Option<Stroke>,
    pub(super) adviser: Adviser,
    pub(super) shows_picture: bool,
    pub(super) picture_pane: PicturePane,
    pub(super) shows_guesses: bool,
    pub(super) shortlist: Shortlist,
    pub(super) listing: Request,
    /// Numbers that cannot all be right.
    pub(super) conflict: Vec<Cell>,
    finding_conflict: Request,
    pub(super) pasting: Request,
    dealing: Request,
}

impl Advised for Analysis {
    fn adviser(&mut self) -> &mut Adviser {
        &mut self.adviser
    }

    fn follow_advice(&mut self, context: &mut Context) {
        let sketch = self.draft.sketch.clone();
        if let Some(&Halt::Impossible(Contradiction::Number(blamed))) = self.adviser.failure() {
            self.finding_conflict = context.compute(
                move |cancel| solver::conflict(sketch.position.view(), blamed, cancel),
                |analysis: &mut Self, conflict, _| analysis.conflict = conflict,
            );
        } else if let Some(advice) = self.adviser.advice().cloned() {
            self.listing = context.compute(
                move |cancel| solver::shortlist(&sketch, &advice, cancel),
                |analysis: &mut Self, shortlist, _| analysis.shortlist = shortlist,
            );
        }
    }
}

impl Analysis {
    pub(in crate::app) fn new(draft: impl Into<Draft>, context: &mut Context) -> Self {
        let draft = draft.into();
        let mut analysis = Self {
            board_view: BoardView::new(draft.sketch.board(), context),
            draft,
            earlier: Vec::new(),
            stroke: None,
            adviser: Adviser::default(),
            shows_picture: true,
            picture_pane: PicturePane::default(),
            shows_guesses: true,
            shortlist: Shortlist::default(),
            listing: Request::default(),
            conflict: Vec::new(),
            finding_conflict: Request::default(),
            pasting: Request::default(),
            dealing: Request::default(),
        };
        analysis.follow(context);
        analysis.introduce(context);
        analysis
    }

    pub(in crate::app::mines) fn empty(board: Board, context: &mut Context) -> Self {
        Self::new(Draft::covered(board), context)
    }

    pub(in crate::app::mines) fn pasting(board: Board, context: &mut Context) -> Self {
        let mut analysis = Self::empty(board, context);
        analysis.paste(context);
        analysis
    }

    /// Says what a new draft asks of the player, if anything.
    pub(super) fn introduce(&mut self, context: &mut Context) {
        self.shows_picture = true;
        self.picture_pane.forget();
        self.lay_out(context);
        let sketch = &self.draft.sketch;
        if let Some(&first) = sketch.doubtful.first() {
            let count = sketch.doubtful.len();
            self.board_view.set_cursor(first);
            self.board_view.scroll_to(first);
            context.say(move |language| language.help_with_doubtful(count));
        }
    }

    pub(super) fn shown_picture(&self) -> Option<&Original> {
        self.draft.original.as_deref().filter(|_| self.shows_picture)
    }

    /// The board and the picture, each as wide as the other.
    pub(super) fn pane_count(&self) -> i32 {
        1 + i32::from(self.shown_picture().is_some())
    }

    /// Left, top, right and bottom of the field's frame.
    pub(super) fn edges(&self, thickness: i32) -> [Rect; 4] {
        let frame = self.board_view.layout().field().inset(-thickness);
        [
            Rect { width: thickness, ..frame },
            Rect { height: thickness, ..frame },
            Rect { x: frame.right() - thickness, width: thickness, ..frame },
            Rect { y: frame.bottom() - thickness, height: thickness, ..frame },
        ]
    }

    fn lay_out(&mut self, context: &Context) {
        let Size { width, height } = context.largest_stage;
        let table = if self.shows_guesses { guesses::height(0) } else { 0 };
        self.board_view.keep_within(Size::new(width / self.pane_count(), height - table), context);
    }

    pub(super) fn edit(&mut self, draft: Draft, context: &mut Context) {
        self.earlier.push(std::mem::replace(&mut self.draft, draft));
        self.earlier.drain(..self.earlier.len().saturating_sub(MAX_UNDONE));
        self.follow(context);
    }

    pub(super) fn change(&mut self, draft: Draft, context: &mut Context) {
        if draft.sketch != self.draft.sketch {
            self.edit(draft, context);
        }
    }

    /// To be called whenever the draft has changed.
    pub(super) fn follow(&mut self, context: &mut Context) {
        let sketch = self.draft.sketch.clone();
        self.board_view.change_board(sketch.board(), context);
        self.lay_out(context);
        self.adviser.forget();
        self.shortlist = Shortlist::default();
        self.listing.cancel();
        self.conflict.clear();
        self.finding_conflict.cancel();
        self.dealing.cancel();
        if !sketch.position.view().is_untouched() {
            self.hint(context);
        }
        self.adviser.ask_for_map::<Self>(sketch, context);
    }

    fn hint(&mut self, context: &mut Context) {
        self.board_view.forget_pointed();
        let question = Question {
            sketch: self.draft.sketch.clone(),
            opening: Opening::Safe,
            near: None,
            saves_clicks: context.settings().saves_clicks,
        };
        self.adviser.hint::<Self>(question, context);
    }

    /// While the picture is in sight, a change is a correction of its reading.
    pub(super) fn set(&mut self, cell: Cell, tile: Tile, context: &mut Context) {
        let is_hinted = self.adviser.hinted().is_some_and(|hint| hint.cell == cell);
        if is_hinted && tile == Tile::Number(0) && self.draft.original.is_some() {
            context.say(Language::give_its_number);
        }
        let cells = if self.shows_picture { self.draft.twins(cell) } else { vec![cell] };
        self.change(self.draft.with_tiles(&cells, tile), context);
        let count = cells.len();
        if count > 1 {
            context.say(move |language| language.twins_changed(count));
        }
    }

    fn play_from_here(&mut self, context: &mut Context) {
        let draft = self.draft.clone();
        let mut dice = Dice::new(context.dice.seed());
        self.dealing = context.compute(
            move |cancel| draft.game(&mut dice, cancel),
            |_: &mut Self, recording, context| {
                let Some(recording) = recording else {
                    context.say(Language::cannot_play);
                    return None;
                };
                Some(Command::from(PlayCommand::Continue(Box::new(recording))))
            },
        );
    }
}

impl Screen for Analysis {
    type Command = AnalysisCommand;

    fn run(&mut self, command: AnalysisCommand, context: &mut Context) -> Option<Command> {
        let sketch = self.draft.sketch.clone();
        match command {
            AnalysisCommand::Set(cell, tile) => self.set(cell, tile, context),
            AnalysisCommand::Resize { board, knows_total } => {
                self.change(self.draft.with(sketch.on(board, knows_total)), context);
            }
            AnalysisCommand::Clear => self.change(Draft::covered(sketch.board()), context),
            AnalysisCommand::ToggleCuts => {
                let cuts = [!sketch.is_cut(); 4];
                self.change(self.draft.with(Sketch { cuts, ..sketch }), context);
            }
            AnalysisCommand::ToggleCut(side) => {
                let mut cuts = sketch.cuts;
                cuts[side] = !cuts[side];
                self.change(self.draft.with(Sketch { cuts, ..sketch }), context);
            }
            AnalysisCommand::Undo => {
                self.draft = self.earlier.pop()?;
                self.picture_pane.forget();
                self.follow(context);
            }
            AnalysisCommand::Hint => self.hint(context),
            AnalysisCommand::WhyThisTile => {
                self.adviser.ask_why::<Self>(sketch, &self.board_view, context);
            }
            AnalysisCommand::Explain(cell) => self.adviser.explain::<Self>(sketch, cell, context),
            AnalysisCommand::Help(help) => self.adviser.press(help),
            AnalysisCommand::Map => {
                self.adviser.toggle_map();
                self.adviser.ask_for_map::<Self>(sketch, context);
            }
            AnalysisCommand::TogglePicture => self.shows_picture = !self.shows_picture,
            AnalysisCommand::ToggleGuesses => self.shows_guesses = !self.shows_guesses,
            AnalysisCommand::Copy => context.copy(sketch.text()),
            AnalysisCommand::CopyLink => match &self.draft.field {
                Some(field) => context.copy(shared::link_to(field)),
                None => context.say(Language::link_needs_mines),
            },
            AnalysisCommand::Paste => self.paste(context),
            AnalysisCommand::Play => self.play_from_here(context),
        }
        self.lay_out(context);
        None
    }

    fn key(&mut self, keystroke: Keystroke, _: &mut Context) -> Option<Command> {
        self.follow_key(keystroke).map(Command::from)
    }

    fn mouse(&mut self, mouse: Mouse, layout: &Layout, context: &mut Context) -> Option<Command> {
        self.follow_mouse(mouse, layout, context).map(Command::from)
    }

    fn update(&mut self, context: &mut Context) -> Option<Command> {
        self.lay_out(context);
        None
    }

    fn react_to(&mut self, change: Change, _: &mut Context) {
        match change {
            Change::LetGo => {
                self.board_view.let_go();
                self.stroke = None;
            }
            Change::MouseOnMenus => self.board_view.forget_pointed(),
            _ => {}
        }
    }
}
