//! Supposing the opposite, and counting on from there until something breaks.

use super::clue::Clue;
use super::deck::Deck;
use crate::app::mines::scene::notes::{Hue, Note, Notes, each};
use crate::mines::Cell;
use crate::solver::{Argument, Step};

/// What has been supposed, and what would follow from it.
#[derive(Default)]
struct Supposition {
    mines: Vec<Cell>,
    free: Vec<Cell>,
}

/// What a number, or the mine total, would still need.
struct Demand {
    /// `None` for the total.
    clue: Option<Clue>,
    /// Below 0 if it would have too many mines.
    needs: isize,
    room: Vec<Cell>,
}

impl Supposition {
    fn notes(&self) -> Notes {
        [each(&self.mines, Note::Supposed), each(&self.free, Note::SupposedFree)].concat()
    }

    fn demand(&self, clue: Option<&Clue>, needs: usize, room: &[Cell]) -> Demand {
        let laid = room.iter().filter(|cell| self.mines.contains(cell)).count();
        let mut room = room.to_vec();
        room.retain(|cell| !self.mines.contains(cell) && !self.free.contains(cell));
        Demand { clue: clue.cloned(), needs: needs as isize - laid as isize, room }
    }
}

impl Demand {
    fn is_broken(&self) -> bool {
        self.needs < 0 || self.needs > self.room.len() as isize
    }

    fn decides_its_room(&self) -> bool {
        !self.room.is_empty() && (self.needs == 0 || self.needs == self.room.len() as isize)
    }

    /// The number among its neighbours. It shows no reduced value, which would leave out the
    /// supposed mines.
    fn lit(&self, deck: &Deck, hue: Hue) -> Notes {
        let Some(clue) = &self.clue else { return Notes::new() };
        Clue { hue, needs: clue.value, ..clue.clone() }.with_surroundings(deck.board())
    }
}

pub(super) fn argue(deck: &mut Deck, step: &Step) {
    let is_safe = !step.safe.is_empty();
    let mut supposition = Supposition { mines: step.safe.clone(), free: step.mines.clone() };
    if let Some(left) = step.mines_left {
        deck.count_mines_left(left);
    }
    deck.add(&[&supposition.notes()], move |language| language.slide_suppose(is_safe));
    if step.argument == Argument::Tried {
        let numbers = each(&step.numbers, Note::Number(Hue::Blue, None));
        let uses_total = step.mines_left.is_some();
        deck.add(&[&supposition.notes(), &numbers], move |language| {
            language.slide_no_layout(uses_total)
        });
    } else {
        count_on(deck, step, &mut supposition);
    }
    let found = [each(&step.safe, Note::Safe), each(&step.mines, Note::Mine)].concat();
    deck.add(&[&found], move |language| language.slide_so_the_opposite(is_safe));
}

/// A slide for each number that decides some tiles, and one for the number that breaks.
fn count_on(deck: &mut Deck, step: &Step, supposition: &mut Supposition) {
    let clues: Vec<Clue> =
        (0..step.numbers.len()).map(|index| deck.clue(step, index, Hue::Blue)).collect();
    loop {
        let mut demands: Vec<Demand> = clues
            .iter()
            .map(|clue| supposition.demand(Some(clue), clue.needs, &clue.room))
            .collect();
        if let Some(left) = step.mines_left {
            demands.push(supposition.demand(None, left, &step.undecided));
        }
        if let Some(broken) = demands.iter().find(|demand| demand.is_broken()) {
            let value = broken.clue.as_ref().map(|clue| clue.value);
            let has_too_many = broken.needs < 0;
            let lit = broken.lit(deck, Hue::Orange);
            deck.add(&[&supposition.notes(), &lit], move |language| match value {
                Some(value) => language.slide_breaks_number(value, has_too_many),
                None => language.slide_breaks_total(has_too_many),
            });
            return;
        }

        let Some(next) = demands.iter().find(|demand| demand.decides_its_room()) else { return };
        let is_full = next.needs == 0;
        if is_full {
            supposition.free.extend(&next.room);
        } else {
            supposition.mines.extend(&next.room);
        }
        let value = next.clue.as_ref().map(|clue| clue.value);
        let tiles = next.room.len();
        let lit = next.lit(deck, Hue::Blue);
        deck.add(&[&supposition.notes(), &lit], move |language| match value {
            Some(value) if is_full => language.slide_would_be_full(value, tiles),
            Some(value) => language.slide_would_need_all(value, tiles),
            None => language.slide_total_would_decide(is_full),
        });
    }
}
