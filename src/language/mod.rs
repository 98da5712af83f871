//! Every word that a player reads. The rules and engines return enums; they become sentences here.
//!
//! The words are in [Fluent](https://projectfluent.org) files, `assets/languages/TAG/AREA.ftl`.
//! The build script makes a method of [`Language`] for each English message.
//!
//! # Adding a message
//! Write it in any `.ftl` file of every language. Over the English one, give a line to each
//! variable, in the order of the method's arguments, which are each a [`Variable`]:
//!
//! ```ftl
//! # $name: a player's name
//! # $count: the number of wins
//! wins-so-far = { $count ->
//!     [one] { $name } has won once.
//!    *[other] { $name } has won { $count } times.
//! }
//! ```
//!
//! That is `language.wins_so_far(name, count)`. Write whole sentences: other languages order and
//! inflect the pieces differently. [`Language::sentences`] joins them, and a [`Phrase`] keeps one
//! for later. A message that no code uses is a dead-code warning. The build fails if a language
//! lacks a message, has one too many, or uses a variable that is not declared.
//!
//! A message named `part-…` has no method and belongs to its language alone. It saves repeating
//! words in that language's other messages, and sees the variables of the one that refers to it.
//!
//! # Adding a language
//! Translate a copy of the folder `en`, named by the language's tag. Add a variant to [`Language`],
//! to its `ALL`, `catalogue` and `own_name`, and give it a code in `store/`.

mod analysis;
mod catalogue;
mod clicks;
mod errors;
mod four;
mod four_lessons;
#[cfg(test)]
mod generate;
mod hints;
mod learning;
mod mines;
mod phrase;
mod progress;
mod review;
mod speed;
mod steps;
mod storage;
#[cfg(test)]
mod tests;

use catalogue::Catalogue;
pub(crate) use catalogue::Variable;
pub(crate) use phrase::Phrase;
pub(crate) use steps::Pointing;

// A `Catalogue` for each folder, named as the folder is but in capitals, and the methods.
include!(concat!(env!("OUT_DIR"), "/messages.rs"));

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Language {
    English,
    German,
    Chinese,
    Japanese,
    Korean,
    Russian,
}

impl Language {
    pub(crate) const ALL: [Self; 6] =
        [Self::English, Self::German, Self::Chinese, Self::Japanese, Self::Korean, Self::Russian];

    fn catalogue(self) -> &'static Catalogue {
        match self {
            Self::English => &EN,
            Self::German => &DE,
            Self::Chinese => &ZH,
            Self::Japanese => &JA,
            Self::Korean => &KO,
            Self::Russian => &RU,
        }
    }

    /// Such as "en": the name of its folder, and its value for `--lang`.
    pub(crate) fn tag(self) -> &'static str {
        self.catalogue().tag()
    }

    /// It is no message, so that a list of the languages need not load them all.
    pub(crate) fn own_name(self) -> &'static str {
        match self {
            Self::English => "English",
            Self::German => "Deutsch",
            Self::Chinese => "简体中文",
            Self::Japanese => "日本語",
            Self::Korean => "한국어",
            Self::Russian => "Русский",
        }
    }

    /// The language for a locale such as `de-AT`, or English if there is none.
    pub(crate) fn of_locale(locale: &str) -> Self {
        let tag = locale.split(['-', '_']).next();
        let is_spoken = |language: &Self| Some(language.tag()) == tag;
        Self::ALL.into_iter().find(is_spoken).unwrap_or(Self::English)
    }

    /// Seconds to the millisecond, with the unit.
    pub(crate) fn seconds(self, millis: u64) -> String {
        self.seconds_of(format!("{}{}{:03}", millis / 1000, self.decimal_mark(), millis % 1000))
    }

    pub(crate) fn decimal(self, value: f64, places: usize) -> String {
        format!("{value:.places$}").replace('.', &self.decimal_mark())
    }

    /// A probability with up to so many decimal places, never rounded to a certainty that it is
    /// not.
    pub(crate) fn percent(self, probability: f64, places: usize) -> String {
        let mut percent = 100.0 * probability;
        if probability != 0.0 && probability != 1.0 {
            let least = 0.1_f64.powi(places as i32);
            percent = percent.clamp(least, 100.0 - least);
        }
        let number = self.decimal(percent, places);
        if places == 0 {
            return self.percent_of(number);
        }
        self.percent_of(number.trim_end_matches('0').trim_end_matches(&self.decimal_mark()))
    }

    /// Whole sentences, one after another. Not every language puts a space between them.
    pub(crate) fn sentences(self, sentences: impl IntoIterator<Item = String>) -> String {
        let joined = sentences.into_iter().reduce(|text, next| self.two_sentences(text, next));
        joined.unwrap_or_default()
    }

    /// Such as "1, 2 and 3".
    pub(crate) fn list(self, mut entries: Vec<String>) -> String {
        let last = entries.pop().unwrap_or_default();
        match entries.into_iter().reduce(|list, entry| self.list_goes_on(list, entry)) {
            Some(list) => self.list_ends(list, last),
            None => last,
        }
    }
}
