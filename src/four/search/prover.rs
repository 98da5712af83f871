//! Runs a search with what it needs: tables, threads and a limit on its work.

use std::num::NonZeroUsize;
use std::thread;

use super::lines::Lines;
use super::negamax::{Reply, Search, Stopped};
use super::node::Node;
use super::shared_work::SharedWork;
use super::table::{self, MEBIBYTE, Pages};
use crate::cancel::Cancel;
use crate::four::rules::position::Position;
use crate::four::rules::score::{Bounds, Score};

const PRIVATE_BYTES: usize = MEBIBYTE;
/// Keeps the private tables within 32 MiB.
const MOST_THREADS: usize = 32;
/// Most questions are answered in less time than it takes to get other threads going.
const SOLO_NODES: u64 = 4_000;

/// How many positions each thread may still visit, unless it is cancelled first.
pub(in crate::four) struct Budget<'a> {
    pub(in crate::four) nodes: u64,
    pub(in crate::four) threads: NonZeroUsize,
    pub(in crate::four) cancel: &'a Cancel,
}

impl<'a> Budget<'a> {
    pub(in crate::four) fn unlimited(threads: NonZeroUsize, cancel: &'a Cancel) -> Self {
        Self { nodes: u64::MAX, threads, cancel }
    }

    /// On one thread the work repeats exactly, and so does the choice among equally good moves.
    pub(in crate::four) fn alone(cancel: &'a Cancel) -> Self {
        Self::unlimited(NonZeroUsize::MIN, cancel)
    }

    /// Does `work` on at most `nodes` of this budget.
    pub(in crate::four) fn with_at_most<T>(
        &mut self,
        nodes: u64,
        work: impl FnOnce(&mut Self) -> T,
    ) -> T {
        let kept = self.nodes.saturating_sub(nodes);
        self.nodes -= kept;
        let result = work(self);
        self.nodes += kept;
        result
    }
}

pub(in crate::four) struct Prover {
    shared: Pages,
    /// One for each thread.
    private: Vec<Pages>,
}

impl Prover {
    pub(in crate::four) fn new(shared_bytes: usize) -> Self {
        Self { shared: Pages::new(shared_bytes), private: Vec::new() }
    }

    /// Stores `score` without a proof. It counts as the greatest effort, so no search evicts it.
    pub(in crate::four) fn assume(&mut self, position: Position, score: Score) {
        self.shared.table().store(table::key(position), Bounds::exactly(score), u64::MAX);
    }

    /// Whether the side to move can score at least `target`. `node` must have a safe move.
    pub(in crate::four) fn ask(
        &mut self,
        node: &Node,
        target: Score,
        budget: &mut Budget,
    ) -> Result<Reply, Stopped> {
        if budget.threads.get() == 1 {
            return self.ask_alone(node, target, budget);
        }
        budget
            .with_at_most(SOLO_NODES, |budget| self.ask_alone(node, target, budget))
            .or_else(|Stopped| self.ask_together(node, target, budget))
    }

    fn ask_alone(
        &mut self,
        node: &Node,
        target: Score,
        budget: &mut Budget,
    ) -> Result<Reply, Stopped> {
        let mut search = self.searches(None, budget).next().expect("there is at least one thread");
        let answer = search.ask(node, &Lines::new(node.position), target);
        budget.nodes = search.nodes_left;
        answer
    }

    fn ask_together(
        &mut self,
        node: &Node,
        target: Score,
        budget: &mut Budget,
    ) -> Result<Reply, Stopped> {
        let shared_work = SharedWork::new();
        let run = |mut search: Search| {
            let answer = search.ask(node, &Lines::new(node.position), target);
            shared_work.finish();
            (answer, search.nodes_left)
        };
        let searches = self.searches(Some(&shared_work), budget);
        thread::scope(|scope| {
            let threads: Vec<_> = searches.map(|search| scope.spawn(|| run(search))).collect();
            let mut found = Err(Stopped);
            for thread in threads {
                let (answer, nodes_left) = thread.join().expect("a search does not panic");
                budget.nodes = budget.nodes.min(nodes_left);
                found = found.or(answer);
            }
            found
        })
    }

    fn searches<'a>(
        &'a mut self,
        shared_work: Option<&'a SharedWork>,
        &Budget { nodes, threads, cancel }: &Budget<'a>,
    ) -> impl Iterator<Item = Search<'a>> + use<'a> {
        let threads = threads.get().min(MOST_THREADS);
        self.private.resize_with(threads.max(self.private.len()), || Pages::new(PRIVATE_BYTES));
        let shared = self.shared.table();
        self.private[..threads].iter_mut().map(move |memory| Search {
            shared,
            private: memory.table(),
            shared_work,
            cancel,
            nodes_left: nodes,
        })
    }
}
