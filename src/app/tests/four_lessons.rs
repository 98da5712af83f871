//! Connect Four's lessons, by mouse alone.

use super::four::{RED, YELLOW, in_german};
use super::*;
use crate::app::four::{Lessons, button};
use crate::coach::four::lessons::Lesson;
use crate::four::Column;

impl Rig {
    fn lessons(&self) -> &Lessons {
        self.app.shown.find().unwrap()
    }

    fn drop_into(&mut self, column: Column) -> &mut Self {
        self.click_at(Button::Left, self.middle_of(button(column))).wait(2000)
    }

    fn drop_rightly(&mut self) -> &mut Self {
        self.drop_into(self.lessons().practice().answers()[0])
    }

    fn drop_wrongly(&mut self) -> &mut Self {
        let practice = self.lessons().practice();
        let is_open = |column| practice.game().landing_row(column).is_some();
        let wrong = Column::all().find(|&it| is_open(it) && !practice.answers().contains(&it));
        self.drop_into(wrong.unwrap())
    }

    /// The second half of a double threat.
    fn complete_four(&mut self) -> &mut Self {
        let position = self.lessons().practice().game().position();
        let wins = |&column: &Column| position.play(column).is_ok_and(|it| it.outcome().is_some());
        self.drop_into(Column::all().find(wins).unwrap())
    }

    fn page_through(&mut self, lesson: Lesson, next: &str) -> &mut Self {
        for _ in lesson.points() {
            self.click_text(next);
        }
        self
    }
}

fn at_title() -> Rig {
    Rig::new(Launch { shows_four: true, ..Launch::default() })
}

#[test]
fn the_lessons_lead_to_a_game_against_easy() {
    let mut rig = in_german();
    rig.click_text("Lektionen");
    for lesson in Lesson::ALL {
        rig.says(&format!("Lektion {} von 6", lesson.number())).page_through(lesson, "Weiter");
        rig.drop_wrongly().click_text("Nochmal").says("Zweiter Versuch");
        for _ in 0..3 {
            rig.drop_rightly();
            if lesson == Lesson::MakeDoubleThreat {
                rig.says("nur eine blockieren").complete_four();
            }
            rig.click_text("Weiter");
        }
        if lesson.next().is_some() {
            rig.click_text("Nächste Lektion");
        }
    }
    rig.says("Alles bestanden").says("Rätsel").click_text("Leichte Partie").says("Leicht");
    assert_eq!(rig.app.title(), "Gegen Computer - Spiel");
}

#[test]
fn only_a_passed_lesson_is_remembered() {
    let mut rig = at_title();
    rig.write("l").page_through(Lesson::Win, "Next");
    for _ in 0..2 {
        rig.drop_wrongly().says("yellow blocks").lacks("✓").click_text("Try again");
        rig.drop_wrongly().click_text("Show the answer").says("✓");
        // Copying the answer only brings the next position.
        rig.drop_rightly().says("Solved: 0 of 3");
    }
    rig.says("Not passed yet");
    let launch = || Launch { shows_four: true, ..Launch::default() };
    let mut rig = rig.restarted_with(launch());
    rig.write("l").says("Lesson 1 of 6").page_through(Lesson::Win, "Next");
    for _ in 0..3 {
        rig.drop_rightly().write("\n");
    }
    rig.says("Lesson passed");
    rig.restarted_with(launch()).write("l").says("Lesson 2 of 6");
}

#[test]
fn the_defender_of_a_puzzle_blocks_so_that_the_second_threat_is_seen() {
    let mut rig = at_title();
    rig.seat_two_players().write("443375tdm5").wait(2000);
    let ends = [rig.stack(2), rig.stack(6)];
    assert_eq!(ends.concat(), [YELLOW]);
    let other_end = if ends[0].is_empty() { 2 } else { 6 };
    assert_eq!(rig.write(&other_end.to_string()).wait(2000).stack(other_end), [RED]);
    rig.says("Solved!").click_text("Next").says("with 2 discs");
}
