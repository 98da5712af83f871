//! The figures and the words of the probability map.

use crate::app::mines::scene::quiet_risk;
use crate::cancel::Cancel;
use crate::language::Language;
use crate::mines::{Opening, Position, Sketch};
use crate::solver::{self, Halt, Odds};

pub(super) fn odds_of(sketch: &Sketch, cancel: &Cancel) -> Result<Odds, Halt> {
    if sketch.is_whole() {
        return solver::odds(sketch.position.view(), cancel);
    }
    let advice = solver::advise_on(sketch, Opening::Safe, None, cancel)?;
    Ok(advice.odds().clone())
}

pub(super) fn map_legend(odds: &Odds, position: &Position, language: Language) -> String {
    if !odds.is_exact() {
        return language.map_is_estimated();
    }
    match quiet_risk(odds, |cell| position.tile(cell), position.board()) {
        Some(risk) => language.map_legend_with_rest(language.percent(risk, 1)),
        None => language.map_legend(),
    }
}
