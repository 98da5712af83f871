//! Answers one question on one thread: can the side to move score at least `target`?
//!
//! This is alpha-beta with a null window. One good move settles the question, so every move gets
//! the cheap checks before any gets a search: a double threat, the follow-up strategy, the table.

use super::bits::{self, CELLS, COLUMNS, Cells};
use super::crew::Crew;
use super::follow_up;
use super::lines::Lines;
use super::node::Node;
use super::order;
use super::position::Key;
use super::queue::Queue;
use super::score::{Bounds, Score, win_after};
use super::table::{self, Fetched, Table};
use crate::cancel::Cancel;

/// Proofs that look no further ahead than this are cheaper to redo than to fetch from main memory.
const SHALLOW: Score = 14;

#[derive(Clone, Copy)]
pub(super) enum Answer {
    /// A disc in this cell scores at least so much, which is the target or more.
    Yes(Score, Cells),
    /// No move scores more than this, which is less than the target.
    No(Score),
}

impl Answer {
    pub(super) fn bounds(self) -> Bounds {
        match self {
            Self::Yes(score, _) => Bounds::at_least(score),
            Self::No(score) => Bounds::at_most(score),
        }
    }
}

/// The search ran out of nodes, or its answer is no longer wanted.
#[derive(Debug)]
pub(super) struct Stopped;

pub(super) struct Search<'a> {
    /// For deep proofs, by all threads.
    pub(super) shared: Table<'a>,
    /// For shallow proofs. It is small enough to stay in the processor's cache.
    pub(super) private: Table<'a>,
    pub(super) crew: Option<&'a Crew>,
    pub(super) cancel: &'a Cancel,
    pub(super) nodes_left: u64,
}

#[derive(Clone, Copy, Default)]
struct Move {
    cell: Cells,
    child: Node,
    key: Key,
}

impl<'a> Search<'a> {
    /// `node` must have a safe move.
    pub(super) fn ask(
        &mut self,
        node: &Node,
        lines: &Lines,
        target: Score,
    ) -> Result<Answer, Stopped> {
        self.spend_node()?;
        let discs = node.position.discs();
        let Bounds { lower, upper } = node.bounds();
        if lower >= target {
            return Ok(Answer::Yes(lower, bits::lowest(node.safe_moves)));
        } else if upper < target {
            return Ok(Answer::No(upper));
        }

        let mut moves = [Move::default(); COLUMNS];
        let mut count = 0;
        for cell in bits::each(node.safe_moves) {
            let child = node.after(cell);
            if child.safe_moves == 0 {
                return Ok(Answer::Yes(upper, cell));
            }
            moves[count] = Move { cell, child, key: table::key(child.position) };
            count += 1;
        }
        let moves = &moves[..count];

        // Without a double threat, a win is two moves further off.
        let slower_win = win_after(discs + 4).max(0);
        if slower_win < target {
            return Ok(Answer::No(slower_win));
        }
        if let Some(secure) = moves.iter().find(|next| follow_up::secures(&next.child, target)) {
            return Ok(Answer::Yes(target, secure.cell));
        }
        self.try_moves(node, lines, moves, target)
    }

    #[inline]
    fn try_moves(
        &mut self,
        node: &Node,
        lines: &Lines,
        moves: &[Move],
        target: Score,
    ) -> Result<Answer, Stopped> {
        let (table, crew) = self.means_for(node, target);
        let mut fetched = [Fetched::default(); COLUMNS];
        for (bucket, next) in fetched.iter_mut().zip(moves) {
            *bucket = table.fetch(next.key);
        }

        let mut best = Bounds::ANY.lower;
        let mut queue = Queue::default();
        for (index, (next, bucket)) in moves.iter().zip(fetched).enumerate() {
            let known = bucket.bounds(next.key).flipped();
            if known.lower >= target {
                return Ok(Answer::Yes(known.lower, next.cell));
            } else if known.upper < target {
                best = best.max(known.upper);
            } else {
                queue.push(index, order::rank(node, lines, next.cell, &next.child));
            }
        }

        // The first move is likely to settle it, so all threads stay together for that one.
        let mut is_first = true;
        while let Some(index) = queue.pop() {
            let Move { cell, ref child, key } = moves[index];
            if !is_first && crew.is_some_and(|crew| crew.is_working_on(key)) && queue.put_off() {
                continue;
            }
            is_first = false;
            let nodes_before = self.nodes_left;
            let mut ask = || self.ask(child, &lines.after(cell), 1 - target);
            let answer = match crew {
                Some(crew) => crew.work_on(key, ask)?,
                None => ask()?,
            };
            table.store(key, answer.bounds(), nodes_before - self.nodes_left);
            match answer {
                Answer::No(score) => return Ok(Answer::Yes(-score, cell)),
                Answer::Yes(score, _) => best = best.max(-score),
            }
        }
        Ok(Answer::No(best))
    }

    /// Only deep proofs are worth sharing with other threads.
    fn means_for(&self, node: &Node, target: Score) -> (Table<'a>, Option<&'a Crew>) {
        // Each point away from a draw brings the deadline for a win two moves closer.
        let horizon = (CELLS - node.position.discs()) as Score - 2 * (target - 1).max(-target);
        if horizon > SHALLOW { (self.shared, self.crew) } else { (self.private, None) }
    }

    fn spend_node(&mut self) -> Result<(), Stopped> {
        if self.cancel.is_cancelled() || self.crew.is_some_and(Crew::is_dismissed) {
            return Err(Stopped);
        }
        self.nodes_left = self.nodes_left.checked_sub(1).ok_or(Stopped)?;
        Ok(())
    }
}
