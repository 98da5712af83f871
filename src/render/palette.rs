//! Colours, named by their role.

/// `0x00RRGGBB`, as the window takes it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Colour(pub(crate) u32);

impl Colour {
    pub(crate) const BLACK: Self = Self(0x000000);
    pub(crate) const WHITE: Self = Self(0xFFFFFF);

    /// This colour with `percent` of `other` mixed in.
    pub(crate) fn mixed(self, other: Self, percent: u32) -> Self {
        let channel = |shift: u32| {
            let (own, theirs) = (self.0 >> shift & 0xFF, other.0 >> shift & 0xFF);
            ((own * (100 - percent) + theirs * percent) / 100) << shift
        };
        Self(channel(16) | channel(8) | channel(0))
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Theme {
    #[default]
    Classic,
    Dark,
    HighContrast,
}

impl Theme {
    pub(crate) const ALL: [Self; 3] = [Self::Classic, Self::Dark, Self::HighContrast];

    pub(crate) fn palette(self) -> &'static Palette {
        match self {
            Self::Classic => &CLASSIC,
            Self::Dark => &DARK,
            Self::HighContrast => &HIGH_CONTRAST,
        }
    }
}

pub(crate) struct Palette {
    pub(crate) face: Colour,
    pub(crate) light: Colour,
    pub(crate) shadow: Colour,
    pub(crate) outline: Colour,
    pub(crate) text: Colour,
    pub(crate) faint_text: Colour,
    /// Behind typed text and plots.
    pub(crate) paper: Colour,
    pub(crate) selection: Colour,
    pub(crate) selected_text: Colour,
    pub(crate) open_tile: Colour,
    pub(crate) numbers: [Colour; 8],
    pub(crate) flag: Colour,
    pub(crate) glint: Colour,
    /// Blue, purple, teal and orange, for the numbers of an argument and their tiles. Writing on
    /// them has the colour of `paper`.
    pub(crate) groups: [Colour; 4],
    /// Yellow, for a tile whose content is only supposed.
    pub(crate) supposed: Colour,
    pub(crate) cursor: Colour,
    pub(crate) good: Colour,
    pub(crate) doubtful: Colour,
    pub(crate) bad: Colour,
    /// Whether the fatal mine gets a shape of its own, which the classic game does not give it.
    pub(crate) has_burst: bool,
}

const fn colours(rgb: [u32; 8]) -> [Colour; 8] {
    let [a, b, c, d, e, f, g, h] = rgb;
    [Colour(a), Colour(b), Colour(c), Colour(d), Colour(e), Colour(f), Colour(g), Colour(h)]
}

const CLASSIC: Palette = Palette {
    face: Colour(0xC0C0C0),
    light: Colour::WHITE,
    shadow: Colour(0x808080),
    outline: Colour::BLACK,
    text: Colour::BLACK,
    faint_text: Colour(0x808080),
    paper: Colour::WHITE,
    selection: Colour(0x000080),
    selected_text: Colour::WHITE,
    open_tile: Colour(0xC0C0C0),
    numbers: colours([0x0000FF, 0x008000, 0xFF0000, 0x000080, 0x800000, 0x008080, 0, 0x808080]),
    flag: Colour(0xFF0000),
    glint: Colour::WHITE,
    groups: [Colour(0x1060E8), Colour(0x9828C8), Colour(0x008888), Colour(0xE06400)],
    supposed: Colour(0xFFEC50),
    cursor: Colour(0x000080),
    good: Colour(0x00A020),
    doubtful: Colour(0xE09000),
    bad: Colour(0xC00000),
    has_burst: false,
};

const DARK: Palette = Palette {
    face: Colour(0x464C55),
    light: Colour(0x737B86),
    shadow: Colour(0x22262C),
    outline: Colour(0x0C0E10),
    text: Colour(0xECECEC),
    faint_text: Colour(0x949AA3),
    paper: Colour(0x1B1E23),
    selection: Colour(0x2C62B0),
    selected_text: Colour::WHITE,
    open_tile: Colour(0x33383F),
    numbers: colours([
        0x7CC0FF, 0x70D070, 0xFF7B7B, 0xD79BFF, 0xE6B450, 0x5FD7D7, 0xECECEC, 0xA8A8A8,
    ]),
    flag: Colour(0xF04848),
    glint: Colour(0x33383F),
    groups: [Colour(0x58A8FF), Colour(0xD088FF), Colour(0x38D0C8), Colour(0xFFA030)],
    supposed: Colour(0x948400),
    cursor: Colour(0xFFD860),
    good: Colour(0x38C058),
    doubtful: Colour(0xE0A030),
    bad: Colour(0xFF7070),
    has_burst: true,
};

const HIGH_CONTRAST: Palette = Palette {
    face: Colour::BLACK,
    light: Colour::WHITE,
    shadow: Colour(0x909090),
    outline: Colour::WHITE,
    text: Colour::WHITE,
    faint_text: Colour(0x909090),
    paper: Colour::BLACK,
    selection: Colour(0xFFFF00),
    selected_text: Colour::BLACK,
    open_tile: Colour::BLACK,
    numbers: colours([
        0x00FFFF, 0x00FF00, 0xFFFF00, 0xFF90FF, 0xFFB060, 0x90C0FF, 0xFFFFFF, 0xD0D0D0,
    ]),
    flag: Colour(0xFF3030),
    glint: Colour::BLACK,
    groups: [Colour(0x50A0FF), Colour(0xE080FF), Colour(0x00E0D0), Colour(0xFF9820)],
    supposed: Colour(0x807800),
    cursor: Colour(0xFFFF00),
    good: Colour(0x00E000),
    doubtful: Colour(0xFFD000),
    bad: Colour(0xFF6060),
    has_burst: true,
};
