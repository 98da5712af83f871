//! How well a game was played, as the community counts.

use super::board::Level;
use super::buttons::{Clicks, PointerAction};
use super::game::{Mark, Move};
use super::grid::Grid;
use super::pointer::{PointerEvent, PointerPath};
use super::recording::{Recording, TimedMove};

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
        let field = recording.field();
        let played = &recording.moves()[..moves];
        let mut game = recording.game_after(0);
        let mut was_flagged = Grid::filled(field.board(), false);
        let mut effective_clicks = 0;
        let mut first_opening = None;
        for timed in played {
            if !game.apply(timed.played) {
                continue;
            }
            let is_effective = match timed.played {
                Move::Open(cell) => !field.is_mine(cell),
                Move::Chord(_) => true,
                Move::Mark(cell, Mark::Flag) => {
                    let is_new = !was_flagged[cell];
                    was_flagged[cell] = true;
                    is_new && field.is_mine(cell)
                }
                Move::Mark(..) => false,
            };
            effective_clicks += usize::from(is_effective);
            if first_opening.is_none() && game.has_begun() {
                first_opening = Some(timed);
            }
        }
        // The path of a whole game runs to the end of its file, as the community counts it.
        let end = if moves == recording.moves().len() { u64::MAX } else { millis };
        Self {
            level: field.board().level(),
            millis,
            three_bv: field.three_bv(),
            solved_three_bv: field.three_bv_where(|cell| !game.view().is_covered(cell)),
            clicks: played.last().map(|timed| timed.clicks).unwrap_or_default(),
            effective_clicks,
            path: first_opening.map_or(0.0, |start| path_length(recording, start, end)),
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
        let solved = self.solved_three_bv as f64;
        let seconds = self.millis as f64 / 1000.0;
        (self.millis > 0)
            .then(|| scale * solved / seconds.powf(1.7) * (solved / self.three_bv as f64).sqrt())
    }

    /// What the whole board would take at this speed.
    pub(crate) fn estimated_millis(&self) -> Option<u64> {
        (self.millis * self.three_bv as u64).checked_div(self.solved_three_bv as u64)
    }
}

/// In the pixels of classic tiles, from the release that made the move `start` until the time
/// `end`. Places outside the board are skipped.
fn path_length(recording: &Recording, start: &TimedMove, end: u64) -> f64 {
    let pointer = &recording.pointer;
    let board = recording.field().board();
    let is_before_start = |event: &&PointerEvent| {
        let is_release = event.action == PointerAction::LeftUp
            && pointer.cell_of(**event, board) == Some(start.played.cell());
        event.millis < start.millis || (event.millis == start.millis && !is_release)
    };
    let mut pixels = 0.0;
    let mut last: Option<&PointerEvent> = None;
    for event in pointer.until(end).iter().skip_while(is_before_start) {
        if pointer.cell_of(*event, board).is_none() {
            continue;
        }
        if let Some(last) = last {
            let across = f64::from(event.x - last.x);
            let down = f64::from(event.y - last.y);
            pixels += (across.powi(2) + down.powi(2)).sqrt();
        }
        last = Some(event);
    }
    pixels * f64::from(PointerPath::USUAL_TILE_SIZE) / f64::from(pointer.tile_size())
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
    use crate::mines::{Cell, Difficulty, Field, Rules};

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
