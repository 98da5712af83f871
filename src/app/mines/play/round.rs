//! One game as it is played: its moves, its time, and what a win would count for.

use super::days_attempt::DaysAttempt;
use super::own_rules::under_own_rules;
use super::race::Race;
use crate::app::context::Context;
use crate::app::event::Millis;
use crate::app::stopwatch::Stopwatch;
use crate::bot::days_board::DaysBoard;
use crate::bot::no_guess::BoardGrade;
use crate::dice::Dice;
use crate::mines::{
    Board, Cell, Click, Field, Game, Metadata, Move, Opening, PointerAction, PointerEvent,
    PointerPath, Recording, Standing, TimedMove,
};
use crate::render::Point;
use crate::store::SavedGame;

/// Where the mines came from.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Deal {
    /// They are laid at the first click. Until then the game holds a stand-in.
    NotYet,
    Ordinary,
    /// With its grade, if one was asked for.
    NoGuess(Option<BoardGrade>),
    /// They were fixed before the first click, which can therefore lose.
    Given,
}

pub(super) struct Round {
    game: Game,
    recording: Recording,
    deal: Deal,
    standing: Standing,
    pub(super) stopwatch: Stopwatch,
    /// If the board is being tried again: the safe tile on which it was begun before.
    pub(super) earlier_start: Option<Cell>,
    /// If this is the day's board.
    pub(super) days_attempt: Option<DaysAttempt>,
    pub(super) race: Option<Box<Race>>,
}

impl Round {
    pub(super) fn new(board: Board, standing: Standing) -> Self {
        let stand_in = Field::deal(board, Cell::new(0, 0), Opening::Safe, &mut Dice::new(0));
        Self { deal: Deal::NotYet, standing, ..Self::given(stand_in) }
    }

    /// Everyone has the same mines, so they could be known.
    pub(super) fn of_day(board: DaysBoard) -> Self {
        let days_attempt = Some(DaysAttempt::new(board));
        Self { days_attempt, ..Self::new(board.board, Standing::Practice) }
    }

    pub(super) fn given(field: Field) -> Self {
        Self {
            game: Game::new(field.clone()),
            recording: Recording::of_moves(field, []).expect("no move is unsound"),
            deal: Deal::Given,
            standing: Standing::Practice,
            stopwatch: Stopwatch::default(),
            earlier_start: None,
            days_attempt: None,
            race: None,
        }
    }

    pub(super) fn continued(recording: Recording) -> Self {
        let mut recording = under_own_rules(recording);
        recording.metadata = Metadata::default();
        if recording.pointer.tile_size() != PointerPath::USUAL_TILE_SIZE {
            recording.pointer = PointerPath::default();
        }
        Self {
            game: recording.game_at_end(),
            stopwatch: Stopwatch::stopped_at(recording.millis),
            recording,
            deal: Deal::Given,
            standing: Standing::Practice,
            earlier_start: None,
            days_attempt: None,
            race: None,
        }
    }

    pub(super) fn resumed(saved: SavedGame, context: &Context) -> Self {
        let day = context.days_boards.day_of(saved.recording.field());
        let days_attempt = day.map(|day| DaysAttempt::new(DaysBoard::of(day)));
        let deal = if !saved.recording.metadata.no_guess {
            Deal::Ordinary
        } else if context.settings().grade.is_some() {
            Deal::NoGuess(BoardGrade::of_game(&saved.recording))
        } else {
            Deal::NoGuess(None)
        };
        Self {
            game: saved.recording.game_at_end(),
            deal,
            earlier_start: None,
            days_attempt,
            race: None,
            standing: saved.recording.metadata.standing,
            stopwatch: Stopwatch::stopped_at(saved.millis),
            recording: saved.recording,
        }
    }

    pub(super) fn game(&self) -> &Game {
        &self.game
    }

    pub(super) fn moves(&self) -> &[TimedMove] {
        self.recording.moves()
    }

    pub(super) fn deal(&self) -> Deal {
        self.deal
    }

    pub(super) fn standing(&self) -> Standing {
        self.standing
    }

    /// While only one tile may be opened: that tile.
    pub(super) fn required_start(&self) -> Option<Cell> {
        let of_day = self.days_attempt.map(|attempt| attempt.board.start);
        let of_race = self.race.as_ref().map(|race| race.start);
        of_day.or(of_race).filter(|_| !self.game.has_begun())
    }

    pub(super) fn is_over(&self) -> bool {
        self.game.outcome().is_some()
    }

    pub(super) fn is_in_progress(&self) -> bool {
        self.game.has_begun() && !self.is_over()
    }

    /// Nothing changes what a finished game counted for.
    pub(super) fn demote(&mut self, standing: Standing) {
        if !self.is_over() {
            self.standing = self.standing.max(standing);
        }
    }

    /// Keeps the marks that were set before the first click.
    pub(super) fn lay(&mut self, field: Field, deal: Deal) {
        self.recording.lay(field);
        self.game = self.recording.game_at_end();
        self.deal = deal;
    }

    /// Says whether the move opened anything. One that changes nothing still counts as a click.
    pub(super) fn play(&mut self, played: Move, click: Click, now: Millis) -> bool {
        self.recording.push(self.stopwatch.reading(now), played, click);
        let has_opened = self.game.apply(played) && !matches!(played, Move::Mark(..));
        self.follow_race();
        has_opened
    }

    fn follow_race(&mut self) {
        if let Some(race) = &mut self.race {
            race.follow(&self.game, self.recording.millis);
        }
    }

    /// Takes back the last move that changed anything.
    pub(super) fn undo(&mut self) {
        let mut game = self.recording.game_after(0);
        let mut last_effective = None;
        for (index, timed) in self.moves().iter().enumerate() {
            if game.apply(timed.played) {
                last_effective = Some(index);
            }
        }
        let Some(last) = last_effective else { return };
        let had_begun = self.game.has_begun();
        self.recording.truncate(last);
        self.game = self.recording.game_at_end();
        self.follow_race();
        if had_begun {
            self.standing = Standing::Practice;
        }
        if had_begun && !self.game.has_begun() {
            self.deal = Deal::Given;
            self.stopwatch = Stopwatch::default();
        }
    }

    /// `at` is from the board's top left corner, on classic tiles.
    pub(super) fn note_pointer(&mut self, action: PointerAction, at: Point, now: Millis) {
        let [x, y] = [at.x, at.y].map(|it| it.clamp(i16::MIN.into(), i16::MAX.into()) as i16);
        let millis = self.stopwatch.reading(now);
        self.recording.pointer.push(PointerEvent { millis, action, x, y });
    }

    pub(super) fn recording(&self) -> &Recording {
        &self.recording
    }

    /// As it would be after one more move.
    pub(super) fn recording_with(&self, played: Move, click: Click, now: Millis) -> Recording {
        let mut recording = self.recording.clone();
        recording.push(self.stopwatch.reading(now), played, click);
        recording
    }

    /// A copy that says what the game counts for.
    pub(super) fn labelled_recording(&self) -> Recording {
        let mut recording = self.recording.clone();
        recording.metadata.standing = self.standing;
        recording.metadata.no_guess = matches!(self.deal, Deal::NoGuess(_));
        recording
    }
}
