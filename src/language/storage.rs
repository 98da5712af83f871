//! Rankings, statistics, and trouble with files.

use super::Language;

impl Language {
    pub(crate) fn date(self, date: jiff::civil::Date) -> String {
        date.strftime(&self.date_format()).to_string()
    }
}
