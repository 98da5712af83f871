//! Connect Four.

use super::*;
use crate::app::four::{button, hole};
use crate::four::Column;
use crate::render::Colour;

pub(super) const RED: Colour = Colour(0xE01818);
pub(super) const YELLOW: Colour = Colour(0xFFE000);
pub(super) const DRAWN_GAME: &str = "121212212121343434434343565656656565777777";

pub(super) fn in_german() -> Rig {
    Rig::new(Launch { shows_four: true, language: Some(Language::German), ..Launch::default() })
}

impl Rig {
    /// From the title screen: red against yellow.
    pub(super) fn seat_two_players(&mut self) -> &mut Self {
        self.write("2\n")
    }

    fn face_computer(&mut self, skill: &str) -> &mut Self {
        self.write("1").click_text(skill)
    }

    /// The colours of the discs in a column, from the bottom.
    pub(super) fn stack(&mut self, number: usize) -> Vec<Colour> {
        let column = Column::new(number - 1).unwrap();
        let colour = |row| self.pixels(hole(column, row).inset(6))[0];
        (0..6).map(colour).filter(|colour| [RED, YELLOW].contains(colour)).collect()
    }

    fn discs(&mut self) -> Vec<Colour> {
        (1..=7).flat_map(|number| self.stack(number)).collect()
    }
}

#[test]
fn start_works_at_once_and_the_colours_are_never_alike() {
    let mut rig = in_german();
    rig.says("4 gewinnt!").says("Einzelspieler").click_text("2 Spieler");
    rig.click_text("Rot").click_text("Los").says("Spieler 1 ist am Zug");
    assert_eq!(rig.write("44").wait(1000).stack(4), [YELLOW, RED]);
    assert_eq!(rig.app.title(), "Mehrspieler - Spiel");
}

#[test]
fn a_disc_is_dropped_by_its_button_its_column_or_a_key_and_falls_visibly() {
    let mut rig = in_german();
    let third = Column::new(2).unwrap();
    rig.seat_two_players();
    rig.click_at(Button::Left, rig.middle_of(button(third))).says("Spieler 2 ist am Zug");
    assert_eq!(rig.wait(30).stack(3), []);
    rig.click_at(Button::Left, rig.middle_of(hole(third, 4))).write("3\n");
    assert_eq!(rig.wait(2000).stack(3), [RED, YELLOW, RED, YELLOW]);
    assert_eq!(rig.app.next_tick(), None);
}

#[test]
fn wins_and_draws_are_announced_and_tallied_and_undo_takes_them_back() {
    let mut rig = in_german();
    rig.seat_two_players()
        .write("1212121")
        .wait(3000)
        .says("Partie beendet")
        .says("Spieler 1 gewinnt!");
    rig.says("Spieler 1: 1")
        .write("u")
        .says("Spieler 1: 0")
        .write("32")
        .wait(1000)
        .click_text("Revanche")
        .says("Spieler 2 ist am Zug");
    rig.write(DRAWN_GAME).wait(9000).says("Unentschieden!").says("Spieler 2: 1").says("Remis: 1");
    rig.write("t").says("Einzelspieler");
}

#[test]
fn fast_input_is_neither_lost_nor_played_for_the_computer() {
    let mut rig = in_german();
    rig.face_computer("Leicht").click_text("Los").is_engine_slow = true;
    rig.write("147").says("denkt nach").catch_up();
    assert_eq!(rig.app.title(), "Gegen Computer - Spiel");
    assert_eq!(rig.wait(5000).discs().len(), 6);
    for number in [1, 4, 7] {
        assert_eq!(rig.stack(number).iter().filter(|&&colour| colour == RED).count(), 1);
    }
}

#[test]
fn the_computer_can_begin_and_undo_returns_to_the_players_turn() {
    let mut rig = in_german();
    rig.face_computer("Leicht").click_text("Der Computer beginnt").click_text("Los");
    assert_eq!(rig.wait(1000).discs(), [YELLOW]);
    assert_eq!(rig.write("4uu").wait(1000).discs(), [YELLOW]);

    rig.is_engine_slow = true;
    let late = rig.write("4").think().unwrap();
    rig.write("u");
    late.into_iter().for_each(|answer| rig.send(answer));
    assert_eq!(rig.wait(1000).says("Spieler 1 ist am Zug").discs(), [YELLOW]);
}

#[test]
fn ratings_stay_on_and_say_how_soon() {
    let mut rig = in_german();
    rig.seat_two_players().write("55466554422442623").is_engine_slow = true;
    rig.write("h").says("?").catch_up();
    rig.lacks("?").says("Spalte 2 hält das Remis").write("7").says("Spalte 7").says("gewinnt in 1");
    rig.write("h").lacks("gewinnt in");
}

#[test]
fn a_game_outlives_a_kill_and_enters_the_history() {
    let mut rig = in_german();
    rig.seat_two_players().write("1212");
    let mut rig = rig.restarted_with(Launch { shows_four: true, ..Launch::default() });
    assert_eq!(rig.stack(1), [RED, RED]);
    rig.write("121").wait(2000).write("n45t");
    assert_eq!(rig.folder.history().unwrap().len(), 2);
    rig.restarted_with(Launch { shows_four: true, ..Launch::default() }).says("Single player");
}

#[test]
fn a_review_finds_the_mistake_and_play_goes_on_from_it() {
    let mut rig = in_german();
    rig.seat_two_players().write("441v").says("Verschenkte Siege und Remis: 1");
    rig.write("j").says("Zug 3: Spalte 1 macht aus dem Sieg eine Niederlage. Besser ist 4");
    assert_eq!(rig.write("t4").wait(1000).discs(), [RED, YELLOW, RED]);
}

#[test]
fn a_review_stops_at_a_threat_that_was_not_blocked() {
    let mut rig = in_german();
    rig.seat_two_players().write("14247474v").says("Übersehene Siege und Drohungen: 1");
    rig.write("jj").says("Zug 7: Spalte 7 übersieht eine Drohung: Du musstest Spalte 4 blockieren");
}

#[test]
fn a_missed_win_becomes_a_puzzle() {
    let mut rig = in_german();
    rig.seat_two_players().write("443375td").says("Sieg in 2").write("m");
    assert_eq!(rig.discs(), [RED, YELLOW, RED, YELLOW]);
    rig.write("7").says("Spalte 7 erzwingt keinen Sieg in 2").write("5").says("Sieg in 1");
    rig.write("26").says("Richtig: 0 von 1");
}

#[test]
fn switching_games_loses_neither() {
    let mut rig = on_field(&SMALL_FIELD);
    let mines = rig.open(0, 0).game().clone();
    rig.press(&[Key::Function(4)]).seat_two_players().write("44").press(&[Key::Function(4)]);
    assert_eq!(rig.says("Flags").game(), &mines);
    assert_eq!(rig.press(&[Key::Function(4)]).wait(1000).stack(4), [RED, YELLOW]);
}

#[test]
fn f4_is_named_for_where_it_leads_on_every_screen() {
    let ways = ["", "y", "y\n", "y\nb", "d"];
    for (shows_four, other_game) in [(false, "Connect Four F4"), (true, "Minesweeper F4")] {
        for keys in ways {
            let mut rig = on_board(Board::EASY);
            rig.lose();
            let mut rig = rig.restarted_with(Launch { shows_four, ..Launch::default() });
            rig.write(keys).press(&[Key::Function(10)]).says(other_game);
            assert_eq!(rig.press(&[Key::Function(4)]).shows_four(), !shows_four, "{keys:?}");
        }
    }
}

#[test]
fn a_review_plays_the_moves_one_by_one_and_stops_at_the_end() {
    let mut rig = in_german();
    assert_eq!(rig.seat_two_players().write("441v ").discs(), []);
    rig.wait(1500).says("Zug 3").write(" ").wait(5000).says("Zug 3");
    assert_eq!(rig.write(" ").wait(5000).discs().len(), 3);
    assert_eq!(rig.app.next_tick(), None);
}
