//! What the window says about the files that it is given.

use std::fs;

use super::*;
use crate::mines::formats::replay::{self, write_evf};

const REPLAY: &str = "Width: 3\nHeight: 2\nMines: 1\n*00\n000\n0 lc (40 8)\n0 lr (40 8)\n";

#[test]
fn the_cause_of_a_refusal_is_in_the_language_of_the_window() {
    let folder = tempfile::tempdir().unwrap();
    let cases: [(Option<&[u8]>, &str); 6] = [
        (None, "nicht gefunden"),
        (Some(b""), "die Datei ist leer"),
        (Some(b"\xEE\0\xEE"), "weder Aufzeichnung"),
        (Some(b"2x1x1\n1!\n"), "ist kein Feld"),
        (Some(&REPLAY.as_bytes()[..32]), "in der Minenliste ab"),
        (Some(b"\x89PNG\r\n\x1a\n"), "beschädigt oder unvollständig"),
    ];
    for (index, (bytes, cause)) in cases.into_iter().enumerate() {
        let path = folder.path().join(index.to_string());
        if let Some(bytes) = bytes {
            fs::write(&path, bytes).unwrap();
        }
        let mut rig = Rig::new(Launch { language: Some(Language::German), ..Launch::default() });
        rig.open_file(&path).says(cause);
    }
}

#[test]
fn a_set_opens_at_its_first_game_and_says_so() {
    let game = write_evf(&replay::read(REPLAY.as_bytes()).unwrap());
    let entry = [&b"game\0"[..], &(game.len() as u32).to_be_bytes(), &game].concat();
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("two.evfs");
    fs::write(&path, [&[0, 0, 0][..], &entry, &entry].concat()).unwrap();
    let mut rig = on_board(Board::EASY);
    rig.open_file(&path).says("holds 2 games");
    assert_eq!(rig.game().board(), Board::new(3, 2, 1).unwrap());
}
