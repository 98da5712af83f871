//! Files that these tests write themselves: one small game in every format, and mutations of each.

use proptest::prelude::*;

use super::*;
use crate::dice::Dice;
use crate::mines::testing::{any_field, any_moves};
use crate::mines::{Cell, Field, Figures, Outcome};
use crate::testing::{number_from_environment, seeded};

/// Mines in the top right corner and three tiles below it. A click opens all but those between
/// them.
const MINES: [[u8; 2]; 2] = [[7, 0], [7, 3]];
/// Milliseconds, whether the left button goes down, and the place.
const CLICKS: [(u16, bool, u16, u16); 4] =
    [(0, true, 8, 8), (0, false, 8, 8), (1200, true, 120, 8), (1250, false, 120, 8)];

fn evf_3() -> Vec<u8> {
    let mut file = vec![3, 0, 0, 8, 8, 0, 2, 16, 0, 0, 0, 3, 0, 4, 0xE2];
    file.extend(
        "Metasweeper\0Zoë\0\0\x001600000000000000\0\0\0\0".bytes().chain([1, 0, 0, 1, 0, 0, 0, 0]),
    );
    for (millis, _, x, y) in CLICKS {
        file.extend([[10, 0], millis.to_be_bytes(), x.to_be_bytes(), y.to_be_bytes()].concat());
    }
    [file, vec![255]].concat()
}

fn avf() -> Vec<u8> {
    let mut file = vec![52, 9, 9, 9, 9, 6, 7, 7, 0, 2, 1, 8, 4, 8, b'[', 127, 9];
    file.extend(b"[3|W8H8M2|3.9.2025.17:00:08:6660|3.17:00:14:081|B3T2.25]\x09\x09\x09\x09\x09");
    for (millis, is_down, x, y) in CLICKS {
        file.extend([
            if is_down { 3 } else { 5 },
            0,
            (millis / 1000 + 1) as u8,
            x as u8,
            (millis % 1000 / 10) as u8,
            0,
            0,
            y as u8,
        ]);
    }
    [&file[..], &[0; 8], "cs=\rSkin: 3.1\rZoë\rMinesweeper Arbiter 0.52.3.".as_bytes()].concat()
}

fn rmv(version: u8) -> Vec<u8> {
    let (right, down) = if version == 1 { (12, 56) } else { (0, 0) };
    let event = |&(millis, is_down, x, y): &(u16, bool, u16, u16)| {
        [
            &[3 - u8::from(is_down), 0][..],
            &millis.to_be_bytes(),
            &[0],
            &(x + right).to_be_bytes(),
            &(y + down).to_be_bytes(),
        ]
        .concat()
    };
    let events: Vec<u8> =
        CLICKS[1..].iter().flat_map(event).chain([14, 7, 0, 15, 0, 0, 0]).collect();
    let sections = [
        b"Vsweep".to_vec(),
        [&[0, 1, 4], "Zoë".as_bytes()].concat(),
        [&[95, 0, 0, 0, 8, 8, 0, 2], MINES.as_flattened()].concat(),
        Vec::new(),
        vec![0, 0, 0, 3, 3, 0, 16],
    ];
    let lengths: Vec<u8> = sections.iter().flat_map(|section| [0, section.len() as u8]).collect();
    let unused: &[u8] = if version == 1 { &[] } else { &[0, 0] };
    [
        b"*rmv\0",
        &[version][..],
        &[0; 6],
        &lengths,
        unused,
        &[0, 0, 0, events.len() as u8, 0, 0],
        &sections.concat(),
        &events,
    ]
    .concat()
}

fn oldest_mvf() -> Vec<u8> {
    let mut file = [&[8, 8, 0, 2], MINES.as_flattened(), &[0, 0]].concat();
    for (millis, is_down, x, y) in CLICKS {
        file.extend([
            (millis / 1000) as u8,
            (millis % 1000 / 10) as u8,
            is_down.into(),
            0,
            x as u8,
            0,
            y as u8,
            0,
        ]);
    }
    [&file[..], &[0, 1, 25], format!("{:99}\0{:020}\0", "Zoë", 7).as_bytes()].concat()
}

fn mvf_2007() -> Vec<u8> {
    let mut file = [
        &[0x11, 0x4D][..],
        &[b'7'; 69],
        &[9, 3, 7, 233, 17, 0, 8, 4, 1, 0, 0, 0, 0, 8, 8, 0, 2, 8, 1, 8, 4, 4],
        "Zoë".as_bytes(),
        &[1, 2, 0, 0, 4],
    ]
    .concat();
    for (millis, is_down, x, y) in CLICKS {
        let plain = u64::from(millis) << 25
            | u64::from(x + 32) << 14
            | u64::from(y + 32) << 3
            | u64::from(is_down) << 2;
        let stored: u64 = (0..)
            .zip(mvf::bit_places(258, 6))
            .map(|(bit, place)| (plain >> bit & 1) << place)
            .sum();
        file.extend(&stored.to_le_bytes()[..6]);
    }
    file
}

fn files() -> Vec<Vec<u8>> {
    let game = read(&avf()).unwrap();
    let typed = String::from_utf8(write_rawvf(&game))
        .unwrap()
        .replace('\n', " \r\n\r\n")
        .replace("Width", "WIDTH");
    vec![
        evf_3(),
        set_of(&[evf_3(), evf_3()]),
        write_evf(&game),
        avf(),
        rmv(1),
        rmv(2),
        oldest_mvf(),
        mvf_2007(),
        write_rawvf(&game),
        format!("\u{feff}My game\r\n{typed}").into_bytes(),
    ]
}

#[test]
fn every_format_gives_the_same_game() {
    for (index, file) in files().iter().enumerate() {
        let recording = read(file).unwrap_or_else(|error| panic!("file {index}: {error}"));
        assert!(recording.field().mines().eq(MINES.map(|[x, y]| Cell::new(x, y))));
        let (outcome, figures) = (recording.game_at_end().outcome(), Figures::of(&recording));
        assert_eq!(
            (outcome, figures.millis, figures.clicks.left, figures.path),
            (Some(Outcome::Lost), 1250, 2, 112.0),
            "file {index}"
        );
        assert_eq!(recording.metadata.player, "Zoë");
    }
}

fn set_of(games: &[Vec<u8>]) -> Vec<u8> {
    let mut file = vec![0, 0, 2];
    for game in games {
        file.extend(b"game\0");
        file.extend((game.len() as u32).to_be_bytes());
        file.extend(game);
        file.extend(b"cs");
    }
    file
}

#[test]
fn a_set_gives_each_of_its_games_or_names_the_broken_one() {
    let games = [evf_3(), write_evf(&read(&oldest_mvf()).unwrap())];
    let set = set_of(&games);
    assert_eq!(read_all(&set).unwrap(), games.map(|game| read(&game).unwrap()));
    assert_eq!(read(&set).unwrap(), read(&evf_3()).unwrap());
    assert_eq!(
        read_all(&set[..set.len() - 9]).unwrap_err().to_string(),
        "game 2 of the set cannot be read: it is cut short in its events"
    );
}

#[test]
fn a_bad_file_is_refused_with_its_cause() {
    let cause = |bytes: &[u8]| read(bytes).unwrap_err().to_string();
    assert_eq!(cause(&avf()[..90]), "it looks like AVF, but it is cut short in its events");
    assert!(
        cause(&[&evf_3()[..3], &[101], &evf_3()[4..]].concat())
            .contains("height must be from 1 to 100")
    );
    assert!(cause(&vec![0; MAX_BYTES + 1]).contains("too large"));
    assert!(cause(b"Dear diary").contains("not a replay"));
}

/// `FUZZ_ROUNDS` and `FUZZ_SEED` make a longer or another run, and `FUZZ_FOLDER` adds its files.
#[test]
fn no_mutation_panics_and_what_is_read_can_be_written() {
    let (mut files, mut dice) = (files(), Dice::new(number_from_environment("FUZZ_SEED", 1)));
    let extra = std::env::var_os("FUZZ_FOLDER")
        .into_iter()
        .flat_map(|folder| std::fs::read_dir(folder).unwrap());
    files.extend(extra.map(|entry| std::fs::read(entry.unwrap().path()).unwrap()));
    let mut accepted = 0;
    for _ in 0..number_from_environment("FUZZ_ROUNDS", 20_000) {
        let mut file = files[dice.below(files.len())].clone();
        for _ in 0..=dice.below(3) {
            let reach = [40, 400, file.len()][dice.below(3)];
            let (at, byte) = (
                dice.below(file.len().min(reach)),
                [0, 1, 255, dice.below(256) as u8][dice.below(4)],
            );
            match dice.below(8) {
                0 => file.truncate(at + 1),
                1 => file.insert(at, byte),
                2 if file.len() > 1 => _ = file.remove(at),
                _ => file[at] = byte,
            }
        }
        if let Ok(recording) = read(&file) {
            accepted += 1;
            assert_eq!(
                read(&write_evf(&recording)).unwrap().game_at_end().view(),
                recording.game_at_end().view()
            );
        }
    }
    assert!(accepted > 100);
}

fn summary(recording: &Recording) -> (Field, Option<Outcome>, u64, usize) {
    (
        recording.field().clone(),
        recording.game_at_end().outcome(),
        recording.millis,
        Figures::of(recording).solved_three_bv,
    )
}

proptest! {
    #![proptest_config(seeded(500))]

    #[test]
    fn our_games_read_back_the_same_under_their_rules(field in any_field(), moves in any_moves(), pace in 0..70_000_u64) {
        let board = field.board();
        let mut ours = Recording::of_moves(field, []).unwrap();
        let (mut game, mut millis) = (ours.game_after(0), 0);
        for played in moves.into_iter().filter(|it| board.contains(it.cell())).chain([crate::mines::Move::Open(Cell::new(0, 0))]) {
            if game.outcome().is_none() {
                ours.push(millis, played, played.plain_click());
                game.apply(played);
                millis += if game.has_begun() { pace } else { 0 };
            }
        }
        // A chord that loses and yet clears the board has no equal where floods stop at flags.
        let is_cleared = game.view().covered_count() == board.mines();
        prop_assume!(game.has_begun() && !(is_cleared && game.outcome() == Some(Outcome::Lost)));
        for file in [write_evf(&ours), write_rawvf(&ours)] {
            prop_assert_eq!(summary(&read(&file).unwrap()), summary(&ours));
        }
    }
}
