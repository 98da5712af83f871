//! Who plays, in which colour.

use crate::four::{Column, Game, Outcome, Side, Skill};
use crate::language::Language;
use crate::render::Colour;
use crate::store::FourGame;

type Name = fn(Language) -> String;

/// A colour is stored as its place in this list.
pub(super) const DISC_COLOURS: [(Colour, Name); 4] = [
    (Colour(0xE01818), Language::red),
    (Colour(0xFFE000), Language::yellow),
    (Colour(0x70C8FF), Language::blue),
    (Colour(0x10A830), Language::green),
];

#[derive(Clone, Copy, Debug, PartialEq)]
pub(in crate::app) enum Mode {
    TwoPlayers,
    SinglePlayer,
}

impl Mode {
    pub(super) fn name(self, language: Language) -> String {
        match self {
            Self::TwoPlayers => language.two_players(),
            Self::SinglePlayer => language.single_player(),
        }
    }
}

/// A player keeps their seat whoever begins. The computer sits on the second.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Seat {
    One,
    Two,
}

impl Seat {
    pub(super) const BOTH: [Self; 2] = [Self::One, Self::Two];

    pub(super) fn name(self, mode: Mode, language: Language) -> String {
        match (self, mode) {
            (Self::Two, Mode::SinglePlayer) => language.computer(),
            _ => language.player(self as usize + 1),
        }
    }
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Finish {
    WonBy(Seat),
    Drawn,
}

impl Finish {
    pub(super) fn announcement(self, mode: Mode, language: Language) -> String {
        match self {
            Self::WonBy(Seat::Two) if mode == Mode::SinglePlayer => language.computer_wins(),
            Self::WonBy(seat) => language.winner(seat.name(mode, language)),
            Self::Drawn => language.drawn(),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(in crate::app) struct Setup {
    pub(super) mode: Mode,
    /// By seat: places in [`DISC_COLOURS`].
    pub(super) colours: [u8; 2],
    pub(super) skill: Skill,
    pub(super) second_seat_begins: bool,
}

impl Default for Setup {
    fn default() -> Self {
        Self {
            mode: Mode::SinglePlayer,
            colours: [0, 1],
            skill: Skill::Medium,
            second_seat_begins: false,
        }
    }
}

impl Setup {
    pub(super) fn of(game: &FourGame) -> Self {
        Self {
            mode: if game.skill.is_some() { Mode::SinglePlayer } else { Mode::TwoPlayers },
            colours: game.colours,
            skill: game.skill.unwrap_or(Self::default().skill),
            second_seat_begins: game.second_seat_began,
        }
    }

    pub(super) fn game(self, moves: &[Column], millis: u64) -> FourGame {
        FourGame {
            moves: moves.to_vec(),
            skill: (self.mode == Mode::SinglePlayer).then_some(self.skill),
            second_seat_began: self.second_seat_begins,
            colours: self.colours,
            millis,
            ..FourGame::default()
        }
    }

    pub(super) fn colour(self, seat: Seat) -> Colour {
        DISC_COLOURS[usize::from(self.colours[seat as usize]) % DISC_COLOURS.len()].0
    }

    pub(super) fn seat(self, side: Side) -> Seat {
        if (side == Side::First) != self.second_seat_begins { Seat::One } else { Seat::Two }
    }

    pub(super) fn is_computer(self, side: Side) -> bool {
        self.mode == Mode::SinglePlayer && self.seat(side) == Seat::Two
    }

    pub(super) fn finish(self, game: &Game) -> Option<Finish> {
        game.outcome().map(|outcome| match outcome {
            Outcome::Win(side) => Finish::WonBy(self.seat(side)),
            Outcome::Draw => Finish::Drawn,
        })
    }
}
