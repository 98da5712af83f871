//! The analysis board: its state, its commands and its clicks.

use super::command::AnalysisCommand;
use crate::app::clipboard::{Clipboard, Pasted};
use crate::app::context::Context;
use crate::app::mines::adviser::{Advised, Adviser, Question};
use crate::app::mines::board_view::{BoardView, Hit};
use crate::app::mines::command::PlayCommand;
use crate::app::request::Request;
use crate::app::screen::{Change, Command, Screen};
use crate::cancel::Cancel;
use crate::dice::Dice;
use crate::document::Document;
use crate::language::{Language, Phrase};
use crate::mines::{
    Board, Cell, Click, Mark, Move, Opening, Position, Recording, Sketch, Tile, View,
};
use crate::picture;
use crate::solver::{self, Contradiction, Halt};
use crate::ui::{Key, Keystroke, Layout, Mouse};

const MAX_UNDONE: usize = 500;
const COVERED: Tile = Tile::Covered(Mark::None);

pub(in crate::app) struct Analysis {
    pub(super) sketch: Sketch,
    /// For undo, the latest last.
    pub(super) earlier: Vec<Sketch>,
    pub(super) board_view: BoardView,
    pub(super) adviser: Adviser,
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
        if let Some(&Halt::Impossible(Contradiction::Number(blamed))) = self.adviser.failure() {
            let view = self.sketch.position.view().clone();
            self.finding_conflict = context.compute(
                move |cancel| solver::conflict(&view, blamed, cancel),
                |analysis: &mut Self, conflict, _| analysis.conflict = conflict,
            );
        }
    }
}

fn covered(board: Board) -> Sketch {
    Position::new(View::covered(board), |_| false).into()
}

impl Analysis {
    pub(in crate::app) fn new(sketch: Sketch, context: &mut Context) -> Self {
        let mut analysis = Self {
            board_view: BoardView::new(sketch.board(), context),
            sketch,
            earlier: Vec::new(),
            adviser: Adviser::default(),
            conflict: Vec::new(),
            finding_conflict: Request::default(),
            pasting: Request::default(),
            dealing: Request::default(),
        };
        analysis.follow(context);
        analysis
    }

    pub(in crate::app::mines) fn empty(board: Board, context: &mut Context) -> Self {
        Self::new(covered(board), context)
    }

    pub(in crate::app::mines) fn pasting(board: Board, context: &mut Context) -> Self {
        let mut analysis = Self::empty(board, context);
        analysis.paste(context);
        analysis
    }

    fn paste(&mut self, context: &mut Context) {
        self.pasting = context.use_clipboard(
            read_sketch,
            |analysis: &mut Self, pasted, context| match pasted {
                Ok(sketch) => analysis.edit(sketch, context),
                Err(cause) => context.say(move |language| cause.text(language)),
            },
        );
    }

    fn edit(&mut self, sketch: Sketch, context: &mut Context) {
        if sketch != self.sketch {
            self.earlier.push(std::mem::replace(&mut self.sketch, sketch));
            self.earlier.drain(..self.earlier.len().saturating_sub(MAX_UNDONE));
            self.follow(context);
        }
    }

    /// To be called whenever the sketch has changed.
    fn follow(&mut self, context: &mut Context) {
        self.board_view.change_board(self.sketch.board(), context);
        self.adviser.forget();
        self.conflict.clear();
        self.finding_conflict.cancel();
        self.dealing.cancel();
        self.adviser.ask_for_map::<Self>(self.sketch.clone(), context);
        if !self.sketch.position.view().is_untouched() {
            self.hint(context);
        }
    }

    fn hint(&mut self, context: &mut Context) {
        self.board_view.forget_pointed();
        let question = Question {
            sketch: self.sketch.clone(),
            opening: Opening::Safe,
            near: None,
            saves_clicks: context.settings().saves_clicks,
        };
        self.adviser.hint::<Self>(question, context);
    }

    fn play_from_here(&mut self, context: &mut Context) {
        let sketch = self.sketch.clone();
        let mut dice = Dice::new(context.dice.seed());
        self.dealing = context.compute(
            move |cancel| game_at(&sketch, &mut dice, cancel),
            |_: &mut Self, recording, context| {
                let Some(recording) = recording else {
                    context.say(Language::cannot_play);
                    return None;
                };
                Some(Command::from(PlayCommand::Continue(Box::new(recording))))
            },
        );
    }

    /// A left click counts up, and a right click covers and then flags.
    fn edit_for(&self, hit: Hit) -> AnalysisCommand {
        let Hit::Tile(click, cell) = hit else { return AnalysisCommand::Clear };
        if self.adviser.is_choosing() {
            return AnalysisCommand::Explain(cell);
        }
        let tile = match (click, self.sketch.position.tile(cell)) {
            (Click::Right, COVERED) => Tile::Covered(Mark::Flag),
            (Click::Right, _) | (_, Tile::Number(8)) => COVERED,
            (_, Tile::Number(number)) => Tile::Number(number + 1),
            _ => Tile::Number(0),
        };
        AnalysisCommand::Set(cell, tile)
    }
}

/// The error is a sentence for the status line.
fn read_sketch(clipboard: &mut (dyn Clipboard + 'static)) -> Result<Sketch, Phrase> {
    match clipboard.paste() {
        None => Err(Phrase::new(Language::nothing_to_paste)),
        Some(Pasted::Picture(picture)) => picture::read(&picture)
            .map_err(|error| Phrase::new(move |language| language.picture_error(&error))),
        Some(Pasted::Text(text)) => Document::position(text.as_bytes()).map_err(|error| {
            Phrase::new(move |language| language.not_a_position(language.position_error(&error)))
        }),
    }
}

/// A game that has reached the position, on mines that are drawn to fit it. `None` if the sketch is
/// only part of a board, no mines fit it, or nothing would be left to play.
fn game_at(sketch: &Sketch, dice: &mut Dice, cancel: &Cancel) -> Option<Recording> {
    if !sketch.is_whole() {
        return None;
    }
    let view = sketch.position.view();
    let field = solver::sample(view, dice, cancel)?;
    let opened = view.board().cells().filter(|&cell| !view.is_covered(cell)).map(Move::Open);
    let flagged = sketch.position.flags().map(|flag| Move::Mark(flag, Mark::Flag));
    let recording = Recording::of_moves(field, opened.chain(flagged).map(|played| (0, played)))?;
    recording.game_at_end().outcome().is_none().then_some(recording)
}

impl Screen for Analysis {
    type Command = AnalysisCommand;

    fn run(&mut self, command: AnalysisCommand, context: &mut Context) -> Option<Command> {
        let mut sketch = self.sketch.clone();
        match command {
            AnalysisCommand::Set(cell, tile) => {
                sketch.set(cell, tile);
                self.edit(sketch, context);
            }
            AnalysisCommand::Resize { board, knows_total } => {
                self.edit(sketch.on(board, knows_total), context)
            }
            AnalysisCommand::Clear => self.edit(covered(sketch.board()), context),
            AnalysisCommand::ToggleCuts => {
                self.edit(Sketch { cuts: [!sketch.is_cut(); 4], ..sketch }, context)
            }
            AnalysisCommand::Undo => {
                self.sketch = self.earlier.pop()?;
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
            AnalysisCommand::Copy => context.copy(sketch.text()),
            AnalysisCommand::Paste => self.paste(context),
            AnalysisCommand::Play => self.play_from_here(context),
        }
        None
    }

    fn key(&mut self, keystroke: Keystroke, _: &mut Context) -> Option<Command> {
        let cursor = self.board_view.cursor();
        let typed = keystroke.shortcuts().find_map(|key| match key {
            Key::Char(digit @ '0'..='8') => Some(Tile::Number(digit as u8 - b'0')),
            Key::Char('f') if !self.sketch.position.is_flagged(cursor) => {
                Some(Tile::Covered(Mark::Flag))
            }
            Key::Delete | Key::Backspace => Some(COVERED),
            _ => None,
        });
        if let Some(tile) = typed {
            self.board_view.show_cursor();
            return Some(AnalysisCommand::Set(cursor, tile).into());
        }
        let hit = self.board_view.key(keystroke)?;
        Some(self.edit_for(hit).into())
    }

    fn mouse(&mut self, mouse: Mouse, layout: &Layout, context: &mut Context) -> Option<Command> {
        let view = self.sketch.position.view();
        let hit = self.board_view.mouse(mouse, layout, view, self.adviser.shows_map(), context)?;
        Some(self.edit_for(hit).into())
    }

    fn update(&mut self, context: &mut Context) -> Option<Command> {
        self.board_view.follow_settings(context);
        None
    }

    fn react_to(&mut self, change: Change, _: &mut Context) {
        match change {
            Change::LetGo => self.board_view.let_go(),
            Change::MouseOnMenus => self.board_view.forget_pointed(),
            _ => {}
        }
    }
}
