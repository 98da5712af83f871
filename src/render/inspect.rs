//! Ways for tests to look at a frame.

use std::io::Write;

use super::{Canvas, Colour, Frame, Point, Size, Theme};

impl Frame {
    pub(crate) fn colour(&self, point: Point) -> Colour {
        Colour(self.pixels()[(point.y * self.size().width + point.x) as usize])
    }

    /// Every line of text, in the order of drawing.
    pub(crate) fn text(&self) -> String {
        let lines =
            self.lines.iter().map(|(_, line)| line.as_str()).filter(|line| !line.is_empty());
        lines.collect::<Vec<_>>().join(" ")
    }

    /// A point within the last line that reads so.
    pub(crate) fn place_of(&self, text: &str) -> Option<Point> {
        self.lines.iter().rfind(|(_, line)| line == text).map(|&(point, _)| point)
    }

    pub(crate) fn write_png(&self, target: impl Write) {
        let mut encoder =
            png::Encoder::new(target, self.size().width as u32, self.size().height as u32);
        encoder.set_color(png::ColorType::Rgb);
        encoder.write_header().unwrap().write_image_data(&self.rgb()).unwrap();
    }

    pub(crate) fn rgb(&self) -> Vec<u8> {
        self.pixels().iter().flat_map(|pixel| pixel.to_be_bytes().into_iter().skip(1)).collect()
    }

    /// What `paint` draws on a classic face, as text art: `.` face, `w` light, `s` shadow, `#`
    /// else.
    pub(super) fn sketch(size: Size, paint: impl FnOnce(&mut Canvas)) -> Vec<String> {
        let palette = Theme::Classic.palette();
        let mut frame = Self::default();
        frame.resize(size);
        let mut canvas = Canvas::new(&mut frame, palette);
        canvas.fill(size.bounds(), palette.face);
        paint(&mut canvas);
        let symbol = |&pixel: &u32| match Colour(pixel) {
            colour if colour == palette.face => '.',
            colour if colour == palette.light => 'w',
            colour if colour == palette.shadow => 's',
            _ => '#',
        };
        frame
            .pixels()
            .chunks(size.width as usize)
            .map(|row| row.iter().map(symbol).collect())
            .collect()
    }
}
