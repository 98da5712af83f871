//! Every state and dialog, on every kind of board, in every language.
//!
//! Drawing asserts that each text fits its box; this adds that the font has each letter, and that
//! each scene is reached. With `GALLERY=folder`, the pictures are saved there to be
//! looked at.

use std::collections::BTreeSet;
use std::fs::File;

use super::four::DRAWN_GAME;
use super::rig::without_spaces;
use super::*;
use crate::app::mines::NoFairBoard;
use crate::app::mines::PlayCommand;
use crate::coach::drill::deal;
use crate::dice::Dice;
use crate::render::{self, Theme};
use crate::solver::Pattern;
use crate::testing::number_from_environment;
use crate::ui::Key::{Ctrl, Down, End, Enter, Escape, Left, PageDown, PageUp, Right, Up};

/// A name, words that show that the scene has been reached, and the way there.
type Scene = (&'static str, fn(Language) -> String, fn(&mut Rig) -> &mut Rig);

const F1: Key = Key::Function(1);
const F10: Key = Key::Function(10);
const DARK: Setting = Setting::Theme(Theme::Dark);
const CONTRAST: Setting = Setting::Theme(Theme::HighContrast);

const MINES: &[Scene] = &[
    ("fresh", Language::welcome, |rig| rig),
    ("game-menu", Language::retry, |rig| rig.press(&[F10])),
    ("coach-menu", Language::probability_map, |rig| rig.press(&[F10, Right])),
    ("options-menu", Language::zoom_in, |rig| rig.press(&[F10, Left, Left, Down])),
    ("custom", Language::custom_board, |rig| rig.write("c")),
    ("custom-refused", Language::custom_board, |rig| rig.write("c30\t30\t999999\n")),
    ("rules", Language::mines_rules, |rig| rig.press(&[F1])),
    ("mouse", Language::mines_mouse, |rig| rig.press(&[F1, Right])),
    ("keys", Language::retry, |rig| rig.press(&[F1, Right, Right])),
    ("more-keys", Language::keys_page, |rig| rig.press(&[F1, Right, Right, PageDown])),
    ("last-keys", Language::open_menus, |rig| rig.press(&[F1, Right, Right, PageUp])),
    ("about", |_| env!("CARGO_PKG_VERSION").into(), |rig| rig.press(&[F10, Left, Down, Enter])),
    ("hinted", Language::assisted, |rig| rig.follow_hints()),
    ("hint", Language::assisted, |rig| rig.follow_hints().write("h")),
    ("map", Language::assisted, |rig| rig.follow_hints().write("m")),
    ("paused", Language::how_to_resume, |rig| rig.open(0, 0).write("p")),
    ("lost", Language::try_again_button, |rig| rig.follow_hints().plant_flags().write("h").lose()),
    ("review", Language::replay_menu, |rig| rig.follow_hints().lose().write("v")),
    ("review-menu", Language::step_back, |rig| rig.lose().write("v").press(&[End, F10, Right])),
    ("figures", Language::estimated_time, |rig| rig.lose().write("vf")),
    ("analysis", Language::clear_board, |rig| rig.follow_hints().write("b").press(&[F10, Right])),
    ("review-help", Language::timeline_legend, |rig| rig.lose().write("v").press(&[F1])),
    ("name", Language::new_best_time, |rig| {
        rig.win().write("Ægir-Łukasz von Müller 名 さくら 김 Ёж")
    }),
    ("rankings", Language::without_help, |rig| rig.win_several().write("r")),
    ("statistics", Language::best_streak, |rig| rig.win_several().write("s")),
    ("exported", Language::saved, |rig| rig.run(PlayCommand::ExportPosition)),
    ("transfer", Language::save_position, |rig| rig.press(&[F10, Right, Up, Enter])),
    ("no-guess", Language::any_grade, |rig| rig.press(&[F10, Left, Left, Enter])),
    ("look", Language::dark_theme, |rig| rig.press(&[F10, Left, Left, Up, Enter])),
    ("controls", Language::show_tenths, |rig| {
        rig.press(&[F10, Left, Left, Down, Down, Down, Down, Enter])
    }),
    ("large-tiles", Language::try_again_button, |rig| {
        rig.run(Setting::TileSize(Some(24))).follow_hints().plant_flags().lose()
    }),
    ("days-board", |language| language.grade_badge(1), |rig| rig.run(PlayCommand::DaysBoard)),
    ("first-real-game", Language::first_real_game_begins, |rig| {
        rig.run(PlayCommand::FirstRealGame)
    }),
    ("coached", Language::coached_play_is_on, |rig| rig.run(Setting::CoachedPlay(true))),
    ("no-fair-board", Language::search_again, |rig| {
        rig.run(Command::dialog(|_| NoFairBoard { start: Cell::new(0, 0), grade: None }))
    }),
    ("dark", Language::assisted, |rig| rig.run(DARK).follow_hints().write("mh")),
    ("dark-lost", Language::try_again_button, |rig| rig.run(DARK).lose()),
    ("contrast", Language::assisted, |rig| rig.run(CONTRAST).follow_hints().write("mh")),
    ("contrast-dialog", Language::best_streak, |rig| rig.run(CONTRAST).lose().write("s")),
];

const ANY_BOARD: &[Scene] = &[
    ("learn-menu", Language::progress, |rig| rig.press(&[F10, Right, Right])),
    ("progress", Language::progress_losses, |rig| {
        rig.write("d").wait(4321).answer_rightly().press(&[Escape, F10, Right, Right, Up, Enter])
    }),
    ("lessons", Language::chapter_two_numbers, |rig| rig.write("ll")),
    ("lessons-menu", Language::skip_lesson, |rig| rig.write("l").press(&[F10, Right])),
    ("lessons-help", Language::lessons_help, |rig| rig.write("l").press(&[F1])),
    ("training-menu", Language::rated_puzzles, |rig| rig.write("d").press(&[F10, Right])),
    ("puzzle-right", Language::why_button, |rig| rig.write("x").answer_rightly()),
    ("drill-wrong", Language::slip_unproven, |rig| rig.write("d3").answer_wrongly()),
    ("training-help", Language::training_help, |rig| rig.write("d").press(&[F1])),
    ("summary", Language::summary_streak, |rig| {
        rig.write("d");
        for task in 0..10 {
            if task % 3 == 0 {
                rig.answer_wrongly();
            }
            rig.answer_rightly().write("n");
        }
        rig
    }),
    ("few-clicks", Language::saves_clicks_badge, |rig| rig.write("z").follow_hints().write("h")),
    ("clicks", Language::hinted_line_button, |rig| rig.win_wastefully().write("vz")),
    ("clicks-menu", Language::watch_best_line, |rig| {
        rig.win_wastefully().write("v").press(&[F10, Right, Right])
    }),
    ("clicks-help", Language::clicks_legend, |rig| {
        rig.win_wastefully().write("v").press(&[F1, Right])
    }),
    ("missed-chord", Language::help_done, |rig| rig.win_wastefully().write("vzjjj")),
    (
        "best-line",
        |language| language.best_line_so_far(0, 4),
        |rig| rig.win_wastefully().write("vx"),
    ),
    ("hinted-line", Language::game_menu, |rig| rig.win_wastefully().write("va")),
    ("click-missed", Language::show_me_button, |rig| {
        rig.write("j").solve_click_puzzle().write("nf").solve_click_puzzle()
    }),
    ("click-lesson", Language::show_me_button, |rig| rig.write("j")),
    ("click-help", Language::fewer_clicks_help, |rig| rig.write("j").press(&[F1])),
    ("history", Language::how_to_browse, |rig| rig.play_several().write("y")),
    ("bests", Language::about_bests, |rig| rig.play_several().write("y\t")),
    ("trends", Language::win_rate, |rig| rig.play_several().play_several().lose().write("y\t\t")),
    ("losses", Language::opening_gambles, |rig| rig.play_several().play_several().write("y\t\t\t")),
    ("records", Language::about_records, |rig| {
        rig.import_wins("A", 6, None).claim("A").write("y\t\t\t\t")
    }),
    ("by-3bv", Language::about_bests_by_three_bv, |rig| {
        rig.import_wins("A", 3, None).claim("A").write("y\t\t\t\t\t")
    }),
    ("none-of-mine", Language::no_game_of_mine, |rig| rig.import_wins("A", 1, None).write("y\t")),
    ("removed", Language::about_removed_games, |rig| {
        rig.lose().write("y").press(&[Key::Delete]).write("x")
    }),
    ("manage-menu", Language::undo_removal, |rig| rig.write("y").press(&[F10, Right, Right])),
    ("folders", Language::no_replay_folders, |rig| {
        rig.write("y").press(&[F10, Right, Right, Up, Enter])
    }),
    ("players", Language::about_players, |rig| {
        rig.import_wins(&"Ada ".repeat(20), 1, None).import_wins("", 1, None).write("ynm")
    }),
    ("players-help", Language::players_help, |rig| rig.write("yn").press(&[F1])),
    ("time", Language::whole_game, |rig| rig.report_against_rival()),
    ("time-course", Language::about_course, |rig| rig.report_against_rival().write("\t")),
    ("time-menu", Language::change_yardstick, |rig| rig.press(&[Key::Function(5), F10, Right])),
    ("time-help", Language::time_report_help, |rig| rig.press(&[Key::Function(5), F1])),
    ("heat", Language::race_button, |rig| rig.review_stalling_win().write("i")),
    ("slow-click", Language::heat_map_button, |rig| rig.review_stalling_win().write("ij")),
    ("heat-help", Language::time_legend, |rig| {
        rig.review_stalling_win().press(&[F1, Right, Right])
    }),
    ("race", Language::race_begins, |rig| rig.review_stalling_win().write("o")),
    ("no-sprints", Language::no_sprints, |rig| rig.press(&[Key::Function(6)])),
    ("sprint", Language::sprint_is_ready, |rig| {
        rig.with_stalling_wins().press(&[Key::Function(6)])
    }),
    ("sprint-cleared", Language::again_button, |rig| {
        rig.with_stalling_wins().press(&[Key::Function(6)]).clear_sprint_after(900)
    }),
    ("sprint-explained", Language::proof_step_button, |rig| {
        rig.with_stalling_wins().press(&[Key::Function(6)]).write("\nhh")
    }),
    ("sprint-help", Language::speed_drills_help, |rig| rig.press(&[Key::Function(6), F1])),
    ("history-menu", Language::reverse_order, |rig| rig.write("ywfi").press(&[F10, Right])),
    ("history-help", Language::history_help, |rig| rig.write("ylllllwwffii").press(&[F1])),
    ("open", Language::import_folder, |rig| rig.press(&[Ctrl('o')])),
    ("open-refused", Language::import_folder, |rig| rig.open_file("Cargo.toml".as_ref())),
    ("why", Language::choose_a_tile, |rig| rig.paste("4x2x2\n11HH\nHHHH").write("e")),
    (
        "why-example",
        |language| language.slide_could_be(true),
        |rig| {
            rig.paste("5x4x5\n01HHH\n02HHH\n13HHH\nHHHHH").press(&[Right, Right, Down]).write("e")
        },
    ),
    ("analysis-size", Language::size_and_total, |rig| rig.write("bs")),
    ("analysis-help", Language::analysis_help, |rig| rig.write("b").press(&[F1])),
    ("analysis-guesses", Language::guess_safe_next, |rig| {
        rig.paste("2x6x1\nHH\n11\n00\n00\n00\n00")
    }),
    ("analysis-picture", Language::your_picture, |rig| {
        rig.paste_picture(pictures::screenshot(&pictures::half_played(), None).0)
    }),
    ("analysis-cut", Language::may_be_cut, |rig| rig.paste("4x2\n11HH\nHHHH").write("w")),
];

const FOUR: &[Scene] = &[
    ("title", Language::four_welcome, |rig| rig),
    ("two-players", Language::yellow, |rig| rig.write("2")),
    ("single-player", Language::computer_begins, |rig| rig.write("1 ")),
    ("playing", Language::move_menu, |rig| rig.write("1 \n44").wait(3000).write("3").wait(150)),
    ("rated", Language::column_wins, |rig| {
        rig.seat_two_players().write("44444433333355").wait(3000).write("h")
    }),
    ("review", Language::replay_menu, |rig| rig.seat_two_players().write("441vj")),
    ("review-help", Language::four_review_legend, |rig| {
        rig.seat_two_players().write("441v").press(&[F1])
    }),
    ("puzzle", Language::puzzles, |rig| rig.write("d1")),
    ("menu", |language| language.column(7), |rig| rig.seat_two_players().press(&[F10, Right])),
    ("help", Language::four_rules, |rig| rig.seat_two_players().press(&[F1])),
    ("keys", Language::rematch, |rig| rig.seat_two_players().press(&[F1, Right])),
    ("won", Language::game_over, |rig| rig.seat_two_players().write("12233434474").wait(3000)),
    ("drawn", Language::drawn, |rig| rig.seat_two_players().write(DRAWN_GAME).wait(9000)),
    ("dark", Language::move_menu, |rig| rig.run(DARK).seat_two_players().write("4453").wait(3000)),
    ("contrast", Language::game_over, |rig| {
        rig.run(CONTRAST).seat_two_players().write("1212121").wait(3000)
    }),
];

impl Rig {
    /// Up to three, but none that would end the game.
    fn follow_hints(&mut self) -> &mut Self {
        for moves in (1..=3).rev() {
            for _ in 0..moves {
                if self.game().outcome().is_none() {
                    self.write("h\n");
                }
            }
            if self.game().outcome().is_none() {
                break;
            }
            self.press(&[Escape, Key::Function(2)]);
        }
        self
    }

    /// A wrong one, and a right one if that leaves a mine to lose on.
    fn plant_flags(&mut self) -> &mut Self {
        if self.game().board().mines() > 1 {
            let mine = self.covered(true).unwrap();
            self.mark(mine.x(), mine.y());
        }
        let free = self.covered(false).unwrap();
        self.mark(free.x(), free.y())
    }

    fn win_several(&mut self) -> &mut Self {
        for (name, help) in [
            ("Ada", ""),
            ("Zoë", "h"),
            ("Wilhelmine von Wittgenstein-Waldeck", ""),
            ("郭蔚嘉", ""),
            ("김민수 Ёж", "h"),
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

/// A scene must show its words. It must also differ from all the others, which catches a last key
/// that did nothing.
fn exhibit(name: &str, launch: Launch, scenes: &[Scene]) {
    let mut faults = Vec::new();
    for language in Language::ALL {
        let mut earlier: Vec<(&str, Frame)> = Vec::new();
        for &(scene, words, set_up) in scenes {
            let mut rig = Rig::new(Launch { language: Some(language), ..launch.clone() });
            set_up(&mut rig).send(Event::Tick);
            let name = format!("{name}-{language:?}-{scene}");
            let picture = look_at(&rig, &name);
            if !without_spaces(&picture.text()).contains(&without_spaces(&words(language))) {
                faults.push(format!("{name} lacks {:?} in {:?}", words(language), picture.text()));
            }
            if let Some((twin, _)) = earlier.iter().find(|(_, other)| *other == picture) {
                faults.push(format!("{name} looks like {twin}"));
            }
            earlier.push((scene, picture));
        }
    }
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

pub(super) fn look_at(rig: &Rig, name: &str) -> Frame {
    let picture = rig.picture();
    let unknown: String =
        picture.text().chars().filter(|&letter| !render::has_glyph(letter)).collect();
    assert_eq!(unknown, "", "in {name}");
    let menus = rig.app.menus();
    let keys: BTreeSet<char> = menus.iter().map(Menu::key).collect();
    assert_eq!(keys.len(), menus.len(), "two menus of {name} have one key");
    if let Some(folder) = std::env::var_os("GALLERY") {
        std::fs::create_dir_all(&folder).unwrap();
        picture.write_png(
            File::create(std::path::Path::new(&folder).join(format!("{name}.png"))).unwrap(),
        );
    }
    picture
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

/// Steps of hints from real games, where counting is stuck. `EXPLANATIONS` is how many in each
/// language.
#[test]
fn explanations_drawn_at_random() {
    for language in Language::ALL {
        let mut rig = Rig::new(Launch { language: Some(language), ..Launch::default() });
        let mut dice = Dice::new(language as u64);
        for number in 0..number_from_environment("EXPLANATIONS", 18) {
            let pattern = Pattern::ALL[dice.below(9)];
            let position = deal(pattern, &mut dice, &Default::default()).unwrap().to_string();
            rig.paste(&if dice.below(4) == 0 { position.replace('F', "H") } else { position })
                .write(&"h".repeat(1 + dice.below(7)));
            look_at(&rig, &format!("step-{language:?}-{number:03}"));
        }
    }
}

#[test]
fn first_start() {
    exhibit("first", Launch::default(), &[("levels", Language::choose_level, |rig| rig)]);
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
        let mut sentences = BTreeSet::new();
        for _ in 0..10 {
            while rig.game().outcome().is_none() {
                let (x, y) = (dice.below(9) as u8, dice.below(30) as u8);
                match dice.below(20) {
                    0 => rig.open(x, y),
                    1 | 2 => rig.mark(x, y),
                    3 => {
                        for _ in 0..5 {
                            sentences.insert(rig.write("h").text());
                        }
                        &mut rig
                    }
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
