//! The messages of one language at run time, and what can be filled into them.

use std::sync::OnceLock;

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue};

use crate::four::Column;

/// The messages of one language, which are parsed when the first is asked for.
pub(super) struct Catalogue {
    tag: &'static str,
    /// Those that need no Fluent, which would take most of a megabyte for them: `name=text` and a
    /// zero for each, sorted by name.
    plain: &'static str,
    fluent: &'static str,
    index: OnceLock<Vec<(&'static str, &'static str)>>,
    bundle: OnceLock<FluentBundle<FluentResource>>,
}

impl Catalogue {
    pub(super) const fn new(tag: &'static str, plain: &'static str, fluent: &'static str) -> Self {
        Self { tag, plain, fluent, index: OnceLock::new(), bundle: OnceLock::new() }
    }

    pub(super) fn tag(&self) -> &'static str {
        self.tag
    }

    #[cfg(test)]
    pub(super) fn letters(&self) -> impl Iterator<Item = char> {
        self.plain.chars().chain(self.fluent.chars()).filter(|it| !['\0', '\n'].contains(it))
    }

    fn plain_text(&self, name: &str) -> Option<&'static str> {
        let entries = || self.plain.split('\0').filter_map(|entry| entry.split_once('=')).collect();
        let index = self.index.get_or_init(entries);
        Some(index[index.binary_search_by_key(&name, |&(name, _)| name).ok()?].1)
    }

    /// For the generated methods alone: the build has checked their names and variables.
    pub(super) fn format(&self, name: &str, variables: &[(&str, &dyn Variable)]) -> String {
        if let Some(text) = self.plain_text(name) {
            return text.into();
        }
        let bundle = self.bundle.get_or_init(|| self.parse());
        let message = bundle.get_message(name).expect("every language has every message");
        let pattern = message.value().expect("every message has a value");
        let mut arguments = FluentArgs::new();
        for &(variable, value) in variables {
            arguments.set(variable, value.to_fluent());
        }
        let mut errors = Vec::new();
        let text = bundle.format_pattern(pattern, Some(&arguments), &mut errors);
        debug_assert!(errors.is_empty(), "{name}: {errors:?}");
        text.into_owned()
    }

    fn parse(&self) -> FluentBundle<FluentResource> {
        let locale = self.tag.parse().expect("the folder is named by a language tag");
        let resource = FluentResource::try_new(self.fluent.into()).expect("the build parsed it");
        let mut bundle = FluentBundle::new_concurrent(vec![locale]);
        // The marks that isolate right-to-left text have no glyphs, and would end up in JSON.
        bundle.set_use_isolating(false);
        bundle.add_resource(resource).expect("no name is used twice");
        bundle
    }
}

/// What a message can show, or choose its words by: text, an integer, or a `bool`.
pub(crate) trait Variable {
    fn to_fluent(&self) -> FluentValue<'_>;
}

impl<T: Variable + ?Sized> Variable for &T {
    fn to_fluent(&self) -> FluentValue<'_> {
        T::to_fluent(self)
    }
}

impl Variable for str {
    fn to_fluent(&self) -> FluentValue<'_> {
        self.into()
    }
}

impl Variable for String {
    fn to_fluent(&self) -> FluentValue<'_> {
        self.into()
    }
}

/// Chooses the variant `[yes]` or `[no]`.
impl Variable for bool {
    fn to_fluent(&self) -> FluentValue<'_> {
        if *self { "yes".into() } else { "no".into() }
    }
}

impl Variable for Column {
    fn to_fluent(&self) -> FluentValue<'_> {
        self.to_string().into()
    }
}

/// An integer chooses a plural form. Fluent keeps it as an `f64`, so pass a seed as text.
macro_rules! integer_variables {
    ($($integer:ty),*) => {
        $(impl Variable for $integer {
            fn to_fluent(&self) -> FluentValue<'_> {
                self.into()
            }
        })*
    };
}

integer_variables!(u8, u16, u32, u64, usize, i32, i64);
