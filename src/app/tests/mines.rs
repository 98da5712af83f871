//! The classic game.

use super::*;
use crate::mines::{Mark, Tile};
use crate::render::{Colour, Point};
use crate::ui::Mouse;
use Button::{Left, Middle, Right};
use Gesture::{Move, Press, Release};

const COVERED: Tile = Tile::Covered(Mark::None);

#[test]
fn the_first_start_offers_the_levels_and_later_ones_return_to_the_last() {
    let mut rig = Rig::new(Launch::default());
    rig.says("Choose a level").click_text("Hard");
    assert!(!rig.game().has_begun(), "the click went through the dialog");
    let mut rig = rig.closed_and_restarted();
    assert_eq!(rig.lacks("Choose a level").app.title(), "Minesweeper - Hard");
}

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
fn a_loss_uncovers_the_field_and_marks_what_went_wrong() {
    let mut rig = on_field(&SMALL_FIELD);
    rig.open(0, 0).mark(3, 2).open(3, 0).says("Lost");
    let tiles = [rig.tile(3, 0), rig.tile(2, 1), rig.tile(3, 2), rig.tile(3, 1)];
    assert_eq!(tiles, [Tile::FatalMine, Tile::Mine, Tile::WrongFlag, Tile::Number(2)]);
    assert_eq!(rig.tile_pixels(3, 0)[17], Colour(0xFF0000));
    assert!(rig.app.title().ends_with("lost"));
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
fn a_left_press_follows_the_pointer_and_acts_on_release() {
    let mut rig = on_field(&SMALL_FIELD);
    let (first, second, raised) = (rig.tile_at(3, 2), rig.tile_at(3, 1), rig.tile_pixels(3, 2));
    let smiling = rig.pixels(rig.board_layout().smiley());
    assert_ne!(rig.gesture(Press(Left), first).tile_pixels(3, 2), raised);
    assert_ne!(rig.pixels(rig.board_layout().smiley()), smiling);
    assert_eq!(rig.gesture(Move, second).tile_pixels(3, 2), raised);
    rig.gesture(Release(Left), second);
    assert_eq!([rig.tile(3, 2), rig.tile(3, 1)], [COVERED, Tile::Number(2)]);
}

#[test]
fn a_press_that_leaves_or_never_was_on_the_field_opens_nothing() {
    let mut rig = on_field(&SMALL_FIELD);
    let (tile, frame) = (rig.tile_at(0, 0), rig.middle_of(crate::render::Rect::new(4, 60, 1, 1)));
    rig.gesture(Press(Left), tile).gesture(Release(Left), frame);
    rig.gesture(Press(Left), frame).gesture(Release(Left), tile);
    rig.gesture(Press(Left), tile).send(Event::FocusLost);
    rig.gesture(Release(Left), tile);
    rig.click_text("Options").says("High contrast").open(0, 2).lacks("High contrast");
    assert!(!rig.game().has_begun());
}

#[test]
fn a_double_click_on_what_covers_the_board_does_not_reach_it() {
    let covers: [(&[Key], &str); 3] = [
        (&[Key::Function(1)], "Close"),
        (&[Key::Char('p')], "Paused"),
        (&[Key::Alt('o')], "Classic"),
    ];
    for (keys, label) in covers {
        let mut rig = on_board(board(30, 16, 400));
        let before = rig.open(0, 0).press(keys).game().clone();
        let place = rig.picture().place_of(label).unwrap();
        assert_eq!(
            rig.click_at(Left, place).wait(150).click_at(Left, place).game(),
            &before,
            "{label}"
        );
        assert_ne!(rig.wait(500).click_at(Left, place).game(), &before, "{label}");
    }
}

#[test]
fn every_way_to_chord_opens_the_neighbours_once() {
    let ways: [&[Gesture]; 4] = [
        &[Press(Left), Release(Left)],
        &[Press(Middle), Release(Middle)],
        &[Press(Left), Press(Right), Release(Right)],
        &[Press(Right), Press(Left), Release(Left)],
    ];
    for way in ways {
        let mut rig = on_field(&SMALL_FIELD);
        let (number, elsewhere) = (rig.open(0, 0).mark(2, 1).tile_at(1, 0), rig.tile_at(3, 2));
        way.iter().for_each(|&gesture| _ = rig.gesture(gesture, number));
        rig.gesture(Release(Left), elsewhere).gesture(Release(Right), elsewhere);
        assert_eq!([rig.tile(2, 0), rig.tile(3, 2)], [Tile::Number(2), COVERED], "{way:?}");
    }
}

#[test]
fn ctrl_and_left_flags() {
    let mut rig = on_field(&SMALL_FIELD);
    for gesture in [Press(Left), Release(Left)] {
        rig.send(Event::Mouse(Mouse { gesture, at: rig.tile_at(1, 1), with_ctrl: true }));
    }
    assert_eq!(rig.tile(1, 1), Tile::Covered(Mark::Flag));
}

#[test]
fn the_keyboard_alone_wins() {
    use Key::{Down, Enter, Right, Up};
    let mut rig = on_field(&SMALL_FIELD);
    rig.press(&[Up, Enter, Right, Right, Down, Key::Char('F'), Key::Left, Key::SPACE]);
    rig.press(&[Down, Right, Enter]).says("You won!");
}

#[test]
fn the_clock_runs_by_itself_from_the_first_tile_to_the_end() {
    let mut rig = on_field(&SMALL_FIELD);
    assert_eq!(rig.wait(5000).mark(3, 0).app.next_tick(), None);
    assert_eq!([rig.open(0, 0).clock(), rig.wait(2500).clock()], [1, 3]);
    assert_eq!(rig.wait(1_200_000).clock(), 999);
    rig.open(2, 1).says("1202.500 s");
    assert_eq!(rig.app.next_tick(), None);
}

#[test]
fn the_smiley_and_f2_restart_at_any_moment() {
    let mut rig = on_board(Board::HARD);
    let first = rig.open(0, 0).mark(29, 15).wait(3000).game().field().clone();
    rig.write("r");
    rig.click_at(Left, rig.middle_of(rig.board_layout().smiley())).lacks("Best times");
    assert_eq!((rig.clock(), rig.counter(), rig.game().has_begun()), (0, 99, false));
    assert_ne!(rig.open(0, 0).game().field(), &first);
    rig.write("c").press(&[Key::Function(2)]).lacks("Width");
    assert_eq!(rig.open(0, 0).wait(1000).clock(), 2);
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
