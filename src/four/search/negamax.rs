//! Answers one question on one thread: can the side to move score at least `target`?
//!
//! This is alpha-beta with a null window. One good move settles the question, so every move gets
//! the cheap checks before any gets a search: a double threat, the follow-up strategy, the table.

use super::claimeven;
use super::lines::Lines;
use super::node::Node;
use super::order;
use super::queue::Queue;
use super::shared_work::SharedWork;
use super::table::{self, Fetched, Table};
use crate::cancel::Cancel;
use crate::four::rules::bits::{self, CELLS, COLUMNS, Cells};
use crate::four::rules::position::Key;
use crate::four::rules::score::{Bounds, Score, win_after};

/// Proofs that look no further ahead than this are cheaper to redo than to fetch from main memory.
const SHALLOW: Score = 14;

#[derive(Clone, Copy)]
pub(in crate::four) enum Reply {
    /// A disc in this cell scores at least so much, which is the target or more.
    Yes(Score, Cells),
    /// No move scores more than this, which is less than the target.
    No(Score),
}

impl Reply {
    pub(in crate::four) fn bounds(self) -> Bounds {
        match self {
            Self::Yes(score, _) => Bounds::at_least(score),
            Self::No(score) => Bounds::at_most(score),
        }
    }
}

/// The search ran out of nodes, or its answer is no longer wanted.
#[derive(Debug)]
pub(in crate::four) struct Stopped;

pub(in crate::four) struct Search<'a> {
    /// For deep proofs, by all threads.
    pub(in crate::four) shared: Table<'a>,
    /// For shallow proofs. It is small enough to stay in the processor's cache.
    pub(in crate::four) private: Table<'a>,
    pub(in crate::four) shared_work: Option<&'a SharedWork>,
    pub(in crate::four) cancel: &'a Cancel,
    pub(in crate::four) nodes_left: u64,
}

#[derive(Clone, Copy, Default)]
struct Move {
    cell: Cells,
    child: Node,
    key: Key,
}

impl<'a> Search<'a> {
    /// `node` must have a safe move.
    pub(in crate::four) fn ask(
        &mut self,
        node: &Node,
        lines: &Lines,
        target: Score,
    ) -> Result<Reply, Stopped> {
        self.spend_node()?;
        let discs = node.position.discs();
        let Bounds { lower, upper } = node.bounds();
        if lower >= target {
            return Ok(Reply::Yes(lower, bits::lowest(node.safe_moves)));
        } else if upper < target {
            return Ok(Reply::No(upper));
        }

        let mut moves = [Move::default(); COLUMNS];
        let mut count = 0;
        for cell in bits::each(node.safe_moves) {
            let child = node.after(cell);
            if child.safe_moves == 0 {
                return Ok(Reply::Yes(upper, cell));
            }
            moves[count] = Move { cell, child, key: table::key(child.position) };
            count += 1;
        }
        let moves = &moves[..count];

        // Without a double threat, a win is two moves further off.
        let slower_win = win_after(discs + 4).max(0);
        if slower_win < target {
            return Ok(Reply::No(slower_win));
        }
        if let Some(secure) = moves.iter().find(|next| claimeven::secures(&next.child, target)) {
            return Ok(Reply::Yes(target, secure.cell));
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
    ) -> Result<Reply, Stopped> {
        let (table, shared_work) = self.table_and_sharing(node, target);
        let mut fetched = [Fetched::default(); COLUMNS];
        for (bucket, next) in fetched.iter_mut().zip(moves) {
            *bucket = table.fetch(next.key);
        }

        let mut best = Bounds::ANY.lower;
        let mut queue = Queue::default();
        for (index, (next, bucket)) in moves.iter().zip(fetched).enumerate() {
            let known = bucket.bounds(next.key).flipped();
            if known.lower >= target {
                return Ok(Reply::Yes(known.lower, next.cell));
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
            if !is_first
                && shared_work.is_some_and(|shared_work| shared_work.is_working_on(key))
                && queue.put_off()
            {
                continue;
            }
            is_first = false;
            let nodes_before = self.nodes_left;
            let mut ask = || self.ask(child, &lines.after(cell), 1 - target);
            let answer = match shared_work {
                Some(shared_work) => shared_work.work_on(key, ask)?,
                None => ask()?,
            };
            table.store(key, answer.bounds(), nodes_before - self.nodes_left);
            match answer {
                Reply::No(score) => return Ok(Reply::Yes(-score, cell)),
                Reply::Yes(score, _) => best = best.max(-score),
            }
        }
        Ok(Reply::No(best))
    }

    /// Only deep proofs are worth sharing with other threads.
    fn table_and_sharing(&self, node: &Node, target: Score) -> (Table<'a>, Option<&'a SharedWork>) {
        // Each point away from a draw brings the deadline for a win two moves closer.
        let horizon = (CELLS - node.position.discs()) as Score - 2 * (target - 1).max(-target);
        if horizon > SHALLOW { (self.shared, self.shared_work) } else { (self.private, None) }
    }

    fn spend_node(&mut self) -> Result<(), Stopped> {
        if self.cancel.is_cancelled() || self.shared_work.is_some_and(SharedWork::is_finished) {
            return Err(Stopped);
        }
        self.nodes_left = self.nodes_left.checked_sub(1).ok_or(Stopped)?;
        Ok(())
    }
}
