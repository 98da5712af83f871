//! The colours that a player can pick. One more is one more line.

use crate::language::Language;
use crate::render::Colour;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct DiscColour {
    english: &'static str,
    german: &'static str,
    pub(super) fill: Colour,
}

pub(super) const DISC_COLOURS: &[DiscColour] = &[
    DiscColour { english: "Red", german: "Rot", fill: Colour(0xE01818) },
    DiscColour { english: "Yellow", german: "Gelb", fill: Colour(0xFFE000) },
    DiscColour { english: "Blue", german: "Blau", fill: Colour(0x2858F0) },
    DiscColour { english: "Green", german: "Grün", fill: Colour(0x10A830) },
];

impl DiscColour {
    pub(super) fn name(self, language: Language) -> String {
        match language {
            Language::English => self.english.into(),
            Language::German => self.german.into(),
        }
    }
}
