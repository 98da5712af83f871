//! Wrong usage that the parser cannot see.

/// Flags that parse but cannot be honoured together.
#[derive(Debug, thiserror::Error)]
#[error("{0}")]
pub(super) struct UsageError(pub(super) String);
