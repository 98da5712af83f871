//! What can be drawn on a tile.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Glyph {
    Blank,
    /// From 0 to 9. Most skins draw no 0, and a 9 gives another puzzle away.
    Digit(u8),
    Flag,
    Question,
    Mine,
    /// A pointer, a pen mark, a letter, or pieces of several tiles.
    Other,
}

impl Glyph {
    /// In the order of the network's outputs.
    pub(super) const ALL: [Self; 15] = [
        Self::Digit(0),
        Self::Digit(1),
        Self::Digit(2),
        Self::Digit(3),
        Self::Digit(4),
        Self::Digit(5),
        Self::Digit(6),
        Self::Digit(7),
        Self::Digit(8),
        Self::Digit(9),
        Self::Blank,
        Self::Flag,
        Self::Question,
        Self::Mine,
        Self::Other,
    ];
}
