//! The verdict on a move, and the replay around it.

use super::Language;
use super::steps::Pointing;
use crate::coach::pauses::Pause;
use crate::coach::review::{Grade, Judgement, Loss, survival};
use crate::solver::Kept;

impl Language {
    /// One line on the move that lost.
    pub(crate) fn verdict(self, judgement: &Judgement, pointing: Pointing) -> String {
        let percent = |risk| self.percent(risk, 0);
        let tile = |cell| match pointing {
            Pointing::Marks => self.in_the_frame(),
            Pointing::Places => self.in_place(&self.place(cell)),
        };
        if let Some(&flag) = judgement.wrong_flags.first() {
            return self.lost_to_wrong_flag(&tile(flag));
        }
        match judgement.grade {
            Grade::ForcedGuess { risk, kept: Some(kept), .. } if judgement.grade.is_mistake() => {
                self.lost_by_poor_guess(&percent(risk), &self.given_up(kept))
            }
            Grade::ForcedGuess { risk, best_risk, .. } if percent(risk) == percent(best_risk) => {
                self.lost_by_bad_luck(&percent(risk))
            }
            Grade::ForcedGuess { risk, .. } if judgement.better.is_none() => {
                self.lost_as_hinted(&percent(risk))
            }
            Grade::ForcedGuess { risk, .. } => self.lost_by_fair_guess(&percent(risk)),
            Grade::NeedlessGuess { risk } => {
                let safe = judgement.better.as_ref().map_or(judgement.cell, |hint| hint.cell);
                self.lost_needlessly(&percent(risk), &tile(safe))
            }
            Grade::OpeningGamble { risk, .. } => self.lost_by_opening_gamble(&percent(risk)),
            Grade::Blunder => self.lost_by_blunder(),
            Grade::Safe | Grade::Unknown => self.lost(),
        }
    }

    /// The grade of a move, the better one, and the pattern that was missed.
    pub(crate) fn judgement(self, judgement: &Judgement, pointing: Pointing) -> String {
        let percent = |risk| self.percent(risk, 1);
        let better = judgement.better.as_ref().map(|hint| match pointing {
            Pointing::Marks if hint.risk == 0.0 => self.the_tick(),
            Pointing::Marks => self.the_orange_tile(),
            Pointing::Places => self.tile_in(&self.place(hint.cell)),
        });
        let sentence = match (judgement.grade, better) {
            (Grade::Safe, _) => self.safe_move(),
            (Grade::ForcedGuess { risk, kept: Some(kept), .. }, Some(better))
                if judgement.grade.is_mistake() =>
            {
                self.poor_guess(&percent(risk), &self.given_up(kept), &better)
            }
            (Grade::ForcedGuess { risk, .. }, Some(better)) => {
                self.fair_guess(&percent(risk), &better)
            }
            (Grade::ForcedGuess { risk, .. }, None) => self.best_guess(&percent(risk)),
            (Grade::NeedlessGuess { risk }, better) => {
                self.needless_guess(&percent(risk), &better.unwrap_or_default())
            }
            (Grade::Blunder, _) if judgement.wrong_flags.is_empty() => self.blunder(),
            (Grade::Blunder, _) => self.blunder_by_chord(),
            (Grade::OpeningGamble { risk, .. }, _) => self.opening_gamble(&percent(risk)),
            (Grade::Unknown, _) => self.ungraded(),
        };
        judgement.proof().map_or(sentence.clone(), |proof| {
            self.with_missed(&sentence, &self.pattern(proof.pattern()))
        })
    }

    fn given_up(self, kept: Kept) -> String {
        let share = self.percent(1.0 - kept.share, 0);
        if kept.is_exact { share } else { self.roughly(&share) }
    }

    pub(crate) fn pause_before(self, pause: &Pause) -> String {
        let seconds = self.decimal(pause.millis as f64 / 1000.0, 1);
        pause.hint.proof().map_or_else(
            || self.pause_at_guess(&seconds),
            |proof| self.pause_at_pattern(&seconds, &self.pattern(proof.pattern())),
        )
    }

    /// The mistakes by kind, and the odds of the guesses.
    pub(crate) fn summary(self, judgements: &[Judgement]) -> String {
        let count = |is_counted: fn(Grade) -> bool| {
            judgements.iter().filter(|it| is_counted(it.grade)).count()
        };
        let kinds = [
            (self.blunders(), count(|grade| grade == Grade::Blunder)),
            (self.needless_guesses(), count(|grade| matches!(grade, Grade::NeedlessGuess { .. }))),
            (
                self.poor_guesses(),
                count(|grade| matches!(grade, Grade::ForcedGuess { .. }) && grade.is_mistake()),
            ),
        ];
        let mistakes: Vec<String> = kinds
            .into_iter()
            .filter(|kind| kind.1 > 0)
            .map(|(kind, count)| format!("{kind}: {count}."))
            .collect();
        let mistakes = if mistakes.is_empty() { self.no_mistakes() } else { mistakes.join(" ") };
        match count(|grade| grade.risk().is_some_and(|risk| risk > 0.0 && risk < 1.0)) {
            0 => mistakes,
            guesses => {
                self.with_survival(&mistakes, guesses, &self.percent(survival(judgements), 0))
            }
        }
    }

    pub(crate) fn loss(self, loss: Loss) -> String {
        match loss {
            Loss::BadLuck => self.bad_luck(),
            Loss::OpeningGamble => self.opening_gambles(),
            Loss::PoorGuess => self.poor_guesses(),
            Loss::NeedlessGuess => self.needless_guesses(),
            Loss::WrongChord => self.wrong_chords(),
            Loss::Blunder(pattern) => self.blunders_in(&self.pattern(pattern)),
        }
    }
}

phrases! {
    lost: "Lost: that was a mine.", "Verloren: Das war eine Mine.";
    lost_by_bad_luck(risk: &str): "Lost by bad luck: no tile was safe, and your {risk} risk was the least.",
        "Verloren durch Pech: Kein Feld war sicher, weniger als {risk} Risiko gab es nicht.";
    lost_as_hinted(risk: &str): "Lost by bad luck: no tile was safe, and the hint takes this {risk} risk too.",
        "Verloren durch Pech: Nichts war sicher, auch der Tipp hätte diese {risk} riskiert.";
    lost_by_fair_guess(risk: &str): "Lost by bad luck: no tile was safe, and your {risk} risk was a fair choice.", "Verloren durch Pech: Nichts war sicher, und {risk} Risiko war eine gute Wahl.";
    lost_by_poor_guess(risk: &str, share: &str): "Lost by a poor guess: that {risk} risk cost {share} of your chance.", "Schlecht geraten: {risk} Risiko kostete {share} deiner Siegchance.";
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
    the_orange_tile: "the orange tile", "das orange Feld";
    roughly(share: &str): "about {share}", "etwa {share}";
    best_guess(risk: &str): "Forced guess ({risk} risk), and the best there was.", "Raten war nötig ({risk} Risiko), und besser ging es nicht.";
    fair_guess(risk: &str, tile: &str): "Forced guess ({risk} risk), and a fair one. The hint takes {tile}.", "Raten war nötig ({risk} Risiko), und die Wahl war gut. Der Tipp nimmt {tile}.";
    poor_guess(risk: &str, share: &str, tile: &str): "Poor guess ({risk} risk): it gave up {share} of the winning chance that {tile} had.", "Schlecht geraten ({risk} Risiko): Das verschenkte {share} der Siegchance, die {tile} bot.";
    needless_guess(risk: &str, tile: &str): "Needless guess ({risk} risk): {tile} was safe.", "Unnötig geraten ({risk} Risiko), denn {tile} war sicher.";
    blunder: "Blunder: the numbers gave this mine away.", "Patzer: Die Zahlen hatten diese Mine verraten.";
    blunder_by_chord: "Blunder: a wrong flag let the chord open a mine.", "Patzer: Wegen einer falschen Fahne ging eine Mine auf.";
    with_missed(sentence: &str, pattern: &str): "{sentence} Pattern: {pattern}.", "{sentence} Muster: {pattern}.";
    pause_at_pattern(seconds: &str, pattern: &str): "A pause of {seconds}\u{a0}s. The easiest move was ✓. Pattern: {pattern}.", "{seconds}\u{a0}s Pause. Der leichteste Zug war ✓. Muster: {pattern}.";
    pause_at_guess(seconds: &str): "A pause of {seconds}\u{a0}s. No tile was safe; the orange one was the best guess.", "{seconds}\u{a0}s Pause. Kein Feld war sicher; am besten war das orange.";
    ungraded: "Not graded: the position was too tangled to count.",
        "Nicht bewertet: Die Lage war zu verwickelt.";
    numbered_move(number: usize, sentence: &str): "Move {number}: {sentence}", "Zug {number}: {sentence}";
    blunders: "Blunders", "Patzer";
    blunders_in(pattern: &str): "Blunders: {pattern}", "Patzer: {pattern}";
    needless_guesses: "Needless guesses", "Unnötig geraten";
    poor_guesses: "Poor guesses", "Schlecht geraten";
    wrong_chords: "Wrong chords", "Falsche Fahne";
    lost_by_opening_gamble(risk: &str): "Lost to an opening gamble: a {risk} risk, taken for a quick start.", "Beim Anfang verzockt: {risk} Risiko für einen schnellen Start.";
    opening_gamble(risk: &str): "Opening gamble ({risk} risk): in the first two seconds, a fair price for a quick start.", "Gewagter Start ({risk} Risiko): In den ersten zwei Sekunden ist das kein Fehler.";
    opening_gambles: "Opening gambles", "Gewagter Start";
    bad_luck: "Bad luck", "Pech";
    no_mistakes: "No mistakes.", "Keine Fehler.";
    no_pauses: "This game has no long pause.", "Diese Partie hat keine lange Pause.";
    with_survival(sentence: &str, guesses: usize, chance: &str): "{sentence} Guesses: {guesses}, with a {chance} chance of surviving them.", "{sentence} Geraten: {guesses}-mal, mit {chance} Chance, das zu überleben.";
    review_keys: "J jumps to the next mistake, Space plays, Esc goes back.", "J springt zum nächsten Fehler, die Leertaste spielt ab, Esc führt zurück.";
    playing_at(speed: &str): "Playing at {speed}×. The Up and Down keys change that, Space stops.", "Tempo {speed}×. Pfeil auf und ab ändern es, die Leertaste hält an.";
    timeline_legend: "The timeline has a bar for each move that opened something: the taller, the worse. Long pauses hang from its top. Click or drag to go there.\n\nWhile the replay stands still, the board is as it was before the framed move. H shows the steps to what was missed, M the risks, and T lets you play on from there.\n\nJ jumps to the next mistake, K to the next pause.", "Die Zeitleiste hat einen Balken für jeden Zug, der etwas aufdeckte: je höher, desto schlechter. Lange Pausen hängen von oben. Ein Klick führt dorthin.\n\nSteht die Wiedergabe, zeigt das Brett die Lage vor dem umrahmten Zug. H erklärt das Übersehene, M zeigt die Risiken, mit T spielst du dort weiter.\n\nJ springt zum nächsten Fehler, K zur nächsten Pause.";
    no_replay: "There is no recorded game to show.", "Es gibt keine Aufzeichnung dazu.";
}
