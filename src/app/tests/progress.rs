//! The Progress page, with no data, one day's and five weeks'.

use super::gallery::look_at;
use super::*;
use crate::coach::path::Lesson;
use crate::coach::progress::Attempt;
use crate::solver::Pattern;

impl Rig {
    fn open_progress(&mut self) -> &mut Self {
        self.press(&[Key::Alt('l')]).click_text("Progress")
    }

    /// A `+` for each right answer and a `-` for each wrong one, to puzzles of this rating.
    fn answer_puzzles(&mut self, pattern: Pattern, rating: f64, answers: &'static str) {
        let today = self.app.context.today();
        self.app.context.learn(move |progress| {
            for answer in answers.chars() {
                let attempt = Attempt { is_right: answer == '+', millis: 6400 };
                progress.answer_puzzle(Some(pattern), Some(rating), attempt, today);
            }
            progress.finish_workout(today);
        });
        self.send(Event::Tick);
    }

    /// On a fresh board, each lost by opening a provable mine or else won.
    fn play_games(&mut self, blunders: usize, games: usize) {
        for game in 0..games {
            self.open(0, 0).wait(3000);
            if game < blunders {
                while self.game().outcome().is_none() {
                    let (_, mines) = crate::solver::counted(self.game().view());
                    let cell = mines.first().copied().or(self.covered(false)).unwrap();
                    self.open(cell.x(), cell.y());
                }
            } else {
                self.win();
            }
            self.press(&[Key::Escape, Key::Function(2)]);
        }
    }
}

fn newcomer() -> Rig {
    on_board(Board::EASY)
}

fn after_one_day() -> Rig {
    let mut rig = newcomer();
    rig.answer_puzzles(Pattern::Counting, 600.0, "+++++++-++++++++");
    rig.answer_puzzles(Pattern::Chain, 1700.0, "-");
    rig.play_games(0, 1);
    rig
}

/// Visits every part of the page in each language, since drawing asserts that the texts fit.
fn tour(rig: &mut Rig, name: &str) {
    for language in [Language::German, Language::English] {
        rig.run(Setting::Language(language));
        for part in 0..14 {
            look_at(rig, &format!("progress-{name}-{language:?}-{part:02}"));
            rig.press(&[Key::Down]);
        }
        look_at(rig.press(&[Key::Function(1)]), &format!("progress-{name}-{language:?}-help"));
        rig.press(&[Key::Escape]);
    }
}

#[test]
fn an_empty_page_says_how_to_fill_it() {
    let mut rig = newcomer();
    tour(rig.open_progress(), "empty");
    rig.says("Nothing to show yet").says("Your first puzzle").says("Play a few games");
}

#[test]
fn after_one_day_it_is_too_early_to_tell_but_the_weak_pattern_can_be_drilled() {
    let mut rig = after_one_day().restarted();
    tour(rig.open_progress(), "day");
    rig.says("too early to tell").says("Work on this next: chain").says("provisional");
    rig.says("0 of 1 game lost").says("streak: 1 day");
    rig.click_text("Workout streak: 1 day").says("The day's board: 0");
    rig.press(&[Key::Down, Key::Down]).says("Counting: 15 of 16 right lately. You need about 7 s.");
    rig.click_text("Avoidable losses").says("Each dot is a week").press(&[Key::Down]);
    rig.says("too early to tell");
    rig.click_text("Hole").lacks("Avoidable losses").says("Hole");
}

#[test]
fn five_weeks_of_fewer_blunders_are_an_improvement() {
    let mut rig = newcomer();
    for (week, blunders) in [7, 5, 5, 2, 1].into_iter().enumerate() {
        rig.sleep_for_days(4).play_games(blunders, 8);
        for day in 0..3 {
            let pattern = Pattern::ALL[week + day];
            let answers = if day == 2 { "+-+-" } else { "++++-+++" };
            rig.sleep_for_days(1).answer_puzzles(pattern, 700.0 + 180.0 * week as f64, answers);
        }
    }
    tour(rig.open_progress(), "weeks");
    rig.says("You are improving").says("4 weeks ago").says("streak: 3 days").lacks("provisional");
}

#[test]
fn from_the_second_day_it_tells_how_the_rating_has_moved_and_leads_to_the_lessons() {
    let mut rig = after_one_day();
    rig.sleep_for_days(1).answer_puzzles(Pattern::Counting, 600.0, "-----");
    tour(rig.open_progress(), "days");
    let rating = rig.app.context.progress().rating().unwrap();
    rig.says(&format!("to {rating}")).says("still finding your level");
    rig.click_text("Lessons: 0 of 22").says("Lesson 1 of 22");
}

#[test]
fn a_weak_player_is_sent_to_the_lessons_and_not_to_a_hard_board() {
    let mut rig = newcomer();
    rig.sleep_for_days(6).answer_puzzles(Pattern::Counting, 600.0, "+-+-+-+-+-+-+-+-+-+-+-");
    rig.write("1").says("Your next lesson: The first click");
    rig.app.context.learn(|progress| progress.lessons_done.extend(Lesson::ALL));
    rig.write("1").says("All done for today");
    // From Sunday's board to Monday's.
    rig.sleep_for_days(1).answer_puzzles(Pattern::Counting, 600.0, "-");
    rig.write("1").says("Next: today's board");
}
