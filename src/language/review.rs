//! The verdict on a move, and the replay around it.

use super::{Language, Pointing};
use crate::coach::review::{Grade, Judgement};
use crate::mines::View;
use crate::solver::Reason;

impl Language {
    /// One line on the move that lost.
    pub(crate) fn verdict(self, judgement: &Judgement, pointing: Pointing) -> String {
        let percent = |risk| self.percent(risk, 0);
        let tile = |cell| match pointing {
            Pointing::Frames => self.in_the_frame(),
            Pointing::Places => self.in_place(&self.place(cell)),
        };
        if let Some(&flag) = judgement.wrong_flags.first() {
            return self.lost_to_wrong_flag(&tile(flag));
        }
        match judgement.grade {
            Grade::ForcedGuess { risk, best_risk } if percent(risk) == percent(best_risk) => {
                self.lost_by_bad_luck(&percent(risk))
            }
            Grade::ForcedGuess { risk, .. } if judgement.better.is_none() => {
                self.lost_as_hinted(&percent(risk))
            }
            Grade::ForcedGuess { risk, best_risk } => {
                self.lost_by_risky_guess(&percent(risk), &percent(best_risk))
            }
            Grade::NeedlessGuess { risk } => {
                let safe = judgement.better.as_ref().map_or(judgement.cell, |hint| hint.cell);
                self.lost_needlessly(&percent(risk), &tile(safe))
            }
            Grade::Blunder => self.lost_by_blunder(),
            Grade::Safe | Grade::Unknown => self.lost(),
        }
    }

    /// The grade of a move and, after a mistake, the proof. `view` is the board before the move.
    pub(crate) fn judgement(
        self,
        view: &View,
        judgement: &Judgement,
        pointing: Pointing,
    ) -> String {
        let percent = |risk| self.percent(risk, 1);
        let tile = |cell, by_mark| match pointing {
            Pointing::Frames => by_mark,
            Pointing::Places => self.tile_in(&self.place(cell)),
        };
        let better_proof = judgement.better.as_ref().and_then(|hint| match &hint.reason {
            Reason::Proven(proof) => Some(proof),
            _ => None,
        });
        let sentence = match (judgement.grade, &judgement.mine_proof, better_proof) {
            (Grade::Safe, ..) => self.safe_move(),
            (Grade::ForcedGuess { risk, best_risk }, ..) => {
                let sentence = self.forced_guess(&percent(risk), &percent(best_risk));
                match &judgement.better {
                    Some(hint) => {
                        self.with_better_guess(&sentence, &tile(hint.cell, self.marked_tile()))
                    }
                    None if percent(risk) != percent(best_risk) => self.with_agreement(&sentence),
                    None => sentence,
                }
            }
            (Grade::NeedlessGuess { risk }, _, Some(proof)) => {
                let tile = tile(proof.cell, "✓".into());
                self.needless_guess_because(
                    &percent(risk),
                    &tile,
                    &self.why_safe(view, proof, pointing),
                )
            }
            (Grade::NeedlessGuess { risk }, _, None) => self.needless_guess(&percent(risk)),
            (Grade::Blunder, Some(proof), way_out) => {
                let sentence = self.blunder_because(&self.why_mine(view, proof, pointing));
                way_out.map_or(sentence.clone(), |safe| {
                    self.with_way_out(&sentence, &tile(safe.cell, "✓".into()))
                })
            }
            (Grade::Blunder, None, _) => self.blunder(),
            (Grade::Unknown, ..) => self.ungraded(),
        };
        if judgement.wrong_flags.is_empty() {
            sentence
        } else {
            self.with_misleading_flag(&sentence)
        }
    }

    pub(crate) fn summary(self, judgements: &[Judgement]) -> String {
        let count = |is_counted: fn(Grade) -> bool| {
            judgements.iter().filter(|it| is_counted(it.grade)).count()
        };
        self.grade_counts(
            count(|grade| grade == Grade::Safe),
            count(|grade| matches!(grade, Grade::ForcedGuess { .. })),
            count(|grade| matches!(grade, Grade::NeedlessGuess { .. })),
            count(|grade| grade == Grade::Blunder),
        )
    }
}

phrases! {
    lost: "Lost: that was a mine.", "Verloren: Das war eine Mine.";
    lost_by_bad_luck(risk: &str): "Lost by bad luck: no tile was safe, and your {risk} risk was the least.",
        "Verloren durch Pech: Kein Feld war sicher, weniger als {risk} Risiko gab es nicht.";
    lost_as_hinted(risk: &str): "Lost by bad luck: no tile was safe, and the hint takes this {risk} risk too.",
        "Verloren durch Pech: Nichts war sicher, auch der Tipp hätte diese {risk} riskiert.";
    lost_by_risky_guess(risk: &str, best: &str): "Lost by bad luck: you had to guess, but risked {risk} where {best} was possible.",
        "Verloren durch Pech: Du musstest raten, hast aber {risk} statt {best} riskiert.";
    in_the_frame: "in the frame", "im Rahmen";
    in_place(place: &str): "in {place}", "in {place}";
    lost_needlessly(risk: &str, at: &str): "Lost, avoidably: you risked {risk} while the tile {at} was safe.",
        "Unnötig verloren: {risk} riskiert, dabei war das Feld {at} sicher.";
    lost_by_blunder: "Lost, avoidably: the numbers gave that mine away.",
        "Unnötig verloren: Die Zahlen hatten diese Mine verraten.";
    lost_to_wrong_flag(at: &str): "Lost, avoidably: you chorded, but the flag {at} was wrong.",
        "Unnötig verloren: Die Fahne {at} saß auf dem falschen Feld.";
    with_review_key(verdict: &str): "{verdict} V\u{a0}shows\u{a0}more.", "{verdict} Mehr\u{a0}mit\u{a0}V.";

    safe_move: "Safe.", "Sicher.";
    forced_guess(risk: &str, best: &str): "Forced guess: {risk} risk, and the least on the board was {best}.",
        "Raten war nötig: {risk} Risiko, das kleinste auf dem Brett war {best}.";
    tile_in(place: &str): "The tile in {place}", "Das Feld in {place}";
    marked_tile: "The tile with a percentage", "Das Feld mit der Prozentzahl";
    with_better_guess(sentence: &str, tile: &str): "{sentence} {tile} was the hint's choice.",
        "{sentence} {tile} wäre der Tipp gewesen.";
    with_agreement(sentence: &str): "{sentence} The hint would have done the same.",
        "{sentence} Der Tipp hätte dasselbe geraten.";
    with_way_out(sentence: &str, tile: &str): "{sentence} {tile} was provably safe.", "{sentence} {tile} war sicher.";
    needless_guess(risk: &str): "Needless guess ({risk}).", "Unnötig geraten ({risk}).";
    needless_guess_because(risk: &str, tile: &str, why: &str): "Needless guess ({risk}). {tile} was safe: {why}.",
        "Unnötig geraten ({risk}). {tile} war sicher, denn {why}.";
    blunder: "Blunder: provably a mine.", "Patzer: beweisbar eine Mine.";
    blunder_because(why: &str): "Blunder: {why}.", "Patzer, denn {why}.";
    ungraded: "Not graded: the position was too tangled to count.",
        "Nicht bewertet: Die Lage war zu verwickelt.";
    with_misleading_flag(sentence: &str): "{sentence} A wrong flag led to it.",
        "{sentence} Eine Fahne saß falsch.";
    numbered_move(number: usize, sentence: &str): "Move {number}: {sentence}", "Zug {number}: {sentence}";
    grade_counts(safe: usize, forced: usize, needless: usize, blunders: usize):
        "Safe moves: {safe}. Forced guesses: {forced}. Needless guesses: {needless}. Blunders: {blunders}.",
        "Sichere Züge: {safe}. Raten nötig: {forced}. Unnötig geraten: {needless}. Patzer: {blunders}.";
    review_keys: "J jumps to the next mistake, Space plays, Esc goes back.",
        "J springt zum nächsten Fehler, die Leertaste spielt ab, Esc führt zurück.";
    timeline_legend: "The timeline has a bar for each move that opened something. The taller it is, the worse the move: safe, forced guess, needless guess, blunder. Click or drag to go there.\n\nWhile the replay stands still, the board is as it was before the framed move. After a mistake, ✓ is the better move and the marked numbers prove it.\n\n! jumps to the next mistake.",
        "Die Zeitleiste hat einen Balken für jeden Zug, der etwas aufdeckte. Je höher, desto schlechter: sicher, Raten nötig, unnötig geraten, Patzer. Ein Klick führt dorthin.\n\nSteht die Wiedergabe, zeigt das Brett die Lage vor dem umrahmten Zug. Bei einem Fehler ist ✓ der bessere Zug; die markierten Zahlen beweisen es.\n\n! springt zum nächsten Fehler.";
    no_mistakes: "This game has no needless guess and no blunder.",
        "In dieser Partie wurde weder unnötig geraten noch gepatzt.";
    no_replay: "There is no recorded game to show.", "Es gibt keine Aufzeichnung dazu.";
}
