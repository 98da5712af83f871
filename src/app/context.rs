//! What every screen and dialog may read, and how it asks for things to be done.

use std::path::PathBuf;

use jiff::Zoned;
use jiff::tz::TimeZone;

use super::event::{Effect, Millis};
use super::launch::{Launch, Surroundings};
use super::layer::Address;
use super::notices::Notices;
use super::request::Request;
use crate::coach::progress::{Day, Progress, day_of};
use crate::dice::Dice;
use crate::language::{Language, Phrase};
use crate::render::Size;
use crate::store::{DaysBoards, DaysNews, Setting, Settings};

/// The longest that the picture waits for the disk.
const LONGEST_HOLD: Millis = 250;

pub(super) struct Context {
    now: Millis,
    date: Zoned,
    /// The layer that is at work, to which answers are addressed.
    asker: Address,
    last_address: Address,
    settings: Settings,
    /// A copy of what is stored, which the grader keeps fresh.
    progress: Progress,
    /// How often that copy has been changed here.
    progress_changes: u64,
    pub(super) days_boards: DaysBoards,
    locale: Language,
    pub(super) dice: Dice,
    /// While an analysis board is shown: whether a game waits that counts as assisted.
    pub(super) has_assisted_game: bool,
    /// Where the Open dialog starts.
    pub(super) last_folder: PathBuf,
    /// The most that a stage may take; a larger board scrolls.
    pub(super) largest_stage: Size,
    pub(super) notices: Notices,
    needs_redraw: bool,
    is_content_replaced: bool,
    picture_held_for: Request,
    picture_held_until: Millis,
    wants_grading: bool,
    wants_new_replays: bool,
    /// How often new replays have been taken in.
    pub(super) harvests: u64,
    /// How many games of the history wait for the grader.
    pub(super) games_to_grade: usize,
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
        settings.tile_size = settings.tile_size.filter(|_| launch.scale.is_none());
        let mut context = Self {
            now: 0,
            date: Zoned::default(),
            asker: Address::default(),
            last_address: Address::default(),
            settings,
            progress: Progress::default(),
            progress_changes: 0,
            days_boards: DaysBoards::default(),
            locale: surroundings.locale,
            dice: Dice::new(surroundings.entropy),
            has_assisted_game: false,
            last_folder: ".".into(),
            largest_stage,
            notices: Notices::default(),
            needs_redraw: true,
            is_content_replaced: false,
            picture_held_for: Request::default(),
            picture_held_until: 0,
            wants_grading: true,
            wants_new_replays: true,
            harvests: 0,
            games_to_grade: 0,
            effects: Vec::new(),
        };
        if launch.grade.is_some() {
            context.remember(Setting::Grade(launch.grade));
        } else if launch.no_guess {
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
        day_of(self.date.date())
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
        self.save(move |folder| folder.remember(setting.clone()));
    }

    pub(super) fn progress(&self) -> &Progress {
        &self.progress
    }

    /// Changes the progress here and on disk, where another copy may have added to it.
    pub(super) fn learn(&mut self, change: impl Fn(&mut Progress) + Send + 'static) {
        change(&mut self.progress);
        self.progress_changes += 1;
        self.save(move |folder| folder.learn(&change));
    }

    pub(super) fn progress_changes(&self) -> u64 {
        self.progress_changes
    }

    pub(super) fn replace_progress(&mut self, progress: Progress) {
        self.progress = progress;
    }

    pub(super) fn note_days_board(&mut self, news: DaysNews) {
        self.days_boards.note(&news);
        self.save(move |folder| folder.note_days_board(&news));
    }

    pub(super) fn has_cleared_days_board(&self) -> bool {
        self.days_boards.is_cleared(self.today())
    }

    pub(super) fn days_board_streak(&self) -> u32 {
        self.days_boards.streak(self.today())
    }

    /// Nothing new is shown until `request` is answered, or a moment has passed.
    pub(super) fn hold_picture_for(&mut self, request: Request) {
        self.picture_held_for = request;
        self.picture_held_until = self.now + LONGEST_HOLD;
    }

    /// When a picture that is being held is shown in any case.
    pub(super) fn end_of_hold(&self) -> Option<Millis> {
        let is_held = self.picture_held_for.is_waiting() && self.now < self.picture_held_until;
        is_held.then_some(self.picture_held_until)
    }

    /// To be called when games have been sent to the history.
    pub(super) fn ask_for_grading(&mut self) {
        self.wants_grading = true;
    }

    pub(super) fn take_wish_for_grading(&mut self) -> bool {
        std::mem::take(&mut self.wants_grading)
    }

    /// From the folders that were imported.
    pub(super) fn ask_for_new_replays(&mut self) {
        self.wants_new_replays = true;
    }

    pub(super) fn take_wish_for_new_replays(&mut self) -> bool {
        std::mem::take(&mut self.wants_new_replays)
    }

    /// Queues a notice, unless it waits already. Takes a message's method, such as
    /// `Language::no_replay`, or a closure that calls one.
    pub(super) fn say(&mut self, words: impl Fn(Language) -> String + Send + Sync + 'static) {
        self.notices.add(Phrase::new(words));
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
        self.end_of_hold().is_none() && std::mem::take(&mut self.needs_redraw)
    }

    pub(super) fn take_effects(&mut self) -> Vec<Effect> {
        std::mem::take(&mut self.effects)
    }
}
