use proptest::prelude::*;

use super::*;
use crate::mines::testing::any_field;
use crate::testing::seeded;

const COPIED: &str =
    "# A board\nrows: 2\ncolumns: 3\nmines: 1\n\n[real]\n01*\n011\n\n[view]\n01F\n01U\n";

fn read(text: &str) -> Result<SharedBoard, SharedError> {
    SharedBoard::read(text.as_bytes()).unwrap_or_else(|| panic!("{text} is not recognised"))
}

fn mines(text: &str) -> Vec<[u8; 2]> {
    read(text).unwrap().field().unwrap().mines().map(|mine| [mine.x(), mine.y()]).collect()
}

fn seen(text: &str) -> String {
    read(text).unwrap().sketch().text()
}

/// From `sgt-mines --generate 1 30x16n99#7`. It is long enough for two blocks of each mask, and a
/// wrong mask would mine half the board.
#[test]
fn a_masked_game_id_has_the_mines_that_it_was_made_with() {
    let id = "30x16:15,13,mea5df09473e91acbea156983214d08631f43b3646646deef9bed45bda\
        0143773187843e7c2c980421407ed7ad99b402d2cc110ca5e751eedd37f42da";
    assert_eq!(mines(id).len(), 99);
    assert!(seen(id).contains("000"));
}

#[test]
fn a_game_id_is_found_in_a_link_and_begins_with_its_first_tile() {
    for text in ["3x3:0,0,u008", "Stuck (mines.html#3x3n1%3A0%2C0%2CU008). Help?"] {
        assert_eq!(mines(text), [[2, 2]]);
        assert_eq!(seen(text), "3x3x1\n000\n011\n01H\n");
    }
}

#[test]
fn a_link_has_five_tiles_to_a_letter_and_shows_none_of_them() {
    assert_eq!(mines("/#/game?b=43&m=g08"), [[0, 0], [3, 2]]);
    assert_eq!(seen("?m=g08&b=0403"), "4x3x2\nHHHH\nHHHH\nHHHH\n");
}

#[test]
fn a_copied_board_has_both_its_mines_and_its_position() {
    assert_eq!(mines(COPIED), [[2, 0]]);
    assert_eq!(seen(COPIED), "3x2x1\n01F\n01H\n");
    assert_eq!(seen("mines: 1\n[view]\n0️⃣1️⃣💥\n0️⃣1️⃣❌"), "3x2x1\n01H\n01F\n");
}

#[test]
fn emoji_are_a_position_unless_they_show_every_mine() {
    assert_eq!(seen("Help 💣 3 left!\n0️⃣1️⃣🚩\n0️⃣ 1️⃣ ⬜️\n"), "3x2\n01F\n01H\n");
    assert_eq!(mines("0️⃣1️⃣💣\n0️⃣1️⃣1️⃣"), [[2, 0]]);
    let spoilers = "||:blue_square:|| :one: ||:boom:||\n||:zero:|| ||1️⃣|| ||:one:||";
    assert_eq!(mines(spoilers), [[2, 0]]);
    assert_eq!(seen(spoilers), "3x2x1\nH1H\nHHH\n");
}

#[test]
fn a_position_stays_one_whatever_its_title() {
    for title in ["?b=43&m=g08", "3x3:0,0,u008", "💣💣💣"] {
        assert_eq!(SharedBoard::read(format!("{title}\n3x1x1\n01H\n").as_bytes()), None);
    }
}

#[test]
fn each_fault_is_named() {
    use SharedError::*;
    let faults = [
        ("9x9n10#123456", NotDealt),
        ("9x9:r10,u,abc", NotDealt),
        ("3x3:0,0,u00", Length { found: 2, expected: 3 }),
        ("3x3:0,0,u0z8", Letter('z')),
        ("3x3:2,2,u008", FirstTile),
        ("3x3:256,0,u008", FirstTile),
        ("?b=123&m=0", Size),
        ("0️⃣1️⃣🍎⬜\n0️⃣1️⃣⬜⬜", Symbol { line: 1, symbol: "🍎".into() }),
        ("0️⃣1️⃣⬜\n\n0️⃣1️⃣", RowLength { line: 3, found: 2, width: 3 }),
        (&COPIED.replace("rows: 2", "rows: 3"), Header),
        (&COPIED.replace("01U", "02U"), Number(Cell::new(1, 1))),
        (&"⬜⬜\n".repeat(MAX_BYTES), TooLarge),
    ];
    for (text, fault) in faults {
        assert_eq!(read(text), Err(fault));
    }
    assert!(matches!(read("?b=0000&m=0"), Err(Board(_))));
}

proptest! {
    #![proptest_config(seeded(256))]

    #[test]
    fn a_link_is_read_as_it_was_written(field in any_field()) {
        let board = read(&link_to(&field)).unwrap();
        prop_assert_eq!(board.field(), Some(&field));
    }

    #[test]
    fn a_changed_text_is_refused_or_shows_only_true_numbers(kind in 0..4_usize, at: usize, letter in "[ -~⬜💣\n]?") {
        let text = [COPIED, "3x3:0,0,m008", "?b=43&m=g08", ":one: ||💣||\n||1||||1️⃣||"][kind];
        let mut letters: Vec<String> = text.chars().map(String::from).collect();
        letters[at % text.chars().count()] = letter;
        if let Some(Ok(board)) = SharedBoard::read(letters.concat().as_bytes())
            && let Some(field) = board.field()
        {
            let view = board.sketch().position.view().clone();
            let is_true = |cell| view.is_covered(cell) || view.number(cell) == field.number(cell);
            prop_assert!(view.board().cells().all(is_true));
        }
    }
}
