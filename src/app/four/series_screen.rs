//! A game of Connect Four: what the window shows of it.

use super::board::{self, BOARD, Disc, HEADER, Place};
use super::game_over::announcement;
use super::series::{Finish, Series};
use super::setup::{Mode, Seat};
use super::{menus, number};
use crate::app::context::Context;
use crate::app::event::Millis;
use crate::app::screen::{Appearance, Command, Page};
use crate::four::{Column, ROWS, Verdict};
use crate::language::Language;
use crate::render::{Align, Canvas, Rect, Size, Weight};
use crate::ui::{self, Layout, Menu};

/// Between two pictures of a falling disc.
const FRAME: Millis = 16;

impl Appearance for Series {
    fn title(&self, language: Language) -> String {
        match self.setup.mode {
            Mode::TwoPlayers => language.multiplayer_title(),
            Mode::SinglePlayer => language.versus_computer_title(),
        }
    }

    fn size(&self) -> Size {
        board::SIZE
    }

    fn menus(&self, context: &Context) -> Vec<Menu<Command>> {
        menus::of_series(self, context.language())
    }

    fn help(&self, language: Language) -> Vec<Page> {
        vec![(language.rules_page(), language.four_rules())]
    }

    fn draw_stage(&self, canvas: &mut Canvas, context: &Context) {
        board::draw_frame(canvas);
        self.draw_header(canvas, context.language());
        for column in Column::all() {
            let is_down = self.hold.held().is_some() && column == self.aimed;
            ui::draw_button(canvas, board::button(column), &number(column).to_string(), is_down);
        }
        self.draw_ratings(canvas, context.language());
        let places = Column::all().flat_map(|column| (0..ROWS).map(move |row| (column, row)));
        canvas.stamp(
            places.map(|(column, row)| (board::square(column, row), self.place(column, row))),
            Place::draw,
        );
        for fall in self.falling.falls() {
            if let Some((disc, bounds)) =
                self.disc_at(fall.column, fall.row).zip(fall.bounds(context.now()))
            {
                disc.draw(canvas, bounds);
            }
        }
    }

    fn draw_strip(&self, canvas: &mut Canvas, layout: &Layout, context: &Context) {
        let language = context.language();
        let wins = |seat: Seat| {
            language.wins_of(&seat.name(self.setup.mode, language), self.tally(Finish::WonBy(seat)))
        };
        ui::draw_badges(
            canvas,
            layout,
            &[wins(Seat::One), wins(Seat::Two), language.draws(self.tally(Finish::Drawn))],
        );
    }

    fn message(&self, context: &Context) -> String {
        let language = context.language();
        match &self.ratings {
            _ if self.finish().is_some() => language.how_to_go_on(),
            _ if self.is_computer_thinking() => language.computer_thinks(),
            Some(ratings) if ratings.search.is_some() => language.columns_being_rated(),
            Some(_) if self.unrated().next().is_some() => language.rating_stopped(),
            Some(_) => language.columns_rated(),
            None => language.how_to_drop(),
        }
    }

    fn next_tick(&self, now: Millis) -> Option<Millis> {
        (!self.falling.falls().is_empty()).then_some(now + FRAME)
    }
}

impl Series {
    fn disc(&self, seat: Seat) -> Disc {
        Disc { colour: self.setup.colour(seat).fill, seat }
    }

    fn disc_at(&self, column: Column, row: usize) -> Option<Disc> {
        self.game.disc(column, row).map(|side| self.disc(self.setup.seat(side)))
    }

    fn seat_to_move(&self) -> Seat {
        self.setup.seat(self.game.to_move())
    }

    fn place(&self, column: Column, row: usize) -> Place {
        let falls = self.falling.falls();
        let can_drop = self.finish().is_none() && !self.is_computer_thinking() && falls.is_empty();
        match self.disc_at(column, row) {
            Some(_) if falls.iter().any(|fall| (fall.column, fall.row) == (column, row)) => {
                Place::Empty
            }
            Some(disc) if falls.is_empty() && self.game.is_in_winning_line(column, row) => {
                Place::Winning(disc)
            }
            Some(disc) => Place::Filled(disc),
            None if can_drop
                && column == self.aimed
                && self.game.landing_row(column) == Some(row) =>
            {
                Place::Preview(self.disc(self.seat_to_move()))
            }
            None => Place::Empty,
        }
    }

    fn draw_header(&self, canvas: &mut Canvas, language: Language) {
        let (mode, ink) = (self.setup.mode, canvas.palette.text);
        canvas.sunken(HEADER, 2);
        let (seat, label) = match self.finish() {
            None => (
                Some(self.seat_to_move()),
                language.turn_of(&self.seat_to_move().name(mode, language)),
            ),
            Some(finish @ Finish::WonBy(seat)) => {
                (Some(seat), announcement(finish, mode, language))
            }
            Some(finish) => (None, announcement(finish, mode, language)),
        };
        if let Some(seat) = seat {
            self.disc(seat).draw(canvas, Size::new(18, 18).at(HEADER.corner().moved(5, 4)));
        }
        let line = Rect { x: HEADER.x + 28, width: BOARD.width - 29, ..HEADER };
        canvas.label(line, &label, Align::Left, Weight::Bold, ink);
        if mode == Mode::SinglePlayer {
            canvas.label(line, &language.skill(self.setup.skill), Align::Right, Weight::Plain, ink);
        }
    }

    fn draw_ratings(&self, canvas: &mut Canvas, language: Language) {
        let (Some(ratings), palette) = (&self.ratings, canvas.palette) else { return };
        for column in Column::all().filter(|&column| self.game.landing_row(column).is_some()) {
            let (verdict, place) = (ratings.verdicts[column.index()], board::rating(column));
            let tint = match verdict {
                Some(Verdict::Win) => palette.good,
                Some(Verdict::Draw) => palette.doubtful,
                Some(Verdict::Loss) => palette.bad,
                None => palette.face,
            };
            canvas.fill(place.padded(1, 0), palette.face.mixed(tint, 45));
            let word = verdict.map_or("?".into(), |verdict| language.column_verdict(verdict));
            canvas.label(place, &word, Align::Centre, Weight::Plain, palette.text);
        }
    }
}
