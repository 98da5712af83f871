//! Grades the moves of a replay, each from what the player could see at the time.

use std::ops::Range;

use crate::cancel::Cancel;
use crate::mines::{Cell, Game, Grid, Move, Outcome, Position, Recording};
use crate::solver::{self, Halt, Hint, Kept, Odds, Pattern, Proof};

/// A position that exhausts the solver's budget takes a second or so. A replay could hold hundreds.
const MAX_TANGLED_POSITIONS: usize = 3;
/// A guess that keeps less of the winning chance of the engine's guess is a mistake.
const LEAST_KEPT: f64 = 0.9;
/// How long a fast player clicks at random, in search of a good start.
const OPENING_MILLIS: u64 = 2000;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Grade {
    Safe,
    /// No cell was certainly safe. A first click is not compared with the engine's.
    ForcedGuess {
        risk: f64,
        best_risk: f64,
        kept: Option<Kept>,
    },
    /// Another cell was certainly safe.
    NeedlessGuess {
        risk: f64,
    },
    /// A guess at the very start, which fast players take on purpose: starting again costs less
    /// than thinking. `best_risk` is 0 if another cell was certainly safe.
    OpeningGamble {
        risk: f64,
        best_risk: f64,
    },
    /// The cell was certainly a mine.
    Blunder,
    /// The position was too tangled to count.
    Unknown,
}

pub(crate) fn is_poor(kept: Kept) -> bool {
    // Shares are ratios of small counts, and nine in ten must not fall short by rounding.
    kept.share < LEAST_KEPT - solver::SAME_RISK
}

impl Grade {
    pub(crate) fn is_mistake(self) -> bool {
        match self {
            Self::ForcedGuess { kept, .. } => kept.is_some_and(is_poor),
            Self::NeedlessGuess { .. } | Self::Blunder => true,
            Self::Safe | Self::OpeningGamble { .. } | Self::Unknown => false,
        }
    }

    pub(crate) fn risk(self) -> Option<f64> {
        match self {
            Self::Safe => Some(0.0),
            Self::ForcedGuess { risk, .. }
            | Self::NeedlessGuess { risk }
            | Self::OpeningGamble { risk, .. } => Some(risk),
            Self::Blunder => Some(1.0),
            Self::Unknown => None,
        }
    }
}

/// Why a game was lost.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Loss {
    BadLuck,
    OpeningGamble,
    PoorGuess,
    NeedlessGuess,
    WrongChord,
    Blunder(Pattern),
}

impl Loss {
    /// `None` for a game that was not lost, or whose last position is too tangled.
    pub(crate) fn of(recording: &Recording, cancel: &Cancel) -> Option<Self> {
        let mut game = recording.game_after(0);
        let fatal = recording
            .moves()
            .iter()
            .position(|timed| game.apply(timed.played) && game.outcome() == Some(Outcome::Lost))?;
        review(recording, fatal, cancel).ok()?.first()?.loss()
    }
}

/// The verdict on one move that opened something.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Judgement {
    /// How many moves came before it.
    pub(crate) index: usize,
    /// The cell that was opened; of a chord's, the riskiest.
    pub(crate) cell: Cell,
    pub(crate) grade: Grade,
    pub(crate) is_fatal: bool,
    /// The flags that let a chord open a mine.
    pub(crate) wrong_flags: Vec<Cell>,
    /// The safe move that was missed, or the engine's guess if that is another.
    pub(crate) better: Option<Hint>,
    /// After a blunder: why the cell was a mine.
    pub(crate) mine_proof: Option<Proof>,
}

impl Judgement {
    /// What would have avoided the mistake.
    pub(crate) fn proof(&self) -> Option<&Proof> {
        self.mine_proof.as_ref().or(self.better.as_ref().and_then(Hint::proof))
    }

    /// `None` if the move was survived, or not graded.
    pub(super) fn loss(&self) -> Option<Loss> {
        if !self.is_fatal {
            return None;
        }
        Some(match self.grade {
            Grade::OpeningGamble { .. } => Loss::OpeningGamble,
            _ if !self.wrong_flags.is_empty() => Loss::WrongChord,
            Grade::ForcedGuess { .. } if self.grade.is_mistake() => Loss::PoorGuess,
            Grade::ForcedGuess { .. } => Loss::BadLuck,
            Grade::NeedlessGuess { .. } => Loss::NeedlessGuess,
            Grade::Blunder => Loss::Blunder(self.proof()?.pattern()),
            Grade::Safe | Grade::Unknown => return None,
        })
    }
}

/// The chance of surviving every guess that was taken, the fatal one too.
pub(crate) fn survival(judgements: &[Judgement]) -> f64 {
    let guesses = judgements.iter().filter(|it| it.grade != Grade::Blunder);
    guesses.filter_map(|it| it.grade.risk()).map(|risk| 1.0 - risk).product()
}

/// Judges the moves from the one with index `first` on.
pub(crate) fn review(
    recording: &Recording,
    first: usize,
    cancel: &Cancel,
) -> Result<Vec<Judgement>, Halt> {
    let mut game = recording.game_after(first);
    let mut judge = Judge { known_safe: Grid::filled(game.board(), false), tangled: 0, cancel };
    let mut judgements = Vec::new();
    let opening = opening_millis(recording);
    for (index, timed) in recording.moves().iter().enumerate().skip(first) {
        let is_opening = opening.contains(&timed.millis);
        judgements.extend(judge.judge(&game, index, timed.played, is_opening)?);
        game.apply(timed.played);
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
    /// What was provably safe stays so, which spares most moves a count.
    known_safe: Grid<bool>,
    tangled: usize,
    cancel: &'a Cancel,
}

impl Judge<'_> {
    fn judge(
        &mut self,
        game: &Game,
        index: usize,
        played: Move,
        is_opening: bool,
    ) -> Result<Option<Judgement>, Halt> {
        let (view, field, targets) = (game.view(), game.field(), game.targets(played));
        let Some(&first_target) = targets.first() else { return Ok(None) };
        let is_fatal = targets.iter().any(|&cell| field.is_mine(cell));
        let is_fatal_chord = is_fatal && matches!(played, Move::Chord(_));
        let misled = |&cell: &Cell| is_fatal_chord && game.is_flagged(cell) && !field.is_mine(cell);
        let mut judgement = Judgement {
            index,
            cell: first_target,
            grade: Grade::Safe,
            is_fatal,
            wrong_flags: game.board().neighbours(played.cell()).filter(misled).collect(),
            better: None,
            mine_proof: None,
        };
        let is_known_safe = |known_safe: &Grid<bool>| targets.iter().all(|&cell| known_safe[cell]);
        if !is_known_safe(&self.known_safe) {
            solver::counted(view).0.into_iter().for_each(|cell| self.known_safe[cell] = true);
        }
        let is_sheltered_start = view.is_untouched() && !is_fatal;
        if is_sheltered_start || is_known_safe(&self.known_safe) {
            return Ok(Some(judgement));
        }
        if self.tangled >= MAX_TANGLED_POSITIONS && !is_fatal {
            return Ok(Some(Judgement { grade: Grade::Unknown, ..judgement }));
        }
        let odds = solver::odds(view, self.cancel)?;
        self.tangled += usize::from(!odds.is_exact());
        for cell in game.board().cells() {
            self.known_safe[cell] |= odds.is_safe(cell);
        }
        let risks = targets.iter().filter_map(|&cell| Some((cell, odds.probability(cell)?)));
        if let Some((cell, risk)) =
            risks.filter(|&(_, risk)| risk > 0.0).max_by(|left, right| left.1.total_cmp(&right.1))
        {
            judgement.cell = cell;
            self.grade(&mut judgement, &Position::of(game), &odds, risk, is_opening);
        }
        Ok(Some(judgement))
    }

    fn grade(
        &self,
        judgement: &mut Judgement,
        position: &Position,
        odds: &Odds,
        risk: f64,
        is_opening: bool,
    ) {
        let (cell, view) = (judgement.cell, position.view());
        judgement.better = solver::safe_move(position, odds, Some(cell), self.cancel);
        judgement.grade = if odds.is_mine(cell) {
            judgement.mine_proof =
                solver::easiest_proofs(position, odds, &[cell], self.cancel).next();
            Grade::Blunder
        } else if !odds.is_exact() {
            Grade::Unknown
        } else if is_opening && !view.is_untouched() {
            judgement.better = None;
            judgement.wrong_flags.clear();
            let best_risk =
                view.board().cells().filter_map(|cell| odds.probability(cell)).fold(risk, f64::min);
            Grade::OpeningGamble { risk, best_risk }
        } else if judgement.better.is_some() {
            Grade::NeedlessGuess { risk }
        } else {
            let (engines, kept) = (!view.is_untouched())
                .then(|| solver::compare_guess(view, cell, self.cancel))
                .flatten()
                .unzip();
            judgement.better = engines.filter(|hint| hint.cell != cell);
            let best_risk =
                view.board().cells().filter_map(|cell| odds.probability(cell)).fold(risk, f64::min);
            Grade::ForcedGuess { risk, best_risk, kept }
        };
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::mines::{Field, Mark};

    /// After the first click, the middle of the third column is a mine and the rest of it is safe.
    const FIELD: [&str; 3] = ["...*", "..*.", "...."];

    fn last_judgement(field: &[&str], moves: &[Move]) -> Judgement {
        let timed = moves.iter().map(|&played| (0, played));
        let replay = Recording::of_moves(Field::drawn(field), timed).unwrap();
        let whole = review(&replay, 0, &Cancel::default()).unwrap();
        assert_eq!(
            review(&replay, moves.len() - 1, &Cancel::default()).unwrap(),
            whole[whole.len() - 1..]
        );
        whole[whole.len() - 1].clone()
    }

    fn open(x: u8, y: u8) -> Move {
        Move::Open(Cell::new(x, y))
    }

    #[test]
    fn the_first_click_and_a_provable_cell_are_safe() {
        assert_eq!(last_judgement(&FIELD, &[open(0, 0)]).grade, Grade::Safe);
        assert_eq!(last_judgement(&FIELD, &[open(0, 0), open(2, 2)]).grade, Grade::Safe);
    }

    #[test]
    fn a_lucky_guess_is_still_needless_and_gets_a_better_move() {
        let judgement = last_judgement(&FIELD, &[open(0, 0), open(3, 2)]);
        assert!(
            matches!(judgement.grade, Grade::NeedlessGuess { risk } if (risk - 1.0 / 3.0).abs() < 1e-12)
        );
        assert_eq!((judgement.is_fatal, judgement.better.unwrap().cell), (false, Cell::new(2, 2)));
    }

    #[test]
    fn a_wrong_chord_is_a_blunder_that_points_at_its_flag() {
        let flag = Cell::new(2, 0);
        let moves = [open(0, 0), Move::Mark(flag, Mark::Flag), Move::Chord(Cell::new(1, 0))];
        let judgement = last_judgement(&FIELD, &moves);
        assert_eq!((judgement.grade, judgement.wrong_flags), (Grade::Blunder, vec![flag]));
        assert_eq!(judgement.mine_proof.unwrap().cell, Cell::new(2, 1));
    }

    #[test]
    fn a_coin_toss_is_forced() {
        let judgement = last_judgement(&["..*", "..."], &[open(0, 0), open(2, 0)]);
        assert_eq!((judgement.grade.risk(), judgement.loss()), (Some(0.5), Some(Loss::BadLuck)));
    }

    #[test]
    fn a_reckless_guess_is_a_mistake_though_it_was_forced() {
        let mut rows = vec!["........"; 8];
        (rows[0], rows[1], rows[7]) = (".*......", "*.......", "*.*.*...");
        let judgement = last_judgement(&rows, &[open(0, 0), open(1, 0)]);
        assert!(matches!(
            judgement.grade,
            Grade::ForcedGuess { kept: Some(Kept { share: ..0.5, .. }), .. }
        ));
        assert_eq!((judgement.loss(), judgement.better.is_some()), (Some(Loss::PoorGuess), true));
    }
}
