//! Switching the language, and the help.

use super::*;
use crate::app::message::Message;
use crate::store::{Setting, Trouble};

const F1: Key = Key::Function(1);

fn in_language(language: Language) -> Rig {
    let start = Start::Board(Board::EASY);
    Rig::new(Launch { start, language: Some(language), ..Launch::default() })
}

#[test]
fn what_is_on_show_at_a_switch_reads_as_if_it_had_been_opened_after() {
    let scenes: [fn(&mut Rig); 9] = [
        |rig| _ = rig.press(&[F1]),
        |rig| _ = rig.press(&[F1, Key::Right, Key::Right, Key::PageDown]),
        |rig| _ = rig.run(Command::dialog(|_| Message::about())),
        |rig| _ = rig.run(Message::of_export(Ok("board.mbf".into()))),
        |rig| _ = rig.run(Message::of_export(Err(Trouble::NoFolder))),
        |rig| _ = rig.run(Message::of_unsaved_time(Trouble::NoFolder)),
        |rig| rig.send(Event::Trouble(Trouble::NoFolder)),
        |rig| _ = rig.press(&[Key::Ctrl('v')]),
        |rig| _ = rig.press(&[Key::Ctrl('o')]).write("no such file\n"),
    ];
    for (index, set_up) in scenes.into_iter().enumerate() {
        let mut switched = in_language(Language::English);
        set_up(&mut switched);
        switched.run(Setting::Language(Language::German));
        let mut german = in_language(Language::German);
        set_up(&mut german);
        assert_eq!(switched.text(), german.text(), "scene {index}");
    }
}

#[test]
fn the_choice_of_language_stays_open_and_takes_effect_at_once() {
    let mut rig = in_language(Language::English);
    rig.click_text("Options").click_text("Colours and language…").click_text("Deutsch");
    rig.says("Farben und Sprache").click_text("Dunkel").click_text("Schließen");
    assert_eq!(rig.app.context.settings().theme, crate::render::Theme::Dark);
    rig.press(&[F1]).says("Deck alle Felder auf");
}

#[test]
fn the_keys_are_one_tab_whose_pages_turn_by_button_key_and_wheel() {
    let mut rig = in_language(Language::English);
    rig.press(&[F1]).click_text("Keys").says("Page 1 of").says("Game New F2");
    rig.click_text("→").says("Page 2 of").says("Coach Hint H");
    rig.press(&[Key::PageUp, Key::PageUp]).says("Other keys").says("F10");
    let middle = rig.picture().place_of("Other keys").unwrap();
    for _ in 0..9 {
        rig.gesture(Gesture::Wheel(0, -1), middle);
    }
    rig.says("Page 1 of");
}

#[test]
fn a_name_in_any_script_is_typed_or_pasted_and_shown_in_any_language() {
    let mut rig = in_language(Language::English);
    rig.win().write("Ёж ").paste("\u{feff} 张三\tさくら똠 \r\nsecond line").write("!\n");
    super::gallery::look_at(rig.says("Ёж 张三 さくら똠!"), "names");
    assert_eq!(
        rig.closed_and_restarted().app.context.settings().name.as_deref(),
        Some("Ёж 张三 さくら똠!")
    );
}

#[test]
fn a_paste_finds_the_field_and_stops_at_its_limit() {
    let mut rig = in_language(Language::English);
    rig.press(&[Key::Ctrl('o'), Key::Tab]).paste("no such file").write("\n").says("no such file:");
    rig.press(&[Key::Escape]).win().paste(&"名".repeat(100_000)).write("\n");
    assert_eq!(rig.app.context.settings().name, Some("名".repeat(40)));
}
