//! The next steps that a review offers. Only those that exist get a button.

use super::command::ViewerCommand;
use super::{Topic, Viewer};
use crate::app::screen::Command;
use crate::language::Language;
use crate::mines::Outcome;
use crate::ui::{Item, TimelineCommand};

impl Viewer {
    pub(super) fn buttons(&self, language: Language) -> Vec<Item<Command>> {
        // Buttons shorten the track, which must not move under a pointer that drags along it.
        if self.playback.is_playing() || self.playback.is_dragged() {
            return Vec::new();
        }
        let help = self.adviser.buttons(language, |help| ViewerCommand::Help(help).into());
        if self.adviser.is_asked() || !help.is_empty() {
            return help;
        }
        match self.topic {
            Topic::Mistakes => self.buttons_on_mistakes(language),
            Topic::Clicks => self.buttons_on_clicks(language),
            Topic::Time => self.buttons_on_time(language),
            Topic::Line(_) => Vec::new(),
        }
    }

    fn buttons_on_mistakes(&self, language: Language) -> Vec<Item<Command>> {
        let mistakes = self.mistakes().unwrap_or_default();
        let mut buttons = Vec::new();
        if self.game.outcome() == Some(Outcome::Won) {
            buttons.push(Item::new(language.time_button(), ViewerCommand::Show(Topic::Time)));
            buttons.push(Item::new(language.clicks_button(), ViewerCommand::Show(Topic::Clicks)));
        }
        if self.playback.is_at_end() && !mistakes.is_empty() {
            let first = ViewerCommand::Timeline(TimelineCommand::NextMistake);
            buttons.push(Item::new(language.first_mistake(), first));
        }
        let is_mistake = mistakes.contains(&self.playback.position());
        if is_mistake || self.proof().is_some() {
            buttons.push(Item::new(language.help_why(), ViewerCommand::Hint));
        }
        if is_mistake || self.is_before_fatal_move() {
            buttons.push(Item::new(language.try_from_here_button(), ViewerCommand::TryFromHere));
        }
        if self.can_drill() {
            buttons.push(Item::new(language.drill_mistake_button(), ViewerCommand::Drill));
        }
        buttons
    }

    /// Whether the coming move is a mistake from which a deduction can be learnt.
    pub(super) fn can_drill(&self) -> bool {
        self.coming_move().is_some_and(|it| it.grade.is_mistake() && it.proof().is_some())
    }

    pub(super) fn is_at_one_of_several_mistakes(&self) -> bool {
        let mistakes = self.mistakes().unwrap_or_default();
        mistakes.len() > 1 && mistakes.contains(&self.playback.position())
    }

    fn is_before_fatal_move(&self) -> bool {
        let is_before_last = self.playback.position() + 1 == self.recording.moves().len();
        is_before_last && self.outcome == Some(Outcome::Lost)
    }
}
