//! Where a game of Connect Four turned.

use super::threats::{threats, winning_column};
use crate::cancel::Cancel;
use crate::four::{Column, Game, Position, Solver, Verdict};

/// The nodes spent on making each move of a line the quickest win or the longest defence.
const POLISH: u64 = 40_000;
const LINE_LENGTH: usize = 9;

/// How the game stood for a move's player, under perfect play.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Assessment {
    /// How many moves came before it.
    pub(crate) index: usize,
    pub(crate) before: Verdict,
    pub(crate) after: Verdict,
    /// For a mistake: a better column, and the first moves that follow it.
    pub(crate) line: Vec<Column>,
    pub(crate) missed: Option<Missed>,
}

/// A column that had to be played at once, whatever perfect play says of the position.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Missed {
    /// It would have made four in a row.
    Win(Column),
    /// It was the only one in which the other side threatened to. Two cannot both be blocked.
    Block(Column),
}

impl Missed {
    fn by(played: Column, position: Position) -> Option<Self> {
        if position.play(played).ok()?.outcome().is_some() {
            return None;
        }
        if let Some(column) = winning_column(position) {
            return Some(Self::Win(column));
        }
        match threats(position)[..] {
            [column] if column != played => Some(Self::Block(column)),
            _ => None,
        }
    }
}

impl Assessment {
    pub(crate) fn is_mistake(&self) -> bool {
        self.after < self.before
    }

    /// A mistake, or an oversight that left the verdict as it was.
    pub(crate) fn is_worth_a_look(&self) -> bool {
        self.is_mistake() || self.missed.is_some()
    }
}

/// Reports the last move first: late positions are quick, and their proofs shorten the early ones.
/// `None` when cancelled.
pub(crate) fn review(
    moves: &[Column],
    solver: &mut Solver,
    cancel: &Cancel,
    mut report: impl FnMut(Assessment),
) -> Option<()> {
    let mut game = Game::of(moves);
    let mut after = solver.verdict(game.position(), cancel)?.flipped();
    while let Some(played) = game.undo() {
        let before =
            if after == Verdict::Win { after } else { solver.verdict(game.position(), cancel)? };
        let line = if after < before { line(game.clone(), solver, cancel) } else { Vec::new() };
        let missed = Missed::by(played, game.position());
        report(Assessment { index: game.moves().len(), before, after, line, missed });
        after = before.flipped();
    }
    Some(())
}

fn line(mut game: Game, solver: &mut Solver, cancel: &Cancel) -> Vec<Column> {
    let mut line = Vec::new();
    while line.len() < LINE_LENGTH {
        let Some(column) = solver.sound_move(game.position(), POLISH, cancel) else { break };
        game.play(column).expect("the solver's move is legal");
        line.push(column);
    }
    line
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_win_or_a_block_that_was_due_at_once_is_named() {
        let missed = |digits: &str| {
            let (before, last) = digits.split_at(digits.len() - 1);
            Missed::by(column(last.parse().unwrap()), before.parse().unwrap())
        };
        assert_eq!(missed("1424747"), Some(Missed::Block(column(4))));
        assert_eq!(missed("1424744"), None);
        assert_eq!(missed("1212123"), Some(Missed::Win(column(1))));
        assert_eq!(missed("1212122"), Some(Missed::Win(column(1))), "a win comes before a block");
        assert_eq!(missed("1212121"), None);
        assert_eq!(missed("334457"), None, "two threats cannot be blocked");
    }

    fn column(number: usize) -> Column {
        Column::new(number - 1).unwrap()
    }

    #[test]
    fn every_verdict_is_the_solvers_and_a_better_column_keeps_it() {
        let digits = "5546655442244262316";
        let moves: Vec<_> =
            digits.bytes().filter_map(|it| Column::new((it - b'1').into())).collect();
        let moves = Game::of(&moves).moves().to_vec();
        let cancel = Cancel::default();
        let mut late = Vec::new();
        let mut other = Solver::new();
        review(&moves, &mut Solver::new(), &cancel, |assessment| {
            if assessment.index == 10 {
                cancel.cancel();
            }
            late.extend((assessment.index >= 10).then_some(assessment));
        });
        assert!(late.iter().any(Assessment::is_mistake));
        for assessment in late {
            let position = Game::of(&moves[..assessment.index]).position();
            let mut verdict_of = |column| {
                Some(other.verdict(position.play(column).ok()?, &Cancel::default())?.flipped())
            };
            assert_eq!(verdict_of(moves[assessment.index]), Some(assessment.after));
            assert_eq!(Column::all().filter_map(&mut verdict_of).max(), Some(assessment.before));
            let better = assessment.line.first().and_then(|&column| verdict_of(column));
            assert_eq!(better, assessment.is_mistake().then_some(assessment.before));
        }
    }
}
