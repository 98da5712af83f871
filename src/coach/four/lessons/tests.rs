//! What the lessons claim, held against the rules and the solver.

use super::pictures::{Marks, Point};
use super::practice::{Practice, Stage, TO_SOLVE};
use super::*;
use crate::cancel::Cancel;
use crate::coach::four::lines::{Square, open_lines};
use crate::coach::four::threats::{double_threat, winning_column};
use crate::dice::Dice;
use crate::four::{Outcome, Position, Side, Solver, Verdict};

const RED: Side = Side::First;
const YELLOW: Side = Side::Second;

/// For each line of three of `side`: whether a disc can complete it at once.
fn reachable(position: Position, side: Side) -> Vec<bool> {
    let lines = open_lines(position).into_iter().filter(|open| open.side == side);
    lines.map(|open| Square::landing(position, open.gap.column) == Some(open.gap)).collect()
}

fn legal(position: Position) -> Vec<Column> {
    Column::all().filter(|&column| position.play(column).is_ok()).collect()
}

#[test]
fn each_picture_shows_what_its_sentence_says() {
    use Point::*;
    for &point in Lesson::ALL.iter().flat_map(|lesson| lesson.points()) {
        let position = point.game().position();
        let winner = match point {
            FourWin | DiagonalWins | OtherWins => Some(RED),
            ThreatIgnored | LiftedToWin | BlockedTooLate => Some(YELLOW),
            _ => None,
        };
        assert_eq!(position.outcome(), winner.map(Outcome::Win), "{point:?}");
        if winner.is_some() {
            continue;
        }
        let (red, yellow): (&[bool], &[bool]) = match point {
            ThreeInLine | DiagonalWithGap | OneBlocked => (&[true], &[]),
            TwoThreats => (&[true, true], &[]),
            Threat | HiddenThreat | PlayedUnder => (&[], &[true]),
            OutOfReach | StayedClear => (&[], &[false]),
            TheirTwoThreats => (&[], &[true, true]),
            _ => (&[], &[]),
        };
        assert_eq!(reachable(position, RED), red, "{point:?}");
        assert_eq!(reachable(position, YELLOW), yellow, "{point:?}");
    }
    assert_eq!(double_threat(PairClosed.game().position()), None);
}

#[test]
fn the_lines_through_a_square_are_counted_as_the_pictures_say() {
    let count = |point: Point| match point.marks() {
        Marks::LinesThrough(square) => square.lines().len(),
        other => panic!("{other:?}"),
    };
    assert_eq!([Point::CornerLines, Point::MiddleLines].map(count), [3, 7]);
    let counts: Vec<usize> = Square::all().map(|square| square.lines().len()).collect();
    assert_eq!(counts.iter().max(), Some(&13));
    assert_eq!(counts.iter().sum::<usize>(), 4 * 69);
}

#[test]
fn the_solver_agrees_with_every_answer() {
    let mut solver = Solver::new();
    let cancel = Cancel::default();
    for lesson in Lesson::ALL {
        for moves in lesson.positions() {
            let position: Position = moves.parse().unwrap();
            assert_eq!(position.to_move(), RED, "{moves}");
            let answers = lesson.answers(position);
            assert!(!answers.is_empty() && answers != legal(position), "{moves}");
            let mut wins_in = |position, most| Some(solver.quick_win(position, most, &cancel)?.0);
            let own_win = match lesson {
                Lesson::Win => Some(1),
                Lesson::MakeDoubleThreat => Some(2),
                _ => None,
            };
            assert_eq!(wins_in(position, 2), own_win, "{moves}");
            for column in legal(position) {
                let next = position.play(column).unwrap();
                let is_right = answers.contains(&column);
                let holds = match lesson {
                    Lesson::Win => next.outcome().is_some(),
                    Lesson::MakeDoubleThreat => legal(next)
                        .into_iter()
                        .all(|reply| wins_in(next.play(reply).unwrap(), 1).is_some()),
                    Lesson::Centre => continue,
                    _ => wins_in(next, 2).is_none(),
                };
                assert_eq!(is_right, holds, "{moves} {column}");
            }
        }
    }
}

#[test]
fn the_most_central_square_wins_under_perfect_play() {
    let mut solver = Solver::new();
    for moves in Lesson::Centre.positions() {
        let position: Position = moves.parse().unwrap();
        for column in Lesson::Centre.answers(position) {
            let for_yellow = solver.verdict(position.play(column).unwrap(), &Cancel::default());
            assert_eq!(for_yellow, Some(Verdict::Loss), "{moves} {column}");
        }
    }
}

#[test]
fn every_wrong_column_is_played_out_to_what_its_sentence_says() {
    for lesson in Lesson::ALL {
        for moves in lesson.positions() {
            let start = game_of(moves);
            let answers = lesson.answers(start.position());
            for column in legal(start.position()).into_iter().filter(|it| !answers.contains(it)) {
                let mut game = start.clone();
                let row = game.play(column).unwrap();
                let (slip, replies) = lesson.refute(Square { column, row }, game.position());
                for &reply in &replies {
                    game.play(reply).unwrap();
                }
                let is_lost = matches!(
                    slip,
                    Slip::MissedBlock | Slip::PlayedUnder | Slip::AllowedDoubleThreat
                );
                assert!(!replies.is_empty(), "{moves} {column}");
                assert_eq!(game.outcome(), is_lost.then_some(Outcome::Win(YELLOW)));
                assert_eq!(winning_column(game.position()), None, "{moves} {column}");
                if slip == Slip::NoThreat {
                    assert_eq!(double_threat(game.position()), None, "{moves} {column}");
                }
            }
        }
    }
}

/// Plays a lesson to its end, with so many wrong tries in each position.
fn end_after(lesson: Lesson, slips: &[usize]) -> (Stage, usize) {
    let mut practice = Practice::new(lesson, &mut Dice::new(slips.len() as u64));
    for &count in slips {
        let answers = practice.answers();
        let columns = legal(practice.game().position());
        let wrong = columns.into_iter().find(|column| !answers.contains(column)).unwrap();
        for _ in 0..count {
            assert_eq!((practice.stage(), practice.marks()), (Stage::Asking, Marks::None));
            practice.play(wrong).unwrap();
            practice.go_on();
        }
        if practice.stage() == Stage::Asking {
            practice.play(answers[0]).unwrap();
        }
        if practice.stage() == Stage::Finishing {
            practice.play(winning_column(practice.game().position()).unwrap()).unwrap();
        }
        practice.go_on();
    }
    (practice.stage(), practice.solved())
}

#[test]
fn a_second_try_counts_and_a_shown_answer_does_not() {
    for lesson in Lesson::ALL {
        assert_eq!(end_after(lesson, &[0, 1, 0]), (Stage::Passed, TO_SOLVE));
        assert_eq!(end_after(lesson, &[0, 2, 0]), (Stage::Asking, 2));
        assert_eq!(end_after(lesson, &[2, 0, 0, 1]), (Stage::Passed, TO_SOLVE));
        assert_eq!(end_after(lesson, &[0, 2, 0, 2]), (Stage::Failed, 2));
    }
}
