//! The clicks of a game that its player could have saved, with no knowledge of hidden mines.

mod missed_chords;
#[cfg(test)]
mod tests;

use crate::mines::{Cell, Game, Grid, Mark, Move, Outcome, Recording, TimedMove};
pub(crate) use missed_chords::MissedChord;

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Finding {
    /// Of the move.
    pub(crate) index: usize,
    pub(crate) kind: Kind,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Kind {
    /// The click changed nothing.
    Idle,
    /// It set a flag that no chord used, or a question mark, or took a mark off.
    UnusedFlag,
    /// It is the first of several that one chord would have replaced.
    MissedChord(MissedChord),
}

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Waste {
    /// In the order of the game.
    pub(crate) findings: Vec<Finding>,
    /// The clicks of each kind. Those outside the board are idle too, but are no findings.
    pub(crate) idle: usize,
    pub(crate) on_flags: usize,
    pub(crate) for_chords: usize,
}

/// What a move came to.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Use {
    /// It does not count as a click.
    NoClick,
    Idle,
    UnusedFlag,
    /// It opened something, or set a flag that a chord used or might still have used.
    Useful,
}

impl Waste {
    pub(crate) fn of(recording: &Recording) -> Self {
        let uses = uses(recording);
        let mut waste = Self::default();
        let mut effective: usize = 0;
        for (index, &what) in uses.iter().enumerate() {
            match what {
                Use::NoClick => {}
                Use::Idle => waste.findings.push(Finding { index, kind: Kind::Idle }),
                Use::UnusedFlag => {
                    waste.findings.push(Finding { index, kind: Kind::UnusedFlag });
                    waste.on_flags += 1;
                }
                Use::Useful => effective += 1,
            }
        }
        waste.idle = recording.clicks().total().saturating_sub(effective + waste.on_flags);
        for (index, chord) in missed_chords::find(recording, &uses) {
            waste.for_chords += chord.saving();
            waste.findings.push(Finding { index, kind: Kind::MissedChord(chord) });
        }
        waste.findings.sort_by_key(|finding| finding.index);
        waste
    }

    pub(crate) fn total(&self) -> usize {
        self.idle + self.on_flags + self.for_chords
    }
}

/// One for each move.
pub(super) fn uses(recording: &Recording) -> Vec<Use> {
    let moves = recording.moves();
    let board = recording.field().board();
    let mut game = recording.game_after(0);
    // The move that set the flag which stands on each cell.
    let mut flagged_by = Grid::filled(board, None);
    let mut uses = Vec::new();
    for (index, timed) in moves.iter().enumerate() {
        let flags_around: Vec<Cell> =
            board.neighbours(timed.played.cell()).filter(|&near| game.is_flagged(near)).collect();
        let has_effect = game.apply(timed.played);
        uses.push(match timed.played {
            _ if !is_counted(timed, moves.get(index + 1)) => Use::NoClick,
            _ if !has_effect => Use::Idle,
            Move::Mark(..) => Use::UnusedFlag,
            Move::Open(_) | Move::Chord(_) => Use::Useful,
        });
        match timed.played {
            Move::Mark(cell, Mark::Flag) if has_effect => flagged_by[cell] = Some(index),
            Move::Chord(_) if has_effect => {
                for flagging in flags_around.into_iter().filter_map(|flag| flagged_by[flag]) {
                    uses[flagging] = Use::Useful;
                }
            }
            _ => {}
        }
    }
    for flag in game.flagged().filter(|&flag| could_still_serve(flag, &game)) {
        if let Some(flagging) = flagged_by[flag] {
            uses[flagging] = Use::Useful;
        }
    }
    uses
}

/// No click counts before the game begins, nor does a right press that turns into a chord.
fn is_counted(timed: &TimedMove, next: Option<&TimedMove>) -> bool {
    timed.clicks.total() > 0 && next.is_none_or(|next| next.clicks.right >= timed.clicks.right)
}

/// In a game that was cut short: whether a chord beside the flag had tiles left to open.
fn could_still_serve(flag: Cell, game: &Game) -> bool {
    let board = game.board();
    let mut nearby = board.neighbours(flag).flat_map(|near| board.neighbours(near));
    game.outcome() != Some(Outcome::Won)
        && nearby.any(|cell| game.can_open(cell) && !game.field().is_mine(cell))
}
