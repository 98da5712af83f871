//! A decoded picture.

use std::io::Cursor;

use image::{DynamicImage, ImageDecoder, ImageError, ImageFormat, ImageReader, RgbImage, imageops};

use super::lattice::Area;
use super::patch::{Patch, Rgb};

/// More than an 8K screen has.
const MAX_PIXELS: u64 = 50_000_000;
pub(crate) const MAX_BYTES: usize = 128 << 20;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum PictureError {
    TooLarge,
    /// With the usual ending of the format's files.
    OtherFormat(&'static str),
    Undecodable(String),
    NoBoard,
    OtherPuzzle,
    Unclear,
    GameOver,
}

impl From<ImageError> for PictureError {
    fn from(error: ImageError) -> Self {
        Self::Undecodable(error.to_string())
    }
}

pub(crate) struct Picture(RgbImage);

/// The marks of the other formats are too short to tell them from a replay or a text.
pub(crate) fn is_picture(bytes: &[u8]) -> bool {
    use ImageFormat::{Avif, Bmp, Gif, Jpeg, Png, Tiff, WebP};
    matches!(image::guess_format(bytes), Ok(Png | Jpeg | Bmp | Gif | WebP | Tiff | Avif))
}

/// With the weights that JPEG gives the channels, whose sum it keeps sharpest.
pub(super) fn brightness([red, green, blue]: Rgb) -> f32 {
    0.3 * red + 0.59 * green + 0.11 * blue
}

impl Picture {
    /// Upright, and of an animation the first frame.
    pub(crate) fn decode(bytes: &[u8]) -> Result<Self, PictureError> {
        let format = image::guess_format(bytes)?;
        if !format.reading_enabled() {
            return Err(PictureError::OtherFormat(format.extensions_str()[0]));
        }
        if bytes.len() > MAX_BYTES {
            return Err(PictureError::TooLarge);
        }
        Self::decoded_by(ImageReader::with_format(Cursor::new(bytes), format).into_decoder()?)
    }

    /// A BMP file without its first header, as Windows' clipboard has it.
    #[cfg(windows)]
    pub(crate) fn of_bitmap(bytes: &[u8]) -> Result<Self, PictureError> {
        Self::decoded_by(image::codecs::bmp::BmpDecoder::new_without_file_header(Cursor::new(
            bytes,
        ))?)
    }

    fn decoded_by(mut decoder: impl ImageDecoder) -> Result<Self, PictureError> {
        let (width, height) = decoder.dimensions();
        if u64::from(width) * u64::from(height) > MAX_PIXELS {
            return Err(PictureError::TooLarge);
        }
        let orientation = decoder.orientation()?;
        let mut image = DynamicImage::from_decoder(decoder)?;
        image.apply_orientation(orientation);
        Ok(Self(image.into_rgb8()))
    }

    /// Four bytes a pixel, as a clipboard has them.
    #[cfg(any(test, windows, target_os = "macos"))]
    pub(crate) fn of_rgba(width: usize, height: usize, bytes: Vec<u8>) -> Option<Self> {
        let pixels =
            image::RgbaImage::from_raw(width.try_into().ok()?, height.try_into().ok()?, bytes)?;
        Some(Self(DynamicImage::from(pixels).into_rgb8()))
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

    pub(super) fn patch(&self, [across, down]: &Area) -> Patch {
        let size = [across.end - across.start, down.end - down.start];
        Patch::new(&self.0, [across.start, down.start], size)
    }

    /// An area, made smaller if it exceeds a size.
    pub(super) fn cut_out(&self, area: &Area, [widest, highest]: [u32; 2]) -> RgbImage {
        let [left, top] = area.clone().map(|pixels| pixels.start.round() as u32);
        let [right, bottom] = area.clone().map(|pixels| pixels.end.round() as u32);
        let part = imageops::crop_imm(&self.0, left, top, right - left, bottom - top).to_image();
        if part.width() > widest { imageops::thumbnail(&part, widest, highest) } else { part }
    }

    /// Between the pixels. The middle of the first is at 0.5.
    pub(super) fn at(&self, [x, y]: [f32; 2]) -> Rgb {
        let within = |at: f32, length: u32| (at - 0.5).clamp(0.0, (length - 1) as f32);
        let (x, y) = (within(x, self.0.width()), within(y, self.0.height()));
        imageops::interpolate_bilinear(&self.0, x, y).map_or([0.0; 3], |it| it.0.map(f32::from))
    }
}
