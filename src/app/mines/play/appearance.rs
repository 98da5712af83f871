//! The game in play: what the window shows of it.

use super::round::Deal;
use super::{Play, menus};
use crate::app::context::Context;
use crate::app::event::Millis;
use crate::app::mines::learn;
use crate::app::mines::scene::notes::{self, Note, Notes};
use crate::app::screen::{Appearance, Command, Page};
use crate::bot::no_guess::BoardGrade;
use crate::language::{Language, Pointing};
use crate::mines::Standing;
use crate::mines::{Cell, Figures, Outcome, Position};
use crate::render::{Canvas, Point, Size};
use crate::ui::{self, Item, Layout, Menu};

impl Appearance for Play {
    fn title(&self, language: Language) -> String {
        let state = match self.round.game().outcome() {
            Some(Outcome::Won) => Some(language.title_won()),
            Some(Outcome::Lost) => Some(language.title_lost()),
            None => self.is_paused.then(|| language.title_paused()),
        };
        if self.round.race.is_some() {
            return language.title_of(language.race_title(), state);
        }
        if self.round.days_attempt.is_some() {
            return language.title_of(language.days_board_title(), state);
        }
        language.mines_title(self.board(), state)
    }

    fn size(&self) -> Size {
        self.board_view.layout().size()
    }

    fn zoom(&self, context: &Context) -> Option<u8> {
        context.settings().board_zoom()
    }

    fn menus(&self, context: &Context) -> Vec<Menu<Command>> {
        vec![menus::game(self, context), menus::coach(self, context), learn::menu(context)]
    }

    fn options(&self, context: &Context) -> Vec<Item<Command>> {
        menus::options(context)
    }

    fn help(&self, language: Language) -> Vec<Page> {
        vec![
            (language.rules_page(), language.mines_rules()),
            (language.mouse_page(), language.mines_mouse()),
        ]
    }

    fn draw_stage(&self, canvas: &mut Canvas, context: &Context) {
        let millis = self.round.stopwatch.reading(context.now());
        let mut scene = self.board_view.game_scene(self.game(), millis);
        scene.is_hidden = self.is_hidden();
        scene.is_anxious =
            self.is_live() && (self.board_view.holds_tiles() || self.dealer.is_searching());
        scene.map = self.coach.adviser.map();
        scene.notes = self.notes();
        scene.draw(canvas, context.language());
        if let Some(race) = self.round.race.as_ref().filter(|_| self.round.stopwatch.is_running()) {
            race.draw_ghost(canvas, self.board_view.layout(), millis);
        }
    }

    fn draw_strip(&self, canvas: &mut Canvas, layout: &Layout, context: &Context) {
        let language = context.language();
        let mut badges = vec![language.flags(self.round.game().flags(), self.board().mines())];
        if self.coach.is_auto_playing() {
            badges.push(language.auto_playing());
        } else if context.settings().saves_clicks {
            badges.push(language.saves_clicks_badge());
        } else if let Some(grade) = self.grade(context) {
            badges.push(language.grade_badge(grade.number()));
        } else if self.category(context).no_guess {
            badges.push(language.no_guess());
        }
        if context.settings().controls.locks_flags {
            badges[0] = language.flags_locked_badge();
        }
        badges.extend(match self.round.standing() {
            Standing::Unaided => None,
            Standing::Assisted => Some(language.assisted()),
            Standing::Practice => Some(language.practice()),
        });
        ui::draw_badges(canvas, layout, &badges);
    }

    fn message(&self, context: &Context) -> String {
        let language = context.language();
        if self.round.is_over() {
            format!("{}\n{}", self.verdict(context), self.final_figures(context))
        } else if self.is_paused {
            language.how_to_resume()
        } else if self.is_hidden() {
            String::new()
        } else if self.dealer.is_searching() {
            language.dealing()
        } else if let Some(attempt) = self.round.days_attempt
            && !self.game().has_begun()
        {
            attempt.how_to_begin(language)
        } else if !self.coach.adviser.is_asked()
            && let Some(ruling) = self.coach.supervisor.message(language)
        {
            ruling
        } else if let Some(advice) = self.advice(language) {
            advice
        } else if let Some(race) = &self.round.race {
            race.message(self.game().has_begun(), language)
        } else if self.start_to_repeat().is_some() {
            language.same_mines_again()
        } else if context.settings().live_figures && self.game().has_begun() {
            language.live_figures(&Figures::of(self.round.recording()))
        } else if self.round.days_attempt.is_some_and(|attempt| attempt.adds_a_day(context)) {
            language.days_board_goes_on()
        } else if context.settings().coached_play {
            if self.is_untouched() && learn::next_step(context).is_some() {
                language
                    .with_invitation(language.coached_play_in_short(), learn::invitation(context))
            } else {
                language.coached_play_is_on()
            }
        } else if self.round.standing() == Standing::Practice {
            language.practice_does_not_rank()
        } else if self.is_untouched() && learn::next_step(context).is_some() {
            language.sentences([learn::invitation(context), language.welcome()])
        } else if self.is_untouched() {
            language.with_invitation(language.welcome(), learn::invitation(context))
        } else {
            language.welcome()
        }
    }

    fn next_steps(&self, context: &Context) -> Vec<Item<Command>> {
        self.buttons(context)
    }

    fn next_tick(&self, now: Millis) -> Option<Millis> {
        let stopwatch = self.round.stopwatch;
        let race = self.round.race.as_ref().filter(|_| stopwatch.is_running());
        let frame = race.and_then(|race| race.next_frame(stopwatch.reading(now), now));
        [self.board_view.next_reading(stopwatch, now), frame, self.next_auto_move()]
            .into_iter()
            .flatten()
            .min()
    }

    fn hides_board(&self) -> bool {
        self.is_paused
    }

    fn takes_press_past_dialog(&self, point: Point) -> bool {
        self.board_view.layout().smiley().contains(point)
    }
}

impl Play {
    /// The terms of the trade are only for those who have asked for figures, or count their clicks.
    fn final_figures(&self, context: &Context) -> String {
        let figures = Figures::of(self.round.recording());
        if context.settings().live_figures || context.settings().saves_clicks {
            context.language().figures(&figures)
        } else {
            context.language().plain_figures(&figures, self.game().view())
        }
    }

    /// Until a board that is tried again has begun.
    fn start_to_repeat(&self) -> Option<Cell> {
        self.round.earlier_start.filter(|_| !self.game().has_begun())
    }

    /// Of the board in play or, before the first click, of the one that will be dealt.
    fn grade(&self, context: &Context) -> Option<BoardGrade> {
        if let Some(attempt) = self.round.days_attempt {
            return Some(attempt.board.grade);
        }
        match self.round.deal() {
            Deal::NotYet if context.settings().no_guess => context.settings().grade,
            Deal::NoGuess(grade) => grade,
            Deal::NotYet | Deal::Ordinary | Deal::Given => None,
        }
    }

    /// What the hint or the map has to say, if either was asked for.
    fn advice(&self, language: Language) -> Option<String> {
        let adviser = &self.coach.adviser;
        if adviser.is_asked()
            && let Some(risk) = self.risk_of_first_click()
        {
            return Some(language.first_move_on_given_board(language.percent(risk, 1)));
        }
        let advice =
            adviser.message(&Position::of(self.game()), self.board_view.pointed(), language);
        // No mine is laid yet, so the map has no risks to show.
        if advice.is_none() && adviser.shows_map() && self.round.deal() == Deal::NotYet {
            return Some(language.any_first_tile_is_safe());
        }
        advice
    }

    /// The engine takes the first click as safe, which on a given board it is not.
    fn risk_of_first_click(&self) -> Option<f64> {
        let is_exposed = self.round.deal() == Deal::Given && !self.round.game().has_begun();
        is_exposed.then(|| self.board().mines() as f64 / self.board().area() as f64)
    }

    fn notes(&self) -> Notes {
        if let Some(start) = self.round.required_start() {
            return vec![(start, Note::Safe)];
        }
        if let Some(cell) = self.coach.supervisor.stopped_tile()
            && !self.coach.adviser.is_asked()
        {
            return vec![(cell, Note::Culprit)];
        }
        if let Some(judgement) = self.coach.fatal_move() {
            return notes::of_loss(judgement);
        }
        if let (Some(cell), Some(risk)) = (self.coach.hinted(), self.risk_of_first_click()) {
            return vec![(cell, Note::Guess(notes::whole_percent(risk)))];
        }
        if let Some(start) = self.start_to_repeat() {
            return vec![(start, Note::Safe)];
        }
        self.coach.adviser.notes(&Position::of(self.game()))
    }

    fn verdict(&self, context: &Context) -> String {
        let language = context.language();
        if let Some(result) = self.round.race.as_ref().and_then(|race| race.result(language)) {
            return result;
        }
        let stops = self.coach.slips.stops;
        match (self.round.game().outcome(), self.coach.fatal_move()) {
            (Some(Outcome::Won), _) if stops > 0 && self.round.days_attempt.is_none() => {
                language.won_after_stops(stops)
            }
            (Some(Outcome::Won), _) => match self.round.days_attempt {
                Some(attempt) => attempt.praise(context),
                None => {
                    let won = self.words_on_place(language).unwrap_or_else(|| language.won());
                    if learn::next_step(context).is_none() {
                        return won;
                    }
                    language.with_invitation(won, learn::invitation(context))
                }
            },
            (_, None) => language.lost(),
            (_, Some(fatal)) => language.verdict(fatal, Pointing::Marks),
        }
    }
}
