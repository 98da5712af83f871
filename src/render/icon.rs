//! The program's icon: a mine on a covered tile.

use super::{Canvas, Frame, Point, Size, Sprite, Theme};

/// 16 pixels square, times `scale`.
pub(crate) fn icon(scale: i32) -> Frame {
    let tile = Size::new(16, 16);
    let palette = Theme::Classic.palette();
    let mut frame = Frame::default();
    frame.resize(tile.times(scale));
    let mut whole = Canvas::new(&mut frame, palette);
    let mut canvas = whole.magnified(Point::default(), scale);
    canvas.fill(tile.bounds(), palette.face);
    canvas.raised(tile.bounds(), 1);
    canvas.sprite(Sprite::MINE, Point::new(2, 2), palette.text);
    frame
}

#[cfg(test)]
mod tests {
    use std::fs::File;
    use std::io::BufReader;

    const FILE: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/assets/icon.png");

    /// `UPDATE_ASSETS=1` draws the file anew.
    #[test]
    fn the_launchers_icon_is_the_windows() {
        let icon = super::icon(3);
        if std::env::var_os("UPDATE_ASSETS").is_some() {
            icon.write_png(File::create(FILE).unwrap());
        }
        let mut stored = icon.rgb();
        let mut reader =
            png::Decoder::new(BufReader::new(File::open(FILE).unwrap())).read_info().unwrap();
        reader.next_frame(&mut stored).unwrap();
        assert_eq!((reader.info().size(), stored), ((48, 48), icon.rgb()));
    }
}
