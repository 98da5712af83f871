//! What every screen and dialog may read, and how it asks for things to be done.

use std::collections::VecDeque;
use std::path::Path;

use super::dialog::{self, Dialog, Form};
use super::jobs::{JobId, Pending, Task};
use super::{Effect, Launch, Millis, Surroundings};
use crate::dice::Dice;
use crate::language::Language;
use crate::render::Weight;
use crate::store::{Rankings, Request, Setting, Settings, Statistics, Trouble};

pub(super) struct Context {
    now: Millis,
    settings: Settings,
    locale: Language,
    pub(super) dice: Dice,
    /// As last read from the disk.
    pub(super) rankings: Rankings,
    pub(super) statistics: Statistics,
    /// The first stands in the status line, until the next key or click.
    notices: VecDeque<String>,
    has_reported_unwritable: bool,
    needs_redraw: bool,
    last_job: JobId,
    effects: Vec<Effect>,
    dialogs: Vec<Box<dyn Dialog>>,
}

impl Context {
    pub(super) fn new(
        mut settings: Settings,
        launch: &Launch,
        surroundings: &Surroundings,
    ) -> Self {
        settings.language = launch.language.or(settings.language);
        settings.opening = launch.opening.unwrap_or(settings.opening);
        let mut context = Self {
            now: 0,
            settings,
            locale: surroundings.locale,
            dice: Dice::new(surroundings.entropy),
            rankings: Rankings::default(),
            statistics: Statistics::default(),
            notices: VecDeque::new(),
            has_reported_unwritable: false,
            needs_redraw: true,
            last_job: JobId::default(),
            effects: Vec::new(),
            dialogs: Vec::new(),
        };
        if launch.no_guess {
            context.remember(Setting::NoGuess(true));
        }
        context
    }

    pub(super) fn now(&self) -> Millis {
        self.now
    }

    /// Events from several threads may arrive slightly out of order.
    pub(super) fn advance_to(&mut self, now: Millis) {
        self.now = self.now.max(now);
    }

    pub(super) fn settings(&self) -> &Settings {
        &self.settings
    }

    pub(super) fn language(&self) -> Language {
        self.settings.language.unwrap_or(self.locale)
    }

    pub(super) fn remember(&mut self, setting: Setting) {
        self.settings.set(setting.clone());
        self.store(Request::Remember(setting));
    }

    pub(super) fn store(&mut self, request: Request) {
        self.effects.push(Effect::Store(request));
    }

    pub(super) fn think(&mut self, task: Task) -> Pending {
        self.last_job = self.last_job.next();
        let (job, pending) = task.commission(self.last_job);
        self.effects.push(Effect::Think(job));
        pending
    }

    pub(super) fn quit(&mut self) {
        self.effects.push(Effect::Quit);
    }

    pub(super) fn open(&mut self, form: impl Form) {
        self.dialogs.push(dialog::holding(form));
    }

    pub(super) fn notice(&self) -> Option<&str> {
        self.notices.front().map(String::as_str)
    }

    pub(super) fn say(&mut self, notice: String) {
        if !self.notices.contains(&notice) {
            self.notices.push_back(notice);
        }
    }

    pub(super) fn next_notice(&mut self) {
        self.notices.pop_front();
    }

    /// A folder that takes nothing would otherwise talk over the verdict on every game.
    pub(super) fn report(&mut self, trouble: &Trouble) {
        let is_unwritable = matches!(trouble, Trouble::NoFolder | Trouble::Unwritable(..));
        if !(is_unwritable && self.has_reported_unwritable) {
            self.say(trouble.describe(self.language(), |path| path_within(path, 300)));
        }
        self.has_reported_unwritable |= is_unwritable;
    }

    pub(super) fn redraw(&mut self) {
        self.needs_redraw = true;
    }

    pub(super) fn take_redraw(&mut self) -> bool {
        std::mem::take(&mut self.needs_redraw)
    }

    pub(super) fn take_effects(&mut self) -> Vec<Effect> {
        std::mem::take(&mut self.effects)
    }

    pub(super) fn take_dialogs(&mut self) -> Vec<Box<dyn Dialog>> {
        std::mem::take(&mut self.dialogs)
    }
}

/// The end of a path, which tells most, in at most `width` pixels of text.
pub(super) fn path_within(path: &Path, width: i32) -> String {
    let whole = path.display().to_string().replace(char::is_whitespace, "\u{a0}");
    let backwards: String = whole.chars().rev().collect();
    Weight::Plain.shortened(&backwards, width).chars().rev().collect()
}
