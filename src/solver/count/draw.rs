//! Draws layouts from a count, each as likely as any other.

use super::{Big, Count, dot, interior};
use crate::dice::Dice;
use crate::solver::deductions::{Deductions, Spot};

/// Draws many layouts of one position.
pub(in crate::solver) struct Drawer<'a> {
    count: &'a Count,
    known: &'a Deductions,
    /// The mines beyond the fewest that the components need.
    spare: usize,
    /// For each component: the ways to complete the board after it, by the spare mines used.
    onward: Vec<Vec<Big>>,
    interior: Vec<Spot>,
}

impl<'a> Drawer<'a> {
    /// `count` is that of `known`.
    pub(in crate::solver) fn new(count: &'a Count, known: &'a Deductions) -> Self {
        let components = &count.frontier.0;
        let fewest: usize = components.iter().map(|it| it.fewest()).sum();
        let spare = known.hidden_mines().expect("it was counted") - fewest;
        let interior: Vec<Spot> = interior(known).collect();

        let most_used: usize = components.iter().map(|it| it.layouts().len() - 1).sum();
        let mut row = vec![Big::ZERO; most_used + 1];
        for (used, ways) in row.iter_mut().enumerate().take(spare + 1) {
            *ways = Big::binomial(interior.len(), spare - used);
        }
        let mut onward = Vec::new();
        for component in components.iter().rev() {
            let earlier =
                (0..row.len()).map(|used| dot(component.layouts(), &row[used..])).collect();
            onward.push(std::mem::replace(&mut row, earlier));
        }
        onward.reverse();
        Self { count, known, spare, onward, interior }
    }

    /// The mines among the unknown cells.
    pub(in crate::solver) fn draw(&mut self, dice: &mut Dice) -> Vec<Spot> {
        let mut mines = Vec::new();
        let mut used = 0;
        for (component, onward) in self.count.frontier.0.iter().zip(&self.onward) {
            let ways = component.layouts().iter().zip(&onward[used..]);
            let more = weighted(ways.map(|(&own, &rest)| own * rest), dice);
            component.draw(more, self.known, dice, &mut mines);
            used += more;
        }
        mines.extend(dice.draw(&mut self.interior, self.spare - used));
        mines
    }
}

/// The place of one of the weights, each by its share. Not all of them are zero.
pub(super) fn weighted(weights: impl Iterator<Item = Big> + Clone, dice: &mut Dice) -> usize {
    let total: Big = weights.clone().sum();
    let mut left = dice.fraction();
    let mut chosen = 0;
    for (place, weight) in weights.enumerate().filter(|(_, weight)| !weight.is_zero()) {
        chosen = place;
        left -= weight.over(total);
        if left < 0.0 {
            break;
        }
    }
    chosen
}
