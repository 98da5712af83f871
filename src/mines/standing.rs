//! What a game counts for.

/// During a game it only ever sinks, in this order.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Standing {
    #[default]
    Unaided,
    /// The engine has seen a position of the game.
    Assisted,
    /// The mines could be known, or the engine played.
    Practice,
}
