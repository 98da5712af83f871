//! Every state and dialog, on every kind of board, in both languages.
//!
//! Drawing asserts that each text fits its box; this adds that the font has each letter. With
//! `GALLERY=folder`, the pictures are saved there to be looked at.

use std::fs::File;

use super::four::DRAWN_GAME;
use super::*;
use crate::app::mines::NoFairBoard;
use crate::coach::drill::{Topic, deal};
use crate::dice::Dice;
use crate::render::{self, Theme};
use crate::solver::Pattern;
use crate::testing::number_from_environment;

type Scene = (&'static str, fn(&mut Rig));

const MINES: &[Scene] = &[
    ("fresh", |_| {}),
    ("game-menu", |rig| _ = rig.press(&[Key::Function(10)])),
    ("coach-menu", |rig| _ = rig.press(&[Key::Function(10), Key::Right])),
    ("options-menu", |rig| _ = rig.press(&[Key::Alt('o'), Key::Down])),
    ("custom", |rig| _ = rig.write("c")),
    ("custom-refused", |rig| _ = rig.write("c30\t30\t999999\n")),
    ("rules", |rig| _ = rig.press(&[Key::Function(1)])),
    ("mouse", |rig| _ = rig.press(&[Key::Function(1), Key::Right])),
    ("keys", |rig| _ = rig.press(&[Key::Function(1), Key::Right, Key::Right])),
    ("more-keys", |rig| _ = rig.press(&[Key::Function(1), Key::Right, Key::Right, Key::PageDown])),
    ("last-keys", |rig| _ = rig.press(&[Key::Function(1), Key::Right, Key::Right, Key::PageUp])),
    ("about", |rig| _ = rig.press(&[Key::Function(10), Key::Left, Key::Down, Key::Enter])),
    ("hint", |rig| _ = rig.write("h\nh\nh\nh")),
    ("map", |rig| _ = rig.write("h\nh\nh\nm")),
    ("paused", |rig| _ = rig.open(0, 0).write("p")),
    ("lost", |rig| _ = rig.write("h\nh\nh\nhf").mark(1, 1).lose()),
    ("review", |rig| _ = rig.write("h\nh\nh\n").lose().write("v")),
    ("review-menu", |rig| {
        _ = rig.lose().write("v").press(&[Key::End, Key::Function(10), Key::Right])
    }),
    ("figures", |rig| _ = rig.lose().write("vf")),
    ("analysis", |rig| _ = rig.write("h\nh\nb").press(&[Key::Function(10), Key::Right])),
    ("review-help", |rig| _ = rig.lose().write("v").press(&[Key::Function(1)])),
    ("name", |rig| _ = rig.win().write("Ægir-Łukasz von Müller, der Ältere 名")),
    ("rankings", |rig| _ = rig.win_several().write("r")),
    ("statistics", |rig| _ = rig.win_several().write("s")),
    ("exported", |rig| {
        _ = rig.press(&[Key::Function(10), Key::Right, Key::Up, Key::Up, Key::Enter])
    }),
    ("no-fair-board", |rig| {
        _ = rig.run(Command::dialog(|_| NoFairBoard { start: Cell::new(0, 0) }))
    }),
    ("dark", |rig| _ = rig.run(Setting::Theme(Theme::Dark)).write("h\nh\nh\nmh")),
    ("dark-lost", |rig| _ = rig.run(Setting::Theme(Theme::Dark)).lose()),
    ("contrast", |rig| _ = rig.run(Setting::Theme(Theme::HighContrast)).write("h\nh\nh\nmh")),
    ("contrast-dialog", |rig| _ = rig.run(Setting::Theme(Theme::HighContrast)).lose().write("s")),
];

const ANY_BOARD: &[Scene] = &[
    ("learn-menu", |rig| _ = rig.press(&[Key::Alt('l')])),
    ("progress", |rig| {
        _ = rig.write("d").wait(4321).answer_drill(true).press(&[
            Key::Escape,
            Key::Alt('l'),
            Key::Up,
            Key::Enter,
        ])
    }),
    ("lessons", |rig| _ = rig.write("l").press(&[Key::Alt('l')])),
    ("drill-menu", |rig| _ = rig.write("d").press(&[Key::Function(10), Key::Right])),
    ("drill-wrong", |rig| _ = rig.write("d3").answer_drill(false)),
    ("drill-help", |rig| _ = rig.write("d").press(&[Key::Function(1)])),
    ("history", |rig| _ = rig.play_several().write("y")),
    ("bests", |rig| _ = rig.play_several().write("y\t")),
    ("trends", |rig| _ = rig.play_several().play_several().lose().write("y\t\t")),
    ("losses", |rig| _ = rig.play_several().play_several().write("y\t\t\t")),
    ("history-menu", |rig| _ = rig.write("ywfi").press(&[Key::Function(10), Key::Right])),
    ("history-help", |rig| _ = rig.write("ylllllwwffii").press(&[Key::Function(1)])),
    ("open", |rig| _ = rig.press(&[Key::Ctrl('o')])),
    ("open-refused", |rig| _ = rig.open_file("Cargo.toml".as_ref())),
    ("analysis-size", |rig| _ = rig.write("bs")),
    ("analysis-help", |rig| _ = rig.write("b").press(&[Key::Function(1)])),
    ("analysis-cut", |rig| _ = rig.paste("4x2\n11HH\nHHHH").write("e")),
];

const FOUR: &[Scene] = &[
    ("title", |_| {}),
    ("two-players", |rig| _ = rig.write("2")),
    ("single-player", |rig| _ = rig.write("1 ")),
    ("playing", |rig| _ = rig.write("1 \n44").wait(3000).write("3").wait(150)),
    ("rated", |rig| _ = rig.seat_two_players().write("44444433333355").wait(3000).write("h")),
    ("review", |rig| _ = rig.seat_two_players().write("441vj")),
    ("review-help", |rig| _ = rig.seat_two_players().write("441v").press(&[Key::Function(1)])),
    ("puzzle", |rig| _ = rig.write("d1")),
    ("menu", |rig| _ = rig.seat_two_players().press(&[Key::Function(10), Key::Right])),
    ("help", |rig| _ = rig.seat_two_players().press(&[Key::Function(1)])),
    ("keys", |rig| _ = rig.seat_two_players().press(&[Key::Function(1), Key::Right])),
    ("won", |rig| _ = rig.seat_two_players().write("12233434474").wait(3000)),
    ("drawn", |rig| _ = rig.seat_two_players().write(DRAWN_GAME).wait(9000)),
    ("dark", |rig| {
        _ = rig.run(Setting::Theme(Theme::Dark)).seat_two_players().write("4453").wait(3000)
    }),
    ("contrast", |rig| {
        _ = rig
            .run(Setting::Theme(Theme::HighContrast))
            .seat_two_players()
            .write("1212121")
            .wait(3000)
    }),
];

impl Rig {
    fn win_several(&mut self) -> &mut Self {
        for (name, help) in [
            ("Ada", ""),
            ("Zoë", "h"),
            ("Wilhelmine von Wittgenstein-Waldeck", ""),
            ("Bo", ""),
            ("Øy", "h"),
        ] {
            self.open(0, 0)
                .wait(777 * name.len() as Millis)
                .write(help)
                .win()
                .write(name)
                .write("\nn");
        }
        self
    }
}

fn exhibit(name: &str, launch: Launch, scenes: &[Scene]) {
    for language in Language::ALL {
        for (scene, set_up) in scenes {
            let mut rig = Rig::new(Launch { language: Some(language), ..launch.clone() });
            set_up(&mut rig);
            rig.send(Event::Tick);
            look_at(&rig, &format!("{name}-{language:?}-{scene}"));
        }
    }
}

fn look_at(rig: &Rig, name: &str) {
    let picture = rig.picture();
    let unknown: String =
        picture.text().chars().filter(|&letter| !render::has_glyph(letter)).collect();
    assert_eq!(unknown.replace('名', ""), "", "in {name}");
    if let Some(folder) = std::env::var_os("GALLERY") {
        std::fs::create_dir_all(&folder).unwrap();
        picture.write_png(
            File::create(std::path::Path::new(&folder).join(format!("{name}.png"))).unwrap(),
        );
    }
}

fn exhibit_board(name: &str, board: Board) {
    exhibit(name, Launch { start: Start::Board(board), ..Launch::default() }, MINES);
}

#[test]
fn easy() {
    exhibit_board("easy", Board::EASY);
}

#[test]
fn hard() {
    exhibit_board("hard", Board::HARD);
}

#[test]
fn smallest() {
    exhibit_board("2x2", board(2, 2, 1));
}

#[test]
fn largest() {
    exhibit_board("30x30", board(30, 30, 130));
}

#[test]
fn learning_history_and_analysis() {
    exhibit("any", Launch { start: Start::Board(Board::EASY), ..Launch::default() }, ANY_BOARD);
}

#[test]
fn every_lesson() {
    for language in Language::ALL {
        let mut rig = Rig::new(Launch { language: Some(language), ..Launch::default() });
        rig.write("l");
        for task in 0..28 {
            look_at(&rig, &format!("course-{language:?}-{task:02}"));
            look_at(rig.solve_task(), &format!("course-{language:?}-{task:02}-solved"));
            rig.write("\n");
        }
    }
}

/// Steps of hints from real games, where counting is stuck. `EXPLANATIONS` is how many in each
/// language.
#[test]
fn explanations_drawn_at_random() {
    for language in Language::ALL {
        let mut rig = Rig::new(Launch { language: Some(language), ..Launch::default() });
        let mut dice = Dice::new(language as u64);
        for number in 0..number_from_environment("EXPLANATIONS", 18) {
            let topic = Topic::Pattern(Pattern::ALL[dice.below(9)]);
            let position = deal(topic, &mut dice, &Default::default()).unwrap().to_string();
            rig.paste(&if dice.below(4) == 0 { position.replace('F', "H") } else { position })
                .write(&"h".repeat(1 + dice.below(4)));
            look_at(&rig, &format!("step-{language:?}-{number:03}"));
        }
    }
}

#[test]
fn first_start() {
    exhibit("first", Launch::default(), &[("levels", |_| {})]);
}

#[test]
fn connect_four() {
    exhibit("four", Launch { shows_four: true, ..Launch::default() }, FOUR);
}

/// Sentences are put together from the position, so many positions are tried in the narrowest
/// window.
#[test]
fn every_hint_verdict_and_grade_fits() {
    for language in Language::ALL {
        let launch = Launch {
            start: Start::Board(board(9, 30, 55)),
            scale: Some(1),
            language: Some(language),
            ..Launch::default()
        };
        let mut rig = Rig::new(launch);
        let mut dice = Dice::new(5);
        let mut sentences = std::collections::BTreeSet::new();
        for _ in 0..10 {
            while rig.game().outcome().is_none() {
                let (x, y) = (dice.below(9) as u8, dice.below(30) as u8);
                match dice.below(20) {
                    0 => rig.open(x, y),
                    1 | 2 => rig.mark(x, y),
                    _ => rig.write("hf"),
                };
                sentences.insert(rig.text());
                rig.wait(4321).write("\n");
            }
            for keys in ["", "v", "j", "j"] {
                sentences.insert(rig.write(keys).text());
            }
            rig.press(&[Key::Function(2)]);
        }
        assert!(sentences.len() > 100, "only {} were tried", sentences.len());
    }
}
