//! The best guesses: their table under the board, and their marks on it.

use crate::app::mines::scene::BoardLayout;
use crate::app::mines::scene::notes::{Hue, Note, Notes, whole_percent};
use crate::language::Language;
use crate::mines::Cell;
use crate::render::{Align, Canvas, LINE_HEIGHT, Point, Rect, Size, Weight};
use crate::solver::{MAX_CANDIDATES, Shortlist};

const LETTERS: [char; MAX_CANDIDATES] = ['A', 'B', 'C', 'D'];
const PADDING: i32 = 5;
/// The letter, and then the figures. Together they fit under the narrowest board.
const COLUMNS: [i32; 4] = [8, 42, 55, 38];
const TABLE_WIDTH: i32 = 143;
const TABLE_HEIGHT: i32 = (1 + MAX_CANDIDATES as i32) * LINE_HEIGHT;
const LEGEND_LINES: i32 = 2;
/// From this width on, the legend stands beside the table and not under it.
const ROOMY: i32 = 2 * TABLE_WIDTH + 4 * PADDING;
/// The side of the mark on a tile that teaches nothing.
const DEAD_MARK: i32 = 5;

pub(super) fn height(width: i32) -> i32 {
    TABLE_HEIGHT + 2 * PADDING + if width < ROOMY { LEGEND_LINES * LINE_HEIGHT } else { 0 }
}

pub(super) fn notes(shortlist: &Shortlist) -> Notes {
    let mut notes = Notes::new();
    for toss in &shortlist.tosses {
        for &cell in toss {
            notes.push((cell, Note::Group(Hue::Orange, toss[0])));
            notes.push((cell, Note::Guess(whole_percent(0.5))));
        }
    }
    for (letter, candidate) in LETTERS.into_iter().zip(&shortlist.candidates) {
        notes.push((candidate.cell, Note::Candidate { letter, is_best: letter == LETTERS[0] }));
    }
    notes
}

pub(super) fn mark_dead_tiles(canvas: &mut Canvas, layout: BoardLayout, shortlist: &Shortlist) {
    for &cell in shortlist.dead.iter().filter(|&&cell| layout.shows(cell)) {
        let tile = layout.tile(cell);
        draw_dead_mark(canvas, Point::new(tile.right() - DEAD_MARK, tile.y));
    }
}

/// A corner that is turned down.
fn draw_dead_mark(canvas: &mut Canvas, corner: Point) {
    for row in 0..DEAD_MARK {
        let line = Size::new(DEAD_MARK - row, 1).at(corner.moved(row, row));
        canvas.fill(line, canvas.palette.text);
    }
}

/// What the marks on a tile mean, if it has any.
pub(super) fn sentence(shortlist: &Shortlist, cell: Cell, language: Language) -> Option<String> {
    let mut sentences = Vec::new();
    let is_toss = shortlist.tosses.iter().flatten().any(|&other| other == cell);
    if is_toss {
        sentences.push(language.tile_is_toss());
    } else if let Some(candidate) = shortlist.candidates.iter().find(|it| it.cell == cell) {
        sentences.push(language.candidate(candidate));
    }
    if !is_toss && shortlist.dead.contains(&cell) {
        sentences.push(language.tile_is_dead());
    }
    (!sentences.is_empty()).then(|| language.sentences(sentences))
}

pub(super) fn has_legend(shortlist: &Shortlist) -> bool {
    !shortlist.tosses.is_empty() || !shortlist.dead.is_empty()
}

/// `remark` stands in for the table while there is no guess to compare.
pub(super) fn draw(
    canvas: &mut Canvas,
    panel: Rect,
    shortlist: &Shortlist,
    remark: &str,
    language: Language,
) {
    let ink = canvas.palette.text;
    canvas.fill(panel, canvas.palette.face);
    canvas.raised(panel, 2);
    let table = Size::new(TABLE_WIDTH, TABLE_HEIGHT).at(panel.inset(PADDING).corner());
    if shortlist.candidates.is_empty() {
        let place = if has_legend(shortlist) { table } else { panel.inset(PADDING) };
        canvas.paragraph(place, remark, ink);
    } else {
        draw_table(canvas, table.corner(), shortlist, language);
    }
    let mut corner = if panel.width < ROOMY {
        Point::new(table.x, table.bottom())
    } else {
        Point::new(table.right() + 2 * PADDING, table.y + LINE_HEIGHT)
    };
    if !shortlist.tosses.is_empty() {
        let sample = Size::new(9, 9).at(corner.moved(0, 1));
        canvas.fill(sample, canvas.palette.face.mixed(canvas.palette.doubtful, 60));
        canvas.dashed_border(sample, 2, ink);
        canvas.text(corner.moved(LINE_HEIGHT, 0), &language.legend_toss(), Weight::Plain, ink);
        corner = corner.moved(0, LINE_HEIGHT);
    }
    if !shortlist.dead.is_empty() {
        let sample = Size::new(9, 9).at(corner.moved(0, 1));
        canvas.border(sample, 1, canvas.palette.shadow);
        draw_dead_mark(canvas, Point::new(sample.right() - DEAD_MARK, sample.y));
        canvas.text(corner.moved(LINE_HEIGHT, 0), &language.legend_dead(), Weight::Plain, ink);
    }
}

fn draw_table(canvas: &mut Canvas, top_left: Point, shortlist: &Shortlist, language: Language) {
    // A column in which nothing is known is left out.
    let columns = [
        true,
        shortlist.candidates.iter().any(|candidate| candidate.leads_on.is_some()),
        shortlist.candidates.iter().any(|candidate| candidate.win_probability.is_some()),
    ];
    let known = |texts: [String; 3]| {
        std::array::from_fn(|at| if columns[at] { texts[at].clone() } else { String::new() })
    };
    let titles = [language.guess_risk(), language.guess_safe_next(), language.guess_wins()];
    draw_row(canvas, top_left, String::new(), known(titles), Weight::Plain);
    for (index, candidate) in shortlist.candidates.iter().enumerate() {
        let corner = top_left.moved(0, (1 + index as i32) * LINE_HEIGHT);
        let weight = if index == 0 { Weight::Bold } else { Weight::Plain };
        let figures = known(language.guess_figures(candidate));
        draw_row(canvas, corner, LETTERS[index].into(), figures, weight);
    }
}

fn draw_row(
    canvas: &mut Canvas,
    mut corner: Point,
    letter: String,
    figures: [String; 3],
    weight: Weight,
) {
    for (text, width) in [letter].into_iter().chain(figures).zip(COLUMNS) {
        let place = Size::new(width, LINE_HEIGHT).at(corner);
        canvas.label(place, &text, Align::Right, weight, canvas.palette.text);
        corner = corner.moved(width, 0);
    }
}
