//! Files as each format version wrote them. They must open whole in every release, so neither they
//! nor what is expected of them here may ever change.

use std::path::Path;

use super::*;
use crate::coach::course::Lesson;
use crate::coach::mistakes::Mistake;
use crate::coach::progress::{Attempt, Progress};
use crate::coach::review::Loss;
use crate::four::{Column, Skill};
use crate::language::Language;
use crate::mines::{Mark, Metadata, PointerAction, PointerEvent, Position};
use crate::render::Theme;
use crate::solver::Pattern;
use crate::store::past_game::MinesGame;

pub(super) const FILES: [&str; 6] = [
    "scores.bin",
    "statistics.bin",
    "settings.bin",
    "game.bin",
    "ticket.bin",
    "replays/000003.replay",
];

pub(super) fn copy_of_version_1() -> TempDir {
    copy_of("v1")
}

fn copy_of(version: &str) -> TempDir {
    let (source, copy) = (
        Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/data").join(version),
        TempDir::new().unwrap(),
    );
    for entry in walkdir::WalkDir::new(&source).min_depth(1).into_iter().map(Result::unwrap) {
        let target = copy.path().join(entry.path().strip_prefix(&source).unwrap());
        if entry.path().is_dir() {
            fs::create_dir(target)
        } else {
            fs::copy(entry.path(), target).map(drop)
        }
        .unwrap();
    }
    copy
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
        question_marks: false,
        live_figures: false,
        name: Some("Zoë 名\u{1b}[2J".into()),
    }
}

fn saved_game() -> SavedGame {
    SavedGame {
        recording: replay(5),
        millis: 9876,
        standing: Standing::Assisted,
        no_guess: true,
        ticket: 42,
    }
}

#[test]
fn version_1_opens_whole() {
    let data = copy_of_version_1();
    let folder = &mut Folder::at(data.path());
    let memory = recall(folder, |_| true);
    assert_eq!(
        (memory.settings, memory.saved_game, memory.troubles),
        (settings(), Some((Ticket(42), saved_game())), vec![])
    );
    assert_eq!(folder.recording(None), Ok(Some(replay(6))));
    assert_eq!(folder.history().unwrap()[0].id, GameId(3));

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
    PastGame::Mines(MinesGame { recording, origin: Origin::Imported, no_guess: false })
}

fn progress() -> Progress {
    let mut progress = Progress {
        lessons_done: [Lesson::Reduction, Lesson::Pattern(Pattern::Hole)].into(),
        ..Progress::default()
    };
    progress.note(Pattern::Chain, Attempt { is_right: true, millis: 2500 });
    let position = Position::of(&replay(5).game_at_end());
    progress.add_mistakes(
        vec![Mistake { position, played: Cell::new(2, 1), pattern: Pattern::OneTwo }],
        20_000,
    );
    progress
}

/// Version 2 leaves the rankings and the statistics as they were.
#[test]
fn version_2_opens_whole() {
    let data = copy_of("v2");
    let folder = &mut Folder::at(data.path());
    let Recalled { settings: choices, saved_game: saved, saved_four, troubles } =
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
