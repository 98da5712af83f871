use std::collections::BTreeSet;

use super::*;
use crate::mines::Game;
use crate::solver;

/// What one number says: its undecided neighbours, and the mines among them.
type Clue = (BTreeSet<Cell>, usize);

fn clues(game: &Game, mines: &BTreeSet<Cell>) -> Vec<Clue> {
    let mut clues = Vec::new();
    for cell in game.board().cells() {
        let Some(number) = game.view().number(cell) else { continue };
        let covered = game.board().neighbours(cell).filter(|&near| game.view().is_covered(near));
        let (known, undecided): (BTreeSet<_>, BTreeSet<_>) =
            covered.partition(|near| mines.contains(near));
        if !undecided.is_empty() {
            clues.push((undecided, usize::from(number) - known.len()));
        }
    }
    clues
}

/// The cells that hold the same in every way to satisfy both clues.
fn certain_cells((one, one_needs): &Clue, (other, other_needs): &Clue) -> Vec<Cell> {
    let parts = [one - other, one & other, other - one];
    let mut fillings = Vec::new();
    for shared in 0..=*one_needs.min(other_needs) {
        let filling = [one_needs - shared, shared, other_needs - shared];
        if filling.iter().zip(&parts).all(|(&mines, part)| mines <= part.len()) {
            fillings.push(filling);
        }
    }
    let mut certain = Vec::new();
    for (index, part) in parts.iter().enumerate() {
        let always_holds = |mines| fillings.iter().all(|filling| filling[index] == mines);
        if always_holds(0) || always_holds(part.len()) {
            certain.extend(part);
        }
    }
    certain
}

/// The definition, with none of the grader's code.
fn naive_grade(field: &Field, start: Cell) -> Option<u8> {
    let mut game = Game::new(field.clone());
    game.open(start);
    let mut mines = BTreeSet::new();
    let mut used_two_numbers = false;
    let mut stalls = 0;
    while game.outcome().is_none() {
        let clues = clues(&game, &mines);
        let mut certain: Vec<Cell> =
            clues.iter().flat_map(|clue| certain_cells(clue, clue)).collect();
        if certain.is_empty() {
            for one in &clues {
                for other in clues.iter().filter(|other| !other.0.is_disjoint(&one.0)) {
                    certain.extend(certain_cells(one, other));
                }
            }
            used_two_numbers |= !certain.is_empty();
        }
        if certain.is_empty() {
            let odds = solver::probabilities(game.view()).unwrap();
            certain.extend(game.board().cells().filter(|&cell| odds.is_safe(cell)));
            stalls += 1;
        }
        if certain.is_empty() {
            return None;
        }
        for cell in certain {
            if field.is_mine(cell) {
                mines.insert(cell);
            } else {
                game.open(cell);
            }
        }
    }
    Some(match stalls {
        0 => 1 + u8::from(used_two_numbers),
        1 | 2 => 3,
        _ => 4,
    })
}

fn any_cell(board: Board, dice: &mut Dice) -> Cell {
    pick(board.cells(), dice).unwrap()
}

#[test]
fn the_grader_agrees_with_a_naive_one_on_ordinary_deals() {
    let mut dice = Dice::new(1);
    let mut seen = BTreeSet::new();
    for board in [Board::EASY, Board::known(9, 7, 14), Board::known(2, 12, 5)] {
        for _ in 0..150 {
            let start = any_cell(board, &mut dice);
            let field = Field::deal(board, start, Opening::Zero, &mut dice);
            let grade = BoardGrade::of(&field, start).map(BoardGrade::number);
            assert_eq!(grade, naive_grade(&field, start), "{field:?} from {start:?}");
            seen.insert(grade);
        }
    }
    assert!(seen.is_superset(&[None, Some(1), Some(2), Some(3)].into()));
}

#[test]
fn every_grade_is_dealt_on_every_level_and_on_a_custom_board() {
    let mut dice = Dice::new(2);
    for board in [Board::EASY, Board::MEDIUM, Board::HARD, Board::known(20, 6, 25)] {
        for grade in BoardGrade::ALL {
            let start = any_cell(board, &mut dice);
            let field = deal_graded(board, start, grade, &mut dice, &Cancel::default()).unwrap();
            assert_eq!(field.number(start), Some(0));
            assert_eq!(field.mines().count(), board.mines());
            assert_eq!(naive_grade(&field, start), Some(grade.number()), "{board} from {start:?}");
            assert_eq!(BoardGrade::of(&field, start), Some(grade));
        }
    }
}

#[test]
fn a_cancelled_search_gives_no_board() {
    let cancel = Cancel::default();
    cancel.cancel();
    let start = Cell::new(0, 0);
    let grade = BoardGrade::Counting;
    assert_eq!(deal_graded(Board::EASY, start, grade, &mut Dice::new(1), &cancel), None);
}
