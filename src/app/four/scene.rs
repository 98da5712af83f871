//! The Connect Four window at one moment, whether of a game, a review or a puzzle.

use super::board::{self, BOARD, Disc, HEADER, Place};
use super::falling::Fall;
use super::hand::Hand;
use super::players::{Finish, Seat, Setup};
use super::ratings::ByColumn;
use crate::app::context::Context;
use crate::four::{COLUMNS, Column, Game, ROWS, Verdict};
use crate::language::Language;
use crate::render::{Align, Canvas, LINE_HEIGHT, Rect, Size, Weight};
use crate::ui;

pub(super) struct Scene<'a> {
    pub(super) game: &'a Game,
    pub(super) setup: Setup,
    /// In place of whose turn it is.
    pub(super) headline: Option<String>,
    pub(super) remark: String,
    /// While a disc can be dropped.
    pub(super) hand: Option<Hand>,
    pub(super) falls: &'a [Fall],
    pub(super) ratings: ByColumn,
    /// Whether a column that has no rating is waiting for one.
    pub(super) is_rating: bool,
    pub(super) best: Vec<Column>,
    /// Moves that could follow, drawn with their numbers.
    pub(super) line: &'a [Column],
}

impl<'a> Scene<'a> {
    pub(super) fn of(game: &'a Game, setup: Setup) -> Self {
        Self {
            game,
            setup,
            headline: None,
            remark: String::new(),
            hand: None,
            falls: &[],
            ratings: [None; COLUMNS],
            is_rating: false,
            best: Vec::new(),
            line: &[],
        }
    }

    pub(super) fn draw(&self, canvas: &mut Canvas, context: &Context) {
        board::draw_frame(canvas);
        self.draw_header(canvas, context.language());
        for column in Column::all() {
            let is_down =
                self.hand.is_some_and(|it| it.hold.held().is_some() && it.aimed == column);
            ui::draw_button(canvas, board::button(column), &column.to_string(), is_down);
            self.draw_rating(canvas, column, context.language());
        }
        let places = Column::all().flat_map(|column| (0..ROWS).map(move |row| (column, row)));
        canvas.stamp(
            places.map(|(column, row)| (board::square(column, row), self.place(column, row))),
            Place::draw,
        );
        let mut ahead = self.game.clone();
        for (number, &column) in (1..).zip(self.line) {
            let disc = self.disc(self.setup.seat(ahead.to_move()));
            let Ok(row) = ahead.play(column) else { break };
            disc.draw_numbered(canvas, board::hole(column, row), number);
        }
        for fall in self.falls {
            if let Some((disc, bounds)) =
                self.disc_at(fall.column, fall.row).zip(fall.bounds(context.now()))
            {
                disc.draw(canvas, bounds);
            }
        }
    }

    fn disc(&self, seat: Seat) -> Disc {
        Disc { colour: self.setup.colour(seat), seat }
    }

    fn disc_at(&self, column: Column, row: usize) -> Option<Disc> {
        self.game.disc(column, row).map(|side| self.disc(self.setup.seat(side)))
    }

    fn place(&self, column: Column, row: usize) -> Place {
        let game = self.game;
        let is_still = self.falls.is_empty();
        let is_last = game.moves().last() == Some(&column) && game.disc(column, row + 1).is_none();
        let is_aimed = self.hand.is_some_and(|hand| hand.aimed == column);
        match self.disc_at(column, row) {
            Some(_) if self.falls.iter().any(|it| (it.column, it.row) == (column, row)) => {
                Place::Empty
            }
            Some(disc) if is_still && game.is_in_winning_line(column, row) => Place::Winning(disc),
            Some(disc) if is_last => Place::Last(disc),
            Some(disc) => Place::Filled(disc),
            None if is_still && is_aimed && game.landing_row(column) == Some(row) => {
                Place::Preview(self.disc(self.setup.seat(game.to_move())))
            }
            None => Place::Empty,
        }
    }

    fn draw_header(&self, canvas: &mut Canvas, language: Language) {
        let mode = self.setup.mode;
        let ink = canvas.palette.text;
        let to_move = self.setup.seat(self.game.to_move());
        canvas.sunken(HEADER, 2);
        let (seat, label) = match self.setup.finish(self.game) {
            None => (Some(to_move), language.turn_of(to_move.name(mode, language))),
            Some(finish @ Finish::WonBy(seat)) => (Some(seat), finish.announcement(mode, language)),
            Some(finish) => (None, finish.announcement(mode, language)),
        };
        if let Some(seat) = seat {
            self.disc(seat).draw(canvas, Size::new(18, 18).at(HEADER.corner().moved(5, 4)));
        }
        let line = Rect { x: HEADER.x + 28, width: BOARD.width - 29, ..HEADER };
        canvas.label(
            line,
            self.headline.as_ref().unwrap_or(&label),
            Align::Left,
            Weight::Bold,
            ink,
        );
        canvas.label(line, &self.remark, Align::Right, Weight::Plain, ink);
    }

    fn draw_rating(&self, canvas: &mut Canvas, column: Column, language: Language) {
        let place = board::rating(column);
        let palette = canvas.palette;
        let Some(rating) = self.ratings[column.index()] else {
            if self.is_rating && self.game.landing_row(column).is_some() {
                canvas.label(place, "?", Align::Centre, Weight::Plain, palette.text);
            }
            return;
        };
        let tint = match rating.verdict {
            Verdict::Win => palette.good,
            Verdict::Draw => palette.doubtful,
            Verdict::Loss => palette.bad,
        };
        canvas.fill(place.padded(1, 0), palette.face.mixed(tint, 45));
        if self.best.contains(&column) {
            canvas.border(place.padded(0, -1), 1, palette.text);
        }
        let mut words = vec![language.column_verdict(rating.verdict)];
        words.extend(rating.length.map(|length| language.in_moves(length)));
        let count = words.len() as i32;
        let first = Rect {
            height: LINE_HEIGHT,
            ..place.centred(Size::new(place.width, count * LINE_HEIGHT))
        };
        for (row, word) in (0..).zip(&words) {
            canvas.label(
                first.moved(0, row * (LINE_HEIGHT - 1)),
                word,
                Align::Centre,
                Weight::Plain,
                palette.text,
            );
        }
    }
}
