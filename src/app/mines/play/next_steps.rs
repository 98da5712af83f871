//! The buttons under the message, which offer what to do next.

use super::Play;
use super::round::Deal;
use crate::app::context::Context;
use crate::app::mines::command::{BoardCommand, PlayCommand, Purpose};
use crate::app::mines::learn;
use crate::app::screen::Command;
use crate::coach::review::Grade;
use crate::language::Language;
use crate::mines::Outcome;
use crate::ui::Item;

impl Play {
    pub(super) fn buttons(&self, context: &Context) -> Vec<Item<Command>> {
        let language = context.language();
        match self.game().outcome() {
            Some(Outcome::Lost) => self.buttons_after_loss(language),
            Some(Outcome::Won) => {
                let review =
                    Item::new(language.review_button(), PlayCommand::View(None, Purpose::Review));
                [review].into_iter().chain(self.button_after_win(context)).collect()
            }
            None if self.is_paused => Vec::new(),
            None => self.buttons_in_play(context),
        }
    }

    /// Whether a game has yet to be chosen or begun.
    pub(super) fn is_untouched(&self) -> bool {
        self.round.deal() == Deal::NotYet && self.round.days_attempt.is_none()
    }

    fn buttons_in_play(&self, context: &Context) -> Vec<Item<Command>> {
        let language = context.language();
        if self.coach.adviser.is_asked() && !self.coach.is_auto_playing() {
            return self.coach.adviser.buttons(language, |help| BoardCommand::Help(help).into());
        }
        if let Some(cell) = self.coach.supervisor.stopped_tile() {
            return vec![
                Item::new(language.why_not_button(), BoardCommand::Explain(cell)),
                Item::new(language.nudge(), BoardCommand::Nudge),
            ];
        }
        if self.is_untouched() {
            learn::next_step(context).into_iter().collect()
        } else if self.is_for_learning(context) && self.game().has_begun() {
            vec![Item::new(language.nudge(), BoardCommand::Nudge)]
        } else {
            Vec::new()
        }
    }

    /// Help costs nothing in these games, so it is kept in sight.
    fn is_for_learning(&self, context: &Context) -> bool {
        let is_coached = context.settings().coached_play;
        (is_coached || self.round.days_attempt.is_some()) && !self.coach.is_auto_playing()
    }

    fn button_after_win(&self, context: &Context) -> Option<Item<Command>> {
        if self.round.race.is_some() {
            return Some(Item::new(context.language().try_again_button(), PlayCommand::Retry));
        }
        let next_step = learn::next_step(context);
        if next_step.is_none() && self.round.days_attempt.is_some() {
            return Some(Item::new(context.language().new_game_button(), PlayCommand::NewGame));
        }
        next_step
    }

    /// The drill comes with the verdict, a moment later. On the left it moves no other button.
    fn buttons_after_loss(&self, language: Language) -> Vec<Item<Command>> {
        let mut buttons = Vec::new();
        if self.can_drill_loss() {
            buttons.push(Item::new(language.drill_this_button(), PlayCommand::DrillLoss));
        }
        buttons.extend([
            Item::new(language.review_button(), PlayCommand::View(None, Purpose::FatalMove)),
            Item::new(language.try_again_button(), PlayCommand::Retry),
        ]);
        buttons
    }

    /// Whether the game was lost by a move that the numbers could have prevented.
    fn can_drill_loss(&self) -> bool {
        let grade = self.coach.fatal_move().map(|judgement| judgement.grade);
        matches!(grade, Some(Grade::Blunder | Grade::NeedlessGuess { .. }))
    }
}
