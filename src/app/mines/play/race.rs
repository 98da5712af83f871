//! A race against a replay: its board, from its first tile, while its pointer plays along.

use super::Play;
use super::round::Round;
use crate::app::context::Context;
use crate::app::event::Millis;
use crate::app::mines::scene::{BoardLayout, trail};
use crate::coach::speed::Splits;
use crate::language::Language;
use crate::mines::{Cell, Game, Outcome, Recording};
use crate::render::{Canvas, Weight};

/// While the ghost moves.
const FRAME: Millis = 16;
/// In pixels of text.
const NAME_WIDTH: i32 = 120;

#[derive(Clone)]
pub(super) struct Race {
    ghost: Recording,
    pub(super) start: Cell,
    has_ghost_won: bool,
    ghost_splits: Splits,
    own_splits: Splits,
}

impl Race {
    /// `None` if the replay never began.
    pub(super) fn against(ghost: Recording) -> Option<Self> {
        Some(Self {
            start: ghost.first_opened()?,
            has_ghost_won: ghost.game_at_end().outcome() == Some(Outcome::Won),
            ghost_splits: Splits::of(&ghost),
            own_splits: Splits::default(),
            ghost,
        })
    }

    pub(super) fn follow(&mut self, game: &Game, millis: Millis) {
        self.own_splits.follow(game, millis);
    }

    /// `millis` is what the game's clock shows.
    pub(super) fn next_frame(&self, millis: Millis, now: Millis) -> Option<Millis> {
        (millis <= self.ghost.millis).then_some(now + FRAME)
    }

    pub(super) fn draw_ghost(&self, canvas: &mut Canvas, layout: BoardLayout, millis: Millis) {
        if millis <= self.ghost.millis {
            trail::draw_ghost(canvas, layout, &self.ghost, millis);
        }
    }

    /// Before the start, and then the splits so far.
    pub(super) fn message(&self, has_begun: bool, language: Language) -> String {
        let time = language.hundredths(self.ghost.millis as f64);
        let name = language.spelling(&self.ghost.metadata.player);
        let name = Weight::Plain.shortened(&name, NAME_WIDTH);
        let ghost = if self.has_ghost_won {
            language.ghost_won_in(name, time)
        } else {
            language.ghost_ended_after(name, time)
        };
        if !has_begun {
            return language.sentences([ghost, language.race_begins()]);
        }
        let Some(gap) = self.own_splits.latest_gap(&self.ghost_splits) else { return ghost };
        let lead = language.lead(self.own_splits.percent_done(), gap);
        format!("{lead}\n{}", language.splits(&self.own_splits.behind(&self.ghost_splits)))
    }

    /// `None` unless both have won.
    pub(super) fn result(&self, language: Language) -> Option<String> {
        let behind = self.own_splits.behind(&self.ghost_splits);
        let last = behind.get(Splits::COUNT - 1)?;
        Some(language.sentences([language.race_result(*last), language.splits(&behind)]))
    }
}

impl Play {
    pub(super) fn start_race(&mut self, race: Race, context: &mut Context) {
        let start = race.start;
        let mut round = Round::given(race.ghost.field().clone());
        round.race = Some(Box::new(Race { own_splits: Splits::default(), ..race }));
        self.restart(round, context);
        self.board_view.set_cursor(start);
        self.board_view.scroll_to(start);
    }
}
