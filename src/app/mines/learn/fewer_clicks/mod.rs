//! The practice of saving clicks: a lesson on when a flag pays, and then ever longer puzzles.

mod appearance;
mod attempt;

use super::runner::{self, TILES};
use crate::app::context::Context;
use crate::app::mines::board_view::{BoardView, Hit};
use crate::app::request::Request;
use crate::app::screen::{Change, Command, Screen, ScreenCommand};
use crate::coach::click_puzzle::{ClickPuzzle, Rung, Solved};
use crate::dice::Dice;
use crate::mines::{Board, Cell, Click};
use crate::store::Folder;
use crate::ui::{Keystroke, Layout, Mouse};
use attempt::Attempt;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(in crate::app) enum ClickCommand {
    Click(Click, Cell),
    Restart,
    /// Starts again, and marks each click.
    ShowMe,
    Begin(Rung),
}

impl ScreenCommand for ClickCommand {}

pub(in crate::app) struct FewerClicks {
    rung: Rung,
    /// `None` while the puzzle is being dealt.
    attempt: Option<Attempt>,
    /// What solving the puzzle would now count as.
    result: Solved,
    board_view: BoardView,
    waiting: Request,
}

impl FewerClicks {
    /// Where the player left off.
    pub(super) fn new(context: &mut Context) -> Self {
        Self {
            rung: Rung::default(),
            attempt: None,
            result: Solved::AtOnce,
            board_view: BoardView::framed(Board::EASY, TILES),
            waiting: context.read_folder(Folder::load, Self::deal),
        }
    }

    fn deal(&mut self, rung: Rung, context: &mut Context) {
        self.rung = rung;
        self.attempt = None;
        let mut dice = Dice::new(context.dice.seed());
        self.waiting = context
            .compute(move |cancel| ClickPuzzle::deal(rung, &mut dice, cancel), Self::take_puzzle);
    }

    /// The very first position is an example.
    fn take_puzzle(&mut self, puzzle: Option<ClickPuzzle>, _: &mut Context) {
        let Some(puzzle) = puzzle else { return };
        self.board_view = BoardView::framed(puzzle.game.board(), TILES);
        self.result = Solved::AtOnce;
        self.attempt = Some(Attempt::new(puzzle, self.rung == Rung::default()));
    }

    fn restart(&mut self, result: Solved) {
        let Some(attempt) = &mut self.attempt else { return };
        // Looking at a solved puzzle again takes nothing away.
        if !attempt.is_solved() {
            self.result = self.result.max(result);
        }
        *attempt = Attempt::new(
            attempt.puzzle.clone(),
            result == Solved::WithHelp || self.rung == Rung::default(),
        );
    }

    fn click(&mut self, click: Click, cell: Cell, context: &mut Context) {
        let Some(attempt) = self.attempt.as_mut().filter(|it| !it.is_over()) else { return };
        attempt.click(click, cell);
        if attempt.is_solved() {
            let reached = self.rung.after(self.result);
            context.save(move |folder| folder.reach_rung(reached));
        }
    }

    #[cfg(test)]
    pub(in crate::app) fn best_click(&self) -> Option<(crate::mines::Move, crate::render::Rect)> {
        let click = self.attempt.as_ref()?.best_click()?;
        Some((click, runner::place_of(&self.board_view, click.cell())))
    }
}

impl Screen for FewerClicks {
    type Command = ClickCommand;

    fn run(&mut self, command: ClickCommand, context: &mut Context) -> Option<Command> {
        match command {
            ClickCommand::Click(click, cell) => self.click(click, cell, context),
            ClickCommand::Restart => self.restart(Solved::OnAnotherTry),
            ClickCommand::ShowMe => self.restart(Solved::WithHelp),
            ClickCommand::Begin(rung) => {
                context.ignore_double_click();
                self.deal(rung, context);
            }
        }
        None
    }

    fn key(&mut self, keystroke: Keystroke, _: &mut Context) -> Option<Command> {
        Some(command_for(self.board_view.key(keystroke)?))
    }

    fn mouse(&mut self, mouse: Mouse, layout: &Layout, context: &mut Context) -> Option<Command> {
        let view = self.attempt.as_ref()?.game.view();
        let hit =
            self.board_view.mouse(mouse, &runner::below_band(layout), view, false, context)?;
        Some(command_for(hit))
    }

    fn react_to(&mut self, change: Change, _: &mut Context) {
        if change == Change::LetGo {
            self.board_view.let_go();
        }
    }
}

fn command_for(hit: Hit) -> Command {
    match hit {
        Hit::Smiley => ClickCommand::Restart.into(),
        Hit::Tile(click, cell) => ClickCommand::Click(click, cell).into(),
    }
}
