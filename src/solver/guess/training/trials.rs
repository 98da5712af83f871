//! Plays rival guesses out on the same field.
//!
//! Wins and losses are too noisy to tell close guesses apart. So no game is ever lost here: a mine
//! under a guess is moved away, and the game is worth the product of the chances that it took. That
//! has the same mean. Rival lines mostly meet again, and from there on they share their luck.

use std::collections::HashMap;

use super::redeal::redeal;
use crate::cancel::Cancel;
use crate::dice::Dice;
use crate::mines::{Board, Cell, Field, Opening, View};
use crate::solver::budget::Budget;
use crate::solver::guess::lookahead::Lookahead;
use crate::solver::guess::network::Network;
use crate::solver::guess::{Stage, choose_by, usual_start};
use crate::solver::odds::Survey;
use crate::solver::{Deducer, Preference, Reason};

const RIVALS: usize = 3;
/// A rival is tried as if it were worth up to this much more, at random.
const DOUBT: f32 = 0.04;

/// Some guesses in one position, the engine's own first.
pub(super) struct Trial {
    pub(super) view: View,
    /// The chance of surviving until this position.
    pub(super) weight: f32,
    pub(super) results: Vec<Outcome>,
}

/// What came of a guess that was survived.
pub(super) struct Outcome {
    pub(super) cell: Cell,
    pub(super) number: u8,
    pub(super) worth: f32,
}

/// A game in which all safe cells are open.
#[derive(Clone)]
struct Line {
    field: Field,
    view: View,
    deducer: Deducer,
}

impl Line {
    fn open(mut self, cell: Cell) -> Self {
        let cancel = Cancel::default();
        let mut next = Some(cell);
        while let Some(cell) = next {
            let number = self.field.number(cell).expect("the cell is free");
            self.view.reveal(cell, number);
            self.deducer.reveal(cell, number);
            next = self.deducer.safe_cell(&mut Budget::new(usize::MAX, &cancel));
        }
        self
    }
}

pub(super) struct Trials<'a> {
    /// It makes the engine's guesses, and picks their rivals.
    network: &'a Network,
    last_stage: Stage,
    dice: Dice,
    /// The worth of each position met so far, by its checksum.
    known: HashMap<u32, f64>,
    held: Vec<Trial>,
}

impl<'a> Trials<'a> {
    pub(super) fn new(network: &'a Network, last_stage: Stage, seed: u64) -> Self {
        Self { network, last_stage, dice: Dice::new(seed), known: HashMap::new(), held: Vec::new() }
    }

    /// The trials of one game.
    pub(super) fn of_game(mut self, board: Board, opening: Opening) -> Vec<Trial> {
        self.play(board, opening, Some(1.0));
        self.held
    }

    /// What one game is worth. Over many, that is the share that the engine wins.
    pub(super) fn worth_of_game(mut self, board: Board, opening: Opening) -> f64 {
        self.play(board, opening, None)
    }

    fn play(&mut self, board: Board, opening: Opening, weight: Option<f64>) -> f64 {
        let start = usual_start(board, opening);
        let view = View::covered(board);
        let field = Field::deal(board, start, opening, &mut self.dice);
        self.worth(&Line { field, deducer: Deducer::new(&view), view }.open(start), weight)
    }

    /// `weight` is the chance of getting here, on the one line that holds trials.
    fn worth(&mut self, line: &Line, weight: Option<f64>) -> f64 {
        let key = checksum(line.view.board().cells().map(|it| line.view.number(it).unwrap_or(9)));
        if let Some(&worth) = self.known.get(&key) {
            return worth;
        }
        let cancel = Cancel::default();
        let survey = Survey::new(&line.view, &cancel).expect("the position is real");
        let worth = match choose_by(self.network, &survey, self.last_stage, &cancel) {
            None => 1.0,
            Some((_, Some(win_probability))) => win_probability,
            Some((hint, None)) => {
                let safety = 1.0 - hint.risk;
                let own = self.try_out(line, &survey, hint.cell, weight.map(|it| it * safety));
                let worth = safety * f64::from(own.worth);
                let is_forced = hint.reason == Reason::Guess(Preference::CoinToss);
                if let Some(weight) = weight
                    && !is_forced
                {
                    self.hold_trial(line, &survey, own, weight as f32);
                }
                worth
            }
        };
        self.known.insert(key, worth);
        worth
    }

    fn try_out(
        &mut self,
        line: &Line,
        survey: &Survey,
        cell: Cell,
        weight: Option<f64>,
    ) -> Outcome {
        let mut line = line.clone();
        if line.field.is_mine(cell) {
            // Lines that hit the same mine get the same new field.
            let seed = checksum(line.field.mines().chain([cell]).flat_map(|it| [it.x(), it.y()]));
            let dice = &mut Dice::new(seed.into());
            line.field = redeal(&line.field, &survey.known, survey.known.spot(cell), dice);
        }
        let number = line.field.number(cell).expect("the cell is free");
        Outcome { cell, number, worth: self.worth(&line.open(cell), weight) as f32 }
    }

    fn hold_trial(&mut self, line: &Line, survey: &Survey, own: Outcome, weight: f32) {
        let (known, Some(count)) = (&survey.known, &survey.count) else { return };
        let cancel = Cancel::default();
        let budget = &mut Budget::new(usize::MAX, &cancel);
        let mut rivals = Lookahead::new(known, count).ranking(self.network, budget);
        let Some(&(_, best)) = rivals.first() else { return };
        for (_, worth) in &mut rivals {
            *worth *= 1.0 + DOUBT * self.dice.below(1000) as f32 / 1000.0;
        }
        rivals.retain(|&(spot, worth)| worth >= best && known.cell(spot) != own.cell);
        rivals.sort_by(|one, other| other.1.total_cmp(&one.1));
        let mut results = vec![own];
        for &(spot, _) in rivals.iter().take(RIVALS) {
            results.push(self.try_out(line, survey, known.cell(spot), None));
        }
        if results.len() > 1 {
            self.held.push(Trial { view: line.view.clone(), weight, results });
        }
    }
}

fn checksum(bytes: impl Iterator<Item = u8>) -> u32 {
    crc32fast::hash(&bytes.collect::<Vec<_>>())
}
