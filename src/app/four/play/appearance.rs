//! A game of Connect Four: what the window shows of it.

use super::Play;
use crate::app::context::Context;
use crate::app::event::Millis;
use crate::app::four::command::{PlayCommand, TitleCommand};
use crate::app::four::hand::Hand;
use crate::app::four::players::{Finish, Mode, Seat};
use crate::app::four::ratings::Ratings;
use crate::app::four::scene::Scene;
use crate::app::four::setup::SetupForm;
use crate::app::four::{board, items};
use crate::app::history;
use crate::app::screen::{Appearance, Command, Page};
use crate::four::Side;
use crate::language::Language;
use crate::render::{Canvas, Size};
use crate::ui::Key::{Char, Function};
use crate::ui::{self, Item, Layout, Menu};

impl Appearance for Play {
    fn title(&self, language: Language) -> String {
        match self.setup.mode {
            Mode::TwoPlayers => language.multiplayer_title(),
            Mode::SinglePlayer => language.versus_computer_title(),
        }
    }

    fn size(&self) -> Size {
        board::SIZE
    }

    fn menus(&self, context: &Context) -> Vec<Menu<Command>> {
        let language = context.language();
        let has_moved = self.game.moves().len() > usize::from(self.setup.is_computer(Side::First));
        let set_up = |mode: Mode| {
            Item::new(
                language.with_dialog(mode.name(language)),
                SetupForm::command(mode, self.setup),
            )
        };
        let game = Menu::new(language.game_menu(), 'g')
            .group([
                Item::new(language.rematch(), PlayCommand::Rematch).keys(&[Function(2), Char('n')]),
                Item::new(language.undo(), PlayCommand::Undo).keys(&[Char('u')]).enabled(has_moved),
            ])
            .group([
                set_up(Mode::TwoPlayers),
                set_up(Mode::SinglePlayer),
                Item::new(language.title_screen(), TitleCommand::Show).keys(&[Char('t')]),
            ]);
        let coach = Menu::new(language.coach_menu(), 'c').group([
            Item::new(language.rate_columns(), PlayCommand::Ratings(!self.shows_ratings))
                .keys(&[Char('h')])
                .ticked(self.shows_ratings),
            Item::new(language.review_this_game(), PlayCommand::Review)
                .keys(&[Char('v')])
                .enabled(has_moved),
            items::lessons(language),
            items::puzzles(language),
            history::item(language),
        ]);
        vec![game, Hand::menu(PlayCommand::Hand, self.finish().is_none(), language), coach]
    }

    fn help(&self, language: Language) -> Vec<Page> {
        vec![(language.rules_page(), language.four_rules())]
    }

    fn draw_stage(&self, canvas: &mut Canvas, context: &Context) {
        let skill = self.stored().skill;
        let ratings = self.ratings.as_ref();
        let scene = Scene {
            remark: skill.map(|skill| context.language().skill(skill)).unwrap_or_default(),
            hand: (self.finish().is_none() && !self.computer.is_waiting()).then_some(self.hand),
            falls: self.falling.falls(),
            ratings: ratings.map(|ratings| ratings.known).unwrap_or_default(),
            is_rating: ratings.is_some(),
            best: ratings.map(Ratings::best).unwrap_or_default(),
            ..Scene::of(&self.game, self.setup)
        };
        scene.draw(canvas, context);
    }

    fn draw_strip(&self, canvas: &mut Canvas, layout: &Layout, context: &Context) {
        let language = context.language();
        let tally = |finish| {
            self.earlier_games
                .iter()
                .copied()
                .chain(self.finish())
                .filter(|&it| it == finish)
                .count()
        };
        let wins = |seat: Seat| {
            language.wins_of(seat.name(self.setup.mode, language), tally(Finish::WonBy(seat)))
        };
        ui::draw_badges(
            canvas,
            layout,
            &[wins(Seat::One), wins(Seat::Two), language.draws(tally(Finish::Drawn))],
        );
    }

    fn message(&self, context: &Context) -> String {
        let language = context.language();
        if self.finish().is_some() {
            language.how_to_go_on()
        } else if self.computer.is_waiting() {
            language.computer_thinks()
        } else if let Some(ratings) = &self.ratings {
            ratings.sentence(language)
        } else {
            language.how_to_drop()
        }
    }

    /// One button leaves the tally its room.
    fn next_steps(&self, context: &Context) -> Vec<Item<Command>> {
        if self.finish().is_none() {
            return Vec::new();
        }
        vec![Item::new(context.language().rematch(), PlayCommand::Rematch)]
    }

    fn next_tick(&self, now: Millis) -> Option<Millis> {
        self.falling.next_tick(now)
    }
}
