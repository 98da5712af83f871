//! The game in play: its commands, keys and clicks.

use super::Play;
use super::coach::Coach;
use super::placing::Placing;
use super::race::Race;
use super::round::{Deal, Round};
use crate::app::context::Context;
use crate::app::mines::board_view::{Hit, pointer_action};
use crate::app::mines::command::{BoardCommand, PlayCommand};
use crate::app::mines::dialogs::LevelChoice;
use crate::app::mines::learn;
use crate::app::screen::{Change, Command, Screen};
use crate::bot::days_board::DaysBoard;
use crate::bot::no_guess::BoardGrade;
use crate::document::Document;
use crate::language::Language;
use crate::mines::formats::shared;
use crate::mines::{Board, Click, Position, Recording, Standing};
use crate::store::{Restart, Setting};
use crate::ui::{Button, Gesture, Keystroke, Layout, Mouse};

impl Screen for Play {
    type Command = PlayCommand;

    fn run(&mut self, command: PlayCommand, context: &mut Context) -> Option<Command> {
        self.keeper.forget_wanted_recording();
        let game = self.round.game();
        match command {
            PlayCommand::NewGame => self.new_game(context),
            PlayCommand::Given(field) => self.restart(Round::given(field), context),
            PlayCommand::Continue(recording) => self.continue_from(*recording, context),
            PlayCommand::Race(ghost) => self.start_race(Race::against(*ghost)?, context),
            PlayCommand::DaysBoard => self.show_days_board(context),
            PlayCommand::FirstRealGame => self.start_first_real_game(context),
            PlayCommand::Grade(grade) => self.choose_boards(Setting::Grade(grade), context),
            PlayCommand::DrillLoss => {
                return Some(learn::drill_last_loss(self.round.labelled_recording()));
            }
            PlayCommand::Analyse => {
                return Some(Document::Sketch(Position::of(game).into()).into());
            }
            PlayCommand::Copy => {
                context.copy(Position::of(game).to_string());
                self.count_as_help();
            }
            PlayCommand::CopyLink => context.copy(shared::link_to(game.field())),
            PlayCommand::Start(board) => {
                context.remember(Setting::Board(board));
                self.restart(self.dealer.new_round(board), context);
            }
            PlayCommand::Retry => self.retry(context),
            PlayCommand::Pause => self.is_paused = !self.is_paused && self.round.is_in_progress(),
            PlayCommand::SaveClicks => {
                let is_on = !context.settings().saves_clicks;
                context.remember(Setting::SavesClicks(is_on));
                context.say(move |language| language.saves_clicks_now(is_on));
                self.coach.follow(&self.round, context);
            }
            PlayCommand::Coached => {
                let is_on = !context.settings().coached_play;
                context.remember(Setting::CoachedPlay(is_on));
                context.say(if is_on {
                    Language::coached_play_is_on
                } else {
                    Language::coached_play_is_off
                });
            }
            PlayCommand::Map => self.toggle_map(context),
            PlayCommand::NoGuess => {
                self.choose_boards(Setting::NoGuess(!context.settings().no_guess), context)
            }
            PlayCommand::ExportPosition => {
                context.export("position", "mine", Position::of(game).to_string().into_bytes());
                self.count_as_help();
            }
            PlayCommand::ExportField => {
                context.export("board", "mbf", game.field().to_mbf());
            }
            PlayCommand::View(id, purpose) => return self.keeper.view(id, purpose, context),
            PlayCommand::Board(command) => self.run_on_board(command, context),
        }
        None
    }

    fn key(&mut self, keystroke: Keystroke, _: &mut Context) -> Option<Command> {
        let (right, down) = keystroke.key.direction()?;
        Some(BoardCommand::MoveCursor(right, down).into())
    }

    fn mouse(&mut self, mouse: Mouse, layout: &Layout, context: &mut Context) -> Option<Command> {
        let board_layout = self.board_view.layout();
        let at = mouse.through(layout.stage).at;
        // A click that stops auto-play was aimed at a board that has changed since.
        if mouse.is_press() && self.was_interrupted && !board_layout.smiley().contains(at) {
            return None;
        }
        if mouse.gesture == Gesture::Press(Button::Middle) && self.restarts_quickly(context) {
            return Some(PlayCommand::NewGame.into());
        }
        if self.is_live()
            && !self.coach.adviser.is_choosing()
            && let Some(action) = pointer_action(mouse.gesture)
        {
            self.round.note_pointer(action, board_layout.on_classic_tiles(at), context.now());
        }
        let view = self.round.game().view();
        let shows_map = self.coach.adviser.shows_map();
        Some(match self.board_view.mouse(mouse, layout, view, shows_map, context)? {
            Hit::Smiley => PlayCommand::NewGame.into(),
            Hit::Tile(click, cell) => BoardCommand::Click(click, cell).into(),
        })
    }

    fn update(&mut self, context: &mut Context) -> Option<Command> {
        if std::mem::take(&mut self.owes_level_choice) {
            return Some(Command::dialog(|_| LevelChoice));
        }
        self.board_view.follow_settings(context);
        self.board_view.set_controls(context.settings().controls);
        self.auto_play_if_due(context);
        self.keep_time(context);
        None
    }

    fn react_to(&mut self, change: Change, context: &mut Context) {
        match change {
            Change::InSight(is_in_sight) => {
                self.is_in_sight = is_in_sight;
                self.keep_time(context);
            }
            Change::Touched => self.was_interrupted = self.coach.stop_auto_play(),
            Change::LetGo => self.board_view.let_go(),
            Change::MouseOnMenus => self.board_view.forget_pointed(),
            Change::Minimised => self.is_paused = self.round.is_in_progress(),
            Change::AnalysisShown => {
                self.count_as_help();
                self.keeper.autosave(&self.round, context);
                context.has_assisted_game =
                    self.round.is_in_progress() && self.round.standing() == Standing::Assisted;
            }
            Change::CaughtUp => self.keeper.ask_for_late_name(&self.round, context),
            Change::Covered | Change::Closing => {}
            Change::Quitting => {
                self.is_paused = self.round.is_in_progress();
                self.round.stopwatch.set_running(false, context.now());
                self.keeper.save(&self.round, context);
            }
        }
    }
}

impl Play {
    /// Starts or stops the clock, and saves the game as it now stands.
    fn keep_time(&mut self, context: &mut Context) {
        let runs = self.round.is_in_progress() && !self.is_hidden();
        self.round.stopwatch.set_running(runs, context.now());
        self.keeper.autosave(&self.round, context);
    }

    fn run_on_board(&mut self, command: BoardCommand, context: &mut Context) {
        // The key that has just stopped auto-play must not start it again.
        if command == BoardCommand::AutoPlay && self.was_interrupted {
            return;
        }
        if !self.is_paused {
            self.take_in_turn(command, context);
        } else if let BoardCommand::Click(Click::Left, _) | BoardCommand::OpenAtCursor = command {
            self.is_paused = false;
        }
    }

    fn new_game(&mut self, context: &mut Context) {
        let mut board = self.board();
        // A replay may have brought a board that the window does not deal, and the day's board
        // has a size that the player did not choose.
        if !board.is_playable() || self.round.days_attempt.is_some() {
            board = context.settings().board.unwrap_or(Board::EASY);
        }
        self.restart(self.dealer.new_round(board), context);
    }

    /// Whether Space and the middle button start a new game now.
    pub(super) fn restarts_quickly(&self, context: &Context) -> bool {
        self.round.is_over() && context.settings().controls.restart != Restart::Classic
    }

    /// After a loss. Practice stays, since there the loss is to be looked at, or taken back.
    pub(super) fn restart_at_once(&mut self, context: &mut Context) {
        if self.round.standing() != Standing::Practice {
            let millis = self.round.recording().millis;
            self.new_game(context);
            context
                .say(move |language| language.lost_and_restarted(language.tenths(millis as f64)));
        }
    }

    fn start_first_real_game(&mut self, context: &mut Context) {
        context.remember(Setting::Board(Board::EASY));
        context.remember(Setting::Grade(Some(BoardGrade::Counting)));
        self.restart(self.dealer.new_round(Board::EASY), context);
        context.say(Language::first_real_game_begins);
    }

    /// An attempt that is under way goes on.
    fn show_days_board(&mut self, context: &mut Context) {
        let board = DaysBoard::of(context.today());
        let is_shown = self.round.days_attempt.is_some_and(|attempt| attempt.board == board);
        if !(is_shown && self.round.is_in_progress()) {
            self.start_days_board(board, context);
        }
    }

    /// Going on from the review of the day's board is still an attempt at it.
    fn continue_from(&mut self, recording: Recording, context: &mut Context) {
        let mut round = Round::continued(recording);
        if round.game().field() == self.game().field() {
            round.days_attempt = self.round.days_attempt;
        }
        self.restart(round, context);
        context.say(Language::go_on_from_here);
    }

    /// A game that is given up counts as played.
    pub(super) fn restart(&mut self, round: Round, context: &mut Context) {
        if self.round.is_in_progress() {
            self.keeper.record(&self.round, context);
        }
        self.board_view.change_board(round.game().board(), context);
        self.board_view.forget_pointed();
        self.round = round;
        self.is_paused = false;
        self.dealer.stop_searching();
        self.backlog.clear();
        self.coach = Coach::default();
        self.placing = Placing::default();
    }

    /// A tick shows where the game began: anywhere else, the first click may lose.
    fn retry(&mut self, context: &mut Context) {
        if let Some(attempt) = self.round.days_attempt {
            return self.start_days_board(attempt.board, context);
        }
        if let Some(race) = self.round.race.clone() {
            return self.start_race(*race, context);
        }
        let field = self.game().field().clone();
        let start = self.round.recording().first_opened().or(self.round.earlier_start);
        let safe_start = start.filter(|&start| !field.is_mine(start));
        self.restart(Round::given(field), context);
        self.round.earlier_start = safe_start;
        if let Some(start) = safe_start {
            self.board_view.set_cursor(start);
        }
    }

    fn toggle_map(&mut self, context: &mut Context) {
        self.coach.toggle_map(&self.round, context);
        if self.coach.adviser.shows_map() {
            self.count_as_help();
        }
    }

    /// An engine could see the position, if there is one yet.
    fn count_as_help(&mut self) {
        if self.round.is_in_progress() {
            self.round.demote(Standing::Assisted);
        }
    }

    fn choose_boards(&mut self, setting: Setting, context: &mut Context) {
        context.remember(setting);
        let is_on = context.settings().no_guess;
        let is_fixed = self.round.deal() != Deal::NotYet || self.round.days_attempt.is_some();
        if is_fixed || self.dealer.is_searching() {
            context.say(move |language| language.no_guess_from_next_game(is_on));
        }
    }
}
