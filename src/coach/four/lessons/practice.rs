//! The part of a lesson in which the learner plays. Each position allows two tries. After those
//! its answer is shown, and another position takes its place.

use super::pictures::Marks;
use super::ruling::{Slip, defence};
use super::{Lesson, game_of};
use crate::coach::four::lines::Square;
use crate::dice::Dice;
use crate::four::{Column, Game, IllegalMove};

/// So many positions must be solved.
pub(crate) const TO_SOLVE: usize = 3;
/// The lesson is failed when so many answers had to be shown.
const FAILING_ANSWERS: usize = 2;
pub(super) const MOST_POSITIONS: usize = TO_SOLVE + FAILING_ANSWERS - 1;
const TRIES: usize = 2;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Stage {
    Asking,
    /// One half of the learner's double threat is blocked, and the other is still to be played.
    Finishing,
    Slipped(Slip),
    ShowingAnswer,
    Solved,
    Passed,
    Failed,
}

pub(crate) struct Practice {
    lesson: Lesson,
    /// Those that are still to come; the next is last.
    waiting: Vec<Game>,
    /// The position as it was set.
    start: Game,
    game: Game,
    stage: Stage,
    /// In this position.
    slips: usize,
    solved: usize,
    answers_shown: usize,
}

impl Practice {
    /// Positions are mirrored at random, so that a second go cannot be played from memory.
    pub(crate) fn new(lesson: Lesson, dice: &mut Dice) -> Self {
        let mut waiting = Vec::new();
        for moves in lesson.positions().into_iter().rev() {
            let game = game_of(moves);
            waiting.push(if dice.below(2) == 0 { game } else { mirrored(&game) });
        }
        let mut practice = Self {
            lesson,
            waiting,
            start: Game::default(),
            game: Game::default(),
            stage: Stage::Asking,
            slips: 0,
            solved: 0,
            answers_shown: 0,
        };
        practice.set_next_position();
        practice
    }

    pub(crate) fn game(&self) -> &Game {
        &self.game
    }

    pub(crate) fn stage(&self) -> Stage {
        self.stage
    }

    pub(crate) fn solved(&self) -> usize {
        self.solved
    }

    pub(crate) fn has_slipped(&self) -> bool {
        self.slips > 0
    }

    pub(crate) fn has_try_left(&self) -> bool {
        self.slips < TRIES
    }

    pub(crate) fn is_passed(&self) -> bool {
        self.solved == TO_SOLVE
    }

    pub(crate) fn awaits_move(&self) -> bool {
        matches!(self.stage, Stage::Asking | Stage::Finishing)
    }

    /// The right columns of the position as it was set.
    pub(crate) fn answers(&self) -> Vec<Column> {
        self.lesson.answers(self.start.position())
    }

    /// Nothing is marked while the learner has to find it.
    pub(crate) fn marks(&self) -> Marks {
        match (self.stage, self.lesson) {
            (Stage::Asking | Stage::Slipped(_) | Stage::Passed | Stage::Failed, _) => Marks::None,
            (_, Lesson::Centre) => Marks::Counts,
            _ => Marks::OpenLines,
        }
    }

    /// Plays the learner's move and whatever follows from it. Only while it [`Self::awaits_move`].
    pub(crate) fn play(&mut self, column: Column) -> Result<(), IllegalMove> {
        let asked = if self.stage == Stage::Finishing { Lesson::Win } else { self.lesson };
        let is_right = asked.answers(self.game.position()).contains(&column);
        let row = self.game.play(column)?;
        if !is_right {
            let (slip, moves) = asked.refute(Square { column, row }, self.game.position());
            for column in moves {
                self.game.play(column)?;
            }
            self.slips += 1;
            self.stage = Stage::Slipped(slip);
        } else if asked == Lesson::MakeDoubleThreat {
            if let Some(block) = defence(self.game.position()) {
                self.game.play(block)?;
            }
            self.stage = Stage::Finishing;
        } else {
            self.solved += 1;
            self.stage = Stage::Solved;
        }
        Ok(())
    }

    /// Leaves a stage that only shows something, unless it is the end.
    pub(crate) fn go_on(&mut self) {
        match self.stage {
            Stage::Slipped(_) => {
                self.game = self.start.clone();
                self.stage = if self.has_try_left() { Stage::Asking } else { Stage::ShowingAnswer };
            }
            Stage::ShowingAnswer => {
                self.answers_shown += 1;
                self.leave_position();
            }
            Stage::Solved => self.leave_position(),
            Stage::Asking | Stage::Finishing | Stage::Passed | Stage::Failed => {}
        }
    }

    fn leave_position(&mut self) {
        if self.is_passed() {
            self.stage = Stage::Passed;
        } else if self.answers_shown == FAILING_ANSWERS {
            self.stage = Stage::Failed;
        } else {
            self.set_next_position();
        }
    }

    fn set_next_position(&mut self) {
        self.start = self.waiting.pop().expect("the lesson ends before its positions do");
        self.game = self.start.clone();
        self.slips = 0;
        self.stage = Stage::Asking;
    }
}

fn mirrored(game: &Game) -> Game {
    let moves: Vec<Column> = game.moves().iter().map(|column| column.mirrored()).collect();
    Game::of(&moves)
}
