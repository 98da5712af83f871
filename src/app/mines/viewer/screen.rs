//! The viewer's commands and clicks.

use super::Viewer;
use super::command::ViewerCommand;
use crate::app::context::Context;
use crate::app::mines::command::PlayCommand;
use crate::app::screen::{Change, Command, Screen};
use crate::ui::{Layout, Mouse, TimelineCommand};

impl Screen for Viewer {
    type Command = ViewerCommand;

    fn run(&mut self, command: ViewerCommand, context: &mut Context) -> Option<Command> {
        match command {
            ViewerCommand::Timeline(command) => self.steer(command, context),
        }
    }

    fn mouse(&mut self, mouse: Mouse, layout: &Layout, _: &mut Context) -> Option<Command> {
        self.layout.follow_wheel(mouse.gesture);
        let is_on_smiley = self.layout.smiley().contains(mouse.through(layout.stage).at);
        if self.smiley.follow(mouse.gesture, is_on_smiley.then_some(())).is_some() {
            return Some(PlayCommand::NewGame.into());
        }
        let command = self.timeline.mouse(mouse.through(layout.chrome), layout.strip)?;
        Some(ViewerCommand::Timeline(command).into())
    }

    fn update(&mut self, context: &mut Context) -> Option<Command> {
        self.tick(context.now());
        None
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
    fn steer(&mut self, command: TimelineCommand, context: &mut Context) -> Option<Command> {
        match command {
            TimelineCommand::Seek(position) => self.seek(position),
            TimelineCommand::Back => self.seek(self.position.saturating_sub(1)),
            TimelineCommand::Forward => self.seek(self.position + 1),
            TimelineCommand::PlayOrPause => self.play_or_pause(context.now()),
            TimelineCommand::NextMistake => self.seek_mistake(context),
            TimelineCommand::Close => return Some(Command::Back),
        }
        None
    }
}
