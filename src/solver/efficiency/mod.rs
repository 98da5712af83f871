//! The safe move that leaves the fewest clicks to make, from what a player can see.
//!
//! | file | does |
//! |---|---|
//! | `situation` | lists the safe plans: a click, or a chord with its flags |
//! | `prospects`, `lanes` | work out what each tile is worth in many layouts at once |
//! | `rule` | scores each plan by that |
//! | `rollouts`, `trial` | play the best few on, where the call is close |

mod lanes;
mod prospects;
mod rollouts;
mod rule;
mod situation;
#[cfg(test)]
mod tests;
mod trial;

use super::odds::Survey;
use crate::cancel::Cancel;
use crate::dice::Dice;
use crate::mines::{Cell, Position};
use prospects::Prospects;
use rule::Scored;
use situation::Situation;

/// The layouts by which the rule scores.
const LANES: usize = 128;
/// From these on, a zero or a chord to follow is the reason to name.
const LIKELY_ZERO: f32 = 0.25;
const LIKELY_PREMIUM: f32 = 0.6;

/// Why a safe move is good for the count of clicks.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Saving {
    Chord(Chord),
    /// The tile is a zero for certain, or may well be one.
    Opening {
        is_certain: bool,
    },
    /// Its number may give a chord that pays.
    ChordToFollow,
    /// Its number tells of unknown tiles.
    News,
    /// It takes nothing from any chord.
    OwnClick,
    /// Every other move is worse.
    LeastLoss,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Chord {
    pub(crate) number: Cell,
    /// The flags that it still needs.
    pub(crate) flags: Vec<Cell>,
    /// The tiles that it opens: at least two.
    pub(crate) targets: Vec<Cell>,
}

impl Saving {
    /// The same, less the flags that have been set since.
    pub(crate) fn left_in(&self, position: &Position) -> Self {
        let mut saving = self.clone();
        if let Self::Chord(chord) = &mut saving {
            chord.flags.retain(|&flag| !position.is_flagged(flag));
        }
        saving
    }
}

/// A tile that the best plan opens, and why that plan. `None` if no tile is safe and unflagged.
pub(super) fn choose(
    survey: &Survey,
    position: &Position,
    cancel: &Cancel,
) -> Option<(Cell, Saving)> {
    // The same layouts before and after a flag, so that the advice stays with its chord.
    let dice = &mut Dice::new(0);
    let situation = Situation::new(survey, position);
    let mut prospects = Prospects::<LANES>::new(&situation.known, dice);
    let mut ranked = rule::score_all(&situation, &mut prospects);
    ranked.sort_by(|one, other| other.score.total_cmp(&one.score));
    let mut best = *ranked.first()?;
    if let Some(count) = &survey.count {
        best = rollouts::best(&ranked, &situation, count, dice, cancel);
    }
    let known = &situation.known;
    Some((known.cell(best.plan.opened(known).next()?), saving(best, &situation)))
}

fn saving(Scored { plan, terms, .. }: Scored, situation: &Situation) -> Saving {
    let known = &situation.known;
    let cells = |mask| known.around(plan.spot, mask).map(|spot| known.cell(spot)).collect();
    if plan.is_chord() {
        let number = known.cell(plan.spot);
        Saving::Chord(Chord { number, flags: cells(plan.new_flags), targets: cells(plan.targets) })
    } else if terms.opens_zero >= LIKELY_ZERO {
        Saving::Opening { is_certain: known[plan.spot].unknowns.is_empty() }
    } else if terms.follow_up >= LIKELY_PREMIUM {
        Saving::ChordToFollow
    } else if terms.unknowns > 0.0 {
        Saving::News
    } else if terms.spoiled <= 0.0 {
        Saving::OwnClick
    } else {
        Saving::LeastLoss
    }
}
