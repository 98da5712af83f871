//! Which tiles a hint or a judgement points at.

use crate::coach::review::Judgement;
use crate::coach::speed::Pause;
use crate::mines::{Cell, Move};
use crate::render::{Colour, Palette};
use crate::solver::Hint;

/// The colour that ties a number to its group of tiles. Orange groups have a dashed outline and
/// may overlap the others, whose outline is solid.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Hue {
    Blue,
    Purple,
    Teal,
    Orange,
}

impl Hue {
    /// Its name in `slides.ftl`.
    pub(crate) fn code(self) -> &'static str {
        match self {
            Self::Blue => "blue",
            Self::Purple => "purple",
            Self::Teal => "teal",
            Self::Orange => "orange",
        }
    }

    pub(super) fn colour(self, palette: &Palette) -> Colour {
        palette.groups[self as usize]
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Bound {
    Exactly,
    AtMost,
    AtLeast,
}

/// Each has a shape of its own, so that none rests on its colour.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Note {
    /// Ticked.
    Safe,
    /// With its risk in percent.
    Guess(u8),
    /// One of several guesses, which a table compares.
    Candidate {
        letter: char,
        is_best: bool,
    },
    /// A number that a sentence speaks of, and what it still needs if that is to be written on it.
    Number(Hue, Option<u8>),
    /// One of the tiles that share an outline. The cell tells groups of one hue apart.
    Group(Hue, Cell),
    /// The label of the group that the tile is in: how many mines that holds.
    Count(Hue, Bound, u8),
    /// A flag that the argument does not rely on.
    Unproven,
    /// What this step finds.
    Mine,
    /// What an earlier step has found.
    KnownMine,
    KnownSafe,
    /// A mine only for the sake of argument.
    Supposed,
    SupposedFree,
    /// Framed as a mistake: the move that was played, the flag that misled, or a number in
    /// conflict.
    Culprit,
    /// Framed as the way out, on a board that is already uncovered.
    WasSafe,
    /// Framed as a click that changed nothing.
    Idle,
    /// It could not be read from a picture.
    Doubtful,
    /// Outside the spot that an exercise is about.
    Dimmed,
    /// How much of a game's time went here, from 1 up to `HEAT_LEVELS`.
    Heat(u8),
}

impl Note {
    /// Whether it is drawn over a tile's other note, and not in its place.
    pub(crate) fn is_overlay(self) -> bool {
        matches!(self, Self::Group(..) | Self::Count(..))
    }
}

/// Of two notes on one tile, the later counts, unless one is an overlay.
pub(crate) type Notes = Vec<(Cell, Note)>;

pub(crate) fn each(cells: &[Cell], note: Note) -> Notes {
    cells.iter().map(|&cell| (cell, note)).collect()
}

/// A risk in two digits, never rounded to a certainty.
pub(crate) fn whole_percent(risk: f64) -> u8 {
    (100.0 * risk).round().clamp(1.0, 99.0) as u8
}

pub(crate) fn of_hint(hint: &Hint) -> Notes {
    let note = if hint.risk == 0.0 { Note::Safe } else { Note::Guess(whole_percent(hint.risk)) };
    vec![(hint.cell, note)]
}

pub(crate) fn of_click(click: Move) -> (Cell, Note) {
    match click {
        Move::Open(cell) => (cell, Note::Safe),
        Move::Mark(cell, _) => (cell, Note::Mine),
        Move::Chord(cell) => (cell, Note::Number(Hue::Blue, None)),
    }
}

pub(crate) fn of_chord(number: Cell, flags: &[Cell], targets: &[Cell]) -> Notes {
    let number = vec![(number, Note::Number(Hue::Blue, None))];
    [number, each(flags, Note::Mine), each(targets, Note::Safe)].concat()
}

/// The numbers that proved the move after a pause, and a tile that it passed over.
pub(crate) fn of_pause(pause: &Pause) -> Notes {
    let numbers = pause.proof().map_or(&[][..], |proof| &proof.key_step().numbers);
    let mut notes = each(numbers, Note::Number(Hue::Blue, None));
    notes.extend(pause.passed_over.map(|cell| (cell, Note::Safe)));
    notes
}

/// For the board as it was before the move. The proof is left to a walk through its steps.
pub(crate) fn of_judgement(judgement: &Judgement) -> Notes {
    let played = judgement.grade.is_mistake().then_some(&judgement.cell);
    let culprits = judgement.wrong_flags.iter().chain(played).map(|&cell| (cell, Note::Culprit));
    judgement.better.iter().flat_map(of_hint).chain(culprits).collect()
}

/// For the uncovered board after the move that lost. It bears out the one-line verdict.
pub(crate) fn of_loss(judgement: &Judgement) -> Notes {
    if !judgement.wrong_flags.is_empty() {
        return judgement.wrong_flags.iter().map(|&cell| (cell, Note::Culprit)).collect();
    }
    match (&judgement.mine_proof, &judgement.better) {
        (Some(proof), _) => each(&proof.key_step().numbers, Note::Number(Hue::Blue, None)),
        (None, Some(hint)) if hint.risk == 0.0 => vec![(hint.cell, Note::WasSafe)],
        (None, _) => Notes::new(),
    }
}
