//! A recorded game: what the window shows of it. When it stands still, that is the board before a
//! move, with the verdict on that move.

use super::{Topic, Viewer, bars, menus};
use crate::app::context::Context;
use crate::app::event::Millis;
use crate::app::mines::command::Purpose;
use crate::app::mines::items::live_figures;
use crate::app::mines::scene::notes::{self, Note, Notes};
use crate::app::mines::scene::{Scene, trail};
use crate::app::screen::{Appearance, Command, Page};
use crate::coach::speed::Trade;
use crate::language::{Language, Pointing};
use crate::mines::{Cell, Figures, Outcome, Position};
use crate::render::{Canvas, Point, Size};
use crate::ui::{Item, Layout, Menu};

/// While a pointer is played back.
const FRAME: Millis = 16;

impl Appearance for Viewer {
    fn title(&self, language: Language) -> String {
        language.mines_title(self.board(), Some(language.title_replay()))
    }

    fn size(&self) -> Size {
        self.board_view.layout().size()
    }

    fn zoom(&self, context: &Context) -> Option<u8> {
        context.settings().board_zoom()
    }

    fn menus(&self, context: &Context) -> Vec<Menu<Command>> {
        menus::all(self, context.language())
    }

    fn help(&self, language: Language) -> Vec<Page> {
        vec![
            (language.replay_menu(), language.timeline_legend()),
            (language.clicks_button(), language.clicks_legend()),
            (language.time_button(), language.time_legend()),
        ]
    }

    fn options(&self, context: &Context) -> Vec<Item<Command>> {
        vec![live_figures(context)]
    }

    fn draw_stage(&self, canvas: &mut Canvas, context: &Context) {
        let millis = self.playback.clock().reading(context.now());
        let scene = self.position_before_loss(millis).unwrap_or_else(|| self.scene(millis));
        scene.draw(canvas, context.language());
        if self.playback.is_playing() {
            trail::draw(canvas, self.board_view.layout(), &self.recording.pointer, millis);
        }
    }

    fn draw_strip(&self, canvas: &mut Canvas, layout: &Layout, _: &Context) {
        if self.topic == Topic::Clicks {
            return self.playback.draw(canvas, layout, self.clicks.bars(canvas.palette));
        }
        if self.topic == Topic::Time {
            let bars = self.time.as_ref().map(|time| time.bars(canvas.palette));
            return self.playback.draw(canvas, layout, bars.unwrap_or_default());
        }
        let judgements = self.judgements.as_deref().unwrap_or_default();
        let pauses = self.time.as_ref().map_or(&[][..], |time| &time.pauses);
        let longest = pauses.iter().map(|pause| pause.lap.millis).max().unwrap_or(1);
        let mut bars = Vec::new();
        bars.extend(judgements.iter().map(|it| bars::of_judgement(it, canvas.palette)));
        bars.extend(pauses.iter().map(|it| bars::of_pause(it, longest, canvas.palette)));
        self.playback.draw(canvas, layout, bars);
    }

    fn message(&self, context: &Context) -> String {
        let language = context.language();
        if self.playback.is_playing() && !matches!(self.topic, Topic::Line(_)) {
            return self.message_while_playing(context);
        }
        let position = Position::of(&self.game);
        if let Some(advice) = self.adviser.message(&position, self.board_view.pointed(), language) {
            return advice;
        }
        match self.topic {
            Topic::Mistakes => self.message_on_mistakes(language),
            Topic::Clicks => self.message_on_clicks(language),
            Topic::Time => self.message_on_time(language),
            Topic::Line(line) => self.message_on_line(line, language),
        }
    }

    fn next_steps(&self, context: &Context) -> Vec<Item<Command>> {
        self.buttons(context.language())
    }

    fn next_tick(&self, now: Millis) -> Option<Millis> {
        let due = self.playback.next_move_due()?.min(self.playback.clock().next_second(now)?);
        Some(if self.has_pointer() { due.min(now + FRAME) } else { due })
    }

    fn takes_press_past_dialog(&self, point: Point) -> bool {
        self.board_view.layout().smiley().contains(point)
    }
}

impl Viewer {
    fn message_on_mistakes(&self, language: Language) -> String {
        let Some(judgements) = &self.judgements else { return language.thinking() };
        let sentence = if let Some(pause) = self.pause() {
            language.pause_before(pause)
        } else if let Some(judgement) = self.coming_move() {
            let laps = self.time.as_ref().map_or(&[][..], |time| &time.laps);
            let trade = Trade::of(judgement, &self.recording, laps).map(|it| language.trade(it));
            language.sentences(
                [language.judgement(judgement, Pointing::Marks)].into_iter().chain(trade),
            )
        } else {
            return language.review_summary(judgements, self.recording.metadata.standing);
        };
        let verdict = language.numbered_move(self.playback.position() + 1, &sentence);
        if self.is_at_one_of_several_mistakes() {
            return language.with_way_to_next_mistake(verdict);
        }
        verdict
    }

    fn has_pointer(&self) -> bool {
        !self.recording.pointer.events().is_empty()
    }

    fn scene(&self, millis: Millis) -> Scene<'_> {
        Scene {
            pressed: Vec::new(),
            cursor: self.framed_move(),
            map: self.adviser.map(),
            notes: self.notes(),
            ..self.board_view.game_scene(&self.game, millis)
        }
    }

    /// The review of a lost game ends on what the player saw, with the fatal move framed: the loss
    /// itself has uncovered everything.
    fn position_before_loss(&self, millis: Millis) -> Option<Scene<'_>> {
        if self.purpose == Purpose::Watch || self.game.outcome() != Some(Outcome::Lost) {
            return None;
        }
        let (fatal, earlier) = self.recording.moves()[..self.playback.position()].split_last()?;
        Some(Scene {
            outcome: Some(Outcome::Lost),
            pressed: Vec::new(),
            cursor: None,
            notes: match self.topic {
                Topic::Clicks => self.notes_on_clicks(),
                Topic::Time => self.notes_on_time(),
                Topic::Mistakes | Topic::Line(_) => vec![(fatal.played.cell(), Note::Culprit)],
            },
            ..self.board_view.game_scene(&self.recording.game_after(earlier.len()), millis)
        })
    }

    /// The coming move. While playing it is the last one, unless a pointer shows where that was.
    fn framed_move(&self) -> Option<Cell> {
        if !self.playback.is_playing() {
            return self.coming_cell();
        }
        if self.has_pointer() {
            return None;
        }
        Some(self.recording.moves()[..self.playback.position()].last()?.played.cell())
    }

    fn message_while_playing(&self, context: &Context) -> String {
        let language = context.language();
        let clock = self.playback.clock();
        if context.settings().live_figures {
            let millis = clock.reading(context.now());
            let figures = Figures::after(&self.recording, self.playback.position(), millis);
            return language.figures(&figures);
        }
        language.playing_at(clock.speed().to_string().replace('.', &language.decimal_mark()))
    }

    fn notes(&self) -> Notes {
        if self.adviser.is_asked() {
            self.adviser.notes(&Position::of(&self.game))
        } else if self.topic == Topic::Clicks {
            self.notes_on_clicks()
        } else if self.topic == Topic::Time {
            self.notes_on_time()
        } else if let Topic::Line(_) = self.topic {
            self.coming_click().map(notes::of_click).into_iter().collect()
        } else if let Some(pause) = self.pause() {
            notes::of_pause(pause)
        } else {
            self.coming_move().map(notes::of_judgement).unwrap_or_default()
        }
    }
}
