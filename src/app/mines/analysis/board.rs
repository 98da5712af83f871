//! The analysis board: its state, its commands and its clicks.

use super::command::AnalysisCommand;
use crate::app::clipboard::Pasted;
use crate::app::context::Context;
use crate::app::jobs::Pending;
use crate::app::mines::adviser::{Adviser, Question};
use crate::app::mines::command::PlayCommand;
use crate::app::mines::input::BoardInput;
use crate::app::mines::mouse::Hit;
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
    pub(super) input: BoardInput,
    pub(super) adviser: Adviser,
    /// The tile whose exact risk is told while the map is on.
    pub(super) pointed: Option<Cell>,
    pub(super) conflict: Option<Pending<Vec<Cell>>>,
    pub(super) pasting: Option<Pending<Result<Sketch, Phrase>>>,
    copying: Option<Pending<bool>>,
    dealing: Option<Pending<Option<Recording>>>,
}

fn covered(board: Board) -> Sketch {
    Position::new(View::covered(board), |_| false).into()
}

impl Analysis {
    pub(in crate::app) fn new(sketch: Sketch, context: &mut Context) -> Self {
        let input = BoardInput::new(sketch.board(), context);
        let mut analysis = Self {
            sketch,
            earlier: Vec::new(),
            input,
            adviser: Adviser::default(),
            pointed: None,
            conflict: None,
            pasting: None,
            copying: None,
            dealing: None,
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
        self.pasting = Some(context.clip(move |clipboard| {
            match clipboard.paste().ok_or(Phrase::new(Language::nothing_to_paste))? {
                Pasted::Picture(picture) => picture::read(&picture)
                    .map_err(|error| Phrase::new(move |language| language.picture_error(&error))),
                Pasted::Text(text) => Document::position(text.as_bytes()).map_err(|error| {
                    Phrase::new(move |language| language.not_a_position(error.to_string()))
                }),
            }
        }));
    }

    fn edit(&mut self, sketch: Sketch, context: &mut Context) {
        if sketch != self.sketch {
            self.earlier.push(std::mem::replace(&mut self.sketch, sketch));
            self.earlier.drain(..self.earlier.len().saturating_sub(MAX_UNDONE));
            self.follow(context);
        }
    }

    fn follow(&mut self, context: &mut Context) {
        self.input.change_board(self.sketch.board(), context);
        self.adviser.forget();
        (self.conflict, self.dealing) = (None, None);
        self.adviser.renew_map(Some(self.sketch.clone()), context);
        if !self.sketch.position.view().is_untouched() {
            self.hint(context);
        }
    }

    fn hint(&mut self, context: &mut Context) {
        self.pointed = None;
        self.adviser.hint(
            Question { sketch: self.sketch.clone(), opening: Opening::Safe, near: None },
            context,
        );
    }

    /// A left click counts up, and a right click covers and then flags.
    fn edit_for(&self, hit: Hit) -> AnalysisCommand {
        let Hit::Tile(click, cell) = hit else { return AnalysisCommand::Clear };
        AnalysisCommand::Set(
            cell,
            match (click, self.sketch.position.tile(cell)) {
                (Click::Right, COVERED) => Tile::Covered(Mark::Flag),
                (Click::Right, _) | (_, Tile::Number(8)) => COVERED,
                (_, Tile::Number(number)) => Tile::Number(number + 1),
                _ => Tile::Number(0),
            },
        )
    }
}

/// A game that has reached the position, on mines that are drawn to fit it.
fn game_at(sketch: &Sketch, dice: &mut Dice, cancel: &Cancel) -> Option<Recording> {
    let (position, view) = (&sketch.position, sketch.position.view());
    let field = solver::sample(Some(view).filter(|_| sketch.is_whole())?, dice, cancel)?;
    let opened = view.board().cells().filter(|&cell| !view.is_covered(cell)).map(Move::Open);
    let moves = opened.chain(position.flags().map(|flag| Move::Mark(flag, Mark::Flag)));
    Recording::of_moves(field, moves.map(|played| (0, played)))
        .filter(|it| it.game_at_end().outcome().is_none())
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
            AnalysisCommand::Map => {
                self.adviser.shows_map ^= true;
                self.adviser.renew_map(Some(sketch), context);
            }
            AnalysisCommand::Copy => {
                self.copying = Some(context.clip(move |clipboard| clipboard.copy(sketch.text())))
            }
            AnalysisCommand::Paste => self.paste(context),
            AnalysisCommand::Play => {
                let mut dice = Dice::new(context.dice.seed());
                self.dealing =
                    Some(context.think(move |cancel| game_at(&sketch, &mut dice, cancel)));
            }
        }
        None
    }

    fn key(&mut self, keystroke: Keystroke, _: &mut Context) -> Option<Command> {
        let typed = keystroke.shortcuts().find_map(|key| match key {
            Key::Char(digit @ '0'..='8') => Some(Tile::Number(digit as u8 - b'0')),
            Key::Char('f') if !self.sketch.position.is_flagged(self.input.cursor) => {
                Some(Tile::Covered(Mark::Flag))
            }
            Key::Delete | Key::Backspace => Some(COVERED),
            _ => None,
        });
        self.input.shows_cursor |= typed.is_some();
        let command = typed.map(|tile| AnalysisCommand::Set(self.input.cursor, tile));
        command
            .or_else(|| self.input.key(keystroke).map(|hit| self.edit_for(hit)))
            .map(Command::from)
    }

    fn mouse(&mut self, mouse: Mouse, layout: &Layout, context: &mut Context) -> Option<Command> {
        let before = self.input.mouse.cell();
        let hit = self.input.mouse(mouse, layout, &self.sketch.position, context);
        if self.input.mouse.cell() != before {
            self.pointed = self.input.mouse.cell();
        }
        Some(self.edit_for(hit?).into())
    }

    fn update(&mut self, context: &mut Context) -> Option<Command> {
        match Pending::take(&mut self.pasting) {
            Some(Ok(sketch)) => self.edit(sketch, context),
            Some(Err(cause)) => context.say(move |language| cause.text(language)),
            None => {}
        }
        Pending::take(&mut self.copying)
            .inspect(|&is_copied| context.say(move |language| language.copy_result(is_copied)));
        if let Some(&Err(Halt::Impossible(Contradiction::Number(blamed)))) = self.adviser.answer()
            && self.conflict.is_none()
        {
            let view = self.sketch.position.view().clone();
            self.conflict =
                Some(context.think(move |cancel| solver::conflict(&view, blamed, cancel)));
        }
        let recording = Pending::take(&mut self.dealing)?;
        if recording.is_none() {
            context.say(Language::cannot_play);
        }
        Some(PlayCommand::Continue(Box::new(recording?)).into())
    }

    fn notice(&mut self, change: Change, _: &mut Context) {
        if change == Change::LetGo {
            self.input.mouse.let_go();
        }
    }
}
