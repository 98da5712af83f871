//! Where the mines of a new game come from.

use super::Play;
use super::round::Round;
use crate::app::context::Context;
use crate::app::request::Request;
use crate::bot::days_board::DaysBoard;
use crate::bot::no_guess;
use crate::dice::Dice;
use crate::mines::Standing;
use crate::mines::{Board, Cell, Field};

pub(super) struct Dealer {
    /// From `--seed`, counting up with each deal.
    next_seed: Option<u64>,
    search: Request,
}

impl Dealer {
    pub(super) fn new(seed: Option<u64>) -> Self {
        Self { next_seed: seed, search: Request::default() }
    }

    /// Whoever knows the seed can know the mines.
    pub(super) fn new_round(&self, board: Board) -> Round {
        let is_seeded = self.next_seed.is_some();
        Round::new(board, if is_seeded { Standing::Practice } else { Standing::Unaided })
    }

    pub(super) fn ordinary(&mut self, board: Board, start: Cell, context: &mut Context) -> Field {
        let mut dice = Dice::new(self.take_seed(context));
        Field::deal(board, start, context.settings().opening, &mut dice)
    }

    pub(super) fn search_no_guess(&mut self, board: Board, start: Cell, context: &mut Context) {
        let seed = self.take_seed(context);
        let grade = context.settings().grade;
        self.search = context.compute(
            move |cancel| match grade {
                Some(grade) => {
                    no_guess::deal_graded(board, start, grade, &mut Dice::new(seed), cancel)
                }
                None => no_guess::deal(board, start, &mut Dice::new(seed), cancel),
            },
            move |play: &mut Play, field, context| {
                play.start_no_guess(start, grade, field, context)
            },
        );
    }

    pub(super) fn search_days_board(&mut self, board: DaysBoard, context: &mut Context) {
        self.search = context.compute(
            move |cancel| board.deal(cancel),
            move |play: &mut Play, field, context| {
                play.start_no_guess(board.start, Some(board.grade), field, context)
            },
        );
    }

    pub(super) fn stop_searching(&mut self) {
        self.search.cancel();
    }

    pub(super) fn is_searching(&self) -> bool {
        self.search.is_waiting()
    }

    fn take_seed(&mut self, context: &mut Context) -> u64 {
        let seed = self.next_seed.unwrap_or_else(|| context.dice.seed());
        self.next_seed = self.next_seed.map(|seed| seed.wrapping_add(1));
        seed
    }
}
