//! Finds a file, by walking the folders or by its typed path.

use std::fs::{self, File};
use std::path::{Path, PathBuf};

use super::importing::Importing;
use crate::app::context::{Context, path_within};
use crate::app::dialog::{Flow, Form};
use crate::app::jobs::Pending;
use crate::app::screen::Command;
use crate::document::{Document, DocumentError};
use crate::language::Phrase;
use crate::ui::{Control, DialogBox, Key, Panel, Widget};

const ROWS: usize = 8;
const EXTENSIONS: [&str; 12] =
    ["avf", "evf", "evfs", "jpeg", "jpg", "mbf", "mine", "mvf", "png", "rawvf", "replay", "rmv"];

pub(super) struct Open {
    folder: PathBuf,
    /// With their labels: the folder above, those within, and the files that we may read.
    entries: Vec<(String, PathBuf)>,
    first_shown: usize,
    typed: String,
    objection: Option<Phrase>,
    coming: Option<Pending<(PathBuf, Result<Found, DocumentError>)>>,
}

enum Found {
    Folder(Vec<(String, PathBuf)>),
    File(Box<Document>),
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
        let (folder, entries, typed) = Default::default();
        let mut open =
            Self { folder, entries, first_shown: 0, typed, objection: None, coming: None };
        open.go_to(context.last_folder.clone(), context);
        open
    }

    fn go_to(&mut self, path: PathBuf, context: &mut Context) {
        context.ignore_double_click();
        self.coming = Some(context.think(move |_| {
            let path = std::path::absolute(&path).unwrap_or(path);
            let found = look_at(&path);
            (path, found)
        }));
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

fn look_at(path: &Path) -> Result<Found, DocumentError> {
    if !path.is_dir() {
        if !fs::metadata(path)?.is_file() {
            return Err(DocumentError::NotAFile);
        }
        return Ok(Found::File(Box::new(Document::read(File::open(path)?)?)));
    }
    let entry = |path: PathBuf| {
        let name = path.file_name()?.to_string_lossy().into_owned();
        let is_known = path
            .extension()
            .is_some_and(|own| EXTENSIONS.iter().any(|it| own.eq_ignore_ascii_case(it)));
        let label = if path.is_dir() {
            format!("[{name}]")
        } else {
            Some(name.clone()).filter(|_| is_known)?
        };
        (!name.starts_with('.')).then_some((label, path))
    };
    let mut entries: Vec<_> =
        fs::read_dir(path)?.flatten().filter_map(|it| entry(it.path())).collect();
    entries.sort_by_cached_key(|(label, _)| (!label.starts_with('['), label.to_lowercase()));
    let above = path.parent().map(|above| ("[..]".to_owned(), above.to_owned()));
    Ok(Found::Folder(above.into_iter().chain(entries).collect()))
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
            Part::Row(row) => self
                .entries
                .get(self.first_shown + row)
                .cloned()
                .into_iter()
                .for_each(|(_, path)| self.go_to(path, context)),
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
        (self.typed, self.objection) = (text, None);
    }

    fn scroll(&mut self, notches: i8) {
        self.scroll_by(3 * isize::from(notches));
    }

    fn update(&mut self, context: &mut Context) -> Flow<Part> {
        match Pending::take(&mut self.coming) {
            Some((path, Ok(Found::Folder(entries)))) => {
                context.last_folder.clone_from(&path);
                (self.folder, self.entries, self.first_shown, self.typed) =
                    (path, entries, 0, String::new());
            }
            Some((_, Ok(Found::File(document)))) => return Flow::Run(Command::Show(document)),
            Some((path, Err(error))) => {
                self.objection = Some(Phrase::new(move |language| {
                    language.unreadable(path_within(&path, 200), error.describe(language))
                }));
            }
            None => {}
        }
        Flow::Stay
    }
}
