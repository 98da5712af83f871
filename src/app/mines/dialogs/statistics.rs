//! Games played and won at a level, with a plot of the latest times.

use super::category::{level_tabs, no_guess_switch};
use crate::app::Context;
use crate::app::dialog::{Flow, Form};
use crate::mines::Level;
use crate::render::Weight;
use crate::store::Category;
use crate::ui::{Control, DialogBox, Key, Panel, Widget};

pub(crate) struct StatisticsView {
    category: Category,
}

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Action {
    Show(Level),
    NoGuess,
    Close,
}

impl StatisticsView {
    pub(crate) fn new(category: Category) -> Self {
        Self { category }
    }
}

impl Form for StatisticsView {
    type Action = Action;

    const KEYS: &[Key] = &[Key::Char('s')];

    fn content(&self, context: &Context) -> DialogBox<Action> {
        let (language, tally) = (context.language(), context.statistics.of(self.category));
        let line = |label, figure| [Control::text(label), Control::figure(figure, Weight::Bold)];
        let rate = language.percent(f64::from(tally.won) / f64::from(tally.played.max(1)), 0);
        let time = |millis: Option<&u64>| {
            millis.map(|&millis| language.seconds(millis)).unwrap_or_default()
        };
        let (least, greatest) =
            (time(tally.recent_millis.iter().min()), time(tally.recent_millis.iter().max()));
        let panel = Panel::new()
            .row(level_tabs(self.category, language, Action::Show))
            .row([no_guess_switch(self.category, language, Action::NoGuess)])
            .row(line(language.played(), tally.played.to_string()))
            .line(line(language.won_count(), format!("{} ({rate})", tally.won)))
            .line(line(language.streak(), tally.streak.to_string()))
            .line(line(language.best_streak(), tally.best_streak.to_string()))
            .row([Control::text(language.recent_times())])
            .line([Control::inert(Widget::Plot { values: tally.recent_millis, least, greatest })])
            .buttons([(language.close(), Action::Close)]);
        DialogBox::new(language.statistics(), panel)
    }

    fn act(&mut self, action: Action, _: &mut Context) -> Flow<Action> {
        match action {
            Action::Show(level) => self.category.level = level,
            Action::NoGuess => self.category.no_guess = !self.category.no_guess,
            Action::Close => return Flow::Close,
        }
        Flow::Stay
    }
}
