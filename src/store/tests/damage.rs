//! Files that are damaged, from the future, or made up, in every format version.

use super::envelope::{Refusal, Stored, decode, encode, seal};
use super::fixtures::{VERSIONS, fixture};
use super::grades::Ungraded;
use super::transaction::Transaction;
use super::*;
use crate::coach::click_puzzle::Rung;
use crate::coach::four::lessons::Lesson;
use crate::coach::progress::Attempt;
use crate::store::history::Removals;

const MAGIC_BYTES: usize = 8;
const HEADER_BYTES: usize = 14;

/// The names and bytes of a fixture's files, but for the rank files, which have no content.
fn stored_files(version: &str) -> Vec<(String, Vec<u8>)> {
    let disk = fixture(version);
    let files = disk.names().into_iter().map(|name| (name.clone(), disk.get(&name).unwrap()));
    files.filter(|(_, bytes)| bytes.len() >= HEADER_BYTES).collect()
}

/// A transaction that is still open would mend or extend the other files, so it is completed first.
fn fixture_to_spoil(version: &str, name: &str) -> MemoryDisk {
    let disk = fixture(version);
    if name != "journal.bin" {
        Folder::on(disk.clone()).complete_transaction().unwrap();
    }
    disk
}

/// Reads, and then tries to replace, every file. Returns the trouble that was reported.
fn use_everything(folder: &mut Folder) -> Vec<Trouble> {
    let mut troubles = recall(folder, |_| true).troubles;
    let Archive { entries, removed, .. } = folder.or_report(Folder::archive);
    for entry in entries.iter().chain(&removed) {
        folder.or_report(|folder| folder.past_game(entry.id));
    }
    folder.save(|folder| folder.remember(Setting::NoGuess(false)));
    folder.save(|folder| folder.learn(|_| {}));
    folder.save(|folder| folder.pass_four_lesson(Lesson::Win));
    folder.save(|folder| folder.reach_rung(Rung::FIRST_PUZZLE));
    folder.save(|folder| folder.beat_sprint(GameId(1), 0));
    folder.save(|folder| folder.forget_folder("/".as_ref()));
    enter(folder, win(Board::EASY, 1));
    folder.or_report(grade);
    troubles.extend(folder.take_reports());
    troubles
}

#[test]
fn a_damaged_file_is_kept_aside_and_reported() {
    for version in VERSIONS {
        for (name, mut bytes) in stored_files(version) {
            let disk = fixture_to_spoil(version, &name);
            bytes.pop();
            disk.put(&name, &bytes);
            let aside = format!("{name}.damaged-1");
            let troubles = use_everything(&mut Folder::on(disk.clone()));
            let is_rebuilt = ["scores.bin", "statistics.bin"].contains(&name.as_str());
            let report = if is_rebuilt { Trouble::Rebuilt } else { Trouble::KeptAside };
            assert_eq!(troubles, [report(aside.clone().into())], "{version}");
            assert_eq!(disk.get(&aside).unwrap(), bytes);
        }
    }
}

#[test]
fn a_file_from_a_newer_version_is_reported_and_left_untouched() {
    for version in VERSIONS {
        for (name, bytes) in stored_files(version) {
            let disk = fixture_to_spoil(version, &name);
            let newer = [&bytes[..MAGIC_BYTES], &[5, 0], b"anything"].concat();
            disk.put(&name, &newer);
            let troubles = use_everything(&mut Folder::on(disk.clone()));
            assert!(troubles.contains(&Trouble::Newer(name.clone().into())), "{version}/{name}");
            assert_eq!(disk.get(&name).unwrap(), newer);
        }
    }
}

#[test]
fn damaged_statistics_come_back_from_the_history() {
    let (disk, mut folder) = empty();
    for recording in [win(Board::EASY, 5), blunder(9), counted_as(Standing::Practice, blunder(8))] {
        enter(&mut folder, recording);
    }
    let whole: Statistics = folder.load().unwrap();
    disk.put("statistics.bin", b"junk");
    assert_eq!(folder.load(), Ok(whole));
}

#[test]
fn a_theme_or_language_of_a_later_release_falls_back_to_the_default() {
    let settings = Settings { name: Some("Ada".into()), ..Settings::default() };
    let mut body = encode(&settings)[HEADER_BYTES..].to_vec();
    // After two absent boards: no language, no zoom and theme 0 become language 99 and theme 99.
    body.splice(2..5, [1, 99, 0, 99]);
    assert_eq!(decode(&seal::<Settings>(Settings::VERSION, &body)), Ok(settings));
}

#[test]
fn a_journal_cannot_reach_beyond_the_folder() {
    for (name, is_sound) in [("replays/x", true), ("../x", false), ("/x", false)] {
        let mut transaction = Transaction::default();
        transaction.remove(name);
        assert_eq!(decode::<Transaction>(&encode(&transaction)).is_ok(), is_sound);
    }
}

/// Small values are valid most often; 251 and above begin huge numbers.
fn telling_byte(dice: &mut Dice) -> u8 {
    [dice.below(5), dice.below(256), 251 + dice.below(5)][dice.below(3)] as u8
}

/// On every file of its kind: cuts and flips must be noticed, and made-up bodies with a true
/// checksum must be refused, or be sound.
fn fuzz<T: Stored>(exercise: impl Fn(T)) {
    let mut files: Vec<_> = VERSIONS.into_iter().flat_map(stored_files).collect();
    files.retain(|(_, bytes)| bytes.starts_with(T::MAGIC));
    assert!(!files.is_empty());
    let mut dice = Dice::new(3);
    for (name, original) in files {
        for at in 0..original.len() {
            assert_eq!(decode::<T>(&original[..at]).err(), Some(Refusal::Damaged));
            let mut flipped = original.clone();
            flipped[at] ^= 1 << (at % 8);
            // The checksum leaves out the version, and some versions share their layout.
            assert!(at == MAGIC_BYTES || decode::<T>(&flipped).is_err(), "{name} at {at}");
        }
        for _ in 0..number_from_environment("FUZZ_CASES", 3000) {
            let mut body = original[HEADER_BYTES..].to_vec();
            for _ in 0..=dice.below(3) {
                let at = dice.below(body.len() + 1);
                let count = [1, 1, 1, 0, 9][dice.below(5)];
                let inserted: Vec<u8> = (0..count).map(|_| telling_byte(&mut dice)).collect();
                body.splice(at..body.len().min(at + 1), inserted);
            }
            if let Ok(value) = decode::<T>(&seal::<T>(original[MAGIC_BYTES].into(), &body)) {
                let bytes = encode(&value);
                assert_eq!(decode::<T>(&bytes).map(|again| encode(&again)), Ok(bytes));
                exercise(value);
            }
        }
    }
}

#[test]
fn no_bytes_crash_a_reader() {
    let entry = Entry::of(GameId(9), &played(win(Board::EASY, 1)));
    let score = Score::of(&entry, String::new(), date(2000, 1, 1)).unwrap();
    fuzz(|mut rankings: Rankings| _ = rankings.enter(score.clone()));
    fuzz(|mut statistics: Statistics| assert!(statistics.count(&entry)));
    fuzz(|mut progress: Progress| {
        progress.workout(0, &mut Dice::new(0));
        progress.finish_workout(0);
        progress.answer_puzzle(None, Some(1000.0), Attempt { is_right: true, millis: 0 }, 0);
    });
    fuzz(|game: PastGame| {
        Entry::of(GameId(1), &game);
        if let Some(recording) = game.into_recording() {
            assert!(crate::coach::review::review(&recording, 0, &Cancel::default()).is_ok());
        }
    });
    fuzz::<Settings>(drop);
    fuzz::<FourLessons>(drop);
    fuzz::<Rung>(drop);
    fuzz::<Roster>(drop);
    fuzz::<Removals>(drop);
    fuzz::<ImportFolders>(drop);
    fuzz::<sprints::BeatenSprints>(drop);
    fuzz::<timings::Timings>(|timings| _ = timings.of(&entry));
    fuzz::<DaysBoards>(|boards| _ = boards.streak(0));
    fuzz::<SavedGame>(drop);
    fuzz::<FourGame>(drop);
    fuzz::<Ticket>(drop);
    fuzz::<Ending>(drop);
    fuzz::<Ungraded>(drop);
    fuzz::<Transaction>(drop);
}
