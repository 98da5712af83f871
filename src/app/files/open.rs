//! Finds a file, by walking the folders or by its typed path.

use std::path::PathBuf;

use super::importing::Importing;
use crate::app::context::Context;
use crate::app::dialog::{Flow, Form};
use crate::app::notices::path_within;
use crate::app::request::Request;
use crate::app::screen::Command;
use crate::language::Phrase;
use crate::ui::{Control, DialogBox, Key, Panel, Widget};
use crate::user_files::{FolderEntry, Found};

const ROWS: usize = 8;

#[derive(Default)]
pub(super) struct Open {
    folder: PathBuf,
    /// With their labels: the folder above, those within, and the files that we may read.
    entries: Vec<(String, PathBuf)>,
    first_shown: usize,
    typed: String,
    objection: Option<Phrase>,
    looking: Request,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Part {
    Type,
    Row(usize),
    Scroll(isize),
    Open,
    Import,
    Cancel,
}

impl Open {
    pub(super) fn new(context: &mut Context) -> Self {
        let mut open = Self::default();
        open.go_to(context.last_folder.clone(), context);
        open
    }

    fn go_to(&mut self, path: PathBuf, context: &mut Context) {
        context.ignore_double_click();
        self.looking = context.use_files(
            |files| {
                let path = files.absolute(path);
                let found = files.look_at(&path);
                (path, found)
            },
            |open: &mut Self, (path, found), context| match found {
                Ok(Found::File(document)) => Some(Command::Show(document)),
                Ok(Found::Folder(entries)) => {
                    open.show_folder(path, entries, context);
                    None
                }
                Err(error) => {
                    open.objection = Some(Phrase::new(move |language| {
                        language.unreadable(path_within(&path, 200), error.describe(language))
                    }));
                    None
                }
            },
        );
    }

    fn show_folder(&mut self, folder: PathBuf, entries: Vec<FolderEntry>, context: &mut Context) {
        self.entries.clear();
        if let Some(above) = folder.parent() {
            self.entries.push(("[..]".into(), above.to_owned()));
        }
        for FolderEntry { name, path, is_folder } in entries {
            self.entries.push((if is_folder { format!("[{name}]") } else { name }, path));
        }
        context.last_folder.clone_from(&folder);
        self.folder = folder;
        self.first_shown = 0;
        self.typed.clear();
    }

    /// What is typed, from the folder that is shown. File managers put quotes around a path.
    fn typed_path(&self) -> PathBuf {
        self.folder.join(self.typed.trim().trim_matches(['"', '\''])).components().collect()
    }

    fn scroll_by(&mut self, rows: isize) {
        self.first_shown = self
            .first_shown
            .saturating_add_signed(rows)
            .min(self.entries.len().saturating_sub(ROWS));
    }
}

impl Form for Open {
    type Part = Part;
    const TAKES_TEXT: bool = true;

    fn content(&self, context: &Context) -> DialogBox<Part> {
        let language = context.language();
        let turn = |label: &str, rows, key| {
            Control::new(Widget::SmallButton(label.into()), Part::Scroll(rows))
                .width(17)
                .shortcut(key)
        };
        let mut panel = Panel::new()
            .row([
                Control::text(language.file_name()).snug(),
                Control::new(Widget::Field { text: self.typed.clone(), limit: 1000 }, Part::Type),
            ])
            .row([Control::inert(Widget::Remark(
                self.objection
                    .as_ref()
                    .map_or_else(|| path_within(&self.folder, 205), |_| String::new()),
            ))]);
        panel = match &self.objection {
            Some(objection) => {
                panel.line([Control::inert(Widget::Objection(objection.text(language)))])
            }
            None => (0..ROWS).fold(panel, |panel, row| {
                panel.line([match self.entries.get(self.first_shown + row) {
                    Some((label, _)) => Control::new(Widget::Row(label.clone()), Part::Row(row)),
                    None => Control::inert(Widget::Row(String::new())),
                }])
            }),
        };
        let import = Control::new(Widget::SmallButton(language.import_folder()), Part::Import);
        let panel = panel.row([
            turn("←", -(ROWS as isize), Key::PageUp),
            turn("→", ROWS as isize, Key::PageDown),
            import,
        ]);
        DialogBox::new(
            language.open(),
            panel
                .buttons([(language.open(), Part::Open), (language.cancel(), Part::Cancel)])
                .at_least(190),
        )
    }

    fn act(&mut self, part: Part, context: &mut Context) -> Flow<Part> {
        self.objection = None;
        match part {
            Part::Type => {}
            Part::Row(row) => {
                if let Some((_, path)) = self.entries.get(self.first_shown + row) {
                    self.go_to(path.clone(), context);
                }
            }
            Part::Scroll(rows) => self.scroll_by(rows),
            Part::Open => self.go_to(self.typed_path(), context),
            Part::Import => {
                let path = self.typed_path();
                return Flow::Run(Command::dialog(|context| Importing::new(path, context)));
            }
            Part::Cancel => return Flow::Close,
        }
        Flow::Stay
    }

    fn edit(&mut self, _: Part, text: String) {
        self.typed = text;
        self.objection = None;
    }

    fn scroll(&mut self, notches: i8) {
        self.scroll_by(3 * isize::from(notches));
    }
}
