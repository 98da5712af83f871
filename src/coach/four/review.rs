//! Where a game of Connect Four turned.

use crate::cancel::Cancel;
use crate::four::{Column, Game, Solver, Verdict};

/// The nodes spent on making each move of a line the quickest win or the longest defence.
const POLISH: u64 = 40_000;
const LINE_LENGTH: usize = 9;

/// How the game stood for a move's player, under perfect play.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Judgement {
    /// How many moves came before it.
    pub(crate) index: usize,
    pub(crate) before: Verdict,
    pub(crate) after: Verdict,
    /// For a mistake: a better column, and the first moves that follow it.
    pub(crate) line: Vec<Column>,
}

impl Judgement {
    pub(crate) fn is_mistake(&self) -> bool {
        self.after < self.before
    }
}

/// Reports the last move first: late positions are quick, and their proofs shorten the early ones.
pub(crate) fn review(
    moves: &[Column],
    solver: &mut Solver,
    cancel: &Cancel,
    mut report: impl FnMut(Judgement),
) -> Option<()> {
    let mut game = Game::of(moves);
    let mut after = solver.verdict(game.position(), cancel)?.flipped();
    while game.undo().is_some() {
        let before =
            if after == Verdict::Win { after } else { solver.verdict(game.position(), cancel)? };
        let line = if after < before { line(game.clone(), solver, cancel) } else { Vec::new() };
        report(Judgement { index: game.moves().len(), before, after, line });
        after = before.flipped();
    }
    Some(())
}

fn line(mut game: Game, solver: &mut Solver, cancel: &Cancel) -> Vec<Column> {
    let next = || {
        let column = solver.sound_move(game.position(), POLISH, cancel)?;
        game.play(column).ok().map(|_| column)
    };
    std::iter::from_fn(next).take(LINE_LENGTH).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_verdict_is_the_solvers_and_a_better_column_keeps_it() {
        let digits = "5546655442244262316";
        let moves: Vec<_> =
            digits.bytes().filter_map(|it| Column::new((it - b'1').into())).collect();
        let (moves, cancel) = (Game::of(&moves).moves().to_vec(), Cancel::default());
        let (mut late, mut other) = (Vec::new(), Solver::new());
        review(&moves, &mut Solver::new(), &cancel, |judgement| {
            if judgement.index == 10 {
                cancel.cancel();
            }
            late.extend((judgement.index >= 10).then_some(judgement));
        });
        assert!(late.iter().any(Judgement::is_mistake));
        for judgement in late {
            let position = Game::of(&moves[..judgement.index]).position();
            let mut verdict_of = |column| {
                Some(other.verdict(position.play(column).ok()?, &Cancel::default())?.flipped())
            };
            assert_eq!(verdict_of(moves[judgement.index]), Some(judgement.after));
            assert_eq!(Column::all().filter_map(&mut verdict_of).max(), Some(judgement.before));
            let better = judgement.line.first().and_then(|&column| verdict_of(column));
            assert_eq!(better, judgement.is_mistake().then_some(judgement.before));
        }
    }
}
