//! Every position of the path needs what its lesson says.

use super::boards::lesson_for;
use super::*;
use crate::coach::exercise::{Feedback, Reply};
use crate::mines::Click;
use crate::solver;

#[test]
fn the_lessons_are_listed_in_their_order() {
    assert!(Lesson::ALL.into_iter().zip(1..).all(|(lesson, number)| lesson.number() == number));
}

#[test]
fn each_chosen_position_is_solved_by_one_step_of_its_lesson_and_by_nothing_earlier() {
    let (dice, cancel) = (&mut Dice::new(1), &Cancel::default());
    let mut misplaced = Vec::new();
    for lesson in Lesson::ALL.into_iter().filter(|lesson| lesson.length() > 1) {
        for earlier in 0..4 {
            let exercise = lesson.exercise(earlier, dice, cancel).unwrap();
            let position = exercise.position();
            let place = format!("{lesson:?} {earlier}");
            assert!(!exercise.answers().is_empty(), "{place}");
            assert!(position.flags().all(|flag| exercise.odds().is_mine(flag)), "{place}");
            match lesson {
                Lesson::Chord => {}
                Lesson::Guessing => assert!(exercise.least_risk() > 0.0, "{place}"),
                _ => {
                    let [step] = exercise.solution().unwrap().steps() else { panic!("{place}") };
                    let needed = lesson_for(step, &position);
                    if needed != lesson.max(Lesson::Counting) {
                        misplaced.push(format!("{place} needs {needed:?}"));
                    }
                }
            }
        }
    }
    assert_eq!(misplaced, [""; 0]);
}

#[test]
fn each_board_is_cleared_without_a_guess_and_the_later_ones_not_by_counting_alone() {
    let (dice, cancel) = (&mut Dice::new(2), &Cancel::default());
    for lesson in Lesson::ALL.into_iter().filter(|lesson| lesson.is_whole_board()) {
        for _ in 0..3 {
            let mut exercise = lesson.exercise(0, dice, cancel).unwrap();
            let mut was_stuck = false;
            loop {
                was_stuck |= solver::counted(exercise.game().view()).0.is_empty();
                let cell = exercise.solution().expect("a tile is safe").cell;
                match exercise.reply(Reply::Click(Click::Left, cell), dice, cancel) {
                    Feedback::Solved(_) => break,
                    feedback => assert_eq!(feedback, Feedback::Played),
                }
            }
            assert_eq!(was_stuck, lesson > Lesson::CountingBoard, "{lesson:?}");
        }
    }
}
