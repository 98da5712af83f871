//! The flag `--lang`.

use clap::ValueEnum;
use clap::builder::PossibleValue;

use crate::language::Language;

/// For a command that prints. It ignores the locale, since scripts read what it says.
#[derive(clap::Args)]
pub(super) struct LanguageFlag {
    /// The language of the answer
    #[arg(long = "lang", value_name = "LANG", ignore_case = true, default_value = "en")]
    pub(super) language: Language,
}

impl ValueEnum for Language {
    fn value_variants<'a>() -> &'a [Self] {
        &Self::ALL
    }

    fn to_possible_value(&self) -> Option<PossibleValue> {
        Some(PossibleValue::new(self.tag()))
    }
}
