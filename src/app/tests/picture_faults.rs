//! What may spoil a screenshot, and what the player can do about it.

use std::io::Cursor;

use image::codecs::jpeg::JpegEncoder;
use image::{DynamicImage, ImageEncoder, ImageFormat, Rgb, RgbImage, imageops};

use super::pictures::{TILE, half_played, misread, pasted, screenshot};
use super::*;
use crate::document::Document;
use crate::mines::{Position, Sketch, Tile};
use crate::picture::{self, PictureError};
use crate::render::{Point, Rect, Theme};

const FACE: Rgb<u8> = Rgb([192; 3]);

struct Shot {
    rig: Rig,
    image: RgbImage,
    field: Rect,
}

impl Shot {
    fn new() -> Self {
        let rig = half_played();
        let (image, field) = screenshot(&rig, None);
        Self { rig, image, field }
    }

    fn truth(&self) -> Position {
        Position::of(self.rig.game())
    }

    fn cells_with(&self, tile: Tile) -> Vec<Cell> {
        Board::MEDIUM.cells().filter(|&cell| self.rig.game().tile(cell) == tile).collect()
    }

    /// `colour` gets a pixel's place in the tile, and its colour so far.
    fn repaint(&mut self, cell: Cell, colour: impl Fn(u32, u32, Rgb<u8>) -> Rgb<u8>) {
        let left = self.field.x as u32 + u32::from(cell.x()) * TILE;
        let top = self.field.y as u32 + u32::from(cell.y()) * TILE;
        for y in 0..TILE {
            for x in 0..TILE {
                self.image[(left + x, top + y)] = colour(x, y, self.image[(left + x, top + y)]);
            }
        }
    }

    fn hide(&mut self, cell: Cell) {
        let is_inner = |at| (5..29).contains(&at);
        self.repaint(cell, |x, y, old| match (is_inner(x) && is_inner(y), (x / 4 + y / 4) % 2) {
            (false, _) => old,
            (true, 0) => Rgb([255, 0, 255]),
            (true, _) => Rgb([255, 255, 0]),
        });
    }

    /// The tiles alone, in the middle of a flat colour.
    fn on_margin(&mut self, margin: Rgb<u8>) -> &mut Self {
        let Rect { x, y, width, height } = self.field;
        let tiles =
            imageops::crop_imm(&self.image, x as u32, y as u32, width as u32, height as u32);
        self.field = Rect { x: 2 * TILE as i32, y: 2 * TILE as i32, ..self.field };
        let mut image = RgbImage::from_pixel(20 * TILE, 20 * TILE, margin);
        imageops::replace(&mut image, &tiles.to_image(), self.field.x.into(), self.field.y.into());
        self.image = image;
        self
    }

    /// Asserts that the board has its size, and that no tile is wrong without being doubted.
    fn read(&self) -> Sketch {
        let sketch = picture::read(&pasted(self.image.clone())).unwrap().sketch;
        assert_eq!((sketch.board().width(), sketch.board().height()), (16, 16));
        assert_eq!(misread(&sketch, &self.truth(), Point::default()), 0);
        sketch
    }
}

#[test]
fn every_theme_of_ours_is_read_whole() {
    for theme in Theme::ALL {
        let mut shot = Shot::new();
        shot.image = screenshot(shot.rig.run(Setting::Theme(theme)), None).0;
        assert_eq!(shot.read().doubtful, [], "{theme:?}");
    }
    assert_eq!(Shot::new().read().position, Shot::new().truth());
}

#[test]
fn pale_numbers_are_no_zeros() {
    let mut shot = Shot::new();
    for cell in shot.cells_with(Tile::Number(1)) {
        let pale = Rgb([164, 164, 200]);
        shot.repaint(cell, |_, _, old| if old == Rgb([0, 0, 255]) { pale } else { old });
    }
    assert_eq!(shot.read().doubtful, []);
}

#[test]
fn numbers_on_a_tint_are_not_covered() {
    let mut shot = Shot::new();
    for cell in shot.cells_with(Tile::Number(2)) {
        shot.repaint(cell, |_, _, old| if old == FACE { Rgb([255, 170, 170]) } else { old });
    }
    assert_eq!(shot.read().doubtful, []);
}

#[test]
fn a_pen_mark_makes_no_other_number() {
    for radius in [7.0, 11.0, 14.0] {
        let mut shot = Shot::new();
        for number in 1..=3 {
            let cell = shot.cells_with(Tile::Number(number))[0];
            let is_ink = |x, y| ((x as f32 - 15.0).hypot(y as f32 - 16.0) - radius).abs() < 1.3;
            shot.repaint(cell, |x, y, old| if is_ink(x, y) { Rgb([230, 0, 0]) } else { old });
        }
        assert!(shot.read().doubtful.len() <= 3);
    }
}

#[test]
fn a_flat_margin_is_no_row_and_leaves_the_edges_in_doubt() {
    for margin in [Rgb([128; 3]), FACE, Rgb([255; 3])] {
        assert!(!Shot::new().on_margin(margin).read().knows_total);
    }
}

#[test]
fn a_margin_in_the_colour_of_a_chequered_board_is_no_row() {
    let mut shot = Shot::new();
    for cell in Board::MEDIUM.cells() {
        let is_open = matches!(shot.rig.game().tile(cell), Tile::Number(_));
        let shade = 14 * ((cell.x() + cell.y()) % 2);
        let ground = if is_open { [229, 194, 159] } else { [170, 215, 81] };
        let ground = Rgb(ground.map(|level| level - shade));
        let is_grey = |Rgb([red, green, blue]): Rgb<u8>| red > 0 && red == green && red == blue;
        shot.repaint(cell, |_, _, old| if is_grey(old) { ground } else { old });
    }
    for margin in [Rgb([229, 194, 159]), Rgb([170, 215, 81])] {
        assert_eq!(shot.on_margin(margin).read().doubtful, []);
    }
}

#[test]
fn the_frame_of_a_scrolled_board_is_not_its_end() {
    let monitor = Monitor::new(Size::new(640, 480), Monitor::USUAL_DPI);
    let launch = Launch { start: Start::Board(board(30, 30, 150)), ..Launch::default() };
    let mut rig = Rig::start(launch, Surroundings { monitor, ..rig::DESKTOP }, Default::default());
    let sketch = picture::read(&pasted(screenshot(rig.open(5, 5), None).0)).unwrap().sketch;
    assert!(sketch.board().height() < 30);
    assert!(sketch.cuts[3] && !sketch.knows_total);
}

#[test]
fn a_counter_that_does_not_count_down_gives_no_total() {
    let mut shot = Shot::new();
    assert!(shot.read().knows_total);
    let untouched = screenshot(&on_board(Board::MEDIUM), None).0;
    let head = imageops::crop_imm(&untouched, 0, 0, u32::MAX, shot.field.y as u32);
    imageops::replace(&mut shot.image, &head.to_image(), 0, 0);
    assert!(!shot.read().knows_total);
}

#[test]
fn files_of_each_format_are_read_and_a_photo_is_turned_upright() {
    let shot = Shot::new();
    let mut files = Vec::new();
    for format in [ImageFormat::Png, ImageFormat::Bmp, ImageFormat::Gif, ImageFormat::WebP] {
        let mut file = Cursor::new(Vec::new());
        DynamicImage::from(shot.image.clone()).write_to(&mut file, format).unwrap();
        files.push(file.into_inner());
    }
    // One field: orientation 6, which asks for a quarter turn to the right.
    let exif = b"MM\0*\0\0\0\x08\0\x01\x01\x12\0\x03\0\0\0\x01\0\x06\0\0\0\0\0\0";
    let mut photo = Vec::new();
    let mut encoder = JpegEncoder::new(&mut photo);
    encoder.set_exif_metadata(exif.to_vec()).unwrap();
    encoder.encode_image(&imageops::rotate270(&shot.image)).unwrap();
    files.push(photo);
    for file in files {
        assert_eq!(Document::picture(&file).unwrap().sketch.position, shot.truth());
        let error = Document::picture(&file[..40]).err();
        assert!(matches!(error, Some(PictureError::Undecodable(_))), "{error:?}");
    }
    assert_eq!(Document::picture(b"II*\0....").err(), Some(PictureError::OtherFormat("tiff")));
}

#[test]
fn a_lost_game_and_no_board_are_refused() {
    let lost = screenshot(on_board(Board::MEDIUM).lose(), None).0;
    assert_eq!(picture::read(&pasted(lost)).err(), Some(PictureError::GameOver));
    let four = screenshot(on_board(Board::EASY).press(&[Key::Function(4)]).write("244"), None).0;
    for image in [RgbImage::new(0, 0), RgbImage::new(1, 1), RgbImage::new(40, 40), four] {
        assert_eq!(picture::read(&pasted(image)).err(), Some(PictureError::NoBoard));
    }
}

#[test]
fn one_correction_mends_all_tiles_that_look_alike() {
    let mut shot = Shot::new();
    let text = shot.rig.copied();
    for cell in shot.cells_with(Tile::Number(2)).into_iter().take(3) {
        shot.hide(cell);
    }
    let rig = shot.rig.paste_picture(shot.image).says("Your picture").says("Unread tiles: 3");
    assert_eq!(rig.write("2").says("Changed all 3 tiles").lacks("Unread").copied(), text);
    rig.write("up2").lacks("Your picture").says("Unread tiles: 2");
}

#[test]
fn a_click_on_an_edge_says_that_the_board_ends_there() {
    let mut shot = Shot::new();
    let cropped = imageops::crop_imm(&shot.image, shot.field.x as u32, 0, u32::MAX, u32::MAX);
    let rig = shot.rig.paste_picture(cropped.to_image()).says("click it if the board ends there");
    let beside = rig.tile_at(0, 3).moved(-10 * rig.app.layout().stage.scale, 0);
    rig.gesture(Gesture::Press(Button::Left), beside).lacks("Edge may be cut");
}
