use proptest::prelude::*;

use super::*;
use crate::mines::Game;
use crate::mines::testing::{any_field, any_moves};
use crate::testing::seeded;

const CLEAN: &str = "4x3x2\n01HH\n01HH\n01HH\n";

#[test]
fn a_position_as_people_save_it_reads_like_a_clean_one() {
    let utf16 = format!("\u{feff}{CLEAN}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    let spellings: [Vec<u8>; 7] = [
        CLEAN.replace('\n', "\r").into(),
        "\u{feff}4x3x2\r\n01HH\r\n01HH\r\n01HH".into(),
        "My game, 8x8\n\n4 X 3 X 2\n\n0 1 h h\n\t. 1 # #  \n01F?\n\n\n".into(),
        "4×3×2\n01HH\n01HH\n01HH\nsaved on Friday\n".into(),
        [b"Pr\xfcfung\n", CLEAN.as_bytes()].concat(),
        format!("2026\n{CLEAN}").into(),
        utf16,
    ];
    for bytes in spellings {
        let mut reader = PositionReader::new(&bytes[..], None);
        assert_eq!(reader.read().unwrap().unwrap().view(), &CLEAN.parse().unwrap());
        assert_eq!(reader.read().unwrap(), None);
    }
}

#[test]
fn a_broken_position_names_its_line_and_fault() {
    let cases = [
        ("", "line 1: found no position"),
        ("01HH\n01HH\n", "the rows have no header"),
        ("2x1x1\n1I\n", "numbers are reduced"),
        ("3x1x1\n.1F\n", "could mean 0 or covered"),
        ("4x3\n01HH\n", "line 2: the header gives no mine total"),
        ("101x3x2\n", "line 1: the width must be from 1 to 100"),
        ("4x99999999999999999999999x2\n", "the height must be"),
        ("2x2x4\nHH\nHH\n", "from 0 to 3 mines"),
        ("4x3x2\n01HH\n01H\n", "line 3: the row has 3 cells"),
        ("4x3x2\r\n\r\n01H\r\n", "line 3: the row has 3 cells"),
        ("4x3x2\n01HH\n019H\n", "line 3: '9' is not a cell"),
        ("4x3x2\n01HH\n4x3x2\n", "after 1 of its 3 rows"),
        ("4x1x1\n01HH\n01HH\n", "line 3: this row is beyond the 1"),
    ];
    for (text, cause) in cases {
        let message = text.parse::<View>().unwrap_err().to_string();
        assert!(message.contains(cause), "{text:?} gave {message}");
    }
}

fn read(text: &str, total: Option<usize>) -> Position {
    PositionReader::new(text.as_bytes(), total).read_only().unwrap()
}

#[test]
fn other_programs_symbols_are_covered_cells() {
    for rows in ["01hh 01Mh 01mm", "01xx 01*x 01xx", "01.. 01.. 01..", ".1?? .1XX .1##"] {
        let text = format!("4x3x2\n{}\nSeed 1\n", rows.replace(' ', "\n"));
        assert_eq!(read(&text, None), read(CLEAN, None), "{rows}");
    }
    assert_eq!(read("3x2x1\n1 x 1\n1 1 1\n", None).to_string(), "3x2x1\n1H1\n111\n");
}

#[test]
fn a_given_total_replaces_the_header_or_its_last_number() {
    for header in ["", "Stuck!\n", "4x3\n", "4x3x9\n"] {
        assert_eq!(read(&CLEAN.replace("4x3x2\n", header), Some(2)), read(CLEAN, None));
    }
    let slip = PositionReader::new(&b"01HH\n01ZH\n01HH"[..], Some(2)).read().unwrap_err();
    assert!(slip.to_string().contains("'Z' is not a cell"));
}

#[test]
fn a_row_with_a_slip_never_passes_for_a_title_or_a_remark() {
    let cases = [
        ("x ! x x\nx 2 1 x\nx x 1 x\n", "line 1: '!' is not a cell"),
        ("Stuck again!\n\nx!x\nx21x\nxx1x\n", "line 3: '!' is not a cell"),
        ("____\nx21x\nxx1x\n", "line 1: '_' is not a cell"),
        ("_ _ _\nx 2 1 x\nx x 1 x\n", "line 1: '_' is not a cell"),
        ("x🚩xx\nx21x\nxx1x\n", "line 1: '🚩' is not a cell"),
        ("x21x\nxx1x\nx2!\n", "line 3: '!' is not a cell"),
        ("111\nx21x\nxx1x\n", "line 1: the row has 3 cells"),
        ("1 1\nx 2 1 x\nx x 1 x\n", "line 1: the row has 2 cells"),
        ("x21x\nxx1x\nx2x\n", "line 3: the row has 3 cells"),
        ("x21x\nAnother\nxx1x\n", "line 2: 'A' is not a cell"),
    ];
    for (text, cause) in cases {
        let error = PositionReader::new(text.as_bytes(), Some(3)).read().unwrap_err();
        assert!(error.to_string().starts_with(cause), "{text:?} gave {error}");
    }
}

#[test]
fn a_row_that_looks_like_a_header_is_a_row() {
    let texts = [
        "1x1 111 000",
        "111 1x1 111",
        "000 111 1x1",
        "1x2x1 11211",
        "xxx 3x3 xxx xxx xxx",
        "12x1 xxxx",
    ];
    for text in texts {
        let rows: Vec<&str> = text.split(' ').collect();
        let bare = rows.join("\n");
        let whole = format!("{}x{}x2\n{bare}", rows[0].len(), rows.len());
        assert_eq!(read(&bare, Some(2)), read(&whole, None), "{text}");
    }
}

#[test]
fn a_header_that_looks_like_a_row_is_a_header() {
    let expected = "5x1x1\n001HH\n";
    for above in ["", "#####\n", "Board\n"] {
        assert_eq!(read(&format!("{above}5x1x1\n001HH\n"), None).to_string(), expected);
    }
    assert_eq!(read("3x1\n1HH\n", Some(1)).to_string(), "3x1x1\n1HH\n");
    let wrong_width = PositionReader::new(&b"4x1x1\n001HH\n"[..], Some(1)).read().unwrap_err();
    assert!(wrong_width.to_string().contains("has 5 cells, but the board is 4 wide"));
}

#[test]
fn the_total_may_stand_alone_above_the_rows() {
    let rows = "0 1 x x\n0 1 x x\n0 1 x x\n";
    for text in [format!("2\n{rows}"), format!("My game\n2\n{}Thanks!", rows.replace(' ', ""))] {
        assert_eq!(read(&text, None), read(CLEAN, None));
    }
    assert_eq!(read(&format!("9\n{rows}"), Some(2)), read(CLEAN, None));
}

#[test]
fn endless_input_is_refused() {
    let fault = |byte| PositionReader::new(std::io::repeat(byte), None).read().unwrap_err().fault;
    assert!(matches!(fault(0), Fault::Line(_)));
    assert!(matches!(fault(b'\n'), Fault::NothingButFiller));
}

proptest! {
    #![proptest_config(seeded(256))]

    #[test]
    fn a_position_is_read_as_it_was_written(field in any_field(), moves in any_moves()) {
        let board = field.board();
        let mut game = Game::new(field);
        for next in moves.into_iter().filter(|next| board.contains(next.cell())) {
            game.apply(next);
        }
        prop_assert_eq!(read(&Position::of(&game).to_string(), None), Position::of(&game));
    }

    #[test]
    fn a_slip_in_bare_rows_never_changes_the_size(at in 0..15_usize, slip in "[!-~]?") {
        let mut text = "01HH\n01HH\n01HH\n".to_owned();
        text.replace_range(at..=at, &slip);
        if let Ok(Some(position)) = PositionReader::new(text.as_bytes(), Some(2)).read() {
            prop_assert_eq!(position.board(), Board::new(4, 3, 2).unwrap());
        }
    }

    #[test]
    fn a_changed_byte_is_read_or_refused_with_a_printable_message(at in 0..CLEAN.len(), byte: u8) {
        let mut bytes = CLEAN.as_bytes().to_vec();
        bytes[at] = byte;
        match PositionReader::new(&bytes[..], None).read() {
            Ok(view) => prop_assert!(view.is_some()),
            Err(error) => prop_assert!(!error.to_string().contains(char::is_control)),
        }
    }
}
