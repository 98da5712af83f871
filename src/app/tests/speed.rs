//! The time report, the review of speed, the speed drills and the race.

use super::*;
use crate::app::mines::Sprints;
use crate::coach::speed::{Part, scripted};
use crate::dice::Dice;
use crate::document::Document;
use crate::mines::{Move, Recording};
use crate::render::Colour;
use crate::store::{GameToImport, MinesGame, Name, PastGame, Player, Source};

const F5: Key = Key::Function(5);
const F6: Key = Key::Function(6);

fn past(recording: Recording) -> PastGame {
    PastGame::Mines(MinesGame { recording, source: Source::Imported })
}

/// The same game, in which every tenth click has taken two seconds longer.
fn with_stalls(recording: &Recording) -> Recording {
    let moves =
        (0..).zip(recording.moves()).map(|(index, it)| (it.millis + index / 10 * 2000, it.played));
    Recording::of_moves(recording.field().clone(), moves).unwrap()
}

impl Rig {
    /// Scripted wins on Medium, a day apart. None of them has been graded.
    pub(super) fn import_wins(&mut self, name: &str, count: i64, habit: Option<Part>) -> &mut Self {
        self.import_changed_wins(name, count, habit, Recording::clone)
    }

    fn import_changed_wins(
        &mut self,
        name: &str,
        count: i64,
        habit: Option<Part>,
        change: fn(&Recording) -> Recording,
    ) -> &mut Self {
        let mut dice = Dice::new(crc32fast::hash(name.as_bytes()).into());
        let mut games = Vec::new();
        for day in 0..count {
            let mut recording = change(&scripted::win(Board::MEDIUM, habit, &mut dice).recording);
            recording.metadata.player = name.into();
            games.push(GameToImport::new(past(recording), 1_700_000_000 + 86_400 * day));
        }
        self.folder.import(&games).unwrap();
        self
    }

    pub(super) fn claim(&mut self, name: &str) -> &mut Self {
        self.folder.assign(&[Name::of(name)], Some(&Player::Me)).unwrap();
        self
    }

    pub(super) fn with_stalling_wins(&mut self) -> &mut Self {
        self.import_changed_wins("Ada", 4, None, with_stalls).claim("Ada")
    }

    /// My wins, with slow short moves, against those of a player without that habit.
    pub(super) fn report_against_rival(&mut self) -> &mut Self {
        self.import_wins("Ada", 6, Some(Part::Moves)).claim("Ada").import_wins("Bo", 6, None);
        self.press(&[F5]).write("aa")
    }

    /// Starts the clock, waits, and opens the tiles.
    pub(super) fn clear_sprint_after(&mut self, millis: Millis) -> &mut Self {
        let goal = |rig: &Self| Some(rig.middle_of(rig.app.shown.find::<Sprints>()?.next_goal()?));
        let start = goal(self).unwrap();
        self.wait(600).click_at(Button::Left, start).wait(millis);
        while let Some(place) = goal(self) {
            self.click_at(Button::Left, place);
        }
        self
    }

    pub(super) fn review_stalling_win(&mut self) -> &mut Self {
        let recording =
            with_stalls(&scripted::win(Board::MEDIUM, None, &mut Dice::new(4)).recording);
        self.run(Document::Replay(past(recording)))
    }
}

#[test]
fn the_report_names_the_habit_and_opens_an_example_of_it() {
    let mut rig = on_board(Board::EASY);
    rig.report_against_rival().says("vs. Bo").says("1. Short moves:").says("Each takes you 0.6");
    let row = rig.picture().place_of("Long jumps").unwrap();
    rig.gesture(Gesture::Move, row).says("more than 4 tiles");
    rig.click_text("▶ 0.8\u{a0}s").says("s before a move").click_text("Map").says("The redder");
    rig.press(&[Key::Escape]).write("\t").says("over time");
}

#[test]
fn the_faster_wins_of_several_players_make_one_yardstick() {
    let mut rig = on_board(Board::EASY);
    rig.import_wins("Ada", 6, Some(Part::Moves)).claim("Ada").import_wins("Bo", 3, None);
    rig.import_changed_wins("Slow", 4, Some(Part::Moves), with_stalls);
    rig.press(&[F5]).write("aa").says("this has 6 and 3").press(&[Key::Escape]);
    rig.import_wins("Cy", 3, None).press(&[F5]).write("aa");
    rig.says("6 faster wins").says("1. Short moves:");
}

#[test]
fn a_chart_ends_with_its_last_game_and_not_with_practice() {
    let mut rig = on_board(Board::EASY);
    rig.import_wins("Ada", 6, None).claim("Ada").write("hh").write("a").wait(60_000);
    rig.press(&[Key::Function(2)]).write("y").says("Games: 7").write("\t\t").says("to 2023-11-19");
}

#[test]
fn too_few_games_get_no_advice_and_the_way_on() {
    let mut rig = on_board(Board::EASY);
    rig.press(&[F5]).says("Too few games").says("this has 0").press(&[Key::Escape]);
    rig.import_wins("Ada", 9, Some(Part::Near))
        .press(&[F5])
        .says("Everyone")
        .says("this has 9")
        .lacks("to save");
    rig.press(&[Key::Escape])
        .win()
        .write("\n\n")
        .press(&[F5])
        .says("this has 1")
        .says("count once they are yours");
}

#[test]
fn old_games_are_timed_in_the_background_and_only_once() {
    let mut rig = on_board(Board::EASY);
    rig.import_wins("Ada", 12, None).is_engine_slow = true;
    rig.press(&[F5]).says("12 to go").lacks("Too few").catch_up();
    rig.says("Wins: 12").lacks("to go");

    let mut rig = rig.closed_and_restarted();
    rig.disk
        .names()
        .iter()
        .filter(|name| name.starts_with("replays/"))
        .for_each(|name| rig.disk.put(name, b""));
    rig.is_engine_slow = true;
    rig.press(&[F5]).says("Wins: 12").lacks("to go");
}

#[test]
fn a_pause_is_explained_by_the_move_that_ended_it() {
    let mut rig = on_field(&["....", "....", "*.*.", "....", "...*"]);
    rig.open(0, 0)
        .wait(5000)
        .mark(2, 2)
        .wait(100)
        .open(3, 2)
        .wait(100)
        .open(1, 2)
        .wait(100)
        .open(0, 2);
    rig.write("vk").says("Move 2: 5.0 s to see this move").lacks("counting");
}

#[test]
fn a_jump_back_says_when_the_tile_was_left_behind() {
    let mut rig = on_field(&["...*......*...", "...*......*...", "..*.......*..."]);
    rig.open(0, 0).wait(100).open(13, 0).wait(4000).open(3, 2).wait(100).open(3, 0);
    rig.write("vk").says("4.0 s for a jump of 10 tiles").says("when you left here, at move 1.");
}

#[test]
fn the_heat_map_is_hottest_where_the_time_went_and_leads_there() {
    let mut rig = on_board(Board::EASY);
    rig.review_stalling_win();
    let plain = rig.picture();
    let slow = rig.write("ij").says("Move 11: 2.").game().clone();
    let recording = scripted::win(Board::MEDIUM, None, &mut Dice::new(4)).recording;
    let cell = recording.moves()[10].played.cell();
    let floor = rig.board_layout().tile(cell).inset(1);
    let at = rig.press(&[Key::End]).app.layout().stage.to_window(floor).corner();
    assert_ne!(rig.picture().colour(at), plain.colour(at));
    assert_eq!(rig.open(cell.x(), cell.y()).game(), &slow);
}

#[test]
fn a_needless_guess_says_what_it_risked_and_saved() {
    let mut rig = on_field(&["...*......", "..*.......", ".........*"]);
    rig.open(0, 0)
        .wait(200)
        .mark(2, 1)
        .wait(200)
        .open(1, 0)
        .wait(200)
        .open(2, 2)
        .wait(200)
        .open(3, 2);
    rig.wait(30_000)
        .open(9, 2)
        .write("vj")
        .says("Needless guess")
        .says("It saved about 1.2 s")
        .says("such a risk costs");
}

#[test]
fn a_sprint_that_is_beaten_at_the_first_try_is_done_with() {
    let mut rig = on_board(Board::EASY);
    rig.press(&[F6]).says("nothing to drill").press(&[Key::Escape]);
    let heading = |rig: &Rig| rig.text().split("Beat your").nth(1).unwrap()[..6].to_owned();
    let first = heading(rig.with_stalling_wins().press(&[F6]));
    rig.clear_sprint_after(20_000).says("20.0 s, against").write("h").says("s before a move");
    rig.write("t").clear_sprint_after(500).says("no stall at all!");
    rig.write("t").clear_sprint_after(2500).says("2.5 s, faster than");

    let mut rig = rig.closed_and_restarted();
    assert_eq!(heading(rig.press(&[F6])), first);
    rig.clear_sprint_after(500).press(&[Key::Escape, F6]);
    assert_ne!(heading(&rig), first);
}

#[test]
fn sprints_end_the_workout_but_not_those_of_another_player() {
    for is_mine in [true, false] {
        let mut rig = on_board(Board::EASY);
        rig.import_changed_wins("Ada", 4, None, with_stalls);
        if is_mine {
            rig.claim("Ada");
        }
        rig.write("d");
        for _ in 0..10 {
            rig.answer_rightly().write("n");
        }
        if is_mine {
            for millis in [500, 20_000, 500] {
                rig.clear_sprint_after(millis).write("n");
            }
        }
        assert_eq!(
            rig.says("Days in a row").text().contains("Faster than in the game 2 of 3"),
            is_mine
        );
    }
}

#[test]
fn a_race_starts_on_the_ghosts_tile_gives_splits_and_is_practice() {
    let ghost = scripted::win(Board::EASY, Some(Part::Near), &mut Dice::new(2)).recording;
    let mut rig = on_board(Board::EASY);
    rig.run(Document::Replay(past(ghost.clone()))).write("o").says("to start the race");
    assert!(!rig.open(0, 0).game().has_begun());

    let has_ghost = |rig: &Rig| rig.picture().pixels().contains(&Colour(0xFF60E0).0);
    for (pace, result) in [(50, "You win the race by"), (2000, "Cleared, ")] {
        for timed in ghost.moves() {
            let Move::Open(cell) = timed.played else { unreachable!() };
            rig.wait(pace).open(cell.x(), cell.y());
            assert!(timed.millis > 0 || has_ghost(&rig));
            assert!(rig.game().outcome().is_some() || rig.text().contains("of the board done"));
        }
        rig.says(result).says("100%: ").lacks("New best time").write("t");
    }
    rig.write("r").says("No times yet");
}
