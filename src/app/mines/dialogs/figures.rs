//! All the figures of a game, and what their names mean.

use crate::app::context::Context;
use crate::app::dialog::{Flow, Form};
use crate::language::Language;
use crate::mines::{Difficulty, Figures, Metadata, Recording};
use crate::render::Weight;
use crate::ui::{Control, DialogBox, Key, Panel, Widget};

/// That of the longest tab. Every tab takes it, so that the box stays put.
const PANEL_HEIGHT: i32 = 210;

/// All but the first explain some of the figures.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Tab {
    Figures,
    Board,
    Speed,
    Clicks,
}

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Part {
    Tab(Tab),
    Close,
}

pub(crate) struct FiguresView {
    figures: Figures,
    difficulty: Difficulty,
    metadata: Metadata,
    tab: Tab,
}

impl FiguresView {
    pub(crate) fn of(recording: &Recording) -> Self {
        Self {
            figures: Figures::of(recording),
            difficulty: Difficulty::of(recording.field()),
            metadata: recording.metadata.clone(),
            tab: Tab::Figures,
        }
    }

    fn with_figures(&self, mut panel: Panel<Part>, language: Language) -> Panel<Part> {
        panel = panel.row([]);
        for name in [&self.metadata.player, &self.metadata.program] {
            if !name.is_empty() {
                panel = panel.line([Control::inert(Widget::Name(name.clone(), Weight::Plain))]);
            }
        }
        for (label, value) in language.all_figures(&self.figures, self.difficulty) {
            panel = panel.line([
                Control::inert(Widget::Name(label, Weight::Plain)),
                Control::figure(value, Weight::Bold).snug(),
            ]);
        }
        panel
    }
}

impl Form for FiguresView {
    type Part = Part;
    const KEYS: &[Key] = &[Key::Char('f')];

    fn content(&self, context: &Context) -> DialogBox<Part> {
        let language = context.language();
        let tab = |label, tab| {
            Control::new(Widget::Tab { label, is_chosen: tab == self.tab }, Part::Tab(tab))
        };
        let panel = Panel::new().row([
            tab(language.figures_tab(), Tab::Figures),
            tab(language.board_tab(), Tab::Board),
            tab(language.speed_tab(), Tab::Speed),
            tab(language.clicks_tab(), Tab::Clicks),
        ]);
        let panel = match self.tab {
            Tab::Figures => self.with_figures(panel, language),
            Tab::Board => panel
                .paragraph(language.about_three_bv())
                .paragraph(language.about_solved_three_bv())
                .paragraph(language.about_openings_and_islands()),
            Tab::Speed => panel
                .paragraph(language.about_speed())
                .paragraph(language.about_stnb())
                .paragraph(language.about_estimated_time()),
            Tab::Clicks => panel
                .paragraph(language.about_ioe())
                .paragraph(language.about_zini())
                .paragraph(language.about_effective_clicks()),
        };
        let panel = panel.buttons([(language.close(), Part::Close)]).at_least(PANEL_HEIGHT);
        DialogBox::new(language.figures_caption(), panel)
    }

    fn act(&mut self, part: Part, _: &mut Context) -> Flow<Part> {
        match part {
            Part::Tab(tab) => self.tab = tab,
            Part::Close => return Flow::Close,
        }
        Flow::Stay
    }
}
