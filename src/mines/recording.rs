//! What a player did in one game, from which any moment of it can be rebuilt.
//!
//! The moves are worked out from the buttons once, and kept beside the pointer's path. So keys and
//! the mouse can mix in one game, and the path can be thinned without changing what was played.

use super::standing::Standing;
use super::{Buttons, Cell, Click, Clicks, Field, Game, Move, PointerPath, Rules};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct TimedMove {
    /// On the game's stopwatch.
    pub(crate) millis: u64,
    pub(crate) played: Move,
    /// All clicks so far, with this one and those that made no move.
    pub(crate) clicks: Clicks,
}

/// Who played, with what, and when. Texts are empty where nothing is known.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Metadata {
    pub(crate) player: String,
    pub(crate) program: String,
    /// In seconds since 1970.
    pub(crate) date: Option<i64>,
    pub(crate) standing: Standing,
    /// The board was dealt so that it needs no guess.
    pub(crate) no_guess: bool,
}

/// Moves lie on the board and never go back in time. Wasted ones are among them.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Recording {
    pub(crate) metadata: Metadata,
    rules: Rules,
    field: Field,
    moves: Vec<TimedMove>,
    pub(crate) pointer: PointerPath,
    /// The game's time, as its program counts it.
    pub(crate) millis: u64,
}

impl Recording {
    /// Far beyond any real game; it bounds what a file can ask of us.
    pub(crate) const MAX_MOVES: usize = 50_000;

    /// `None` if the moves are too many, leave the board or go back in time.
    pub(crate) fn new(field: Field, rules: Rules, moves: Vec<TimedMove>) -> Option<Self> {
        let is_sound = moves.len() <= Self::MAX_MOVES
            && moves.iter().all(|timed| field.board().contains(timed.played.cell()))
            && moves.is_sorted_by_key(|timed| timed.millis);
        let millis = moves.last().map_or(0, |timed| timed.millis);
        is_sound.then_some(Self {
            metadata: Metadata::default(),
            rules,
            field,
            moves,
            pointer: PointerPath::default(),
            millis,
        })
    }

    /// A game under our rules in which each move, given with its time, took one click.
    pub(crate) fn of_moves(
        field: Field,
        moves: impl IntoIterator<Item = (u64, Move)>,
    ) -> Option<Self> {
        let mut clicks = Clicks::default();
        let mut timed_moves = Vec::new();
        for (millis, played) in moves {
            clicks.count(played.plain_click(), true);
            timed_moves.push(TimedMove { millis, played, clicks });
        }
        Self::new(field, Rules::OURS, timed_moves)
    }

    /// The game that a mouse played. What follows its end makes no move, and no click counts until
    /// a tile is open or a flag stands. The clock starts at the first open tile.
    /// `None` if the moves are too many.
    pub(crate) fn of_pointer(field: Field, rules: Rules, pointer: PointerPath) -> Option<Self> {
        let mut game = Game::under(rules, field.clone());
        let mut buttons = Buttons::default();
        let mut clicks = Clicks::default();
        let mut moves = Vec::new();
        let mut flags = 0;
        let mut start = None;
        for &event in pointer.events() {
            let cell = pointer.cell_of(event, field.board());
            let is_on_covered = cell.is_some_and(|cell| game.view().is_covered(cell));
            let Some(click) = buttons.follow(event.action, is_on_covered) else { continue };
            clicks.count(click, cell.is_some());
            let played = cell.map(|cell| game.move_for(rules, click, cell));
            if let Some(played) = played {
                flags -= usize::from(game.is_flagged(played.cell()));
                game.apply(played);
                flags += usize::from(game.is_flagged(played.cell()));
            }
            if game.has_begun() {
                start.get_or_insert(event.millis);
            } else if flags == 0 {
                clicks = Clicks::default();
            }
            if let Some(played) = played {
                let millis = start.map_or(0, |start| event.millis - start);
                moves.push(TimedMove { millis, played, clicks });
            }
            if game.outcome().is_some() || moves.len() > Self::MAX_MOVES {
                break;
            }
        }
        let mut recording = Self::new(field, rules, moves)?;
        recording.pointer = pointer.timed_from(start.unwrap_or(0));
        Some(recording)
    }

    pub(crate) fn field(&self) -> &Field {
        &self.field
    }

    pub(crate) fn rules(&self) -> Rules {
        self.rules
    }

    pub(crate) fn moves(&self) -> &[TimedMove] {
        &self.moves
    }

    pub(crate) fn clicks(&self) -> Clicks {
        self.moves.last().map(|timed| timed.clicks).unwrap_or_default()
    }

    /// The game once its first `count` moves are played.
    pub(crate) fn game_after(&self, count: usize) -> Game {
        let mut game = Game::under(self.rules, self.field.clone());
        for timed in &self.moves[..count] {
            game.apply(timed.played);
        }
        game
    }

    pub(crate) fn game_at_end(&self) -> Game {
        self.game_after(self.moves.len())
    }

    /// The tile on which the game began.
    pub(crate) fn first_opened(&self) -> Option<Cell> {
        let mut game = self.game_after(0);
        for timed in self.moves() {
            game.apply(timed.played);
            if game.has_begun() {
                return Some(timed.played.cell());
            }
        }
        None
    }

    /// Adds a move of live play, which lies on the board.
    pub(crate) fn push(&mut self, millis: u64, played: Move, click: Click) {
        let mut clicks = self.clicks();
        clicks.count(click, true);
        if self.moves.len() == Self::MAX_MOVES {
            self.drop_needless_moves();
        }
        self.millis = self.moves.last().map_or(0, |last| last.millis).max(millis);
        self.moves.push(TimedMove { millis: self.millis, played, clicks });
    }

    /// Keeps the first `count` moves.
    pub(crate) fn truncate(&mut self, count: usize) {
        self.moves.truncate(count);
        self.millis = self.moves.last().map_or(0, |timed| timed.millis);
        self.pointer.truncate(self.millis);
    }

    /// Lays other mines on the same board, as the first click does.
    pub(crate) fn lay(&mut self, field: Field) {
        assert_eq!(field.board(), self.field.board());
        self.field = field;
    }

    /// Leaves the cells that were opened, each at its time, and the marks that stand.
    fn drop_needless_moves(&mut self) {
        let Some(&last) = self.moves.last() else { return };
        let mut game = self.game_after(0);
        for timed in std::mem::take(&mut self.moves) {
            let opened = game.targets(timed.played).into_iter().map(Move::Open);
            self.moves.extend(opened.map(|played| TimedMove { played, ..timed }));
            game.apply(timed.played);
        }
        let marks = game.marked().map(|(cell, mark)| Move::Mark(cell, mark));
        self.moves.extend(marks.map(|played| TimedMove { played, ..last }));
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::mines::{Cell, Mark, PointerAction, PointerEvent};

    const FIELD: [&str; 3] = ["...*", "..*.", "...."];

    #[test]
    fn endless_clicking_leaves_the_same_game_and_the_true_count() {
        let start = [
            Move::Open(Cell::new(0, 0)),
            Move::Mark(Cell::new(2, 1), Mark::Flag),
            Move::Chord(Cell::new(1, 0)),
        ];
        let marks = [Mark::Question, Mark::Flag].map(|mark| Move::Mark(Cell::new(3, 0), mark));
        let mut recording = Recording::of_moves(Field::drawn(&FIELD), []).unwrap();
        let mut game = recording.game_at_end();
        for played in start.into_iter().chain(marks.into_iter().cycle().take(Recording::MAX_MOVES))
        {
            recording.push(0, played, played.plain_click());
            game.apply(played);
        }
        assert!(recording.moves().len() < 10);
        assert_eq!(recording.game_at_end(), game);
        assert_eq!(recording.clicks().total(), Recording::MAX_MOVES + 3);
    }

    #[test]
    fn the_same_buttons_play_by_the_rules_of_their_program() {
        use PointerAction::*;
        let events = [(RightDown, 24), (RightUp, 24), (LeftDown, 8), (LeftUp, 8)]
            .map(|(action, x)| PointerEvent { millis: 0, action, x, y: 8 });
        let is_flag_swept = |rules| {
            let pointer = PointerPath::new(16, events.to_vec()).unwrap();
            let recording = Recording::of_pointer(Field::drawn(&FIELD), rules, pointer).unwrap();
            !recording.game_at_end().is_flagged(Cell::new(1, 0))
        };
        assert_eq!([Rules::OURS, Rules::COMMUNITY].map(is_flag_swept), [true, false]);
    }
}
