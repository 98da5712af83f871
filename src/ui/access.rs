//! The key that opens a menu together with Alt, and how the menu's title shows it.

use std::ops::Range;

/// The same keys of a Russian and a US keyboard. Keys with Alt are reported as the latter's.
const RUSSIAN_KEYS: &str = "йцукенгшщзфывапролдячсмить";
const US_KEYS: &str = "qwertyuiopasdfghjklzxcvbnm";

#[derive(Clone, Copy)]
pub(super) struct Access {
    pub(super) key: char,
    /// Whether it types the title's first letter. If not, it follows the title in brackets.
    is_initial: bool,
}

impl Access {
    pub(super) fn to(title: &str, otherwise: char) -> Self {
        let initial = title.to_lowercase().chars().next();
        for (russian, key) in RUSSIAN_KEYS.chars().zip(US_KEYS.chars()) {
            if initial == Some(russian) || initial == Some(key) {
                return Self { key, is_initial: true };
            }
        }
        Self { key: otherwise, is_initial: false }
    }

    /// The title as it is shown, and the bytes of it to underline.
    pub(super) fn label(self, title: &str) -> (String, Range<usize>) {
        if self.is_initial {
            return (title.into(), 0..title.chars().next().map_or(0, char::len_utf8));
        }
        let letter = title.len() + 1;
        (format!("{title}({})", self.key.to_ascii_uppercase()), letter..letter + 1)
    }
}

#[cfg(test)]
mod tests {
    use super::Access;

    #[test]
    fn the_key_is_the_first_letter_or_stands_in_brackets() {
        for (title, key, label, underlined) in [
            ("Spiel", 's', "Spiel", "S"),
            ("Игра", 'b', "Игра", "И"),
            ("游戏", 'g', "游戏(G)", "G"),
        ] {
            let access = Access::to(title, 'g');
            let (shown, letter) = access.label(title);
            assert_eq!((access.key, &shown[..], &shown[letter]), (key, label, underlined));
        }
    }
}
