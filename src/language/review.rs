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
