//! Boards in skins that nobody has seen, scaled and recompressed, are read back.
//!
//! `SKINS` and `SKIN_SEED` make a longer or another run, `--nocapture` prints its figures, and
//! `GALLERY` keeps the pictures that were not read rightly.

use std::io::Cursor;
use std::path::Path;

use image::{ImageFormat, Rgb, RgbImage, imageops};
use serde_json::Value;

use crate::retromines;
use crate::skins::luck::Luck;
use crate::skins::skin::{self, Skin};
use crate::skins::stencil::Typeface;
use crate::skins::{colour, wear};

const PAINTED_PITCH: usize = 40;

type Place = [usize; 2];

struct Game {
    width: usize,
    /// Row by row, as in a `.mine` file.
    tiles: Vec<char>,
    is_mine: Vec<bool>,
}

impl Game {
    /// Played from an opening in the middle, with some flags.
    fn new(luck: &mut Luck) -> Self {
        let [width, height] = [9 + luck.below(9), 9 + luck.below(6)];
        let start = [width / 2, height / 2];
        let is_mine = (0..width * height).map(|_| luck.percent(17)).collect();
        let mut game = Self { width, tiles: vec!['H'; width * height], is_mine };
        for [x, y] in game.around(start) {
            game.is_mine[y * width + x] = false;
        }
        game.open(start);
        for _ in 0..width * height {
            let place @ [x, y] = [luck.below(width), luck.below(height)];
            let is_open = |&[x, y]: &Place| game.tiles[y * width + x].is_ascii_digit();
            if !game.around(place).iter().any(is_open) {
                continue;
            }
            if !game.is_mine[y * width + x] {
                game.open(place);
            } else if luck.percent(50) {
                game.tiles[y * width + x] = 'F';
            }
        }
        game
    }

    /// With the place itself.
    fn around(&self, [x, y]: Place) -> Vec<Place> {
        let rows = y.saturating_sub(1)..(y + 2).min(self.tiles.len() / self.width);
        let columns = x.saturating_sub(1)..(x + 2).min(self.width);
        rows.flat_map(|y| columns.clone().map(move |x| [x, y])).collect()
    }

    fn open(&mut self, place @ [x, y]: Place) {
        if self.tiles[y * self.width + x] != 'H' {
            return;
        }
        let around = self.around(place);
        let mines = around.iter().filter(|[x, y]| self.is_mine[y * self.width + x]).count();
        self.tiles[y * self.width + x] = char::from(b'0' + mines as u8);
        if mines == 0 {
            for near in around {
                self.open(near);
            }
        }
    }

    fn picture(&self, skin: &Skin, luck: &mut Luck) -> RgbImage {
        let tile = |&symbol: &char| match symbol {
            'H' | '0' => skin.blank(symbol == 'H'),
            'F' => skin.flag(),
            digit => skin.written(&digit.to_string(), 0.0).unwrap(),
        };
        let tiles: Vec<_> = self.tiles.iter().map(tile).collect();
        let board = skin::paint(&tiles, self.width, PAINTED_PITCH, &[]);
        let backdrop = Rgb(colour::any(luck).map(|level| level as u8));
        let mut page = RgbImage::from_pixel(board.width() + 130, board.height() + 170, backdrop);
        imageops::replace(&mut page, &board, 60, 110);
        let pitch = luck.between(1.3 * skin.least_pitch(), 44.0);
        wear::worn(&page, [pitch / PAINTED_PITCH as f32; 2], luck)
    }

    fn has_every_number(&self, answer: &Value) -> bool {
        let rows = answer["position"].as_str().unwrap().lines().skip(1);
        let read = rows.map(|row| row.replace('F', "H"));
        read.eq(self.tiles.chunks(self.width).map(|row| String::from_iter(row).replace('F', "H")))
    }

    /// A reading of another size cannot be laid over the board, so any "safe" of it counts.
    fn has_false_safe(&self, answer: &Value) -> bool {
        let size = format!("{}x{}", self.width, self.tiles.len() / self.width);
        let has_size = answer["position"].as_str().unwrap().starts_with(&size);
        let safe: Vec<Place> = serde_json::from_value(answer["safe"].clone()).unwrap();
        safe.into_iter().any(|[x, y]| !has_size || self.is_mine[y * self.width + x])
    }
}

fn setting(name: &str, usual: u64) -> u64 {
    std::env::var(name).map_or(usual, |number| number.parse().unwrap())
}

#[test]
fn three_in_four_are_read_in_every_number() {
    let mut luck = Luck::new(setting("SKIN_SEED", 1) << 32);
    let mut typefaces = Typeface::of_sprites().to_vec();
    typefaces.push(Typeface::of_font(include_bytes!("../../assets/font.ttf")));
    let all = setting("SKINS", 16);
    let (mut right, mut refused, mut false_safes) = (0, 0, 0);
    for number in 0..all {
        let game = Game::new(&mut luck);
        let skin = Skin::new(luck.pick(&typefaces), &mut luck);
        let image = game.picture(&skin, &mut luck);
        let mut file = Cursor::new(Vec::new());
        image.write_to(&mut file, ImageFormat::Bmp).unwrap();
        let mut command = retromines();
        let run = command.args(["hint", "--json", "-"]).write_stdin(file.into_inner());
        let answer: Option<Value> = serde_json::from_slice(&run.output().unwrap().stdout).ok();
        let is_right = answer.as_ref().is_some_and(|answer| game.has_every_number(answer));
        let is_false = answer.as_ref().is_some_and(|answer| game.has_false_safe(answer));
        right += u64::from(is_right);
        refused += u64::from(answer.is_none());
        false_safes += u64::from(is_false);
        if let Some(folder) = std::env::var_os("GALLERY").filter(|_| !is_right) {
            let fate = if is_false { "false" } else { "unread" };
            image.save(Path::new(&folder).join(format!("skin-{fate}-{number}.png"))).unwrap();
        }
    }
    println!("{all} skins: {right} right, {refused} refused, {false_safes} with a false safe");
    assert!(4 * right >= 3 * all && 50 * false_safes <= all);
}
