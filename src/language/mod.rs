//! Every word that a player reads, in English and German. The rules and engines return enums;
//! they become sentences here.

/// Defines one method of [`Language`] for each `name(arguments): "English", "German";`.
/// A missing translation, or an argument that neither text uses, does not pass the compiler.
macro_rules! phrases {
    ($($name:ident $(($($argument:ident: $type:ty),*))?: $english:literal, $german:literal;)*) => {
        impl Language {
            $(pub(crate) fn $name(self $($(, $argument: $type)*)?) -> String {
                match self {
                    Self::English => format!($english),
                    Self::German => format!($german),
                }
            })*
        }
    };
}

mod analysis;
mod four;
mod hints;
mod history;
mod learning;
mod menus;
mod mines;
mod review;
mod steps;
mod storage;

pub(crate) use steps::Pointing;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Language {
    English,
    German,
}

impl Language {
    pub(crate) const ALL: [Self; 2] = [Self::English, Self::German];

    /// The language for a tag such as `de-AT`.
    pub(crate) fn of_locale(tag: &str) -> Self {
        if tag.split(['-', '_']).next() == Some("de") { Self::German } else { Self::English }
    }

    /// Seconds to the millisecond, with the unit.
    pub(crate) fn seconds(self, millis: u64) -> String {
        format!("{}{}{:03}\u{a0}s", millis / 1000, self.decimal_mark(), millis % 1000)
    }

    pub(crate) fn decimal(self, value: f64, places: usize) -> String {
        format!("{value:.places$}").replace('.', &self.decimal_mark())
    }

    /// A probability, never rounded to a certainty that it is not.
    pub(crate) fn percent(self, probability: f64, places: usize) -> String {
        let (percent, step) = (100.0 * probability, 0.1_f64.powi(places as i32));
        let is_certain = probability == 0.0 || probability == 1.0;
        let shown = if is_certain { percent } else { percent.clamp(step, 100.0 - step) };
        let number = self.decimal(shown, places);
        let trimmed = number.trim_end_matches('0').trim_end_matches(['.', ',']);
        self.percent_of(if places == 0 { &number } else { trimmed })
    }
}

phrases! {
    own_name: "English", "Deutsch";
    decimal_mark: ".", ",";
    percent_of(number: &str): "{number}%", "{number}\u{a0}%";
}

#[cfg(test)]
mod tests {
    use super::Language::{self, English, German};

    #[test]
    fn numbers_follow_the_language() {
        assert_eq!([English.seconds(12_045), German.seconds(7)], ["12.045\u{a0}s", "0,007\u{a0}s"]);
        assert_eq!([English.percent(0.1, 1), German.percent(0.125, 1)], ["10%", "12,5\u{a0}%"]);
    }

    #[test]
    fn a_risk_is_never_rounded_to_a_certainty() {
        let shown = [0.0, 1e-9, 1.0 - 1e-9, 1.0].map(|risk| English.percent(risk, 1));
        assert_eq!(shown, ["0%", "0.1%", "99.9%", "100%"]);
    }

    #[test]
    fn german_is_chosen_for_every_german_locale() {
        let chosen = ["de", "de-CH", "den", "fr-FR"].map(Language::of_locale);
        assert_eq!(chosen, [German, German, English, English]);
    }
}
