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
    fn a_changed_byte_is_read_or_refused_with_a_printable_message(at in 0..CLEAN.len(), byte: u8) {
        let mut bytes = CLEAN.as_bytes().to_vec();
        bytes[at] = byte;
        match PositionReader::new(&bytes[..], None).read() {
            Ok(view) => prop_assert!(view.is_some()),
            Err(error) => prop_assert!(!error.to_string().contains(char::is_control)),
        }
    }
}
