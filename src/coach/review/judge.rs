//! Follows a replay move by move, and asks the solver about each move that was not plainly safe.

use std::ops::Range;

use super::{Grade, Judgement};
use crate::cancel::Cancel;
use crate::mines::{Cell, Game, Grid, Move, Position, Recording, TimedMove, View};
use crate::solver::{self, Budget, Deducer, Halt, Odds};

/// How long a fast player clicks at random, in search of a good start.
const OPENING_MILLIS: u64 = 2000;
/// The work allowed for one review. Only hundreds of guesses on a huge board, or a few tangled
/// positions, use it up. From then on, only plainly safe moves and the fatal one are graded.
const REVIEW_WORK: usize = 100_000_000;
/// For each cell of the board, the work of explaining a guess besides counting its position.
const GUESS_WORK_PER_CELL: usize = 20;
/// The same for comparing a forced guess with the engine's.
const COMPARISON_WORK_PER_CELL: usize = 300;

/// Judges the moves that open something, from the one with index `first` on.
pub(crate) fn review(
    recording: &Recording,
    first: usize,
    cancel: &Cancel,
) -> Result<Vec<Judgement>, Halt> {
    review_within(REVIEW_WORK, recording, first, cancel)
}

pub(super) fn review_within(
    work: usize,
    recording: &Recording,
    first: usize,
    cancel: &Cancel,
) -> Result<Vec<Judgement>, Halt> {
    let mut judge = Judge::new(recording, first, work, cancel);
    let mut judgements = Vec::new();
    for (index, &timed) in recording.moves().iter().enumerate().skip(first) {
        Halt::if_cancelled(cancel)?;
        let targets = judge.game.targets(timed.played);
        if !targets.is_empty() {
            judgements.push(judge.judge(index, timed, &targets)?);
        }
        judge.game.apply(timed.played);
        judge.deducer.follow(judge.game.view(), targets);
    }
    Ok(judgements)
}

/// The times at which a guess is an opening gamble. The clock starts with the first tile, so a game
/// that opens more at time 0 was set up from a position, or never timed, and has no such times.
fn opening_millis(recording: &Recording) -> Range<u64> {
    let mut game = recording.game_after(0);
    for timed in recording.moves().iter().take_while(|timed| timed.millis == 0) {
        if game.has_begun() && !game.targets(timed.played).is_empty() {
            return 0..0;
        }
        game.apply(timed.played);
    }
    1..OPENING_MILLIS
}

struct Judge<'a> {
    /// As it was before the move that is judged.
    game: Game,
    deducer: Deducer,
    /// What a count has shown to be safe stays so, which spares later moves a count.
    counted_safe: Grid<bool>,
    opening_millis: Range<u64>,
    budget: Budget<'a>,
    cancel: &'a Cancel,
}

impl<'a> Judge<'a> {
    fn new(recording: &Recording, first: usize, work: usize, cancel: &'a Cancel) -> Self {
        let game = recording.game_after(first);
        Self {
            deducer: Deducer::new(game.view()),
            counted_safe: Grid::filled(game.board(), false),
            opening_millis: opening_millis(recording),
            budget: Budget::new(work, cancel),
            game,
            cancel,
        }
    }

    /// `targets` are the cells that the move opens; there is at least one.
    fn judge(
        &mut self,
        index: usize,
        timed: TimedMove,
        targets: &[Cell],
    ) -> Result<Judgement, Halt> {
        let is_fatal = targets.iter().any(|&cell| self.game.field().is_mine(cell));
        let mut judgement = Judgement {
            index,
            cell: targets[0],
            grade: Grade::Safe,
            is_fatal,
            wrong_flags: if is_fatal { self.wrong_flags(timed.played) } else { Vec::new() },
            better: None,
            mine_proof: None,
        };
        let is_sheltered_start = self.game.view().is_untouched() && !is_fatal;
        if is_sheltered_start || targets.iter().all(|&cell| self.is_known_safe(cell)) {
            return Ok(judgement);
        }
        if self.budget.is_spent() && !is_fatal {
            return Ok(Judgement { grade: Grade::Unknown, ..judgement });
        }

        let odds = self.count()?;
        let risk_of = |cell| odds.probability(cell).expect("a target is covered");
        let risky: Vec<Cell> = targets.iter().copied().filter(|&it| !odds.is_safe(it)).collect();
        if let Some(&cell) = risky.iter().max_by(|&&a, &&b| risk_of(a).total_cmp(&risk_of(b))) {
            judgement.cell = cell;
            let guess = Guess { cell, risk: risk_of(cell), risky: &risky, millis: timed.millis };
            self.grade(&guess, &odds, &mut judgement);
        }
        Ok(judgement)
    }

    fn wrong_flags(&self, played: Move) -> Vec<Cell> {
        let Move::Chord(number) = played else { return Vec::new() };
        let is_wrong =
            |&cell: &Cell| self.game.is_flagged(cell) && !self.game.field().is_mine(cell);
        self.game.board().neighbours(number).filter(is_wrong).collect()
    }

    fn is_known_safe(&mut self, cell: Cell) -> bool {
        self.counted_safe[cell] || self.deducer.is_plainly_safe(cell)
    }

    fn count(&mut self) -> Result<Odds, Halt> {
        let (odds, work) = solver::odds_and_work(self.game.view(), self.cancel)?;
        self.charge(work + GUESS_WORK_PER_CELL * self.game.board().area());
        for cell in self.game.board().cells() {
            self.counted_safe[cell] |= odds.is_safe(cell);
        }
        Ok(odds)
    }

    /// The move at hand is graded even if this spends the budget.
    fn charge(&mut self, work: usize) {
        _ = self.budget.spend(work);
    }

    /// Fills in the grade, and what would have been better.
    fn grade(&mut self, guess: &Guess, odds: &Odds, judgement: &mut Judgement) {
        let Guess { cell, risk, .. } = *guess;
        let position = Position::of(&self.game);
        let view = position.view();
        let cancel = self.cancel;
        let safe_move = || solver::safe_move(&position, odds, Some(cell), cancel);
        let risks = view.board().cells().filter_map(|cell| odds.probability(cell));
        let best_risk = risks.fold(risk, f64::min);
        let had_safe_cell = best_risk == 0.0;

        judgement.grade = if odds.is_mine(cell) {
            judgement.better = safe_move();
            judgement.mine_proof = solver::easiest_proofs(&position, odds, &[cell], cancel).next();
            Grade::Blunder
        } else if !odds.is_exact() {
            judgement.better = safe_move();
            Grade::Unknown
        } else if view.is_untouched() {
            Grade::ForcedGuess { risk, best_risk, kept: None }
        } else if guess.is_unavoidable(view, cancel) {
            let best_risk = if had_safe_cell { risk } else { best_risk };
            Grade::UnavoidableGuess { risk, best_risk }
        } else if self.opening_millis.contains(&guess.millis) {
            Grade::OpeningGamble { risk, best_risk }
        } else if had_safe_cell {
            judgement.better = safe_move();
            Grade::NeedlessGuess { risk }
        } else {
            self.charge(COMPARISON_WORK_PER_CELL * view.board().area());
            let (hint, kept) = solver::compare_guess(view, cell, cancel).unzip();
            judgement.better = hint.filter(|hint| hint.cell != cell);
            Grade::ForcedGuess { risk, best_risk, kept }
        };
    }
}

/// A move that opened cells which were not certainly safe.
struct Guess<'a> {
    /// The riskiest of them.
    cell: Cell,
    risk: f64,
    /// All of them; only a chord has several.
    risky: &'a [Cell],
    millis: u64,
}

impl Guess<'_> {
    fn is_unavoidable(&self, view: &View, cancel: &Cancel) -> bool {
        let enclosures = solver::enclosures(view, &[self.cell], cancel);
        enclosures.iter().any(|enclosure| enclosure.is_best_guess(self.cell, self.risky))
    }
}
