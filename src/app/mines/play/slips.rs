//! The mistakes of a practice game. Its review makes no cards, since it may be somebody else's
//! game played on, so those that the player has just made are kept as they happen.

use super::Play;
use crate::app::context::Context;
use crate::app::request::Request;
use crate::coach::mistakes::{MOST_PER_GAME, Mistake};
use crate::coach::progress::MistakeOrigin;
use crate::mines::Recording;

#[derive(Default)]
pub(super) struct Slips {
    /// How often the coach has stopped a click.
    pub(super) stops: usize,
    cards_made: usize,
    judging: Request,
}

impl Play {
    /// Makes a card of the last move of `recording`, if a deduction would have avoided it.
    pub(super) fn keep_slip(&mut self, recording: Recording, context: &mut Context) {
        if self.coach.slips.cards_made == MOST_PER_GAME {
            return;
        }
        self.coach.slips.judging = context
            .compute(move |cancel| Mistake::in_last_move(&recording, cancel), Self::make_card);
    }

    fn make_card(&mut self, mistake: Option<Mistake>, context: &mut Context) {
        let Some(mistake) = mistake else { return };
        if context.progress().cards.iter().any(|card| card.mistake == mistake) {
            return;
        }
        self.coach.slips.cards_made += 1;
        let date = context.date().timestamp().as_second();
        let origin = MistakeOrigin { is_imported: false, date };
        let today = context.today();
        context.learn(move |progress| progress.add_mistakes(vec![mistake.clone()], origin, today));
    }
}
