//! What scaling, JPEG and GIF do to a picture.

use image::codecs::jpeg::JpegEncoder;
use image::imageops::{self, FilterType};
use image::{ImageFormat, RgbImage};

use super::colour::{brightness, mix};
use super::luck::Luck;

/// The order in which the pixels of a square turn to the next level.
const DITHER: [[f32; 4]; 4] =
    [[0.0, 8.0, 2.0, 10.0], [12.0, 4.0, 14.0, 6.0], [3.0, 11.0, 1.0, 9.0], [15.0, 7.0, 13.0, 5.0]];

pub(crate) fn worn(image: &RgbImage, factors: [f32; 2], luck: &mut Luck) -> RgbImage {
    let filter = *luck.pick(&[
        FilterType::Nearest,
        FilterType::Triangle,
        FilterType::Triangle,
        FilterType::CatmullRom,
        FilterType::CatmullRom,
        FilterType::Gaussian,
    ]);
    let width = (image.width() as f32 * factors[0]) as u32;
    let height = (image.height() as f32 * factors[1]) as u32;
    let mut image = imageops::resize(image, width, height, filter);
    if luck.percent(10) {
        dither(&mut image, luck);
    } else if luck.percent(45) {
        smear_colours(&mut image);
        let mut bytes = Vec::new();
        let quality = 40 + luck.below(56) as u8;
        JpegEncoder::new_with_quality(&mut bytes, quality).encode_image(&image).unwrap();
        image = image::load_from_memory_with_format(&bytes, ImageFormat::Jpeg).unwrap().into_rgb8();
    }
    image
}

/// Most JPEG files keep one colour for four pixels. The encoder here does not.
fn smear_colours(image: &mut RgbImage) {
    let sharp = image.clone();
    let levels = |x: u32, y: u32| {
        sharp[(x.min(sharp.width() - 1), y.min(sharp.height() - 1))].0.map(f32::from)
    };
    for (x, y, pixel) in image.enumerate_pixels_mut() {
        let [left, top] = [x - x % 2, y - y % 2];
        let row = |y| mix(levels(left, y), levels(left + 1, y), 0.5);
        let mean = mix(row(top), row(top + 1), 0.5);
        let lighter = brightness(levels(x, y)) - brightness(mean);
        pixel.0 = mean.map(|level| (level + lighter) as u8);
    }
}

/// To a few levels of each channel, in a pattern or at random.
fn dither(image: &mut RgbImage, luck: &mut Luck) {
    let steps = *luck.pick(&[[16.0; 3], [32.0; 3], [51.0; 3], [36.0, 36.0, 85.0]]);
    let shifts = [0; 3].map(|_| luck.below(4));
    let is_patterned = luck.percent(60);
    for (x, y, pixel) in image.enumerate_pixels_mut() {
        for (channel, level) in pixel.0.iter_mut().enumerate() {
            let pattern = DITHER[(y as usize + shifts[channel]) % 4][x as usize % 4] / 16.0;
            let push = if is_patterned { pattern } else { luck.between(0.0, 1.0) };
            *level = ((f32::from(*level) / steps[channel] + push).floor() * steps[channel]) as u8;
        }
    }
}
