//! A recorded game: what the window shows of it. When it stands still, that is the board before a
//! move, with the verdict on that move.

use super::timeline::{Controls, Part};
use super::{Viewer, menus};
use crate::app::mines::scene::{Frame, Scene, notes};
use crate::app::screen::Page;
use crate::app::{Command, Context, Millis, Screen};
use crate::coach::review::Judgement;
use crate::language::{Language, Pointing};
use crate::render::{Canvas, Size};
use crate::ui::{Layout, Menu};

impl Screen for Viewer {
    fn title(&self, language: Language) -> String {
        language.mines_title(self.board(), Some(language.title_replay()))
    }

    fn size(&self) -> Size {
        Frame::new(self.board()).size()
    }

    fn menus(&self, context: &Context) -> Vec<Menu<Command>> {
        menus::all(context.language())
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
        let step = shown_step.and_then(|index| self.replay.moves().get(index));
        let scene = Scene {
            is_smiley_held: self.held == Some(Part::Smiley),
            cursor: step.map(|step| step.played.cell()),
            notes: self
                .coming_move()
                .map(|it| notes::of_judgement(it, self.board()))
                .unwrap_or_default(),
            ..Scene::plain(&self.game, self.stopwatch.reading(context.now()))
        };
        scene.draw(canvas, context.language());
    }

    fn draw_strip(&self, canvas: &mut Canvas, layout: &Layout, _: &Context) {
        let controls = Controls::new(layout.strip);
        controls.draw_buttons(canvas, self.held, self.stopwatch.is_running());
        let judgements = self.judgements.ready().map_or(&[][..], Vec::as_slice);
        controls.draw_timeline(canvas, judgements, self.position, self.replay.moves().len());
    }

    fn message(&self, context: &Context) -> String {
        let language = context.language();
        let Some(judgements) = self.judgements.ready() else { return language.thinking() };
        let Some(judgement) = self.coming_move() else {
            return format!("{}\n{}", language.summary(judgements), language.review_keys());
        };
        let sentence = language.judgement(self.game.view(), judgement, Pointing::Frames);
        language.numbered_move(judgement.step + 1, &sentence)
    }

    fn next_tick(&self, now: Millis) -> Option<Millis> {
        let next_step = self.replay.moves().get(self.position).map_or(0, |step| step.millis);
        self.stopwatch.reaches(next_step).min(self.stopwatch.next_second(now))
    }
}

impl Viewer {
    fn coming_move(&self) -> Option<&Judgement> {
        let judgements = self.judgements.ready().filter(|_| !self.stopwatch.is_running())?;
        judgements.iter().find(|judgement| judgement.step == self.position)
    }
}
