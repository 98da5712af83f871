//! The positions in which a player missed a deduction, kept to be asked again.

use super::drill::BOARD;
use super::exercise::{Ask, Exercise};
use super::review::{Judgement, review};
use crate::cancel::Cancel;
use crate::dice::Dice;
use crate::mines::{Board, Cell, Mark, Position, Recording, Tile};
use crate::solver::{self, Odds, Pattern, Proof, Step};

/// The last ones of a game, since those end it.
pub(crate) const MOST_PER_GAME: usize = 2;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Mistake {
    /// Its flags are certain mines.
    pub(crate) position: Position,
    pub(crate) played: Cell,
    /// The flag that misled a chord, if its tile was provably safe. It is not in `position`.
    pub(crate) wrong_flag: Option<Cell>,
    /// Of the deduction that was missed.
    pub(crate) pattern: Pattern,
}

/// A mistake as it is put to the player.
#[derive(Debug)]
struct Question {
    position: Position,
    ask: Ask,
    spot: Vec<Cell>,
}

impl Mistake {
    /// The last few in the review of `recording`, the latest first.
    pub(super) fn among(
        judgements: &[Judgement],
        recording: &Recording,
        cancel: &Cancel,
    ) -> Vec<Self> {
        let latest_first = judgements.iter().rev();
        latest_first.filter_map(|it| Self::of(it, recording, cancel)).take(MOST_PER_GAME).collect()
    }

    pub(crate) fn in_last_move(recording: &Recording, cancel: &Cancel) -> Option<Self> {
        let last = recording.moves().len().checked_sub(1)?;
        Self::of(&review(recording, last, cancel).ok()?.pop()?, recording, cancel)
    }

    /// `None` unless the move was a mistake that a deduction would have avoided.
    fn of(judgement: &Judgement, recording: &Recording, cancel: &Cancel) -> Option<Self> {
        if !judgement.grade.is_mistake() {
            return None;
        }
        let pattern = judgement.proof()?.pattern();
        let played = judgement.cell;
        let game = recording.game_after(judgement.index);
        let odds = solver::odds(game.view(), cancel).ok()?;
        let wrong_flag = judgement.wrong_flags.iter().copied().find(|&flag| odds.is_safe(flag));
        let (_, counted_mines) = solver::counted(game.view());
        // The mine that was opened is for the player to find again.
        let is_known = |cell| {
            cell != played
                && (counted_mines.contains(&cell) || game.is_flagged(cell) && odds.is_mine(cell))
        };
        let position = Position::new(game.view().clone(), is_known);
        let mistake = Self { position, played, wrong_flag, pattern };
        // With the counted mines flagged, the easiest way may be another than in the game.
        let (_, proof) = mistake.deduction(&odds, cancel)?;
        Some(Self { pattern: proof.pattern(), ..mistake })
    }

    /// Asks for the deduction that was missed, and accepts answers only where it lies. The board is
    /// turned or mirrored, so that the pattern is recalled and not the place. `None` when
    /// cancelled, or if the position is too tangled to count.
    pub(crate) fn exercise(&self, dice: &mut Dice, cancel: &Cancel) -> Option<Exercise> {
        let turned = self.turned(Turn::random(self.position.board(), dice));
        let Question { position, ask, spot } = turned.question(cancel)?;
        let field = solver::sample(position.view(), dice, cancel)?;
        Exercise::new(&position, field, ask, Some(spot), cancel)
    }

    fn turned(&self, turn: Turn) -> Self {
        let board = self.position.board();
        Self {
            position: Position::of_tiles(board, |cell| self.position.tile(turn.undo(cell))),
            played: turn.apply(self.played),
            wrong_flag: self.wrong_flag.map(|flag| turn.apply(flag)),
            pattern: self.pattern,
        }
    }

    /// What to ask for, and the proof of its answer.
    fn deduction(&self, odds: &Odds, cancel: &Cancel) -> Option<(Ask, Proof)> {
        let prove = |cell| solver::easiest_proofs(&self.position, odds, &[cell], cancel).next();
        if let Some(flag) = self.wrong_flag {
            Some((Ask::WrongFlag, prove(flag)?))
        } else if odds.is_mine(self.played) {
            Some((Ask::Mine, prove(self.played)?))
        } else {
            let hint = solver::safe_move(&self.position, odds, Some(self.played), cancel)?;
            Some((Ask::SafeTile, hint.proof()?.clone()))
        }
    }

    /// The spot holds the last steps of the proof, as many as fit the puzzles' board and at least
    /// one. The mines that the steps before those find are given as flags.
    fn question(&self, cancel: &Cancel) -> Option<Question> {
        let odds = solver::odds(self.position.view(), cancel).ok()?;
        let (ask, proof) = self.deduction(&odds, cancel)?;
        let board = self.position.board();
        let steps = proof.steps();
        let last = steps.len() - 1;
        let first = (0..last).find(|&first| fits(&spot_of(&steps[first..], board))).unwrap_or(last);
        let (given, asked) = steps.split_at(first);
        let tile = |cell| {
            let is_given = given.iter().any(|step| step.mines.contains(&cell));
            if is_given || self.wrong_flag == Some(cell) {
                Tile::Covered(Mark::Flag)
            } else {
                self.position.tile(cell)
            }
        };
        Some(Question {
            position: Position::of_tiles(board, tile),
            ask,
            spot: spot_of(asked, board),
        })
    }
}

/// The numbers of the steps with their neighbours, and the tiles that the steps are about.
fn spot_of(steps: &[Step], board: Board) -> Vec<Cell> {
    let mut spot = Vec::new();
    for step in steps {
        spot.extend(step.numbers.iter().flat_map(|&number| board.neighbours(number)));
        for cells in [&step.numbers, &step.undecided, &step.safe, &step.mines] {
            spot.extend(cells);
        }
    }
    spot.sort_unstable();
    spot.dedup();
    spot
}

/// Whether the cells can all be seen at once on a board of the puzzles' size.
fn fits(spot: &[Cell]) -> bool {
    let extent = |coordinate: fn(Cell) -> u8| {
        let values = || spot.iter().copied().map(coordinate);
        values().max().unwrap_or(0) - values().min().unwrap_or(0) + 1
    };
    extent(Cell::x) <= BOARD.width() && extent(Cell::y) <= BOARD.height()
}

/// One of the ways to lay a board on itself: mirror it, and then exchange rows and columns.
#[derive(Clone, Copy)]
struct Turn {
    board: Board,
    mirrors_x: bool,
    mirrors_y: bool,
    transposes: bool,
}

impl Turn {
    /// Any but the one that changes nothing. Only a square board can be transposed.
    fn random(board: Board, dice: &mut Dice) -> Self {
        let bits = 1 + dice.below(if board.width() == board.height() { 7 } else { 3 });
        Self {
            board,
            mirrors_x: bits & 1 != 0,
            mirrors_y: bits & 2 != 0,
            transposes: bits & 4 != 0,
        }
    }

    fn apply(self, cell: Cell) -> Cell {
        self.transposed(self.mirrored(cell))
    }

    fn undo(self, cell: Cell) -> Cell {
        self.mirrored(self.transposed(cell))
    }

    fn mirrored(self, cell: Cell) -> Cell {
        let x = if self.mirrors_x { self.board.width() - 1 - cell.x() } else { cell.x() };
        let y = if self.mirrors_y { self.board.height() - 1 - cell.y() } else { cell.y() };
        Cell::new(x, y)
    }

    fn transposed(self, cell: Cell) -> Cell {
        if self.transposes { Cell::new(cell.y(), cell.x()) } else { cell }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::coach::grading::Grading;
    use crate::mines::{Field, Game, Move, Opening};

    /// Plays on Hard, without a guess, until counting is stuck for the second time.
    fn careful_start(dice: &mut Dice) -> Option<(Game, Vec<Move>, Odds)> {
        let start = Cell::new(15, 8);
        let mut game = Game::new(Field::deal(Board::HARD, start, Opening::Zero, dice));
        let mut moves = Vec::new();
        let mut to_open = vec![start];
        let mut was_stuck = false;
        loop {
            for &cell in &to_open {
                if game.can_open(cell) {
                    moves.push(Move::Open(cell));
                    game.open(cell);
                }
            }
            (to_open, _) = solver::counted(game.view());
            if to_open.is_empty() {
                let odds = solver::odds(game.view(), &Cancel::default()).unwrap();
                to_open.push(Board::HARD.cells().find(|&cell| odds.is_safe(cell))?);
                if was_stuck {
                    return Some((game, moves, odds));
                }
                was_stuck = true;
            }
        }
    }

    /// Checks the cards of a few games that `ending` spoils. Their questions must have one of
    /// the answers that `ending` names, and none far from it.
    fn check_cards(ask: Ask, ending: impl Fn(&Game, &Odds) -> Option<(Vec<Move>, Vec<Cell>)>) {
        let dice = &mut Dice::new(1);
        let cancel = &Cancel::default();
        let mut checked = 0;
        while checked < 6 {
            let Some((game, mut moves, odds)) = careful_start(dice) else { continue };
            let Some((last_moves, answers)) = ending(&game, &odds) else { continue };
            moves.extend(last_moves);
            let timed = (0..).step_by(3000).zip(moves);
            let recording = Recording::of_moves(game.field().clone(), timed).unwrap();
            let mistake = Grading::of(&recording, cancel).unwrap().mistakes.remove(0);
            let question = mistake.question(cancel).unwrap();
            assert!(answers.iter().any(|answer| question.spot.contains(answer)), "{question:?}");
            assert!(fits(&question.spot) || mistake.pattern >= Pattern::Chain, "{question:?}");

            let exercise = mistake.exercise(dice, cancel).unwrap();
            let position = exercise.position();
            assert_eq!(exercise.ask(), ask);
            assert!(!exercise.answers().is_empty());
            assert_ne!(position.view(), game.view());
            assert_eq!(position.view().covered_count(), game.view().covered_count());
            let wrong_flags = position.flags().filter(|&flag| !exercise.odds().is_mine(flag));
            assert_eq!(wrong_flags.count(), usize::from(ask == Ask::WrongFlag));
            checked += 1;
        }
    }

    #[test]
    fn an_opened_mine_is_to_be_found_again() {
        check_cards(Ask::Mine, |game, odds| {
            let (_, counted) = solver::counted(game.view());
            let mine =
                game.board().cells().find(|it| odds.is_mine(*it) && !counted.contains(it))?;
            Some((vec![Move::Open(mine)], vec![mine]))
        });
    }

    #[test]
    fn a_needless_guess_asks_for_the_safe_tile() {
        check_cards(Ask::SafeTile, |game, odds| {
            let is_guess = |&it: &Cell| odds.probability(it).is_some_and(|p| 0.0 < p && p < 0.3);
            let guess = game.board().cells().find(is_guess)?;
            let safe = game.board().cells().filter(|&cell| odds.is_safe(cell));
            Some((vec![Move::Open(guess)], safe.collect()))
        });
    }

    #[test]
    fn a_wrong_chord_shows_its_flag() {
        check_cards(Ask::WrongFlag, |game, odds| {
            let board = game.board();
            let flag = board.cells().find(|&cell| odds.is_safe(cell))?;
            let one = board.neighbours(flag).find(|&near| game.view().number(near) == Some(1))?;
            Some((vec![Move::Mark(flag, Mark::Flag), Move::Chord(one)], vec![flag]))
        });
    }
}
