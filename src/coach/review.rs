//! Grades the moves of a replay, each from what the player could see at the time.

use crate::cancel::Cancel;
use crate::mines::{Cell, Game, Grid, Move, Opening, Recording, View};
use crate::solver::{self, Halt, Hint, Odds, Proof, SAME_RISK};

/// A position that exhausts the solver's budget takes a second or so. A replay could hold hundreds.
const MAX_TANGLED_POSITIONS: usize = 3;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Grade {
    Safe,
    /// No cell was certainly safe.
    ForcedGuess {
        risk: f64,
        best_risk: f64,
    },
    /// Another cell was certainly safe.
    NeedlessGuess {
        risk: f64,
    },
    /// The cell was certainly a mine.
    Blunder,
    /// The position was too tangled to count.
    Unknown,
}

impl Grade {
    pub(crate) fn is_mistake(self) -> bool {
        matches!(self, Self::NeedlessGuess { .. } | Self::Blunder)
    }

    fn passed_up_a_safer_cell(self) -> bool {
        match self {
            Self::ForcedGuess { risk, best_risk } => risk > best_risk + SAME_RISK,
            _ => self.is_mistake(),
        }
    }
}

/// The verdict on one move that opened something.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Judgement {
    /// Which of the replay's steps it was.
    pub(crate) step: usize,
    /// The cell that was opened; of a chord's, the riskiest.
    pub(crate) cell: Cell,
    pub(crate) grade: Grade,
    pub(crate) is_fatal: bool,
    /// The flags that let a chord open a mine.
    pub(crate) wrong_flags: Vec<Cell>,
    /// After a mistake, or a guess that was not the safest: the engine's move, if it is another.
    pub(crate) better: Option<Hint>,
    /// After a blunder: why the cell was a mine.
    pub(crate) mine_proof: Option<Proof>,
}

/// Judges the steps from `first_step` on.
pub(crate) fn review(
    replay: &Recording,
    first_step: usize,
    cancel: &Cancel,
) -> Result<Vec<Judgement>, Halt> {
    let mut game = replay.game_after(first_step);
    let mut judge = Judge { known_safe: Grid::filled(game.board(), false), tangled: 0, cancel };
    let mut judgements = Vec::new();
    for (index, step) in replay.moves().iter().enumerate().skip(first_step) {
        judgements.extend(judge.judge(&game, index, step.played)?);
        game.apply(step.played);
    }
    Ok(judgements)
}

struct Judge<'a> {
    /// What was provably safe stays so, which spares most moves a count.
    known_safe: Grid<bool>,
    tangled: usize,
    cancel: &'a Cancel,
}

impl Judge<'_> {
    fn judge(&mut self, game: &Game, step: usize, played: Move) -> Result<Option<Judgement>, Halt> {
        let (view, field, targets) = (game.view(), game.field(), game.targets(played));
        let Some(&first_target) = targets.first() else { return Ok(None) };
        let is_fatal = targets.iter().any(|&cell| field.is_mine(cell));
        let is_fatal_chord = is_fatal && matches!(played, Move::Chord(_));
        let misled = |&cell: &Cell| is_fatal_chord && game.is_flagged(cell) && !field.is_mine(cell);
        let mut judgement = Judgement {
            step,
            cell: first_target,
            grade: Grade::Safe,
            is_fatal,
            wrong_flags: game.board().neighbours(played.cell()).filter(misled).collect(),
            better: None,
            mine_proof: None,
        };
        let is_sheltered_start = view.is_untouched() && !is_fatal;
        if is_sheltered_start || targets.iter().all(|&cell| self.known_safe[cell]) {
            return Ok(Some(judgement));
        }
        if self.tangled >= MAX_TANGLED_POSITIONS {
            return Ok(Some(Judgement { grade: Grade::Unknown, ..judgement }));
        }
        let odds = solver::odds(view, self.cancel)?;
        self.tangled += usize::from(!odds.is_exact());
        for cell in game.board().cells() {
            self.known_safe[cell] |= odds.is_safe(cell);
        }
        (judgement.cell, judgement.grade) = grade(view, &odds, &targets);
        if judgement.grade.passed_up_a_safer_cell() && !view.is_untouched() {
            let advice =
                solver::advise_near(view, Opening::Safe, Some(judgement.cell), self.cancel)?;
            judgement.better = advice.hint().filter(|hint| hint.cell != judgement.cell).cloned();
        }
        if judgement.grade == Grade::Blunder {
            judgement.mine_proof = solver::prove(view, &odds, judgement.cell, self.cancel);
        }
        Ok(Some(judgement))
    }
}

/// The worst of the `targets`, and its grade.
fn grade(view: &View, odds: &Odds, targets: &[Cell]) -> (Cell, Grade) {
    if let Some(&mine) = targets.iter().find(|&&cell| odds.is_mine(cell)) {
        return (mine, Grade::Blunder);
    }
    let unsafe_targets = targets.iter().filter(|&&cell| !odds.is_safe(cell));
    let risks = unsafe_targets.filter_map(|&cell| Some((cell, odds.probability(cell)?)));
    let Some((cell, risk)) = risks.max_by(|left, right| left.1.total_cmp(&right.1)) else {
        return (targets[0], Grade::Safe);
    };
    let cells = view.board().cells();
    let grade = if !odds.is_exact() {
        Grade::Unknown
    } else if cells.clone().any(|cell| odds.is_safe(cell)) {
        Grade::NeedlessGuess { risk }
    } else {
        let best_risk = cells.filter_map(|cell| odds.probability(cell)).fold(risk, f64::min);
        Grade::ForcedGuess { risk, best_risk }
    };
    (cell, grade)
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
        assert_eq!(judgement.grade, Grade::ForcedGuess { risk: 0.5, best_risk: 0.5 });
        assert!(judgement.is_fatal);
    }
}
