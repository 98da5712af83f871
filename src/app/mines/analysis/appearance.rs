//! The analysis board: what the window shows of it.

use super::board::Analysis;
use super::command::AnalysisCommand;
use super::dimensions::Dimensions;
use crate::app::context::Context;
use crate::app::files;
use crate::app::menus::way_back;
use crate::app::mines::scene::Scene;
use crate::app::mines::scene::notes::Note;
use crate::app::screen::{Appearance, Command, Page};
use crate::language::Language;
use crate::render::{Canvas, Rect, Size};
use crate::solver::{Contradiction, Halt};
use crate::ui::Key::{Char, Ctrl};
use crate::ui::{self, Item, Layout, Menu};

impl Appearance for Analysis {
    fn title(&self, language: Language) -> String {
        language.analysis_title()
    }

    fn size(&self) -> Size {
        self.board_view.layout().size()
    }

    fn zoom(&self, context: &Context) -> Option<u8> {
        context.settings().board_zoom()
    }

    fn menus(&self, context: &Context) -> Vec<Menu<Command>> {
        let language = context.language();
        let dimensions = Dimensions::of(&self.sketch);
        let item = |label, command: AnalysisCommand, keys| Item::new(label, command).keys(keys);
        let board = Menu::new(language.board_menu())
            .group([
                item(language.show_steps(), AnalysisCommand::Hint, &[Char('h')]),
                item(language.why_this_tile(), AnalysisCommand::WhyThisTile, &[Char('e')]),
                item(language.probability_map(), AnalysisCommand::Map, &[Char('m')])
                    .ticked(self.adviser.shows_map()),
                item(language.play_from_here(), AnalysisCommand::Play, &[Char('t')]),
            ])
            .group([
                item(language.undo(), AnalysisCommand::Undo, &[Char('u'), Ctrl('z')])
                    .enabled(!self.earlier.is_empty()),
                Item::new(
                    language.with_dialog(language.size_and_total()),
                    Command::dialog(|_| dimensions),
                )
                .keys(&[Char('s')]),
                item(language.whole_board(), AnalysisCommand::ToggleCuts, &[Char('w')])
                    .ticked(!self.sketch.is_cut()),
                item(language.clear_board(), AnalysisCommand::Clear, &[Char('n')]),
            ])
            .group([
                item(language.paste_position(), AnalysisCommand::Paste, &[Ctrl('v')]),
                item(language.copy_position(), AnalysisCommand::Copy, &[Ctrl('c')]),
                files::item(language),
            ]);
        vec![way_back(language), board]
    }

    fn help(&self, language: Language) -> Vec<Page> {
        vec![(language.board_menu(), language.analysis_help())]
    }

    fn draw_stage(&self, canvas: &mut Canvas, context: &Context) {
        let sketch = &self.sketch;
        let mut notes = self.adviser.notes(&sketch.position);
        notes.extend(sketch.doubtful.iter().map(|&cell| (cell, Note::Doubtful)));
        notes.extend(self.conflict.iter().map(|&cell| (cell, Note::Culprit)));
        let mines = sketch.knows_total.then_some(sketch.board().mines());
        Scene {
            notes,
            mines,
            map: self.adviser.map(),
            pressed: Vec::new(),
            ..self.board_view.scene(&sketch.position)
        }
        .draw(canvas, context.language());
        let frame = self.board_view.layout().field().inset(-3);
        let edges = [
            Rect { width: 3, ..frame },
            Rect { height: 3, ..frame },
            Rect { x: frame.right() - 3, width: 3, ..frame },
            Rect { y: frame.bottom() - 3, height: 3, ..frame },
        ];
        for (edge, is_cut) in edges.into_iter().zip(sketch.cuts) {
            if is_cut {
                canvas.fill(edge, canvas.palette.doubtful);
            }
        }
    }

    fn draw_strip(&self, canvas: &mut Canvas, layout: &Layout, context: &Context) {
        let language = context.language();
        let mut badges = language.caveats(&self.sketch);
        if badges.is_empty() {
            badges.push(language.board(self.sketch.board()));
        }
        // The narrowest strip holds two, and the board shows every caveat.
        badges.truncate(2);
        if context.has_assisted_game {
            badges.truncate(1);
            badges.push(language.assisted());
        }
        ui::draw_badges(canvas, layout, &badges);
    }

    fn next_steps(&self, context: &Context) -> Vec<Item<Command>> {
        self.adviser.buttons(context.language(), |help| AnalysisCommand::Help(help).into())
    }

    fn message(&self, context: &Context) -> String {
        let language = context.language();
        if self.pasting.is_waiting() {
            return language.thinking();
        }
        match self.adviser.failure() {
            Some(Halt::Impossible(Contradiction::Total)) => {
                language.total_conflicts(self.sketch.board().mines())
            }
            Some(_) if self.conflict.len() == 1 => language.number_conflicts(),
            Some(_) => language.numbers_conflict(),
            None => self
                .adviser
                .message(&self.sketch.position, self.board_view.pointed(), language)
                .unwrap_or_else(|| language.how_to_edit()),
        }
    }
}
