//! The best few guesses side by side, and the tiles where choosing well is of no use.

use super::advice::{Advice, Reason};
use super::count::Count;
use super::deductions::{Deductions, Spot};
use super::guess::appraisal;
use super::odds::{Odds, SAME_RISK, Survey};
use crate::cancel::Cancel;
use crate::mines::{Cell, Sketch};

pub(crate) const MAX_CANDIDATES: usize = 4;

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Candidate {
    pub(crate) cell: Cell,
    pub(crate) risk: f64,
    /// The chance that a safe move follows, if it is survived.
    pub(crate) leads_on: Option<f64>,
    /// With best play after it, if the endgame was searched to its end.
    pub(crate) win_probability: Option<f64>,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Shortlist {
    /// The advised guess first. Empty where no guess is needed.
    pub(crate) candidates: Vec<Candidate>,
    /// The cells of each 50/50 that nothing can settle.
    pub(crate) tosses: Vec<Vec<Cell>>,
    /// Uncertain cells that can show only one number.
    pub(crate) dead: Vec<Cell>,
}

/// `advice` is that on the sketch. All but the risks take a whole position that can be counted.
pub(crate) fn shortlist(sketch: &Sketch, advice: &Advice, cancel: &Cancel) -> Shortlist {
    let odds = advice.odds();
    let mut candidates = safest(sketch, advice);
    let survey = sketch.is_whole().then(|| Survey::new(sketch.position.view(), cancel).ok());
    let Some(Survey { known, count: Some(count), .. }) = &survey.flatten() else {
        return Shortlist { candidates, ..Shortlist::default() };
    };
    if !candidates.is_empty() {
        let favourites = appraisal::favourites(known, count, cancel);
        let favourites = favourites.into_iter().map(|spot| bare(known.cell(spot), odds));
        candidates = merged(candidates, favourites.collect());
        appraise(&mut candidates, known, count, cancel);
    }
    let uncertain_cells = |spots: Vec<Spot>| {
        let mut cells: Vec<Cell> = spots.into_iter().map(|spot| known.cell(spot)).collect();
        cells.retain(|&cell| is_uncertain(cell, odds));
        cells.sort();
        cells
    };
    let mut tosses: Vec<Vec<Cell>> = appraisal::tosses(known).map(uncertain_cells).collect();
    let is_even = |&cell: &Cell| (bare(cell, odds).risk - 0.5).abs() < SAME_RISK;
    tosses.retain(|toss| !toss.is_empty() && toss.iter().all(is_even));
    tosses.sort();
    tosses.dedup();
    Shortlist { candidates, tosses, dead: uncertain_cells(appraisal::dead(known, count, cancel)) }
}

fn is_uncertain(cell: Cell, odds: &Odds) -> bool {
    odds.probability(cell).is_some() && !odds.is_safe(cell) && !odds.is_mine(cell)
}

fn bare(cell: Cell, odds: &Odds) -> Candidate {
    let risk = odds.probability(cell).expect("it is covered");
    Candidate { cell, risk, leads_on: None, win_probability: None }
}

/// The advised guess, and then the others with the least risk.
fn safest(sketch: &Sketch, advice: &Advice) -> Vec<Candidate> {
    let odds = advice.odds();
    let guess = advice.hint().filter(|hint| matches!(hint.reason, Reason::Guess(_)));
    let Some(guess) = guess.filter(|hint| hint.risk > 0.0) else { return Vec::new() };
    let mut candidates = Vec::new();
    for cell in sketch.board().cells() {
        if cell != guess.cell && is_uncertain(cell, odds) && !sketch.doubtful.contains(&cell) {
            candidates.push(bare(cell, odds));
        }
    }
    candidates.sort_by(|one, other| one.risk.total_cmp(&other.risk));
    candidates.insert(0, bare(guess.cell, odds));
    candidates.truncate(MAX_CANDIDATES);
    candidates
}

/// The favourites come between the advised guess and the safest. The very safest keeps a place, for
/// whoever compares guesses wants to see why it is not the best.
fn merged(safest: Vec<Candidate>, favourites: Vec<Candidate>) -> Vec<Candidate> {
    let mut merged = vec![safest[0].clone()];
    for candidate in favourites.into_iter().chain(safest.iter().cloned()) {
        if merged.len() < MAX_CANDIDATES && !merged.contains(&candidate) {
            merged.push(candidate);
        }
    }
    if let Some(very_safest) = safest.get(1)
        && merged.iter().all(|other| other.risk > very_safest.risk + SAME_RISK)
    {
        merged[MAX_CANDIDATES - 1] = very_safest.clone();
    }
    merged
}

/// Adds what each buys, and puts the runners-up in the order of their wins where those are known.
fn appraise(candidates: &mut [Candidate], known: &Deductions, count: &Count, cancel: &Cancel) {
    let spots: Vec<Spot> = candidates.iter().map(|candidate| known.spot(candidate.cell)).collect();
    let wins = appraisal::win_probabilities(known, count, &spots, cancel);
    for (index, candidate) in candidates.iter_mut().enumerate() {
        candidate.leads_on = appraisal::chance_to_lead_on(known, count, spots[index], cancel);
        candidate.win_probability = wins.as_ref().map(|wins| wins[index]);
    }
    let wins = |candidate: &Candidate| candidate.win_probability.unwrap_or(0.0);
    candidates[1..].sort_by(|one, other| wins(other).total_cmp(&wins(one)));
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use proptest::prelude::*;

    use super::*;
    use crate::mines::{Opening, Position, View};
    use crate::solver::testing::{any_view, layouts};
    use crate::testing::seeded;

    fn advised(view: &View) -> (Advice, Shortlist) {
        let advice = crate::solver::advise(view, Opening::Safe).unwrap();
        let sketch = Position::new(view.clone(), |_| false).into();
        let shortlist = shortlist(&sketch, &advice, &Cancel::default());
        (advice, shortlist)
    }

    #[test]
    fn a_fifty_fifty_is_marked_while_safe_moves_are_left() {
        let (_, shortlist) = advised(&"2x6x1\nHH\n11\n00\n00\n00\n0H".parse().unwrap());
        assert_eq!(shortlist.tosses, [[Cell::new(0, 0), Cell::new(1, 0)]]);
        assert_eq!(shortlist.candidates, []);
    }

    proptest! {
        #![proptest_config(seeded(400))]

        #[test]
        fn the_shortlist_agrees_with_all_layouts(view in any_view(12)) {
            let (advice, Shortlist { candidates, dead, .. }) = advised(&view);
            let layouts = layouts(&view);
            for cell in view.board().cells().filter(|&cell| is_uncertain(cell, advice.odds())) {
                let survived = layouts.iter().filter(|mines| !mines.contains(&cell));
                let numbers: HashSet<usize> = survived
                    .map(|mines| view.board().neighbours(cell).filter(|it| mines.contains(it)).count())
                    .collect();
                prop_assert_eq!(dead.contains(&cell), numbers.len() == 1);
            }
            if let Some(best) = candidates.first() {
                prop_assert_eq!(Some(best.cell), advice.cell());
                prop_assert_eq!(best.win_probability, advice.win_probability());
                prop_assert!(candidates.is_sorted_by(|one, next| one.win_probability >= next.win_probability));
                prop_assert!(candidates.iter().all(|it| it.win_probability.unwrap() < 1.0 - it.risk + SAME_RISK));
            }
        }
    }
}
