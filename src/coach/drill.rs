//! The positions that `retromines puzzle` prints. They come from games that are played until the
//! wanted pattern turns up. Seeds are released, so the dice must be thrown just as they are here.

use crate::cancel::Cancel;
use crate::dice::Dice;
use crate::mines::{Board, Cell, Field, Game, Opening, Position};
use crate::solver::{self, Argument, Odds, Pattern, Proof};

/// As dense as Hard, and small enough to take in at a glance.
pub(crate) const BOARD: Board = Board::known(10, 8, 16);

/// A position in which every easiest way on has the pattern, with its known mines flagged. `None`
/// when cancelled.
pub(crate) fn deal(pattern: Pattern, dice: &mut Dice, cancel: &Cancel) -> Option<Position> {
    loop {
        let position = find_in_one_game(pattern, dice, cancel);
        if cancel.is_cancelled() {
            return None;
        }
        if position.is_some() {
            return position;
        }
    }
}

fn find_in_one_game(pattern: Pattern, dice: &mut Dice, cancel: &Cancel) -> Option<Position> {
    let x = dice.below(BOARD.width().into()) as u8;
    let y = dice.below(BOARD.height().into()) as u8;
    let start = Cell::new(x, y);
    let mut game = Game::new(Field::deal(BOARD, start, Opening::Zero, dice));
    game.open(start);
    let is_counting = pattern == Pattern::Counting;
    let mut earlier_mines = Vec::new();
    while game.outcome().is_none() {
        let (mut to_open, mines) = solver::counted(game.view());
        let is_stuck = to_open.is_empty();
        if is_stuck || is_counting && to_open.len() <= 2 {
            // Counting leaves the newest mines to be found.
            let flags = if is_stuck { &mines } else { &earlier_mines };
            let position = Position::new(game.view().clone(), |cell| flags.contains(&cell));
            let odds = solver::odds(game.view(), cancel).ok()?;
            let mut safe: Vec<Cell> = BOARD.cells().filter(|&cell| odds.is_safe(cell)).collect();
            if is_stuck != is_counting && has_only(pattern, &position, &odds, &safe, cancel) {
                return Some(position);
            }
            if safe.is_empty() {
                let is_lucky = |&cell: &Cell| game.can_open(cell) && !game.field().is_mine(cell);
                safe.extend(BOARD.cells().filter(is_lucky));
            }
            to_open = dice.draw(&mut safe, 1).to_vec();
        }
        for cell in to_open {
            game.open(cell);
        }
        earlier_mines = mines;
    }
    None
}

/// Whether the easiest proofs for the `safe` cells all show the pattern plainly, and there is one.
fn has_only(
    pattern: Pattern,
    position: &Position,
    odds: &Odds,
    safe: &[Cell],
    cancel: &Cancel,
) -> bool {
    let shows_pattern = |proof: Proof| {
        let step = proof.key_step();
        let is_plain = !matches!(step.argument, Argument::Tried | Argument::Refuted { .. });
        step.pattern == pattern && is_plain
    };
    let mut proofs = solver::easiest_proofs(position, odds, safe, cancel).peekable();
    proofs.peek().is_some() && proofs.all(shows_pattern)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_hint_for_a_drill_is_its_pattern_and_no_two_are_alike() {
        let dice = &mut Dice::new(4);
        let cancel = &Cancel::default();
        for pattern in Pattern::ALL {
            let positions = [(); 3].map(|()| deal(pattern, dice, cancel).unwrap());
            for position in &positions {
                let advice = solver::advise_near(position, Opening::Safe, None, cancel).unwrap();
                assert_eq!(advice.hint().unwrap().proof().unwrap().pattern(), pattern);
                assert!(position.flags().all(|flag| advice.odds().is_mine(flag)));
            }
            assert_ne!(positions[0], positions[1]);
        }
    }
}
