//! The folders whose new replays are taken in, each with a button to forget it.

use crate::app::context::Context;
use crate::app::dialog::{Flow, Form};
use crate::app::notices::path_within;
use crate::app::request::Request;
use crate::store::{Folder, ImportFolders};
use crate::ui::{Control, DialogBox, Panel, Widget};

/// In pixels of text.
const PATH_WIDTH: i32 = 140;

pub(super) struct Folders {
    folders: ImportFolders,
    loading: Request,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Part {
    Forget(usize),
    Close,
}

impl Folders {
    pub(super) fn new(context: &mut Context) -> Self {
        let take = |form: &mut Self, folders, _: &mut Context| form.folders = folders;
        Self { folders: ImportFolders::default(), loading: context.read_folder(Folder::load, take) }
    }
}

impl Form for Folders {
    type Part = Part;

    fn content(&self, context: &Context) -> DialogBox<Part> {
        let language = context.language();
        let has_none = self.folders.0.is_empty() && !self.loading.is_waiting();
        let about =
            if has_none { language.no_replay_folders() } else { language.about_replay_folders() };
        let mut panel = Panel::new().paragraph(about);
        for (index, folder) in self.folders.0.iter().enumerate() {
            panel = panel.row([
                Control::text(path_within(folder.path(), PATH_WIDTH)),
                Control::new(Widget::SmallButton(language.forget_folder()), Part::Forget(index))
                    .snug(),
            ]);
        }
        DialogBox::new(language.replay_folders(), panel.buttons([(language.close(), Part::Close)]))
    }

    fn act(&mut self, part: Part, context: &mut Context) -> Flow<Part> {
        let Part::Forget(index) = part else { return Flow::Close };
        let forgotten = self.folders.0.remove(index);
        context.save(move |folder| folder.forget_folder(forgotten.path()));
        context.ignore_double_click();
        Flow::PointAt(Part::Close)
    }
}
