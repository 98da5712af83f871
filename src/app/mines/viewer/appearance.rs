//! A recorded game: what the window shows of it. When it stands still, that is the board before a
//! move, with the verdict on that move.

use super::{Viewer, bars, menus};
use crate::app::context::Context;
use crate::app::event::Millis;
use crate::app::mines::scene::{Scene, notes};
use crate::app::screen::{Appearance, Command, Page};
use crate::coach::review::Judgement;
use crate::language::{Language, Pointing};
use crate::render::{Canvas, Point, Size};
use crate::ui::{Layout, Menu};

impl Appearance for Viewer {
    fn title(&self, language: Language) -> String {
        language.mines_title(self.board(), Some(language.title_replay()))
    }

    fn size(&self) -> Size {
        self.layout.size()
    }

    fn menus(&self, context: &Context) -> Vec<Menu<Command>> {
        menus::all(self, context.language())
    }

    fn help(&self, language: Language) -> Vec<Page> {
        vec![(language.replay_menu(), language.timeline_legend())]
    }

    fn draw_stage(&self, canvas: &mut Canvas, context: &Context) {
        let shown_step = if self.stopwatch.is_running() {
            self.position.checked_sub(1)
        } else {
            Some(self.position)
        };
        let step = shown_step.and_then(|index| self.recording.moves().get(index));
        let scene = Scene {
            is_smiley_held: self.smiley.pressed().is_some(),
            cursor: step.map(|step| step.played.cell()),
            notes: self
                .coming_move()
                .map(|it| notes::of_judgement(it, self.board()))
                .unwrap_or_default(),
            ..Scene::of_game(&self.game, self.layout, self.stopwatch.reading(context.now()))
        };
        scene.draw(canvas, context.language());
    }

    fn draw_strip(&self, canvas: &mut Canvas, layout: &Layout, _: &Context) {
        let judgements = self.judgements.success().into_iter().flatten();
        let bars = judgements.map(|it| bars::of_judgement(it, canvas.palette)).collect();
        self.timeline.draw(canvas, layout.strip, bars, self.position, self.stopwatch.is_running());
    }

    fn message(&self, context: &Context) -> String {
        let language = context.language();
        let Some(judgements) = self.judgements.success() else { return language.thinking() };
        let Some(judgement) = self.coming_move() else {
            return format!("{}\n{}", language.summary(judgements), language.review_keys());
        };
        let sentence = language.judgement(self.game.view(), judgement, Pointing::Frames);
        language.numbered_move(judgement.step + 1, &sentence)
    }

    fn next_tick(&self, now: Millis) -> Option<Millis> {
        let next_step = self.recording.moves().get(self.position).map_or(0, |step| step.millis);
        self.stopwatch.reaches(next_step).min(self.stopwatch.next_second(now))
    }

    fn takes_press_past_dialog(&self, point: Point) -> bool {
        self.layout.smiley().contains(point)
    }
}

impl Viewer {
    fn coming_move(&self) -> Option<&Judgement> {
        let judgements = self.judgements.success().filter(|_| !self.stopwatch.is_running())?;
        judgements.iter().find(|judgement| judgement.step == self.position)
    }
}
