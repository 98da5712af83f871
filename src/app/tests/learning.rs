//! The path, the puzzles and the workout, taken by mouse alone.

use super::gallery::look_at;
use super::*;
use crate::app::mines::exercise_on;
use crate::coach::exercise::{Ask, Exercise};
use crate::coach::path::Lesson;
use crate::coach::progress::Progress;

impl Rig {
    fn exercise(&self) -> Exercise {
        exercise_on(self.app.screen()).unwrap().0.clone()
    }

    fn click_on(&mut self, button: Button, cell: Cell) -> &mut Self {
        let tile = exercise_on(self.app.screen()).unwrap().1(cell);
        self.click_at(button, self.middle_of(tile))
    }

    /// Clicks the last button under the message, if it can be. Says whether it could.
    fn click_forward(&mut self) -> bool {
        let button = self.app.screen().next_steps(&self.app.context).pop().unwrap();
        if button.is_enabled {
            self.click_text(&button.label);
        }
        button.is_enabled
    }

    pub(super) fn answer_rightly(&mut self) -> &mut Self {
        let exercise = self.exercise();
        let flags = matches!(exercise.ask(), Ask::Mine | Ask::WrongFlag);
        match exercise.solution().map(|proof| proof.cell).or(exercise.answers().pop()) {
            Some(cell) => self.click_on(if flags { Button::Right } else { Button::Left }, cell),
            None => self.click_text(&self.app.context.language().none_is_safe_button()),
        }
        .wait(400)
    }

    /// Opens a tile that is not proven, or else one that is a mine.
    pub(super) fn answer_wrongly(&mut self) -> &mut Self {
        let exercise = self.exercise();
        let game = exercise.game();
        let odds = exercise.odds();
        let is_wrong = |&cell: &Cell| {
            let is_answer = exercise.answers().contains(&cell);
            game.can_open(cell) && exercise.is_in_spot(cell) && !odds.is_safe(cell) && !is_answer
        };
        let cell = game.board().cells().filter(is_wrong).min_by_key(|&cell| odds.is_mine(cell));
        self.click_on(Button::Left, cell.unwrap()).wait(400)
    }

    fn at_lesson(lesson: Lesson) -> Self {
        let mut rig = on_board(Board::EASY);
        rig.app.context.learn(move |progress| {
            progress.lessons_done.extend(Lesson::ALL.into_iter().filter(|&other| other < lesson));
        });
        rig.write("l");
        rig
    }

    /// Past the example, to the first position to be solved alone.
    fn skip_example(&mut self) -> &mut Self {
        while self.click_forward() {}
        self.answer_rightly().click_forward();
        self
    }

    /// Answers until the summary. `is_wrong` picks the tasks that are missed at first.
    fn work_out(&mut self, is_wrong: impl Fn(usize) -> bool) -> &mut Self {
        let mut task = 0;
        while exercise_on(self.app.screen()).is_some() {
            task += 1;
            self.says(&format!("{task} of "));
            if is_wrong(task) {
                self.click_text("Show me");
                while self.text().contains(&format!("{task} of "))
                    && !self.text().contains("at once")
                {
                    self.click_forward();
                }
            } else {
                self.answer_rightly().says("Right!").click_forward();
            }
        }
        self
    }

    fn progress(&mut self) -> Progress {
        self.folder.load().unwrap()
    }
}

/// Every slide is drawn on the way, which checks that it fits.
fn take_the_path(language: Language) {
    // The smallest window is the tightest, and the quickest to draw. The gallery shows the usual one.
    let scale = if std::env::var_os("GALLERY").is_some() { None } else { Some(1) };
    let mut rig = Rig::new(Launch { language: Some(language), scale, ..Launch::default() });
    rig.click_text(&language.learn_to_play());
    let mut step = 0;
    while exercise_on(rig.app.screen()).is_some() {
        let is_midway = rig.exercise().ask() == Ask::WholeBoard && step % 8 != 0;
        if !is_midway {
            look_at(&rig, &format!("path-{language:?}-{step:03}"));
        }
        if !rig.click_forward() {
            rig.answer_rightly();
        }
        step += 1;
        assert!(step < 1000, "stuck at {:?}", rig.text());
    }
    look_at(&rig, &format!("path-{language:?}-end"));
    rig.click_forward();
    assert_eq!(rig.progress().next_lesson(), None);
    assert!(rig.app.context.settings().no_guess && rig.game().board() == Board::EASY);
}

#[test]
fn a_newcomer_takes_the_whole_path_by_mouse_and_ends_in_real_play() {
    take_the_path(Language::English);
}

#[test]
fn the_whole_path_fits_in_german() {
    take_the_path(Language::German);
}

#[test]
fn the_path_goes_on_where_it_was_left_and_says_so() {
    let mut rig = Rig::new(Launch::default());
    rig.click_text("New here? Learn to play").says("Lesson 1 of 22").click_forward();
    rig.answer_rightly().says("Well done");
    let mut rig = rig.restarted();
    rig.lacks("Choose a level")
        .says("Your next lesson: Finding a mine")
        .click_text("Next lesson")
        .says("Lesson 2 of 22");
}

#[test]
fn a_wrong_answer_gets_a_second_try_and_then_a_new_position() {
    let mut rig = Rig::at_lesson(Lesson::OneOne);
    let first = rig.skip_example().exercise();
    rig.answer_wrongly().says("Not certain").lacks("The answer").lacks("Here is how");
    rig.answer_wrongly();
    // Copying the answer that is now shown passes nothing.
    while rig.exercise().position() == first.position() {
        rig.click_on(Button::Left, first.answers()[0]).wait(400);
    }
    rig.answer_rightly().says("One more").click_forward();
    assert!(!rig.progress().lessons_done.contains(&Lesson::OneOne));
    rig.answer_wrongly().answer_rightly().says("Lesson done");
    assert!(rig.progress().lessons_done.contains(&Lesson::OneOne));
}

#[test]
fn a_right_answer_opens_its_tile_and_can_be_asked_why() {
    let mut rig = Rig::at_lesson(Lesson::OneTwo);
    let cell = rig.skip_example().exercise().answers()[0];
    let solved = rig.click_on(Button::Left, cell).wait(400).picture();
    assert!(!rig.exercise().game().view().is_covered(cell));
    assert!(rig.click_text("Why?").picture() != solved);
}

#[test]
fn a_board_stops_wrong_clicks_and_too_many_cost_the_pass() {
    let mut rig = Rig::at_lesson(Lesson::PairsBoard);
    let before = rig.exercise().position();
    for _ in 0..4 {
        rig.answer_wrongly();
    }
    assert_eq!(rig.exercise().position(), before);
    while rig.exercise().game().outcome().is_none() {
        rig.answer_rightly();
    }
    rig.says("with 4 wrong clicks").click_forward();
    assert!(rig.exercise().game().outcome().is_none());
    assert!(!rig.says("Board: pairs").progress().lessons_done.contains(&Lesson::PairsBoard));
}

#[test]
fn only_the_first_answer_to_a_puzzle_is_rated_and_its_pattern_is_named_afterwards() {
    let mut rig = on_board(Board::EASY);
    let risen = rig.write("x").lacks("The pattern").answer_rightly().progress().rating().unwrap();
    rig.click_forward();
    let fallen = rig.answer_wrongly().progress().rating().unwrap();
    assert!(fallen < risen);
    assert_eq!(rig.answer_rightly().says("second try").progress().rating(), Some(fallen));
}

#[test]
fn a_loss_is_drilled_at_once_and_then_rests_until_tomorrow() {
    let mut rig = on_board(Board::HARD);
    let size = rig.write("x").app.size();
    rig.press(&[Key::Escape]).write("g").open(0, 0).wait(3000).lose();
    let recording = rig.folder.last_recording().unwrap().unwrap();
    rig.run(crate::app::mines::drill_last_loss(recording))
        .says("A spot that you got wrong")
        .says("1 of 5");
    assert_eq!(rig.app.size(), size);
    let today = rig.app.context.today();
    assert_eq!(rig.progress().cards_due(today), 1);
    let progress = rig.work_out(|_| false).says("5 of 5").progress();
    assert_eq!([today, today + 1].map(|day| progress.cards_due(day)), [0, 1]);
    assert_eq!(progress.rating(), None);
}

#[test]
fn each_of_five_days_offers_a_workout_that_ends_and_adds_to_the_streak() {
    let mut rig = Rig::at_lesson(Lesson::RealGame);
    rig.click_forward();
    for day in 1..=5 {
        rig = rig.restarted();
        rig.sleep_for_days(day).says("workout is waiting").click_text("Workout");
        rig.work_out(|task| task % 4 == 0).says("8 of 10").says(&format!("Days in a row {day}"));
        let buttons = rig.app.screen().next_steps(&rig.app.context);
        let next = &buttons.last().unwrap().label;
        assert!(next == "Today's board" || day >= 4 && next == "Puzzles", "{next}");
    }
}

#[test]
fn a_double_click_neither_skips_the_praise_nor_answers_the_next_puzzle() {
    let mut rig = on_board(Board::EASY);
    let exercise = rig.write("x3").exercise();
    let button = if exercise.ask() == Ask::Mine { Button::Right } else { Button::Left };
    let cell = exercise.answers()[0];
    rig.click_on(button, cell).wait(150).click_on(Button::Left, cell).says("Right!");
    for cell in exercise.game().board().cells().step_by(7) {
        let next = rig.wait(1000).click_on(Button::Left, cell).lacks("Right!").picture();
        assert!(rig.wait(150).click_on(Button::Left, cell).picture() == next);
        rig.wait(1000).write("3").answer_rightly();
    }
}

#[test]
fn a_drill_says_what_to_look_for_and_a_failed_one_leads_to_the_lesson() {
    let mut rig = on_board(Board::EASY);
    rig.write("x8").says("Drill: Chain").says("whose tiles two others share");
    rig.answer_rightly().says("A chain").click_text("Next puzzle");
    rig.click_text("Show me").says("(1/").says("Here is how");
    rig.write("8").work_out(|task| task < 3).says("You missed Chain more than once");
    rig.click_text("Its lesson").says("Three numbers").says("Lesson 18 of 22");
}
