//! Why the solver gives no answer.

use crate::cancel::Cancel;
use crate::mines::Cell;

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum Halt {
    #[error(transparent)]
    Impossible(#[from] Contradiction),
    #[error("the solver was cancelled")]
    Cancelled,
}

impl Halt {
    pub(crate) fn if_cancelled(cancel: &Cancel) -> Result<(), Self> {
        if cancel.is_cancelled() { Err(Self::Cancelled) } else { Ok(()) }
    }
}

/// Why no layout of mines fits a position.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Contradiction {
    /// This number conflicts with the cells and numbers around it.
    #[error(
        "impossible position: no layout of mines satisfies the number in column {}, row {} and \
         those around it",
        .0.x() + 1,
        .0.y() + 1
    )]
    Number(Cell),
    /// The numbers need more mines than the board has, or leave no room for them all.
    #[error(
        "impossible position: no layout of mines satisfies both the numbers and the mine total"
    )]
    Total,
}
