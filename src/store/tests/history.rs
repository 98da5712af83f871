//! No game leaves the history, whatever befalls its index, and none enters it twice.

use super::*;
use crate::four::Column;

fn with_games(count: u64) -> (MemoryDisk, Folder) {
    let (disk, mut folder) = empty();
    for millis in 0..count {
        enter(&mut folder, counted_as(Standing::Practice, win(Board::EASY, millis)));
    }
    (disk, folder)
}

fn numbers(folder: &mut Folder) -> Vec<u32> {
    folder.history().unwrap().iter().map(|entry| entry.id.number()).collect()
}

fn dated(date: i64, mut recording: Recording) -> Recording {
    recording.metadata.date = Some(date);
    recording
}

#[test]
fn the_first_game_outlasts_any_number_of_later_ones() {
    let (_, mut folder) = with_games(60);
    assert_eq!(numbers(&mut folder), Vec::from_iter(1..=60));
    let first = folder.recording(GameId(1)).unwrap().unwrap();
    assert_eq!(first.moves(), win(Board::EASY, 0).moves());
}

#[test]
fn a_torn_or_changed_index_is_kept_aside_and_loses_no_game() {
    let (disk, mut folder) = with_games(3);
    let entries = folder.history().unwrap();
    let whole = disk.get("history.bin").unwrap();
    for at in (0..whole.len()).step_by(7) {
        let mut changed = whole.clone();
        changed[at] ^= 0x10;
        for damaged in [&changed[..], &whole[..at]] {
            disk.put("history.bin", damaged);
            assert_eq!(folder.history().unwrap(), entries, "at {at}");
            let reports = folder.take_reports();
            // A cut between two blocks leaves nothing damaged.
            if damaged == changed || !reports.is_empty() {
                let [Trouble::KeptAside(aside)] = &reports[..] else { panic!("{reports:?}") };
                assert_eq!(disk.get(aside.to_str().unwrap()).unwrap(), damaged);
            }
        }
    }
}

#[test]
fn a_game_after_a_torn_write_takes_the_next_number() {
    let (disk, mut folder) = with_games(2);
    let whole = disk.get("history.bin").unwrap();
    disk.put("history.bin", &whole[..whole.len() - 3]);
    enter(&mut folder, win(Board::EASY, 9));
    assert_eq!(numbers(&mut folder), [1, 2, 3]);
}

#[test]
fn an_index_from_a_newer_version_is_left_alone_and_the_game_is_still_kept() {
    let (disk, mut folder) = with_games(1);
    disk.put("history.bin", b"RMLISTED\x04\0anything");
    assert!(enter(&mut folder, win(Board::EASY, 9)));
    assert_eq!(folder.take_reports(), [Trouble::Newer("history.bin".into())]);
    assert_eq!(disk.get("history.bin").unwrap(), b"RMLISTED\x04\0anything");
    assert!(folder.past_game(GameId(2)).unwrap().is_some());
}

#[test]
fn a_name_that_is_given_later_reaches_the_history() {
    let (_, mut folder) = empty();
    assert!((1..=2).all(|millis| enter(&mut folder, win(Board::EASY, millis))));
    folder.rename_score(GameId(1), "Bo").unwrap();
    let history = folder.history().unwrap();
    assert_eq!(history[0].mines().unwrap().player, "Bo");
    assert_eq!(history.len(), 2);
}

#[test]
fn a_deleted_replay_comes_back_under_its_number() {
    let (disk, mut folder) = empty();
    let games = [1, 1, 2].map(|millis| played(win(Board::EASY, millis)));
    assert_eq!(import(&mut folder, &games), Ok(ImportCount { added: 2, known: 1 }));
    disk.delete("replays/000001.replay");
    assert_eq!(import(&mut folder, &games), Ok(ImportCount { added: 1, known: 2 }));
    assert_eq!(numbers(&mut folder), [1, 2]);
    assert_eq!(folder.recording(GameId(1)).unwrap().unwrap().millis, 1);
}

#[test]
fn an_import_keeps_what_a_game_counted_for_and_takes_both_games() {
    let mut recording = counted_as(Standing::Practice, win(Board::EASY, 1));
    recording.metadata.no_guess = true;
    let four = FourGame { moves: vec![Column::new(3).unwrap()], ..FourGame::default() };
    let games = [played(recording), PastGame::Four(four)];
    let (_, mut folder) = empty();
    assert_eq!(import(&mut folder, &games), Ok(ImportCount { added: 2, known: 0 }));
    assert_eq!(import(&mut folder, &games), Ok(ImportCount { added: 0, known: 2 }));
    let history = folder.history().unwrap();
    let game = history[0].mines().unwrap();
    assert_eq!((game.source, game.standing), (Source::Imported, Standing::Practice));
    assert!(game.no_guess);
    assert!(matches!(&history[1].summary, Summary::Four(game) if game.is_imported));
}

#[test]
fn an_import_evicts_no_drill_of_the_players_own_and_keeps_its_newest() {
    let (_, mut folder) = empty();
    enter(&mut folder, dated(1, blunder(3000)));
    grade(&mut folder).unwrap();
    claim_nameless_games(&mut folder);
    let newest_first = (10..260).rev().map(|date| played(dated(date, blunder(4000 + date as u64))));
    import(&mut folder, &newest_first.collect::<Vec<_>>()).unwrap();
    grade(&mut folder).unwrap();
    let cards = folder.load::<Progress>().unwrap().cards;
    let dates: Vec<i64> = cards.iter().map(|card| card.origin.date).collect();
    assert_eq!(dates, Vec::from_iter((60..260).chain([1])));
}

#[test]
fn a_board_with_too_little_3bv_is_recorded_but_does_not_rank() {
    let (_, mut folder) = empty();
    let rows = [["*".repeat(8), "**......".into()].to_vec(), vec![".".repeat(8); 6]].concat();
    let field = Field::drawn(&rows.iter().map(String::as_str).collect::<Vec<_>>());
    let recording = Recording::of_moves(field, [(0, Move::Open(Cell::new(7, 7)))]).unwrap();
    assert!(!enter(&mut folder, recording));
    let history = folder.history().unwrap();
    assert_eq!(history[0].outcome(), Some(crate::mines::Outcome::Won));
    assert_eq!(history[0].mines().unwrap().board, Board::EASY);
}

#[test]
fn the_sixth_time_moves_up_when_a_better_one_is_removed_and_damage_does_not_bring_that_back() {
    let (disk, mut folder) = empty();
    let folder = &mut folder;
    for millis in 1..=6 {
        enter(folder, win(Board::EASY, millis));
    }
    folder.remove_games(&[GameId(1)]).unwrap();
    assert_eq!(times(folder, Board::EASY, false, false), [2, 3, 4, 5, 6]);
    disk.put("scores.bin", b"junk");
    assert_eq!(times(folder, Board::EASY, false, false), [2, 3, 4, 5, 6]);
    assert_eq!(folder.undo_removal(), Ok(1));
    assert_eq!(times(folder, Board::EASY, false, false), [1, 2, 3, 4, 5]);
}

#[test]
fn imported_mistakes_become_drills_once_their_name_is_mine_and_only_once() {
    let (_, mut folder) = empty();
    let mut recording = blunder(9000);
    recording.metadata.player = "Ada".into();
    import(&mut folder, &[played(recording)]).unwrap();
    for (player, cards) in [(None, 0), (Some(Player::Me), 1), (None, 1), (Some(Player::Me), 1)] {
        folder.assign(&[Name::of("ada")], player.as_ref()).unwrap();
        grade(&mut folder).unwrap();
        assert_eq!(folder.load::<Progress>().unwrap().cards.len(), cards);
    }
}
