//! Files that these tests write themselves: one small game in every format, and mutations of each.

use proptest::prelude::*;

use super::*;
use crate::dice::Dice;
use crate::mines::testing::{any_field, any_moves};
use crate::mines::{Cell, Field, Figures, Outcome, Standing};
use crate::testing::{number_from_environment, seeded};

/// Mines in the top right corner and three tiles below it. A click opens all but those between
/// them.
const MINES: [[u8; 2]; 2] = [[7, 0], [7, 3]];
/// Milliseconds, whether the left button goes down, and the place.
const CLICKS: [(u16, bool, u16, u16); 4] =
    [(0, true, 8, 8), (0, false, 8, 8), (1200, true, 120, 8), (1250, false, 120, 8)];

fn evf_3() -> Vec<u8> {
    let mut file = vec![3, 0x20, 0, 8, 8, 0, 2, 16, 0, 0, 0, 3, 0, 4, 0xE2];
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

fn rmv(version: u8, mode: u8) -> Vec<u8> {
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
        vec![0, 0, mode, 3, 3, 0, 16],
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

/// [`CLICKS`] under the keys 258 and 65535, shuffled by a separate program that follows the
/// format's description.
const SAMPLES_2007: [[u8; 6]; 4] =
    [[0, 4, 0, 8, 16, 80], [0, 4, 0, 0, 16, 80], [4, 5, 4, 10, 112, 64], [4, 5, 0, 6, 112, 65]];
const SAMPLES_097: [[u8; 5]; 4] =
    [[13, 0, 0, 0, 0], [9, 0, 0, 0, 0], [13, 138, 192, 64, 0], [9, 10, 193, 66, 0]];

/// `figures` are the bytes between the mode and the question marks.
fn mvf(header: &[u8], mode: u8, figures: &[u8], key: u16, samples: &[u8]) -> Vec<u8> {
    let date_and_level = [9, 3, 7, 233, 17, 0, 8, 4];
    let layout = [8, 8, 0, 2, 8, 1, 8, 4];
    let mut file =
        [&[0x11, 0x4D], header, &date_and_level, &[mode], figures, &[0], &layout].concat();
    file.extend("\x04Zoë".bytes());
    file.extend(key.to_be_bytes());
    file.extend([0, 0, CLICKS.len() as u8]);
    file.extend(samples);
    file
}

fn mvf_2007(mode: u8) -> Vec<u8> {
    mvf(&[b'7'; 69], mode, &[0; 3], 258, SAMPLES_2007.as_flattened())
}

fn mvf_097(mode: u8) -> Vec<u8> {
    mvf(&[b'5'; 72], mode, &[0; 13], 65535, SAMPLES_097.as_flattened())
}

#[test]
fn the_shuffle_of_mvf_has_its_known_values() {
    assert_eq!(
        super::mvf::bit_places(258, 6),
        [
            3, 5, 27, 42, 0, 7, 10, 19, 46, 4, 9, 12, 14, 22, 31, 33, 34, 36, 38, 44, 1, 8, 20, 23,
            29, 39, 26, 45, 28, 18, 25, 40, 2, 13, 32, 37, 11, 16, 21, 47, 6, 15, 17, 24, 30, 35,
            41, 43
        ]
    );
    assert_eq!(
        super::mvf::bit_places(65535, 5),
        [
            12, 13, 2, 19, 29, 33, 0, 4, 38, 6, 8, 14, 17, 26, 34, 3, 9, 11, 30, 10, 18, 25, 36,
            15, 16, 22, 28, 32, 23, 27, 35, 39, 1, 20, 21, 37, 5, 7, 24, 31
        ]
    );
}

/// A board of 4x3 with a mine in its top left corner, and the 1 beside that opened.
fn rawvf(header: &str, events: &str) -> Vec<u8> {
    format!(
        "Width: 4\nHeight: 3\nMines: 1\n{header}\n*000\n0000\n0000\n\
         0.000 lc (24 24)\n0.000 lr (24 24)\n{events}"
    )
    .into_bytes()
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
        rmv(1, 0),
        rmv(2, 0),
        oldest_mvf(),
        mvf_2007(1),
        mvf_097(1),
        write_rawvf(&game),
        format!("\u{feff}My game\r\n{typed}").into_bytes(),
    ]
}

#[test]
fn every_format_gives_the_same_game() {
    for (index, file) in files().iter().enumerate() {
        let recording = read(file).unwrap_or_else(|error| panic!("file {index}: {error}"));
        assert!(recording.field().mines().eq(MINES.map(|[x, y]| Cell::new(x, y))));
        let outcome = recording.game_at_end().outcome();
        let figures = Figures::of(&recording);
        assert_eq!(
            (outcome, figures.millis, figures.clicks.left, figures.path),
            (Some(Outcome::Lost), 1250, 2, 112.0),
            "file {index}"
        );
        assert_eq!(recording.metadata.player, "Zoë");
        assert_eq!(counts_as(file), (Standing::Unaided, false), "file {index}");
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
        "game 2 of the set cannot be read: it is cut short in its list of events"
    );
}

#[test]
fn a_bad_file_is_refused_with_its_cause() {
    let cause = |bytes: &[u8]| read(bytes).unwrap_err().to_string();
    assert_eq!(cause(&avf()[..90]), "it looks like AVF, but it is cut short in its list of events");
    assert!(
        cause(&[&evf_3()[..3], &[101], &evf_3()[4..]].concat())
            .contains("height must be from 1 to 100")
    );
    assert!(cause(&vec![0; MAX_BYTES + 1]).contains("too large"));
    assert!(cause(b"Dear diary").contains("not a replay"));
}

#[test]
fn a_name_is_read_in_the_encoding_of_its_country() {
    let names: [(&[u8], &str); 3] = [
        (b"Gr\xfcner K\xe4fer", "Grüner Käfer"),
        (b"\xc9\xa8\xc0\xd7\xb8\xdf\xca\xd6", "扫雷高手"),
        (b"\xc8\xe2\xe0\xed \xcf\xe5\xf2\xf0\xee\xe2", "Иван Петров"),
    ];
    for (bytes, name) in names {
        let file = [b"Player: ", bytes, b"\n", &rawvf("Board:", "")].concat();
        assert_eq!(read(&file).unwrap().metadata.player, name);
    }
}

#[test]
fn rawvf_needs_no_line_before_its_board() {
    let win = "0.500 lc (56 40)\n0.500 lr (56 40)\n";
    let recording = read(&rawvf("Clicks: 2", win)).unwrap();
    assert_eq!((recording.game_at_end().outcome(), recording.millis), (Some(Outcome::Won), 500));
    assert_eq!(recording, read(&rawvf("Board:", win)).unwrap());
}

#[test]
fn every_form_of_timestamp_gives_the_date() {
    let local = jiff::civil::datetime(2021, 3, 2, 10, 0, 0, 0);
    let seconds = jiff::tz::TimeZone::system().to_timestamp(local).unwrap().as_second();
    let date = |form: &str| read(&rawvf(&format!("Timestamp: {form}"), "")).unwrap().metadata.date;
    let unix = seconds.to_string();
    for form in [&unix, "2.3.2021.10:00:00:1000", "2021-03-02 10:00:00", "2021-03-02T10:00:00"] {
        assert_eq!(date(form), Some(seconds), "{form}");
    }
    assert_eq!(["0", "31.2.2021.10:00:00", "yesterday"].map(date), [None; 3]);
}

/// Left, right and double clicks.
fn outcome_and_clicks(file: &[u8]) -> (Option<Outcome>, [u32; 3]) {
    let recording = read(file).unwrap();
    let clicks = recording.clicks();
    (recording.game_at_end().outcome(), [clicks.left, clicks.right, clicks.double])
}

#[test]
fn a_left_click_with_shift_is_one_chord() {
    let flag = "1 rc (8 8)\n1 rr (8 8)\n";
    let chord = "2 sc (24 24)\n2 lr (24 24)\n";
    let won = Some(Outcome::Won);
    assert_eq!(outcome_and_clicks(&rawvf("", &[flag, chord].concat())), (won, [1, 1, 1]));
    // After a chord that does nothing, both buttons work as before.
    assert_eq!(outcome_and_clicks(&rawvf("", &[chord, flag, chord].concat())), (won, [1, 1, 2]));

    let mut avf = b"4\0\0\0\0\x06\x03\x02\0\x01\x01\x01[3|W4H3M1]\x09\x09\x09\x09\x09".to_vec();
    for (code, pixel) in [(3, 24), (5, 24), (9, 8), (17, 8), (11, 24), (5, 24)] {
        avf.extend([code, 0, 1, pixel, 0, 0, 0, pixel]);
    }
    avf.extend([0; 8]);
    assert_eq!(outcome_and_clicks(&avf), (won, [1, 1, 1]));
}

fn counts_as(file: &[u8]) -> (Standing, bool) {
    let metadata = read(file).unwrap().metadata;
    (metadata.standing, metadata.no_guess)
}

#[test]
fn the_mode_of_a_file_says_what_its_game_counts_for() {
    use Standing::*;
    let evf = |summary, mode| {
        let mut file = evf_3();
        file[1] = summary;
        file[9] = mode;
        file
    };
    let modes = [
        (0, Unaided, false),
        (1, Practice, false),
        (2, Practice, false),
        (4, Unaided, false),
        (5, Unaided, true),
        (7, Practice, true),
        (10, Practice, false),
        (99, Practice, false),
    ];
    for (mode, standing, no_guess) in modes {
        for file in [evf(0x20, mode), rmv(1, mode), rmv(2, mode)] {
            assert_eq!(counts_as(&file), (standing, no_guess), "mode {mode}");
        }
    }
    assert_eq!(counts_as(&evf(0x80, 5)), (Assisted, true));
    for (mode, standing) in [(1, Unaided), (2, Unaided), (3, Practice), (4, Practice)] {
        assert_eq!(counts_as(&mvf_097(mode)), (standing, false));
        assert_eq!(counts_as(&mvf_2007(mode)), (standing, false));
    }
    let named = |mode| counts_as(&rawvf(&format!("Mode: {mode}"), ""));
    assert_eq!(["upk", "Cheat", "LUCKY", "1"].map(named), [(Practice, false); 4]);
    assert_eq!(["Classic", "No guess"].map(named), [(Unaided, false), (Unaided, true)]);
}

#[test]
fn what_is_known_of_a_game_survives_both_writers() {
    let mut recording = read(&avf()).unwrap();
    for standing in [Standing::Unaided, Standing::Assisted, Standing::Practice] {
        for no_guess in [false, true] {
            recording.metadata.standing = standing;
            recording.metadata.no_guess = no_guess;
            for file in [write_evf(&recording), write_rawvf(&recording)] {
                assert_eq!(read(&file).unwrap().metadata, recording.metadata);
            }
        }
    }
}

#[test]
fn evf_is_written_with_its_true_summary_and_mode() {
    let mut win = read(&rawvf("", "1 lc (56 40)\n1 lr (56 40)\n")).unwrap();
    let cases = [
        (Standing::Unaided, false, [0xF0, 0]),
        (Standing::Unaided, true, [0xB0, 5]),
        (Standing::Assisted, false, [0x90, 0]),
        (Standing::Practice, true, [0x90, 1]),
    ];
    for (standing, no_guess, summary_and_mode) in cases {
        win.metadata.standing = standing;
        win.metadata.no_guess = no_guess;
        let file = write_evf(&win);
        assert_eq!([file[1], file[9]], summary_and_mode);
    }
}

#[test]
fn a_game_may_have_as_many_clicks_as_the_limit_and_no_more() {
    let game = |clicks: usize| read(&rawvf("", &"1 mr (24 24)\n".repeat(clicks - 1)));
    assert_eq!(game(50_000).unwrap().moves().len(), 50_000);
    assert_eq!(
        game(50_001).unwrap_err().to_string(),
        "it looks like RAWVF, but it has too many clicks: the limit is 50000 in a game"
    );
}

/// `FUZZ_ROUNDS` and `FUZZ_SEED` make a longer or another run, and `FUZZ_FOLDER` adds its files.
#[test]
fn no_mutation_panics_and_what_is_read_can_be_written() {
    let mut files = files();
    let mut dice = Dice::new(number_from_environment("FUZZ_SEED", 1));
    let extra = std::env::var_os("FUZZ_FOLDER")
        .into_iter()
        .flat_map(|folder| std::fs::read_dir(folder).unwrap());
    files.extend(extra.map(|entry| std::fs::read(entry.unwrap().path()).unwrap()));
    let mut accepted = 0;
    for _ in 0..number_from_environment("FUZZ_ROUNDS", 20_000) {
        let mut file = files[dice.below(files.len())].clone();
        for _ in 0..=dice.below(3) {
            let reach = [40, 400, file.len()][dice.below(3)];
            let at = dice.below(file.len().min(reach));
            let byte = [0, 1, 255, dice.below(256) as u8][dice.below(4)];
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
        let mut game = ours.game_after(0);
        let mut millis = 0;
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
