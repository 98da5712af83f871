//! The viewer's commands and clicks.

use std::ops::RangeInclusive;

use super::Viewer;
use super::command::ViewerCommand;
use crate::app::context::Context;
use crate::app::jobs::Pending;
use crate::app::message::Message;
use crate::app::mines::adviser::Question;
use crate::app::mines::command::PlayCommand;
use crate::app::mines::dialogs::FiguresView;
use crate::app::screen::{Change, Command, Screen};
use crate::document::Document;
use crate::language::Language;
use crate::mines::formats::replay::write_evf;
use crate::mines::{Opening, Position};
use crate::ui::{Layout, Mouse, TimelineCommand};

/// From a quarter to eight times the speed.
const DOUBLINGS: RangeInclusive<i8> = -2..=3;

impl Screen for Viewer {
    type Command = ViewerCommand;

    fn run(&mut self, command: ViewerCommand, context: &mut Context) -> Option<Command> {
        match command {
            ViewerCommand::Timeline(command) => return self.steer(command, context),
            ViewerCommand::Faster(doublings) => {
                self.doublings =
                    (self.doublings + doublings).clamp(*DOUBLINGS.start(), *DOUBLINGS.end());
                self.stopwatch.set_speed(self.doublings, context.now());
                if !self.stopwatch.is_running() {
                    self.play_or_pause(context.now());
                }
            }
            ViewerCommand::NextPause => {
                self.tells_pause = self.seek_next(
                    &self.pauses.ready()?.iter().map(|pause| pause.index).collect::<Vec<_>>(),
                );
                if !self.tells_pause {
                    context.say(Language::no_pauses);
                }
            }
            ViewerCommand::Hint => self.hint(context),
            ViewerCommand::Map => {
                self.stop_in_play();
                self.adviser.shows_map ^= true;
                self.adviser.forget();
            }
            ViewerCommand::TryFromHere => {
                self.stop_in_play();
                let mut so_far = Box::new(self.recording.clone());
                so_far.truncate(self.position);
                return Some(PlayCommand::Continue(so_far).into());
            }
            ViewerCommand::Analyse => {
                return Some(Document::Sketch(Position::of(&self.game).into()).into());
            }
            ViewerCommand::Figures => {
                let figures = FiguresView::of(&self.recording);
                return Some(Command::dialog(|_| figures));
            }
            ViewerCommand::Export => {
                let bytes = write_evf(&self.recording);
                self.export =
                    Some(context.store(move |folder| folder.export("game", "evf", &bytes)));
            }
        }
        None
    }

    fn mouse(&mut self, mouse: Mouse, layout: &Layout, context: &mut Context) -> Option<Command> {
        self.layout.follow_wheel(mouse.gesture);
        let pointed = self.layout.cell_at(mouse.through(layout.stage).at);
        if self.adviser.shows_map && std::mem::replace(&mut self.pointed, pointed) != pointed {
            context.redraw();
        }
        let is_on_smiley = self.layout.smiley().contains(mouse.through(layout.stage).at);
        if self.smiley.follow(mouse.gesture, is_on_smiley.then_some(())).is_some() {
            return Some(PlayCommand::NewGame.into());
        }
        let command = self.timeline.mouse(mouse.through(layout.chrome), layout.strip)?;
        Some(ViewerCommand::Timeline(command).into())
    }

    fn update(&mut self, context: &mut Context) -> Option<Command> {
        self.tick(context.now());
        if self.adviser.lacks_map() && !self.stopwatch.is_running() && self.game.outcome().is_none()
        {
            self.adviser.renew_map(Some(Position::of(&self.game).into()), context);
        }
        Some(Message::of_export(Pending::take(&mut self.export)?))
    }

    fn notice(&mut self, change: Change, _: &mut Context) {
        match change {
            Change::InSight(false) => self.halt(),
            Change::LetGo => {
                self.timeline.let_go();
                self.smiley.let_go();
            }
            _ => {}
        }
    }
}

impl Viewer {
    /// Stands still where a move is to be made: at the end, that is before the last.
    fn stop_in_play(&mut self) {
        if self.stopwatch.is_running() || self.game.outcome().is_some() {
            self.seek(self.position - usize::from(self.game.outcome().is_some()));
        }
    }

    /// The steps to what was missed; where nothing was, a hint as in play.
    fn hint(&mut self, context: &mut Context) {
        self.stop_in_play();
        self.pointed = None;
        if self.proof().is_some() && !self.adviser.is_asked() {
            self.page = Some(self.page.map_or(0, |page| page + 1));
        } else {
            let near = self.recording.moves().get(self.position).map(|timed| timed.played.cell());
            self.adviser.hint(
                Question { sketch: Position::of(&self.game).into(), opening: Opening::Safe, near },
                context,
            );
        }
    }

    fn steer(&mut self, command: TimelineCommand, context: &mut Context) -> Option<Command> {
        match command {
            TimelineCommand::Seek(position) => self.seek(position),
            TimelineCommand::Back => self.seek(self.position.saturating_sub(1)),
            TimelineCommand::Forward => self.seek(self.position + 1),
            TimelineCommand::PlayOrPause => self.play_or_pause(context.now()),
            TimelineCommand::NextMistake => {
                let mistakes = self.judgements.success()?.iter().filter(|it| it.grade.is_mistake());
                if !self.seek_next(&mistakes.map(|it| it.index).collect::<Vec<_>>()) {
                    context.say(Language::no_mistakes);
                }
            }
            TimelineCommand::Close => return Some(Command::Back),
        }
        None
    }
}
