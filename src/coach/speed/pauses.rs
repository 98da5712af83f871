//! The slow clicks of a game, each explained by the move that was then played.

use std::cmp::Reverse;

use super::laps::{Lap, Part};
use crate::cancel::Cancel;
use crate::mines::{Cell, Move, Position, Recording};
use crate::solver::{self, Proof};

const MAX_PAUSES: usize = 10;
const MAX_OF_A_PART: usize = 5;
/// A long pause takes at least this many times the player's usual one.
const LEAST_FACTOR: u64 = 3;
const LEAST_MILLIS: u64 = 800;
/// Within so many tiles.
const SAME_PLACE: u8 = 3;

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Pause {
    /// The click that ended it.
    pub(crate) lap: Lap,
    pub(crate) backing: Backing,
    /// If that click was a jump or a guess: a tile close to the one before that counting showed
    /// to be safe.
    pub(crate) passed_over: Option<Cell>,
    /// If it was a jump back: the index of the move after which the player left that place, although
    /// counting showed the tile already.
    pub(crate) left_at: Option<usize>,
}

/// What spoke for a move.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Backing {
    /// For a chord, that of its hardest tile.
    Proof(Proof),
    /// The chance that it was wrong.
    Risk(f64),
    /// It opened nothing, and set no flag that was used.
    Nothing,
}

impl Pause {
    pub(crate) fn proof(&self) -> Option<&Proof> {
        match &self.backing {
            Backing::Proof(proof) => Some(proof),
            Backing::Risk(_) | Backing::Nothing => None,
        }
    }
}

/// The longest few, in the order of the game. A click that changes nothing ends no pause.
pub(crate) fn long_pauses(recording: &Recording, laps: &[Lap], cancel: &Cancel) -> Vec<Pause> {
    let mut gaps = without_idle_clicks(laps);
    gaps.sort_by_key(|gap| Reverse(gap.millis));
    let usual = gaps.get(gaps.len() / 2).map_or(0, |gap| gap.millis);
    gaps.retain(|gap| gap.millis >= LEAST_MILLIS.max(LEAST_FACTOR * usual));
    explain_slowest(gaps, MAX_PAUSES, recording, cancel)
}

/// The slowest few clicks of one part, in the order of the game.
pub(crate) fn slowest_of(
    part: Part,
    recording: &Recording,
    laps: &[Lap],
    cancel: &Cancel,
) -> Vec<Pause> {
    let laps = laps.iter().copied().filter(|lap| lap.part == part).collect();
    explain_slowest(laps, MAX_OF_A_PART, recording, cancel)
}

/// Their time goes to the next click.
pub(super) fn without_idle_clicks(laps: &[Lap]) -> Vec<Lap> {
    let mut effective = Vec::new();
    let mut millis = 0;
    for &lap in laps {
        millis += lap.millis;
        if lap.part != Part::Idle {
            effective.push(Lap { millis, ..lap });
            millis = 0;
        }
    }
    effective
}

fn explain_slowest(
    mut laps: Vec<Lap>,
    most: usize,
    recording: &Recording,
    cancel: &Cancel,
) -> Vec<Pause> {
    laps.sort_by_key(|lap| Reverse((lap.millis, lap.index)));
    laps.truncate(most);
    laps.sort_by_key(|lap| lap.index);
    laps.into_iter().filter_map(|lap| explain(lap, recording, cancel)).collect()
}

/// `None` when cancelled.
pub(super) fn explain(lap: Lap, recording: &Recording, cancel: &Cancel) -> Option<Pause> {
    if matches!(lap.part, Part::Idle | Part::UnusedFlags) {
        return Some(Pause { lap, backing: Backing::Nothing, passed_over: None, left_at: None });
    }
    let game = recording.game_after(lap.index);
    let position = Position::of(&game);
    let odds = solver::odds(game.view(), cancel).ok()?;
    let played = recording.moves()[lap.index].played;
    let is_flag = matches!(played, Move::Mark(..));
    let cells = if is_flag { vec![lap.cell] } else { game.targets(played) };

    let mut risk: f64 = 0.0;
    let mut proofs = Vec::new();
    for &cell in &cells {
        let mine_chance = odds.probability(cell)?;
        risk = risk.max(if is_flag { 1.0 - mine_chance } else { mine_chance });
        proofs.extend(solver::easiest_proofs(&position, &odds, &[cell], cancel).next());
    }
    let backing = match proofs.into_iter().max_by_key(|proof| proof.key_step().hardness()) {
        Some(proof) if lap.part != Part::Guesses => Backing::Proof(proof),
        _ => Backing::Risk(risk),
    };

    let mut passed_over = None;
    if matches!(lap.part, Part::Jumps | Part::Guesses) {
        let (safe, _) = solver::counted(game.view());
        let nearest = safe.into_iter().min_by_key(|&cell| lap.from.distance(cell));
        passed_over = nearest.filter(|&it| Part::of_distance(lap.from.distance(it)) != Part::Jumps);
    }
    let left_at = if lap.part == Part::Jumps { left_at(lap, &cells, recording) } else { None };
    Some(Pause { lap, backing, passed_over, left_at })
}

fn left_at(lap: Lap, cells: &[Cell], recording: &Recording) -> Option<usize> {
    let earlier = &recording.moves()[..lap.index];
    let last_visit =
        earlier.iter().rposition(|timed| timed.played.cell().distance(lap.cell) <= SAME_PLACE)?;
    let (safe, _) = solver::counted(recording.game_after(last_visit + 1).view());
    cells.iter().any(|cell| safe.contains(cell)).then_some(last_visit)
}
