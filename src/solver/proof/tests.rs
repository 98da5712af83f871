//! Each step by itself against brute force, and the proofs of real games.

use proptest::prelude::*;

use super::*;
use crate::dice::Dice;
use crate::mines::{Board, Field, Game, Opening, PositionReader};
use crate::solver::deductions::Content;
use crate::solver::testing::{any_view, covered, fillings};
use crate::solver::{advise, counted, probabilities};
use crate::testing::{number_from_environment, seeded};

fn proof_of(position: &Position, cells: &[Cell]) -> Option<Proof> {
    let odds = probabilities(position.view()).unwrap();
    easiest_proofs(position, &odds, cells, &Cancel::default()).next()
}

fn safe_cells(position: &Position) -> Vec<Cell> {
    let odds = probabilities(position.view()).unwrap();
    position.board().cells().filter(|&cell| odds.is_safe(cell)).collect()
}

fn patterns(text: &str) -> Vec<&'static str> {
    let position = PositionReader::new(text.as_bytes(), None).read_only().unwrap();
    proof_of(&position, &safe_cells(&position))
        .unwrap()
        .steps
        .iter()
        .map(|step| step.pattern.code())
        .collect()
}

proptest! {
    #![proptest_config(seeded(600))]

    #[test]
    fn each_step_follows_from_its_numbers_and_what_is_known(view in any_view(11), flags: u32) {
        let odds = probabilities(&view).unwrap();
        let cells = covered(&view);
        let is_flagged = |cell: Cell| flags >> (cell.x() + 6 * cell.y()) & 3 == 0;
        let position = Position::new(view.clone(), is_flagged);
        for &cell in &cells {
            let proof = proof_of(&position, &[cell]);
            prop_assert_eq!(proof.is_some(), odds.content(cell).is_some());
            let right_flags = position.flags().filter(|&flag| flag != cell && odds.is_mine(flag));
            let mut facts: Vec<(Cell, bool)> = right_flags.map(|flag| (flag, true)).collect();
            for step in proof.iter().flat_map(Proof::steps) {
                prop_assert!(facts.iter().all(|&(known, _)| known != cell), "a step follows the last");
                let mut layouts = fillings(&view, &cells, &step.numbers);
                layouts.retain(|layout| facts.iter().all(|(it, is_mine)| layout.contains(it) == *is_mine));
                layouts.retain(|layout| step.mines_left.is_none() || layout.len() == view.board().mines());
                facts.extend(step.safe.iter().map(|&it| (it, false)).chain(step.mines.iter().map(|&it| (it, true))));
                for layout in layouts {
                    prop_assert!(facts.iter().all(|(it, is_mine)| layout.contains(it) == *is_mine), "{step:?}");
                }
            }
            prop_assert_eq!(facts.iter().any(|&(known, _)| known == cell), proof.is_some());
        }
    }
}

#[test]
fn each_pattern_is_called_by_its_name() {
    assert_eq!(patterns("4x1x1\n1H1H"), ["counting", "counting"]);
    assert_eq!(patterns("4x2x2\n11HH\nHHHH"), ["1-1"]);
    assert_eq!(patterns("4x2x3\nHHHH\nH13H"), ["overlap"]);
    assert_eq!(patterns("3x2x2\nHHH\n121"), ["1-2-1"]);
    assert_eq!(patterns("4x2x2\nHHHH\n1221"), ["1-2-2-1"]);
    assert_eq!(patterns("5x3x2\nHHHHH\nHH1HH\nH111H"), ["hole"]);
    assert_eq!(patterns("4x1x1\nH1HH"), ["mine-count"]);
}

#[test]
fn a_one_one_beats_a_row_that_proves_the_same_tile() {
    // The last 1 of the row is also the outer 1 of a 1-1 from the right edge.
    let position = PositionReader::new(&b"5x2x2\nHHHHH\n11211"[..], None).read_only().unwrap();
    let proof = proof_of(&position, &[Cell::new(2, 0)]).unwrap();
    assert_eq!((proof.steps.len(), proof.pattern()), (1, Pattern::OneOne));
    assert_eq!(patterns("5x2x2\nHHHHH\n11211"), ["1-1"]);
}

#[test]
fn a_right_flag_saves_a_step_and_a_wrong_one_counts_for_nothing() {
    assert_eq!(patterns("4x1x1\n1F1H"), ["counting"]);
    assert_eq!(patterns("4x1x1\n1H1F"), ["counting", "counting"]);
}

/// The fewest numbers at once that reach a safe cell, by trying every linked set; 4 for more.
fn least_hardness(position: &Position) -> usize {
    let view = position.view();
    let board = position.board();
    let mut mines: Vec<Cell> = position.flags().collect();
    let mut size = 2;
    while size <= 3 {
        let room = |number: Cell| -> Vec<Cell> {
            board
                .neighbours(number)
                .filter(|it| view.is_covered(*it) && !mines.contains(it))
                .collect()
        };
        let numbers: Vec<Cell> =
            board.cells().filter(|&it| !view.is_covered(it) && !room(it).is_empty()).collect();
        let mut sets: Vec<Vec<Cell>> = numbers.iter().map(|&it| vec![it]).collect();
        for _ in 1..size {
            let joins = |set: &[Cell], other: Cell| set.iter().any(|it| it.distance(other) <= 2);
            sets = sets
                .iter()
                .flat_map(|set| {
                    numbers
                        .iter()
                        .filter(|&&it| joins(set, it))
                        .map(|&it| [set, &[it][..]].concat())
                })
                .collect();
            sets.iter_mut().for_each(|set| set.sort());
            sets.sort();
            sets.dedup();
        }
        let known = Knowledge {
            view,
            facts: Grid::from_fn(board, |it| mines.contains(&it).then_some(Content::Mine)),
        };
        let found: Vec<_> = sets
            .iter()
            .flat_map(|set| {
                let forced = known.forced(set);
                set.iter()
                    .flat_map(|&it| room(it))
                    .filter_map(move |cell| Some((cell, forced(cell)?)))
            })
            .collect();
        if found.iter().any(|it| it.1 == Content::Free) {
            return size;
        }
        size += usize::from(found.is_empty());
        mines.extend(found.into_iter().map(|it| it.0));
    }
    size
}

/// `HARD_GAMES` makes a longer run, and `--nocapture` prints its figures.
#[test]
fn where_counting_is_stuck_on_hard_the_steps_are_as_small_as_can_be() {
    let mut stuck = 0;
    let mut small = 0;
    let mut least = 0;
    let mut totals = 0;
    let mut tried = 0;
    let mut dice = Dice::new(number_from_environment("HARD_SEED", 1));
    for _ in 0..number_from_environment("HARD_GAMES", 25) {
        let start = Cell::new(0, 0);
        let mut game = Game::new(Field::deal(Board::HARD, start, Opening::Safe, &mut dice));
        game.open(start);
        while game.outcome().is_none() {
            let (safe, mines) = counted(game.view());
            if !safe.is_empty() {
                safe.into_iter().for_each(|cell| _ = game.open(cell));
                continue;
            }
            let flagged = Position::new(game.view().clone(), |cell| mines.contains(&cell));
            let bare = Position::new(game.view().clone(), |_| false);
            let Some(proof) =
                proof_of(if stuck % 2 == 0 { &flagged } else { &bare }, &safe_cells(&bare))
            else {
                game.open(advise(game.view(), Opening::Safe).unwrap().cell().unwrap());
                continue;
            };
            let hardness = proof.key_step().hardness();
            stuck += 1;
            let is_small = |it: &Step| it.numbers.len() <= 3 || it.pattern == Pattern::OneTwoTwoOne;
            small += usize::from(proof.steps.iter().all(is_small));
            totals += usize::from(proof.pattern() == Pattern::MineCount);
            least += usize::from(hardness == 2 || hardness.min(4) == least_hardness(&flagged));
            tried += usize::from(proof.steps.iter().any(|step| step.argument == Argument::Tried));
            game.open(proof.cell);
        }
    }
    println!(
        "{stuck} positions: {small} within three numbers, {least} no harder than need be, \
         {totals} by the mine total, {tried} by trial"
    );
    assert!(stuck > 200 && least == stuck);
    // These shares depend on the boards, so they leave room for the chance of a short run.
    assert!(100 * small >= 95 * stuck && 50 * tried <= stuck);
}
