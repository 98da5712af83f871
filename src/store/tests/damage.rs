//! Files that are damaged, from the future, or made up.

use super::envelope::{Refusal, Stored, decode, encode, seal};
use super::fixtures::{FILES, copy_of_version_1};
use super::*;
use crate::cancel::Cancel;

const HEADER_BYTES: usize = 14;

/// Reads, and then tries to replace, every file. Returns the trouble that was reported.
fn use_everything(folder: &mut Folder) -> Vec<Trouble> {
    let at_start = recall(folder, |_| true).troubles;
    let results = [
        folder.recording(None).err(),
        folder.remember(Setting::NoGuess(false)).err(),
        folder.record(&win(Board::EASY, 1)).err(),
    ];
    at_start.into_iter().chain(results.into_iter().flatten()).chain(folder.take_reports()).collect()
}

#[test]
fn a_damaged_file_is_kept_aside_and_reported() {
    for file in FILES {
        let data = copy_of_version_1();
        let mut bytes = fs::read(data.path().join(file)).unwrap();
        bytes.pop();
        fs::write(data.path().join(file), &bytes).unwrap();
        let aside = data.path().join(format!("{file}.damaged-1"));
        assert_eq!(
            use_everything(&mut Folder::at(data.path())),
            [Trouble::KeptAside(aside.clone())]
        );
        assert_eq!(fs::read(aside).unwrap(), bytes);
    }
}

#[test]
fn a_file_from_a_newer_version_is_reported_and_left_untouched() {
    for file in FILES {
        let data = copy_of_version_1();
        let path = data.path().join(file);
        let bytes = [&fs::read(&path).unwrap()[..8], &[3, 0], b"anything"].concat();
        fs::write(&path, &bytes).unwrap();
        assert!(
            use_everything(&mut Folder::at(data.path())).contains(&Trouble::Newer(path.clone())),
            "{file}"
        );
        assert_eq!(fs::read(path).unwrap(), bytes);
    }
}

/// Cuts and flips must be noticed. Made-up bodies with a true checksum must be refused, or be
/// sound.
fn fuzz<T: Stored>(file: &str, exercise: impl Fn(&T)) {
    let original = fs::read(copy_of_version_1().path().join(file)).unwrap();
    for at in 0..original.len() {
        assert_eq!(decode::<T>(&original[..at]).err(), Some(Refusal::Damaged));
        let mut flipped = original.clone();
        flipped[at] ^= 1 << (at % 8);
        assert!(decode::<T>(&flipped).is_err(), "{file} at {at}");
    }
    let (mut dice, version) = (Dice::new(3), original[8].into());
    for _ in 0..number_from_environment("FUZZ_CASES", 3000) {
        let mut body = original[HEADER_BYTES..].to_vec();
        for _ in 0..=dice.below(3) {
            let at = dice.below(body.len() + 1);
            // Small values are valid most often; 251 and above begin huge numbers.
            let byte = |dice: &mut Dice| {
                [dice.below(5), dice.below(256), 251 + dice.below(5)][dice.below(3)] as u8
            };
            let inserted: Vec<u8> =
                (0..[1, 1, 1, 0, 9][dice.below(5)]).map(|_| byte(&mut dice)).collect();
            body.splice(at..body.len().min(at + 1), inserted);
        }
        if let Ok(value) = decode::<T>(&seal::<T>(version, &body)) {
            assert_eq!(
                decode::<T>(&encode(&value)).map(|again| encode(&again)),
                Ok(encode(&value))
            );
            exercise(&value);
        }
    }
}

#[test]
fn no_bytes_crash_a_reader() {
    fuzz::<Rankings>(FILES[0], |rankings| {
        let (board, date, name) = (Board::EASY, Default::default(), String::new());
        let (no_guess, assisted) = (false, false);
        rankings.clone().enter(Score {
            id: GameId(9),
            name,
            millis: 1,
            date,
            board,
            no_guess,
            assisted,
        });
    });
    fuzz::<Statistics>(FILES[1], |statistics| {
        statistics.clone().count(win(Board::EASY, 1).category(), Some(1))
    });
    fuzz::<Settings>(FILES[2], |_| {});
    fuzz::<SavedGame>(FILES[3], |_| {});
    fuzz::<Ticket>(FILES[4], |_| {});
    fuzz::<PastGame>(FILES[5], |game| {
        let Some(replay) = &game.clone().into_recording() else { return };
        assert!(crate::coach::review::review(replay, 0, &Cancel::default()).is_ok())
    });
}
