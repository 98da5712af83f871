//! Coached play: a click that is not proven safe is stopped while a safe tile exists.

use super::Play;
use crate::app::context::Context;
use crate::app::request::Request;
use crate::cancel::Cancel;
use crate::language::Language;
use crate::mines::{Cell, Click, Mark, Move, Standing, View};
use crate::solver;

/// What the coach makes of a click.
#[derive(Clone, Copy, Debug, PartialEq)]
enum Ruling {
    /// It is proven safe, or the position is too tangled to tell.
    Passed,
    /// No tile was safe.
    ForcedGuess,
    /// No safe tile could ever have settled it.
    UnavoidableGuess,
    /// Stopped, because this tile may be a mine and another is safe.
    Unproven(Cell),
    /// Stopped, because this tile is a mine for certain.
    Mine(Cell),
    /// The flag stands, but this tile is safe for certain.
    FlaggedSafe(Cell),
}

#[derive(Default)]
pub(super) struct Supervisor {
    checking: Request,
    /// On the last click that would open or flag something, with the move that it asked for.
    last: Option<(Ruling, Move)>,
}

impl Supervisor {
    pub(super) fn is_checking(&self) -> bool {
        self.checking.is_waiting()
    }

    pub(super) fn forget(&mut self) {
        self.last = None;
    }

    /// The tile for which the last click was stopped, or warned of.
    pub(super) fn stopped_tile(&self) -> Option<Cell> {
        match self.last?.0 {
            Ruling::Unproven(cell) | Ruling::Mine(cell) | Ruling::FlaggedSafe(cell) => Some(cell),
            Ruling::Passed | Ruling::ForcedGuess | Ruling::UnavoidableGuess => None,
        }
    }

    pub(super) fn message(&self, language: Language) -> Option<String> {
        let (ruling, played) = self.last?;
        Some(match (ruling, played) {
            (Ruling::Passed, _) => return None,
            (Ruling::ForcedGuess, _) => language.coached_forced_guess(),
            (Ruling::UnavoidableGuess, _) => language.coached_unavoidable_guess(),
            (Ruling::Unproven(_), Move::Chord(_)) => language.coached_unproven_chord(),
            (Ruling::Unproven(_), _) => language.coached_unproven(),
            (Ruling::Mine(_), Move::Chord(_)) => language.coached_mine_by_chord(),
            (Ruling::Mine(_), _) => language.coached_mine(),
            (Ruling::FlaggedSafe(_), _) => language.coached_flagged_safe(),
        })
    }
}

impl Play {
    /// Makes the move, unless the coach stops it. What counting proves is played at once.
    pub(super) fn play_supervised(&mut self, played: Move, click: Click, context: &mut Context) {
        let targets = self.game().targets(played);
        let (counted_safe, counted_mines) = solver::counted(self.game().view());
        let is_plain = match played {
            Move::Mark(cell, Mark::Flag) => counted_mines.contains(&cell),
            _ => targets.iter().all(|cell| counted_safe.contains(cell)),
        };
        if is_plain || !self.game().has_begun() {
            return self.play(played, click, context);
        }
        self.round.demote(Standing::Practice);
        let view = self.game().view().clone();
        self.coach.supervisor.checking = context.compute(
            move |cancel| rule_on(&view, played, &targets, cancel),
            move |play: &mut Self, ruling, context| {
                play.follow_ruling(ruling, played, click, context)
            },
        );
    }

    fn follow_ruling(&mut self, ruling: Ruling, played: Move, click: Click, context: &mut Context) {
        match ruling {
            Ruling::Unproven(cell) | Ruling::Mine(cell) => {
                // A hint that was showing would hide the reason.
                self.coach.follow(&self.round, context);
                self.board_view.set_cursor(cell);
                self.board_view.forget_pointed();
                self.coach.slips.stops += 1;
                self.keep_slip(self.round.recording_with(played, click, context.now()), context);
            }
            Ruling::Passed
            | Ruling::ForcedGuess
            | Ruling::UnavoidableGuess
            | Ruling::FlaggedSafe(_) => {
                self.play(played, click, context);
            }
        }
        self.coach.supervisor.last = Some((ruling, played));
        self.work_off_backlog(context);
    }
}

/// On a move that opens all the `targets` at once. It sees only what the player sees.
fn rule_on(view: &View, played: Move, targets: &[Cell], cancel: &Cancel) -> Ruling {
    let Ok(odds) = solver::odds(view, cancel) else { return Ruling::Passed };
    if let Move::Mark(cell, Mark::Flag) = played
        && odds.is_safe(cell)
    {
        return Ruling::FlaggedSafe(cell);
    }
    if let Some(&mine) = targets.iter().find(|&&cell| odds.is_mine(cell)) {
        return Ruling::Mine(mine);
    }
    let unproven: Vec<Cell> = targets.iter().copied().filter(|&cell| !odds.is_safe(cell)).collect();
    let Some(&first) = unproven.first() else { return Ruling::Passed };
    if !odds.is_exact() {
        return Ruling::Passed;
    }
    if !view.board().cells().any(|cell| odds.is_safe(cell)) {
        return Ruling::ForcedGuess;
    }
    for enclosure in solver::enclosures(view, &unproven, cancel) {
        if unproven.iter().any(|&cell| enclosure.is_best_guess(cell, &unproven)) {
            return Ruling::UnavoidableGuess;
        }
    }
    Ruling::Unproven(first)
}
