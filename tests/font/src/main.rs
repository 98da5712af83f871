//! Builds `assets/font.ttf` from its text art.

mod art;

use std::collections::{BTreeMap, BTreeSet};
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

/// The top left pixel, and the one past the bottom right.
type Block = [(i16, i16); 2];

/// fontdue keeps every edge in memory, so a stem or a bar is one block, not a square for each pixel.
fn blocks(glyph: &Glyph) -> Vec<Block> {
    let mut rest: BTreeSet<(i16, i16)> = glyph.pixels.iter().copied().collect();
    let mut blocks = Vec::new();
    while let Some(&(left, top)) = rest.first() {
        let (mut right, mut bottom) = (left + 1, top + 1);
        while rest.contains(&(left, bottom)) {
            bottom += 1;
        }
        while (top..bottom).all(|y| rest.contains(&(right, y))) {
            right += 1;
        }
        rest.retain(|(x, y)| !((left..right).contains(x) && (top..bottom).contains(y)));
        blocks.push([(left, top), (right, bottom)]);
    }
    blocks
}

fn outline(glyph: &Glyph) -> SimpleGlyph {
    let corner = |(x, y): (i16, i16)| {
        CurvePoint::on_curve(x * UNITS_PER_PIXEL, (ROWS_ABOVE_BASELINE - y) * UNITS_PER_PIXEL)
    };
    let contour = |[(left, top), (right, bottom)]: Block| {
        let corners = [(left, bottom), (left, top), (right, top), (right, bottom)];
        Contour::from(corners.map(corner).to_vec())
    };
    let contours = blocks(glyph).into_iter().map(contour).collect();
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
