//! Files as each format version wrote them. They must open whole in every release, so neither they
//! nor what is expected of them here may ever change.

use std::path::Path;

use skillratings::glicko2::Glicko2Rating;

use super::*;
use crate::bot::no_guess::BoardGrade;
use crate::coach::click_puzzle::Rung;
use crate::coach::four::lessons::Lesson as FourLesson;
use crate::coach::mastery::{Event, Evidence};
use crate::coach::mistakes::Mistake;
use crate::coach::path::Lesson;
use crate::coach::progress::{Attempt, MistakeOrigin};
use crate::coach::rating::{RatedAnswer, RatedDay, Rating};
use crate::coach::review::Loss;
use crate::coach::speed::{Part, Share, Timing};
use crate::coach::workout::Workouts;
use crate::four::{Column, Skill};
use crate::language::Language;
use crate::mines::{Mark, Metadata, PointerAction, PointerEvent, Position};
use crate::render::Theme;
use crate::solver::Pattern;

pub(super) const VERSIONS: [&str; 4] = ["v1", "v2", "v3", "v4"];

pub(super) fn fixture(version: &str) -> MemoryDisk {
    MemoryDisk::copy_of(&Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/data").join(version))
}

fn custom_board() -> Board {
    Board::playable(4, 3, 2).unwrap()
}

/// Has a move of every kind. Its last is a chord on a wrong flag.
fn replay(steps: usize) -> Recording {
    let moves = [
        Move::Open(Cell::new(0, 0)),
        Move::Mark(Cell::new(3, 0), Mark::Question),
        Move::Mark(Cell::new(3, 0), Mark::None),
        Move::Open(Cell::new(3, 2)),
        Move::Mark(Cell::new(2, 0), Mark::Flag),
        Move::Chord(Cell::new(1, 0)),
    ];
    let timed = (0..).zip(moves).map(|(index, played)| (700 * index, played));
    Recording::of_moves(Field::drawn(&["...*", "..*.", "...."]), timed.take(steps)).unwrap()
}

fn settings() -> Settings {
    Settings {
        board: Some(Board::HARD),
        custom_board: Some(custom_board()),
        language: Some(Language::German),
        zoom: Some(3),
        theme: Theme::HighContrast,
        opening: Opening::Zero,
        no_guess: true,
        grade: None,
        coached_play: false,
        saves_clicks: false,
        question_marks: false,
        live_figures: false,
        tile_size: None,
        controls: Controls::default(),
        name: Some("Zoë 名\u{1b}[2J".into()),
    }
}

fn saved_game() -> SavedGame {
    let mut recording = counted_as(Standing::Assisted, replay(5));
    recording.metadata.no_guess = true;
    SavedGame { recording, millis: 9876, ticket: Ticket(42) }
}

#[test]
fn version_1_opens_whole() {
    assert_version_1_is_whole(&mut Folder::on(fixture("v1")));
}

pub(super) fn assert_version_1_is_whole(folder: &mut Folder) {
    let memory = recall(folder, |_| true);
    assert_eq!(
        (memory.settings, memory.saved_game, memory.troubles),
        (settings(), Some((Ticket(42), saved_game())), vec![])
    );
    assert_eq!(folder.last_recording(), Ok(Some(counted_as(Standing::Assisted, replay(6)))));
    grade(folder).unwrap();
    let [entry] = &folder.history().unwrap()[..] else { panic!("it has one game") };
    assert_eq!((entry.id, entry.mines().unwrap().loss), (GameId(3), Some(Loss::WrongChord)));

    let date = jiff::civil::date(2026, 12, 25);
    let first = Score {
        id: GameId(1),
        name: "Ada".into(),
        millis: 12_345,
        date,
        board: Board::EASY,
        no_guess: false,
        assisted: false,
    };
    let name = settings().name.unwrap();
    let second = Score {
        id: GameId(2),
        name,
        millis: 2_001,
        date,
        board: custom_board(),
        no_guess: true,
        assisted: true,
    };
    let rankings: Rankings = folder.load().unwrap();
    assert_eq!([GameId(1), GameId(2)].map(|id| rankings.find(id)), [Some(&first), Some(&second)]);

    let statistics: Statistics = folder.load().unwrap();
    let tally = statistics::Tally {
        played: 2,
        won: 1,
        streak: 0,
        best_streak: 1,
        recent_millis: vec![2_001],
    };
    assert_eq!(statistics.of(second.category()), tally);
}

fn four_game() -> FourGame {
    let moves = [3, 3, 4].map(|index| Column::new(index).unwrap()).to_vec();
    FourGame {
        moves,
        skill: Some(Skill::Hard),
        second_seat_began: true,
        colours: [2, 0],
        millis: 4321,
        date: Some(1_700_000_000),
        ..FourGame::default()
    }
}

fn imported_game() -> PastGame {
    let mut recording = replay(6);
    recording.metadata = Metadata {
        player: "雷".into(),
        program: "Arbiter".into(),
        date: Some(1_600_000_000),
        ..Metadata::default()
    };
    recording.pointer.push(PointerEvent {
        millis: 5,
        action: PointerAction::RightDown,
        x: -3,
        y: 300,
    });
    PastGame::Mines(MinesGame { recording, source: Source::Imported })
}

fn progress() -> Progress {
    let mut progress =
        Progress { lessons_done: [Lesson::Reduction, Lesson::Hole].into(), ..Progress::default() };
    progress.answer_puzzle(Some(Pattern::Chain), None, Attempt { is_right: true, millis: 2500 }, 0);
    let position = Position::of(&replay(5).game_at_end());
    progress.add_mistakes(
        vec![Mistake {
            position,
            played: Cell::new(2, 1),
            wrong_flag: None,
            pattern: Pattern::OneTwo,
        }],
        MistakeOrigin::default(),
        20_000,
    );
    progress
}

/// Version 2 leaves the rankings and the statistics as they were.
#[test]
fn version_2_opens_whole() {
    assert_version_2_is_whole(&mut Folder::on(fixture("v2")));
}

pub(super) fn assert_version_2_is_whole(folder: &mut Folder) {
    let Recalled { settings: choices, saved_game: saved, saved_four, troubles, .. } =
        recall(folder, |_| true);
    assert_eq!((choices, troubles), (Settings { live_figures: true, ..settings() }, vec![]));
    assert_eq!(
        (saved, saved_four),
        (Some((Ticket(42), saved_game())), Some((Ticket(7), four_game())))
    );
    assert_eq!(
        [1, 2].map(|id| folder.past_game(GameId(id))),
        [imported_game(), PastGame::Four(four_game())].map(|it| Ok(Some(it)))
    );
    let history = folder.history().unwrap();
    let listed = history[0].mines().unwrap();
    assert_eq!(
        (&listed.player[..], listed.millis, listed.loss),
        ("雷", 3500, Some(Loss::WrongChord))
    );
    assert_eq!((&history[1].summary, folder.load()), (&Summary::Four(four_game()), Ok(progress())));
    assert_eq!(folder.take_reports(), []);
}

fn later_four_game() -> FourGame {
    FourGame { serial: 77, was_taken_back: true, ..four_game() }
}

/// It was left by a kill: one game has ended but is not recorded, and the transaction that names a
/// player is not complete.
#[test]
fn version_3_opens_whole() {
    let folder = &mut Folder::on(fixture("v3"));
    let recalled = recall(folder, |_| true);
    assert_eq!(recalled.troubles, []);
    let grade = Some(BoardGrade::FewStalls);
    assert_eq!(
        recalled.settings,
        Settings { grade, coached_play: true, saves_clicks: true, ..settings() }
    );
    assert_eq!(recalled.days_boards.streak(20_002), 2);
    assert_eq!(recalled.days_boards.day_of(&Field::drawn(&["*."])), Some(20_002));
    assert_eq!(recalled.saved_game, Some((Ticket(42), saved_game())));
    assert_eq!(recalled.saved_four, Some((Ticket(7), later_four_game())));
    assert_eq!(folder.load(), Ok(later_progress()));
    assert_eq!(folder.count_ungraded(), Ok(3));
    let passed = [FourLesson::Win, FourLesson::StayClear, FourLesson::Centre].into();
    assert_eq!(folder.load(), Ok(FourLessons { passed }));
    assert_eq!(folder.load().map(Rung::number), Ok(7));

    let imported_four = PastGame::Four(FourGame { is_imported: true, ..later_four_game() });
    assert_eq!(folder.past_game(GameId(1)), Ok(Some(imported_game())));
    assert_eq!(folder.past_game(GameId(2)), Ok(Some(imported_four)));
    assert_eq!(folder.past_game(GameId(4)), Ok(Some(ending(played(replay(6))).game)));
    assert_eq!(folder.history().unwrap().len(), 4);
    let rankings: Rankings = folder.load().unwrap();
    let score = rankings.find(GameId(3)).unwrap();
    assert_eq!((&score.name[..], score.millis, score.date), ("Bo", 1234, date(2023, 11, 14)));
    assert_eq!(folder.load::<Statistics>().unwrap().of(score.category()).won, 1);
    assert_eq!(folder.take_reports(), []);
}

fn later_progress() -> Progress {
    let mut progress = progress();
    progress.cards[0].origin = MistakeOrigin { is_imported: true, date: 1_600_000_000 };
    progress.cards[0].mistake.wrong_flag = Some(Cell::new(2, 0));
    let evidence = Evidence { event: Event::WrongAnswer, day: 20_001 };
    progress.note(Pattern::Hole, evidence);
    progress.rating = Rating {
        glicko: Glicko2Rating { rating: 1234.5, deviation: 210.25, volatility: 0.0875 },
        puzzles: 2,
        latest: vec![
            RatedAnswer { pattern: None, is_right: true },
            RatedAnswer { pattern: Some(Pattern::Hole), is_right: false },
        ],
        days: vec![RatedDay { day: 20_001, rating: 1235, puzzles: 2 }],
    };
    progress.workouts = Workouts { last_day: Some(20_001), streak: 2, best_streak: 5 };
    progress
}

fn latest_settings() -> Settings {
    let controls = Controls {
        restart: Restart::AtOnce,
        left_click_chords: false,
        locks_flags: true,
        keys_follow_pointer: false,
        shows_tenths: true,
    };
    Settings { tile_size: Some(24), controls, ..settings() }
}

fn timing() -> Timing {
    let mut timing = Timing::default();
    timing.0[Part::Jumps as usize] =
        Share { clicks: 2, millis: 3000, stalled_millis: 400, slowest: 3, slowest_millis: 2100 };
    timing.0[Part::Near as usize].millis = 500;
    timing
}

fn import_folder() -> ImportFolder {
    ImportFolder::new(Path::new("/videos/雷"), [7, u32::MAX]).unwrap()
}

/// Version 4 changes only the settings. All else that it has is new.
#[test]
fn version_4_opens_whole() {
    let folder = &mut Folder::on(fixture("v4"));
    assert_eq!(recall(folder, |_| true).settings, latest_settings());
    let Archive { entries, removed, roster } = folder.archive().unwrap();
    let ([kept], [removed]) = (&entries[..], &removed[..]) else { panic!("it has two games") };
    assert_eq!((roster.player_of(kept), removed.id), (Player::Me, GameId(2)));
    assert_eq!(roster.player_named(&Name::of("B. O.")), Player::Other(Name::of("Ada")));
    assert_eq!(folder.timings().unwrap().of(kept), Some(timing()));
    assert_eq!(folder.load(), Ok(ImportFolders(vec![import_folder()])));
    assert_eq!(folder.load(), Ok(sprints::BeatenSprints([(GameId(1), 3)].into())));
    assert_eq!((folder.undo_removal(), folder.take_reports()), (Ok(1), vec![]));
}
