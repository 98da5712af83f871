//! Builds `assets/font.ttf` from its text art.

mod art;

use std::collections::BTreeMap;
use std::path::Path;
use std::{fs, io};

use art::{Glyph, ROWS, ROWS_ABOVE_BASELINE, read_art};
use write_fonts::FontBuilder;
use write_fonts::read::tables::glyf::CurvePoint;
use write_fonts::tables::cmap::Cmap;
use write_fonts::tables::glyf::{Contour, GlyfLocaBuilder, SimpleGlyph};
use write_fonts::tables::head::Head;
use write_fonts::tables::hhea::Hhea;
use write_fonts::tables::hmtx::{Hmtx, LongMetric};
use write_fonts::tables::maxp::Maxp;
use write_fonts::types::GlyphId;

const UNITS_PER_PIXEL: i16 = 64;

fn main() -> io::Result<()> {
    let assets = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../assets");
    let glyphs = read_art(&fs::read_to_string(assets.join("font.txt"))?);
    fs::write(assets.join("font.ttf"), build_font(&glyphs))
}

fn outline(glyph: &Glyph) -> SimpleGlyph {
    let square = |&(x, y): &(i16, i16)| {
        let corner = |(right, down): (i16, i16)| {
            let height = ROWS_ABOVE_BASELINE - y - down;
            CurvePoint::on_curve((x + right) * UNITS_PER_PIXEL, height * UNITS_PER_PIXEL)
        };
        Contour::from([(0, 1), (0, 0), (1, 0), (1, 1)].map(corner).to_vec())
    };
    let contours = glyph.pixels.iter().map(square).collect();
    let mut outline = SimpleGlyph { contours, ..SimpleGlyph::default() };
    outline.recompute_bounding_box();
    outline
}

fn build_font(glyphs: &BTreeMap<char, Glyph>) -> Vec<u8> {
    let mut outlines = GlyfLocaBuilder::new();
    let mut metrics = Vec::new();
    // Glyph 0 stands in for every letter that the font lacks.
    for glyph in [&glyphs[&char::REPLACEMENT_CHARACTER]].into_iter().chain(glyphs.values()) {
        let outline = outline(glyph);
        let advance = (glyph.width + 1) * UNITS_PER_PIXEL;
        metrics.push(LongMetric::new(advance as u16, outline.bbox.x_min));
        outlines.add_glyph(&outline).unwrap();
    }
    let (glyf, loca, loca_format) = outlines.build();
    let count = metrics.len() as u16;
    let head = Head {
        units_per_em: (ROWS * UNITS_PER_PIXEL) as u16,
        index_to_loc_format: loca_format as i16,
        ..Head::default()
    };
    let hhea = Hhea {
        ascender: (ROWS_ABOVE_BASELINE * UNITS_PER_PIXEL).into(),
        descender: ((ROWS_ABOVE_BASELINE - ROWS) * UNITS_PER_PIXEL).into(),
        number_of_h_metrics: count,
        ..Hhea::default()
    };
    let cmap = Cmap::from_mappings(glyphs.keys().copied().zip((1..).map(GlyphId::new))).unwrap();
    let mut font = FontBuilder::new();
    font.add_table(&head).unwrap().add_table(&hhea).unwrap().add_table(&cmap).unwrap();
    font.add_table(&Maxp::new(count)).unwrap().add_table(&Hmtx::new(metrics, Vec::new())).unwrap();
    font.add_table(&glyf).unwrap().add_table(&loca).unwrap();
    font.build()
}
