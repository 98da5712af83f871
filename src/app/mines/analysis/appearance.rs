//! The analysis board: what the window shows of it.

use super::board::Analysis;
use super::command::AnalysisCommand;
use super::dimensions::Dimensions;
use super::guesses;
use crate::app::context::Context;
use crate::app::files;
use crate::app::menus::way_back;
use crate::app::mines::scene::Scene;
use crate::app::mines::scene::notes::Note;
use crate::app::screen::{Appearance, Command, Page};
use crate::language::Language;
use crate::mines::Sketch;
use crate::render::{Canvas, Point, Rect, Size};
use crate::solver::{Contradiction, Halt};
use crate::ui::Key::{Char, Ctrl};
use crate::ui::{self, Item, Layout, Menu};

impl Appearance for Analysis {
    fn title(&self, language: Language) -> String {
        language.analysis_title()
    }

    fn size(&self) -> Size {
        let pane = self.board_view.layout().size();
        let width = pane.width * self.pane_count();
        Size::new(width, pane.height + if self.shows_guesses { guesses::height(width) } else { 0 })
    }

    fn zoom(&self, context: &Context) -> Option<u8> {
        context.settings().board_zoom()
    }

    fn menus(&self, context: &Context) -> Vec<Menu<Command>> {
        let language = context.language();
        let dimensions = Dimensions::of(&self.draft.sketch);
        let item = |label, command: AnalysisCommand, keys| Item::new(label, command).keys(keys);
        let board = Menu::new(language.board_menu(), 'b')
            .group([
                item(language.show_steps(), AnalysisCommand::Hint, &[Char('h')]),
                item(language.why_this_tile(), AnalysisCommand::WhyThisTile, &[Char('e')]),
                item(language.probability_map(), AnalysisCommand::Map, &[Char('m')])
                    .ticked(self.adviser.shows_map()),
                item(language.compare_guesses(), AnalysisCommand::ToggleGuesses, &[Char('g')])
                    .ticked(self.shows_guesses),
                item(language.show_picture(), AnalysisCommand::TogglePicture, &[Char('p')])
                    .ticked(self.shown_picture().is_some())
                    .enabled(self.draft.original.is_some()),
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
                    .ticked(!self.draft.sketch.is_cut()),
                item(language.clear_board(), AnalysisCommand::Clear, &[Char('n')]),
            ])
            .group([
                item(language.paste_position(), AnalysisCommand::Paste, &[Ctrl('v')]),
                item(language.copy_position(), AnalysisCommand::Copy, &[Ctrl('c')]),
                Item::new(language.copy_link(), AnalysisCommand::CopyLink),
                files::item(language),
            ]);
        vec![way_back(language), board]
    }

    fn help(&self, language: Language) -> Vec<Page> {
        vec![(language.board_menu(), language.analysis_help())]
    }

    fn draw_stage(&self, canvas: &mut Canvas, context: &Context) {
        let language = context.language();
        let layout = self.board_view.layout();
        self.draw_board(canvas, language);
        if let Some(original) = self.shown_picture() {
            let doubtful = &self.draft.sketch.doubtful;
            let mut framed: Vec<_> =
                doubtful.iter().map(|&cell| (cell, canvas.palette.doubtful)).collect();
            framed.extend(self.adviser.hinted().map(|hint| (hint.cell, canvas.palette.good)));
            if let Some(cell) = self.board_view.pointed().filter(|&cell| layout.shows(cell)) {
                canvas.border(layout.tile(cell), 1, canvas.palette.cursor);
                framed.push((cell, canvas.palette.cursor));
            }
            let canvas = &mut canvas.magnified(Point::new(layout.size().width, 0), 1);
            self.picture_pane.draw(canvas, layout, original, &framed, language);
        }
        if self.shows_guesses {
            let Size { width, height } = self.size();
            let panel = Rect::new(0, layout.size().height, width, height - layout.size().height);
            guesses::draw(
                canvas,
                panel,
                &self.shortlist,
                &self.remark_on_guesses(language),
                language,
            );
        }
    }

    fn draw_strip(&self, canvas: &mut Canvas, layout: &Layout, context: &Context) {
        let language = context.language();
        let mut badges = language.caveats(&self.draft.sketch);
        if badges.is_empty() {
            badges.push(language.board(self.draft.sketch.board()));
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
        let language = context.language();
        let mut buttons = self.adviser.buttons(language, |help| AnalysisCommand::Help(help).into());
        let sketch = &self.draft.sketch;
        let board = sketch.board();
        let standard = Sketch::standard_total(board.width().into(), board.height().into());
        let is_likely =
            standard == Some(board.mines()) && sketch.position.flags().count() <= board.mines();
        // Only with the picture beside the board has the strip room for it.
        if !sketch.knows_total && is_likely && self.shown_picture().is_some() {
            let confirm = AnalysisCommand::Resize { board, knows_total: true };
            buttons.insert(0, Item::new(language.confirm_total(board.mines()), confirm));
        }
        buttons
    }

    fn message(&self, context: &Context) -> String {
        let language = context.language();
        if self.pasting.is_waiting() {
            return language.thinking();
        }
        let is_untouched = self.draft.sketch.position.view().is_untouched();
        match self.adviser.failure() {
            Some(Halt::Impossible(Contradiction::Total)) => {
                language.total_conflicts(self.draft.sketch.board().mines())
            }
            Some(_) if self.conflict.len() == 1 => language.number_conflicts(),
            Some(_) => language.numbers_conflict(),
            None if self.draft.field.is_some() && is_untouched => language.layout_waits(),
            None => {
                let pointed = self.board_view.pointed();
                let marked = pointed.filter(|_| self.marks_guesses());
                marked
                    .and_then(|cell| guesses::sentence(&self.shortlist, cell, language))
                    .or_else(|| {
                        self.adviser.message(&self.draft.sketch.position, pointed, language)
                    })
                    .unwrap_or_else(|| language.how_to_edit())
            }
        }
    }
}

impl Analysis {
    /// A slide's marks have the board to themselves.
    fn marks_guesses(&self) -> bool {
        self.shows_guesses && !self.adviser.is_explaining()
    }

    fn remark_on_guesses(&self, language: Language) -> String {
        let Some(advice) = self.adviser.advice().filter(|_| !self.listing.is_waiting()) else {
            return language.guesses_go_here();
        };
        let sketch = &self.draft.sketch;
        let safe = sketch.board().cells().filter(|&cell| advice.odds().is_safe(cell)).count();
        if safe == 0 {
            return language.guesses_go_here();
        }
        let mut sentences = vec![language.no_guess_needed(safe)];
        if !self.adviser.shows_map() {
            sentences.push(language.map_shows_certain());
        }
        let has_room = self.shown_picture().is_some() && !guesses::has_legend(&self.shortlist);
        if has_room && sketch.is_cut() {
            sentences.push(language.click_true_edges());
        }
        if has_room && !sketch.knows_total {
            sentences.push(language.give_the_total());
        }
        language.sentences(sentences)
    }

    fn draw_board(&self, canvas: &mut Canvas, language: Language) {
        let sketch = &self.draft.sketch;
        let mut notes = self.adviser.notes(&sketch.position);
        if self.marks_guesses() {
            notes.extend(guesses::notes(&self.shortlist));
        }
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
        .draw(canvas, language);
        if self.marks_guesses() {
            guesses::mark_dead_tiles(canvas, self.board_view.layout(), &self.shortlist);
        }
        for (edge, is_cut) in self.edges(3).into_iter().zip(sketch.cuts) {
            if is_cut {
                canvas.fill(edge, canvas.palette.doubtful);
            }
        }
    }
}
