//! Efficiency: why a move saves clicks, and where a game wasted them.

use super::Language;
use crate::coach::waste::{Kind, Waste};
use crate::mines::{Mark, Move};
use crate::optimum::Optimum;
use crate::solver::{Chord, Saving};

impl Language {
    /// It speaks of no colour, so it serves a terminal too.
    pub(crate) fn saving(self, saving: &Saving) -> String {
        match saving {
            Saving::Chord(Chord { flags, targets, .. }) => {
                let clicks = flags.len() + 1;
                if clicks < targets.len() {
                    self.chord_pays(clicks, targets.len())
                } else {
                    self.chord_pays_later(clicks, targets.len())
                }
            }
            Saving::Opening { is_certain } => self.click_for_opening(*is_certain),
            Saving::ChordToFollow => self.click_for_chord(),
            Saving::News => self.click_for_news(),
            Saving::OwnClick => self.click_of_its_own(),
            Saving::LeastLoss => self.click_of_least_loss(),
        }
    }

    /// What to do on the board that shows the move, and why.
    pub(crate) fn efficient_move(self, saving: &Saving) -> String {
        let order = match saving {
            Saving::Chord(chord) => self.flag_and_chord(chord.flags.len()),
            _ => self.open_ticked_tile(),
        };
        self.sentences([order, self.saving(saving)])
    }

    pub(crate) fn waste(self, waste: &Waste, clicks: usize) -> String {
        let mut kinds = Vec::new();
        kinds.extend((waste.idle > 0).then(|| self.waste_idle(waste.idle)));
        kinds.extend((waste.on_flags > 0).then(|| self.waste_on_flags(waste.on_flags)));
        kinds.extend((waste.for_chords > 0).then(|| self.waste_for_chords(waste.for_chords)));
        if waste.total() == 0 {
            self.no_waste(clicks)
        } else {
            self.some_waste(clicks, self.list(kinds))
        }
    }

    /// `by_hint` are the clicks that the efficiency hint takes for the board.
    pub(crate) fn yardsticks(self, by_hint: Option<usize>, optimum: &Optimum) -> String {
        let fewest = optimum.line().len();
        let hindsight =
            if optimum.is_proven() { self.fewest_is(fewest) } else { self.fewest_found(fewest) };
        self.sentences(by_hint.map(|clicks| self.hint_takes(clicks)).into_iter().chain([hindsight]))
    }

    pub(crate) fn finding(self, kind: &Kind, played: Move) -> String {
        match (kind, played) {
            (Kind::Idle, Move::Chord(_)) => self.idle_chord(),
            (Kind::Idle, _) => self.idle_click(),
            (Kind::UnusedFlag, Move::Mark(_, Mark::Flag)) => self.unused_flag(),
            (Kind::UnusedFlag, _) => self.unused_mark(),
            (Kind::MissedChord(chord), _) if chord.shares_flag() => {
                self.missed_chord_with_shared_flag(chord.clicked.len(), chord.cost)
            }
            (Kind::MissedChord(chord), _) => self.missed_chord(chord.clicked.len(), chord.cost),
        }
    }
}
