//! A place where the player was slow, cut out of their game to be cleared again against the clock.

use std::cmp::Reverse;

use super::laps::{Lap, Part, laps, usual_millis};
use super::pauses::{Pause, explain, without_idle_clicks};
use crate::cancel::Cancel;
use crate::coach::drill;
use crate::mines::{Cell, Game, Move, Position, Recording};
use crate::solver;

const MAX_CLICKS: usize = 6;
const LEAST_GOALS: usize = 2;
/// No click lies further from the first.
const REACH: u8 = 3;
/// What the first click must have lost. More than that range was a break, and no stall.
const STALL_MILLIS: std::ops::Range<u64> = 500..15_000;
/// So many of a game's slowest clicks are tried as the start.
const STARTS_TRIED: usize = 8;

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Sprint {
    /// As it stood before the slow click.
    pub(crate) game: Game,
    /// That click.
    pub(crate) pause: Pause,
    /// The tiles that the player then opened.
    pub(crate) goals: Vec<Cell>,
    /// What counting had shown before the last tile was opened. A player without flags had these in
    /// mind, and would otherwise start behind their recorded self.
    pub(crate) known_mines: Vec<Cell>,
    /// The goals, the mines beside them, and the numbers around both.
    pub(crate) spot: Vec<Cell>,
    /// All that the proofs need. It fits the frame of an exercise.
    pub(crate) needed: Vec<Cell>,
    pub(crate) recorded_millis: u64,
    /// What the same clicks took elsewhere in that game.
    pub(crate) usual_millis: u64,
}

impl Sprint {
    /// The slowest place of the game that does not overlap one of those `done`, which are the
    /// indices of their first moves.
    pub(crate) fn slowest(recording: &Recording, done: &[usize], cancel: &Cancel) -> Option<Self> {
        let all = laps(recording, cancel)?;
        let [near, moves] = [Part::Near, Part::Moves].map(|part| usual_millis(&all, part));
        let usual = |lap: &Lap| if lap.distance() > 1 { moves.max(near) } else { near };
        let laps = without_idle_clicks(&all);

        let lost = |start: usize| laps[start].millis.saturating_sub(usual(&laps[start]));
        let is_done =
            |start: usize| done.iter().any(|it| it.abs_diff(laps[start].index) < MAX_CLICKS);
        let mut starts: Vec<usize> = (0..laps.len()).collect();
        starts.retain(|&start| {
            is_local_logic(&laps[start]) && STALL_MILLIS.contains(&lost(start)) && !is_done(start)
        });
        starts.sort_by_key(|&start| Reverse(lost(start)));
        starts.into_iter().take(STARTS_TRIED).find_map(|start| {
            let stretch = stretch(&laps[start..], recording);
            Self::of_stretch(stretch, stretch.iter().map(usual).sum(), recording, cancel)
        })
    }

    /// `None` unless what the frame shows proves each move, and a mine among the tiles keeps them
    /// from being clicked blindly.
    fn of_stretch(
        stretch: &[Lap],
        usual_millis: u64,
        recording: &Recording,
        cancel: &Cancel,
    ) -> Option<Self> {
        let first = *stretch.first()?;
        let game = recording.game_after(first.index);
        let board = game.board();
        let mut goals = Vec::new();
        let mut needed = Vec::new();
        for lap in stretch {
            let before = recording.game_after(lap.index);
            let position = Position::of(&before);
            let odds = solver::odds(before.view(), cancel).ok()?;
            for target in before.targets(recording.moves()[lap.index].played) {
                let proof = solver::easiest_proofs(&position, &odds, &[target], cancel).next()?;
                if !proof.is_safe() || proof.steps().iter().any(|step| step.mines_left.is_some()) {
                    return None;
                }
                let numbers = proof.steps().iter().flat_map(|step| &step.numbers);
                needed.extend(numbers.flat_map(|&number| board.neighbours(number)));
                goals.push(target);
            }
        }

        let around =
            |cells: &[Cell]| cells.iter().flat_map(|&it| board.neighbours(it)).collect::<Vec<_>>();
        let mut mines = around(&goals);
        mines.retain(|&cell| game.field().is_mine(cell) && game.can_open(cell));
        let mut spot = around(&[&goals[..], &mines].concat());
        spot.retain(|&cell| !game.can_open(cell));
        spot.extend(goals.iter().chain(&mines));
        needed.extend(goals.iter().chain(&mines));
        let earlier = &recording.moves()[..first.index];
        let last_opening =
            earlier.iter().rposition(|timed| !matches!(timed.played, Move::Mark(..)))?;
        let (_, mut known_mines) = solver::counted(recording.game_after(last_opening).view());
        // If the slow click was a flag, finding its mine is the drill.
        known_mines.retain(|&mine| game.can_open(mine) && mine != first.cell);
        let has_decoy = mines.iter().any(|mine| !known_mines.contains(mine));
        if goals.len() < LEAST_GOALS || !has_decoy || !fits_frame(&needed) {
            return None;
        }
        let pause = explain(first, recording, cancel)?;
        let recorded_millis = stretch.iter().map(|lap| lap.millis).sum();
        Some(Self { game, pause, goals, known_mines, spot, needed, recorded_millis, usual_millis })
    }

    pub(crate) fn lost_millis(&self) -> u64 {
        self.recorded_millis.saturating_sub(self.usual_millis)
    }
}

/// Searching the board and guessing cannot be practised in a frame.
fn is_local_logic(lap: &Lap) -> bool {
    lap.part != Part::Guesses && Part::of_distance(lap.distance()) != Part::Jumps
}

/// The first of the laps, for as long as they stay in one place. The last opens something.
fn stretch<'a>(laps: &'a [Lap], recording: &Recording) -> &'a [Lap] {
    let stays = |lap: &&Lap| is_local_logic(lap) && lap.cell.distance(laps[0].cell) <= REACH;
    let count = laps.iter().take(MAX_CLICKS).take_while(stays).count();
    let opens = |lap: &Lap| !matches!(recording.moves()[lap.index].played, Move::Mark(..));
    &laps[..laps[..count].iter().rposition(opens).map_or(0, |last| last + 1)]
}

fn fits_frame(cells: &[Cell]) -> bool {
    let span = |side: fn(Cell) -> u8| {
        let places = || cells.iter().copied().map(side);
        places().max().unwrap_or(0) - places().min().unwrap_or(0)
    };
    span(Cell::x) < drill::BOARD.width() && span(Cell::y) < drill::BOARD.height()
}
