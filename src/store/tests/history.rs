//! No game leaves the history, whatever befalls its index.

use super::*;

fn with_games(count: u64) -> (TempDir, Folder) {
    let data = TempDir::new().unwrap();
    let mut folder = Folder::at(data.path());
    for millis in 0..count {
        enter(&mut folder, Ending { standing: Standing::Practice, ..win(Board::EASY, millis) });
    }
    (data, folder)
}

fn numbers(folder: &mut Folder) -> Vec<u32> {
    folder.history().unwrap().iter().map(|entry| entry.id.number()).collect()
}

#[test]
fn the_first_game_outlasts_any_number_of_later_ones() {
    let (_data, mut folder) = with_games(60);
    assert_eq!(numbers(&mut folder), Vec::from_iter(1..=60));
    let first = folder.recording(Some(GameId(1))).unwrap().unwrap();
    assert_eq!(first.moves(), win(Board::EASY, 0).recording.moves());
}

#[test]
fn a_torn_or_changed_index_is_kept_aside_and_loses_no_game() {
    let (data, mut folder) = with_games(3);
    let (path, entries) = (data.path().join("history.bin"), folder.history().unwrap());
    let whole = fs::read(&path).unwrap();
    for at in (0..whole.len()).step_by(7) {
        let mut changed = whole.clone();
        changed[at] ^= 0x10;
        for damaged in [&changed[..], &whole[..at]] {
            fs::write(&path, damaged).unwrap();
            assert_eq!(folder.history().unwrap(), entries, "at {at}");
            let reports = folder.take_reports();
            // A cut between two blocks leaves nothing damaged.
            if damaged == changed || !reports.is_empty() {
                let [Trouble::KeptAside(aside)] = &reports[..] else { panic!("{reports:?}") };
                assert_eq!(fs::read(aside).unwrap(), damaged);
            }
        }
    }
}

#[test]
fn a_game_after_a_torn_write_takes_the_next_number() {
    let (data, mut folder) = with_games(2);
    let path = data.path().join("history.bin");
    let whole = fs::read(&path).unwrap();
    fs::write(&path, &whole[..whole.len() - 3]).unwrap();
    enter(&mut folder, win(Board::EASY, 9));
    assert_eq!(numbers(&mut folder), [1, 2, 3]);
}

#[test]
fn an_index_from_a_newer_version_is_left_alone_and_the_game_is_still_kept() {
    let (data, mut folder) = with_games(1);
    let path = data.path().join("history.bin");
    fs::write(&path, b"RMLISTED\x03\0anything").unwrap();
    assert!(enter(&mut folder, win(Board::EASY, 9)));
    assert_eq!(folder.take_reports(), [Trouble::Newer(path.clone())]);
    assert_eq!(fs::read(path).unwrap(), b"RMLISTED\x03\0anything");
    assert!(folder.past_game(GameId(2)).unwrap().is_some());
}

#[test]
fn a_name_that_is_given_later_reaches_the_history() {
    let (_data, mut folder) = with_games(0);
    assert!((1..=2).all(|millis| enter(&mut folder, win(Board::EASY, millis))));
    folder.rename_score(GameId(1), "Bo".into()).unwrap();
    let history = folder.history().unwrap();
    assert!(matches!(&history[0].summary, Summary::Mines(game) if game.player == "Bo"));
    assert_eq!(history.len(), 2);
}
