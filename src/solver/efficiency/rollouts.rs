//! Settles a close call between plans: on layouts that fit the view, it plays each and then goes
//! on by the rule, which sees only what would come to light.

use super::prospects::Prospects;
use super::rule::{Scored, score_all};
use super::situation::{Plan, Situation};
use super::trial::Trial;
use crate::cancel::Cancel;
use crate::dice::Dice;
use crate::solver::budget::Budget;
use crate::solver::count::{Count, Drawer};

/// So many plans are tried, if their scores are this near to the best. Those that lie further
/// from it than `RIVALRY` do not compete with it: they can still be played afterwards.
const MAX_PLANS: usize = 5;
const CLOSE_CALL: f32 = 14.0;
const RIVALRY: u8 = 3;
/// The rule plays on until so many tiles have opened.
const TILES: usize = 20;
/// The clicks that a tile costs more if it is opened blind. The rest of a rollout knows the mines,
/// so without this one that stops sooner would look better.
const BLIND_TILE: f32 = 0.1;
/// The layouts by which the rule scores in a rollout.
const LANES: usize = 32;
/// What a click that is saved in the rollouts adds to a plan's score.
const CLICK_SCORE: f32 = 24.0;
/// The mean is taken as if so many more layouts had shown no difference.
const DOUBT: f32 = 4.0;
/// From so many layouts on, a plan is dropped once it trails by this over the root of their count.
const LEAST_LAYOUTS: usize = 6;
const HOPELESS_LAG: f32 = 40.0;
const MAX_LAYOUTS: usize = 64;
/// It keeps a hint under 50 ms.
const WORK: usize = 7_000_000;
/// That of scoring one plan.
const PLAN_WORK: usize = 200;

struct Entrant {
    scored: Scored,
    /// In all its rollouts.
    clicks: f32,
}

/// `ranked` are all plans, the best by the rule first, and `count` is that of the `situation`.
pub(super) fn best(
    ranked: &[Scored],
    situation: &Situation,
    count: &Count,
    dice: &mut Dice,
    cancel: &Cancel,
) -> Scored {
    let cell = |scored: &Scored| situation.known.cell(scored.plan.spot);
    let is_close = |other: &&Scored| {
        other.score > ranked[0].score - CLOSE_CALL
            && cell(other).distance(cell(&ranked[0])) <= RIVALRY
    };
    let close = ranked.iter().filter(is_close).take(MAX_PLANS);
    let mut entrants: Vec<Entrant> = close.map(|&scored| Entrant { scored, clicks: 0.0 }).collect();
    if entrants.len() == 1 {
        return ranked[0];
    }
    let mut drawer = Drawer::new(count, &situation.known);
    let mut prospects = Prospects::new(&situation.known, dice);
    let budget = &mut Budget::new(WORK, cancel);
    for layouts in 1..=MAX_LAYOUTS {
        let trial = Trial::new(situation, &drawer.draw(dice));
        let roll = |it: &Entrant| {
            roll_out(it.scored.plan, situation.clone(), trial.clone(), &mut prospects, budget)
        };
        let Some(results) = entrants.iter().map(roll).collect::<Option<Vec<f32>>>() else { break };
        for (entrant, clicks) in entrants.iter_mut().zip(results) {
            entrant.clicks += clicks;
        }

        let value =
            |it: &Entrant| it.scored.score - CLICK_SCORE * it.clicks / (layouts as f32 + DOUBT);
        entrants.sort_by(|one, other| value(other).total_cmp(&value(one)));
        if layouts >= LEAST_LAYOUTS {
            let least = value(&entrants[0]) - HOPELESS_LAG / (layouts as f32).sqrt();
            entrants.retain(|it| value(it) > least);
        }
        if entrants.len() == 1 {
            break;
        }
    }
    entrants[0].scored
}

/// The clicks that clear the trial's layout. `None` once the budget is spent.
fn roll_out(
    plan: Plan,
    mut situation: Situation,
    mut trial: Trial,
    prospects: &mut Prospects<LANES>,
    budget: &mut Budget,
) -> Option<f32> {
    budget.spend(4 * situation.known.spot_count()).ok()?;
    let mut opened = trial.play(plan, &mut situation);
    while opened < TILES {
        situation.recount(budget).ok()?;
        let plans = score_all(&situation, prospects);
        budget.spend(PLAN_WORK * plans.len()).ok()?;
        let Some(best) = plans.iter().max_by(|one, other| one.score.total_cmp(&other.score)) else {
            break;
        };
        opened += trial.play(best.plan, &mut situation);
    }
    Some(trial.finish(&situation.known) as f32 - BLIND_TILE * opened as f32)
}
