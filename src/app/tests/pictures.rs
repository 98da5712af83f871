//! Our own window, rescaled, blurred, recompressed and cropped, is read back.
//!
//! `PICTURES` and `PICTURE_SEED` make a longer or another run, `--nocapture` prints its figures,
//! and `GALLERY` keeps the pictures that were not read rightly.

use image::codecs::jpeg::JpegEncoder;
use image::imageops::{self, FilterType};
use image::{Rgb, RgbImage};

use super::*;
use crate::dice::Dice;
use crate::mines::{Position, Sketch, Tile};
use crate::picture::{self, Picture};
use crate::render::{Align, Point, Rect, Theme, Weight};
use crate::testing::number_from_environment;

const SCALE: i32 = 2;
pub(super) const TILE: u32 = 16 * SCALE as u32;

fn odd_board() -> Board {
    board(12, 9, 45)
}

fn game_in_play(dice: &mut Dice) -> Rig {
    let board =
        [Board::EASY, Board::MEDIUM, Board::HARD, odd_board(), board(9, 9, 10)][dice.below(5)];
    let launch =
        Launch { start: Start::Board(board), scale: Some(SCALE as u8), ..Launch::default() };
    let mut rig = Rig::start(
        launch,
        Surroundings { entropy: dice.seed(), ..rig::DESKTOP },
        Default::default(),
    );
    rig.is_engine_slow = true;
    for _ in 0..dice.below(board.area() / 5) {
        let cell = Cell::new(
            dice.below(board.width().into()) as u8,
            dice.below(board.height().into()) as u8,
        );
        let is_mine = rig.game().has_begun() && rig.game().field().is_mine(cell);
        if rig.game().can_open(cell) && rig.game().outcome().is_none() {
            _ = if is_mine { rig.mark(cell.x(), cell.y()) } else { rig.open(cell.x(), cell.y()) };
        }
    }
    if rig.game().outcome().is_some() { game_in_play(dice) } else { rig }
}

/// With the field's place in it. Other digits are those of the text font, stretched to fill the
/// tile.
pub(super) fn screenshot(rig: &Rig, digits: Option<Weight>) -> (RgbImage, Rect) {
    let (frame, field) =
        (rig.picture(), rig.app.layout().stage.to_window(rig.board_layout().field()));
    let image_of = |frame: &Frame| {
        RgbImage::from_raw(frame.size().width as u32, frame.size().height as u32, frame.rgb())
            .unwrap()
    };
    let (mut image, palette) = (image_of(&frame), Theme::Classic.palette());
    for cell in rig.game().board().cells() {
        let (Tile::Number(number @ 1..), Some(weight)) = (rig.game().tile(cell), digits) else {
            continue;
        };
        let mut glyph = Frame::default();
        glyph.resize(Size::new(8, 10));
        let mut canvas = Canvas::new(&mut glyph, palette);
        canvas.fill(Rect::new(0, 0, 8, 10), palette.face);
        canvas.label(
            Rect::new(0, -1, 8, 12),
            &number.to_string(),
            Align::Centre,
            weight,
            palette.numbers[usize::from(number) - 1],
        );
        let corner = field
            .corner()
            .moved(i32::from(cell.x()) * TILE as i32 + 3, i32::from(cell.y()) * TILE as i32 + 3);
        imageops::replace(
            &mut image,
            &imageops::resize(&image_of(&glyph), 28, 28, FilterType::Nearest),
            corner.x.into(),
            corner.y.into(),
        );
    }
    (image, field)
}

fn worn(image: &RgbImage, dice: &mut Dice) -> Vec<u8> {
    let widest =
        [240, 240, 240, 880][dice.below(4)].min(10 * TILE as usize * 1500 / image.width() as usize);
    let factor = (120 + dice.below(widest)) as f32 / 10.0 / TILE as f32;
    let filter =
        [FilterType::Triangle, FilterType::CatmullRom, FilterType::Lanczos3, FilterType::Gaussian]
            [dice.below(4)];
    let image = imageops::resize(
        image,
        (image.width() as f32 * factor) as u32,
        (image.height() as f32 * factor) as u32,
        filter,
    );
    let mut bytes = Vec::new();
    JpegEncoder::new_with_quality(&mut bytes, 60 + dice.below(41) as u8)
        .encode_image(&image)
        .unwrap();
    bytes
}

/// The tiles that are read as something else, leaving out those that are marked as doubtful.
pub(super) fn misread(sketch: &Sketch, truth: &Position, first: Point) -> usize {
    let at = |cell: Cell| Cell::new(cell.x() + first.x as u8, cell.y() + first.y as u8);
    let is_wrong = |&cell: &Cell| {
        !truth.board().contains(at(cell)) || sketch.position.tile(cell) != truth.tile(at(cell))
    };
    sketch.board().cells().filter(|cell| !sketch.doubtful.contains(cell)).filter(is_wrong).count()
}

#[test]
fn worn_pictures_are_read_rightly_or_say_that_they_are_not() {
    let dice = &mut Dice::new(number_from_environment("PICTURE_SEED", 1));
    let (all, mut right, mut silent) = (number_from_environment("PICTURES", 10), 0, 0);
    for number in 0..all {
        let rig = game_in_play(dice);
        let (mut image, field) =
            screenshot(&rig, [None, None, Some(Weight::Bold), Some(Weight::Plain)][dice.below(4)]);
        let (truth, is_cropped, mut first) =
            (Position::of(rig.game()), dice.below(3) == 0, Point::default());
        let mut size = (truth.board().width(), truth.board().height());
        if is_cropped {
            first = Point::new(1 + dice.below(3) as i32, 1 + dice.below(3) as i32);
            let mut start =
                |edge: i32, tiles: i32| (edge + tiles * TILE as i32) as u32 - dice.below(26) as u32;
            image = imageops::crop_imm(
                &image,
                start(field.x, first.x),
                start(field.y, first.y),
                u32::MAX,
                u32::MAX,
            )
            .to_image();
            size = (size.0 - first.x as u8, size.1 - first.y as u8);
        }
        let mut desktop = RgbImage::from_pixel(
            image.width() + 90,
            image.height() + 70,
            Rgb([0; 3].map(|_| dice.below(256) as u8)),
        );
        imageops::replace(&mut desktop, &image, 50, 40);
        let bytes = worn(if dice.below(2) == 0 { &image } else { &desktop }, dice);
        let sketch = picture::read(&Picture::decode(&bytes).unwrap()).map(|it| it.sketch);
        let is_misread = sketch.as_ref().is_ok_and(|it| {
            let has_size = (it.board().width(), it.board().height()) == size;
            let is_total_wrong = it.knows_total && it.board().mines() != truth.board().mines();
            is_total_wrong
                || if has_size {
                    misread(it, &truth, first) > 0 || is_cropped && !(it.cuts[0] && it.cuts[1])
                } else {
                    !it.is_cut()
                }
        });
        // Beside flags, only a standard total is believed.
        let has_certain_total = truth.flags().next().is_none() || truth.board() != odd_board();
        let is_right = !is_misread
            && sketch.as_ref().is_ok_and(|it| {
                (it.board().width(), it.board().height()) == size
                    && it.doubtful.is_empty()
                    && (is_cropped || it.is_whole() || !it.is_cut() && !has_certain_total)
            });
        (right, silent) = (right + u64::from(is_right), silent + u64::from(is_misread));
        if let Some(folder) = std::env::var_os("GALLERY").filter(|_| !is_right) {
            println!(
                "{number}: misread {is_misread}, {size:?} {:?}",
                sketch.map(|it| (
                    it.board().to_string(),
                    misread(&it, &truth, first),
                    it.doubtful.len(),
                    it.cuts,
                    it.knows_total
                ))
            );
            std::fs::write(
                std::path::Path::new(&folder).join(format!("picture-{number}.jpg")),
                bytes,
            )
            .unwrap();
        }
    }
    println!(
        "{all} pictures: {right} right in every tile, edge and total; {silent} silently misread"
    );
    assert!(10 * right >= 9 * all && 500 * silent <= all);
}

pub(super) fn pasted(image: RgbImage) -> Picture {
    let (width, height) = (image.width() as usize, image.height() as usize);
    Picture::of_rgba(width, height, image::DynamicImage::from(image).into_rgba8().into_raw())
        .unwrap()
}

/// Medium with every free tile open in its upper half, and flags on the mines of its first rows.
pub(super) fn half_played() -> Rig {
    let mut rig = on_board(Board::MEDIUM);
    rig.write("g").open(0, 0);
    for cell in Board::MEDIUM.cells().filter(|cell| cell.y() < 8) {
        if !rig.game().field().is_mine(cell) && rig.game().can_open(cell) {
            rig.open(cell.x(), cell.y());
        } else if rig.game().field().is_mine(cell) && cell.y() < 4 {
            rig.mark(cell.x(), cell.y());
        }
    }
    rig
}

impl Rig {
    pub(super) fn paste_picture(&mut self, image: RgbImage) -> &mut Self {
        self.clipboard = Some(Pasted::Picture(pasted(image)));
        self.press(&[Key::Ctrl('v')])
    }
}
