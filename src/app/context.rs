//! What every screen and dialog may read, and how it asks for things to be done.

use std::collections::VecDeque;
use std::path::{Path, PathBuf};

use jiff::Zoned;
use jiff::civil::Date;
use jiff::tz::TimeZone;

use super::clipboard::Clipboard;
use super::event::{Effect, Millis};
use super::jobs::{Errand, Findings, Job, Pending};
use super::launch::{Launch, Surroundings};
use super::layer::Address;
use crate::cancel::Cancel;
use crate::coach::progress::Day;
use crate::dice::Dice;
use crate::language::{Language, Phrase};
use crate::render::{Size, Weight};
use crate::store::{Folder, Setting, Settings, Trouble};

pub(super) struct Context {
    now: Millis,
    date: Zoned,
    /// The layer that is at work, to which answers are addressed.
    asker: Address,
    last_address: Address,
    settings: Settings,
    locale: Language,
    pub(super) dice: Dice,
    /// While an analysis board is shown: whether a game waits that counts as assisted.
    pub(super) has_assisted_game: bool,
    /// Where the Open dialog starts.
    pub(super) last_folder: PathBuf,
    /// The most that a stage may take; a larger board scrolls.
    pub(super) largest_stage: Size,
    /// The first stands in the status line, until the next key or click.
    notices: VecDeque<Phrase>,
    has_reported_unwritable: bool,
    needs_redraw: bool,
    is_content_replaced: bool,
    /// Nothing new is shown until it is done.
    save_before_showing: Option<Pending<()>>,
    effects: Vec<Effect>,
}

impl Context {
    pub(super) fn new(
        mut settings: Settings,
        launch: &Launch,
        surroundings: &Surroundings,
        largest_stage: Size,
    ) -> Self {
        settings.language = launch.language.or(settings.language);
        settings.opening = launch.opening.unwrap_or(settings.opening);
        let mut context = Self {
            now: 0,
            date: Zoned::default(),
            asker: Address::default(),
            last_address: Address::default(),
            settings,
            locale: surroundings.locale,
            dice: Dice::new(surroundings.entropy),
            has_assisted_game: false,
            last_folder: ".".into(),
            largest_stage,
            notices: VecDeque::new(),
            has_reported_unwritable: false,
            needs_redraw: true,
            is_content_replaced: false,
            save_before_showing: None,
            effects: Vec::new(),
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

    pub(super) fn set_date(&mut self, date: Zoned) {
        self.date = date;
    }

    /// The wall clock, to the second.
    pub(super) fn date(&self) -> &Zoned {
        &self.date
    }

    pub(super) fn zone(&self) -> &TimeZone {
        self.date.time_zone()
    }

    pub(super) fn today(&self) -> Day {
        (self.date.date() - Date::constant(1970, 1, 1)).get_days()
    }

    pub(super) fn new_address(&mut self) -> Address {
        self.last_address = self.last_address.next();
        self.last_address
    }

    pub(super) fn asker(&self) -> Address {
        self.asker
    }

    pub(super) fn set_asker(&mut self, address: Address) {
        self.asker = address;
    }

    pub(super) fn push_effect(&mut self, effect: Effect) {
        self.effects.push(effect);
    }

    pub(super) fn settings(&self) -> &Settings {
        &self.settings
    }

    pub(super) fn language(&self) -> Language {
        self.settings.language.unwrap_or(self.locale)
    }

    pub(super) fn remember(&mut self, setting: Setting) {
        self.settings.set(setting.clone());
        self.save(|folder| folder.remember(setting));
    }

    /// Uses the data folder, after every earlier errand.
    pub(super) fn store<T: Send + Sync + 'static>(
        &mut self,
        work: impl FnOnce(&mut Folder) -> T + Send + 'static,
    ) -> Pending<T> {
        let (errand, pending) = Errand::new(work);
        self.effects.push(Effect::Store(errand));
        pending
    }

    /// As [`Self::store`], but trouble goes to the status line, and leaves the default.
    pub(super) fn load<T: Default + Send + Sync + 'static>(
        &mut self,
        work: impl FnOnce(&mut Folder) -> Result<T, Trouble> + Send + 'static,
    ) -> Pending<T> {
        self.store(|folder| folder.or_report(work))
    }

    pub(super) fn save(
        &mut self,
        work: impl FnOnce(&mut Folder) -> Result<(), Trouble> + Send + 'static,
    ) {
        self.load(work);
    }

    /// As [`Self::save`], and the picture stands still meanwhile.
    pub(super) fn save_before_showing(
        &mut self,
        work: impl FnOnce(&mut Folder) -> Result<(), Trouble> + Send + 'static,
    ) {
        self.save_before_showing = Some(self.load(work));
    }

    pub(super) fn think<T: Send + Sync + 'static>(
        &mut self,
        work: impl FnOnce(&Cancel) -> T + Send + 'static,
    ) -> Pending<T> {
        let (job, pending) = Job::answering(work);
        self.effects.push(Effect::Think(job));
        pending
    }

    /// For what may take seconds.
    pub(super) fn think_long<T: Send + Sync + 'static>(
        &mut self,
        work: impl FnOnce(&Cancel) -> T + Send + 'static,
    ) -> Pending<T> {
        let (job, pending) = Job::answering(work);
        self.effects.push(Effect::Think(job.long()));
        pending
    }

    /// For long work that reports on its way.
    pub(super) fn think_aloud<T: Send + 'static>(
        &mut self,
        work: impl FnOnce(&Cancel, &mut dyn FnMut(T)) + Send + 'static,
    ) -> Findings<T> {
        let (job, findings) = Job::finding(work);
        self.effects.push(Effect::Think(job));
        findings
    }

    pub(super) fn clip<T: Send + Sync + 'static>(
        &mut self,
        work: impl FnOnce(&mut (dyn Clipboard + 'static)) -> T + Send + 'static,
    ) -> Pending<T> {
        let (errand, pending) = Errand::new(work);
        self.effects.push(Effect::Clip(errand));
        pending
    }

    pub(super) fn quit(&mut self) {
        self.effects.push(Effect::Quit);
    }

    pub(super) fn notice(&self) -> Option<String> {
        self.notices.front().map(|notice| notice.text(self.language()))
    }

    /// Queues a notice, unless it waits already. Takes a message's method, such as
    /// `Language::no_replay`, or a closure that calls one.
    pub(super) fn say(&mut self, words: impl Fn(Language) -> String + Send + Sync + 'static) {
        let language = self.language();
        let text = words(language);
        if !self.notices.iter().any(|notice| notice.text(language) == text) {
            self.notices.push_back(Phrase::new(words));
        }
    }

    pub(super) fn next_notice(&mut self) {
        self.notices.pop_front();
    }

    /// A folder that takes nothing would otherwise talk over the verdict on every game.
    pub(super) fn report(&mut self, trouble: &Trouble) {
        let is_unwritable = matches!(trouble, Trouble::NoFolder | Trouble::Unwritable(..));
        if !(is_unwritable && self.has_reported_unwritable) {
            let trouble = trouble.clone();
            self.say(move |language| trouble.describe(language, |path| path_within(path, 300)));
        }
        self.has_reported_unwritable |= is_unwritable;
    }

    /// Says that the last click replaces what is under the pointer, within one screen or dialog.
    pub(super) fn ignore_double_click(&mut self) {
        self.is_content_replaced = true;
    }

    pub(super) fn take_content_replaced(&mut self) -> bool {
        std::mem::take(&mut self.is_content_replaced)
    }

    pub(super) fn redraw(&mut self) {
        self.needs_redraw = true;
    }

    pub(super) fn take_redraw(&mut self) -> bool {
        Pending::take(&mut self.save_before_showing);
        self.save_before_showing.is_none() && std::mem::take(&mut self.needs_redraw)
    }

    pub(super) fn take_effects(&mut self) -> Vec<Effect> {
        std::mem::take(&mut self.effects)
    }
}

/// The end of a path, which tells most, in at most `width` pixels of text.
pub(super) fn path_within(path: &Path, width: i32) -> String {
    let whole = path.display().to_string().replace(char::is_whitespace, "\u{a0}");
    let backwards: String = whole.chars().rev().collect();
    Weight::Plain.shortened(&backwards, width).chars().rev().collect()
}
