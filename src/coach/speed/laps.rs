//! The time of each click, and what it was spent on.

use crate::cancel::Cancel;
use crate::coach::waste::{Use, uses};
use crate::mines::{Cell, Game, Mark, Move, Recording};
use crate::solver::{self, Budget, Deducer, Odds};

/// In tiles, the longest way that is no jump.
const LONGEST_MOVE: u8 = 4;
/// Hundreds of times what a Hard game takes. Once it is spent, nothing is called a guess.
const GAME_WORK: usize = 20_000_000;

/// A click belongs to the first that fits.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Part {
    /// It changed nothing.
    Idle,
    /// It set or removed a mark that no chord used.
    UnusedFlags,
    /// Nothing proved it right.
    Guesses,
    /// It needed more than counting.
    Patterns,
    /// It lay more than four tiles from the click before.
    Jumps,
    /// Two to four.
    Moves,
    Near,
}

impl Part {
    /// A timing is stored in this order.
    pub(crate) const ALL: [Self; 7] = [
        Self::Idle,
        Self::UnusedFlags,
        Self::Guesses,
        Self::Patterns,
        Self::Jumps,
        Self::Moves,
        Self::Near,
    ];

    /// Its name for scripts.
    pub(crate) fn code(self) -> &'static str {
        match self {
            Self::Idle => "idle",
            Self::UnusedFlags => "unused_flags",
            Self::Guesses => "guesses",
            Self::Patterns => "patterns",
            Self::Jumps => "jumps",
            Self::Moves => "moves",
            Self::Near => "near",
        }
    }

    pub(super) fn of_distance(tiles: u8) -> Self {
        match tiles {
            ..2 => Self::Near,
            2..=LONGEST_MOVE => Self::Moves,
            _ => Self::Jumps,
        }
    }
}

/// One click, with the time since the click before.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Lap {
    /// Of its move.
    pub(crate) index: usize,
    pub(crate) cell: Cell,
    /// Of the click before.
    pub(crate) from: Cell,
    pub(crate) millis: u64,
    pub(crate) part: Part,
}

impl Lap {
    pub(crate) fn distance(self) -> u8 {
        self.from.distance(self.cell)
    }
}

/// One for each click after the one that began the game. `None` when cancelled.
pub(crate) fn laps(recording: &Recording, cancel: &Cancel) -> Option<Vec<Lap>> {
    let mut follower = Follower::new(recording.game_after(0), cancel);
    let mut laps = Vec::new();
    let mut last_cell = None;
    let mut last_millis = 0;
    for (index, (timed, used)) in recording.moves().iter().zip(uses(recording)).enumerate() {
        if cancel.is_cancelled() {
            return None;
        }
        let cell = timed.played.cell();
        let from = last_cell.filter(|_| follower.game.has_begun());
        let logic = follower.play(timed.played);
        if used == Use::NoClick {
            continue;
        }
        last_cell = Some(cell);
        let Some(from) = from else { continue };

        let part = match used {
            Use::Idle => Part::Idle,
            Use::UnusedFlag => Part::UnusedFlags,
            _ => logic.unwrap_or(Part::of_distance(from.distance(cell))),
        };
        // Some programs stop their clock a moment before the last click.
        let millis = timed.millis.min(recording.millis);
        laps.push(Lap { index, cell, from, millis: millis - last_millis, part });
        last_millis = millis;
    }
    Some(laps)
}

/// Knows what counting shows as the game goes on.
struct Follower<'a> {
    game: Game,
    deducer: Deducer,
    budget: Budget<'a>,
    cancel: &'a Cancel,
}

impl<'a> Follower<'a> {
    fn new(game: Game, cancel: &'a Cancel) -> Self {
        let deducer = Deducer::new(game.view());
        Self { game, deducer, budget: Budget::new(GAME_WORK, cancel), cancel }
    }

    /// Makes the move, and says whether it was a guess or a pattern.
    fn play(&mut self, played: Move) -> Option<Part> {
        let targets = self.game.targets(played);
        let logic = match played {
            _ if !self.game.has_begun() => None,
            Move::Mark(cell, Mark::Flag) if self.game.can_open(cell) => self.logic_of_flag(cell),
            _ => self.logic_of_opening(&targets),
        };
        self.game.apply(played);
        self.deducer.follow(self.game.view(), targets);
        logic
    }

    /// The flag bears the time of its pattern, so the chord that follows is only counting.
    fn logic_of_flag(&mut self, cell: Cell) -> Option<Part> {
        if self.deducer.is_plainly_mine(cell) {
            return None;
        }
        match self.count() {
            Some(odds) if odds.is_mine(cell) => self.deducer.learn_mine(cell),
            Some(_) => return Some(Part::Guesses),
            None => {}
        }
        Some(Part::Patterns)
    }

    fn logic_of_opening(&mut self, targets: &[Cell]) -> Option<Part> {
        if targets.iter().all(|&cell| self.deducer.is_plainly_safe(cell)) {
            return None;
        }
        let is_guess = self.count().is_some_and(|odds| targets.iter().any(|&it| !odds.is_safe(it)));
        Some(if is_guess { Part::Guesses } else { Part::Patterns })
    }

    fn count(&mut self) -> Option<Odds> {
        if self.budget.is_spent() {
            return None;
        }
        let (odds, work) = solver::odds_and_work(self.game.view(), self.cancel).ok()?;
        _ = self.budget.spend(work + self.game.board().area());
        Some(odds)
    }
}

/// The median time of a part's clicks in one game.
pub(crate) fn usual_millis(laps: &[Lap], part: Part) -> u64 {
    let mut times: Vec<u64> =
        laps.iter().filter(|lap| lap.part == part).map(|lap| lap.millis).collect();
    times.sort_unstable();
    times.get(times.len().saturating_sub(1) / 2).copied().unwrap_or(0)
}
