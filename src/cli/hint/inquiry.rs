//! `hint --at`: what one tile is, and why.

use anyhow::{Result, ensure};
use serde_json::{Value, json};

use super::{pairs, steps_as_json, steps_as_lines};
use crate::cancel::Cancel;
use crate::language::Language;
use crate::mines::{Cell, Sketch, View};
use crate::solver::{self, Advice, Example, Explanation, Odds};

pub(super) struct Inquiry<'a> {
    view: &'a View,
    odds: &'a Odds,
    cell: Cell,
    /// `None` for an open tile, and where no layout can be drawn: the position is too tangled, or
    /// not wholly known.
    explanation: Option<Explanation>,
}

impl<'a> Inquiry<'a> {
    pub(super) fn new(
        sketch: &'a Sketch,
        advice: &'a Advice,
        (x, y): (usize, usize),
    ) -> Result<Self> {
        let last_x = usize::from(sketch.board().width()) - 1;
        let last_y = usize::from(sketch.board().height()) - 1;
        ensure!(
            x <= last_x && y <= last_y,
            "--at {x},{y} is off the board, whose tiles go from 0,0 to {last_x},{last_y}"
        );
        let cell = Cell::new(x as u8, y as u8);
        let explanation = solver::explain_on(sketch, cell, &Cancel::default());
        Ok(Self { view: sketch.position.view(), odds: advice.odds(), cell, explanation })
    }

    fn verdict(&self) -> &'static str {
        if !self.view.is_covered(self.cell) {
            "open"
        } else if self.odds.is_safe(self.cell) {
            "safe"
        } else if self.odds.is_mine(self.cell) {
            "mine"
        } else {
            "uncertain"
        }
    }

    pub(super) fn as_json(&self, language: Language) -> Value {
        let mut json = json!({
            "x": self.cell.x(),
            "y": self.cell.y(),
            "verdict": self.verdict(),
            "mine_probability": self.odds.probability(self.cell),
        });
        match &self.explanation {
            Some(Explanation::Certain(proof)) => {
                json["steps"] = steps_as_json(self.view, proof.steps(), language);
            }
            Some(Explanation::Possible(example)) => json["example"] = json!(pairs(&example.mines)),
            None => {}
        }
        json
    }

    pub(super) fn as_text(&self, language: Language) -> String {
        let place = language.place(self.cell);
        let Some(figure) = language.tile_figure(self.odds, self.cell) else {
            return language.tile_is_already_open(place);
        };
        let mut lines = vec![figure];
        match &self.explanation {
            Some(Explanation::Certain(proof)) => {
                lines.extend(steps_as_lines(self.view, proof.steps(), language));
            }
            Some(Explanation::Possible(example)) => {
                lines.push(language.layout_with_mine_there());
                lines.extend(self.drawing(example));
            }
            None => {}
        }
        if self.view.is_untouched() {
            lines.push(language.mines_are_laid_later());
        }
        lines.join("\n")
    }

    fn drawing(&self, example: &Example) -> Vec<String> {
        let board = self.view.board();
        let tile = |cell: Cell| match self.view.number(cell) {
            Some(0) => " . ".into(),
            Some(number) => format!(" {number} "),
            None if cell == self.cell => "[*]".into(),
            None if example.mines.contains(&cell) => " * ".into(),
            None => " # ".into(),
        };
        let row = |y: u8| {
            let tiles: String = (0..board.width()).map(|x| tile(Cell::new(x, y))).collect();
            format!("{:>3} {tiles}", usize::from(y) + 1)
        };
        (0..board.height()).map(row).collect()
    }
}
