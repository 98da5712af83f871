//! The model that rates a puzzle. Its figures are judgements, and not measured on players.

use std::ops::RangeInclusive;

use crate::cancel::Cancel;
use crate::mines::{Cell, Position};
use crate::solver::{self, Argument, Odds, Pattern, Proof, Step};

/// For each step besides the hardest: one that only counts, and any other.
const COUNTING_STEP: f64 = 110.0;
const PATTERN_STEP: f64 = 200.0;
/// For each known mine that has to be subtracted from a number of the hardest step.
const SUBTRACTED_MINE: f64 = 45.0;
/// For each number of the hardest step beyond those that its pattern takes at least.
const FURTHER_NUMBER: f64 = 80.0;
/// For each doubling of the tiles that have to be looked at to find one answer.
const SEARCH: f64 = 60.0;
/// Further steps, mines and numbers are not counted: they are by then more of the same.
const MOST_COUNTED: usize = 5;

/// The rating of the pattern at its plainest, with nothing else on the board.
fn base(pattern: Pattern) -> f64 {
    match pattern {
        Pattern::Counting => 350.0,
        Pattern::OneOne => 850.0,
        Pattern::OneTwoOne => 900.0,
        Pattern::OneTwo => 950.0,
        Pattern::OneTwoTwoOne => 1000.0,
        Pattern::Hole => 1050.0,
        Pattern::Overlap => 1200.0,
        Pattern::MineCount => 1400.0,
        Pattern::Chain => 1550.0,
    }
}

/// The ratings at which play turns up the pattern often enough to look for it.
pub(super) fn usual_range(pattern: Pattern) -> RangeInclusive<f64> {
    let (least, most) = match pattern {
        Pattern::Counting => (150.0, 450.0),
        Pattern::OneTwoOne | Pattern::OneTwoTwoOne => (120.0, 280.0),
        Pattern::OneOne | Pattern::OneTwo | Pattern::Hole | Pattern::Overlap => (120.0, 400.0),
        Pattern::Chain => (120.0, 500.0),
        Pattern::MineCount => (200.0, 900.0),
    };
    base(pattern) + least..=base(pattern) + most
}

/// The rating nearest to `rating` that is usual for one of `patterns`.
pub(super) fn within_reach(patterns: &[Pattern], rating: f64) -> f64 {
    let nearest_of = |&pattern: &Pattern| {
        let (lowest, highest) = usual_range(pattern).into_inner();
        rating.clamp(lowest, highest)
    };
    let distance = |other: &f64| (other - rating).abs();
    let nearest = patterns.iter().map(nearest_of);
    nearest.min_by(|one, other| distance(one).total_cmp(&distance(other))).unwrap_or(rating)
}

/// What the puzzles of some rating are mostly about.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Band {
    Counting,
    Patterns,
    /// They show only once several known mines are subtracted.
    HiddenPatterns,
    Chains,
}

impl Band {
    pub(crate) fn of(rating: f64) -> Self {
        let reaches = |pattern| rating >= *usual_range(pattern).start();
        if reaches(Pattern::Chain) {
            Self::Chains
        } else if reaches(Pattern::Overlap) {
            Self::HiddenPatterns
        } else if reaches(Pattern::OneOne) {
            Self::Patterns
        } else {
            Self::Counting
        }
    }
}

/// A position, and the tiles that are right answers in it.
pub(super) struct Question<'a> {
    pub(super) position: &'a Position,
    pub(super) odds: &'a Odds,
    pub(super) answers: &'a [Cell],
}

impl Question<'_> {
    /// The proof that a hint would show for any of `cells`.
    pub(super) fn proof(&self, cells: &[Cell], cancel: &Cancel) -> Option<Proof> {
        solver::easiest_proofs(self.position, self.odds, cells, cancel).next()
    }

    /// The proof with the lowest rating among all answers, since any of them is accepted.
    pub(super) fn easiest_proof(&self, cancel: &Cancel) -> Option<Proof> {
        let proofs = self.answers.iter().filter_map(|&cell| self.proof(&[cell], cancel));
        proofs.min_by(|one, other| self.rating(one).total_cmp(&self.rating(other)))
    }

    /// For a player who finds the answer by `proof`.
    pub(super) fn rating(&self, proof: &Proof) -> f64 {
        let key = proof.key_step();
        let mut rating = self.rating_of_step(key);
        let others = proof.steps().iter().filter(|&step| step != key);
        for step in others.take(MOST_COUNTED) {
            rating += if step.pattern == Pattern::Counting { COUNTING_STEP } else { PATTERN_STEP };
        }
        let tiles_per_answer = border_tiles(self.position) as f64 / self.answers.len() as f64;
        rating + SEARCH * tiles_per_answer.max(1.0).log2()
    }

    fn rating_of_step(&self, step: &Step) -> f64 {
        let mut subtracted = 0;
        for (&number, needs) in step.numbers.iter().zip(&step.needs) {
            let shown = self.position.view().number(number).unwrap_or(0);
            subtracted += usize::from(shown).saturating_sub(*needs);
        }
        let further_numbers = match step.pattern {
            Pattern::Chain => step.numbers.len().saturating_sub(3),
            Pattern::MineCount => step.numbers.len(),
            _ => 0,
        };
        base(step.pattern)
            + SUBTRACTED_MINE * subtracted.min(MOST_COUNTED) as f64
            + FURTHER_NUMBER * further_numbers.min(MOST_COUNTED) as f64
    }
}

/// Whether every step can be seen, as opposed to found by trying layouts.
pub(super) fn is_fair(proof: &Proof) -> bool {
    !proof.steps().iter().any(|step| step.argument == Argument::Tried)
}

/// How many covered tiles without a flag touch a number.
pub(super) fn border_tiles(position: &Position) -> usize {
    let view = position.view();
    let is_on_border = |&cell: &Cell| {
        view.is_covered(cell)
            && !position.is_flagged(cell)
            && position.board().neighbours(cell).any(|near| !view.is_covered(near))
    };
    position.board().cells().filter(is_on_border).count()
}
