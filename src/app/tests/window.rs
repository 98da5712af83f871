//! Sizes, menus and keys: what both games share.

use std::any::Any;
use std::collections::HashSet;

use super::*;
use crate::render::Point;
use crate::ui::Keystroke;

fn on_monitor(board: Board, width: i32, height: i32, dpi: i32) -> Rig {
    let surroundings =
        Surroundings { monitor: Monitor::new(Size::new(width, height), dpi), ..rig::DESKTOP };
    let launch = Launch { start: Start::Board(board), ..Launch::default() };
    Rig::start(launch, surroundings, Default::default())
}

#[test]
fn the_first_window_suits_the_screen() {
    for (width, height, dpi) in
        [(1366, 768, 96), (1920, 1080, 96), (2560, 1440, 120), (3840, 2160, 192)]
    {
        for board in [Board::EASY, Board::MEDIUM, Board::HARD, board(30, 30, 99)] {
            let size = on_monitor(board, width, height, dpi).app.size();
            assert!(
                size.fits(Size::new(width, height - 50)),
                "{board} is {size:?} on {height} rows"
            );
            assert!(size.height > height / 2, "{board} is {size:?} on {height} rows");
        }
    }
}

#[test]
fn text_is_never_tiny_beside_the_tiles_and_follows_a_new_monitor() {
    let mut rig = on_monitor(Board::EASY, 1366, 768, 96);
    let scales = |rig: &Rig| (rig.app.layout().stage.scale, rig.app.layout().chrome.scale);
    assert_eq!(scales(&rig), (2, 2));
    rig.send(Event::Monitor(Monitor::new(Size::new(3840, 2160), 192)));
    assert_eq!(scales(&rig), (6, 4));
}

#[test]
fn zoom_is_remembered_and_stops_at_the_edge_of_the_screen() {
    let mut rig = on_board(Board::EASY);
    let scale = |rig: &Rig| rig.app.layout().stage.scale;
    assert_eq!(scale(rig.write("+++++")), 4);
    assert_eq!(scale(rig.write("-----+")), 2);
    assert_eq!(scale(&rig.closed_and_restarted()), 2);
}

#[test]
fn clicks_land_on_their_tiles_in_a_window_of_any_size() {
    for size in [Size::new(1900, 500), Size::new(301, 1013), Size::new(1, 1)] {
        let mut rig = on_field(&SMALL_FIELD);
        rig.send(Event::Resized(size));
        assert_eq!(rig.win().says("You won!").picture().size(), size);
    }
}

#[test]
fn a_moving_pointer_draws_nothing() {
    let mut rig = on_field(&SMALL_FIELD);
    rig.app.take_redraw();
    rig.gesture(Gesture::Move, rig.tile_at(1, 1)).gesture(Gesture::Move, Point::new(5, 5));
    assert!(!rig.app.take_redraw());
}

#[test]
fn the_menus_work_without_a_mouse() {
    let mut rig = on_board(Board::EASY);
    rig.press(&[Key::Alt('o'), Key::Up, Key::Enter]).says("Deutsch");
    rig.press(&[Key::Down, Key::Right]).says("Optionen").press(&[Key::Escape]);
    rig.press(&[Key::Function(10), Key::Left, Key::Enter]).says("Regeln und Tasten");
    rig.press(&[Key::Escape, Key::Escape]).lacks("Regeln und Tasten");
    rig.closed_and_restarted().says("Fahnen 0/10");
}

#[test]
fn no_key_has_two_meanings_and_the_help_names_every_one() {
    let ways: [fn(&mut Rig); 10] = [
        |_| {},
        |rig| _ = rig.lose().write("v"),
        |rig| _ = rig.write("b"),
        |rig| _ = rig.write("l"),
        |rig| _ = rig.write("d"),
        |rig| _ = rig.write("y"),
        |rig| _ = rig.press(&[Key::Function(4)]),
        |rig| _ = rig.press(&[Key::Function(4)]).seat_two_players(),
        |rig| _ = rig.press(&[Key::Function(4)]).seat_two_players().write("441v"),
        |rig| _ = rig.press(&[Key::Function(4)]).write("d"),
    ];
    let mut screens = HashSet::new();
    for (index, way) in ways.into_iter().enumerate() {
        let mut rig = on_board(Board::EASY);
        way(&mut rig);
        let screen = (rig.app.screen() as &dyn Any).type_id();
        assert!(screens.insert(screen), "way {index} leads to no new screen");
        let menus = rig.app.menus();
        rig.press(&[Key::Function(1)]).click_text("Keys");
        let help: String = (0..6).map(|_| rig.press(&[Key::PageDown]).text()).collect();
        for item in menus.iter().flat_map(Menu::items).filter(|item| !item.keys.is_empty()) {
            assert!(
                help.contains(&format!("{} {}", item.label, item.keys[0].name(Language::English))),
                "{}",
                item.label
            );
            for &key in item.keys {
                let taker = Menu::shortcut(rig.app.menus(), key.into()).unwrap();
                assert_eq!(taker.label, item.label, "both have {key:?}");
            }
        }
    }
}

#[test]
fn only_cursor_step_and_text_keys_repeat() {
    let hold = |rig: &mut Rig, key: Key| {
        rig.press(&[key]);
        (0..3).for_each(|_| rig.send(Event::Key(Keystroke { is_repeat: true, ..key.into() })));
    };
    let mut rig = on_board(Board::EASY);
    hold(rig.open(0, 0), Key::Char('p'));
    hold(rig.says("Paused").write("p"), Key::Right);
    hold(&mut rig, Key::Enter);
    assert!(!rig.game().view().is_covered(Cell::new(4, 0)) || rig.game().outcome().is_some());

    hold(rig.write("n").win(), Key::Char('a'));
    rig.send(Event::Key(Keystroke { is_repeat: true, ..Key::Enter.into() }));
    rig.says("your name?").says("aaaa");
}

#[test]
fn the_digit_row_works_on_a_french_keyboard() {
    let mut rig = on_board(Board::EASY);
    rig.send(Event::Key(Keystroke {
        key: Key::Char('é'),
        stands_for: Some('2'),
        is_repeat: false,
    }));
    let medium = rig.app.size();
    rig.send(Event::Key(Keystroke {
        key: Key::Char('-'),
        stands_for: Some('6'),
        is_repeat: false,
    }));
    assert_eq!(rig.game().board(), Board::MEDIUM);
    assert!(rig.app.size().width < medium.width);
}

#[test]
fn a_loss_offers_a_review_and_another_try_in_a_window_of_the_same_size() {
    let mut rig = on_board(Board::MEDIUM);
    let size = rig.lacks("Review").lacks("Try again").app.size();
    assert_eq!(rig.lose().app.size(), size);
    let field = rig.game().field().clone();
    rig.click_text("Review").says("Replay").press(&[Key::Escape]);
    rig.click_text("Try again").lacks("Try again");
    assert_eq!((rig.game().field(), rig.game().outcome()), (&field, None));
}

#[test]
fn a_click_that_closes_a_dialog_or_is_interrupted_works_no_button() {
    let mut rig = on_board(Board::HARD);
    let button = rig.lose().picture().place_of("Try again").unwrap();
    rig.write("s").click_at(Button::Left, button).wait(400).says("Try again");
    rig.gesture(Gesture::Press(Button::Left), button).send(Event::FocusLost);
    rig.gesture(Gesture::Release(Button::Left), button).says("Try again");
}

/// Drawing asserts that each text fits its box. This game has every badge.
#[test]
fn the_buttons_leave_the_count_of_flags_in_sight_at_every_level_scale_and_language() {
    for board in [Board::EASY, Board::MEDIUM, Board::HARD, board(9, 30, 55)] {
        let mut rig = on_board(board);
        rig.write("gh\nh").lose();
        for language in Language::ALL {
            for zoom in 1..=4 {
                rig.run(Setting::Language(language)).run(Setting::Zoom(Some(zoom)));
                let picture = rig.picture();
                assert!(picture.place_of(&language.flags(0, board.mines())).is_some());
                assert!(picture.place_of(&language.try_again_button()).is_some());
            }
        }
    }
}

#[test]
fn on_a_small_laptop_tiles_and_text_stay_doubled_and_the_status_moves_aside() {
    let mut rig = on_monitor(Board::HARD, 1366, 768, 96);
    for key in [Key::Char('2'), Key::Function(4), Key::Function(4), Key::Char('3')] {
        let layout = rig.press(&[key]).app.layout();
        assert_eq!((layout.stage.scale, layout.chrome.scale), (2, 2), "after {key:?}");
        assert!(rig.app.size().fits(Size::new(1366, 712)) && layout.message.x > 200);
    }
    rig.lose().click_text("Review").click_text("Replay").says("Step back");
}

#[test]
fn a_level_chosen_while_maximised_gets_its_size_at_the_restore() {
    let maximised = Size::new(1920, 1040);
    let hard = on_board(Board::HARD).app.size();
    let mut rig = on_board(Board::EASY);
    let easy = rig.app.size();
    rig.send(Event::Resized(maximised));
    rig.write("3").app.take_resize();
    rig.send(Event::Resized(maximised));
    rig.send(Event::Resized(easy));
    assert_eq!(rig.app.take_resize(), Some(hard));

    let by_hand = Size::new(900, 700);
    rig.send(Event::Resized(by_hand));
    assert_eq!((rig.app.take_resize(), rig.app.size()), (None, by_hand));
}
