//! Each call to the disk fails in turn, and the process dies in each in turn. After a restart
//! nothing is lost, nothing is doubled, and no time ranks that had help.

use std::time::Duration;

use super::fixtures::{assert_version_1_is_whole, assert_version_2_is_whole, fixture};
use super::*;
use crate::coach::review::Loss;

const TICKET: Ticket = Ticket(5);

/// One run of the program.
struct Run {
    disk: MemoryDisk,
    folder: Folder,
    fault: Fault,
}

impl Run {
    fn new(before: &MemoryDisk, fault: Fault) -> Self {
        let disk = before.duplicate();
        disk.set_fault(fault);
        Self { folder: Folder::on(disk.clone()), disk, fault }
    }

    /// Whether what was done so far has reached the player's eyes.
    fn is_alive(&self) -> bool {
        !matches!(self.fault, Fault::StopAt(last) if self.disk.calls() > last)
    }
}

/// Runs `work` once with each fault that it can meet, and hands `check` what `work` returned and a
/// sound disk with the files that it left. Where the process died, the next start dies at each of
/// its calls too.
fn with_every_fault<T>(
    before: &MemoryDisk,
    work: impl Fn(&mut Run) -> T,
    check: impl Fn(&T, MemoryDisk, Fault),
) {
    let mut sound = Run::new(before, Fault::None);
    check(&work(&mut sound), sound.disk.duplicate(), Fault::None);
    assert!(sound.disk.calls() > 10);
    for call in 0..sound.disk.calls() {
        for fault in [Fault::FailAt(call), Fault::StopAt(call)] {
            let mut run = Run::new(before, fault);
            let seen = work(&mut run);
            check(&seen, run.disk.duplicate(), fault);
            if run.is_alive() {
                continue;
            }
            for next_call in 0.. {
                let mut next = Run::new(&run.disk, Fault::StopAt(next_call));
                recall(&mut next.folder, |_| true);
                if next.is_alive() {
                    break;
                }
                check(&seen, next.disk.duplicate(), fault);
            }
        }
    }
}

fn one_move_short(recording: &Recording) -> SavedGame {
    let mut game = recording.game_after(0);
    let mut recording = recording.clone();
    let moves = recording.moves();
    let last = moves.iter().position(|timed| game.apply(timed.played) && game.outcome().is_some());
    recording.truncate(last.unwrap());
    SavedGame { millis: recording.millis, recording, ticket: TICKET }
}

fn with_one_win() -> MemoryDisk {
    let (disk, mut folder) = empty();
    enter(&mut folder, win(Board::EASY, 900));
    grade(&mut folder).unwrap();
    disk
}

struct Seen {
    is_saved: bool,
    has_seen_mines: bool,
    /// The window has had time to try everything again.
    has_lived_on: bool,
}

fn play_to_the_end(run: &mut Run, recording: &Recording, lives_on: bool) -> Seen {
    let is_saved = run.folder.keep(TICKET, one_move_short(recording)).is_ok();
    let ending = ending(played(recording.clone()));
    run.folder.end(TICKET, &ending);
    let has_seen_mines = run.is_alive();
    run.folder.record(TICKET, ending).ok();
    if lives_on {
        run.folder.retry();
        grade(&mut run.folder).ok();
    }
    Seen { is_saved, has_seen_mines, has_lived_on: lives_on && run.is_alive() }
}

/// Restarts, and says whether the game is in the history.
fn check_ending(seen: &Seen, folder: &mut Folder, fault: Fault) -> bool {
    let recalled = recall(folder, |_| true);
    assert_eq!(recalled.troubles, [], "{fault:?}");
    let recorded = folder.history().unwrap().len() - 1;
    let copies = recorded + usize::from(recalled.saved_game.is_some());
    assert!(copies <= 1, "doubled at {fault:?}");
    assert!(copies == 1 || !(seen.is_saved || seen.has_seen_mines), "lost at {fault:?}");
    assert!(recorded == 1 || !seen.has_lived_on, "never saved at {fault:?}");
    if let Some((_, saved)) = recalled.saved_game {
        let expected = if seen.has_seen_mines { Standing::Practice } else { Standing::Unaided };
        assert_eq!(saved.recording.metadata.standing, expected, "{fault:?}");
    }
    assert_eq!(folder.take_reports(), [], "{fault:?}");
    recorded == 1
}

#[test]
fn a_win_is_recorded_once_with_its_time_or_else_resumed() {
    let recording = win(Board::EASY, 500);
    let check = |seen: &Seen, disk, fault| {
        let folder = &mut Folder::on(disk);
        let is_recorded = check_ending(seen, folder, fault);
        let expected = if is_recorded { vec![500, 900] } else { vec![900] };
        assert_eq!(times(folder, Board::EASY, false, true), expected, "{fault:?}");
        let category = Category { level: Board::EASY.level(), no_guess: false };
        let tally = folder.load::<Statistics>().unwrap().of(category);
        assert_eq!(tally.won as usize, expected.len(), "{fault:?}");
    };
    for lives_on in [false, true] {
        with_every_fault(&with_one_win(), |run| play_to_the_end(run, &recording, lives_on), check);
    }
}

#[test]
fn a_loss_gets_its_cause_and_one_drill() {
    let recording = blunder(5000);
    with_every_fault(
        &with_one_win(),
        |run| play_to_the_end(run, &recording, true),
        |seen, disk, fault| {
            let folder = &mut Folder::on(disk);
            if check_ending(seen, folder, fault) {
                grade(folder).unwrap();
                let loss = folder.history().unwrap()[1].mines().unwrap().loss;
                assert!(matches!(loss, Some(Loss::Blunder(_))), "{fault:?}");
                assert_eq!(cards_of(folder, &recording), 1, "{fault:?}");
            }
        },
    );
}

fn cards_of(folder: &mut Folder, recording: &Recording) -> usize {
    let cards = folder.load::<Progress>().unwrap().cards;
    cards.iter().filter(|card| card.mistake.position.board() == recording.field().board()).count()
}

#[test]
fn help_that_was_seen_is_never_forgotten() {
    let unaided = one_move_short(&win(Board::EASY, 500));
    let recording = counted_as(Standing::Assisted, unaided.recording.clone());
    let assisted = SavedGame { recording, ..unaided.clone() };
    let (before, mut folder) = empty();
    folder.keep(TICKET, unaided).unwrap();
    with_every_fault(
        &before,
        |run| {
            let is_resumed = recall(&mut run.folder, |_| true).saved_game.is_some();
            if !is_resumed {
                return false;
            }
            run.folder.demote(TICKET, Standing::Assisted).ok();
            let has_seen_help = run.is_alive();
            run.folder.keep(TICKET, assisted.clone()).ok();
            has_seen_help
        },
        |&has_seen_help, disk, fault| {
            let (_, saved) = recall(&mut Folder::on(disk), |_| true).saved_game.unwrap();
            let expected = if has_seen_help { Standing::Assisted } else { Standing::Unaided };
            assert_eq!(saved.recording.metadata.standing, expected, "{fault:?}");
        },
    );
}

#[test]
fn an_import_is_whole_or_not_at_all_and_another_completes_it() {
    let mut games = [blunder(3000), blunder(4000), win(Board::EASY, 7)].map(played);
    games[1].set_date(1);
    let disk = with_one_win();
    claim_nameless_games(&mut Folder::on(disk.clone()));
    with_every_fault(
        &disk,
        |run| {
            let is_acknowledged = import(&mut run.folder, &games).is_ok();
            grade(&mut run.folder).ok();
            is_acknowledged
        },
        |&is_acknowledged, disk, fault| {
            let folder = &mut Folder::on(disk);
            assert_eq!(recall(folder, |_| true).troubles, [], "{fault:?}");
            let added = folder.history().unwrap().len() - 1;
            assert_eq!(added, if is_acknowledged { 3 } else { 0 }, "{fault:?}");
            assert_eq!(import(folder, &games), Ok(ImportCount { added: 3 - added, known: added }));
            grade(folder).unwrap();
            for entry in folder.history().unwrap() {
                assert!(folder.past_game(entry.id).unwrap().is_some(), "{fault:?}");
            }
            assert_eq!(cards_of(folder, &blunder(0)), 2, "{fault:?}");
            assert_eq!(times(folder, Board::EASY, false, false), [900]);
            assert_eq!(folder.take_reports(), [], "{fault:?}");
        },
    );
}

#[test]
fn a_migration_that_is_cut_short_loses_nothing() {
    let checks: [fn(&mut Folder); 2] = [assert_version_1_is_whole, assert_version_2_is_whole];
    for (version, assert_is_whole) in ["v1", "v2"].into_iter().zip(checks) {
        with_every_fault(
            &fixture(version),
            |run| {
                recall(&mut run.folder, |_| true);
                run.folder.history().ok();
                grade(&mut run.folder).ok();
            },
            |(), disk, _| assert_is_whole(&mut Folder::on(disk)),
        );
    }
}

#[test]
fn damaged_rankings_come_back_from_the_history_whenever_that_is_cut_short() {
    let before = with_one_win();
    before.put("scores.bin", b"junk");
    with_every_fault(
        &before,
        |run| drop(recall(&mut run.folder, |_| true)),
        |(), disk, fault| {
            let folder = &mut Folder::on(disk.clone());
            recall(folder, |_| true);
            assert_eq!(times(folder, Board::EASY, false, true), [900], "{fault:?}");
            assert_eq!(disk.get("scores.bin.damaged-1").unwrap(), b"junk");
        },
    );
}

#[test]
fn a_disk_that_takes_nothing_keeps_the_game_and_takes_its_rank() {
    for fault in [Fault::Full, Fault::ReadOnly] {
        let (disk, mut folder) = empty();
        let recording = win(Board::EASY, 500);
        folder.keep(TICKET, one_move_short(&recording)).unwrap();
        disk.set_fault(fault);
        let resumed_as = || {
            let (_, saved) =
                recall(&mut Folder::on(disk.duplicate()), |_| true).saved_game.unwrap();
            saved.recording.metadata.standing
        };
        folder.demote(TICKET, Standing::Assisted).unwrap();
        assert_eq!(resumed_as(), Standing::Assisted);

        let ending = ending(played(counted_as(Standing::Assisted, recording)));
        folder.end(TICKET, &ending);
        assert!(folder.record(TICKET, ending).is_err() && folder.is_behind());
        assert_eq!(resumed_as(), Standing::Practice);

        disk.set_fault(Fault::None);
        folder.retry();
        assert_eq!(times(&mut folder, Board::EASY, false, false), [500]);
        assert!(!folder.is_behind() && disk.list("playing").unwrap().is_empty());
    }
}

#[test]
fn behind_a_lock_games_still_end_and_changes_keep_their_order() {
    let (disk, mut folder) = empty();
    let held = disk.lock("lock", Duration::ZERO).unwrap();
    for name in ["first", "second"] {
        folder.save(move |folder| folder.remember(Setting::Name(name.into())));
    }
    assert!(!enter(&mut folder, win(Board::EASY, 500)));
    assert_eq!(folder.take_reports(), [Trouble::Busy]);

    let after_kill = &mut Folder::on(disk.duplicate());
    recall(after_kill, |_| true);
    assert_eq!(times(after_kill, Board::EASY, false, true), [500]);

    drop(held);
    folder.retry();
    assert_eq!(folder.load::<Settings>().unwrap().name.unwrap(), "second");
    assert_eq!(times(&mut folder, Board::EASY, false, true), [500]);
}
