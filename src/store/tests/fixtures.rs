//! Files as each format version wrote them. They must open whole in every release, so neither they
//! nor what is expected of them here may ever change.

use std::path::Path;

use super::*;
use crate::language::Language;
use crate::mines::Mark;
use crate::render::Theme;

pub(super) const FILES: [&str; 6] = [
    "scores.bin",
    "statistics.bin",
    "settings.bin",
    "game.bin",
    "ticket.bin",
    "replays/000003.replay",
];

pub(super) fn copy_of_version_1() -> TempDir {
    let (source, copy) =
        (Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/data/v1"), TempDir::new().unwrap());
    fs::create_dir(copy.path().join("replays")).unwrap();
    for file in FILES {
        fs::copy(source.join(file), copy.path().join(file)).unwrap();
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
