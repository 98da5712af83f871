//! Words that are kept for later.

use super::Language;

/// Something to say, in whichever language is chosen when it is shown. Whatever outlives one frame
/// holds this and no `String`, because the player may switch the language meanwhile.
pub(crate) struct Phrase(Box<dyn Fn(Language) -> String + Send + Sync>);

impl Phrase {
    /// Takes a message's method, such as `Language::saved`, or a closure that calls one.
    pub(crate) fn new(words: impl Fn(Language) -> String + Send + Sync + 'static) -> Self {
        Self(Box::new(words))
    }

    pub(crate) fn text(&self, language: Language) -> String {
        (self.0)(language)
    }
}
