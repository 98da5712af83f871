//! Proving scores.
//!
//! | layer | files |
//! |---|---|
//! | from questions to a score | `score_search` |
//! | memory and threads | `prover`, with `table` and `shared_work` |
//! | one yes-or-no question | `negamax`, with `node`, `claimeven`, `order`, `lines` and `queue` |

pub(super) mod claimeven;
pub(super) mod lines;
pub(super) mod negamax;
pub(super) mod node;
pub(super) mod order;
pub(super) mod prover;
pub(super) mod queue;
pub(super) mod score_search;
pub(super) mod shared_work;
pub(super) mod table;
