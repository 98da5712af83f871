//! What a proof is made of.

use crate::mines::Cell;

/// The players' names for a step. Each also occurs turned, mirrored, and reduced by known mines.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Pattern {
    Counting,
    OneOne,
    OneTwo,
    OneTwoOne,
    OneTwoTwoOne,
    Hole,
    Overlap,
    Chain,
    MineCount,
}

impl Pattern {
    /// In the order in which they are best learnt. A pattern is stored as its place in this list.
    pub(crate) const ALL: [Self; 9] = [
        Self::Counting,
        Self::OneOne,
        Self::OneTwo,
        Self::OneTwoOne,
        Self::OneTwoTwoOne,
        Self::Hole,
        Self::Overlap,
        Self::Chain,
        Self::MineCount,
    ];

    /// Its name for scripts.
    pub(crate) fn code(self) -> &'static str {
        match self {
            Self::Counting => "counting",
            Self::OneOne => "1-1",
            Self::OneTwo => "1-2",
            Self::OneTwoOne => "1-2-1",
            Self::OneTwoTwoOne => "1-2-2-1",
            Self::Hole => "hole",
            Self::Overlap => "overlap",
            Self::Chain => "chain",
            Self::MineCount => "mine-count",
        }
    }
}

/// The steps to a cell. The last decides it; a mine that is rightly flagged needs none.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Proof {
    pub(crate) cell: Cell,
    pub(super) steps: Vec<Step>,
}

impl Proof {
    /// At least one.
    pub(crate) fn steps(&self) -> &[Step] {
        &self.steps
    }

    /// Otherwise its cell is a mine.
    pub(crate) fn is_safe(&self) -> bool {
        self.steps.iter().any(|step| step.safe.contains(&self.cell))
    }

    /// The hardest step; of equals, the last.
    pub(crate) fn key_step(&self) -> &Step {
        self.steps.iter().max_by_key(|step| step.hardness()).expect("a proof has a step")
    }

    pub(crate) fn pattern(&self) -> Pattern {
        self.key_step().pattern
    }
}

/// It follows from its own numbers, the earlier steps and the flags that are certainly right.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Step {
    pub(crate) pattern: Pattern,
    pub(crate) argument: Argument,
    pub(crate) numbers: Vec<Cell>,
    /// For each number, the mines that it lacks before this step.
    pub(crate) needs: Vec<usize>,
    /// The mines that the whole board lacks, if the step uses the total.
    pub(crate) mines_left: Option<usize>,
    /// The covered cells that its numbers, or the total, count and that are not decided before it.
    pub(crate) undecided: Vec<Cell>,
    pub(crate) safe: Vec<Cell>,
    pub(crate) mines: Vec<Cell>,
}

impl Step {
    /// The numbers that have to be held in mind at once. A row is two pairs that are known by
    /// sight.
    pub(crate) fn hardness(&self) -> usize {
        match self.pattern {
            Pattern::OneTwoOne | Pattern::OneTwoTwoOne => 2,
            Pattern::MineCount => usize::MAX,
            _ => self.numbers.len(),
        }
    }

    /// The numbers that the sentence begins with, and the others.
    pub(crate) fn sides(&self) -> (&[Cell], &[Cell]) {
        self.numbers.split_at(match self.argument {
            Argument::Squeeze { needy } => needy,
            Argument::Refuted { breaks_number, .. } => usize::from(breaks_number),
            _ => self.numbers.len(),
        })
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Argument {
    /// A number, or the total, has all its mines or just enough room for them.
    Count,
    /// 1-2-1 or 1-2-2-1.
    Row,
    /// The first `needy` numbers need so many mines that the other numbers are filled by those on
    /// the cells that both sides share. The total can be either side by itself.
    Squeeze { needy: usize },
    /// With the opposite content, counting on breaks the first number or else the total.
    Refuted { breaks_number: bool, has_too_many: bool },
    /// Only trying every layout shows it.
    Tried,
}
