//! Efficiency: the hint that saves clicks, the review of clicks, and the practice.

use std::any::Any;

use super::*;
use crate::app::mines::FewerClicks;
use crate::mines::{Mark, Move, Outcome, Tile};

/// A click at the top left opens the two left columns. A flag and two chords do the rest.
const ONE_MINE: [&str; 3] = ["....", "..*.", "...."];

impl Rig {
    /// `false` if the click puzzle is over.
    fn play_best_click(&mut self) -> bool {
        let screen: &dyn Any = self.app.screen();
        let Some((click, tile)) = screen.downcast_ref::<FewerClicks>().unwrap().best_click() else {
            return false;
        };
        let button = if let Move::Mark(..) = click { Button::Right } else { Button::Left };
        self.click_at(button, self.middle_of(tile)).wait(400);
        true
    }

    pub(super) fn solve_click_puzzle(&mut self) -> &mut Self {
        while self.play_best_click() {
            self.text();
        }
        self
    }

    /// With an idle click, a flag that no chord uses, and a chord that is missed.
    pub(super) fn win_wastefully(&mut self) -> &mut Self {
        self.run(mines_command(&ONE_MINE)).open(0, 0).open(1, 1).mark(2, 1).open(2, 2).open(3, 1);
        self.open(2, 0).open(3, 0).open(3, 2)
    }
}

fn mines_command(rows: &[&str]) -> crate::app::mines::PlayCommand {
    crate::app::mines::PlayCommand::Given(Field::drawn(rows))
}

#[test]
fn the_hint_shows_a_chord_with_its_reason_and_enter_plays_it_click_by_click() {
    let mut rig = on_field(&["...", ".*.", "..."]);
    rig.open(0, 2).open(1, 2).open(2, 2).open(1, 0).write("z").says("fewest clicks");
    rig.write("h").says("Flag the red tile").says("2 clicks open 4 tiles").says("Why?");
    rig.write("\n").says("Click the number on blue. One chord opens 4 tiles.");
    assert_eq!(rig.tile(1, 1), Tile::Covered(Mark::Flag));
    assert_eq!(rig.write("\n").game().outcome(), Some(Outcome::Won));
}

#[test]
fn auto_play_follows_it_and_takes_the_fewest_clicks_where_all_is_known() {
    let mut rig = on_field(&ONE_MINE);
    rig.open(0, 0).write("za").wait(2000);
    assert_eq!(rig.game().outcome(), Some(Outcome::Won));
    rig.says("Efficiency 150%").write("vz").says("none plainly wasted");
    rig.restarted().says("Few clicks");
}

#[test]
fn the_review_keeps_what_could_be_seen_apart_from_hindsight() {
    let mut rig = on_board(Board::EASY);
    rig.win_wastefully().write("v").click_text("Clicks");
    rig.says("8 clicks. You could have saved 1 that did nothing, 1 on flags and 1 by chords.");
    rig.says("Following hints takes").says("With all mines known: 4.");
    rig.click_text("Where?").says("This chord opened nothing");
    rig.write("j").says("No chord used this flag");
    rig.write("j").says("You opened the 3 ✓ tiles one by one").click_text("Done").says("8 clicks");
}

#[test]
fn a_marked_tile_leads_to_its_finding_and_the_hints_line_can_be_watched() {
    let mut rig = on_board(Board::EASY);
    rig.win_wastefully().write("vz").open(2, 1).says("No chord used this flag");
    rig.write("z").click_text("Hint's line").says("how the hint clears your board").wait(9000);
    assert_eq!(rig.game().outcome(), Some(Outcome::Won));
}

#[test]
fn the_best_line_can_be_watched_and_leads_back_to_the_review() {
    let mut rig = on_board(Board::EASY);
    rig.win_wastefully().click_text("Review");
    rig.is_engine_slow = true;
    rig.write("x").says("Thinking").catch_up();
    rig.says("Click 0 of 4").wait(2100).says("Click 4 of 4");
    assert_eq!(rig.game().outcome(), Some(Outcome::Won));
    rig.press(&[Key::Escape]).says("8 clicks");
}

#[test]
fn the_lesson_leads_to_ever_longer_puzzles_and_is_remembered() {
    for language in Language::ALL {
        let mut rig = on_board(Board::EASY);
        rig.run(Setting::Language(language)).write("j");
        for _ in 0..6 {
            rig.solve_click_puzzle().click_text(&language.next());
        }
        rig.restarted().write("j").says(&language.clear_in(4));
    }
}

#[test]
fn a_longer_way_is_told_where_it_went_wrong_and_can_be_shown() {
    let mut rig = on_board(Board::EASY);
    rig.write("j").solve_click_puzzle().write("n").says("Clear this in 2 clicks");
    rig.write("\n").says("That is a mine").says("Clicks 0/2");
    rig.write("f").solve_click_puzzle().says("Out of clicks").says("with click 1");
    rig.says("Better: open the ✓ tile.").says("Clicks 2/2");
    rig.click_text("Show me").says("Left-click the ✓ tile").solve_click_puzzle().says("Right:");
}
