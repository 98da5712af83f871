//! A decoded picture, which can be sampled between its pixels.

use std::io::Cursor;

use image::{ImageFormat, ImageReader, RgbImage};

/// More than an 8K screen has.
const MAX_PIXELS: u64 = 50_000_000;
pub(crate) const MAX_BYTES: usize = 128 << 20;

/// Red, green and blue, from 0 to 255.
pub(super) type Rgb = [f32; 3];

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum PictureError {
    TooLarge,
    Undecodable(String),
    NoBoard,
    Unclear,
    GameOver,
}

pub(crate) struct Picture(pub(super) RgbImage);

pub(crate) fn is_picture(bytes: &[u8]) -> bool {
    matches!(image::guess_format(bytes), Ok(ImageFormat::Png | ImageFormat::Jpeg))
}

/// With the weights that JPEG gives the channels, whose sum it keeps sharpest.
pub(super) fn brightness([red, green, blue]: Rgb) -> f32 {
    0.3 * red + 0.59 * green + 0.11 * blue
}

pub(super) fn median(mut values: Vec<f32>) -> f32 {
    let middle = values.len() / 2;
    *values.select_nth_unstable_by(middle, f32::total_cmp).1
}

impl Picture {
    pub(crate) fn decode(bytes: &[u8]) -> Result<Self, PictureError> {
        let undecodable = |error: image::ImageError| PictureError::Undecodable(error.to_string());
        let reader = || {
            image::guess_format(bytes)
                .map(|format| ImageReader::with_format(Cursor::new(bytes), format))
        };
        let (width, height) =
            reader().and_then(ImageReader::into_dimensions).map_err(undecodable)?;
        if bytes.len() > MAX_BYTES || u64::from(width) * u64::from(height) > MAX_PIXELS {
            return Err(PictureError::TooLarge);
        }
        Ok(Self(reader().and_then(ImageReader::decode).map_err(undecodable)?.into_rgb8()))
    }

    /// Four bytes a pixel, as a clipboard has them.
    pub(crate) fn of_rgba(width: usize, height: usize, bytes: Vec<u8>) -> Option<Self> {
        let pixels =
            image::RgbaImage::from_raw(width.try_into().ok()?, height.try_into().ok()?, bytes)?;
        Some(Self(image::DynamicImage::from(pixels).into_rgb8()))
    }

    pub(super) fn is_too_large(&self) -> bool {
        u64::from(self.0.width()) * u64::from(self.0.height()) > MAX_PIXELS
    }

    /// The width and the height.
    pub(super) fn size(&self) -> [usize; 2] {
        [self.0.width() as usize, self.0.height() as usize]
    }

    pub(super) fn row(&self, y: usize) -> &[[u8; 3]] {
        let width = self.0.width() as usize;
        &self.0.as_raw().as_chunks().0[y * width..][..width]
    }

    /// The middle of the first pixel is at 0.5. Beyond an edge, the edge goes on.
    pub(super) fn at(&self, [x, y]: [f32; 2]) -> Rgb {
        let [width, height] = self.size();
        let between = |at: f32, length: usize| {
            let at = (at - 0.5).clamp(0.0, (length - 1) as f32);
            (at as usize, (at as usize + 1).min(length - 1), at - (at as usize) as f32)
        };
        let (left, right, across) = between(x, width);
        let (top, bottom, down) = between(y, height);
        let upper = self.row(top);
        let lower = self.row(bottom);
        std::array::from_fn(|channel| {
            let along = |row: &[[u8; 3]]| {
                f32::from(row[left][channel]) * (1.0 - across)
                    + f32::from(row[right][channel]) * across
            };
            along(upper) * (1.0 - down) + along(lower) * down
        })
    }
}
