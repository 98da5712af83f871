//! The practice of saving clicks: what the window shows of it.

use std::cmp::Ordering;

use super::attempt::{Attempt, Refusal};
use super::{ClickCommand, FewerClicks};
use crate::app::context::Context;
use crate::app::menus::way_back;
use crate::app::mines::learn::runner::{self, Band, SIZE};
use crate::app::mines::scene::notes::{self, Note, Notes};
use crate::app::screen::{Appearance, Command, Page};
use crate::coach::click_puzzle::{Rung, Solved};
use crate::language::Language;
use crate::mines::{Game, Outcome, Position};
use crate::render::{Canvas, Size};
use crate::ui::Key::{Char, Function};
use crate::ui::{self, Item, Layout, Menu};

impl Appearance for FewerClicks {
    fn title(&self, language: Language) -> String {
        language.fewer_clicks_title()
    }

    fn size(&self) -> Size {
        SIZE
    }

    fn menus(&self, context: &Context) -> Vec<Menu<Command>> {
        let language = context.language();
        let jump = match self.rung.lesson_name() {
            Some(_) => {
                Item::new(language.skip_to_click_puzzles(), ClickCommand::Begin(Rung::FIRST_PUZZLE))
            }
            None => Item::new(language.repeat_click_lesson(), ClickCommand::Begin(Rung::default())),
        };
        let practice =
            Menu::new(language.training_menu(), 't').group(self.next_steps(context)).group([jump]);
        vec![way_back(language), practice]
    }

    fn help(&self, language: Language) -> Vec<Page> {
        vec![(language.fewer_clicks(), language.fewer_clicks_help())]
    }

    fn draw_stage(&self, canvas: &mut Canvas, context: &Context) {
        let language = context.language();
        let Some(attempt) = &self.attempt else {
            Band { heading: language.fewer_clicks(), results: Vec::new() }.draw(canvas);
            return;
        };
        Band { heading: language.clear_in(attempt.puzzle.fewest), results: self.results() }
            .draw(canvas);
        let game = attempt.failure().map_or(&attempt.game, |loss| &loss.before);
        let mut scene = self.board_view.scene(&Position::of(game));
        scene.notes = notes(attempt, game);
        scene.seconds = attempt.clicks as u64;
        scene.is_anxious = self.board_view.holds_tiles() || attempt.is_over();
        scene.outcome = attempt.is_solved().then_some(Outcome::Won);
        runner::draw_below_band(&scene, canvas, language);
    }

    fn draw_strip(&self, canvas: &mut Canvas, layout: &Layout, context: &Context) {
        let language = context.language();
        let count =
            self.attempt.as_ref().map(|it| language.clicks_made(it.clicks, it.puzzle.fewest));
        ui::draw_badges(canvas, layout, &[count.unwrap_or_default()]);
    }

    fn message(&self, context: &Context) -> String {
        let language = context.language();
        let Some(attempt) = &self.attempt else { return language.thinking() };
        match (attempt.refusal, attempt.failure()) {
            (Some(Refusal::OpensMine), _) => language.click_hits_mine(),
            (Some(Refusal::FlagsFreeTile), _) => language.flag_hits_no_mine(),
            _ if !attempt.is_over() => self.task(attempt, language),
            (None, Some(loss)) => language.click_puzzle_missed(loss.number, loss.better.action()),
            (None, None) => self.praise(attempt, language),
        }
    }

    fn next_steps(&self, context: &Context) -> Vec<Item<Command>> {
        let language = context.language();
        let Some(attempt) = &self.attempt else { return Vec::new() };
        if attempt.is_solved() {
            let next = ClickCommand::Begin(self.rung.after(self.result));
            return vec![Item::new(language.next(), next).keys(&[Char('n'), Function(2)])];
        }
        vec![
            Item::new(language.show_me_button(), ClickCommand::ShowMe).keys(&[Char('h')]),
            Item::new(language.start_over_button(), ClickCommand::Restart)
                .keys(&[Char('t')])
                .enabled(attempt.clicks > 0),
        ]
    }
}

impl FewerClicks {
    /// The bar shows the way through the lesson, and then up to the longest puzzle.
    fn results(&self) -> Vec<Option<bool>> {
        let rungs = match self.rung.lesson_name() {
            Some(_) => 0..Rung::LESSON_LENGTH,
            None => Rung::LESSON_LENGTH..Rung::LESSON_LENGTH + Rung::PUZZLE_LENGTHS,
        };
        let is_solved = self.attempt.as_ref().is_some_and(Attempt::is_solved);
        let is_passed =
            is_solved && (self.result == Solved::AtOnce || self.rung.lesson_name().is_some());
        let done = usize::from(self.rung.number()) + usize::from(is_passed);
        rungs.map(|rung| (rung < done).then_some(true)).collect()
    }

    fn task(&self, attempt: &Attempt, language: Language) -> String {
        let idea = self.rung.lesson_name().map(|name| language.click_idea(name));
        let Some(click) = attempt.best_click().filter(|_| attempt.is_guided) else {
            return idea.unwrap_or_else(|| language.click_task(attempt.puzzle.without_flags()));
        };
        let guide = language.click_guide(click.action());
        language.sentences(idea.filter(|_| self.rung == Rung::default()).into_iter().chain([guide]))
    }

    fn praise(&self, attempt: &Attempt, language: Language) -> String {
        if let Some(name) = self.rung.lesson_name() {
            return language.click_moral(name);
        }
        let mut sentences =
            vec![language.click_puzzle_solved(attempt.clicks, attempt.puzzle.without_flags())];
        match self.rung.after(self.result).number().cmp(&self.rung.number()) {
            Ordering::Greater => sentences.push(language.click_puzzle_grows()),
            Ordering::Less => sentences.push(language.click_puzzle_shrinks()),
            Ordering::Equal => {}
        }
        language.sentences(sentences)
    }
}

/// `game` is the one that is shown.
fn notes(attempt: &Attempt, game: &Game) -> Notes {
    let bare_mines = game.field().mines().filter(|&mine| !game.is_flagged(mine));
    let mut notes: Notes = bare_mines.map(|mine| (mine, Note::KnownMine)).collect();
    if let Some(loss) = attempt.failure() {
        notes.push((loss.cell, Note::Culprit));
        notes.push(notes::of_click(loss.better));
    } else if attempt.is_guided {
        notes.extend(attempt.best_click().map(notes::of_click));
    }
    notes
}
