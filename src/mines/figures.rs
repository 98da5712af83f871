//! How well a game was played, as the community counts.

use super::board::Level;
use super::buttons::{Clicks, PointerAction};
use super::game::{Mark, Move};
use super::grid::Grid;
use super::pointer::PointerPath;
use super::recording::Recording;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Figures {
    level: Level,
    pub(crate) millis: u64,
    pub(crate) three_bv: usize,
    pub(crate) solved_three_bv: usize,
    pub(crate) clicks: Clicks,
    /// Clicks that opened something, and the mines that were ever flagged.
    pub(crate) effective_clicks: usize,
    /// How far the pointer went over the board, in the pixels of the classic tiles.
    pub(crate) path: f64,
    pub(crate) used_flags: bool,
}

impl Figures {
    pub(crate) fn of(recording: &Recording) -> Self {
        Self::after(recording, recording.moves().len(), recording.millis)
    }

    /// Once so many moves are played, with the clock at `millis`.
    pub(crate) fn after(recording: &Recording, moves: usize, millis: u64) -> Self {
        let (mut game, field, played) =
            (recording.game_after(0), recording.field(), &recording.moves()[..moves]);
        let (mut was_flagged, mut effective_clicks, mut start) =
            (Grid::filled(field.board(), false), 0, None);
        for timed in played {
            let has_changed = game.apply(timed.played);
            effective_clicks += usize::from(
                has_changed
                    && match timed.played {
                        Move::Open(cell) => !field.is_mine(cell),
                        Move::Chord(_) => true,
                        Move::Mark(cell, mark) => {
                            mark == Mark::Flag
                                && !std::mem::replace(&mut was_flagged[cell], true)
                                && field.is_mine(cell)
                        }
                    },
            );
            start = start.or(game.has_begun().then_some(timed));
        }
        let (pointer, is_whole) = (&recording.pointer, moves == recording.moves().len());
        let first = start.map_or(usize::MAX, |start| {
            let opens = |&event| {
                pointer.cell_of(event, field.board()) == Some(start.played.cell())
                    && event.action == PointerAction::LeftUp
            };
            pointer
                .events()
                .iter()
                .position(|event| {
                    event.millis > start.millis || event.millis == start.millis && opens(event)
                })
                .unwrap_or(usize::MAX)
        });
        let events = pointer
            .events()
            .iter()
            .skip(first)
            .take_while(|event| is_whole || event.millis <= millis);
        let mut places = events
            .filter(|&&event| pointer.cell_of(event, field.board()).is_some())
            .map(|it| (f64::from(it.x), f64::from(it.y)));
        let origin = places.next().unwrap_or_default();
        let (pixels, _) = places.fold((0.0, origin), |(sum, (x, y)), next| {
            (sum + ((next.0 - x).powi(2) + (next.1 - y).powi(2)).sqrt(), next)
        });
        Self {
            level: field.board().level(),
            millis,
            three_bv: field.three_bv(),
            solved_three_bv: field.three_bv_where(|cell| !game.view().is_covered(cell)),
            clicks: played.last().map(|timed| timed.clicks).unwrap_or_default(),
            effective_clicks,
            path: pixels * f64::from(PointerPath::USUAL_TILE_SIZE) / f64::from(pointer.tile_size()),
            used_flags: was_flagged.values().contains(&true),
        }
    }

    /// 3BV/s.
    pub(crate) fn speed(&self) -> f64 {
        speed(self.solved_three_bv, self.millis)
    }

    /// IOE.
    pub(crate) fn efficiency(&self) -> f64 {
        efficiency(self.solved_three_bv, self.clicks)
    }

    /// Speed on one scale for the three standard levels; `None` on any other board.
    pub(crate) fn stnb(&self) -> Option<f64> {
        let scale = match self.level {
            Level::Easy => 36.0,
            Level::Medium => 162.0,
            Level::Hard => 435.0,
            Level::Custom => return None,
        };
        let (solved, seconds) = (self.solved_three_bv as f64, self.millis as f64 / 1000.0);
        (self.millis > 0)
            .then(|| scale * solved / seconds.powf(1.7) * (solved / self.three_bv as f64).sqrt())
    }

    /// What the whole board would take at this speed.
    pub(crate) fn estimated_millis(&self) -> Option<u64> {
        (self.millis * self.three_bv as u64).checked_div(self.solved_three_bv as u64)
    }
}

pub(crate) fn speed(solved_three_bv: usize, millis: u64) -> f64 {
    if millis == 0 { 0.0 } else { 1000.0 * solved_three_bv as f64 / millis as f64 }
}

pub(crate) fn efficiency(solved_three_bv: usize, clicks: Clicks) -> f64 {
    solved_three_bv as f64 / clicks.total().max(1) as f64
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::mines::{Cell, Difficulty, Field, PointerEvent, Rules};

    #[test]
    fn a_small_game_is_counted_as_by_hand() {
        use PointerAction::*;
        let field = Field::drawn(&["...*", "..*.", "...."]);
        let script = [
            (Move, 60, 40),
            (LeftDown, 8, 8),
            (LeftUp, 8, 8),
            (RightDown, 38, 24),
            (RightUp, 38, 24),
            (Move, 99, 24),
            (MiddleUp, 22, 24),
        ];
        let events = (0..).zip(script).map(|(second, (action, x, y))| PointerEvent {
            millis: 1000 * second,
            action,
            x,
            y,
        });
        let recording = Recording::of_pointer(
            field.clone(),
            Rules::COMMUNITY,
            PointerPath::new(16, events.collect()).unwrap(),
        )
        .unwrap();
        let figures = Figures::of(&recording);
        assert_eq!(
            (figures.solved_three_bv, figures.three_bv, figures.effective_clicks, figures.path),
            (3, 5, 3, 50.0)
        );
        assert_eq!(
            (figures.speed(), figures.efficiency(), figures.estimated_millis()),
            (0.75, 1.0, Some(6666))
        );
        assert_eq!(Figures::after(&recording, 1, 0).path, 0.0);
        assert_eq!(recording.moves()[1].played.cell(), Cell::new(2, 1));
        assert_eq!(
            Difficulty::of(&field),
            Difficulty { openings: 1, islands: 1, zini: 4, human_zini: 4 }
        );
    }
}
