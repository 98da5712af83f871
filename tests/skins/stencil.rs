//! The shapes of characters, from a font or from the game's own sprites.

use std::collections::HashMap;

use super::luck::Luck;

/// None of them can be taken for a digit.
pub(crate) const LETTERS: &str = "AEFHKMNRUVWXYacdehkmnruvwxy#%&*+=@<>";
const FONT_PIXELS: f32 = 44.0;

macro_rules! sprites {
    ($($name:literal),*) => {
        [$(include_str!(concat!("../../assets/sprites/", $name, ".txt"))),*]
    };
}

#[derive(Clone)]
pub(crate) struct Stencil {
    width: usize,
    height: usize,
    holes: Vec<bool>,
}

impl Stencil {
    fn new(width: usize, height: usize, is_hole: impl Fn(usize, usize) -> bool) -> Self {
        let holes = (0..width * height).map(|at| is_hole(at % width, at / width)).collect();
        Self { width, height, holes }
    }

    /// The places of text art that hold `ink`.
    pub(crate) fn of_art(art: &str, ink: u8) -> Self {
        let rows: Vec<&[u8]> = art.lines().map(str::as_bytes).collect();
        Self::new(rows[0].len(), rows.len(), |x, y| rows[y][x] == ink)
    }

    pub(crate) fn aspect(&self) -> f32 {
        self.width as f32 / self.height as f32
    }

    /// Both go from 0 to 1.
    pub(crate) fn is_hole(&self, across: f32, down: f32) -> bool {
        if !(0.0..1.0).contains(&across) || !(0.0..1.0).contains(&down) {
            return false;
        }
        let x = (across * self.width as f32) as usize;
        let y = (down * self.height as f32) as usize;
        self.holes[y * self.width + x]
    }

    fn bolder(&self, across: usize, down: usize) -> Self {
        Self::new(self.width + across, self.height + down, |x, y| {
            let columns = x.saturating_sub(across)..self.width.min(x + 1);
            let mut rows = y.saturating_sub(down)..self.height.min(y + 1);
            rows.any(|y| self.holes[y * self.width..][columns.clone()].contains(&true))
        })
    }

    /// As in a font of few pixels.
    fn coarse(&self, height: usize) -> Self {
        let width = ((self.aspect() * height as f32).round() as usize).max(2);
        Self::new(width, height, |x, y| {
            let is_hole = |dot: &usize| {
                let across = x as f32 + ((dot % 4) as f32 + 0.5) / 4.0;
                let down = y as f32 + ((dot / 4) as f32 + 0.5) / 4.0;
                self.is_hole(across / width as f32, down / height as f32)
            };
            (0..16).filter(is_hole).count() >= 6
        })
    }
}

#[derive(Clone)]
pub(crate) struct Typeface(HashMap<char, Stencil>);

impl Typeface {
    /// The digits 1 to 8 and `?`, in both of the game's sizes.
    pub(crate) fn of_sprites() -> [Self; 2] {
        let small = sprites!("1", "2", "3", "4", "5", "6", "7", "8", "question");
        let large = sprites!(
            "large/1",
            "large/2",
            "large/3",
            "large/4",
            "large/5",
            "large/6",
            "large/7",
            "large/8",
            "large/question"
        );
        [small, large].map(|arts| {
            Self("12345678?".chars().zip(arts.map(|art| Stencil::of_art(art, b'#'))).collect())
        })
    }

    pub(crate) fn of_font(bytes: &[u8]) -> Self {
        let font = fontdue::Font::from_bytes(bytes, Default::default()).expect("a font");
        let mut stencils = HashMap::new();
        for character in "0123456789?".chars().chain(LETTERS.chars()) {
            let (metrics, levels) = font.rasterize(character, FONT_PIXELS);
            let is_hole = |x, y| levels[y * metrics.width + x] > 100;
            stencils.insert(character, Stencil::new(metrics.width, metrics.height, is_hole));
        }
        Self(stencils)
    }

    pub(crate) fn get(&self, character: char) -> Option<&Stencil> {
        self.0.get(&character)
    }

    /// A font is made bolder or coarser at times. Sprites are bold and coarse already.
    pub(crate) fn varied(&self, luck: &mut Luck) -> Self {
        if self.get('0').is_none() {
            return self.clone();
        }
        let across = *luck.pick(&[0, 0, 0, 1, 2, 4]);
        let down = luck.below(across.min(2) + 1);
        let coarse_height = luck.percent(12).then(|| 8 + luck.below(6));
        let mut stencils = HashMap::new();
        for (&character, stencil) in &self.0 {
            let mut stencil = stencil.clone();
            if character.is_ascii_digit() {
                stencil = stencil.bolder(across, down);
                if let Some(height) = coarse_height {
                    stencil = stencil.coarse(height);
                }
            }
            stencils.insert(character, stencil);
        }
        Self(stencils)
    }
}
