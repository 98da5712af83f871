//! The analysis board.

use super::*;
use crate::document::Document;

impl Rig {
    pub(super) fn paste(&mut self, text: &str) -> &mut Self {
        self.clipboard = Some(Pasted::Text(text.into()));
        self.press(&[Key::Ctrl('v')])
    }

    pub(super) fn copied(&mut self) -> String {
        let Some(Pasted::Text(text)) = self.press(&[Key::Ctrl('c')]).clipboard.take() else {
            panic!("nothing was copied")
        };
        text
    }
}

#[test]
fn taking_the_position_out_of_a_game_counts_as_help() {
    on_board(Board::HARD).open(0, 0).write("b").press(&[Key::Escape]).says("Assisted");
    let mut rig = on_board(Board::HARD);
    assert!(rig.open(0, 0).copied().starts_with("30x16x99\n"));
    rig.says("Assisted");
}

#[test]
fn the_hint_follows_each_edit_and_undo_takes_it_back() {
    let mut rig = on_board(Board::EASY);
    rig.paste("4x2x2\r\n11HH\r\nHHHH")
        .says("Pattern: 1-1")
        .write("2")
        .says("red frames cannot all be right");
    assert_eq!(
        rig.write("u").says("Pattern: 1-1").press(&[Key::Down]).write("fs3\t2\t\n").copied(),
        "3x2x2\n11H\nFHH\n"
    );
    rig.write("h")
        .says("do not fit a total of 2")
        .write("s\t\t")
        .press(&[Key::Delete, Key::Enter])
        .says("Total unknown")
        .says("Safe");
    rig.write("t").says("That takes a whole");
}

#[test]
fn play_from_here_deals_mines_that_fit_as_practice() {
    let (mut rig, text) = (on_board(Board::EASY), "4x2x2\n11HH\nHFHH\n");
    assert_eq!(rig.paste(text).write("t").says("Practice").copied(), text);
}

#[test]
fn a_drag_paints_every_tile_on_its_way_and_is_undone_at_once() {
    let mut rig = on_board(Board::EASY);
    let before = rig.write("b").copied();
    let (from, to) = (rig.tile_at(0, 1), rig.tile_at(4, 1));
    rig.gesture(Gesture::Press(Button::Left), from).gesture(Gesture::Move, to);
    let painted = rig.gesture(Gesture::Release(Button::Left), to).copied();
    assert_eq!(painted.lines().nth(2), Some("00000HHH"));
    assert_eq!(rig.write("u").copied(), before);
}

#[test]
fn the_best_guesses_stand_side_by_side() {
    let mut rig = on_board(Board::EASY);
    rig.paste("2x2x1\n11\nHH").says("Safe next").says("50/50, nothing settles it");
    rig.paste("4x2x2\n11HH\nHHHH").says("No need to guess").write("g").lacks("No need to guess");
}

#[test]
fn a_pasted_link_is_played_on_its_own_mines_and_copied_again() {
    let mut rig = on_board(Board::EASY);
    rig.paste("?b=0403&m=g08").says("T plays it").write("t").says("Practice").open(0, 0);
    rig.click_text("Coach")
        .click_text("Copy, paste and save…")
        .click_text("Copy the board as a link");
    assert!(matches!(&rig.clipboard, Some(Pasted::Text(link)) if link.ends_with("&m=g08")));
}

#[test]
fn a_position_says_why_it_makes_no_link() {
    let mut rig = on_board(Board::EASY);
    rig.paste("2x2x1\n11\nHH").click_text("Board").click_text("Copy the board as a link");
    rig.says("A link holds all the mines");
}

#[test]
fn what_is_no_position_is_refused_with_its_cause() {
    on_board(Board::EASY)
        .paste("Dear diary")
        .says("is no board")
        .press(&[Key::Ctrl('v')])
        .says("holds no picture");
}

#[test]
fn every_way_to_the_analysis_board_makes_the_game_in_progress_assisted() {
    const F4: Key = Key::Function(4);
    let ways: [fn(&mut Rig); 6] = [
        |rig| _ = rig.paste("4x1x1\n1H1H"),
        |rig| {
            _ = rig
                .click_text("Coach")
                .click_text("Copy, paste and save…")
                .click_text("Empty analysis board")
        },
        |rig| {
            let folder = tempfile::tempdir().unwrap();
            let file = folder.path().join("position.mine");
            std::fs::write(&file, "4x1x1\n1H1H").unwrap();
            rig.open_file(&file);
        },
        |rig| _ = rig.write("v").lacks("Assisted").write("b"),
        |rig| _ = rig.write("y\nb"),
        |rig| _ = rig.press(&[F4]).write("y\nb"),
    ];
    for (index, way) in ways.into_iter().enumerate() {
        let mut rig = on_board(Board::HARD);
        rig.lose().write("n").open(0, 0).lacks("Assisted");
        way(&mut rig);
        assert!(rig.app.title().contains("Analysis"), "way {index}");
        rig.says("Assisted");
        rig.restarted().says("Assisted");
    }
}

#[test]
fn an_analysis_board_that_was_opened_before_the_game_counts_once_it_is_seen_again() {
    let switch = [Key::Function(4)];
    let mut rig = on_board(Board::HARD);
    rig.lose().write("n").press(&switch).write("y\nb").lacks("Assisted").press(&switch);
    rig.open(0, 0).lacks("Assisted").press(&switch).press(&switch).says("Assisted");
}

#[test]
fn a_position_that_is_opened_at_the_start_makes_the_resumed_game_assisted() {
    let mut rig = on_board(Board::HARD);
    rig.open(0, 0);
    let document = Document::Sketch(Document::position(b"4x1x1\n1H1H").unwrap());
    let mut rig = rig.restarted_with(Launch { document: Some(document), ..Launch::default() });
    rig.press(&[Key::Escape]).says("Flags").says("Assisted");
}
