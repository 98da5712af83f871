//! The viewer's commands and clicks.

use super::command::ViewerCommand;
use super::{Topic, Viewer};
use crate::app::context::Context;
use crate::app::mines::adviser::Question;
use crate::app::mines::board_view::Hit;
use crate::app::mines::command::{PlayCommand, Purpose};
use crate::app::mines::dialogs::FiguresView;
use crate::app::mines::{learn, slides};
use crate::app::screen::{Change, Command, Screen};
use crate::document::Document;
use crate::language::Language;
use crate::mines::formats::replay::write_evf;
use crate::mines::{Opening, Position};
use crate::ui::{Layout, Mouse, TimelineCommand};

impl Screen for Viewer {
    type Command = ViewerCommand;

    fn run(&mut self, command: ViewerCommand, context: &mut Context) -> Option<Command> {
        match command {
            ViewerCommand::Timeline(command) => return self.steer(command, context),
            ViewerCommand::Show(topic) => self.show(topic, context),
            ViewerCommand::Watch(line) => {
                self.show(Topic::Clicks, context);
                self.clicks.wanted_line = Some(line);
                return self.line_if_due();
            }
            ViewerCommand::Faster(doublings) => {
                self.playback.speed_up(doublings, context.now());
                self.follow_playback(context);
            }
            ViewerCommand::NextPause => self.seek_next_pause(context),
            ViewerCommand::Hint => self.hint(context),
            ViewerCommand::WhyThisTile => {
                self.stop_before_a_move(context);
                self.adviser.ask_why::<Self>(Position::of(&self.game), &self.board_view, context);
            }
            ViewerCommand::Explain(cell) => {
                self.adviser.explain::<Self>(Position::of(&self.game), cell, context);
            }
            ViewerCommand::Help(help) => self.adviser.press(help),
            ViewerCommand::Map => {
                self.stop_before_a_move(context);
                self.adviser.forget();
                self.adviser.toggle_map();
                self.ask_for_map(context);
            }
            ViewerCommand::TryFromHere => {
                self.stop_before_a_move(context);
                let mut so_far = Box::new(self.recording.clone());
                so_far.truncate(self.playback.position());
                return Some(PlayCommand::Continue(so_far).into());
            }
            ViewerCommand::Race => {
                return Some(PlayCommand::Race(Box::new(self.recording.clone())).into());
            }
            ViewerCommand::Drill => {
                let mut up_to_mistake = self.recording.clone();
                up_to_mistake.truncate(self.playback.position() + 1);
                return Some(learn::drill_last_loss(up_to_mistake));
            }
            ViewerCommand::Analyse => {
                return Some(Document::Sketch(Position::of(&self.game).into()).into());
            }
            ViewerCommand::Figures => {
                let figures = FiguresView::of(&self.recording);
                return Some(Command::dialog(|_| figures));
            }
            ViewerCommand::Export => context.export("game", "evf", write_evf(&self.recording)),
        }
        None
    }

    fn mouse(&mut self, mouse: Mouse, layout: &Layout, context: &mut Context) -> Option<Command> {
        let shows_map = self.adviser.shows_map();
        let hit = self.board_view.mouse(mouse, layout, self.game.view(), shows_map, context);
        if hit == Some(Hit::Smiley) {
            return Some(PlayCommand::NewGame.into());
        }
        if let Some(Hit::Tile(_, cell)) = hit
            && self.adviser.is_choosing()
        {
            return Some(ViewerCommand::Explain(cell).into());
        }
        if let Some(Hit::Tile(_, cell)) = hit
            && let Some(position) = self.finding_at(cell).or(self.slowest_click_near(cell))
        {
            return Some(ViewerCommand::Timeline(TimelineCommand::Seek(position)).into());
        }
        let was_dragged = self.playback.is_dragged();
        let command = self.playback.mouse(mouse, layout)?;
        if was_dragged && !self.playback.is_dragged() {
            // Buttons may appear where the track was.
            context.ignore_double_click();
        }
        Some(ViewerCommand::Timeline(command).into())
    }

    fn update(&mut self, context: &mut Context) -> Option<Command> {
        self.board_view.follow_settings(context);
        self.advance(context);
        None
    }

    fn react_to(&mut self, change: Change, context: &mut Context) {
        match change {
            Change::InSight(false) if self.playback.is_playing() => {
                self.seek(self.playback.position(), context);
            }
            Change::MouseOnMenus => self.board_view.forget_pointed(),
            Change::LetGo => {
                self.playback.let_go();
                self.board_view.let_go();
            }
            _ => {}
        }
    }
}

impl Viewer {
    fn steer(&mut self, command: TimelineCommand, context: &mut Context) -> Option<Command> {
        let (stops, if_none): (_, fn(Language) -> String) = match self.topic {
            Topic::Clicks => (self.clicks.positions(), Language::no_waste_to_show),
            Topic::Time => (self.time.as_ref().map(|it| it.positions()), Language::no_pauses),
            Topic::Mistakes | Topic::Line(_) => (self.mistakes(), Language::no_mistakes),
        };
        let next = self.playback.steer(command, stops.as_deref(), if_none, context);
        self.follow_playback(context);
        next
    }

    /// Each topic opens on its summary.
    fn show(&mut self, topic: Topic, context: &mut Context) {
        self.topic = topic;
        self.clicks.wanted_line = None;
        if topic == Topic::Clicks {
            self.ask_for_clicks(context);
        }
        self.seek(usize::MAX, context);
        self.purpose = Purpose::Review;
    }

    /// Stands still where a move is to be made: at the end, that is before the last.
    fn stop_before_a_move(&mut self, context: &mut Context) {
        if self.game.outcome().is_some() {
            self.seek(self.playback.position() - 1, context);
        } else if self.playback.is_playing() {
            self.seek(self.playback.position(), context);
        }
    }

    fn seek_next_pause(&mut self, context: &mut Context) {
        let Some(time) = &self.time else { return };
        let mut positions = time.positions();
        if self.topic != Topic::Time {
            self.topic = Topic::Mistakes;
            positions = time.pauses.iter().map(|pause| pause.lap.index).collect();
        }
        match self.playback.next_among(&positions) {
            Some(position) => {
                self.seek(position, context);
                self.tells_pause = true;
            }
            None => context.say(Language::no_pauses),
        }
    }

    /// The steps to what was missed; where nothing was, a hint as in play.
    fn hint(&mut self, context: &mut Context) {
        self.stop_before_a_move(context);
        self.board_view.forget_pointed();
        if let Some(proof) = self.proof()
            && !self.adviser.is_asked()
        {
            self.adviser.show(slides::of_proof(&Position::of(&self.game), proof));
            return;
        }
        let question = Question {
            sketch: Position::of(&self.game).into(),
            opening: Opening::Safe,
            near: self.coming_cell(),
            saves_clicks: matches!(self.topic, Topic::Clicks | Topic::Line(_)),
        };
        self.adviser.hint::<Self>(question, context);
    }
}
