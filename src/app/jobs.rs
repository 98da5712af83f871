//! Slow work. A job carries its own copy of the position that it answers, and whoever asked keeps
//! a [`Pending`] in that position's state. Dropping that cancels the job and orphans its answer,
//! so an answer can never be shown for another position.

use crate::cancel::Cancel;
use crate::coach::review::{self, Judgement};
use crate::dice::Dice;
use crate::four::{Column, Computer, Position, Skill, Verdict};
use crate::mines::{Board, Cell, Field, Opening, Recording, View};
use crate::no_guess;
use crate::solver::{self, Advice, Odds};

pub(super) enum Task {
    Advise { view: View, opening: Opening, near: Option<Cell> },
    Count(View),
    Deal { board: Board, start: Cell, seed: u64 },
    Review { replay: Recording, first_step: usize },
    Choose { position: Position, skill: Skill, seed: u64 },
    Rate(Position),
}

pub(super) enum Finding {
    Mines(MinesFinding),
    Four(FourFinding),
}

pub(super) enum MinesFinding {
    Advice(Advice),
    Odds(Odds),
    /// `None` if no board without guesses was found.
    Field(Option<Field>),
    Judgements(Vec<Judgement>),
}

pub(super) enum FourFinding {
    Move(Column),
    /// One of several for the same job.
    Rating(Column, Verdict),
}

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(super) struct JobId(u64);

impl JobId {
    pub(super) fn next(self) -> Self {
        Self(self.0 + 1)
    }
}

pub(crate) struct Job {
    id: JobId,
    task: Task,
    cancel: Cancel,
}

pub(crate) struct Answer {
    pub(super) job: JobId,
    pub(super) finding: Finding,
}

pub(super) struct Pending {
    id: JobId,
    cancel: Cancel,
}

impl Job {
    pub(crate) fn run(self, computer: &mut Computer, mut deliver: impl FnMut(Answer)) {
        let mut report = |finding| deliver(Answer { job: self.id, finding });
        if !self.cancel.is_cancelled()
            && let Some(finding) = self.task.work(computer, &self.cancel, &mut report)
        {
            report(finding);
        }
    }
}

impl Task {
    /// The last finding; earlier ones are reported on the way. A real game is never impossible, so
    /// the solver fails only when it is cancelled.
    fn work(
        self,
        computer: &mut Computer,
        cancel: &Cancel,
        mut report: impl FnMut(Finding),
    ) -> Option<Finding> {
        use Finding::{Four, Mines};
        Some(match self {
            Self::Advise { view, opening, near } => {
                Mines(MinesFinding::Advice(solver::advise_near(&view, opening, near, cancel).ok()?))
            }
            Self::Count(view) => Mines(MinesFinding::Odds(solver::odds(&view, cancel).ok()?)),
            Self::Deal { board, start, seed } => Mines(MinesFinding::Field(no_guess::deal(
                board,
                start,
                &mut Dice::new(seed),
                cancel,
            ))),
            Self::Review { replay, first_step } => {
                Mines(MinesFinding::Judgements(review::review(&replay, first_step, cancel).ok()?))
            }
            Self::Choose { position, skill, seed } => {
                Four(FourFinding::Move(computer.choose(position, skill, seed, cancel)?))
            }
            Self::Rate(position) => {
                computer.assess(position, cancel, |column, verdict| {
                    report(Four(FourFinding::Rating(column, verdict)))
                });
                return None;
            }
        })
    }

    pub(super) fn commission(self, id: JobId) -> (Job, Pending) {
        let cancel = Cancel::default();
        (Job { id, task: self, cancel: cancel.clone() }, Pending { id, cancel })
    }
}

#[cfg(test)]
impl Job {
    pub(super) fn answered(self, finding: Finding) -> Answer {
        Answer { job: self.id, finding }
    }

    pub(super) fn is_quick(&self) -> bool {
        !matches!(self.task, Task::Rate(_) | Task::Choose { skill: Skill::Perfect, .. })
    }
}

impl Pending {
    pub(super) fn awaits(&self, job: JobId) -> bool {
        self.id == job
    }
}

impl Drop for Pending {
    fn drop(&mut self) {
        self.cancel.cancel();
    }
}

/// The place where one answer is expected.
#[derive(Default)]
pub(super) enum Thought<T> {
    #[default]
    Unasked,
    Pending(Pending),
    Ready(T),
}

impl<T> Thought<T> {
    /// Takes the value if it is the one that is awaited.
    pub(super) fn offer(&mut self, job: JobId, value: T) -> bool {
        let is_awaited = matches!(self, Self::Pending(pending) if pending.awaits(job));
        if is_awaited {
            *self = Self::Ready(value);
        }
        is_awaited
    }

    pub(super) fn is_pending(&self) -> bool {
        matches!(self, Self::Pending(_))
    }

    pub(super) fn ready(&self) -> Option<&T> {
        match self {
            Self::Ready(value) => Some(value),
            _ => None,
        }
    }
}
