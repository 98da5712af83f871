//! Builds the font from its text art, and checks that the committed file is that font.

use std::collections::BTreeMap;
use std::fs;

use write_fonts::FontBuilder;
use write_fonts::read::tables::glyf::CurvePoint;
use write_fonts::tables::cmap::Cmap;
use write_fonts::tables::glyf::{Contour, GlyfLocaBuilder, SimpleGlyph};
use write_fonts::tables::head::Head;
use write_fonts::tables::hhea::Hhea;
use write_fonts::tables::hmtx::{Hmtx, LongMetric};
use write_fonts::tables::maxp::Maxp;
use write_fonts::types::GlyphId;

const ROWS: i16 = 12;
const ROWS_ABOVE_BASELINE: i16 = 10;
const UNITS_PER_PIXEL: i16 = 64;
/// The first row of a lower-case letter without an ascender.
const X_HEIGHT_ROW: i16 = 4;

#[derive(Clone, Default)]
struct Glyph {
    width: i16,
    /// Column and row of each inked pixel.
    pixels: Vec<(i16, i16)>,
}

impl Glyph {
    fn top(&self) -> i16 {
        self.pixels.iter().map(|&(_, y)| y).min().unwrap()
    }

    /// Marks are drawn where they sit over a small letter, and rise over a tall one.
    fn with_accent(&self, mark: &Glyph) -> Glyph {
        let is_raised = self.top() < X_HEIGHT_ROW && mark.top() < X_HEIGHT_ROW;
        let (right, up) =
            ((self.width - mark.width + 1) / 2, if is_raised { mark.top() } else { 0 });
        let accent = mark.pixels.iter().map(|&(x, y)| (x + right, y - up));
        Glyph { width: self.width, pixels: self.pixels.iter().copied().chain(accent).collect() }
    }

    fn outline(&self) -> SimpleGlyph {
        let square = |&(x, y): &(i16, i16)| {
            let corner = |(right, down): (i16, i16)| {
                let height = ROWS_ABOVE_BASELINE - y - down;
                CurvePoint::on_curve((x + right) * UNITS_PER_PIXEL, height * UNITS_PER_PIXEL)
            };
            Contour::from([(0, 1), (0, 0), (1, 0), (1, 1)].map(corner).to_vec())
        };
        let contours = self.pixels.iter().map(square).collect();
        let mut outline = SimpleGlyph { contours, ..SimpleGlyph::default() };
        outline.recompute_bounding_box();
        outline
    }
}

fn read_art(art: &str) -> BTreeMap<char, Glyph> {
    let space = Glyph { width: 2, pixels: Vec::new() };
    let mut glyphs = BTreeMap::from([(' ', space.clone()), ('\u{a0}', space)]);
    let mut lines = art.lines();
    while let Some(line) = lines.next() {
        let letters = |words: &str| words.replace(' ', "").chars().collect::<Vec<char>>();
        if let Some(names) = line.strip_prefix("glyphs ") {
            for (y, row) in (0..ROWS).zip(lines.by_ref()) {
                for (name, pixels) in letters(names).into_iter().zip(row.split_whitespace()) {
                    let glyph = glyphs.entry(name).or_default();
                    glyph.width = pixels.len() as i16;
                    glyph.pixels.extend(pixels.match_indices('#').map(|(x, _)| (x as i16, y)));
                }
            }
        } else if let Some(words) = line.strip_prefix("accent ") {
            let letters = letters(words);
            for pair in letters[1..].chunks(2) {
                glyphs.insert(pair[0], glyphs[&pair[1]].with_accent(&glyphs[&letters[0]]));
            }
        }
    }
    glyphs
}

fn build_font(glyphs: &BTreeMap<char, Glyph>) -> Vec<u8> {
    let mut outlines = GlyfLocaBuilder::new();
    let mut metrics = Vec::new();
    // Glyph 0 stands in for every letter that the font lacks.
    for glyph in [&glyphs[&char::REPLACEMENT_CHARACTER]].into_iter().chain(glyphs.values()) {
        let outline = glyph.outline();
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

#[test]
fn the_font_file_is_its_text_art_and_covers_latin_1() {
    let glyphs = read_art(&fs::read_to_string("assets/font.txt").unwrap());
    let mut latin_1 = (' '..='~').chain('\u{a0}'..='ÿ');
    assert_eq!(latin_1.find(|letter| !glyphs.contains_key(letter)), None);

    let font = build_font(&glyphs);
    if std::env::var_os("UPDATE_ASSETS").is_some() {
        fs::write("assets/font.ttf", &font).unwrap();
    }
    assert!(fs::read("assets/font.ttf").unwrap() == font, "assets/font.txt says how to rebuild");
}
