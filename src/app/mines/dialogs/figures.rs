//! All the figures of a game.

use crate::app::context::Context;
use crate::app::dialog::{Flow, Form};
use crate::mines::{Difficulty, Figures, Metadata, Recording};
use crate::render::Weight;
use crate::ui::{Control, DialogBox, Key, Panel, Widget};

pub(crate) struct FiguresView {
    figures: Figures,
    difficulty: Difficulty,
    metadata: Metadata,
}

impl FiguresView {
    pub(crate) fn of(recording: &Recording) -> Self {
        Self {
            figures: Figures::of(recording),
            difficulty: Difficulty::of(recording.field()),
            metadata: recording.metadata.clone(),
        }
    }
}

impl Form for FiguresView {
    type Part = ();
    const KEYS: &[Key] = &[Key::Char('f')];

    fn content(&self, context: &Context) -> DialogBox<()> {
        let language = context.language();
        let mut panel = Panel::new();
        for name in [&self.metadata.player, &self.metadata.program]
            .into_iter()
            .filter(|name| !name.is_empty())
        {
            panel = panel.line([Control::inert(Widget::Name(name.clone(), Weight::Plain))]);
        }
        for (label, value) in language.all_figures(&self.figures, self.difficulty) {
            panel = panel.line([
                Control::inert(Widget::Name(label, Weight::Plain)),
                Control::figure(value, Weight::Bold).snug(),
            ]);
        }
        DialogBox::new(language.figures_caption(), panel.buttons([(language.close(), ())]))
    }

    fn act(&mut self, (): (), _: &mut Context) -> Flow<()> {
        Flow::Close
    }
}
