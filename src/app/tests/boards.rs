//! Graded boards, the day's board, and what is offered after a game.

use super::*;
use crate::app::mines::PlayCommand;
use crate::bot::days_board::DaysBoard;
use crate::bot::no_guess::BoardGrade;

impl Rig {
    fn begin_days_board(&mut self) -> &mut Self {
        let start = DaysBoard::of(self.app.context.today()).start;
        self.run(PlayCommand::DaysBoard).wait(1000).open(start.x(), start.y())
    }

    fn clear_the_rest(&mut self) -> &mut Self {
        while let Some(cell) = self.covered(false) {
            self.open(cell.x(), cell.y());
        }
        self
    }

    fn open_a_mine(&mut self) -> &mut Self {
        let mine = self.covered(true).unwrap();
        self.open(mine.x(), mine.y())
    }

    fn streak(&self) -> u32 {
        self.app.context.days_board_streak()
    }
}

#[test]
fn a_grade_that_is_chosen_is_dealt_named_and_remembered() {
    let mut rig = on_board(Board::EASY);
    rig.click_text("Options")
        .click_text("No-guess boards…")
        .click_text("Grade 3 of 4: one or two hard steps");
    rig.lacks("Any grade").says("Grade 3").open(4, 4);
    assert_eq!(BoardGrade::of(rig.game().field(), Cell::new(4, 4)), Some(BoardGrade::FewStalls));
    let mut rig = rig.closed_and_restarted();
    rig.says("Paused").says("Grade 3");
    rig.write("n").says("Grade 3").write("g").lacks("Grade").write("g").says("Grade 3");
}

#[test]
fn a_start_with_a_grade_resumes_only_a_game_of_that_grade() {
    let with = |grade| Launch { grade: Some(grade), ..Launch::default() };
    let mut rig =
        Rig::new(Launch { start: Start::Board(Board::EASY), ..with(BoardGrade::TwoNumbers) });
    rig.open(0, 0);
    let mut rig = rig.restarted_with(with(BoardGrade::Counting));
    assert!(!rig.says("Grade 1").game().has_begun());
    assert!(rig.restarted_with(with(BoardGrade::TwoNumbers)).says("Grade 2").game().has_begun());
}

#[test]
fn where_no_board_has_the_grade_the_player_is_told_and_can_choose_another() {
    let mut rig = on_board(board(3, 3, 8));
    rig.run(Setting::Grade(Some(BoardGrade::ManyStalls))).open(1, 1).says("No board of grade 4");
    rig.wait(1000).click_text("Change the grade…").click_text("Any grade").open(1, 1);
    assert_eq!(rig.tile(1, 1), crate::mines::Tile::Number(8));
}

#[test]
fn the_first_real_game_falls_to_counting() {
    let mut rig = on_board(Board::HARD);
    rig.run(PlayCommand::FirstRealGame).says("A real game!").wait(1000).open(7, 7).says("Grade 1");
    assert_eq!(rig.game().board(), Board::EASY);
    assert_eq!(BoardGrade::of(rig.game().field(), Cell::new(7, 7)), Some(BoardGrade::Counting));
}

#[test]
fn the_days_board_begins_only_on_its_marked_tile() {
    let mut rig = on_board(Board::EASY);
    rig.run(PlayCommand::DaysBoard).says("ticked tile").says("Practice");
    assert!(!rig.wait(1000).open(0, 0).says("tile with the tick").game().has_begun());
    assert!(rig.write("h\n").game().has_begun());
    assert!(!rig.write("u").open(0, 0).game().has_begun());
    assert_eq!(rig.write("n").game().board(), Board::EASY);
}

#[test]
fn days_boards_make_a_streak_and_do_not_rank() {
    let mut rig = on_board(Board::EASY);
    rig.begin_days_board().clear_the_rest().says("Today's board is cleared!").lacks("best time");
    rig.sleep_for_days(1).begin_days_board().open_a_mine();
    assert_eq!(rig.streak(), 1);
    rig.click_text("Try again").write("\n").clear_the_rest().says("2 days in a row");
    let mut rig = rig.restarted();
    assert_eq!(rig.sleep_for_days(2).streak(), 2);
    assert_eq!(rig.sleep_for_days(1).streak(), 0);
}

#[test]
fn a_days_board_counts_for_its_own_day_after_a_restart_and_midnight() {
    let mut rig = on_board(Board::EASY);
    rig.begin_days_board();
    let mut rig = rig.closed_and_restarted();
    rig.sleep_for_days(1).write("p").wait(1000).clear_the_rest().says("the day you began it");
    assert_eq!(rig.streak(), 1);
    assert!(!rig.app.context.has_cleared_days_board());
}

#[test]
fn auto_play_does_not_count_for_the_streak_even_after_a_restart() {
    let mut rig = on_board(Board::EASY);
    rig.run(PlayCommand::DaysBoard).write("a").wait(60_000).write("5").says("Auto-play helped");
    assert_eq!(rig.streak(), 0);
    rig.begin_days_board().write("a5");
    let mut rig = rig.closed_and_restarted();
    rig.write("p").wait(1000).clear_the_rest().says("You won!");
    assert_eq!(rig.streak(), 0);
}

#[test]
fn a_learner_is_offered_the_next_step_before_a_game_and_after_a_win() {
    let mut rig = on_board(Board::EASY);
    let button = Language::English.next_lesson_button();
    rig.lacks(&button).app.context.learn(|progress| {
        progress.lessons_done.insert(crate::coach::path::Lesson::ALL[0]);
    });
    rig.says(&button).run(PlayCommand::Given(Field::drawn(&SMALL_FIELD))).open(0, 0).lacks(&button);
    rig.win().says("You won!").says(&button);
}

#[test]
fn only_an_avoidable_loss_offers_a_drill() {
    on_field(&SMALL_FIELD).open(0, 0).open(2, 1).says("Drill this").says("Try again");
    on_field(&["..", "*."]).open(0, 0).open(0, 1).says("Try again").lacks("Drill this");
}

#[test]
fn the_buttons_after_a_loss_fit_beside_the_longest_count_of_flags() {
    let mut rows = vec!["********"; 30];
    rows[0] = ".*******";
    rows[29] = "******..";
    for language in Language::ALL {
        let mut rig = on_field(&rows);
        rig.run(Setting::Language(language)).open(0, 0);
        for cell in rig.game().board().cells().skip(16).take(200) {
            rig.mark(cell.x(), cell.y());
        }
        rig.open(1, 0).says(&language.drill_this_button()).says("200/237");
    }
}

#[test]
fn figures_are_in_plain_words_unless_live_figures_are_on() {
    let mut rig = on_field(&["*..", "...", "..."]);
    rig.mark(0, 0).open(2, 2).says("2 clicks; 1 would do without flags").lacks("3BV");
    rig.run(Setting::LiveFigures(true)).says("3BV 1");
}
