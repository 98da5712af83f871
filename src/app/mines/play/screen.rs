//! The game in play: its commands, keys and clicks.

use super::Play;
use super::coach::Coach;
use super::round::{Deal, Round};
use crate::app::context::Context;
use crate::app::mines::command::{BoardCommand, PlayCommand};
use crate::app::mines::dialogs::LevelChoice;
use crate::app::mines::mouse::{Hit, pointer_action};
use crate::app::mines::scene::BoardLayout;
use crate::app::screen::{Change, Command, Screen};
use crate::document::Document;
use crate::mines::{Board, Cell, Click, Position};
use crate::store::{Setting, Standing};
use crate::ui::{Keystroke, Layout, Mouse};

impl Screen for Play {
    type Command = PlayCommand;

    fn run(&mut self, command: PlayCommand, context: &mut Context) -> Option<Command> {
        self.keeper.forget_wanted_recording();
        let game = self.round.game();
        match command {
            PlayCommand::NewGame => {
                // A replay may have brought a board that the window does not deal.
                let board = Some(game.board())
                    .filter(|board| board.is_playable())
                    .or(context.settings().board);
                self.restart(self.dealer.new_round(board.unwrap_or(Board::EASY)), context);
            }
            PlayCommand::Given(field) => self.restart(Round::given(field), context),
            PlayCommand::Continue(recording) => self.restart(Round::continued(*recording), context),
            PlayCommand::Analyse => {
                let position = Position::of(game);
                self.count_as_help();
                return Some(Document::Sketch(position.into()).into());
            }
            PlayCommand::Copy => {
                let text = Position::of(game).to_string();
                self.keeper.copying = Some(context.clip(|clipboard| clipboard.copy(text)));
                self.count_as_help();
            }
            PlayCommand::Start(board) => {
                context.remember(Setting::Board(board));
                self.restart(self.dealer.new_round(board), context);
            }
            PlayCommand::Retry => self.retry(context),
            PlayCommand::Pause => self.is_paused = !self.is_paused && self.round.is_in_progress(),
            PlayCommand::Map => self.toggle_map(context),
            PlayCommand::NoGuess => self.toggle_no_guess(context),
            PlayCommand::ExportPosition => {
                self.keeper.export(
                    "position",
                    "mine",
                    Position::of(game).to_string().into_bytes(),
                    context,
                );
                self.count_as_help();
            }
            PlayCommand::ExportField => {
                self.keeper.export("board", "mbf", game.field().to_mbf(), context);
            }
            PlayCommand::View(id, purpose) => return self.keeper.view(id, purpose, context),
            PlayCommand::Board(BoardCommand::AutoPlay) if self.was_interrupted => {}
            PlayCommand::Board(command) if self.is_paused => {
                self.is_paused = !matches!(
                    command,
                    BoardCommand::Click(Click::Left, _) | BoardCommand::OpenAtCursor
                )
            }
            PlayCommand::Board(command) => self.take_in_turn(command, context),
        }
        None
    }

    fn key(&mut self, keystroke: Keystroke, _: &mut Context) -> Option<Command> {
        let (right, down) = keystroke.key.direction()?;
        Some(BoardCommand::MoveCursor(right, down).into())
    }

    fn mouse(&mut self, mouse: Mouse, layout: &Layout, context: &mut Context) -> Option<Command> {
        let (mouse, before) = (mouse.through(layout.stage), self.mouse);
        // A click that stops auto-play was aimed at a board that has changed since.
        if mouse.is_press() && self.was_interrupted && !self.layout.smiley().contains(mouse.at) {
            return None;
        }
        self.layout.follow_wheel(mouse.gesture);
        if let Some(action) = pointer_action(mouse.gesture).filter(|_| self.is_live()) {
            let origin = self.layout.origin();
            self.round.note_pointer(action, mouse.at.moved(-origin.x, -origin.y), context.now());
        }
        let command = self.mouse.follow(mouse, self.layout, self.round.game().view());
        if self.mouse.cell() != before.cell() {
            self.pointed = self.mouse.cell();
        }
        if self.mouse != before && (self.mouse.is_holding() || self.coach.adviser.shows_map) {
            context.redraw();
        }
        self.shows_cursor &= command.is_none();
        command.map(|hit| match hit {
            Hit::Smiley => PlayCommand::NewGame.into(),
            Hit::Tile(click, cell) => BoardCommand::Click(click, cell).into(),
        })
    }

    fn update(&mut self, context: &mut Context) -> Option<Command> {
        if std::mem::take(&mut self.owes_level_choice) {
            return Some(Command::dialog(|_| LevelChoice));
        }
        self.catch_up(context).or_else(|| self.keeper.update(context))
    }

    fn notice(&mut self, change: Change, context: &mut Context) {
        match change {
            Change::InSight(is_in_sight) => {
                self.is_in_sight = is_in_sight;
                let runs = self.round.is_in_progress() && !self.is_hidden();
                self.round.stopwatch.set_running(runs, context.now());
                self.keeper.keep_up(&self.round, context);
            }
            Change::Touched => self.was_interrupted = self.coach.stop_auto_play(),
            Change::LetGo => self.mouse.let_go(),
            Change::Minimised => self.is_paused = self.round.is_in_progress(),
            Change::Covered | Change::Closing => {}
            Change::Quitting => {
                self.is_paused = self.round.is_in_progress();
                self.round.stopwatch.set_running(false, context.now());
                self.keeper.keep(&self.round, context);
            }
        }
    }
}

impl Play {
    /// A game that is given up counts as played.
    fn restart(&mut self, round: Round, context: &mut Context) {
        if self.round.is_in_progress() {
            self.keeper.record(&self.round, context);
        }
        let board = round.game().board();
        if !board.contains(self.cursor) {
            self.cursor = Cell::new(0, 0);
        }
        self.layout = BoardLayout::new(board, context.largest_stage);
        (self.round, self.pointed, self.is_paused) = (round, None, false);
        self.dealer.stop_searching();
        self.backlog.clear();
        self.coach = Coach::default();
    }

    /// The cursor shows where the game began: anywhere else, the first click may lose.
    fn retry(&mut self, context: &mut Context) {
        if let Some(start) = self.round.first_opened() {
            (self.cursor, self.shows_cursor) = (start, true);
        }
        self.restart(Round::given(self.round.game().field().clone()), context);
    }

    fn toggle_map(&mut self, context: &mut Context) {
        self.coach.toggle_map(&self.round, context);
        if self.coach.adviser.shows_map {
            self.count_as_help();
        }
    }

    /// An engine could see the position, if there is one yet.
    fn count_as_help(&mut self) {
        if self.round.is_in_progress() {
            self.round.demote(Standing::Assisted);
        }
    }

    fn toggle_no_guess(&mut self, context: &mut Context) {
        let is_on = !context.settings().no_guess;
        context.remember(Setting::NoGuess(is_on));
        if self.round.deal() != Deal::NotYet || self.dealer.is_searching() {
            context.say(move |language| language.no_guess_from_next_game(is_on));
        }
    }
}
