//! Moves mines so that a guess is survived, without changing anything that the player has seen.
//!
//! If the field was uniform among those with a mine in the cell, the new one is uniform among those
//! without. It keeps as many mines in place as it can, so that lines of play stay comparable.

use crate::cancel::Cancel;
use crate::dice::Dice;
use crate::mines::{Cell, Field};
use crate::solver::budget::Budget;
use crate::solver::count::{Count, Frontier};
use crate::solver::deductions::{Content, Deductions, Spot, State};

/// Deductions in which the frontier is filled in, cell by cell.
struct Draft {
    known: Deductions,
    frontier: Frontier,
}

impl Draft {
    fn new(known: &Deductions, spot: Spot, content: Content) -> Self {
        let mut known = known.clone();
        known.decide(spot, content);
        Self { known, frontier: Frontier::default() }
    }

    fn risk(&mut self, spot: Spot) -> f64 {
        self.known.settle().expect("each choice was possible");
        if let Some(content) = self.known[spot].state.content() {
            return f64::from(content == Content::Mine);
        }
        let cancel = Cancel::default();
        let budget = &mut Budget::new(usize::MAX, &cancel);
        let count = Count::new(&mut self.known, &self.frontier, budget).expect("it was counted");
        let chance = count.chances(&self.known).find(|&(other, _)| other == spot);
        self.frontier = count.frontier;
        chance.expect("the cell is unknown").1.risk()
    }

    fn fill(&mut self, spot: Spot, is_mine: bool) {
        self.known.decide(spot, if is_mine { Content::Mine } else { Content::Free });
    }
}

/// `field` with `spared` free. `known` is what the player knows.
pub(super) fn redeal(field: &Field, known: &Deductions, spared: Spot, dice: &mut Dice) -> Field {
    let was_mine = |spot: Spot| field.is_mine(known.cell(spot));
    let others = known.unknowns().filter(|&spot| spot != spared);
    let (interior, frontier): (Vec<_>, Vec<_>) =
        others.partition(|&it| known[it].numbers.is_empty());
    let is_known = |&mine: &Cell| known[known.spot(mine)].state != State::Unknown;
    let mut mines: Vec<Cell> = field.mines().filter(is_known).collect();

    let mut old = Draft::new(known, spared, Content::Mine);
    let mut new = Draft::new(known, spared, Content::Free);
    for spot in frontier {
        // A roll that would have given the old content decides the new.
        let old_risk = old.risk(spot);
        let share = dice.seed() as f64 / u64::MAX as f64;
        let roll =
            if was_mine(spot) { share * old_risk } else { old_risk + share * (1.0 - old_risk) };
        let is_mine = roll < new.risk(spot);
        old.fill(spot, was_mine(spot));
        new.fill(spot, is_mine);
        mines.extend(is_mine.then(|| known.cell(spot)));
    }

    let (mut kept, mut free): (Vec<_>, Vec<_>) = interior.into_iter().partition(|&it| was_mine(it));
    let wanted = field.board().mines() - mines.len();
    let surplus = kept.len().saturating_sub(wanted);
    dice.draw(&mut kept, surplus);
    let added = dice.draw(&mut free, wanted + surplus - kept.len());
    mines.extend(kept[surplus..].iter().chain(added).map(|&spot| known.cell(spot)));
    Field::new(field.board(), &mines).expect("the total is kept")
}

#[test]
fn the_new_field_is_uniform_among_those_that_fit() {
    use crate::solver::testing::layouts;

    let view = "4x3x3\n1HHH\nHH2H\nHHHH".parse().unwrap();
    let known = Deductions::new(&view);
    let spared = Cell::new(1, 1);
    let (mined, free): (Vec<_>, Vec<_>) =
        layouts(&view).into_iter().partition(|it| it.contains(&spared));
    let mut hits = vec![0; free.len()];
    let dice = &mut Dice::new(1);
    for _ in 0..100 * free.len() {
        let field = Field::new(view.board(), &mined[dice.below(mined.len())]).unwrap();
        let mines: Vec<Cell> = redeal(&field, &known, known.spot(spared), dice).mines().collect();
        hits[free.iter().position(|layout| *layout == mines).unwrap()] += 1;
    }
    // 100 expected, with a standard deviation of 10.
    assert!(hits.iter().all(|hits| (60..140).contains(hits)), "{hits:?}");
}
