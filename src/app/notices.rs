//! News for the status line. The first stands there until the next key or click.

use std::collections::VecDeque;
use std::path::Path;

use crate::language::{Language, Phrase};
use crate::render::Weight;
use crate::store::Trouble;

/// In pixels of text.
const PATH_WIDTH: i32 = 300;

#[derive(Default)]
pub(super) struct Notices {
    waiting: VecDeque<Phrase>,
    has_told_of_unsaved: bool,
}

impl Notices {
    pub(super) fn first(&self) -> Option<&Phrase> {
        self.waiting.front()
    }

    pub(super) fn dismiss_first(&mut self) {
        self.waiting.pop_front();
    }

    /// One that waits already is not added again.
    pub(super) fn add(&mut self, notice: Phrase) {
        let text = notice.text(Language::English);
        if self.waiting.iter().all(|other| other.text(Language::English) != text) {
            self.waiting.push_back(notice);
        }
    }

    /// That nothing can be saved is told once: it would otherwise talk over the verdict on every
    /// game.
    pub(super) fn add_trouble(&mut self, trouble: Trouble) {
        let is_retried = matches!(trouble, Trouble::Busy | Trouble::Unwritable(..));
        if is_retried || trouble == Trouble::NoFolder {
            if self.has_told_of_unsaved {
                return;
            }
            self.has_told_of_unsaved = true;
        }
        self.add(Phrase::new(move |language| {
            let why = trouble.describe(language, |path| path_within(path, PATH_WIDTH));
            if is_retried { language.not_saved_yet(why) } else { why }
        }));
    }

    pub(super) fn add_all_saved(&mut self) {
        if self.has_told_of_unsaved {
            *self = Self::default();
            self.add(Phrase::new(Language::all_saved));
        }
    }
}

/// The end of a path, which tells most, in at most `width` pixels of text.
pub(super) fn path_within(path: &Path, width: i32) -> String {
    let whole = path.display().to_string().replace(char::is_whitespace, "\u{a0}");
    let backwards: String = whole.chars().rev().collect();
    Weight::Plain.shortened(&backwards, width).chars().rev().collect()
}
