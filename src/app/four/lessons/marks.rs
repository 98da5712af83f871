//! What a lesson draws over the board.

use crate::app::four::board::{self, Disc};
use crate::app::four::players::Setup;
use crate::coach::four::lessons::pictures::Marks;
use crate::coach::four::lines::{Line, Square, open_lines};
use crate::four::{Column, Game, Side};
use crate::render::{Align, Canvas, Colour, Point, Rect, Size, Weight};

/// Lines through one square overlap, so each has a colour and a lane of its own.
const LINE_COLOURS: [Colour; 4] =
    [Colour::WHITE, Colour(0x50FF70), Colour(0xFFB030), Colour(0xFF90F0)];
const LANE_WIDTH: i32 = 5;
/// The most lines that pass through one square.
const MOST_LINES: usize = 13;

pub(super) fn draw(canvas: &mut Canvas, marks: Marks, game: &Game) {
    match marks {
        Marks::None => {}
        Marks::OpenLines => draw_open_lines(canvas, game),
        Marks::LinesThrough(square) => draw_lines_through(canvas, square),
        Marks::Counts => draw_counts(canvas, game),
    }
}

/// A tick wherever a right move would land.
pub(super) fn draw_answers(canvas: &mut Canvas, answers: &[Column], game: &Game) {
    for &column in answers {
        let Some(square) = Square::landing(game.position(), column) else { continue };
        let hole = hole(square);
        canvas.disc(hole, Colour::WHITE);
        canvas.disc(hole.inset(2), Colour(0x008020));
        canvas.label(hole, "✓", Align::Centre, Weight::Bold, Colour::WHITE);
    }
}

fn draw_open_lines(canvas: &mut Canvas, game: &Game) {
    if game.outcome().is_some() {
        return;
    }
    let lines = open_lines(game.position());
    for open in &lines {
        draw_line(canvas, open.line, 0, Colour::WHITE);
    }
    for open in &lines {
        disc_of(open.side).draw_preview(canvas, hole(open.gap));
    }
}

fn draw_lines_through(canvas: &mut Canvas, square: Square) {
    let (level, others): (Vec<Line>, Vec<Line>) =
        square.lines().into_iter().partition(|line| line[0].row == line[3].row);
    for line in others {
        draw_line(canvas, line, 0, Colour::WHITE);
    }
    let top_lane = -LANE_WIDTH * (level.len() as i32 - 1) / 2;
    for (lane, (line, colour)) in (0..).zip(level.into_iter().zip(LINE_COLOURS)) {
        draw_line(canvas, line, top_lane + lane * LANE_WIDTH, colour);
    }
}

/// The more lines, the brighter the square.
fn draw_counts(canvas: &mut Canvas, game: &Game) {
    for square in Square::all().filter(|it| game.disc(it.column, it.row).is_none()) {
        let count = square.lines().len();
        let percent = 100 * count * count / (MOST_LINES * MOST_LINES);
        let tint = board::DARKNESS.mixed(Colour(0x109030), percent as _);
        canvas.disc(hole(square), tint);
        canvas.label(hole(square), &count.to_string(), Align::Centre, Weight::Bold, Colour::WHITE);
    }
}

/// With a dark edge, so that it shows on any disc. It is drawn `down` pixels below the middles.
fn draw_line(canvas: &mut Canvas, line: Line, down: i32, colour: Colour) {
    let middle = |square| hole(square).centred(Size::default()).corner().moved(0, down);
    let from = middle(line[0]);
    let to = middle(line[3]);
    let steps = (to.x - from.x).abs().max((to.y - from.y).abs());
    for (width, ink) in [(4, Colour::BLACK), (2, colour)] {
        for step in 0..=steps {
            let x = from.x + (to.x - from.x) * step / steps;
            let y = from.y + (to.y - from.y) * step / steps;
            let corner = Point::new(x - width / 2, y - width / 2);
            canvas.fill(Size::new(width, width).at(corner), ink);
        }
    }
}

fn hole(square: Square) -> Rect {
    board::hole(square.column, square.row)
}

fn disc_of(side: Side) -> Disc {
    let setup = Setup::default();
    let seat = setup.seat(side);
    Disc { colour: setup.colour(seat), seat }
}
