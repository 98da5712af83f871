//! The modes in which other programs play, and what a game in each counts for.

use super::error::Fault;
use crate::mines::{Metadata, Standing};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Mode {
    Standard,
    NoGuess,
    /// The layout was known beforehand, the player could cheat, or guesses were forgiven.
    Practice,
    /// The board needed no guess, and a guess was forgiven all the same.
    NoGuessPractice,
}

/// The numbers that EVF and RMV share, as far as we write them.
pub(super) const STANDARD: u16 = 0;
pub(super) const KNOWN_LAYOUT: u16 = 1;
pub(super) const NO_GUESS: u16 = 5;

impl Mode {
    /// Of EVF and RMV. A mode that we do not know earns no time.
    pub(super) fn of_number(number: u16) -> Result<Self, Fault> {
        const DENSITY: u16 = 3;
        const BLANK_START: u16 = 4;
        const NO_GUESS_PUNISHING: u16 = 6;
        const NO_GUESS_FORGIVING: u16 = 7;
        match number {
            STANDARD | DENSITY | BLANK_START => Ok(Self::Standard),
            NO_GUESS | NO_GUESS_PUNISHING => Ok(Self::NoGuess),
            NO_GUESS_FORGIVING => Ok(Self::NoGuessPractice),
            11..=16 => Err(Fault::Recursive),
            _ => Ok(Self::Practice),
        }
    }

    /// Of MVF, where 1 is standard, 2 density, 3 a known layout and 4 cheating.
    pub(super) fn of_clone_number(number: u8) -> Self {
        if number <= 2 { Self::Standard } else { Self::Practice }
    }

    /// Of RAWVF. Programs have many words for the standard mode, so any other word means that.
    pub(super) fn of_name(name: &str) -> Result<Self, Fault> {
        if let Ok(number) = name.parse() {
            return Self::of_number(number);
        }
        let mut letters = name.to_ascii_lowercase();
        letters.retain(|letter| letter.is_ascii_alphabetic());
        if ["upk", "cheat", "lucky"].iter().any(|word| letters.contains(word)) {
            Ok(Self::Practice)
        } else if letters.starts_with("noguess") {
            Ok(Self::NoGuess)
        } else {
            Ok(Self::Standard)
        }
    }

    /// Never raises a standing that another part of the file has lowered.
    pub(super) fn apply_to(self, metadata: &mut Metadata) {
        if matches!(self, Self::Practice | Self::NoGuessPractice) {
            metadata.standing = Standing::Practice;
        }
        if matches!(self, Self::NoGuess | Self::NoGuessPractice) {
            metadata.no_guess = true;
        }
    }
}
