//! The five best times of a level.

use super::category::{level_tabs, no_guess_switch};
use crate::app::Context;
use crate::app::dialog::{Flow, Form};
use crate::app::mines::Command;
use crate::app::mines::viewer::Purpose;
use crate::language::Language;
use crate::mines::Level;
use crate::render::Weight;
use crate::store::{Category, GameId, Rankings, Score};
use crate::ui::{Control, DialogBox, Key, Panel, Widget};

const PLACE_WIDTH: i32 = 12;

pub(crate) struct RankingsView {
    category: Category,
    is_unassisted: bool,
    /// The time that was just set.
    picked: Option<GameId>,
}

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Action {
    Show(Level),
    Unassisted,
    NoGuess,
    Watch(GameId),
    Close,
}

impl RankingsView {
    pub(crate) fn new(category: Category, picked: Option<GameId>, rankings: &Rankings) -> Self {
        let Some(score) = picked.and_then(|id| rankings.find(id)) else {
            return Self { category, is_unassisted: false, picked: None };
        };
        let category = score.category();
        let is_unassisted = rankings.best(category, false).all(|other| other.id != score.id);
        Self { category, is_unassisted, picked: Some(score.id) }
    }

    fn entry(
        &self,
        panel: Panel<Action>,
        place: usize,
        score: &Score,
        language: Language,
    ) -> Panel<Action> {
        let weight = if self.picked == Some(score.id) { Weight::Bold } else { Weight::Plain };
        let mut details = vec![language.date(score.date)];
        details.extend((self.category.level == Level::Custom).then(|| score.board.to_string()));
        details.extend(score.assisted.then(|| language.assisted()));
        panel
            .line([
                Control::figure(format!("{place}."), weight).width(PLACE_WIDTH),
                Control::inert(Widget::Name(score.name.clone(), weight)),
                Control::figure(language.seconds(score.millis), Weight::Bold).snug(),
                Control::new(Widget::SmallButton("▶".into()), Action::Watch(score.id)).width(17),
            ])
            .line([
                Control::blank().width(PLACE_WIDTH),
                Control::inert(Widget::Remark(details.join(" · "))),
            ])
    }
}

impl Form for RankingsView {
    type Action = Action;

    const KEYS: &[Key] = &[Key::Char('r')];

    fn content(&self, context: &Context) -> DialogBox<Action> {
        let language = context.language();
        let unassisted =
            Widget::Check { label: language.without_help(), is_on: self.is_unassisted };
        let mut panel = Panel::new()
            .row(level_tabs(self.category, language, Action::Show))
            .row([
                Control::new(unassisted, Action::Unassisted).shortcut(Key::Char('h')),
                no_guess_switch(self.category, language, Action::NoGuess),
            ])
            .row([]);
        let mut best = context.rankings.best(self.category, self.is_unassisted).peekable();
        if best.peek().is_none() {
            panel = panel.paragraph(language.no_times_yet());
        }
        for (place, score) in (1..).zip(best) {
            panel = self.entry(panel, place, score, language);
        }
        DialogBox::new(
            language.rankings(),
            panel.buttons([(language.close(), Action::Close)]).at_least(196),
        )
    }

    fn act(&mut self, action: Action, _: &mut Context) -> Flow<Action> {
        match action {
            Action::Show(level) => self.category.level = level,
            Action::Unassisted => self.is_unassisted = !self.is_unassisted,
            Action::NoGuess => self.category.no_guess = !self.category.no_guess,
            Action::Watch(id) => return Flow::Run(Command::View(Some(id), Purpose::Watch).into()),
            Action::Close => return Flow::Close,
        }
        Flow::Stay
    }
}
