//! Games played and won at a level, with a plot of the latest times.

use super::category::{level_tabs, no_guess_switch};
use crate::app::context::Context;
use crate::app::dialog::{Flow, Form};
use crate::mines::Level;
use crate::render::Weight;
use crate::store::{Category, Folder, Statistics};
use crate::ui::{Chart, Control, DialogBox, Key, Panel, Widget};

pub(crate) struct StatisticsView {
    statistics: Statistics,
    category: Category,
}

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Part {
    Show(Level),
    NoGuess,
    Close,
}

impl StatisticsView {
    pub(in crate::app) fn new(category: Category, context: &mut Context) -> Self {
        let receive = |view: &mut Self, statistics, _: &mut Context| view.statistics = statistics;
        context.read_folder(Folder::load, receive).detach();
        Self { statistics: Statistics::default(), category }
    }
}

impl Form for StatisticsView {
    type Part = Part;

    const KEYS: &[Key] = &[Key::Char('s')];

    fn content(&self, context: &Context) -> DialogBox<Part> {
        let language = context.language();
        let tally = self.statistics.of(self.category);
        let line = |label, figure| [Control::text(label), Control::figure(figure, Weight::Bold)];
        let rate = language.percent(f64::from(tally.won) / f64::from(tally.played.max(1)), 0);
        let times = tally.recent_millis.iter().map(|&millis| Some(millis as f64)).collect();
        let chart = Chart::line(times, |millis| language.seconds(millis as u64));
        let panel = Panel::new()
            .row(level_tabs(self.category, language, Part::Show))
            .row([no_guess_switch(self.category, language, Part::NoGuess)])
            .row(line(language.played(), tally.played.to_string()))
            .line(line(language.won_count(), format!("{} ({rate})", tally.won)))
            .line(line(language.streak(), tally.streak.to_string()))
            .line(line(language.best_streak(), tally.best_streak.to_string()))
            .row([Control::text(language.recent_times())])
            .line([Control::inert(Widget::Chart(chart))])
            .buttons([(language.close(), Part::Close)]);
        DialogBox::new(language.statistics(), panel)
    }

    fn act(&mut self, part: Part, _: &mut Context) -> Flow<Part> {
        match part {
            Part::Show(level) => self.category.level = level,
            Part::NoGuess => self.category.no_guess = !self.category.no_guess,
            Part::Close => return Flow::Close,
        }
        Flow::Stay
    }
}
