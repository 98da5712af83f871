//! A recorded game: what the window shows of it. When it stands still, that is the board before a
//! move, with the verdict on that move.

use super::{Viewer, bars, menus};
use crate::app::context::Context;
use crate::app::event::Millis;
use crate::app::mines::items::live_figures;
use crate::app::mines::scene::notes::{self, Notes};
use crate::app::mines::scene::{Scene, trail};
use crate::app::mines::walk::Walk;
use crate::app::screen::{Appearance, Command, Page};
use crate::language::{Language, Pointing};
use crate::mines::{Figures, Position};
use crate::render::{Canvas, Point, Size};
use crate::ui::{Item, Layout, Menu};

/// While a pointer is played back.
const FRAME: Millis = 16;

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

    fn options(&self, context: &Context) -> Vec<Item<Command>> {
        vec![live_figures(context)]
    }

    fn draw_stage(&self, canvas: &mut Canvas, context: &Context) {
        let (is_playing, millis) =
            (self.stopwatch.is_running(), self.stopwatch.reading(context.now()));
        let shown_move =
            if is_playing { self.position.checked_sub(1) } else { Some(self.position) };
        let has_pointer = !self.recording.pointer.events().is_empty();
        let scene = Scene {
            is_smiley_held: self.smiley.pressed().is_some(),
            cursor: shown_move
                .filter(|_| !(is_playing && has_pointer))
                .and_then(|index| Some(self.recording.moves().get(index)?.played.cell())),
            map: self.adviser.map(),
            notes: self.notes(),
            ..Scene::of_game(&self.game, self.layout, millis)
        };
        scene.draw(canvas, context.language());
        if is_playing {
            trail::draw(canvas, self.layout, &self.recording.pointer, millis);
        }
    }

    fn draw_strip(&self, canvas: &mut Canvas, layout: &Layout, _: &Context) {
        let (judgements, pauses) = (
            self.judgements.success().into_iter().flatten(),
            self.pauses.ready().into_iter().flatten(),
        );
        let longest = pauses.clone().map(|pause| pause.millis).max().unwrap_or(1);
        let bars = judgements
            .map(|it| bars::of_judgement(it, canvas.palette))
            .chain(pauses.map(|it| bars::of_pause(it, longest, canvas.palette)))
            .collect();
        self.timeline.draw(canvas, layout.strip, bars, self.position, self.stopwatch.is_running());
    }

    fn message(&self, context: &Context) -> String {
        let language = context.language();
        if self.stopwatch.is_running() {
            let so_far = || {
                language.figures(&Figures::after(
                    &self.recording,
                    self.position,
                    self.stopwatch.reading(context.now()),
                ))
            };
            let speed = self.stopwatch.speed().to_string().replace('.', &language.decimal_mark());
            return if context.settings().live_figures {
                so_far()
            } else {
                language.playing_at(&speed)
            };
        }
        if let Some(walk) = self.walk() {
            return walk.sentence(self.game.view(), language);
        }
        if let Some(advice) =
            self.adviser.message(&Position::of(&self.game), self.pointed, language)
        {
            return advice;
        }
        let Some(judgements) = self.judgements.success() else { return language.thinking() };
        let sentence = match (self.pause(), self.coming_move()) {
            (Some(pause), _) => language.pause_before(pause),
            (_, Some(judgement)) => language.judgement(judgement, Pointing::Marks),
            _ => return format!("{}\n{}", language.summary(judgements), language.review_keys()),
        };
        language.numbered_move(
            self.position + 1,
            &if self.proof().is_some() { language.with_one_step(&sentence) } else { sentence },
        )
    }

    fn next_tick(&self, now: Millis) -> Option<Millis> {
        let next_move = self.recording.moves().get(self.position).map_or(0, |timed| timed.millis);
        let due = self.stopwatch.reaches(next_move).min(self.stopwatch.next_second(now))?;
        Some(if self.recording.pointer.events().is_empty() { due } else { due.min(now + FRAME) })
    }

    fn takes_press_past_dialog(&self, point: Point) -> bool {
        self.layout.smiley().contains(point)
    }
}

impl Viewer {
    fn walk(&self) -> Option<Walk<'_>> {
        Some(Walk::new(self.proof()?, self.page?))
    }

    fn notes(&self) -> Notes {
        match (self.walk(), self.pause(), self.coming_move()) {
            (Some(walk), ..) => walk.notes(),
            _ if self.adviser.is_asked() => self.adviser.notes(&Position::of(&self.game)),
            (_, Some(pause), _) => notes::of_hint(&pause.hint),
            (.., judgement) => judgement.map(notes::of_judgement).unwrap_or_default(),
        }
    }
}
