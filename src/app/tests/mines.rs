//! The classic game.

use super::*;
use crate::mines::{Mark, Tile};
use crate::render::{Colour, Point};
use Button::Left;

const COVERED: Tile = Tile::Covered(Mark::None);

#[test]
fn tiles_have_the_classic_pixels() {
    let mut rig = on_field(&SMALL_FIELD);
    let (face, shadow) = (Colour(0xC0C0C0), Colour(0x808080));
    let diagonal = |pixels: Vec<Colour>| [0, 1, 2, 13, 14, 15].map(|step| pixels[17 * step]);
    assert_eq!(
        diagonal(rig.tile_pixels(0, 0)),
        [Colour::WHITE, Colour::WHITE, face, face, shadow, shadow]
    );
    rig.open(0, 0);
    assert_eq!(diagonal(rig.tile_pixels(0, 0)), [shadow, face, face, face, face, face]);
    assert!(rig.tile_pixels(1, 0).contains(&Colour(0x0000FF)));
    assert!(rig.open(2, 0).tile_pixels(2, 0).contains(&Colour(0x008000)));
}

#[test]
fn opening_every_free_tile_wins_and_flagging_does_not() {
    let mut rig = on_field(&SMALL_FIELD);
    rig.open(0, 0).mark(3, 0).mark(2, 1).says("Flags 2/2").lacks("won");
    rig.mark(2, 1).win().says("You won!");
    assert_eq!((rig.app.title().as_str(), rig.counter()), ("Minesweeper - Custom - won", 0));
}

#[test]
fn the_fullest_boards_start_safely() {
    for board in [board(2, 2, 3), board(30, 30, 800)] {
        let start = Start::Board(board);
        let mut rig = Rig::new(Launch {
            start,
            opening: Some(crate::mines::Opening::Zero),
            ..Launch::default()
        });
        assert!(matches!(rig.open(1, 1).tile(1, 1), Tile::Number(_)));
    }
}

#[test]
fn marks_cycle_survive_the_deal_and_drive_the_counter() {
    let mut rig = on_board(board(9, 9, 1));
    rig.mark(0, 0).mark(1, 0).open(0, 0);
    assert_eq!((rig.counter(), rig.game().has_begun()), (-1, false));
    assert_eq!(rig.mark(0, 0).tile(0, 0), Tile::Covered(Mark::Question));
    assert_eq!(rig.write("q").mark(1, 0).tile(1, 0), COVERED);

    let mut rig = on_board(board(30, 30, 800));
    assert_eq!(rig.mark(9, 9).open(0, 0).tile(9, 9), Tile::Covered(Mark::Flag));
}

#[test]
fn the_keyboard_alone_wins() {
    use Key::{Down, Enter, Right, Up};
    let mut rig = on_field(&SMALL_FIELD);
    rig.press(&[Up, Enter, Right, Right, Down, Key::Char('F'), Key::Left, Key::SPACE]);
    rig.press(&[Down, Right, Enter]).says("You won!");
}

#[test]
fn the_clock_stands_and_the_field_is_hidden_whenever_it_cannot_be_played() {
    let ways: [(Key, Key); 3] = [
        (Key::Char('p'), Key::Enter),
        (Key::Function(1), Key::Escape),
        (Key::Function(4), Key::Function(4)),
    ];
    for (away, back) in ways {
        let mut rig = on_board(Board::HARD);
        rig.open(0, 0).mark(29, 15).wait(1000);
        let flag = rig.tile_pixels(29, 15);
        rig.press(&[away]).wait(60_000);
        assert!(rig.shows_four() || rig.tile_pixels(29, 15) != flag);
        assert_eq!((rig.press(&[back]).wait(1000).clock(), rig.tile_pixels(29, 15)), (3, flag));
    }
    let mut rig = on_field(&SMALL_FIELD);
    rig.open(0, 0).send(Event::Minimised);
    rig.says("Paused").open(2, 1).lacks("Paused").lacks("Lost");
}

#[test]
fn the_custom_dialog_names_the_fault_and_keeps_what_was_typed() {
    let mut rig = on_board(Board::EASY);
    rig.write("c31\tx9\t900\n").says("The width must be a number from 2 to 30.").says("x9");
    rig.write("12\n").says("The height must be").click_at(Left, Point::new(1, 60));
    rig.write(" 3\n").says("from 1 to 35 mines").says("900").write("35\n");
    assert_eq!(rig.game().board(), board(12, 3, 35));
}

#[test]
fn a_seed_deals_the_board_that_it_always_dealt() {
    let launch = Launch { start: Start::Board(Board::EASY), seed: Some(1), ..Launch::default() };
    let mut rig = Rig::new(launch);
    let dealt = Field::deal(
        Board::EASY,
        Cell::new(0, 0),
        Default::default(),
        &mut crate::dice::Dice::new(1),
    );
    assert_eq!(rig.says("Practice").open(0, 0).game().field(), &dealt);
}

#[test]
fn a_double_click_on_a_folder_opens_only_the_folder() {
    let files = tempfile::tempdir().unwrap();
    std::fs::create_dir(files.path().join("old")).unwrap();
    std::fs::write(files.path().join("old/a.mine"), "4x1x1\n1H1H").unwrap();
    let mut rig = on_board(Board::EASY);
    let row = rig.open_file(files.path()).picture().place_of("[old]").unwrap();
    rig.click_at(Left, row).wait(150).click_at(Left, row).says("a.mine");
    rig.wait(500).click_at(Left, row).lacks("a.mine").says("Safe");
}

#[test]
fn fast_clicks_all_count_where_nothing_is_replaced() {
    let mut rig = on_field(&SMALL_FIELD);
    assert_eq!(rig.open(0, 0).mark(2, 1).open(2, 2).open(2, 2).tile(3, 2), Tile::Number(1));

    let title = rig.picture().place_of("Options").unwrap();
    rig.click_at(Left, title).says("Zoom in").click_at(Left, title).lacks("Zoom in");
    rig.click_at(Left, title).says("Zoom in").press(&[Key::Escape]);

    let mut rig = on_field(&SMALL_FIELD);
    let start = rig.game().clone();
    let back = rig.open(0, 0).open(2, 2).open(2, 1).write("v").picture().place_of("←").unwrap();
    assert_eq!(rig.click_at(Left, back).click_at(Left, back).click_at(Left, back).game(), &start);
}
