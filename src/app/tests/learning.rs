//! The course, the drills, and mistakes that come back.

use super::*;
use crate::app::mines::{BoardLayout, Course, Drills};
use crate::coach::drill::BOARD;
use crate::coach::progress::Progress;
use crate::mines::Move;

impl Rig {
    fn click_on(&mut self, board: Board, button: Button, cell: Cell) -> &mut Self {
        let tile = BoardLayout::new(board, self.app.context.largest_stage).tile(cell);
        self.click_at(button, self.middle_of(tile))
    }

    pub(super) fn solve_task(&mut self) -> &mut Self {
        let played = self.app.shown.find::<Course>().unwrap().answer();
        self.click_on(
            BOARD,
            if matches!(played, Move::Mark(..)) { Button::Right } else { Button::Left },
            played.cell(),
        )
    }

    /// Opens a tile that is certainly safe, or one that is not.
    pub(super) fn answer_drill(&mut self, is_right: bool) -> &mut Self {
        let drill = self.app.shown.find::<Drills>().unwrap().drill();
        let (position, odds) = (&drill.position, drill.advice.odds());
        let is_wanted = |&cell: &Cell| {
            odds.probability(cell).is_some_and(|risk| (risk == 0.0) == is_right)
                && !position.is_flagged(cell)
        };
        self.click_on(
            position.board(),
            Button::Left,
            position.board().cells().find(is_wanted).unwrap(),
        )
    }

    fn progress(&mut self) -> Progress {
        self.folder.load().unwrap()
    }
}

#[test]
fn a_newcomer_finds_the_course_and_it_goes_on_where_it_was_left() {
    let mut rig = Rig::new(Launch::default());
    rig.click_text("New here? Learn to play")
        .says("Lesson 1 of 15")
        .write("\n")
        .says("A number counts")
        .write("\n");
    rig.write("\n").says("Not quite").solve_task().says("The flag reminds");
    let mut rig = rig.restarted();
    rig.write("l").says("Lesson 3 of 15");
    while rig.app.shown.find::<Course>().is_some() {
        rig.solve_task().says("goes on").write("\n");
    }
    assert_eq!(rig.says("the whole course").progress().next_lesson(), None);
}

#[test]
fn a_click_that_is_not_proven_is_wrong_and_gets_the_steps() {
    let mut rig = on_board(Board::EASY);
    rig.write("d3")
        .says("1-2: find a tile")
        .answer_drill(false)
        .says("The blue")
        .says("Right: 0 of 1")
        .answer_drill(true)
        .write("\n");
    rig.wait(2500).answer_drill(true).says("Right, in 2.5 s").says("Right: 1 of 2");
    rig.restarted().press(&[Key::Alt('l'), Key::Up, Key::Enter]).says("1-2 1/2 2.5 s");
}

#[test]
fn a_mistake_comes_back_turned_and_then_rests_until_tomorrow() {
    let mut rig = on_board(Board::HARD);
    let played = rig.write("g").open(0, 0).wait(2000).lose().game().view().clone();
    rig.write("d").says("In one of your games");
    let shown = rig.app.shown.find::<Drills>().unwrap().drill().position.view().clone();
    assert!(shown != played && shown.covered_count() == played.covered_count());
    rig.answer_drill(true).write("\nd").says("find a tile");
    assert_eq!(rig.progress().cards[0].streak, 1);
}

#[test]
fn a_double_click_that_goes_on_does_not_answer_the_next_drill() {
    for cell in BOARD.cells().step_by(7) {
        let mut rig = on_board(Board::EASY);
        rig.write("d3").answer_drill(true).wait(1000).click_on(BOARD, Button::Left, cell);
        let next = rig.says("find a tile").picture();
        assert!(rig.wait(150).click_on(BOARD, Button::Left, cell).picture() == next);
    }
}
