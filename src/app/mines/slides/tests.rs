use proptest::prelude::*;

use super::*;
use crate::app::mines::scene::notes::Bound;
use crate::cancel::Cancel;
use crate::dice::Dice;
use crate::language::Language;
use crate::mines::{Board, Field, Game, Opening, PositionReader};
use crate::render::Weight;
use crate::solver::explain;
use crate::testing::seeded;

/// The pixels for a line of the message in the smallest window.
const NARROWEST_PANE: i32 = 220;

fn slides_at(position: &Position, cell: Cell) -> Vec<Slide> {
    of_explanation(position, &explain(position, cell, true, &Cancel::default()).unwrap())
}

fn sentences(text: &str, x: u8, y: u8) -> Vec<String> {
    let position = PositionReader::new(text.as_bytes(), None).read_only().unwrap();
    let slides = slides_at(&position, Cell::new(x, y));
    slides.iter().map(|slide| slide.sentence.text(Language::English)).collect()
}

#[test]
fn a_reduced_number_is_reduced_before_it_is_used() {
    assert_eq!(
        sentences("3x3x2\nHHH\n221\nF10", 2, 0)[..2],
        [
            "The 2 on blue already touches 1 flag, so it needs just 1 more mine.",
            "That mine is on one of the 2 blue tiles."
        ]
    );
}

#[test]
fn a_row_is_argued_from_both_ends_and_its_mine_from_one() {
    let safe = sentences("3x2x2\nHHH\n121", 1, 0);
    assert!(safe[0].contains("1-2-1") && safe[4].contains("other end"), "{safe:?}");
    let mine = sentences("3x2x2\nHHH\n121", 0, 0);
    assert!(mine.last().unwrap().contains("red tile is a mine"), "{mine:?}");
    assert!(!mine.concat().contains('✓'));
}

/// Some tiles open, and flags on some others, rightly or not.
fn scattered_position(seed: u64) -> (Position, Field) {
    let mut dice = Dice::new(seed);
    let board = Board::new(6, 5, 7).unwrap();
    let field = Field::deal(board, Cell::new(0, 0), Opening::Safe, &mut dice);
    let mines: Vec<Cell> = field.mines().collect();
    let mut game = Game::new(field.clone());
    for cell in board.cells() {
        if !mines.contains(&cell) && dice.below(3) == 0 {
            game.open(cell);
        }
    }
    (Position::new(game.view().clone(), |_| dice.below(6) == 0), field)
}

fn check_picture(slide: &Slide, mines: &[Cell]) {
    for &(cell, note) in &slide.notes {
        match note {
            Note::Safe | Note::KnownSafe => assert!(!mines.contains(&cell)),
            Note::Mine | Note::KnownMine => assert!(mines.contains(&cell)),
            Note::Count(hue, bound, count) => {
                let is_its_group = |it: &&(Cell, Note)| {
                    it.0 == cell && matches!(it.1, Note::Group(other, _) if other == hue)
                };
                let group = slide.notes.iter().rfind(is_its_group).unwrap().1;
                let held = mines.iter().filter(|&&it| slide.notes.contains(&(it, group))).count();
                assert!(match bound {
                    Bound::Exactly => held == usize::from(count),
                    Bound::AtMost => held <= usize::from(count),
                    Bound::AtLeast => held >= usize::from(count),
                });
            }
            _ => {}
        }
    }
}

fn check_words(slide: &Slide) {
    for language in Language::ALL {
        let text = slide.sentence.text(language);
        assert!(text.ends_with(['.', '。']), "{text}");
        let caption = language.numbered_slide(10, 12, &text);
        assert!(Weight::Plain.wrap(&caption, NARROWEST_PANE).len() <= 3, "{text}");
        assert!(!["  ", " ,", " .", "\n", "{"].iter().any(|flaw| text.contains(flaw)), "{text}");
    }
    let text = slide.sentence.text(Language::English);
    let shows = |is_it: &dyn Fn(Note) -> bool| slide.notes.iter().any(|&(_, note)| is_it(note));
    for hue in [Hue::Blue, Hue::Purple, Hue::Teal, Hue::Orange] {
        let has_hue = |note| matches!(note, Note::Number(it, _) | Note::Group(it, _) if it == hue);
        assert!(!text.contains(hue.code()) || shows(&has_hue), "{text}");
    }
    assert!(!text.contains('✓') || shows(&|note| note == Note::Safe), "{text}");
    assert!(!text.contains(" red ") || shows(&|note| note == Note::Mine), "{text}");
}

fn check_every_tile(seed: u64) {
    let (position, field) = scattered_position(seed);
    let mines: Vec<Cell> = field.mines().collect();
    for cell in position.board().cells().filter(|&cell| position.view().is_covered(cell)) {
        let slides = slides_at(&position, cell);
        for slide in &slides {
            check_picture(slide, &mines);
            check_words(slide);
        }
        let last = &slides.last().unwrap().notes;
        let verdict = last.iter().rfind(|(it, note)| *it == cell && !note.is_overlay());
        assert!(matches!(verdict, Some((_, Note::Safe | Note::Mine | Note::Guess(_)))));
    }
}

#[test]
fn a_step_that_nothing_rests_on_gets_no_slide() {
    check_every_tile(13_808_747_472_668_871_375);
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn every_picture_is_true_and_shows_what_its_sentence_names(seed: u64) {
        check_every_tile(seed);
    }
}
